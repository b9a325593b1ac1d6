//! The skeleton of a format, from the calls that its validator makes.
//!
//! The calls show the names, the bounds and the patterns. `structure` finds the loops among them, `formula` what counts
//! and bounds follow, and `field` writes what stands after each colon.

mod calls;
mod field;
mod formula;
mod pattern;
mod structure;

pub use calls::{Call, Place, PlaceKey, Trace, Tracer};

use super::text::Skeleton;
use crate::model::Result;
use std::collections::{BTreeMap, BTreeSet};

/// A number that has had fewer values than this may count or bound something unseen.
const ENOUGH_VALUES: usize = 4;
/// A greater count would make a replay long.
const MOST_REPLAYED: i64 = 1_000;
const MOST_REPLAYS: usize = 16;
/// Nothing else ends a loop that only a broken promise would.
const MOST_CALLS: usize = 200_000;
/// Enough for the first lines, where the counts are.
const OPENING_CALLS: usize = 32;

/// `None` if the calls have a structure that no spec can state.
pub fn skeleton(tracer: &dyn Tracer, examples: &[Vec<u8>]) -> Result<Option<Skeleton>> {
    let mut traces = Vec::new();
    for example in examples {
        let Some(trace) = tracer.trace(example)? else { return Ok(None) };
        traces.push(trace);
    }
    let Some(smallest) = traces.first() else { return Ok(None) };
    let (replays, opening) = (replays(tracer, smallest, &traces)?, opening(tracer, smallest)?);
    // A replay checks no promise, and so may have gone where no valid input does.
    Ok(structure::skeleton(&traces, &replays, &opening).or_else(|| structure::skeleton(&traces, &[], &opening)))
}

fn texts(trace: &Trace) -> BTreeMap<PlaceKey, Vec<&str>> {
    let mut texts = BTreeMap::<_, Vec<&str>>::new();
    for call in &trace.calls {
        texts.entry(call.place).or_default().push(&call.text);
    }
    texts
}

/// The first calls when every number is at its greatest. No small example shows the 2e5 of `min(n*(n-1)/2, 2e5)`.
fn opening(tracer: &dyn Tracer, example: &Trace) -> Result<Vec<Call>> {
    let (mut texts, greatest) = (texts(example), i64::MAX.to_string());
    let has_bound = |call: &&Call| example.places[&call.place].patterns.is_empty() && call.bounds[1] < i64::MAX;
    for call in example.calls.iter().filter(has_bound) {
        texts.insert(call.place, vec![&greatest]);
    }
    Ok(tracer.replay(&texts, OPENING_CALLS)?.unwrap_or_default().calls)
}

/// The smallest example again, with other values for the numbers that hardly vary. If T is always 1, nothing else
/// shows what it counts.
fn replays(tracer: &dyn Tracer, smallest: &Trace, traces: &[Trace]) -> Result<Vec<Trace>> {
    let texts = texts(smallest);
    let is_lone_number =
        |call: &&Call| texts[&call.place].len() == 1 && smallest.places[&call.place].patterns.is_empty();
    let mut changes = Vec::new();
    for call in smallest.calls.iter().filter(is_lone_number) {
        let calls = traces.iter().flat_map(|trace| &trace.calls).filter(|other| other.place == call.place);
        let seen: BTreeSet<i64> = calls.filter_map(|call| call.text.parse().ok()).collect();
        let [low, high] = call.bounds;
        let unseen = (low.max(2)..=high.min(MOST_REPLAYED)).filter(|value| !seen.contains(value));
        if seen.len() < ENOUGH_VALUES {
            changes.extend(unseen.take(2).map(|value| (call.place, value.to_string())));
        }
    }
    let mut replays = Vec::new();
    for (place, value) in changes.iter().take(MOST_REPLAYS) {
        let mut texts = texts.clone();
        texts.insert(*place, vec![value]);
        replays.extend(tracer.replay(&texts, MOST_CALLS)?.filter(|replay| replay.calls.len() < MOST_CALLS));
    }
    Ok(replays)
}
