//! One try at a recipe, and the search for a spec's first input.

use super::build::{Blueprint, Stuck};
use super::expr::FieldId;
use super::generate::profile::FieldProfile;
use super::generate::sizes::Extent;
use super::generate::{Generator, Recipe, schedule};
use super::number::HUGE;
use super::print::Input;
use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::shrink::Weight;
use std::collections::BTreeMap;

/// How many recipes are tried before a spec is refused, and of how many inputs the simplest is taken.
const FIRST_INPUT_ATTEMPTS: u64 = 400;
const ENOUGH_FOUND: usize = 30;
/// No further attempt is begun after this much work, which is about a second's.
pub const PATIENCE: u64 = 60_000_000;

pub struct Attempt {
    pub built: Result<Input, Stuck>,
    greatest_sizes: Vec<i128>,
    pub failing_sizes: Vec<FieldId>,
}

impl Attempt {
    /// The greatest value that any of these sizes had, or with none that any size had.
    pub fn greatest(&self, sizes: &[FieldId]) -> i128 {
        let chosen =
            self.greatest_sizes.iter().enumerate().filter(|(field, _)| sizes.is_empty() || sizes.contains(field));
        chosen.map(|(_, &size)| size).max().unwrap_or(0)
    }
}

pub fn attempt(
    blueprint: &Blueprint,
    profiles: &[FieldProfile],
    recipe: &Recipe,
    dice: &mut Dice,
    work: &mut u64,
) -> Attempt {
    let mut generator = Generator::new(profiles, blueprint.outline.loops.len(), recipe, dice);
    let built = blueprint.build(&mut generator, work);
    let failing_sizes = if built.is_ok() { Vec::new() } else { generator.failing_sizes(&blueprint.outline) };
    Attempt { built, greatest_sizes: generator.greatest_sizes, failing_sizes }
}

/// The simplest input that can be found. Otherwise, what stood in the way most often.
pub fn first_input(blueprint: &Blueprint, profiles: &[FieldProfile]) -> Result<Input, Stuck> {
    let mut work = 0;
    let first = match attempt(blueprint, profiles, &schedule::simplest(), &mut Dice::from_bytes(&[]), &mut work).built {
        Ok(input) => return Ok(input),
        Err(stuck) => stuck,
    };
    let patience = PATIENCE.min(4 * blueprint.outline.most_bytes as u64);
    let mut obstacles = BTreeMap::from([(first.clone(), 1)]);
    let mut found = Vec::new();
    for number in 0..FIRST_INPUT_ATTEMPTS {
        if work > patience || found.len() >= ENOUGH_FOUND {
            break;
        }
        let mut dice = Dice::seeded(0, number);
        let extent = Extent::UpTo(2 + i128::from(number / 16).pow(2) / 4);
        let magnitude = if number < FIRST_INPUT_ATTEMPTS / 2 { 2 << (number / 12) } else { HUGE };
        let shape =
            dice.pick(&[Shape::Uniform, Shape::Uniform, Shape::Least, Shape::Tiny, Shape::Equal, Shape::Bounds]);
        let recipe = Recipe { magnitude, ..Recipe::new(shape, extent) };
        match attempt(blueprint, profiles, &recipe, &mut dice, &mut work).built {
            Ok(input) => found.push(input),
            Err(stuck) => *obstacles.entry(stuck).or_insert(0) += 1,
        }
    }
    let commonest = obstacles.into_iter().filter(|(stuck, _)| !stuck.is_too_large).max_by_key(|&(_, times)| times);
    let obstacle = commonest.map(|(stuck, _)| stuck).filter(|_| !first.is_too_large).unwrap_or(first);
    found.into_iter().min_by_key(|input| Weight::of(input.text())).ok_or(obstacle)
}
