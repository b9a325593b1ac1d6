//! Lists whose order is the point: permutations, and the orders that make a sort or a search slow.

use super::Shape;
use crate::format::dice::Dice;
use std::ops::RangeInclusive;

/// `count` values of a range that is not empty. They are all different if the range has room, except in a saw.
pub fn sequence(shape: Shape, dice: &mut Dice, range: RangeInclusive<i128>, count: usize) -> Vec<i128> {
    let (low, high) = range.into_inner();
    let items = count as i128;
    // Positions count from 1, unless the values would then not fit.
    let first = if high >= items { low.max(1) } else { low.max(high - items + 1) };
    let width = (high - first + 1).min(items);
    ranks(shape, dice, count).into_iter().map(|rank| first + rank as i128 * width / items).collect()
}

/// Each is below `count`.
fn ranks(shape: Shape, dice: &mut Dice, count: usize) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..count).collect();
    match shape {
        Shape::Permutation => dice.shuffle(&mut ranks),
        // Sattolo's shuffle never leaves an item where it is, and so makes one cycle.
        Shape::Cycle => (1..count).for_each(|at| ranks.swap(at, dice.below(at))),
        Shape::Chain => ranks.rotate_left(count.min(1)),
        Shape::Mountain => ranks = (0..count).step_by(2).chain((1..count).step_by(2).rev()).collect(),
        Shape::Saw => ranks.iter_mut().for_each(|rank| *rank %= count.isqrt().max(2)),
        Shape::AntiQuicksort => against_median_of_three(&mut ranks[..count - count % 4]),
        _ => {}
    }
    ranks
}

/// Musser's order: the median of the first, middle and last items is the second least, and is so again after each
/// partition. The length is a multiple of 4.
fn against_median_of_three(ranks: &mut [usize]) {
    let half = ranks.len() / 2;
    for at in 0..half {
        ranks[at] = if at % 2 == 0 { at } else { half + at - 1 };
        ranks[half + at] = 2 * at + 1;
    }
}
