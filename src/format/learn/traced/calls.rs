//! An input as a validator meets it: one call for each value, each from some place in the validator.

use crate::model::Result;
use std::collections::BTreeMap;

/// Tells the places apart, in any run of the same validator.
pub type PlaceKey = u32;

#[derive(Clone, Debug)]
pub struct Place {
    pub name: String,
    /// Every pattern with which it has read a word, in testlib's syntax. A place that reads numbers has none.
    pub patterns: Vec<String>,
}

pub struct Call {
    pub place: PlaceKey,
    /// A number, a word or a whole line.
    pub text: String,
    /// The least and the greatest number that would have been accepted.
    pub bounds: [i64; 2],
    /// How many line ends came just before it.
    pub line_ends: usize,
}

#[derive(Default)]
pub struct Trace {
    pub places: BTreeMap<PlaceKey, Place>,
    pub calls: Vec<Call>,
}

/// A validator that can say what it reads.
pub trait Tracer: Send + Sync {
    /// `None` if it does not get to the end.
    fn trace(&self, input: &[u8]) -> Result<Option<Trace>>;

    /// Runs it backwards: where it would read, each place takes its next text, and starts again when it has none left.
    /// A number is moved within its bounds, and no other promise is checked. The trace ends after `most_calls`.
    fn replay(&self, texts: &BTreeMap<PlaceKey, Vec<&str>>, most_calls: usize) -> Result<Option<Trace>>;
}
