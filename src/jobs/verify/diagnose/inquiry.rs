//! Putting inputs to a submission, and dropping each hypothesis that predicts otherwise.

use super::hypothesis::{Hypothesis, Member};
use super::questions::Questions;
use crate::base::cancel::Cancel;
use crate::base::text::tokens;
use crate::judge::{Answers, Judge};
use crate::model::{Case, Failure, Result, Verdict};
use crate::search::Contestant;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// How many failures are sought for each mistake.
const SOUGHT_FAILURES: usize = 30;
/// Ordinary inputs, on which a further fault would show.
const ORDINARY_INPUTS: u64 = 120;
/// How many fresh inputs are made in the hunt for one mistake's failures.
const HUNTED_FRESH: u64 = 600;
/// How many mutants of its failures are made after those.
const HUNTED_MUTANTS: u64 = 3_000;
/// The questions are small, so a run this long has hung.
const CUTOFF: Duration = Duration::from_secs(2);

pub struct Inquiry<'a> {
    questions: Questions<'a>,
    submission: &'a mut dyn Contestant,
    judge: &'a dyn Judge,
    cancel: &'a Cancel,
    /// Each input that has run, with the submission's failure on it.
    observed: Vec<(Case, Option<Failure>)>,
    tried: HashSet<Vec<u8>>,
    standing: Vec<Hypothesis>,
    /// The number of the next input of a hunt.
    next: u64,
    started: Instant,
    backstop: Duration,
    /// Whether the backstop came while there were still hypotheses.
    pub gave_up: bool,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        questions: Questions<'a>,
        submission: &'a mut dyn Contestant,
        judge: &'a dyn Judge,
        cancel: &'a Cancel,
        backstop: Duration,
    ) -> Self {
        let (observed, tried, standing) = Default::default();
        let started = Instant::now();
        Self {
            questions,
            submission,
            judge,
            cancel,
            observed,
            tried,
            standing,
            next: ORDINARY_INPUTS,
            started,
            backstop,
            gave_up: false,
        }
    }

    /// How many inputs have run, and how many of those failed.
    pub fn counts(&self) -> (usize, usize) {
        (self.observed.len(), self.observed.iter().filter(|(_, failure)| failure.is_some()).count())
    }

    /// Those of the hypotheses that nothing refutes, each with its evidence.
    pub fn sift(&mut self, counterexample: &Case, hypotheses: Vec<Hypothesis>) -> Result<Vec<Hypothesis>> {
        self.standing = hypotheses;
        (0..self.observed.len()).try_for_each(|at| self.weigh(at))?;
        self.ask(counterexample.clone())?;
        // A corpus holds an input for each mistake, so it tells them apart quickly.
        let mut fixed = self.questions.fixed();
        while self.goes_on()
            && let Some(case) = fixed.next()
        {
            self.ask(case)?;
        }
        for number in 0..ORDINARY_INPUTS {
            if self.goes_on()
                && let Some(case) = self.questions.fresh(number)?
            {
                self.ask(case)?;
            }
        }
        while self.hunted().is_some() {
            self.hunt()?;
        }
        Ok(std::mem::take(&mut self.standing))
    }

    fn goes_on(&mut self) -> bool {
        if self.started.elapsed() > self.backstop {
            self.gave_up |= !self.standing.is_empty();
            self.standing.clear();
        }
        !self.standing.is_empty()
    }

    fn ask(&mut self, case: Case) -> Result<()> {
        self.cancel.check()?;
        if !self.goes_on() || !self.questions.allow(&case) || !self.tried.insert(case.input.clone()) {
            return Ok(());
        }
        let case = Case { needs_fresh_process: false, ..case };
        let failure = self.submission.attempt_one(&case, Some(CUTOFF))?;
        self.observed.push((case, failure));
        self.weigh(self.observed.len() - 1)
    }

    /// Drops the hypotheses that one observation refutes, and gives it to each mistake that explains it.
    fn weigh(&mut self, at: usize) -> Result<()> {
        let (case, failure) = &self.observed[at];
        for mut hypothesis in std::mem::take(&mut self.standing) {
            if !self.are_alike(case, &(hypothesis.model)(case)?, failure)? {
                continue;
            }
            for member in hypothesis.members.iter_mut().filter(|member| member.evidence.len() < SOUGHT_FAILURES) {
                if self.is_needed(member, case, failure)? {
                    member.evidence.push(case.input.clone());
                }
            }
            self.standing.push(hypothesis);
        }
        Ok(())
    }

    /// Whether there is a failure, which would not be the same without this mistake.
    fn is_needed(&self, member: &Member, case: &Case, failure: &Option<Failure>) -> Result<bool> {
        match member.control.as_ref().filter(|_| failure.is_some()) {
            Some(control) => Ok(!self.are_alike(case, &control(case)?, failure)?),
            None => Ok(failure.is_some()),
        }
    }

    fn are_alike(&self, case: &Case, predicted: &Option<Failure>, seen: &Option<Failure>) -> Result<bool> {
        let Some((predicted, seen)) = predicted.as_ref().zip(seen.as_ref()) else {
            return Ok(predicted.is_none() && seen.is_none());
        };
        match (predicted.verdict, seen.verdict) {
            (Verdict::WrongAnswer, Verdict::WrongAnswer)
                if self.questions.problem.judge.answers() == Answers::Several =>
            {
                Ok(tokens(&predicted.output).eq(tokens(&seen.output)))
            }
            // So a tolerance holds, and debug prints are looked past.
            (Verdict::WrongAnswer, Verdict::WrongAnswer) => {
                self.judge.accepts(&Case { expected: Some(predicted.output.clone()), ..case.clone() }, &seen.output)
            }
            (predicted, seen) => Ok(predicted == Verdict::RuntimeError && seen == predicted),
        }
    }

    /// The positions of the first hypothesis, and of its first member, that still lack a hunt.
    fn hunted(&self) -> Option<(usize, usize)> {
        let lacking = |hypothesis: &Hypothesis| hypothesis.members.iter().position(|member| !member.is_hunted);
        self.standing.iter().enumerate().find_map(|(at, hypothesis)| Some((at, lacking(hypothesis)?)))
    }

    /// Tries inputs on which that mistake should show, until its hypothesis is refuted or there are enough.
    fn hunt(&mut self) -> Result<()> {
        let quarry = |inquiry: &Self| {
            let made = |(at, _): (usize, _)| {
                inquiry.standing[at].members.iter().map(|member| member.variant.clone()).collect::<Vec<_>>()
            };
            inquiry.hunted().map(made)
        };
        let first = quarry(self);
        for attempt in 0.. {
            self.cancel.check()?;
            let Some((at, member)) = self.goes_on().then(|| self.hunted()).flatten().filter(|_| quarry(self) == first)
            else {
                break;
            };
            let (hypothesis, evidence) = (&self.standing[at], &self.standing[at].members[member].evidence);
            if evidence.len() >= SOUGHT_FAILURES || attempt == HUNTED_FRESH + HUNTED_MUTANTS {
                self.standing[at].members[member].is_hunted = true;
                break;
            }
            self.next += 1;
            let parents = if attempt < HUNTED_FRESH { &[] } else { &evidence[..] };
            if let Some(case) =
                self.questions.near(parents, self.next)?.filter(|case| !self.tried.contains(&case.input))
                && self.is_needed(&hypothesis.members[member], &case, &(hypothesis.model)(&case)?)?
            {
                self.ask(case)?;
            }
        }
        Ok(())
    }
}
