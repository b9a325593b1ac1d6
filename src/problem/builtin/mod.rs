//! What a built-in problem must provide, and all that the built-ins have in common.
//!
//! A problem implements the typed `Builtin`. `Adapter` turns that into the
//! text-based `Problem` and `Known` that the rest of the program uses.

mod adapter;
pub mod compare;
pub mod dice;
mod fresh;
pub mod known;
pub mod mistake;
pub mod mutate;
mod passes;
pub mod picture;
#[cfg(test)]
pub mod properties;
pub mod reader;
pub mod scale;
pub mod schedule;
pub mod trace;
pub mod writer;

pub use adapter::Adapter;
pub use known::Known;

use compare::{Disagreement, Exhaustive};
use dice::Dice;
use mistake::{Mistake, Prediction};
use picture::Picture;
use reader::{ParseError, Reader};
use scale::{Dimension, Size};
use std::fmt::Debug;

pub struct Info {
    pub name: &'static str,
    /// Its number on Baekjoon Online Judge.
    pub number: u32,
    pub title: &'static str,
    pub seconds: u64,
    pub implementations: [&'static str; 2],
}

/// A named way to fill an input of a given size.
pub struct Shape<I> {
    pub name: &'static str,
    pub about: &'static str,
    pub make: fn(&mut Dice, Size) -> I,
}

/// One number of an input that is not a count, with the limits it has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub value: u16,
    pub least: u16,
    pub most: u16,
}

impl Slot {
    pub fn new(value: usize, least: usize, most: usize) -> Self {
        let [value, least, most] = [value, least, most].map(|number| number as u16);
        Self { value, least, most }
    }

    /// Slots with the same limits hold the same kind of thing, and can trade values.
    pub fn limits(self) -> (u16, u16) {
        (self.least, self.most)
    }
}

pub trait Builtin: Sync + Sized + 'static {
    type Input: Clone + Debug + PartialEq + Send + Sync;
    /// The model's parameters. The default is the real problem.
    type Rules: Copy + Debug + Default + PartialEq + Send + Sync;

    const INFO: Info;
    const DIMENSIONS: &'static [Dimension];
    /// The first shape is `uniform`.
    const SHAPES: &'static [Shape<Self::Input>];
    /// The shapes that every search runs once at the largest size.
    const LARGEST_SHAPES: &'static [&'static str];
    const MISTAKES: &'static [Mistake<Self::Rules>];
    const EXHAUSTIVE: Exhaustive;

    fn read(reader: &mut Reader) -> Result<Self::Input, ParseError>;
    /// The judge's exact layout.
    fn print(input: &Self::Input) -> Vec<u8>;

    /// The first implementation's answer.
    fn answer(input: &Self::Input) -> u32;
    /// Runs both implementations, step by step.
    fn compare(input: &Self::Input) -> Option<Disagreement>;
    /// See `Problem::dispute`.
    fn dispute(_input: &Self::Input) -> Option<String> {
        None
    }

    fn size(input: &Self::Input) -> Size;
    fn tokens(size: Size) -> usize;
    /// Roughly how many inner-loop steps a plain solution takes.
    fn cost(size: Size) -> usize;

    fn slots(input: &Self::Input) -> Vec<Slot>;
    /// The input with these values in its slots.
    fn refill(input: &Self::Input, values: &[u16]) -> Option<Self::Input>;
    /// The input with only these items along one dimension. An item may be listed twice.
    fn select(input: &Self::Input, dimension: usize, items: &[usize]) -> Option<Self::Input>;
    /// Simpler inputs that neither `select` nor `refill` would think of.
    fn moves(input: &Self::Input) -> Vec<Self::Input>;

    /// The oracle's working for a terminal, marked where `mistake` first departs from it. The default rules never do.
    fn trace(input: &Self::Input, mistake: Self::Rules) -> String;
    /// The same for a web page.
    fn picture(input: &Self::Input, mistake: Self::Rules) -> Picture;

    /// What a solution that follows `rules` does.
    fn predict(rules: Self::Rules, input: &Self::Input) -> Prediction;
    /// `rules` under each way to read the statement, starting with the right one.
    fn readings(rules: Self::Rules) -> Vec<Self::Rules> {
        vec![rules]
    }

    fn parse(file: &[u8]) -> Result<Self::Input, ParseError> {
        let text = crate::text::decode(file).text;
        let mut reader = Reader::new(&text);
        let input = Self::read(&mut reader)?;
        reader.finish().map(|()| input)
    }
}

/// The values in an input's slots.
pub fn values(slots: &[Slot]) -> Vec<u16> {
    slots.iter().map(|slot| slot.value).collect()
}
