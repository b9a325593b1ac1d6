//! Wishes that ask for the values of an edited input.

use crate::format::spec::build::Wishes;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::{Outline, ROOT};
use crate::format::spec::values::Values;
use crate::format::spec::walk::Walk;

/// A run that is too long loses its last rows. One that is too short gets rows of the simplest values.
pub struct Replay<'a> {
    source: &'a Values,
    /// For each loop, the row of the source that the present one copies.
    pub rows: Vec<Option<usize>>,
}

impl<'a> Replay<'a> {
    pub fn new(outline: &Outline, source: &'a Values) -> Self {
        Self { source, rows: vec![None; outline.loops.len()] }
    }

    /// A row that has changed its alternative keeps the values of the same name.
    pub fn recorded(&self, outline: &Outline, field: FieldId) -> Option<i128> {
        let declared = &outline.fields[field];
        let row = self.rows[declared.home]?;
        let twins = outline.loops[declared.home]
            .fields
            .iter()
            .filter(|&&twin| outline.fields[twin].variable == declared.variable);
        [&field].into_iter().chain(twins).find_map(|&field| self.source.columns[field].get(row))
    }
}

impl Wishes for Replay<'_> {
    const VARIES: bool = false;

    fn begin_row(&mut self, walk: &Walk, of: LoopId, _: usize) {
        let in_parent = |parent_row| self.source.run(of, parent_row).nth(walk.position(of));
        self.rows[of] =
            if of == ROOT { Some(0) } else { self.rows[walk.outline.loops[of].parent()].and_then(in_parent) };
    }

    fn value(&mut self, walk: &Walk, field: FieldId, _: Interval) -> i128 {
        self.recorded(walk.outline, field).unwrap_or(0)
    }

    /// A value follows the earlier one that it repeats, when an edit has changed that.
    fn whole(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<i128>> {
        let promise = walk.outline.fields[field].among?;
        let row = self.rows[walk.outline.item_loop(field)];
        let recorded = row.and_then(|row| self.source.item(walk.outline, field, row));
        walk.nearest_earlier(promise, recorded.unwrap_or(vec![0]))
    }
}
