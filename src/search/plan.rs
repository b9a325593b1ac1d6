//! Which input stands at which position of a search, and when the search ends.

use crate::error::Result;
use crate::problem::{Case, Oracle, Problem};
use std::ops::Range;
use std::time::Duration;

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

/// What to do with inputs whose answer depends on how the statement is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disputes {
    /// A wrong answer on one is reported only if nothing else fails.
    Hold,
    Skip,
    /// They are inputs like any other.
    Ignore,
}

/// The order is: `first`, the problem's fixed cases, `extra`, then generated inputs.
#[derive(Clone)]
pub struct Plan<'a> {
    pub problem: &'a dyn Problem,
    pub first: &'a [Case],
    /// How many of the problem's fixed cases to run.
    pub fixed: u64,
    pub extra: &'a [Case],
    pub seed: u64,
    pub budget: Budget,
    pub disputes: Disputes,
    /// How many runs the shrinker may spend on a failure.
    pub shrink_runs: u64,
}

impl<'a> Plan<'a> {
    /// Generated inputs only, for a contestant that is cheap to run.
    pub fn generated(problem: &'a dyn Problem, seed: u64, budget: Budget) -> Self {
        Self { problem, first: &[], fixed: 0, extra: &[], seed, budget, disputes: Disputes::Hold, shrink_runs: 10_000 }
    }

    /// The position of generated input 0.
    fn start_of_generated(&self) -> u64 {
        self.first.len() as u64 + self.fixed + self.extra.len() as u64
    }

    /// The position at which the time budget starts. Everything before it runs regardless.
    pub fn start_of_budget(&self) -> u64 {
        self.start_of_generated() + self.problem.required_inputs().unwrap_or(0)
    }

    pub fn end(&self) -> u64 {
        let generated = self.problem.required_inputs().map_or(0, |_| self.budget.tests.unwrap_or(u64::MAX));
        self.start_of_generated().saturating_add(generated)
    }

    /// The cases at the first one or more of these positions.
    pub fn cases(&self, oracle: &mut dyn Oracle, positions: Range<u64>) -> Result<Vec<Case>> {
        let (first, generated) = (self.first.len() as u64, self.start_of_generated());
        let case = match positions.start {
            at if at < first => self.first[at as usize].clone(),
            at if at < first + self.fixed => oracle.fixed(at - first)?,
            at if at < generated => self.extra[(at - first - self.fixed) as usize].clone(),
            at => return oracle.generate(self.seed, at - generated..positions.end - generated),
        };
        Ok(vec![case])
    }

    pub fn skips(&self, case: &Case) -> bool {
        self.disputes == Disputes::Skip && self.problem.dispute(&case.input).is_some()
    }
}
