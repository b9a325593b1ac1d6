//! The line on which an integer wraps round, in a language that allows it.

use super::{Clue, Explained, Failed};
use crate::jobs::contestant::Integers;
use crate::jobs::trial::Wraps;
use crate::model::{Result, Warning};
use crate::search::Finding;

/// The square of a smaller number fits 32 bits. Shrinking leaves none as large in most failures, which are then spared a build.
const LARGE: u128 = 46_341;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let (case, failure) = (&failed.finding.case, &failed.finding.failure);
    let problem = failed.round.trial.problem;
    if !has_large_numbers(failed.finding)
        || failed.explained > Explained::Not
        || failure.verdict.is_limit()
        || problem.is_interactive()
    {
        return Ok(None);
    }
    // With no input that it got right, a hash could not be told from a fault.
    if failed.round.record.observed().checked == 0 {
        return Ok(None);
    }
    let Some(wraps) = Wraps::of(failed.round)? else { return Ok(None) };
    Ok(wraps.first_on(&case.input)?.map(|wrap| Clue::warning(Warning::WrapsBehind(wrap), Explained::Partly)))
}

pub fn has_large_numbers(Finding { case, failure }: &Finding) -> bool {
    [&case.input[..], case.answer(), &failure.output].iter().any(|text| Integers::in_text(text).magnitude() >= LARGE)
}
