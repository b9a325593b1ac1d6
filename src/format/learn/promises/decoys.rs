//! Inputs that have the values of the examples, each field's in another order.
//!
//! What holds in the examples and not in these is no accident of the ranges that the generator draws from.

use crate::format::dice::Dice;
use crate::format::spec::build::Wishes;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::ROOT;
use crate::format::spec::walk::Walk;
use crate::format::spec::{Input, Spec};

/// More would tell a rarer accident from a promise, and each promise that holds is tried on them all.
const DECOYS: usize = 96;
const ONE_DECOY_BYTES: usize = 32 << 10;
const ALL_DECOY_BYTES: usize = 200 << 10;

pub fn decoys(base: &Spec, examples: &[Input]) -> Vec<Vec<u8>> {
    let Some(spec) = Spec::for_example(base.text(), ONE_DECOY_BYTES, examples[0].text(), None) else {
        return Vec::new();
    };
    let outline = spec.outline();
    let column =
        |field| examples.iter().flat_map(move |input| input.values.all_cells(outline, field)).map(|(_, value)| value);
    let mut shuffled = Shuffled {
        columns: (0..outline.fields.len()).map(|field| column(field).collect()).collect(),
        taken: vec![0; outline.fields.len()],
        dice: Dice::seeded(0, 0),
    };
    let (mut decoys, mut bytes) = (Vec::new(), 0);
    for _ in 0..DECOYS {
        if let Ok(decoy) = spec.blueprint.build(&mut shuffled, &mut 0) {
            bytes += decoy.text().len();
            decoys.push(decoy.into_text());
        }
        if bytes > ALL_DECOY_BYTES {
            break;
        }
    }
    decoys
}

struct Shuffled {
    columns: Vec<Vec<i128>>,
    /// How many values each column has given.
    taken: Vec<usize>,
    dice: Dice<'static>,
}

impl Wishes for Shuffled {
    const VARIES: bool = false;

    /// No value is dealt twice before all have been, or values that never repeat would seem to do so by design.
    fn begin_row(&mut self, walk: &Walk, of: LoopId, _: usize) {
        if of == ROOT {
            for (field, column) in self.columns.iter().enumerate() {
                let is_short = walk.outline.fields[field].home != ROOT && 2 * self.taken[field] > column.len();
                self.taken[field] = if is_short { 0 } else { self.taken[field] };
            }
        }
    }

    fn value(&mut self, _: &Walk, field: FieldId, range: Interval) -> i128 {
        let column = &mut self.columns[field];
        if column.is_empty() {
            return self.dice.wide(range.range());
        }
        let at = self.taken[field] % column.len();
        let dealt = self.dice.range(at..=column.len() - 1);
        column.swap(at, dealt);
        self.taken[field] = at + 1;
        // A position in another input's list may not be one in this.
        if range.contains(column[at]) { column[at] } else { self.dice.wide(range.range()) }
    }

    fn whole(&mut self, _: &Walk, _: FieldId) -> Option<Vec<i128>> {
        None
    }
}
