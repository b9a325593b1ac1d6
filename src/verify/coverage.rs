//! How many of the known mistakes the inputs of a pass would have caught.

use crate::contestant::judge_model;
use crate::error::Result;
use crate::search::{Plan, Tally};

/// Each mistake is found well within this many inputs, so later ones add nothing.
const REPLAYED: u64 = 5_000;
/// The models are slow on inputs of more bytes than this, so those are left for last.
const LARGE: usize = 400;

/// Makes the same inputs again, and runs the model of each mistake on them until it is caught.
pub fn mistakes_caught(plan: &Plan, tally: &Tally) -> Result<Option<(usize, usize)>> {
    let Some(known) = plan.problem.known() else { return Ok(None) };
    let mut uncaught: Vec<_> = known.mistakes().into_iter().map(|mistake| known.model(mistake)).collect();
    let all = uncaught.len();
    let mut oracle = plan.problem.oracle();
    for large in [false, true] {
        for position in 0..REPLAYED.min(tally.tests + tally.skipped) {
            if uncaught.is_empty() {
                break;
            }
            for case in plan.cases(&mut *oracle, position..position + 1)? {
                if (case.input.len() > LARGE) == large && !plan.skips(&case) {
                    uncaught.retain(|model| judge_model(model(&case.input), &case).is_none());
                }
            }
        }
    }
    Ok(Some((all - uncaught.len(), all)))
}
