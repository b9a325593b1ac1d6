//! Shrinks an input whose format nobody has described, under the eye of a validator.
//!
//! A spec does the work: the problem's learnt one, or else one that is drafted from the failing input itself. A guess is
//! never trusted, since the validator refuses the candidates of a wrong one. `tokens` then tries what no spec has.
//! With no validator, only whole `cases` can be dropped.

mod cases;
#[cfg(test)]
mod tests;
mod tokens;

pub use cases::drop_cases;

use super::learn::{Learnt, readings, sampled};
use super::spec::{Accepts, Spec};
use crate::model::Result;
use crate::shrink::Shrinker;
use std::sync::Arc;
use std::time::Instant;

/// How many fresh inputs of smaller sizes are tried. Each takes a run of three programs, where a typed spec has two.
const FRESH_INPUTS: usize = 400;
/// How many readings of one input are tried. Small counts fit many.
const READINGS: usize = 4;
/// Learning reads an input a hundred times over. So a longer one is first cut by a plain draft.
const QUICK_TO_LEARN: usize = 64 << 10;
/// Beyond this, learning would take longer than all the shrinking may.
const MOST_LEARNT: usize = 1 << 20;

/// Shrinks until nothing helps, or the shrinker's bounds are spent. Deterministic.
pub fn shrink(shrinker: &mut Shrinker, learnt: Option<&Learnt>, accepts: &Accepts, seed: u64) -> Result<()> {
    if let Some(learnt) = learnt {
        shrinker.is_fair = Box::new(learnt.structure_of(shrinker.best()));
    }
    // Learning a reading asks the validator hundreds of times, and knows nothing of the shrinker's bounds.
    let (asked, deadline) = (Arc::clone(accepts), shrinker.deadline());
    let accepts: Accepts = Arc::new(move |input| Ok(deadline.is_none_or(|end| Instant::now() < end) && asked(input)?));
    let mut fresh_inputs = FRESH_INPUTS;
    while !shrinker.spent() && shrinker.weight().tokens > 0 {
        let has_format = learnt.is_some_and(|learnt| shrink_by(shrinker, learnt, seed, fresh_inputs));
        if !has_format {
            while shrink_by_a_reading(shrinker, &accepts, seed, fresh_inputs)? {}
        }
        let before = shrinker.weight().tokens;
        tokens::shrink(shrinker);
        if shrinker.weight().tokens == before {
            break;
        }
        fresh_inputs = 0;
    }
    Ok(())
}

/// Returns whether the input has this format.
fn shrink_by(shrinker: &mut Shrinker, learnt: &Learnt, seed: u64, fresh_inputs: usize) -> bool {
    let specs = learnt.specs_to_shrink(shrinker.best());
    for (at, spec) in specs.iter().enumerate() {
        // Fresh inputs without the promises would seldom be valid.
        spec.shrink_within(shrinker, seed, None, if at == 0 { fresh_inputs } else { 0 });
    }
    !specs.is_empty()
}

/// Returns whether one of the readings gave an input of fewer tokens, which may have other readings.
fn shrink_by_a_reading(shrinker: &mut Shrinker, accepts: &Accepts, seed: u64, fresh_inputs: usize) -> Result<bool> {
    if shrinker.best().len() > QUICK_TO_LEARN
        && let Some(spec) = sampled::draft(&[shrinker.best()]).and_then(|draft| Spec::parse(&draft).ok())
    {
        spec.shrink_within(shrinker, seed, None, 0);
    }
    if shrinker.best().len() > MOST_LEARNT || shrinker.spent() {
        return Ok(false);
    }
    let before = shrinker.weight().tokens;
    for (at, learnt) in readings(shrinker.best(), accepts).take(READINGS).enumerate() {
        shrink_by(shrinker, &learnt?, seed, if at == 0 { fresh_inputs } else { 0 });
        if shrinker.spent() || shrinker.weight().tokens < before {
            break;
        }
    }
    Ok(!shrinker.spent() && shrinker.weight().tokens < before)
}
