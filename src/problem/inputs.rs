//! The capabilities that make, check and edit inputs.

use super::references::Vouched;
use crate::format::dice::Dice;
use crate::format::spec::{Sketch, Spec};
use crate::model::{Case, Invalid, Quantity, Result, Warning};
use crate::shrink::Shrinker;
use std::ops::Range;
use std::sync::Arc;

/// From this index on, a generator's mix of sizes stays as it is.
pub const MATURE: u64 = 15_000;

pub trait Generator: Send + Sync {
    /// How many of the first inputs run even when time is up.
    fn required(&self) -> u64;

    /// The first one or more of these inputs. Each is valid, and depends only on `seed` and its index. It may come
    /// with its answer.
    fn generate(&self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>>;

    /// What its inputs are measured by, if it knows. Each of them then has a value for each.
    fn quantities(&self) -> Vec<Quantity> {
        Vec::new()
    }

    /// The `quantities` of a valid input that it did not make.
    fn quantities_of(&self, _input: &[u8]) -> Vec<i64> {
        Vec::new()
    }

    /// The spec that it draws from, if it can follow a sketch of that.
    fn spec(&self) -> Option<&Arc<Spec>> {
        None
    }

    fn follow(&self, _sketch: &Sketch) -> Result<Option<Case>> {
        Ok(None)
    }

    /// Offers further inputs to a shrinker, where making them is a way to find smaller ones. Returns the last it kept.
    fn regenerate(&self, _shrinker: &mut Shrinker, _seed: u64) -> Result<Option<Case>> {
        Ok(None)
    }

    /// What has gone wrong so far, short of an error.
    fn warning(&self) -> Option<Warning> {
        None
    }
}

/// Named kinds and sizes of input. A generator that has them starts with the simplest inputs.
pub trait Shapes: Send + Sync {
    /// The name and description of each shape.
    fn shapes(&self) -> Vec<(&'static str, &'static str)>;

    fn scales(&self) -> Vec<&str>;

    /// An input from the mix that a search has at `index`.
    fn draw(&self, dice: &mut Dice, index: u64, choice: ShapeChoice) -> Case;
}

/// Fixes the shape or the scale, by its position in its list. What is not fixed is drawn.
#[derive(Clone, Copy, Default)]
pub struct ShapeChoice {
    pub shape: Option<usize>,
    pub scale: Option<usize>,
}

pub trait Validator: Send + Sync {
    fn validity(&self) -> Validity;

    /// Reads a file as people save it.
    fn admit(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>>;

    /// Why each of these is not valid exactly as it stands, if it is not.
    fn complaints(&self, inputs: &[&[u8]]) -> Result<Vec<Option<Invalid>>>;

    /// Whether an input that banrye has edited may count.
    fn allows_edit(&self, input: &[u8]) -> Result<bool>;

    /// Makes sure of an input that it has accepted before.
    fn vouch(&self, input: &[u8]) -> Result<Vouched>;
}

/// What says that an input is a fair one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Validity {
    /// All the limits are known.
    Certain,
    /// The validator of this name, which may not check every promise of the statement.
    Validator(String),
    /// Only that a generator made it.
    Unchecked,
}

/// Knows enough of the inputs' structure to edit them.
pub trait Format: Send + Sync {
    /// Proposes smaller inputs until none is left to try.
    fn shrink(&self, shrinker: &mut Shrinker, seed: u64);

    /// Whether shrinking spends whatever runs it is given on a search for fresh, smaller inputs.
    fn searches_smaller_sizes(&self) -> bool;

    /// The spec that describes the inputs, if one does.
    fn spec(&self) -> Option<&Spec> {
        None
    }
}
