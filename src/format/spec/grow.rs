//! A new input from one that is known to be good, by steps that each keep it so.

use super::Spec;
use super::edit::{Pump, doubled};
use super::expr::FieldId;
use super::generate::Recipe;
use super::print::Input;
use crate::format::dice::Dice;
use crate::format::shapes::Shape;

/// Growing stops after this many steps that were refused. Each costs as much as the input so far.
const MOST_REFUSALS: usize = 4;
const MOST_MUTATIONS: usize = 4;
/// Repeating items gives much the same input whatever shape was asked for, so only the plain one grows beyond this.
const SHAPED_ITEMS: i128 = 2_000;
/// Changing a few values of a longer input gains nothing for the check that it costs.
const MUTATED_BYTES: usize = 16 << 10;
/// Pumping makes a dull input, which is worth having only for its size.
const FEWEST_PUMPED: i128 = 200;
/// Each step builds the whole input again, and with many test cases it grows only one of them.
const MOST_STEPS: usize = 64;

/// `start`, grown towards the size of a recipe and then changed a little. `accepts` has the last word on each step.
pub fn grown<E>(
    spec: &Spec,
    start: Input,
    recipe: &Recipe,
    dice: &mut Dice,
    accepts: &dyn Fn(&Input) -> Result<bool, E>,
) -> Result<Input, E> {
    let most_items = if recipe.shape == Shape::Uniform { i128::MAX } else { SHAPED_ITEMS };
    let items = recipe.extent.items().unwrap_or(most_items);
    let items = dice.wide(items / 2..=items);
    let most = |size: FieldId| usize::try_from(items.min(recipe.ceiling_of(size))).unwrap_or(usize::MAX);
    let (mut input, mut refusals) = (start, 0);
    for _ in 0..MOST_STEPS {
        match doubled(spec, &input, &most, dice) {
            Some(longer) if accepts(&longer)? => input = longer,
            _ if refusals + 1 == MOST_REFUSALS => break,
            _ => refusals += 1,
        }
    }
    if items >= FEWEST_PUMPED && input.text.len() <= MUTATED_BYTES {
        input = pumped(spec, &input, &most, dice, accepts)?.unwrap_or(input);
    }
    if input.text.len() <= MUTATED_BYTES {
        for _ in 0..dice.range(1..=MOST_MUTATIONS) {
            let mutant = spec.mutate(&input, dice);
            if mutant != input && accepts(&mutant)? {
                input = mutant;
            }
        }
    }
    Ok(input)
}

/// For an input that doubling has left far short of the `most`.
fn pumped<E>(
    spec: &Spec,
    input: &Input,
    most: &dyn Fn(FieldId) -> usize,
    dice: &mut Dice,
    accepts: &dyn Fn(&Input) -> Result<bool, E>,
) -> Result<Option<Input>, E> {
    let Some(pump) = Pump::find(spec, input, most, dice, accepts)? else { return Ok(None) };
    // A limit on a sum may stop it short.
    for items in [pump.room, pump.room / 8, pump.room / 64] {
        if let Some(longer) = pump.with_items(items)
            && accepts(&longer)?
        {
            return Ok(Some(longer));
        }
    }
    Ok(None)
}
