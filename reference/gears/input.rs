//! A gears input that is within the limits by construction.

use std::ops::RangeInclusive;

/// How many gears stand in the row.
pub const GEARS: usize = 4;
/// How many teeth each gear has.
pub const TEETH: usize = 8;
/// The limits of K.
pub const COMMANDS: RangeInclusive<usize> = 1..=100;

/// A gear's teeth, clockwise from 12 o'clock. `true` is the digit 1.
pub type Teeth = [bool; TEETH];

/// Turns one gear by one tooth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    gear: usize,
    clockwise: bool,
}

impl Command {
    /// `None` unless `gear`, counted from 0, exists.
    pub fn new(gear: usize, clockwise: bool) -> Option<Self> {
        (gear < GEARS).then_some(Self { gear, clockwise })
    }

    /// The gear to turn, counted from 0.
    pub fn gear(self) -> usize {
        self.gear
    }

    pub fn clockwise(self) -> bool {
        self.clockwise
    }
}

/// The starting teeth and the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    gears: [Teeth; GEARS],
    commands: Vec<Command>,
}

impl Input {
    /// `None` unless the number of commands is within the limits.
    pub fn new(gears: [Teeth; GEARS], commands: Vec<Command>) -> Option<Self> {
        COMMANDS.contains(&commands.len()).then_some(Self { gears, commands })
    }

    /// The gears from left to right.
    pub fn gears(&self) -> &[Teeth; GEARS] {
        &self.gears
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }
}
