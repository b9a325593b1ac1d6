//! What the submission does on more small inputs: fresh ones, and ones near those that fail. Several explainers go by it.

use crate::format::dice::Dice;
use crate::format::spec::Spec;
use crate::jobs::trial::Round;
use crate::judge::Answers;
use crate::lang::optional;
use crate::model::{Case, Doubt, Failure, Origin, Result, Verdict};
use crate::problem::{Mutator, Problem};
use crate::search::{Contestant, Finding};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// A run that takes longer shows nothing, unless the failure is a hang.
const CUTOFF: Duration = Duration::from_millis(300);
/// A longer input costs more than it shows, unless the counterexample is as long.
const SMALL_BYTES: usize = 2 << 10;
/// The generator is asked for so many at once.
const AT_ONCE: u64 = 4;
/// Under a budget in tests the counts should decide, so that a run can be repeated. The clock is then only a guard.
const UNTIMED_PATIENCE: u32 = 5;

/// An input that has been run, with its answer.
pub struct Tried {
    pub case: Case,
    pub failure: Option<Failure>,
    /// Whether it was made from a failing one.
    pub is_near: bool,
}

/// How much an experiment may spend: it ends with either.
pub struct Allowance {
    runs: usize,
    until: Instant,
}

impl Allowance {
    /// Takes one run from it, if there is one left.
    pub fn spend(&mut self) -> bool {
        let is_left = self.runs > 0 && Instant::now() < self.until;
        self.runs = self.runs.saturating_sub(1);
        is_left
    }
}

pub struct Survey<'a> {
    round: &'a Round<'a>,
    problem: &'a Problem,
    submission: &'a mut dyn Contestant,
    mutator: Option<Mutator<'a>>,
    dice: Dice<'static>,
    /// The counterexample is the first.
    pub tried: Vec<Tried>,
    /// Each input's position there, unless it did not count.
    seen: HashMap<Vec<u8>, Option<usize>>,
    next_generated: u64,
    has_begun: bool,
}

impl<'a> Survey<'a> {
    pub fn new(round: &'a Round, finding: &Finding, submission: &'a mut dyn Contestant) -> Self {
        let Finding { case, failure } = finding.clone();
        Self {
            round,
            problem: round.trial.problem,
            submission,
            mutator: None,
            dice: Dice::seeded(round.trial.settings.seed, u64::MAX),
            seen: HashMap::from([(case.input.clone(), Some(0))]),
            tried: vec![Tried { case, failure: Some(failure), is_near: false }],
            next_generated: 0,
            has_begun: false,
        }
    }

    pub fn submission(&mut self) -> &mut dyn Contestant {
        self.submission
    }

    /// The spec that inputs are varied by, once the survey has begun.
    pub fn spec(&self) -> Option<&'a Spec> {
        self.mutator.map(|mutator| mutator.spec)
    }

    pub fn allowance(&self, runs: usize, milliseconds: u64) -> Allowance {
        let patience = if self.round.trial.settings.budget.time.is_some() { 1 } else { UNTIMED_PATIENCE };
        Allowance { runs, until: Instant::now() + patience * Duration::from_millis(milliseconds) }
    }

    pub fn failing(&self) -> impl Iterator<Item = &Tried> {
        self.tried.iter().filter(|tried| tried.failure.is_some())
    }

    pub fn passing(&self) -> impl Iterator<Item = &Tried> {
        self.tried.iter().filter(|tried| tried.failure.is_none())
    }

    /// The first call runs a mix of inputs, and later ones do nothing.
    pub fn begin(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.has_begun, true) {
            return Ok(());
        }
        self.mutator = optional(self.problem.mutator(self.round.trial.settings.derived))?.flatten();
        self.add_fresh(self.allowance(120, 120))?;
        self.add_near(self.allowance(120, 120), |_| true)
    }

    /// The problem's own small inputs, and derived ones where those are few.
    pub fn add_fresh(&mut self, mut allowance: Allowance) -> Result<()> {
        let (problem, seed) = (self.problem, !self.round.trial.settings.seed);
        if self.next_generated == 0 {
            for case in problem.small_fixed_cases(SMALL_BYTES).take(AT_ONCE as usize) {
                self.run(case, false)?;
            }
        }
        while allowance.spend() {
            let (first, before) = (self.next_generated, self.tried.len());
            self.next_generated += AT_ONCE;
            if let Some(generator) = &problem.generator {
                let cases = optional(generator.generate(seed, first..first + AT_ONCE))?.unwrap_or_default();
                // The required inputs grow, up to the largest.
                if cases.iter().any(|case| case.input.len() > SMALL_BYTES) {
                    self.next_generated = self.next_generated.max(generator.required());
                }
                for case in cases.into_iter().filter(|case| case.input.len() <= SMALL_BYTES && allowance.spend()) {
                    self.run(case, false)?;
                }
            }
            if let Some(mutator) = self.mutator.filter(|_| self.tried.len() < before + 2)
                && let Some(input) = mutator.beyond_the_generator(&mut self.dice)?
            {
                self.run(mutator.case(input), false)?;
            }
        }
        Ok(())
    }

    /// Small changes of the failing inputs. Only those that are `wanted` run.
    pub fn add_near(&mut self, mut allowance: Allowance, is_wanted: impl Fn(&[u8]) -> bool) -> Result<()> {
        let Some(mutator) = self.mutator else { return Ok(()) };
        while allowance.spend() {
            let failing: Vec<_> = (0..self.tried.len()).filter(|&at| self.tried[at].failure.is_some()).collect();
            let parent = if self.dice.one_in(4) { 0 } else { self.dice.pick(&failing) };
            let mutant = mutator.nearby(&self.tried[parent].case.input, &mut self.dice)?;
            if let Some(input) = mutant.filter(|input| is_wanted(input)) {
                self.run(mutator.case(input), true)?;
            }
        }
        Ok(())
    }

    /// Runs an input that was made from the counterexample, if it is valid.
    pub fn add(&mut self, input: Vec<u8>) -> Result<Option<&Tried>> {
        let Some(mutator) = self.mutator else { return Ok(None) };
        let Some(input) = mutator.edited(Some(input))? else { return Ok(None) };
        self.run(mutator.case(input), true)
    }

    /// `None` if the input is not a fair one, has no answer, or takes long.
    pub fn run(&mut self, case: Case, is_near: bool) -> Result<Option<&Tried>> {
        if let Some(known) = self.seen.get(&case.input) {
            return Ok(known.map(|at| &self.tried[at]));
        }
        self.seen.insert(case.input.clone(), None);
        let Some(case) = self.answered(case)? else { return Ok(None) };
        let Some(Some(failure)) =
            optional(self.submission.attempt(std::slice::from_ref(&case), Some(CUTOFF)))?.map(|mut ran| ran.pop())
        else {
            return Ok(None);
        };
        if failure.as_ref().is_some_and(|failure| failure.verdict.is_limit() && failure.verdict != self.verdict()) {
            return Ok(None);
        }
        self.seen.insert(case.input.clone(), Some(self.tried.len()));
        self.tried.push(Tried { case, failure, is_near });
        Ok(self.tried.last())
    }

    /// That of the counterexample.
    pub fn verdict(&self) -> Verdict {
        self.tried[0].failure.as_ref().map_or(Verdict::WrongAnswer, |failure| failure.verdict)
    }

    /// The references get only a short wait, as for a derived input, and nothing is learnt of their reach.
    fn answered(&self, mut case: Case) -> Result<Option<Case>> {
        let problem = self.problem;
        case.needs_fresh_process = false;
        if !matches!(case.origin, Origin::Fixed(_)) {
            case.group = self.tried[0].case.group;
        }
        if case.expected.is_none() {
            let Some(answered) = optional(problem.answer_derived(case))?.flatten() else { return Ok(None) };
            case = answered;
        }
        let is_judged = case.expected.is_some() || problem.judge.answers() == Answers::Several;
        let is_unfair = |doubt: Doubt| doubt.breaks_a_learnt_promise() || !doubt.makes_a_suspect();
        Ok((is_judged && !problem.doubt(&case, Verdict::WrongAnswer).is_some_and(is_unfair)).then_some(case))
    }
}
