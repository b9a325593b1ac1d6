//! The shrink passes for any input that a spec can take apart.
//!
//! An `InputEditor` cuts an input and changes its values, and gives only valid results. An `InputMaker` makes
//! new inputs of a given size. The passes decide what to try, and the `Shrinker` what to keep.

mod cuts;
mod fresh;
mod values;

use super::Shrinker;
use std::ops::RangeInclusive;

/// Passes over pairs of slots are quadratic, so they wait until this few slots are not at their simplest.
const FEW_SLOTS: usize = 16;

/// One value of an input that is not a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub value: i128,
    /// The value nearest to zero that it can ever have.
    pub simplest: i128,
    /// Slots of one kind hold the same sort of thing, and can trade values.
    pub kind: usize,
}

/// Takes inputs apart. An edit gives the nearest valid input, or `None`.
pub trait InputEditor {
    type Value: Clone;
    /// Items that can be dropped: cases, rows, columns, queries or nodes.
    type Axis;

    fn text(value: &Self::Value) -> &[u8];

    fn slots(&self, value: &Self::Value) -> Vec<Slot>;

    /// The input with these values in its slots.
    fn refill(&self, value: &Self::Value, values: &[i128]) -> Option<Self::Value>;

    /// Cutting along one axis leaves those before it where they are.
    fn axes(&self, value: &Self::Value) -> Vec<Self::Axis>;

    /// From the fewest items that an axis can have, to those that it has.
    fn items(axis: &Self::Axis) -> RangeInclusive<usize>;

    /// The input with only these items along an axis.
    fn select(&self, value: &Self::Value, axis: &Self::Axis, items: &[usize]) -> Option<Self::Value>;

    /// Simpler inputs that take knowledge of the problem to think of.
    fn moves(&self, value: &Self::Value) -> Vec<Self::Value>;
}

/// How much an input of some size holds. The fields are compared in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bulk {
    pub tokens: usize,
    pub letters: usize,
}

/// Makes new inputs. A size has one count for each of the limits.
pub trait InputMaker<V> {
    fn limits(&self) -> Vec<RangeInclusive<usize>>;

    fn size(&self, value: &V) -> Vec<usize>;

    /// `None` if no input has this size.
    fn bulk(&self, size: &[usize]) -> Option<Bulk>;

    /// Roughly what a run on an input of this size costs.
    fn cost(&self, size: &[usize]) -> usize;

    /// An input of this size, which may take after the one that fails.
    fn draw(&mut self, failing: &V, size: &[usize]) -> Option<V>;

    /// An input of the same size with smaller values, if the source can aim for that.
    fn draw_lower(&mut self, failing: &V) -> Option<V>;

    /// `failing` without one item and with a few values changed, if the source can aim for that.
    fn draw_cut(&mut self, failing: &V) -> Option<V>;

    /// The latest input failed too, so more of its kind are worth drawing.
    fn note_success(&mut self);
}

/// Only drops items, and changes no value.
pub fn drop_items<E: InputEditor>(shrinker: &mut Shrinker, failing: E::Value, editor: &E) {
    Passes { shrinker, editor, best: failing, gains: 0, most_fresh: 0 }.repeat(Passes::drop_items);
}

/// Shrinks `failing`, which is the shrinker's best input. Each search among new inputs tries at most `most_fresh`.
pub fn shrink<E: InputEditor>(
    shrinker: &mut Shrinker,
    failing: E::Value,
    editor: &E,
    source: &mut impl InputMaker<E::Value>,
    most_fresh: usize,
) {
    let mut passes = Passes { shrinker, editor, best: failing, gains: 0, most_fresh };
    let mut searched = None;
    passes.repeat(|passes| {
        passes.repeat(|passes| {
            passes.drop_items();
            passes.apply_moves();
            passes.rank_values();
            passes.flatten_blocks(4);
        });
        passes.merge_neighbours();
        // The size matters most, so many values wait for the search. A few are quickly lowered
        // first, and then the result is tidy even if the search meets the time backstop.
        if passes.raised().len() <= 2 * FEW_SLOTS {
            passes.lower_values();
        }
        if passes.search_changed_cuts(source) {
            return;
        }
        let size = source.size(&passes.best);
        let is_new_size = searched.replace(size.clone()) != Some(size);
        if is_new_size && passes.search_smaller_sizes(source) {
            return;
        }
        passes.lower_values();
        if is_new_size {
            passes.search_smaller_values(source);
        }
    });
}

/// A shrinker, with its best input taken apart.
struct Passes<'a, 'b, E: InputEditor> {
    shrinker: &'a mut Shrinker<'b>,
    editor: &'a E,
    best: E::Value,
    /// How many candidates were kept.
    gains: usize,
    most_fresh: usize,
}

impl<E: InputEditor> Passes<'_, '_, E> {
    fn consider(&mut self, candidate: Option<E::Value>) -> bool {
        let Some(candidate) = candidate else { return false };
        let kept = self.shrinker.consider(E::text(&candidate).to_vec());
        if kept {
            self.best = candidate;
            self.gains += 1;
        }
        kept
    }

    fn repeat(&mut self, mut passes: impl FnMut(&mut Self)) {
        while !self.shrinker.spent() {
            let before = self.gains;
            passes(self);
            if self.gains == before {
                break;
            }
        }
    }
}
