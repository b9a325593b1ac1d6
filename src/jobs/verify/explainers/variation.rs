//! The usual reasons why runs on one input differ, where nothing has shown the real one.

use super::{Clue, Explained, Failed};
use crate::model::{Doubt, Result, Verdict, Warning};

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let failure = &failed.finding.failure;
    let varies =
        failure.verdict == Verdict::Nondeterministic || matches!(failure.doubt, Some(Doubt::Unrepeated { .. }));
    if !varies || failed.explained != Explained::Not {
        return Ok(None);
    }
    Ok(Some(Clue::warning(Warning::VariesUnexplained, Explained::Not)))
}
