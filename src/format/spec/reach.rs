//! What keeps a spec's inputs from the sizes that it declares.

use super::Spec;
use super::generate::schedule::Scale;
use super::generate::{Generator, Recipe};
use super::number::HUGE;
use super::outline::{Key, Order, Promise, Rule};
use crate::format::dice::Dice;

/// Sizes are chosen with an eye to all that follows, so this many rows show whether an input will be trimmed.
const OPENING_ROWS: usize = 1_000;

impl Spec {
    /// Whether a list whose values must be distinct has too few of them to reach its greatest length.
    pub fn is_cramped(&self) -> bool {
        let outline = self.outline();
        let has_too_few = |promise: &Promise| {
            let Rule::Order { order: Order::Distinct | Order::Increasing, keys, home, scope } = &promise.rule else {
                return false;
            };
            let values = |key: &Key| {
                key.as_field()
                    .map_or(HUGE, |(field, _)| outline.fields[field].hull.high - outline.fields[field].hull.low + 1)
            };
            let rows = outline.below(*scope, *home).iter().map(|&inner| outline.loops[inner].most_rows);
            keys.iter().map(values).fold(1, i128::saturating_mul) < rows.fold(1, i128::saturating_mul)
        };
        outline.promises.iter().any(has_too_few)
    }

    /// Whether the largest inputs are smaller than the spec allows, so as to fit the limit on an input's bytes.
    pub fn is_trimmed(&self) -> bool {
        let is_trimmed = |(_, recipe): &(Scale, Recipe)| {
            let mut dice = Dice::seeded(0, 0);
            let mut generator = Generator::new(&self.profiles, self.outline().loops.len(), recipe, &mut dice);
            generator.rows_left = OPENING_ROWS;
            let built = self.blueprint.build(&mut generator, &mut 0);
            generator.is_trimmed || built.is_err_and(|stuck| stuck.is_too_large)
        };
        let mut tour = self.schedule.required.iter().filter(|(scale, _)| scale.is_largest());
        self.outline().goals.iter().any(|goal| goal.is_room) && tour.any(is_trimmed)
    }
}
