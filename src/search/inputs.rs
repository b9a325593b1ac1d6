//! Where a search gets its inputs.

use crate::model::{Case, Failure, Result};
use std::ops::Range;

/// Inputs at numbered positions, from 0 on.
pub trait Inputs: Sync {
    /// The position after the last.
    fn end(&self) -> u64;

    /// The position at which the time budget starts. Everything before it runs, unless the plan limits its `overtime`.
    fn start_of_budget(&self) -> u64;

    /// The cases at the first one or more of these positions, or none if the first position is to be passed over.
    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>>;

    /// Is told what became of each input that ran: the failure once it is confirmed, or else `None`.
    ///
    /// Workers tell it in no fixed order, and may have run a little past the position at which the search ends.
    fn tell(&self, _position: u64, _case: &Case, _failure: Option<&Failure>) {}
}
