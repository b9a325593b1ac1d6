//! What the problem's own inputs have covered: the known mistakes that they would catch, and the largest of them.

use crate::model::{Case, Failure, Result};
use crate::problem::{Mistakes, Problem};
use crate::search::{Inputs, Schedule};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// Each mistake is found well within this many inputs, so later ones add nothing.
const KEPT: u64 = 5_000;

#[derive(Default)]
pub struct Coverage {
    /// The first inputs that passed, where there are mistakes to try on them.
    passed: Vec<Case>,
    /// The longest that passed, where only the validator can say how large that is.
    pub longest: Option<Case>,
}

impl Coverage {
    /// How many are caught, and how many there are.
    pub fn mistakes_caught(mut self, problem: &Problem) -> Option<(usize, usize)> {
        let mistakes = instant_mistakes(problem)?;
        // The models are slow on large inputs, and small ones catch nearly everything.
        self.passed.sort_by_key(|case| case.input.len());
        let models: Vec<_> = mistakes.commonest().iter().flat_map(|mistake| mistakes.model_of(mistake)).collect();
        let caught = models.iter().filter(|model| self.passed.iter().any(|case| matches!(model(case), Ok(Some(_)))));
        Some((caught.count(), models.len()))
    }
}

/// A mistake that is a program would take too long on thousands of inputs.
fn instant_mistakes(problem: &Problem) -> Option<&dyn Mistakes> {
    problem.mistakes.as_deref().filter(|mistakes| mistakes.are_instant())
}

/// A schedule that notes its coverage as it is told the results.
pub(super) struct Covering<'a> {
    schedule: &'a Schedule<'a>,
    coverage: Mutex<Coverage>,
}

impl<'a> Covering<'a> {
    pub fn new(schedule: &'a Schedule) -> Self {
        Self { schedule, coverage: Mutex::default() }
    }

    pub fn into_coverage(self) -> Coverage {
        self.coverage.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inputs for Covering<'_> {
    fn end(&self) -> u64 {
        self.schedule.end()
    }

    fn start_of_budget(&self) -> u64 {
        self.schedule.start_of_budget()
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        self.schedule.cases(positions)
    }

    fn tell(&self, position: u64, case: &Case, failure: Option<&Failure>) {
        if failure.is_some() {
            return;
        }
        let problem = self.schedule.problem;
        let lock = || self.coverage.lock().unwrap_or_else(PoisonError::into_inner);
        if position < KEPT && instant_mistakes(problem).is_some() {
            lock().passed.push(case.clone());
        }
        if problem.deriving.is_some() {
            // One whose answer was checked says more than any that only ran.
            let rank = |case: &Case| (case.expected.is_some(), case.input.len());
            let mut coverage = lock();
            if coverage.longest.as_ref().is_none_or(|longest| rank(case) > rank(longest)) {
                coverage.longest = Some(case.clone());
            }
        }
    }
}
