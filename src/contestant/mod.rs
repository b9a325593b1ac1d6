//! Whatever answers an input: a user's program, a known mistake, a reference or a Rust function.

mod in_process;
mod sanitized;
mod submission;

pub use in_process::{InProcess, judge_model};
pub use sanitized::Sanitized;
pub use submission::{Measured, Record, Submission};

use crate::error::Result;
use crate::problem::{Case, Oracle};
use crate::verdict::Failure;
use std::time::Duration;

/// One worker's copy of a contestant.
pub trait Contestant: Send {
    /// Tries the first one or more cases as quickly as it can. A failure here is only a suspicion.
    ///
    /// With a `cutoff`, a run that takes longer counts as out of time. Without one it picks its own.
    fn attempt(
        &mut self,
        oracle: &mut dyn Oracle,
        cases: &[Case],
        cutoff: Option<Duration>,
    ) -> Result<Vec<Option<Failure>>>;

    /// Settles a suspicion under the judge's rules. Nothing else runs meanwhile.
    fn confirm(&mut self, _: &mut dyn Oracle, _: &Case, suspicion: Failure) -> Result<Option<Failure>> {
        Ok(Some(suspicion))
    }
}
