//! The inputs that differ from a given one in a single value.

use crate::base::text::token_spans;
use crate::format::dice::Dice;
use crate::format::spec::{Input, Spec};
use std::ops::Range;

/// A number on its own is not raised beyond this, since a brute force may count up to it.
const GREATEST_ALONE: i128 = 10_000;

/// One number, word or letter of an input, and valid inputs that have another in its place.
pub struct Varied {
    pub span: Range<usize>,
    pub others: Vec<Input>,
}

impl Spec {
    /// For each value that can change by itself, in the order of the spec's fields.
    pub fn variations<'a>(&'a self, input: &'a Input, mut dice: Dice<'a>) -> impl Iterator<Item = Varied> {
        self.cells(input).filter_map(move |(id, row, value)| {
            let field = &self.outline().fields[id];
            let is_alone = input.values.rows(field.home) == 1 && self.outline().loops[field.home].path.len() == 1;
            let high = if is_alone {
                field.hull.high.min(GREATEST_ALONE.max(value.saturating_mul(2)))
            } else {
                field.hull.high
            };
            let near = field.hull.nearest(value - 20)..=field.hull.nearest(value + 20);
            let drawn =
                [dice.wide(near.clone()), dice.wide(near), dice.wide(field.hull.low..=high.max(field.hull.low))];
            let mut varied = Varied { span: 0..0, others: Vec::new() };
            for other in [value + 1, value - 1, value + 2, field.hull.low, high].into_iter().chain(drawn) {
                let mut values = input.values.clone();
                values.columns[id].set(row, field.hull.nearest(other));
                let Some(other) = self.rebuild(&values).filter(|other| !varied.others.contains(other)) else {
                    continue;
                };
                let Some(span) = only_difference(input.text(), other.text(), field.is_word()) else { continue };
                // Keeping a promise may have moved another value in its place.
                if varied.others.is_empty() || span == varied.span {
                    varied.span = span;
                    varied.others.push(other);
                }
            }
            (!varied.others.is_empty()).then_some(varied)
        })
    }
}

/// The token, or the letter, of `text` that is all that differs.
fn only_difference(text: &[u8], other: &[u8], is_letter: bool) -> Option<Range<usize>> {
    let (own, theirs): (Vec<_>, Vec<_>) = (token_spans(text).collect(), token_spans(other).collect());
    let mut differing = own.iter().zip(&theirs).filter(|&(own, theirs)| text[own.clone()] != other[theirs.clone()]);
    let (span, their_span) = differing.next().filter(|_| own.len() == theirs.len())?;
    if differing.next().is_some() {
        return None;
    }
    if !is_letter {
        return Some(span.clone());
    }
    let (word, their_word) =
        (str::from_utf8(&text[span.clone()]).ok()?, str::from_utf8(&other[their_span.clone()]).ok()?);
    let mut letters = word.char_indices().zip(their_word.chars()).filter(|((_, own), theirs)| own != theirs);
    let ((at, letter), _) = letters.next()?;
    letters.next().is_none().then_some(span.start + at..span.start + at + letter.len_utf8())
}
