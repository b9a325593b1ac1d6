//! Makes an input as long as is wanted, by repeating a few of its items in place.
//!
//! What may be repeated a few times may as a rule be repeated any number of times, as `()` among brackets.

use super::axis::Axis;
use crate::format::dice::Dice;
use crate::format::spec::expr::FieldId;
use crate::format::spec::{Input, Spec};
use std::ops::Range;

const LONGEST_PERIOD: usize = 4;
/// How many places are tried, each with so many copies.
const PLACES_TRIED: usize = 32;
const TRIAL_COPIES: usize = 5;

pub struct Pump<'a> {
    spec: &'a Spec,
    input: &'a Input,
    axis: Axis,
    repeated: Range<usize>,
    /// The most items that are wanted and that fit.
    pub room: usize,
}

impl<'a> Pump<'a> {
    /// One whose first few copies are accepted, along a size that is below the `most` that is wanted of it.
    pub fn find<E>(
        spec: &'a Spec,
        input: &'a Input,
        most: &dyn Fn(FieldId) -> usize,
        dice: &mut Dice,
        accepts: &dyn Fn(&Input) -> Result<bool, E>,
    ) -> Result<Option<Self>, E> {
        let fitting = |axis: &Axis| spec.outline().most_bytes / 2 / input.text().len().max(1) * axis.count;
        let room = |axis: &Axis| spec.most_items(axis).min(most(axis.field)).min(fitting(axis));
        let mut axes = spec.axes(input);
        axes.retain(|axis| axis.count > 0 && axis.count + TRIAL_COPIES * LONGEST_PERIOD < room(axis));
        for _ in 0..if axes.is_empty() { 0 } else { PLACES_TRIED } {
            let axis = axes[dice.below(axes.len())].clone();
            let period = dice.range(1..=LONGEST_PERIOD.min(axis.count));
            let (start, items) = (dice.range(0..=axis.count - period), axis.count + TRIAL_COPIES * period);
            let pump = Self { spec, input, room: room(&axis), axis, repeated: start..start + period };
            if let Some(longer) = pump.with_items(items)
                && longer.text().len() > input.text().len()
                && accepts(&longer)?
            {
                return Ok(Some(pump));
            }
        }
        Ok(None)
    }

    /// The input with as many whole copies as keep it within so many items.
    pub fn with_items(&self, items: usize) -> Option<Input> {
        let (Range { end, .. }, period) = (self.repeated.clone(), self.repeated.len());
        let added = items.saturating_sub(self.axis.count) / period * period;
        let mut kept: Vec<_> = (0..self.axis.count).collect();
        kept.splice(end..end, self.repeated.clone().cycle().take(added));
        self.spec.select(self.input, &self.axis, &kept)
    }
}
