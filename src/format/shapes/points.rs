//! Points in the plane that are anything but in general position.

use super::{Shape, lists};
use crate::format::dice::Dice;
use std::ops::RangeInclusive;

pub type Point = [i128; 2];

/// `count` points in a box that is not empty. Unless they are to coincide, they differ where there is room.
pub fn points(shape: Shape, dice: &mut Dice, ranges: [RangeInclusive<i128>; 2], count: usize) -> Vec<Point> {
    let [width, height] = ranges.each_ref().map(|range| range.end() - range.start());
    let side = width.min(height);
    let mut offsets: Vec<Point> = match shape {
        Shape::Collinear => {
            let (run, rise) = dice.pick(&[(1, 1), (1, 1), (1, -1), (1, 0), (2, 1)]);
            let y = |step: i128| if rise < 0 { side - step } else { step * rise };
            steps(dice, side / run, count).map(|step| [step * run, y(step)]).collect()
        }
        Shape::OneColumn => steps(dice, height, count).map(|step| [width / 2, step]).collect(),
        Shape::Coincident => {
            let places = dice.many(2, |dice| [dice.wide(0..=width), dice.wide(0..=height)]);
            dice.many(count, |dice| dice.pick(&places))
        }
        // From the first point, neighbours among the others are a cross product of 1 apart, of products near the most.
        Shape::NearlyParallel => {
            let far = (0..).map(|back| [side - back, side - back - 1]);
            [[0, 0]].into_iter().chain(far).take(count).collect()
        }
        // On a parabola, as far as that fits, every point is a corner of the hull.
        _ => {
            let reach = height.isqrt().min(width / 2);
            steps(dice, 2 * reach, count).map(|step| [step, (step - reach).pow(2)]).collect()
        }
    };
    for offset in &mut offsets {
        *offset = [0, 1].map(|axis| ranges[axis].start() + offset[axis].clamp(0, [width, height][axis]));
    }
    offsets
}

/// `count` numbers up to `most`, in random order. None comes again before all have come.
fn steps(dice: &mut Dice, most: i128, count: usize) -> impl Iterator<Item = i128> + use<> {
    lists::distinct(dice, most + 1, count).into_iter().cycle().take(count)
}
