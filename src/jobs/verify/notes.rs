//! Warnings that point at a likely cause.

use super::prepare::Built;
use crate::base::cancel::unless_cancelled;
use crate::judge::Answers;
use crate::model::{Case, End, Result, SimplestCause, Timing, Verdict, Warning};
use crate::problem::Problem;
use crate::run::{Process, Request};
use crate::search::{Contestant, Finding, Minimised};
use std::sync::Arc;
use std::time::Duration;

/// How many of the first generated inputs count as the simplest.
const SIMPLEST: u64 = 12;
const CUTOFF: Duration = Duration::from_secs(1);

/// For a time-out that is plain slowness, this takes the place of shrinking to the last token.
pub fn timing(
    problem: &Problem,
    minimised: &mut Minimised,
    submission: &mut dyn Contestant,
) -> Result<Option<Warning>> {
    let Some(ladder) = minimised.ladder.take() else { return Ok(None) };
    let input = &minimised.finding.case.input;
    let Some(smaller) = unless_cancelled(ladder.climb(submission, input.len()))? else { return Ok(None) };
    minimised.cut_short = false;
    Ok(Some(Warning::Timing(Timing { bytes: input.len(), smaller, reference: reference_time(problem, input)? })))
}

pub fn reference_time(problem: &Problem, input: &[u8]) -> Result<Option<Duration>> {
    let timed = problem.references.as_ref().map_or(Ok(None), |references| references.time_on(input));
    Ok(unless_cancelled(timed)?.flatten())
}

/// A submission, and how it failed.
pub struct Failed<'a> {
    pub problem: &'a Problem,
    pub built: &'a Built<'a>,
    pub finding: &'a Finding,
}

impl Failed<'_> {
    /// What the output alone shows.
    pub fn on_output(&self) -> Result<Option<Warning>> {
        let (Finding { case, failure }, judge) = (self.finding, &self.problem.judge);
        if failure.dialogue.is_some() {
            return Ok(None);
        }
        if failure.output.trim_ascii().is_empty() {
            return Ok((failure.verdict == Verdict::WrongAnswer).then_some(Warning::NoOutput));
        }
        // A checker is not asked, since it need not cope with the output of a crash.
        let is_comparable = judge.answers() != Answers::Several && case.expected.is_some();
        if failure.verdict == Verdict::RuntimeError && is_comparable && judge.accepts(case, &failure.output)? {
            let language = self.built.source.language();
            let from_main = language.is_some_and(|language| language.driver.takes_exit_code_from_main());
            return Ok(Some(Warning::FailsAfterAnswer { from_main }));
        }
        Ok(None)
    }

    /// Looks at whether anything works at all. It guesses at a cause only if the failure is not `explained` already.
    pub fn on_the_simplest(&self, submission: &mut dyn Contestant, explained: bool) -> Result<Option<Warning>> {
        let Some(lookalikes) = self.problem.lookalikes else { return Ok(None) };
        let at_a_limit = self.finding.failure.verdict.is_limit();
        if !(at_a_limit || self.fails_the_simplest(submission)?) {
            return Ok(None);
        }
        let mut process = Process::new(self.built.program.plain.clone());
        let cause = match self.solved_instead(lookalikes(), &mut process)? {
            Some(other) => Some(SimplestCause::Solves { other }),
            None if at_a_limit => return Ok(None),
            None => match process.run_watching_input(request(&self.finding.case), CUTOFF)? {
                (outcome, false) if outcome.end == End::CLEAN => Some(SimplestCause::NeverReads),
                (_, false) => Some(SimplestCause::StopsBeforeReading),
                _ if explained => None,
                _ => Some(SimplestCause::MaybeAnotherProblem { problem: self.problem.name.clone() }),
            },
        };
        Ok(Some(Warning::FailsSimplest(cause)))
    }

    /// Allows for a few answers that are right by chance.
    fn fails_the_simplest(&self, submission: &mut dyn Contestant) -> Result<bool> {
        let mut passed = 0;
        for case in self.problem.generated(0, 0..SIMPLEST)? {
            match submission.attempt_one(&case, Some(CUTOFF))? {
                Some(failure) if failure.verdict.is_limit() => return Ok(false),
                Some(_) => {}
                None if passed >= SIMPLEST / 4 => return Ok(false),
                None => passed += 1,
            }
        }
        Ok(true)
    }

    fn solved_instead(&self, lookalikes: &[Arc<Problem>], process: &mut Process) -> Result<Option<String>> {
        let cutoff = CUTOFF.min(self.built.program.limits.time);
        'problems: for other in lookalikes.iter().filter(|other| other.name != self.problem.name) {
            for case in other.generated(0, 1..7)? {
                let outcome = process.run(request(&case), cutoff)?;
                if outcome.end != End::CLEAN || !other.judge.accepts(&case, &outcome.stdout)? {
                    continue 'problems;
                }
            }
            return Ok(Some(other.name.clone()));
        }
        Ok(None)
    }
}

fn request(case: &Case) -> Request<'_> {
    Request { input: &case.input, args: &[], output_limit: 1024 }
}
