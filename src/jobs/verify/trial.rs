//! The course of one verification, from the first input to the finished report.

use super::coverage::Covering;
use super::derived::{self, Sizes};
use super::gaps::Cleared;
use super::prepare::Built;
use super::report::{Counterexample, Report};
use super::{notes, smaller, stray, suspects};
use crate::base::cancel::unless_cancelled;
use crate::jobs::contestant::{Record, Submission};
use crate::jobs::fuzz::{self, Campaign};
use crate::jobs::saved::Stored;
use crate::jobs::settings::Settings;
use crate::judge::{Judge, SpacingWatch};
use crate::lang::Source;
use crate::model::{Case, Doubt, Error, Phase, Result, Usage};
use crate::problem::Problem;
use crate::search::{Answering, Finding, Inputs, Minimised, Plan, Schedule, crew, search};

/// The shrinker's runs, where it stops by itself once no edit helps.
const SHRINK_RUNS: u64 = 20_000;
/// Where it would spend them all, the count follows the language. This is for a program of unknown language.
const SHRINK_RUNS_OF_EXECUTABLE: u64 = 4_000;
/// A dialogue takes about as long as so many runs.
const RUNS_PER_DIALOGUE: u64 = 4;

/// Runs rounds until one ends with all that it rests on still trusted.
pub fn run(problem: &Problem, mut built: Built, settings: &Settings, blank: &Report) -> Result<Report> {
    let (mut start, mut settings) = (blank.clone(), settings.clone());
    start.warnings.extend(built.source.warnings.iter().chain(&built.program.warnings).cloned());
    loop {
        let mut round = Round { problem, built: &mut built, settings: &settings, report: start.clone() };
        let ended = round.run();
        let mut report = round.report;
        match ended {
            Ok(Next::AgainWithoutEngine) => continue,
            Ok(Next::AgainWithLessReach(suspect)) => {
                start.suspects.extend(suspect.map(|suspect| *suspect).filter(|_| start.suspects.is_empty()));
                answer_again(problem, &mut settings.given)?;
                answer_again(problem, &mut settings.extra)?;
                continue;
            }
            Ok(Next::GoOn | Next::Done) => {}
            Err(Error::Interrupted) if report.tally.tests > 0 || !report.suspects.is_empty() => {}
            Err(error) => return Err(error),
        }
        report.resident = built.program.runs_resident();
        let programs = [built.program].into_iter().chain(&problem.programs);
        report.warnings.extend(programs.filter_map(|program| program.engine_warning()));
        report.warnings.extend(built.sanitizer.warning());
        report.warnings.extend(problem.generator.as_ref().and_then(|generator| generator.warning()));
        report.warnings.extend(problem.references.as_ref().and_then(|references| references.warning()));
        return Ok(report);
    }
}

fn answer_again(problem: &Problem, cases: &mut [Case]) -> Result<()> {
    cases.iter_mut().for_each(|case| case.expected = None);
    problem.answer(cases)
}

/// One go at a verification. Its report is true at every step, so Ctrl-C may end it anywhere.
pub(super) struct Round<'a, 'b> {
    pub problem: &'a Problem,
    pub built: &'a mut Built<'b>,
    pub settings: &'a Settings,
    pub report: Report,
}

/// What follows once a failure has been put in the report, or has been kept out of it.
pub(super) enum Next {
    /// It is only a suspect.
    GoOn,
    Done,
    /// One of the problem's programs has lost its fast engine, and its earlier results with it.
    AgainWithoutEngine,
    /// The references' answers are no longer used at that size. The difference may remain a suspect.
    AgainWithLessReach(Option<Box<Counterexample>>),
}

/// What all the searches have come to.
struct Further {
    found: Option<Finding>,
    /// What the sanitizers found.
    undefined: Option<Minimised>,
}

impl Round<'_, '_> {
    fn run(&mut self) -> Result<Next> {
        let Self { problem, settings, .. } = *self;
        let stored = settings.saved.then(|| Stored::load(&settings.saved_in, problem, settings.derived)).transpose()?;
        let first = [&settings.given[..], stored.as_ref().map_or(&[], |stored| &stored.newest)].concat();
        let usual = Schedule::of(problem, settings.seed, settings.budget);
        let answering = settings.within_reach_of.as_deref().map_or(Answering::WherePossible, Answering::WithinReachOf);
        let backlog = stored.as_ref().map(|stored| stored as &dyn Inputs);
        let schedule = Schedule {
            first: &first,
            with_fixed: settings.corpus,
            extra: &settings.extra,
            backlog,
            answering,
            ..usual
        };
        let covering = Covering::new(&schedule);
        let shrink_runs = shrink_runs(problem, self.built.source);
        let plan = Plan { on_doubt: settings.on_doubt, shrink_runs, ..schedule.plan(self.built.builder.control()) };
        let record = Record::default();
        let judge = SpacingWatch::remembering(&*problem.judge);
        let mut crew = self.crew(&judge, &record);

        self.built.builder.control().progress.begin(Phase::Testing { file: &self.built.program.name });
        let searched = search(&Plan { inputs: &covering, ..plan }, &mut crew)?;
        self.report.tally = searched.tally;
        let passed = (searched.finding.is_none() && !self.built.builder.control().cancel.is_requested())
            .then_some(self.report.tally.saved);
        self.report.warnings.extend(stored.iter().flat_map(|stored| stored.warnings(passed)));
        if self.report.tally.tests == 0 {
            self.built.builder.control().cancel.check()?;
            return Err(Usage::NothingToRun { problem: problem.name.clone() }.into());
        }
        let Further { found, mut undefined } = match searched.finding {
            Some(mut found) if !is_suspect(&plan, &found) && (settings.fuzz.is_none() || !plan.is_doubtful(&found)) => {
                let looked = smaller::prefer(&mut found, &schedule, &plan, &mut crew, settings, &record);
                self.report.tally.add(unless_cancelled(looked)?.unwrap_or_default());
                Further { found: Some(found), undefined: None }
            }
            held => self.go_further(held, &schedule, &plan, &mut crew, &record)?,
        };

        if let Some(found) = found {
            self.built.builder.control().progress.begin(Phase::Shrinking);
            let exposed = undefined.take_if(|undefined| undefined.finding.case.input == found.case.input);
            let (mut minimised, strayed) = stray::minimise_watching_range(&plan, &mut crew[0], found)?;
            // The sanitizers' input had been shrunk already, from this one.
            if let Some(exposed) = exposed {
                minimised.start = exposed.start;
            }
            self.report.warnings.extend(notes::timing(problem, &mut minimised, &mut crew[0])?);
            match self.look_beneath_prints(&plan, minimised, strayed, &mut crew[0])? {
                Next::GoOn => {}
                next => return Ok(next),
            }
        }
        self.built.builder.control().cancel.check()?;
        match self.report_what_was_noted(&plan, undefined, judge.take_seen(), &crew[0], &record)? {
            Next::GoOn => {}
            next => return Ok(next),
        }
        self.report.warnings.extend(problem.judge.interactor().and_then(|interactor| interactor.warning()));
        let cleared = Cleared { problem, source: self.built.source, settings, report: &self.report };
        let (pass, warnings) = cleared.pass(record.measured(), covering)?;
        // An overflow may lie in just what was not tested.
        if pass.blind_spot.is_some() && self.report.suspects.is_empty() {
            self.report.warnings.extend(self.built.note_on_long.clone());
        }
        self.report.pass = Some(pass);
        self.report.warnings.extend(warnings);
        Ok(Next::Done)
    }

    /// The searches that follow when the problem's own inputs have given no verdict.
    fn go_further(
        &mut self,
        held: Option<Finding>,
        schedule: &Schedule,
        plan: &Plan,
        crew: &mut [Submission],
        record: &Record,
    ) -> Result<Further> {
        let mut further = Further { found: held, undefined: None };
        let limit = self.report.limits.time;
        // Ctrl-C must not lose a failure that is held.
        let derived = self
            .built
            .builder
            .control()
            .cancel
            .check()
            .and_then(|()| derived::run(plan, crew, self.settings, record, Sizes::All(limit)));
        let Some(derived) = unless_cancelled(derived)? else { return Ok(further) };
        self.report.tally.add(derived.tally);
        further.found = plan.more_credible(further.found, derived.finding);
        let goes_on = |found: &Option<Finding>| {
            found.as_ref().is_none_or(|found| plan.is_doubtful(found))
                && !self.built.builder.control().cancel.is_requested()
        };

        if goes_on(&further.found) {
            let extra = &[&self.settings.extra[..], &derived.kept].concat();
            let sanitized = self.built.sanitizer.search(&Schedule { extra, ..*schedule }, self.settings);
            further.undefined = unless_cancelled(sanitized)?.flatten();
        }
        if let Some(undefined) = &further.undefined {
            // The sanitizers' smallest input is one that the ordinary build has not seen yet.
            let exposed = unless_cancelled(plan.try_once(&mut crew[0], &undefined.finding.case))?;
            further.found = plan.more_credible(further.found, exposed.flatten());
        }
        let sources = [self.built.source];
        if let Some(campaign) = self.settings.campaign(&sources, self.report.limits, self.built.builder)
            && goes_on(&further.found)
        {
            let fuzzed = fuzz::run(&Campaign { passed: &derived.kept, ..campaign }, plan, crew, further.found)?;
            self.report.tally.add(fuzzed.tally);
            self.report.warnings.extend(fuzzed.warnings);
            (further.found, self.report.fuzzing) = (fuzzed.finding, Some(fuzzed.summary));
        }
        Ok(further)
    }

    /// Whatever the searches have seen without stopping for it, the gravest first.
    fn report_what_was_noted(
        &mut self,
        plan: &Plan,
        undefined: Option<Minimised>,
        wrongly_spaced: Option<Case>,
        submission: &Submission,
        record: &Record,
    ) -> Result<Next> {
        let (problem, mut noted) = (self.problem, Vec::new());
        if let Some(undefined) = undefined {
            noted.push(suspects::undefined_behaviour(problem, submission, undefined)?);
        }
        noted.extend(record.unrepeated.get().cloned().map(Minimised::unshrunk));
        noted.extend(suspects::slow(problem, self.built, submission, record)?);
        if let Some(case) = wrongly_spaced.filter(|_| self.report.judge.counts_white_space) {
            let (judge, record) = (SpacingWatch::rejecting(&*problem.judge), Record::default());
            noted.extend(suspects::white_space(plan, &mut self.crew(&judge, &record)[0], &case)?);
        }
        for minimised in noted {
            let finding = minimised.finding.clone();
            match self.blame(minimised, None)? {
                Next::GoOn => {}
                next => return Ok(next),
            }
            if matches!(finding.failure.doubt, Some(Doubt::Unrepeated { .. })) {
                self.ask_the_sanitizers(&finding, self.settings.hints)?;
            }
        }
        Ok(Next::GoOn)
    }

    pub fn crew<'c>(&self, judge: &'c dyn Judge, record: &'c Record) -> Vec<Submission<'c>> {
        let Settings { jobs, output_limit, .. } = *self.settings;
        crew(jobs, || {
            Submission::new(self.built.program, judge, record)
                .with_output_limit(output_limit.or(self.problem.output_limit))
        })
    }
}

fn is_suspect(plan: &Plan, found: &Finding) -> bool {
    plan.doubt(found).is_some_and(|doubt| doubt.makes_a_suspect())
}

fn shrink_runs(problem: &Problem, source: &Source) -> u64 {
    if !problem.format.as_ref().is_some_and(|format| format.searches_smaller_sizes()) {
        return SHRINK_RUNS;
    }
    let runs = source.language().map_or(SHRINK_RUNS_OF_EXECUTABLE, |language| language.shrink_runs);
    if problem.is_interactive() { runs / RUNS_PER_DIALOGUE } else { runs }
}
