//! Small random changes to an input that keep it valid.
//!
//! A fuzzer explores with these. The shrinker and the diagnosis use them to find failing inputs
//! near one that is known.

use super::axis::Axis;
use super::replay::Replay;
use crate::format::dice::Dice;
use crate::format::shapes::{Shape, lists};
use crate::format::spec::build::Wishes;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::values::Values;
use crate::format::spec::walk::Walk;
use crate::format::spec::{Input, Spec};

/// Under strict promises most changes break one, so several are tried.
const TRIES: usize = 12;
/// One step adds no more items than this.
pub(super) const MOST_GROWTH: usize = 1_000;

/// Changes a few values, one size, or the order of two items.
pub fn mutate(spec: &Spec, input: &Input, dice: &mut Dice) -> Input {
    let axes = spec.axes(input);
    let mut change = || {
        if axes.is_empty() || !dice.one_in(3) {
            return tweak(spec, input, dice);
        }
        let axis = &axes[dice.below(axes.len())];
        let count = axis.count;
        if count > 1 && dice.one_in(7) {
            let mut items: Vec<_> = (0..count).collect();
            items.swap(dice.below(count), dice.below(count));
            return spec.select(input, axis, &items);
        }
        let (fewer, grown) = (count.saturating_sub(1), count + (count / 2).min(MOST_GROWTH));
        let most = spec.most_items(axis);
        // A step of two keeps a count even.
        let counts = [fewer, fewer, count + 1, count + 1, count + 2, count.saturating_sub(2), count / 2, grown];
        let count = dice.pick(&counts).max(axis.least).min(most);
        let values = super::cut::select(spec.outline(), &input.values, axis, &resize(axis, count, dice));
        redraw(spec, &values, Vec::new(), dice)
    };
    (0..TRIES).find_map(|_| change().filter(|changed| changed.text != input.text)).unwrap_or_else(|| input.clone())
}

/// Gives one size the count that `wanted` makes of it, by dropping a stretch of its items, repeating one in place or
/// adding new ones at the end.
pub fn stretch(spec: &Spec, input: &Input, wanted: &dyn Fn(usize) -> usize, dice: &mut Dice) -> Option<Input> {
    let axes = Some(spec.axes(input)).filter(|axes| !axes.is_empty())?;
    let axis = &axes[dice.below(axes.len())];
    let most = spec.most_items(axis);
    let (old, new) = (axis.count, wanted(axis.count).clamp(axis.least, most.max(axis.least)));
    if new == old || new.saturating_sub(old) > MOST_GROWTH {
        return None;
    }
    stretch_axis(spec, input, axis, new, dice)
}

/// Doubles one of the sizes that are below their `most`, if there is any.
pub fn doubled(spec: &Spec, input: &Input, most: &dyn Fn(FieldId) -> usize, dice: &mut Dice) -> Option<Input> {
    let most = |axis: &Axis| spec.most_items(axis).min(most(axis.field));
    let mut axes = spec.axes(input);
    axes.retain(|axis| axis.count < most(axis));
    let axis = axes.get(dice.below(axes.len().max(1)))?;
    let longer = stretch_axis(spec, input, axis, (2 * axis.count).clamp(1, most(axis)), dice)?;
    // A promise may have moved the size back.
    (longer.text.len() > input.text.len()).then_some(longer)
}

fn stretch_axis(spec: &Spec, input: &Input, axis: &Axis, new: usize, dice: &mut Dice) -> Option<Input> {
    let old = axis.count;
    // Only a new item brings back a kind of command that shrinking dropped.
    if new > old && (old == 0 || dice.one_in(3)) {
        let mut values = input.values.clone();
        values.columns[axis.field].set(axis.row, new as i128);
        return redraw(spec, &values, Vec::new(), dice);
    }
    let mut items: Vec<_> = (0..old).collect();
    if new < old {
        let start = dice.range(0..=new);
        items.drain(start..start + old - new);
    } else {
        let end = if dice.one_in(3) { old } else { dice.range(1..=old) };
        let period = dice.pick(&[1, 1, 2, 3, end]).min(end);
        items.splice(end..end, (end - period..end).cycle().take(new - old));
    }
    redraw(spec, &super::cut::select(spec.outline(), &input.values, axis, &items), Vec::new(), dice)
}

/// `count` of an axis's items, with random ones dropped or repeated.
pub fn resize(axis: &Axis, count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut items: Vec<_> =
        lists::distinct(dice, axis.count as i128, count).into_iter().map(|item| item as usize).collect();
    items.sort_unstable();
    while items.len() < count && axis.count > 0 {
        let item = dice.below(axis.count);
        items.insert(dice.range(0..=items.len()), item);
    }
    items
}

/// Changes one to three values.
pub fn tweak(spec: &Spec, input: &Input, dice: &mut Dice) -> Option<Input> {
    let outline = spec.outline();
    let rows =
        |field: FieldId| if outline.fields[field].is_size { 0 } else { input.values.rows(outline.fields[field].home) };
    let cells: usize = (0..outline.fields.len()).map(rows).sum();
    let any_cell = |dice: &mut Dice| {
        let mut number = dice.below(cells.max(1));
        let mut fields = (0..outline.fields.len()).filter(|&field| rows(field) > 0);
        // A number on its own would seldom be chosen beside a long list.
        if dice.one_in(4) {
            let field = fields.clone().nth(dice.below(fields.clone().count().max(1)))?;
            return Some((field, number % rows(field)));
        }
        let field = fields.find(|&field| number.checked_sub(rows(field)).inspect(|&rest| number = rest).is_none())?;
        Some((field, number))
    };
    let (mut values, mut redrawn) = (input.values.clone(), Vec::new());
    for _ in 0..dice.range(1..=3) {
        let Some([(field, row), (other, other_row)]) = any_cell(dice).zip(any_cell(dice)).map(<[_; 2]>::from) else {
            break;
        };
        let pair = values.columns[field].get(row).zip(values.columns[other].get(other_row));
        match (pair.filter(|_| spec.kind(field) == spec.kind(other)), dice.below(8)) {
            (Some((_, theirs)), 0 | 1) if outline.fields[field].ordered_by.is_none() => {
                values.columns[field].set(row, theirs)
            }
            (Some((ours, theirs)), 0..=2) => {
                values.columns[field].set(row, theirs);
                values.columns[other].set(other_row, ours);
            }
            _ => redrawn.push((field, row)),
        }
    }
    redraw(spec, &values, redrawn, dice)
}

/// Gives about half of the slots of `input` a value that `donor` has in a slot of the same kind.
pub fn borrow_values(spec: &Spec, input: &Input, donor: &Input, dice: &mut Dice) -> Option<Input> {
    let donated = Some(spec.slots(donor)).filter(|slots| !slots.is_empty())?;
    let borrowed = spec.slots(input).into_iter().map(|slot| {
        let gift = dice.pick(&donated);
        if gift.kind == slot.kind && !dice.one_in(3) { gift.value } else { slot.value }
    });
    spec.refill(input, &borrowed.collect::<Vec<_>>())
}

fn redraw(spec: &Spec, values: &Values, redrawn: Vec<(FieldId, usize)>, dice: &mut Dice) -> Option<Input> {
    let mut wishes = Surprise { replay: Replay::new(spec.outline(), values), redrawn, dice };
    spec.blueprint.build(&mut wishes, &mut 0).ok()
}

/// A replay that draws some cells anew, and any that are missing. Only while building are their bounds known.
struct Surprise<'a, 'd> {
    replay: Replay<'a>,
    redrawn: Vec<(FieldId, usize)>,
    dice: &'a mut Dice<'d>,
}

impl Wishes for Surprise<'_, '_> {
    const VARIES: bool = false;

    fn begin_row(&mut self, walk: &Walk, of: LoopId, tries: usize) {
        self.replay.begin_row(walk, of, tries);
    }

    fn value(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128 {
        let declared = &walk.outline.fields[field];
        let Some(value) = self.replay.recorded(walk.outline, field) else {
            return lists::one(if declared.is_size { Shape::Tiny } else { Shape::Uniform }, self.dice, range.range());
        };
        if !self.replay.rows[declared.home].is_some_and(|row| self.redrawn.contains(&(field, row))) {
            return value;
        }
        let shapes = [Shape::Uniform, Shape::Uniform, Shape::Uniform, Shape::Bounds, Shape::Tiny, Shape::Powers];
        match self.dice.below(shapes.len() + 3) {
            0 => value - 1,
            1 => value + 1,
            2 => self.dice.pick(&[value / 2, value * 2, -value]),
            shape => lists::one(shapes[shape - 3], self.dice, range.range()),
        }
    }

    fn whole(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<i128>> {
        let promise = walk.outline.fields[field].among?;
        let earlier = walk.earlier_rows(promise);
        let is_redrawn = self.redrawn.iter().any(|&(redrawn, _)| redrawn == field) && self.dice.flip();
        if is_redrawn && !earlier.is_empty() {
            return walk.earlier_value(promise, earlier.start + self.dice.below(earlier.len()));
        }
        self.replay.whole(walk, field)
    }
}
