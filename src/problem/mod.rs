//! What the search and the shrinker need to know of a problem, whichever it is.
//!
//! Inputs cross this boundary as text in the judge's layout.

pub mod builtin;
pub mod directory;
pub mod disk;
pub mod election;
pub mod gears;
pub mod registry;

use crate::error::Result;
use crate::program::language::Dialect;
use crate::run::Limits;
use crate::shrink::Shrinker;
use crate::verdict::Warning;
use builtin::Known;
use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

pub trait Problem: Sync {
    fn name(&self) -> &str;

    /// The folder under `.banrye/` for this problem's saved failures.
    fn storage_name(&self) -> String {
        self.name().to_owned()
    }

    /// The judge's limits, before any language's allowance.
    fn limits(&self) -> Limits;

    /// The version of its language that this problem's judge would give a file, if not the usual one.
    fn dialect(&self, _file: &Path) -> Option<Dialect> {
        None
    }

    /// The size, in bytes, of the largest input file that is read.
    fn largest_file(&self) -> u64;

    /// How many fixed cases the problem brings.
    fn fixed_cases(&self) -> u64;

    /// How many generated inputs run even when time is up, or `None` if there is no generator.
    fn required_inputs(&self) -> Option<u64>;

    /// A source of inputs and answers for one worker.
    fn oracle(&self) -> Box<dyn Oracle + '_>;

    /// An input to try a program on before the search.
    fn first_case(&self) -> Result<Case> {
        let mut oracle = self.oracle();
        match self.fixed_cases() {
            0 => Ok(oracle.generate(0, 0..1)?.swap_remove(0)),
            _ => oracle.fixed(0),
        }
    }

    /// Why the statement can be read to give another answer for this input, if it can.
    fn dispute(&self, _input: &[u8]) -> Option<String> {
        None
    }

    /// Proposes smaller inputs until none is left to try.
    fn shrink(&self, shrinker: &mut Shrinker, seed: u64) -> Result<()>;

    fn validity(&self) -> Validity {
        Validity::Certain
    }

    /// Whether a right output may be nothing like the reference's, and so far longer.
    fn has_checker(&self) -> bool {
        false
    }

    /// What was noticed about the problem itself.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// The problem's mistakes, shapes and pictures, if it is built in.
    fn known(&self) -> Option<&dyn Known> {
        None
    }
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

pub trait Oracle: Send {
    fn fixed(&mut self, index: u64) -> Result<Case>;

    /// The first one or more of these generated inputs. Each depends only on `seed` and its index.
    fn generate(&mut self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>>;

    /// Reads a file that a user brings. The inner error says why it is invalid.
    fn admit(&mut self, file: &[u8]) -> Result<std::result::Result<Case, String>>;

    /// Answers a shrink candidate, or returns `None` if it must not count.
    fn candidate(&mut self, input: &[u8]) -> Result<Option<Case>> {
        Ok(self.admit(input)?.ok().map(|case| Case { largest: false, ..case }))
    }

    fn accepts(&mut self, case: &Case, output: &[u8]) -> Result<bool>;

    /// Why an output was not accepted, or why the answer may be at fault, where comparing them does not show that.
    fn objection(&mut self, _case: &Case, _output: &[u8]) -> Result<Option<String>> {
        Ok(None)
    }

    /// Checks a case with every reference. This comes before anyone is blamed for it.
    fn vouch(&mut self, case: &Case) -> Result<()>;
}

/// A valid input and its answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub origin: Origin,
    /// Time and memory are measured on the largest inputs, so these run in a fresh process.
    pub largest: bool,
}

impl Case {
    /// Where it came from, in a few words.
    pub fn describe(&self) -> String {
        match &self.origin {
            Origin::Given => "the given input".into(),
            Origin::Saved => "a saved failure".into(),
            Origin::Fixed(name) => name.clone(),
            Origin::Generated { shape, scale: Some(scale) } => format!("a generated input ({scale}, {shape})"),
            Origin::Generated { shape, scale: None } => format!("an input from {shape}"),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// Brought by the user, or made by the shrinker.
    Given,
    Saved,
    /// From a corpus or a problem directory, with its name.
    Fixed(String),
    Generated {
        shape: Cow<'static, str>,
        scale: Option<&'static str>,
    },
}
