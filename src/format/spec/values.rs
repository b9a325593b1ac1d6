//! The one model of an input: a table for each loop, with a column for each field.

use super::expr::{FieldId, LoopId};
use super::outline::{Outline, ROOT};
use std::ops::Range;

/// The values of an input, without its text. Rows are numbered through the whole input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    pub columns: Vec<Column>,
    /// For each loop, and each row of its parent, where the run of its own rows ends.
    ends: Vec<Vec<u32>>,
}

/// A field's value in each row. Most fit 32 bits, which makes the largest inputs a quarter of the size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Narrow(Vec<i32>),
    Wide(Vec<i128>),
}

/// These mark a row that lacks the field, since it took another alternative.
const NARROW_GAP: i32 = i32::MIN;
const WIDE_GAP: i128 = i128::MIN;

impl Column {
    pub fn get(&self, row: usize) -> Option<i128> {
        match self {
            Self::Narrow(cells) => cells.get(row).filter(|&&cell| cell != NARROW_GAP).map(|&cell| cell.into()),
            Self::Wide(cells) => cells.get(row).copied().filter(|&cell| cell != WIDE_GAP),
        }
    }

    pub fn set(&mut self, row: usize, value: i128) {
        match (&mut *self, i32::try_from(value)) {
            (Self::Wide(cells), _) => cells[row] = value,
            (Self::Narrow(cells), Ok(narrow)) if narrow != NARROW_GAP => cells[row] = narrow,
            (Self::Narrow(cells), _) => {
                let widened = cells.iter().map(|&cell| if cell == NARROW_GAP { WIDE_GAP } else { cell.into() });
                *self = Self::Wide(widened.collect());
                self.set(row, value);
            }
        }
    }

    /// Cuts the column to this many rows, or fills it up with gaps.
    pub fn resize(&mut self, rows: usize) {
        match self {
            Self::Narrow(cells) => cells.resize(rows, NARROW_GAP),
            Self::Wide(cells) => cells.resize(rows, WIDE_GAP),
        }
    }

    fn keep(&mut self, rows: &[usize]) {
        match self {
            Self::Narrow(cells) => *cells = rows.iter().map(|&row| cells[row]).collect(),
            Self::Wide(cells) => *cells = rows.iter().map(|&row| cells[row]).collect(),
        }
    }
}

impl Values {
    /// An input that has not yet begun its one row of `ROOT`.
    pub fn new(outline: &Outline) -> Self {
        let mut ends = vec![Vec::new(); outline.loops.len()];
        ends[ROOT].push(0);
        Self { columns: vec![Column::Narrow(Vec::new()); outline.fields.len()], ends }
    }

    pub fn rows(&self, of: LoopId) -> usize {
        self.ends[of].last().map_or(0, |&end| end as usize)
    }

    /// The rows of a loop within one row of its parent.
    pub fn run(&self, of: LoopId, parent_row: usize) -> Range<usize> {
        self.runs(of, parent_row..parent_row + 1)
    }

    pub fn latest_run(&self, of: LoopId) -> Range<usize> {
        self.ends[of].len().checked_sub(1).map_or(0..0, |parent_row| self.run(of, parent_row))
    }

    fn runs(&self, of: LoopId, parent_rows: Range<usize>) -> Range<usize> {
        let start_of = |parent_row: usize| parent_row.checked_sub(1).map_or(0, |before| self.ends[of][before] as usize);
        start_of(parent_rows.start)..start_of(parent_rows.end)
    }

    /// The rows of `inner` within one row of a loop that encloses it.
    pub fn rows_within(&self, outline: &Outline, (outer, row): (LoopId, usize), inner: LoopId) -> Range<usize> {
        outline.below(outer, inner).iter().fold(row..row + 1, |rows, &next| self.runs(next, rows))
    }

    /// Each row in which a field has a value, with that value.
    pub fn cells(&self, field: FieldId, rows: Range<usize>) -> impl Iterator<Item = (usize, i128)> {
        rows.filter_map(move |row| Some((row, self.columns[field].get(row)?)))
    }

    pub fn all_cells(&self, outline: &Outline, field: FieldId) -> impl Iterator<Item = (usize, i128)> {
        self.cells(field, 0..self.rows(outline.fields[field].home))
    }

    /// What a name stands for in one row of its `item_loop`: a number, or one for each letter of a word.
    pub fn item(&self, outline: &Outline, field: FieldId, row: usize) -> Option<Vec<i128>> {
        let declared = &outline.fields[field];
        if !declared.is_word() {
            return Some(vec![self.meaning(outline, declared.variable, row)?]);
        }
        let letters = self.run(declared.home, row);
        if letters.is_empty() && outline.loops[declared.home].optional {
            return None;
        }
        Some(self.cells(field, letters).map(|(_, letter)| declared.meaning(letter)).collect())
    }

    /// What a variable stands for in a row, whichever alternative that took.
    pub fn meaning(&self, outline: &Outline, variable: FieldId, row: usize) -> Option<i128> {
        let fields = &outline.loops[outline.fields[variable].home].fields;
        let mut twins = fields.iter().filter(|&&twin| outline.fields[twin].variable == variable);
        twins.find_map(|&twin| Some(outline.fields[twin].meaning(self.columns[twin].get(row)?)))
    }

    /// Adds an empty row to the latest run of a loop.
    pub fn push_row(&mut self, outline: &Outline, of: LoopId) {
        let rows = self.rows(of) + 1;
        self.end_latest_run(of, rows);
        for &field in &outline.loops[of].fields {
            self.columns[field].resize(rows);
        }
        for &child in &outline.loops[of].children {
            let end = self.rows(child) as u32;
            self.ends[child].push(end);
        }
    }

    /// Takes back the rows of a loop from `rows` on, which all belong to its latest run.
    pub fn truncate(&mut self, outline: &Outline, of: LoopId, rows: usize) {
        self.end_latest_run(of, rows);
        self.drop_contents(outline, of, rows);
    }

    fn drop_contents(&mut self, outline: &Outline, of: LoopId, rows: usize) {
        for &field in &outline.loops[of].fields {
            self.columns[field].resize(rows);
        }
        for &child in &outline.loops[of].children {
            self.ends[child].truncate(rows);
            self.drop_contents(outline, child, self.rows(child));
        }
    }

    fn end_latest_run(&mut self, of: LoopId, rows: usize) {
        if let Some(end) = self.ends[of].last_mut() {
            *end = rows as u32;
        }
    }

    /// Replaces the runs of a loop within these rows of its parent.
    ///
    /// `choose` gets the length of a run, and gives the positions to keep. It may give one twice.
    pub fn select(
        &mut self,
        outline: &Outline,
        of: LoopId,
        parents: Range<usize>,
        choose: impl Fn(usize) -> Vec<usize>,
    ) {
        let (mut kept, mut ends) = (Vec::new(), Vec::new());
        for parent_row in 0..self.ends[of].len() {
            let run = self.run(of, parent_row);
            if parents.contains(&parent_row) {
                kept.extend(choose(run.len()).into_iter().map(|position| run.start + position));
            } else {
                kept.extend(run);
            }
            ends.push(kept.len() as u32);
        }
        self.ends[of] = ends;
        self.keep_contents(outline, of, &kept);
    }

    fn keep_contents(&mut self, outline: &Outline, of: LoopId, rows: &[usize]) {
        for &field in &outline.loops[of].fields {
            self.columns[field].keep(rows);
        }
        for &child in &outline.loops[of].children {
            let (mut kept, mut ends) = (Vec::new(), Vec::new());
            for &row in rows {
                kept.extend(self.run(child, row));
                ends.push(kept.len() as u32);
            }
            self.ends[child] = ends;
            self.keep_contents(outline, child, &kept);
        }
    }
}
