//! The district of every cell, for every N and every choice.

use crate::problem::builtin::compare::{Counter, Exhaustive};
use crate::reference::election::input::SIDE;
use crate::reference::election::{boundary_fill, nested_loop};

pub const EVERY_PARTITION: Exhaustive = Exhaustive {
    case: "partition",
    proves: "For every N from 5 to 20, both implementations list the same choices and put every cell in the same district. That settles the partitions for all inputs.",
    leaves_open: "Adding up the districts and taking the least difference are only sampled.",
    parts: (*SIDE.end() - *SIDE.start() + 1) as u64,
    part,
};

fn part(part: u64) -> Result<u64, Counter> {
    let n = SIDE.start() + part as usize;
    let differ = |what: String| {
        Err(Counter { message: format!("at N = {n} the implementations differ on {what}"), input: None })
    };
    let choices = nested_loop::choices(n);
    if choices != boundary_fill::choices(n) {
        return differ("which diamonds fit".into());
    }
    for &choice in &choices {
        let (first, second) = (nested_loop::districts(n, choice), boundary_fill::districts(n, choice));
        if first != second {
            return differ(format!(
                "[x, y, d1, d2] = {choice:?}\n  nested-loop: {first:?}\n  boundary-fill: {second:?}"
            ));
        }
    }
    Ok(choices.len() as u64)
}
