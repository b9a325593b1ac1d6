//! How a slow submission's time grows, and what the reference takes beside it.

use crate::base::cancel::unless_cancelled;
use crate::model::{Result, Timing, Warning};
use crate::problem::Problem;
use crate::search::{Contestant, Minimised};
use std::time::Duration;

/// For a time-out that is plain slowness, this takes the place of shrinking to the last token.
pub fn growth(
    problem: &Problem,
    minimised: &mut Minimised,
    submission: &mut dyn Contestant,
) -> Result<Option<Warning>> {
    let Some(ladder) = minimised.ladder.take() else { return Ok(None) };
    let input = &minimised.finding.case.input;
    let Some(smaller) = unless_cancelled(ladder.climb(submission, input.len()))? else { return Ok(None) };
    minimised.cut_short = false;
    Ok(Some(Warning::Timing(Timing { bytes: input.len(), smaller, reference: of_reference(problem, input)? })))
}

pub fn of_reference(problem: &Problem, input: &[u8]) -> Result<Option<Duration>> {
    let Some(references) = &problem.references else { return Ok(None) };
    Ok(unless_cancelled(references.time_on(input))?.flatten())
}
