//! Whatever answers an input: a user's program, a known mistake, a reference or a Rust function.

use crate::model::{Case, Failure, Result};
use std::slice;
use std::time::Duration;

/// One worker's copy of a contestant.
pub trait Contestant: Send {
    /// Tries the first one or more cases as quickly as it can. A failure here is only a suspicion.
    ///
    /// With a `cutoff`, a run that takes longer counts as out of time. Without one it picks its own.
    /// There is no result at all if the first case proves to be unfair.
    fn attempt(&mut self, cases: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>>;

    /// Settles a suspicion under the judge's rules. Nothing else runs meanwhile.
    fn confirm(&mut self, _: &Case, suspicion: Failure) -> Result<Confirmation> {
        Ok(Confirmation::Fails(suspicion))
    }

    /// How long it takes in a fresh process, if it has such a thing and ends within its limit.
    fn time_on(&mut self, _: &Case) -> Result<Option<Duration>> {
        Ok(None)
    }

    fn attempt_one(&mut self, case: &Case, cutoff: Option<Duration>) -> Result<Option<Failure>> {
        Ok(self.attempt(slice::from_ref(case), cutoff)?.pop().flatten())
    }
}

/// So that code which is not generic, such as a stage, can be given a crew of any kind.
impl Contestant for Box<dyn Contestant + '_> {
    fn attempt(&mut self, cases: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        (**self).attempt(cases, cutoff)
    }

    fn confirm(&mut self, case: &Case, suspicion: Failure) -> Result<Confirmation> {
        (**self).confirm(case, suspicion)
    }

    fn time_on(&mut self, case: &Case) -> Result<Option<Duration>> {
        (**self).time_on(case)
    }
}

#[derive(Debug)]
pub enum Confirmation {
    Fails(Failure),
    Passes,
    /// The problem does not stand behind the input, which then counts for nothing.
    Unfair,
    /// The fast engine gave a result that a fresh process did not. It has been given up,
    /// and whatever it said before is worth nothing.
    EngineDiffers,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub case: Case,
    pub failure: Failure,
}

/// A contestant for each of `jobs` workers, and at least one.
pub fn crew<C: Contestant>(jobs: usize, contestant: impl FnMut() -> C) -> Vec<C> {
    std::iter::repeat_with(contestant).take(jobs.max(1)).collect()
}
