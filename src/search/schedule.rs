//! The usual order of inputs: the cases at hand, the problem's fixed ones, and then generated ones.

use super::inputs::Inputs;
use super::plan::{OnDoubt, Plan};
use crate::base::clock::SystemClock;
use crate::base::control::Control;
use crate::judge::Effort;
use crate::model::{Case, Result};
use crate::problem::Problem;
use std::ops::Range;
use std::time::Duration;

/// Enough to reach a minimum, where the contestant is cheap to run.
const SHRINK_RUNS: u64 = 10_000;

/// Bounds on the generated inputs. The search ends when either is reached.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub time: Option<Duration>,
    pub tests: Option<u64>,
}

impl Budget {
    pub fn tests(tests: u64) -> Self {
        Self { time: None, tests: Some(tests) }
    }
}

/// What becomes of a generated input before it runs.
#[derive(Clone, Copy)]
pub enum Answering<'a> {
    WherePossible,
    /// For a contestant whose output is not looked at.
    Never,
    /// It is passed over unless this problem's references can answer it too.
    WithinReachOf(&'a Problem),
}

/// The order is: `first`, the problem's fixed cases, `extra`, the required generated inputs, the `backlog`, and the
/// other generated inputs.
#[derive(Clone, Copy)]
pub struct Schedule<'a> {
    pub problem: &'a Problem,
    pub first: &'a [Case],
    pub with_fixed: bool,
    pub extra: &'a [Case],
    /// Inputs that are too many to run outside the budget.
    pub backlog: Option<&'a dyn Inputs>,
    pub answering: Answering<'a>,
    pub seed: u64,
    pub budget: Budget,
}

impl<'a> Schedule<'a> {
    /// The problem's own inputs, and no others.
    pub fn of(problem: &'a Problem, seed: u64, budget: Budget) -> Self {
        Self {
            problem,
            first: &[],
            with_fixed: true,
            extra: &[],
            backlog: None,
            answering: Answering::WherePossible,
            seed,
            budget,
        }
    }

    /// A search of these inputs in real time, which holds a failure that is in doubt.
    pub fn plan<'p>(&'p self, control: &'p Control) -> Plan<'p> {
        Plan {
            problem: self.problem,
            inputs: self,
            time: self.budget.time,
            overtime: None,
            times_required: false,
            clock: &SystemClock,
            control,
            on_doubt: OnDoubt::Hold,
            seed: self.seed,
            shrink_runs: SHRINK_RUNS,
            shrink_within: None,
        }
    }

    /// How many generated inputs run even when time is up.
    pub fn required(&self) -> u64 {
        self.problem.generator.as_ref().map_or(0, |generator| generator.required())
    }

    pub fn end_of_backlog(&self) -> u64 {
        self.backlog().end
    }

    /// Like `cases`, but it ends before an input of more than `most_bytes`, which no reference is asked about.
    pub fn small_cases(&self, positions: Range<u64>, most_bytes: usize) -> Result<Vec<Case>> {
        let mut cases = Schedule { answering: Answering::Never, ..*self }.cases(positions.clone())?;
        cases.truncate(cases.iter().take_while(|case| case.input.len() <= most_bytes).count());
        if positions.start >= self.start_of_generated() {
            if cases.iter().any(|case| case.expected.is_none()) {
                self.problem.answer_with(&mut cases, Effort::Rationed)?;
            }
            self.keep_within_reach(&mut cases);
        }
        Ok(cases)
    }

    fn fixed(&self) -> usize {
        if self.with_fixed { self.problem.fixed.len() } else { 0 }
    }

    fn start_of_generated(&self) -> u64 {
        (self.first.len() + self.fixed() + self.extra.len()) as u64
    }

    fn generated(&self) -> u64 {
        if self.problem.generator.is_some() { self.budget.tests.unwrap_or(u64::MAX) } else { 0 }
    }

    fn generate(&self, indices: Range<u64>) -> Result<Vec<Case>> {
        match (self.answering, &self.problem.generator) {
            (Answering::Never, Some(generator)) => generator.generate(self.seed, indices),
            _ => {
                let mut cases = self.problem.generated_with(self.seed, indices, Effort::Rationed)?;
                self.keep_within_reach(&mut cases);
                Ok(cases)
            }
        }
    }

    fn keep_within_reach(&self, cases: &mut Vec<Case>) {
        let Answering::WithinReachOf(other) = self.answering else { return };
        cases.truncate(other.within_reach(cases));
    }

    fn backlog(&self) -> Range<u64> {
        self.start_of_budget()..self.start_of_budget() + self.backlog.map_or(0, |backlog| backlog.end())
    }
}

impl Inputs for Schedule<'_> {
    fn end(&self) -> u64 {
        (self.start_of_generated() + self.backlog().count() as u64).saturating_add(self.generated())
    }

    fn start_of_budget(&self) -> u64 {
        self.start_of_generated() + self.required().min(self.generated())
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        let (generated, backlog) = (self.start_of_generated(), self.backlog());
        let within = |start: u64, end: u64| positions.start - start..positions.end.min(end) - start;
        if positions.start >= backlog.end {
            return self.generate(within(generated + (backlog.end - backlog.start), u64::MAX));
        }
        if let Some(inputs) = self.backlog.filter(|_| positions.start >= backlog.start) {
            return inputs.cases(within(backlog.start, backlog.end));
        }
        if positions.start >= generated {
            return self.generate(within(generated, backlog.start));
        }
        let (first, fixed) = (self.first.len(), self.fixed());
        Ok(vec![match positions.start as usize {
            at if at < first => self.first[at].clone(),
            at if at < first + fixed => self.problem.fixed_case(at - first)?,
            at => self.extra[at - first - fixed].clone(),
        }])
    }
}
