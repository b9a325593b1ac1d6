//! A shrunk input may lie outside all that the generator makes, and there the only reference may be the one that is
//! wrong. The verdict rests on the input that was found, so the smallest one within the generator's range is sought too.

use super::report::Strayed;
use crate::base::cancel::unless_cancelled;
use crate::model::{Result, Verdict};
use crate::search::{Contestant, Finding, Minimised, Plan, minimise};

/// Shrinks a failure. Where it strays, the result is the more credible of the two smallest inputs.
pub fn minimise_watching_range(
    plan: &Plan,
    submission: &mut dyn Contestant,
    found: Finding,
) -> Result<(Minimised, Option<Strayed>)> {
    let has_one_reference = plan.problem.references.as_ref().is_some_and(|references| references.count() == 1);
    let may_stray = has_one_reference
        && found.failure.verdict == Verdict::WrongAnswer
        && found.failure.dialogue.is_none()
        && !plan.is_doubtful(&found);
    if !may_stray {
        return Ok((minimise(plan, submission, found)?, None));
    }
    let smallest = minimise(plan, submission, found.clone())?;
    if smallest.finding.case.input == smallest.start.input {
        return Ok((smallest, None));
    }
    let Some(range) = unless_cancelled(plan.problem.own_range(&smallest.start.input))?.flatten() else {
        return Ok((smallest, None));
    };
    let Some(shortfall) = range.shortfall(&smallest.finding.case.input) else { return Ok((smallest, None)) };

    let inside = minimise(&Plan { shrink_within: Some(&range), ..*plan }, submission, found)?;
    let shows_inside = !range.leads_to(&inside.finding.case.input, &smallest.finding.case.input);
    let (shown, other) = if shows_inside { (inside, smallest) } else { (smallest, inside) };
    Ok((shown, Some(Strayed { shortfall, shows_inside, other: other.finding })))
}
