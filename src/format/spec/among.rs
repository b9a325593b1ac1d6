//! The values that a promise such as `x in a` lets a field repeat.

use super::outline::{Among, PromiseId, Rule};
use super::walk::{Progress, Walk};
use std::ops::Range;

/// A value that is no longer among the earlier ones is compared with this many of them. More would make a large cut
/// quadratic.
const COMPARED: usize = 64;

impl Walk<'_> {
    fn among(&self, promise: PromiseId) -> Among {
        let Rule::Among(among) = self.outline.promises[promise].rule else { unreachable!("a field's `among` is one") };
        among
    }

    /// The rows of the source that are complete.
    pub fn earlier_rows(&self, promise: PromiseId) -> Range<usize> {
        let Among { source, scope, .. } = self.among(promise);
        let items = self.outline.item_loop(source);
        let rows = self.values.rows_within(self.outline, (scope, self.values.rows(scope) - 1), items);
        let is_under_way = matches!(self.runs[items], Progress::Open { .. });
        rows.start..rows.end - usize::from(is_under_way)
    }

    pub fn earlier_value(&self, promise: PromiseId, row: usize) -> Option<Vec<i128>> {
        self.values.item(self.outline, self.among(promise).source, row)
    }

    /// Gives the promise's memory the rows that have been completed since it was last asked.
    pub fn remember_earlier(&mut self, promise: PromiseId) {
        let rows = self.earlier_rows(promise);
        for row in rows.start + self.memories[promise].rows_given..rows.end {
            if let Some(value) = self.earlier_value(promise, row) {
                self.charge(8 + value.len() as u64);
                self.memories[promise].add_earlier(value);
            }
        }
        self.memories[promise].rows_given = rows.len();
    }

    /// The value itself if it is an earlier one. Otherwise the one that is most like it, which as a rule is what an
    /// edit has made of its source.
    pub fn nearest_earlier(&self, promise: PromiseId, value: Vec<i128>) -> Option<Vec<i128>> {
        if self.memories[promise].has_earlier(&value) {
            return Some(value);
        }
        let is_word = self.outline.fields[self.among(promise).source].is_word();
        let distance = |other: &Vec<i128>| {
            if !is_word {
                return other[0].abs_diff(value[0]);
            }
            let same_start = value.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count();
            let same_end = value.iter().rev().zip(other.iter().rev()).take_while(|(ours, theirs)| ours == theirs);
            value.len().max(other.len()).saturating_sub(same_start + same_end.count()) as u128
        };
        let earlier = self.earlier_rows(promise).filter_map(|row| self.earlier_value(promise, row));
        earlier.take(COMPARED).min_by_key(distance)
    }
}
