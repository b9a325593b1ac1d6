//! One build that holds many edits of a program. Its arguments choose which of them apply to a run.
//!
//! The arguments are the microseconds that the run may take, what it is to `Watch`, and the numbers of the edits. It
//! reports by writing marks among its output: the byte 1, numbers, and the byte 2. Unlike a traced build, it does so
//! in Java too, on any system, and when it crashes.

mod compiled;
mod script;
mod sites;

use super::builder::Builder;
use super::edits::Edit;
use super::grammar::{Grammar, Parsed};
use super::program::Program;
use super::source::Source;
use crate::model::{Limits, Result};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

pub use sites::Sites;

pub struct Switched {
    pub program: Arc<Program>,
    /// The positions of the edits that it holds. The others did not compile, or need a build of their own.
    pub kept: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Watch {
    Nothing,
    /// A mark for each piece of code, when it first runs.
    Code,
    /// A mark with the depth of calls, and the line of the function, each time the depth has grown.
    Depth,
}

impl Switched {
    /// `None` if no such build can be made of this program.
    pub fn build(copy: Copying, sites: &mut Sites, edits: &[Edit]) -> Result<Option<Self>> {
        match copy.parsed.grammar {
            Grammar::Python => script::build(copy, edits),
            Grammar::C | Grammar::Java => compiled::build(copy, sites, edits),
        }
    }

    /// The only build that can `Watch::Depth`. It holds no edits.
    pub fn counting_calls(copy: Copying) -> Result<Option<Self>> {
        match copy.parsed.grammar {
            Grammar::Python => script::build(copy, &[]),
            Grammar::C | Grammar::Java => compiled::counting_calls(copy),
        }
    }

    pub fn arguments(time: Duration, watch: Watch, edits: &[usize]) -> Vec<String> {
        [time.as_micros() as usize, watch as usize].iter().chain(edits).map(usize::to_string).collect()
    }

    /// The numbers in each mark of an output.
    pub fn marks(output: &[u8]) -> impl Iterator<Item = Vec<usize>> {
        output.split(|&byte| byte == 1).skip(1).filter_map(|rest| {
            let numbers = str::from_utf8(&rest[..rest.iter().position(|&byte| byte == 2)?]).ok()?;
            numbers.split(' ').map(|number| number.parse().ok()).collect()
        })
    }
}

/// What is needed to build a copy of a program.
#[derive(Clone, Copy)]
pub struct Copying<'a> {
    pub source: &'a Source,
    /// The source's text.
    pub parsed: &'a Parsed<'a>,
    pub builder: &'a Builder,
    pub limits: Limits,
    pub resident: bool,
}

impl Copying<'_> {
    /// The error of a text that does not compile has all that the compiler said.
    pub fn build(&self, text: String) -> Result<Arc<Program>> {
        // By default javac stops at 100 errors, and each round of a large build takes seconds.
        let flags: &[&str] = if self.parsed.grammar == Grammar::Java { &["-Xmaxerrs", "100000"] } else { &[] };
        self.builder.build(&self.source.as_experiment(text, flags), self.limits, self.resident)
    }
}

/// The part of `text` in `span`, with an edit that lies inside it.
fn edited(text: &str, span: &Range<usize>, edit: &Edit) -> String {
    [&text[span.start..edit.span.start], &edit.new, &text[edit.span.end..span.end]].concat()
}
