//! One submission as the subject of a trial, and the way from the trial's evidence to its report.

use super::blame::{Next, blame};
use super::debug_prints::{self, Overlooking};
use super::explainers::{self, Explainer, Failed};
use super::gaps::Cleared;
use super::prepare::Built;
use super::report::{Counterexample, Report, Strayed};
use super::{ahead, groups, noted, stray, timing};
use crate::base::cancel::unless_cancelled;
use crate::jobs::contestant::Record;
use crate::jobs::settings::Settings;
use crate::jobs::trial::{self, Coverage, Ending, Evidence, Round, Subject, Trial, stages};
use crate::judge::{Judge, SpacingWatch};
use crate::model::{Doubt, Error, Failure, Phase, Result, Verdict};
use crate::problem::Problem;
use crate::search::{Contestant, Finding, Minimised, crew};
use std::cell::OnceCell;
use std::thread;

pub fn run(problem: &Problem, built: &Built, settings: &Settings, blank: &Report) -> Result<Report> {
    let earlier_suspect = &OnceCell::new();
    let new_subject =
        || Verification { built, blank, earlier_suspect, judge: SpacingWatch::remembering(&*problem.judge) };
    let mut report = built.on_trial(problem, settings, |trial| trial::run(trial, stages::ALL, new_subject))?;

    if settings.names_groups && settings.corpus {
        let record = Record::default();
        let passed = groups::passed(
            problem,
            &mut built.submission(&*problem.judge, &record),
            built.program.limits.time,
            report.shown().map(|found| &found.origin),
        );
        report.groups =
            unless_cancelled(passed)?.filter(|_| !built.builder.control().cancel.is_requested()).unwrap_or_default();
    }

    // These hold for all the rounds together.
    report.resident = built.program.runs_resident();
    let programs = [built.program].into_iter().chain(&problem.programs);
    report.warnings.extend(programs.filter_map(|program| program.engine_warning()));
    report.warnings.extend(built.sanitizer.and_then(|sanitizer| sanitizer.warning()));
    report.warnings.extend(problem.generator.as_ref().and_then(|generator| generator.warning()));
    report.warnings.extend(problem.deriving.as_ref().and_then(|deriving| deriving.warning()));
    report.warnings.extend(problem.references.as_ref().and_then(|references| references.warning()));
    Ok(report)
}

/// The submission during one round.
struct Verification<'a> {
    built: &'a Built<'a>,
    blank: &'a Report,
    /// The first difference that made a round give up some answers. No later round can find it again.
    earlier_suspect: &'a OnceCell<Counterexample>,
    /// Wrong white space is only remembered, so that it does not hide a graver fault.
    judge: SpacingWatch<'a>,
}

impl Subject for Verification<'_> {
    type Report = Report;

    fn contestant<'a>(&'a self, record: &'a Record) -> Box<dyn Contestant + 'a> {
        Box::new(self.built.submission(&self.judge, record))
    }

    fn conclude(&self, round: &Round, submission: &mut dyn Contestant, evidence: Evidence) -> Result<Ending<Report>> {
        let built = self.built;
        let mut report = self.blank.clone();
        report.warnings.extend(built.source.warnings.iter().chain(&built.program.warnings).cloned());
        report.suspects.extend(self.earlier_suspect.get().cloned());

        let mut conclusion = Conclusion { round, built, judge: &self.judge, report };
        let drawn = conclusion.draw(submission, evidence);
        let report = conclusion.report;
        match drawn {
            Ok(Next::GoOn | Next::Done) => Ok(Ending::Done(report)),
            Ok(Next::Again { restart, suspect }) => {
                if let Some(suspect) = suspect {
                    self.earlier_suspect.get_or_init(|| *suspect);
                }
                Ok(Ending::Again(restart))
            }
            Err(Error::Interrupted) if report.tally.tests > 0 || !report.suspects.is_empty() => {
                Ok(Ending::Done(report))
            }
            Err(error) => Err(error),
        }
    }
}

/// A report as it is being written. It is true at every step, so Ctrl-C may end it anywhere.
struct Conclusion<'a> {
    round: &'a Round<'a>,
    built: &'a Built<'a>,
    judge: &'a SpacingWatch<'a>,
    report: Report,
}

impl Conclusion<'_> {
    fn draw(&mut self, submission: &mut dyn Contestant, evidence: Evidence) -> Result<Next> {
        let Evidence { finding, mut on_other_builds, tally, coverage, fuzzing, saved_warnings, warnings, .. } =
            evidence;
        self.report.tally = tally;
        self.report.fuzzing = fuzzing;
        self.report.warnings.extend(saved_warnings.into_iter().chain(warnings));

        if let Some(found) = finding {
            let (round, built) = (self.round, self.built);
            let next = thread::scope(|scope| {
                ahead::build_for(&found, round, built, scope);
                let (minimised, strayed) = self.shrink(submission, found, &mut on_other_builds)?;
                self.report_failure(submission, minimised, strayed)
            });
            match next? {
                Next::GoOn => {}
                next => return Ok(next),
            }
        }
        // A search that was cut short has cleared nothing.
        self.round.trial.control.cancel.check()?;
        match self.report_what_was_noted(submission, on_other_builds)? {
            Next::GoOn => {}
            next => return Ok(next),
        }
        self.report_pass(coverage.unwrap_or_default())?;
        Ok(Next::Done)
    }

    fn shrink(
        &mut self,
        submission: &mut dyn Contestant,
        found: Finding,
        on_other_builds: &mut Vec<Minimised>,
    ) -> Result<(Minimised, Option<Strayed>)> {
        if !self.round.trial.settings.shrinks(&found) {
            return Ok((Minimised::unshrunk(found), None));
        }
        self.show(&found);
        self.round.trial.control.progress.begin(Phase::Shrinking);
        let same_input = on_other_builds.iter().position(|other| other.finding.case.input == found.case.input);
        let (mut minimised, strayed) = stray::minimise_watching_range(&self.round.plan, submission, found)?;
        // Another build led to this input. That is one fault and not two, and it was first seen before that shrinking.
        if let Some(at) = same_input {
            minimised.start = on_other_builds.remove(at).start;
        }
        self.report.warnings.extend(timing::growth(self.round, &mut minimised, submission)?);
        self.show(&minimised.finding);
        Ok((minimised, strayed))
    }

    /// The user can start on it while it is shrunk and explained.
    fn show(&self, Finding { case, failure }: &Finding) {
        self.round.trial.control.progress.seems_to_fail(case, failure);
    }

    /// If the failure is one of debug prints, any fault beneath them takes its place.
    fn report_failure(
        &mut self,
        strict: &mut dyn Contestant,
        minimised: Minimised,
        strayed: Option<Strayed>,
    ) -> Result<Next> {
        let Trial { problem, settings, control, .. } = self.round.trial;
        control.progress.begin(Phase::Explaining);
        let judge = &*problem.judge;
        let Some(place) = debug_prints::suspected(problem, &minimised.finding, strict)? else {
            return self.blame_and_explain(minimised, strayed, strict, judge, explainers::ALL);
        };

        let (overlooking, record) = (Overlooking { judge, place }, Record::default());
        let mut lenient = crew(settings.jobs, || self.built.submission(&overlooking, &record));
        let looked = debug_prints::look_past(place, &self.round.plan, &mut lenient, &minimised.finding)?;
        self.report.warnings.extend(looked.warning);
        match looked.beneath {
            Some((beneath, tally)) => {
                self.report.tally = tally;
                self.blame_and_explain(beneath, None, &mut lenient[0], &overlooking, explainers::ALL)
            }
            None => self.blame_and_explain(minimised, strayed, strict, judge, explainers::OF_PRINTS),
        }
    }

    /// `judge` is the one that the submission is held to.
    fn blame_and_explain(
        &mut self,
        minimised: Minimised,
        strayed: Option<Strayed>,
        submission: &mut dyn Contestant,
        judge: &dyn Judge,
        mut list: &[Explainer],
    ) -> Result<Next> {
        let (round, built, finding) = (self.round, self.built, &minimised.finding.clone());
        let next = blame(round, built, &mut self.report, minimised, strayed)?;
        if finding.failure.doubt == Some(Doubt::NearlyEqual) {
            list = explainers::OF_IMPRECISION;
        }
        if !matches!(next, Next::Again { .. }) {
            explainers::run(list, Failed::new(round, built, finding, submission, judge), &mut self.report)?;
        }
        Ok(next)
    }

    fn report_what_was_noted(
        &mut self,
        submission: &mut dyn Contestant,
        on_other_builds: Vec<Minimised>,
    ) -> Result<Next> {
        let Self { round, built, judge, .. } = *self;
        for minimised in noted::failures(round, built, judge, on_other_builds)? {
            let finding = &minimised.finding.clone();
            // The inputs that led to a time-out were slow too.
            let is_time_out = |failure: &Failure| failure.verdict == Verdict::TimeLimit;
            if is_time_out(&finding.failure)
                && self.report.suspects.iter().any(|held| is_time_out(&held.finding.failure))
            {
                continue;
            }
            let is_unrepeated = matches!(finding.failure.doubt, Some(Doubt::Unrepeated { .. }));
            let list = if is_unrepeated { explainers::OF_UNREPEATED } else { explainers::OF_NOTED };
            match self.blame_and_explain(minimised, None, submission, judge, list)? {
                Next::GoOn => {}
                next => return Ok(next),
            }
        }
        Ok(Next::GoOn)
    }

    fn report_pass(&mut self, coverage: Coverage) -> Result<()> {
        let Trial { problem, settings, .. } = self.round.trial;
        self.report.warnings.extend(problem.judge.interactor().and_then(|interactor| interactor.warning()));
        let cleared = Cleared { problem, source: self.built.source, settings, report: &self.report };
        let (pass, warnings) = cleared.pass(self.round.record.measured(), coverage)?;
        // An overflow may lie in just what was not tested.
        if pass.blind_spot.is_some() && self.report.suspects.is_empty() {
            self.report.warnings.extend(self.built.note_on_long.clone());
        }
        self.report.pass = Some(pass);
        self.report.warnings.extend(warnings);
        Ok(())
    }
}
