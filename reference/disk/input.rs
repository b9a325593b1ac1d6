//! A disk input that is within the limits by construction.

use std::ops::RangeInclusive;

/// The limits of N.
pub const DISKS: RangeInclusive<usize> = 2..=50;
/// The limits of M.
pub const COLUMNS: RangeInclusive<usize> = 2..=50;
/// The limits of T.
pub const COMMANDS: RangeInclusive<usize> = 1..=50;
/// The limits of a value on a disk.
pub const VALUES: RangeInclusive<u16> = 1..=1000;

/// Turns every disk whose number, counted from 1, is a multiple of `x` by `k` places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub x: usize,
    pub clockwise: bool,
    pub k: usize,
}

/// The starting values and the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    rows: Vec<Vec<u16>>,
    commands: Vec<Command>,
}

impl Input {
    /// `None` unless the rows are equally long and everything is within the limits.
    pub fn new(rows: Vec<Vec<u16>>, commands: Vec<Command>) -> Option<Self> {
        let (n, m) = (rows.len(), rows.first()?.len());
        let valid = DISKS.contains(&n)
            && COLUMNS.contains(&m)
            && COMMANDS.contains(&commands.len())
            && rows.iter().all(|row| row.len() == m)
            && rows.iter().flatten().all(|value| VALUES.contains(value))
            && commands.iter().all(|command| (2..=n).contains(&command.x) && (1..m).contains(&command.k));
        valid.then_some(Self { rows, commands })
    }

    /// N.
    pub fn disks(&self) -> usize {
        self.rows.len()
    }

    /// M.
    pub fn columns(&self) -> usize {
        self.rows[0].len()
    }

    /// One row per disk, from the centre outwards.
    pub fn rows(&self) -> &[Vec<u16>] {
        &self.rows
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }
}
