//! Single values, lists of them, and words, which are lists of letters.

use super::{Family, Shape, keys, sequences};
use crate::format::dice::Dice;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// How far from zero a tiny value may be.
const TINY: i128 = 3;

/// One value of a range that is not empty. A shape that needs a list gives a uniform one.
pub fn one(shape: Shape, dice: &mut Dice, range: RangeInclusive<i128>) -> i128 {
    let (low, high) = range.into_inner();
    let origin = 0.clamp(low, high);
    let value = match shape {
        Shape::Least => low,
        Shape::Greatest => high,
        Shape::Zeros => origin,
        Shape::Tiny => dice.wide(low.max(origin - TINY)..=high.min(origin + TINY)),
        Shape::Bounds => dice.pick(&[low, high, low, high, low + 1, high - 1, origin]),
        Shape::Powers | Shape::Squares => {
            let is_negative = low < 0 && (high <= 0 || dice.flip());
            let (least, most) = if is_negative { (-origin, -low) } else { (origin, high) };
            let round =
                if shape == Shape::Powers { power_of_two(dice, least, most) } else { square(dice, least, most) };
            let magnitude = round + dice.pick(&[0, 0, -1, 1]);
            if is_negative { -magnitude } else { magnitude }
        }
        _ => dice.wide(low..=high),
    };
    value.clamp(low, high)
}

/// Half are among the greatest, where arithmetic overflows and floating point rounds.
fn power_of_two(dice: &mut Dice, least: i128, most: i128) -> i128 {
    let [fewest, most_bits] = [least, most + 1].map(|bound| bound.max(1).ilog2() as usize);
    let fewest = if dice.flip() { fewest.max(most_bits.saturating_sub(1)) } else { fewest };
    1 << dice.range(fewest..=most_bits)
}

fn square(dice: &mut Dice, least: i128, most: i128) -> i128 {
    let (least, most) = (least.isqrt(), most.isqrt());
    let least = dice.pick(&[least, least, least.max(most - TINY)]);
    dice.wide(least..=most).pow(2)
}

/// `count` values of a range that is not empty.
pub fn list(shape: Shape, dice: &mut Dice, range: RangeInclusive<i128>, count: usize) -> Vec<i128> {
    let any = |dice: &mut Dice| dice.wide(range.clone());
    let notable = |dice: &mut Dice| {
        let shape = dice.pick(&[Shape::Uniform, Shape::Uniform, Shape::Tiny, Shape::Bounds]);
        one(shape, dice, range.clone())
    };
    match shape {
        Shape::Equal | Shape::OneLetter => vec![notable(dice); count],
        Shape::NearlyEqual => {
            let mut values = vec![notable(dice); count];
            for _ in 0..dice.range(1..=2).min(count) {
                values[anywhere(dice, count)] = notable(dice);
            }
            values
        }
        Shape::FewValues => {
            let kinds = dice.range(2..=4);
            let palette = dice.many(kinds, notable);
            dice.many(count, |dice| dice.pick(&palette))
        }
        Shape::Sorted | Shape::Reversed => arranged(shape, dice.many(count, any)),
        Shape::Periodic => {
            let period = dice.range(2..=(count / 2).clamp(2, 6));
            let mut start = dice.many(period, any);
            // A period of one letter is another shape.
            if start.iter().all(|&letter| letter == start[0]) {
                start[period - 1] = if start[0] == *range.start() { *range.end() } else { *range.start() };
            }
            let values = start.into_iter().cycle().take(count).collect();
            sometimes_spoiled(values, dice, any)
        }
        Shape::Palindrome => {
            let half = dice.many(count.div_ceil(2), any);
            let values = (0..count).map(|at| half[at.min(count - 1 - at)]).collect();
            sometimes_spoiled(values, dice, any)
        }
        Shape::Overlapping => {
            let (mut values, letters) =
                (Vec::with_capacity(count), [*range.start(), (range.start() + 1).min(*range.end())]);
            while values.len() < count {
                match values.len() < 3 || dice.one_in(4) {
                    true => values.push(dice.pick(&letters)),
                    false => values.extend_from_within(..dice.range(1..=values.len())),
                }
            }
            values.truncate(count);
            values
        }
        _ if shape.family() == Family::Sequence => sequences::sequence(shape, dice, range, count),
        _ if shape.family() == Family::Keys => keys::keys(shape, range, count),
        _ => dice.many(count, |dice| one(shape, dice, range.clone())),
    }
}

/// Sorts the values if the shape asks for that.
pub fn arranged(shape: Shape, mut values: Vec<i128>) -> Vec<i128> {
    match shape {
        Shape::Sorted | Shape::Least => values.sort_unstable(),
        Shape::Reversed => values.sort_unstable_by(|one, other| other.cmp(one)),
        _ => {}
    }
    values
}

/// A near miss tries the code that looks for the pattern.
fn sometimes_spoiled(mut values: Vec<i128>, dice: &mut Dice, any: impl Fn(&mut Dice) -> i128) -> Vec<i128> {
    if !values.is_empty() && dice.one_in(3) {
        let at = anywhere(dice, values.len());
        values[at] = any(dice);
    }
    values
}

/// A position below `count`, which is often the first or the last.
pub fn anywhere(dice: &mut Dice, count: usize) -> usize {
    let inside = dice.below(count);
    dice.pick(&[0, count - 1, inside, inside])
}

/// The same numbers below `space`, with others in the place of any that repeat, as far as there are others.
pub fn without_repeats(mut numbers: Vec<i128>, dice: &mut Dice, space: i128) -> Vec<i128> {
    let taken: HashSet<i128> = numbers.iter().copied().collect();
    let mut others = distinct(dice, space, numbers.len()).into_iter().filter(|other| !taken.contains(other));
    let mut seen = HashSet::with_capacity(numbers.len());
    for number in &mut numbers {
        if !seen.insert(*number) {
            *number = others.next().unwrap_or(*number);
        }
    }
    numbers
}

/// `count` different numbers below `space`, or all of them if there are fewer, in random order.
pub fn distinct(dice: &mut Dice, space: i128, count: usize) -> Vec<i128> {
    let mut values = Vec::new();
    if space <= 2 * count as i128 {
        values.extend(0..space);
    } else {
        // Floyd's sampling takes one roll for each value, however the rolls fall.
        let mut taken = HashSet::with_capacity(count);
        for top in space - count as i128..space {
            let roll = dice.wide(0..=top);
            let value = if taken.contains(&roll) { top } else { roll };
            taken.insert(value);
            values.push(value);
        }
    }
    dice.shuffle(&mut values);
    values.truncate(count);
    values
}
