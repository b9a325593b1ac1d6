//! Learns a spec from a problem's own inputs and its validator.
//!
//! Each step writes the text of a spec, or edits the text of the step before. The lines and counts are `traced` from
//! the validator's own calls, or drafted from `sampled` inputs. `bounds` asks the validator for those that are still
//! unknown, and `promises` adds what holds in every example. `limits` takes large inputs, and waits until one is needed.

mod bounds;
mod farthest;
mod learnt;
mod limits;
mod promises;
pub mod sampled;
pub(super) mod text;
pub mod traced;

pub use learnt::{Learnt, Unread};
pub use limits::{SizeLimits, is_kept_when_large};
pub use promises::{Promise, Strength};

use crate::format::spec::{Accepts, Spec};
use crate::model::Result;
use std::sync::Arc;
use traced::Tracer;

/// A traced skeleton is the validator's own, so a draft is tried only if fewer than one draw in this many is accepted.
const WORKS: usize = 3;

/// What is known of a format beside its examples.
#[derive(Default)]
pub struct Known {
    pub tracer: Option<Box<dyn Tracer>>,
    /// A spec that stands beside the problem's generators, and may lack promises that they keep.
    pub typed: Option<Arc<Spec>>,
}

/// `examples` are valid inputs, the smallest first. `None` if no spec that banrye can write accepts them all.
pub fn learn(known: &Known, examples: &Arc<[Vec<u8>]>, accepts: &Accepts) -> Result<Option<Learnt>> {
    if examples.is_empty() {
        return Ok(None);
    }
    if let Some(typed) = &known.typed {
        return Learnt::beside(Arc::clone(typed), examples, accepts);
    }
    let mut from_trace = None;
    if let Some(tracer) = &known.tracer
        && let Some(skeleton) = traced::skeleton(&**tracer, examples)?
    {
        from_trace = Learnt::of_skeleton(&skeleton, examples, accepts)?;
    }
    // No draft knows better than a validator that declares every bound, whatever else that checks.
    if from_trace.as_ref().is_some_and(Learnt::is_wholly_declared) {
        return Ok(from_trace);
    }
    let (accepted, drawn) = from_trace.as_ref().map_or(Ok((0, 1)), Learnt::accepted_draws)?;
    if WORKS * accepted >= drawn {
        return Ok(from_trace);
    }
    if let Some(skeleton) = sampled::skeletons(examples).next()
        && let Some(from_draft) = Learnt::of_skeleton(&skeleton, examples, accepts)?
        && (from_trace.is_none() || from_draft.accepted_draws()?.0 > WORKS * accepted.max(1))
    {
        return Ok(Some(from_draft));
    }
    Ok(from_trace)
}

/// The specs that one input may have, the likeliest first. Each is learnt only when it is asked for.
pub fn readings(input: &[u8], accepts: &Accepts) -> impl Iterator<Item = Result<Learnt>> + use<> {
    let (examples, accepts): (Arc<[Vec<u8>]>, _) = (Arc::new([input.to_vec()]), Arc::clone(accepts));
    sampled::skeletons(&examples)
        .filter_map(move |skeleton| Learnt::of_skeleton(&skeleton, &examples, &accepts).transpose())
}
