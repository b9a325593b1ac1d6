//! The loop of a trial, which is the one place that runs stages and the one place that starts again.

use super::evidence::Evidence;
use super::round::{Crew, Round, Stage, Trial};
use crate::base::cancel::unless_cancelled;
use crate::jobs::contestant::Record;
use crate::jobs::saved::Stored;
use crate::model::{Case, Result};
use crate::search::{Answering, Contestant, Inputs, Plan, Schedule, crew};

/// Whatever is on trial.
pub trait Subject {
    type Report;

    /// One worker's copy of it, which may write what it measures in the `record`.
    fn contestant<'a>(&'a self, record: &'a Record) -> Box<dyn Contestant + 'a>;

    /// Shrinks and explains what the stages have found. It is called after Ctrl-C too, with what there is so far.
    fn conclude(
        &self,
        round: &Round,
        contestant: &mut dyn Contestant,
        evidence: Evidence,
    ) -> Result<Ending<Self::Report>>;
}

pub enum Ending<Report> {
    Done(Report),
    Again(Restart),
}

/// What a round rested on, and has proved unsound. It is given up for good, so the rounds come to an end.
#[derive(Clone, Copy)]
pub enum Restart {
    /// One of the problem's programs has lost its fast engine.
    WithoutEngine,
    /// The references no longer answer inputs of some size.
    WithLessReach,
}

/// Runs rounds until one ends with all that it rests on still trusted. Each round gets a `new_subject`.
pub fn run<S: Subject>(trial: Trial, stages: &[Stage], new_subject: impl Fn() -> S) -> Result<S::Report> {
    let (mut given, mut extra) = (trial.settings.given.clone(), trial.settings.extra.clone());
    loop {
        match run_round(trial, stages, &new_subject(), &given, &extra)? {
            Ending::Done(report) => return Ok(report),
            Ending::Again(Restart::WithoutEngine) => {}
            // These came with their answers. All other inputs are answered as a round reaches them.
            Ending::Again(Restart::WithLessReach) => {
                for cases in [&mut given, &mut extra] {
                    cases.iter_mut().for_each(|case| case.expected = None);
                    trial.problem.answer(cases)?;
                }
            }
        }
    }
}

fn run_round<S: Subject>(
    trial: Trial,
    stages: &[Stage],
    subject: &S,
    given: &[Case],
    extra: &[Case],
) -> Result<Ending<S::Report>> {
    let Trial { problem, settings, control, .. } = trial;
    let mut stored = None;
    if settings.saved {
        stored = unless_cancelled(Stored::load(&settings.saved_in, problem, trial.with_saved_derived))?;
    }
    let stored = stored.as_ref();
    let first = [given, stored.map_or(&[], |stored| &stored.newest)].concat();
    let schedule = Schedule {
        first: &first,
        with_fixed: settings.corpus,
        extra,
        backlog: stored.map(|stored| stored as &dyn Inputs),
        answering: settings.within_reach_of.as_deref().map_or(Answering::WherePossible, Answering::WithinReachOf),
        ..Schedule::of(problem, settings.seed, settings.budget)
    };
    let usual = schedule.plan(control);
    let plan =
        Plan { on_doubt: settings.on_doubt, shrink_runs: trial.shrink_runs.unwrap_or(usual.shrink_runs), ..usual };
    let may_go_unanswered = !problem.answers_instantly() && !problem.is_interactive();
    let record = if may_go_unanswered { Record::observing() } else { Record::default() };
    let round = Round { trial, schedule: &schedule, plan, stored, record: &record, started: plan.clock.now() };

    let mut crew = crew(settings.jobs, || subject.contestant(&record));
    let evidence = gather(&round, stages, &mut crew)?;
    subject.conclude(&round, &mut *crew[0], evidence)
}

fn gather(round: &Round, stages: &[Stage], crew: &mut Crew) -> Result<Evidence> {
    let mut evidence = Evidence::default();
    for &stage in stages {
        if round.trial.control.cancel.is_requested() {
            break;
        }
        let search = match (stage, is_settled(round, &evidence)) {
            (Stage::Seek(search), false) | (Stage::Improve(search), true) => search,
            _ => continue,
        };
        // Ctrl-C must not lose what the earlier stages have found.
        let Some(found) = unless_cancelled(search(round, crew, &evidence))? else { break };
        if matches!(stage, Stage::Improve(_)) && found.finding.is_some() {
            evidence.finding = None;
        }
        evidence.add(found, &round.plan);
    }
    Ok(evidence)
}

/// Whether there is a failure that no further search need try to replace.
fn is_settled(round: &Round, evidence: &Evidence) -> bool {
    let Some(finding) = &evidence.finding else { return false };
    match round.plan.doubt(finding) {
        None => true,
        Some(doubt) if doubt.makes_a_suspect() => false,
        // A failure on a disputed input is proof. Only a user who asked for fuzzing would wait for a plainer one.
        Some(_) => round.trial.settings.fuzz.is_none(),
    }
}
