//! Putting a shrunk failure in the report, once the problem stands behind it, and saying what caused it.

use super::conclude::{self, Concluded};
use super::debug_prints::{self, Overlooking};
use super::diagnose::{Examinee, diagnose};
use super::report::Strayed;
use super::trial::{Next, Round};
use super::{hindrance, notes};
use crate::jobs::contestant::{Record, Submission};
use crate::judge::Judge;
use crate::model::{Doubt, Phase, Result, Verdict, Warning};
use crate::problem::{Trust, Vouched};
use crate::search::{Finding, Minimised, Plan};

impl Round<'_, '_> {
    /// If the failure is one of debug prints, any fault beneath them takes its place.
    pub fn look_beneath_prints(
        &mut self,
        plan: &Plan,
        minimised: Minimised,
        strayed: Option<Strayed>,
        strict: &mut Submission,
    ) -> Result<Next> {
        self.built.builder.control().progress.begin(Phase::Explaining);
        let (judge, show_hints) = (&*self.problem.judge, self.settings.hints);
        let Some(place) = debug_prints::suspected(self.problem, &minimised.finding, strict)? else {
            return self.blame_and_explain(minimised, strayed, strict, judge, show_hints);
        };
        let (overlooking, record) = (Overlooking { judge, place }, Record::default());
        let mut lenient = self.crew(&overlooking, &record);
        let looked = debug_prints::look_past(place, plan, &mut lenient, &minimised.finding)?;
        self.report.warnings.extend(looked.warning);
        match looked.beneath {
            Some((beneath, tally)) => {
                self.report.tally = tally;
                self.blame_and_explain(beneath, None, &mut lenient[0], &overlooking, show_hints)
            }
            None => self.blame_and_explain(minimised, strayed, strict, judge, false),
        }
    }

    /// `judge` is the one that the submission is held to.
    fn blame_and_explain(
        &mut self,
        minimised: Minimised,
        strayed: Option<Strayed>,
        submission: &mut Submission,
        judge: &dyn Judge,
        show_hints: bool,
    ) -> Result<Next> {
        let finding = minimised.finding.clone();
        let next = self.blame(minimised, strayed)?;
        // Numbers that are nearly equal have their explanation already.
        if !matches!(next, Next::GoOn | Next::Done) || finding.failure.doubt == Some(Doubt::NearlyEqual) {
            return Ok(next);
        }
        let is_undefined = self.ask_the_sanitizers(&finding, show_hints)?;
        if show_hints {
            let examinee = Examinee { submission, file: self.built.source.path(), judge };
            let (diagnosis, warning) = diagnose(
                self.problem,
                examinee,
                &finding,
                self.settings.derived,
                &self.built.builder.control().cancel,
            )?;
            self.report.diagnosis = diagnosis;
            self.report.warnings.extend(warning);
        }
        let failed = notes::Failed { problem: self.problem, built: self.built, finding: &finding };
        let on_output = failed.on_output()?;
        let is_explained = is_undefined || on_output.is_some();
        let is_answered = matches!(on_output, Some(Warning::FailsAfterAnswer { .. }));
        self.report.warnings.extend(on_output);
        if show_hints && self.report.diagnosis.is_none() && !is_answered {
            self.report.warnings.extend(failed.on_the_simplest(submission, is_explained)?);
        }
        Ok(next)
    }

    /// Says whether they have found a cause. Only if not is there a guess at why runs differ.
    pub fn ask_the_sanitizers(&mut self, finding: &Finding, show_hints: bool) -> Result<bool> {
        let cause = self.built.sanitizer.explain(&*self.problem.judge, finding)?;
        let is_found = cause.is_some();
        let varies = finding.failure.verdict == Verdict::Nondeterministic
            || matches!(finding.failure.doubt, Some(Doubt::Unrepeated { .. }));
        self.report.warnings.extend(cause.or((varies && show_hints).then_some(Warning::VariesUnexplained)));
        Ok(is_found)
    }

    /// Blames or suspects the submission, once the validator and the references have vouched for the input.
    pub fn blame(&mut self, mut minimised: Minimised, strayed: Option<Strayed>) -> Result<Next> {
        let (problem, Finding { case, failure }) = (self.problem, &mut minimised.finding);
        if self.built.builder.control().cancel.deferred(|| problem.vouch(case))? == Vouched::EngineDiffers {
            return Ok(Next::AgainWithoutEngine);
        }
        match self.built.builder.control().cancel.deferred(|| problem.trust(case, failure))? {
            Trust::Sound => {}
            Trust::Outgrown => return Ok(Next::AgainWithLessReach(None)),
            Trust::Doubtful(doubt) => {
                failure.doubt = Some(doubt);
                let suspect =
                    conclude::failure(problem, self.built.builder.control(), &self.settings.saved_in, minimised, None)?
                        .counterexample;
                return Ok(Next::AgainWithLessReach(Some(Box::new(suspect))));
            }
        }
        if let Some(doubt) = hindrance::behind(failure, self.built.program, &*problem.judge, case)? {
            failure.doubt.get_or_insert(doubt);
        }
        if self.built.program.has_narrower_long {
            failure.doubt.get_or_insert(Doubt::NarrowLong);
        }

        let Concluded { counterexample, warnings } =
            conclude::failure(problem, self.built.builder.control(), &self.settings.saved_in, minimised, strayed)?;
        let is_suspect = counterexample.doubt.as_ref().is_some_and(Doubt::makes_a_suspect);
        // They are about the input that is shown in full.
        if !is_suspect || self.report.suspects.is_empty() {
            self.report.warnings.extend(warnings);
        }
        if self.report.suspects.is_empty() {
            self.report.warnings.extend(self.built.note_on_long.clone());
        }
        if is_suspect {
            self.report.suspects.push(counterexample);
            return Ok(Next::GoOn);
        }
        self.report.counterexample = Some(counterexample);
        self.report.suspects.clear();
        Ok(Next::Done)
    }
}
