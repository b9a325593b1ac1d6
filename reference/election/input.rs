//! An election input that is within the limits by construction.

use std::ops::RangeInclusive;

/// The limits of N.
pub const SIDE: RangeInclusive<usize> = 5..=20;
/// The limits of a cell's population.
pub const POPULATION: RangeInclusive<u16> = 1..=100;

/// The population of each cell of a square city.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    rows: Vec<Vec<u16>>,
}

impl Input {
    /// `None` unless the rows form a square and everything is within the limits.
    pub fn new(rows: Vec<Vec<u16>>) -> Option<Self> {
        let valid = SIDE.contains(&rows.len())
            && rows.iter().all(|row| row.len() == rows.len())
            && rows.iter().flatten().all(|cell| POPULATION.contains(cell));
        valid.then_some(Self { rows })
    }

    /// N.
    pub fn side(&self) -> usize {
        self.rows.len()
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> &[Vec<u16>] {
        &self.rows
    }
}
