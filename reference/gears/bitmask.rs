//! Gears as bytes.
//!
//! Bit `i` is tooth `i`, counted clockwise from 12 o'clock. A clockwise turn
//! moves every tooth to the next higher bit, so a turn is a rotation of the byte.

use super::input::{Command, GEARS, Input, Teeth};
use std::array;

const TOP: u8 = 0;
const RIGHT: u8 = 2;
const LEFT: u8 = 6;

/// The row of gears, a byte each.
#[derive(Clone, Copy)]
pub struct Gears([u8; GEARS]);

impl Gears {
    pub fn new(gears: &[Teeth; GEARS]) -> Self {
        Self(gears.map(|teeth| (teeth.iter().rev()).fold(0, |byte, &tooth| byte << 1 | u8::from(tooth))))
    }

    /// Carries out one command.
    #[inline]
    pub fn turn(&mut self, command: Command) {
        // Contacts are read from a copy, because all are read before any gear moves.
        let before = self.0;
        let pulls = |left: usize| tooth(before[left], RIGHT) != tooth(before[left + 1], LEFT);

        // The motion spreads left and right for as long as touching teeth differ.
        let (mut first, mut last) = (command.gear(), command.gear());
        while first > 0 && pulls(first - 1) {
            first -= 1;
        }
        while last + 1 < GEARS && pulls(last) {
            last += 1;
        }

        // Neighbours turn opposite ways, so every second gear turns as commanded.
        for (gear, byte) in self.0.iter_mut().enumerate() {
            if (first..=last).contains(&gear) {
                let as_commanded = gear % 2 == command.gear() % 2;
                *byte = if as_commanded == command.clockwise() { byte.rotate_left(1) } else { byte.rotate_right(1) };
            }
        }
    }

    #[inline]
    pub fn teeth(&self) -> [Teeth; GEARS] {
        self.0.map(|byte| array::from_fn(|i| tooth(byte, i as u8)))
    }

    /// Gears 1 to 4 score 1, 2, 4 and 8 if their top tooth is 1.
    pub fn score(&self) -> u32 {
        (0..GEARS).map(|gear| u32::from(tooth(self.0[gear], TOP)) << gear).sum()
    }
}

fn tooth(byte: u8, position: u8) -> bool {
    byte >> position & 1 == 1
}

/// The score after the last command.
pub fn solve(input: &Input) -> u32 {
    run(input, |_| {}).score()
}

/// The teeth after each command.
pub fn steps(input: &Input) -> Vec<[Teeth; GEARS]> {
    let mut steps = Vec::with_capacity(input.commands().len());
    run(input, |gears| steps.push(gears.teeth()));
    steps
}

fn run(input: &Input, mut observe: impl FnMut(&Gears)) -> Gears {
    let mut gears = Gears::new(input.gears());
    for &command in input.commands() {
        gears.turn(command);
        observe(&gears);
    }
    gears
}
