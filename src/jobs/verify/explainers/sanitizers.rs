//! The line with undefined behaviour, if that is what lies behind a failure.

use super::{Clue, Explained, Failed, Found};
use crate::jobs::contestant::Sanitized;
use crate::model::{Cause, Detail, Result, Verdict, Warning};

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let Some(sanitizer) = failed.built.sanitizer else { return Ok(None) };
    let Some(program) = sanitizer.program()? else { return Ok(None) };
    let mut sanitized = Sanitized::new(program, &*failed.round.trial.problem.judge, failed.round.record);
    if failed.finding.failure.verdict == Verdict::TimeLimit {
        sanitized = sanitized.briefly();
    }
    let failure = sanitized.run(&failed.finding.case)?;
    let Some(Detail::Sanitizer(found)) = failure.and_then(|failure| failure.detail) else { return Ok(None) };
    Ok(Some(Clue::warning(Warning::UndefinedBehaviourBehind(found), Explained::Partly)))
}

/// For a failure that the sanitizers have found themselves.
pub fn repeat(failed: &mut Failed) -> Result<Option<Clue>> {
    let Some(Detail::Sanitizer(found)) = &failed.finding.failure.detail else { return Ok(None) };
    Ok(Some(Clue::new(Found::Cause(Cause::UndefinedBehaviour(found.clone())), Explained::Fully)))
}
