//! Words that are wished for whole: those that must be in order, and those that repeat an earlier one.

use super::Generator;
use super::plans::rows;
use super::profile::is_ordered;
use crate::format::shapes::{Shape, lists};
use crate::format::spec::expr::FieldId;
use crate::format::spec::outline::{Order, PromiseId};
use crate::format::spec::walk::Walk;

/// Words that must differ are drawn in this many rounds. If they are still too few, there are hardly any more.
const ROUNDS: usize = 12;
/// Rows of another alternative have no value to repeat, so a few are tried.
const LOOKS: usize = 8;

impl Generator<'_, '_> {
    pub(super) fn earlier_value(&mut self, walk: &Walk, field: FieldId, promise: PromiseId) -> Option<Vec<i128>> {
        let rows = walk.earlier_rows(promise);
        let mut shape = if self.retries(walk, field) > 0 { Shape::Uniform } else { self.styles[field].0 };
        for _ in 0..LOOKS.min(4 * rows.len()) {
            let row = lists::one(shape, self.dice, 0..=rows.len() as i128 - 1);
            if let Some(value) = walk.earlier_value(promise, rows.start + row as usize) {
                return Some(value);
            }
            shape = Shape::Uniform;
        }
        None
    }

    /// The words of a list are all drawn first and then sorted. Drawn in order, they would soon be stuck at `zzz`.
    pub(super) fn sorted_word(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<i128>> {
        let list = walk.outline.item_loop(field);
        let (position, is_retry) = (walk.position(list), self.tries[list] > 0);
        if position == 0 {
            self.sorted_words[field] = self.draw_sorted_words(walk, field)?;
        } else if is_retry {
            return None;
        }
        let word = self.sorted_words[field].get(position)?;
        Some(word.iter().map(|&letter| walk.outline.fields[field].meaning(letter)).collect())
    }

    fn draw_sorted_words(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<Vec<i128>>> {
        let (outline, list) = (walk.outline, walk.outline.item_loop(field));
        let count = rows(walk, list, list)?;
        let must_differ = is_ordered(outline, field, Order::Increasing) || is_ordered(outline, field, Order::Distinct);
        let mut words = Vec::new();
        for round in 0..ROUNDS {
            let shape = if round == 0 { self.styles[field].0 } else { Shape::Uniform };
            while words.len() < count && !walk.is_out_of_work() {
                words.push(self.any_word(walk, field, shape, round as i128 / 2)?);
            }
            words.sort_unstable();
            if must_differ {
                words.dedup();
            }
            if words.len() == count {
                break;
            }
        }
        Some(words)
    }

    /// The positions of its letters. It is `longer` than the recipe asks, if it may be.
    fn any_word(&mut self, walk: &Walk, field: FieldId, shape: Shape, longer: i128) -> Option<Vec<i128>> {
        let declared = &walk.outline.fields[field];
        let length = match walk.outline.loops[declared.home].length {
            Some(length) => {
                let lengths = walk.range(length)?;
                usize::try_from(lengths.nearest(self.size(walk, length, lengths) + longer)).ok()?
            }
            None => walk.count(declared.home)?,
        };
        if length > walk.outline.most_bytes {
            return None;
        }
        walk.charge(8 + 2 * length as u64);
        let mut word = lists::list(shape, self.dice, declared.hull.range(), length);
        if let Some(pattern) = declared.pattern() {
            for (position, letter) in word.iter_mut().enumerate() {
                *letter = pattern.fitted(*letter, position, length);
            }
        }
        Some(word)
    }
}
