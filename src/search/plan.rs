//! All that a search and its shrinking go by.

use super::contestant::{Confirmation, Contestant, Finding};
use super::inputs::Inputs;
use crate::base::clock::Clock;
use crate::base::control::Control;
use crate::model::{Case, Doubt, Failure, Result, Verdict};
use crate::problem::{OwnRange, Problem};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub inputs: &'a dyn Inputs,
    /// How long the budgeted inputs may take.
    pub time: Option<Duration>,
    /// How long those before the budget may take, if they need not all run.
    pub overtime: Option<Duration>,
    /// Whether those come out of `time` too. They leave at least half of it.
    pub times_required: bool,
    pub clock: &'a dyn Clock,
    pub control: &'a Control,
    pub on_doubt: OnDoubt,
    /// For the shrinker's own choices.
    pub seed: u64,
    /// How many runs the shrinker may spend on a failure.
    pub shrink_runs: u64,
    /// A range that the shrinker must not leave.
    pub shrink_within: Option<&'a OwnRange>,
}

/// What to do with a failure on an input that the problem has a doubt about. A run's own doubt is always heeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDoubt {
    /// It is held while the search goes on, and reported only if nothing else fails.
    Hold,
    /// The same, but a disputed input is not run.
    Skip,
    /// It is a failure like any other.
    Ignore,
}

impl Plan<'_> {
    pub fn skips(&self, case: &Case) -> bool {
        if case.is_unfair {
            return true;
        }
        self.on_doubt == OnDoubt::Skip
            && !case.origin.is_derived()
            && matches!(self.problem.doubt(case, Verdict::WrongAnswer), Some(Doubt::Overlap { .. }))
    }

    pub fn is_doubtful(&self, finding: &Finding) -> bool {
        self.doubt(finding).is_some()
    }

    /// Why a failure is held, if it is.
    pub fn doubt(&self, Finding { case, failure }: &Finding) -> Option<Doubt> {
        match self.on_doubt {
            OnDoubt::Ignore => failure.doubt.clone(),
            OnDoubt::Hold | OnDoubt::Skip => self.problem.doubt_of_failure(case, failure),
        }
    }

    pub fn weight_of_doubt(&self, finding: &Finding) -> u8 {
        Doubt::weight(self.doubt(finding).as_ref())
    }

    /// Of two whose doubts weigh the same, the earlier.
    pub fn more_credible(&self, earlier: Option<Finding>, later: Option<Finding>) -> Option<Finding> {
        earlier.into_iter().chain(later).min_by_key(|found| self.weight_of_doubt(found))
    }

    /// A confirmed failure on one input, if the contestant has one there.
    pub fn try_once(&self, contestant: &mut dyn Contestant, case: &Case) -> Result<Option<Finding>> {
        let Some(suspicion) = contestant.attempt_one(case, None)? else { return Ok(None) };
        match self.confirm(contestant, case, suspicion)? {
            Confirmation::Fails(failure) => Ok(Some(Finding { case: case.clone(), failure })),
            Confirmation::Passes | Confirmation::Unfair => Ok(None),
            // The fast engine is gone now, so this cannot happen twice.
            Confirmation::EngineDiffers => self.try_once(contestant, case),
        }
    }

    /// The input is checked first, since proving a time-out takes longer.
    pub fn confirm(&self, contestant: &mut dyn Contestant, case: &Case, suspicion: Failure) -> Result<Confirmation> {
        if self.problem.may_report(case)? { contestant.confirm(case, suspicion) } else { Ok(Confirmation::Unfair) }
    }
}
