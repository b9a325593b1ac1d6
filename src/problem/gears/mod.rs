//! Gears, BOJ 14891.

mod exhaustive;
mod format;
mod mistakes;
pub mod model;
mod moves;
mod picture;
mod replay;
mod shapes;
mod trace;

use super::builtin::compare::{Disagreement, Exhaustive, Working, first_difference};
use super::builtin::mistake::{Mistake, Prediction};
use super::builtin::picture::Picture;
use super::builtin::reader::{ParseError, Reader};
use super::builtin::scale::{Dimension, Size};
use super::builtin::{Builtin, Info, Shape, Slot};
use crate::reference::gears::input::{COMMANDS, GEARS, Input, TEETH};
use crate::reference::gears::{bitmask, deque};
use model::Rules;

pub struct Gears;

impl Builtin for Gears {
    type Input = Input;
    type Rules = Rules;

    const INFO: Info =
        Info { name: "gears", number: 14891, title: "톱니바퀴", seconds: 2, implementations: ["bitmask", "deque"] };
    const DIMENSIONS: &[Dimension] =
        &[Dimension { limits: COMMANDS, steps: [3, 10, 30], extremes: ["least-k", "greatest-k"] }];
    const SHAPES: &[Shape<Input>] = shapes::SHAPES;
    const LARGEST_SHAPES: &[&str] = &["uniform", "long-chains", "one-gear"];
    const MISTAKES: &[Mistake<Rules>] = mistakes::MISTAKES;
    const EXHAUSTIVE: Exhaustive = exhaustive::EVERY_STEP;

    fn read(reader: &mut Reader) -> Result<Input, ParseError> {
        format::read(reader)
    }

    fn print(input: &Input) -> Vec<u8> {
        format::print(input)
    }

    fn answer(input: &Input) -> u32 {
        bitmask::solve(input)
    }

    fn compare(input: &Input) -> Option<Disagreement> {
        let sides = [
            Working { steps: bitmask::steps(input), answer: bitmask::solve(input) },
            Working { steps: deque::steps(input), answer: deque::solve(input) },
        ];
        first_difference(Self::INFO.implementations, "after command", sides, |gears| {
            gears.map(format::digits).join(" ")
        })
    }

    fn size(input: &Input) -> Size {
        [input.commands().len(), 0, 0]
    }

    fn tokens([commands, ..]: Size) -> usize {
        GEARS + 1 + 2 * commands
    }

    fn cost([commands, ..]: Size) -> usize {
        (GEARS + commands) * TEETH
    }

    fn slots(input: &Input) -> Vec<Slot> {
        moves::slots(input)
    }

    fn refill(_: &Input, values: &[u16]) -> Option<Input> {
        moves::refill(values)
    }

    fn select(input: &Input, _: usize, items: &[usize]) -> Option<Input> {
        moves::select(input, items)
    }

    fn moves(input: &Input) -> Vec<Input> {
        moves::moves(input)
    }

    fn trace(input: &Input, mistake: Rules) -> String {
        trace::draw(input, mistake)
    }

    fn picture(input: &Input, mistake: Rules) -> Picture {
        picture::draw(input, mistake)
    }

    fn predict(rules: Rules, input: &Input) -> Prediction {
        Prediction::Answer(model::run(rules, input, |_| {}).into())
    }
}
