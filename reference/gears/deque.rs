//! Gears, with a `VecDeque` per gear.
//!
//! The front of a deque is the tooth at 12 o'clock, so turning a gear moves one tooth from one end
//! to the other. A command has two phases: a queue search finds the gears that turn, and only then
//! do they move. That way every contact is read before anything has changed it.

use std::array;
use std::collections::VecDeque;

use super::input::{Command, GEARS, Input, TEETH, Teeth};

/// The tooth that touches the gear on the right.
const RIGHT_TOOTH: usize = 2;
/// The tooth that touches the gear on the left.
const LEFT_TOOTH: usize = 6;

/// The score after the last command.
pub fn solve(input: &Input) -> u32 {
    simulate(input, |_| {}).score()
}

/// The teeth after each command.
pub fn steps(input: &Input) -> Vec<[Teeth; GEARS]> {
    let mut steps = Vec::with_capacity(input.commands().len());
    simulate(input, |gears| steps.push(gears.teeth()));
    steps
}

fn simulate(input: &Input, mut after_command: impl FnMut(&Gears)) -> Gears {
    let mut gears = Gears::new(input.gears());
    for &command in input.commands() {
        gears.turn(command);
        after_command(&gears);
    }
    gears
}

/// The row of gears. Only `new` allocates.
#[derive(Debug)]
pub struct Gears {
    gears: [VecDeque<bool>; GEARS],
    /// The search's queue of `(gear, clockwise)`, kept so that every command can reuse its buffer.
    queue: VecDeque<(usize, bool)>,
}

impl Gears {
    /// The gears with these teeth, from left to right.
    pub fn new(teeth: &[Teeth; GEARS]) -> Self {
        Self { gears: teeth.map(VecDeque::from), queue: VecDeque::with_capacity(GEARS) }
    }

    /// Starts again from these teeth.
    #[inline]
    pub fn load(&mut self, teeth: &[Teeth; GEARS]) {
        for (gear, teeth) in self.gears.iter_mut().zip(teeth) {
            gear.clear();
            gear.extend(teeth);
        }
    }

    /// Turns the command's gear and every gear that it drives.
    #[inline]
    pub fn turn(&mut self, command: Command) {
        let directions = self.find_directions(command);
        for (gear, direction) in self.gears.iter_mut().zip(directions) {
            match direction {
                Some(true) => turn_clockwise(gear),
                Some(false) => turn_anticlockwise(gear),
                None => {}
            }
        }
    }

    /// The teeth of each gear, clockwise from 12 o'clock.
    #[inline]
    pub fn teeth(&self) -> [Teeth; GEARS] {
        let mut teeth = [[false; TEETH]; GEARS];
        for (teeth, gear) in teeth.iter_mut().zip(&self.gears) {
            *teeth = read_teeth(gear);
        }
        teeth
    }

    /// The gears score 1, 2, 4 and 8 if their 12 o'clock tooth is 1.
    pub fn score(&self) -> u32 {
        (0..GEARS).filter(|&gear| self.gears[gear][0]).map(|gear| 1 << gear).sum()
    }

    /// For each gear, `Some(clockwise)` if it turns and `None` if it stays still.
    #[inline]
    fn find_directions(&mut self, command: Command) -> [Option<bool>; GEARS] {
        let mut directions = [None; GEARS];
        self.queue.push_back((command.gear(), command.clockwise()));
        while let Some((gear, clockwise)) = self.queue.pop_front() {
            directions[gear] = Some(clockwise);
            if gear > 0 && directions[gear - 1].is_none() && self.differ(gear - 1, gear) {
                self.queue.push_back((gear - 1, !clockwise));
            }
            if gear + 1 < GEARS && directions[gear + 1].is_none() && self.differ(gear, gear + 1) {
                self.queue.push_back((gear + 1, !clockwise));
            }
        }
        directions
    }

    /// Whether the touching teeth of two neighbours differ.
    #[inline]
    fn differ(&self, left: usize, right: usize) -> bool {
        self.gears[left][RIGHT_TOOTH] != self.gears[right][LEFT_TOOTH]
    }
}

#[inline]
fn turn_clockwise(gear: &mut VecDeque<bool>) {
    if let Some(tooth) = gear.pop_back() {
        gear.push_front(tooth);
    }
}

#[inline]
fn turn_anticlockwise(gear: &mut VecDeque<bool>) {
    if let Some(tooth) = gear.pop_front() {
        gear.push_back(tooth);
    }
}

/// A deque is stored as two slices. If the first holds all the teeth, as it does until the gear
/// turns, copying it whole is faster than reading tooth by tooth.
#[inline]
fn read_teeth(gear: &VecDeque<bool>) -> Teeth {
    let (first, _) = gear.as_slices();
    Teeth::try_from(first).unwrap_or_else(|_| array::from_fn(|tooth| gear[tooth]))
}
