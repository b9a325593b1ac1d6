//! What experiments have shown about a failure.

use super::{Case, SanitizerFinding, Warning};
use std::ops::Range;

#[derive(Clone, Default)]
pub struct Why {
    pub cause: Option<Cause>,
    pub rule: Option<Rule>,
    /// The bytes of the input that were each given other values, and it still failed.
    pub free: Vec<Range<usize>>,
    /// The nearest input that was seen to pass.
    pub neighbour: Option<Case>,
    /// What `--explain` came to.
    pub mending: Option<Mending>,
    /// The user's file, if a line of it is named.
    pub source: Option<String>,
}

#[derive(Clone)]
pub enum Cause {
    /// The report says it as a warning.
    Warned(Box<Warning>),
    /// The report says it as the failure's detail.
    UndefinedBehaviour(SanitizerFinding),
    /// The first test cases pass as an input of their own, and so do the others.
    CasesInterfere,
    /// So many wrong outputs were seen, and each is wrong in this way.
    Output { mismatch: Mismatch, wrong: usize },
    /// Without the prints on these lines, so many failing inputs pass.
    DebugPrints { lines: Vec<u32>, mended: usize },
    /// The function on this line ran out of stack, and was seen more than `depth` calls deep.
    Recursion { line: u32, depth: usize },
    /// This code ran on all of so many failing inputs, and on none of so many passing ones.
    OnlyOnFailures { line: u32, code: String, failing: usize, passing: usize },
}

/// How an output differs from the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// They are the same modulo 2^bits.
    Wrapped {
        bits: u32,
    },
    /// The answer is the output modulo this, and the output is never negative.
    LacksModulo(i128),
    /// The same, where it is negative or the modulus itself.
    OffByModulus(i128),
    /// The output less the answer.
    OffBy(i128),
    TooHigh,
    TooLow,
    Precision,
    Order,
    Case,
    /// The same letters, parted otherwise.
    Spacing,
    /// It is the start of the answer.
    StopsShort,
    /// It is the answer, and then more.
    GoesOn,
}

/// What all the failing inputs that were tried have in common.
#[derive(Clone)]
pub struct Rule {
    pub claim: Claim,
    pub failing: usize,
    /// How many passed though the claim holds of them, and how many passed of which it does not.
    pub passing_with: usize,
    pub passing_without: usize,
    /// Whether its names are those of a spec that banrye has learnt, which the user has not seen.
    pub has_learnt_names: bool,
}

/// Something that may hold of an input. Names and formulas are in the terms of its spec.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It holds of any input.
    Always,
    Holds(String),
    /// Of some row.
    Somewhere(String),
    /// Of all the items of some list or word.
    Throughout(String),
    AllEqual(String),
    Repeats(String),
    Sorted(String),
    Unsorted(String),
    HasLetter {
        name: String,
        letter: char,
    },
    HasOnly {
        name: String,
        letter: char,
    },
    AnswerIs(String),
}

#[derive(Clone)]
pub enum Mending {
    /// The edited program has passed a search of so many tests.
    Edit {
        change: Change,
        tests: u64,
    },
    /// The best first, each on another line.
    Leads(Vec<Lead>),
    /// So many edits were tried, and whether those were all.
    Nothing {
        tried: usize,
        is_complete: bool,
    },
    NotSought(NotSought),
}

#[derive(Clone, Copy)]
pub enum NotSought {
    Language,
    Interactive,
    /// The failure is not one that a small change is tried against, such as slowness on a large input.
    KindOfFailure,
    /// The copy that holds the edits cannot be built, or does not fail as the program does.
    NoCopy,
}

/// An edit in the terms of the user's file.
#[derive(Clone)]
pub struct Change {
    pub line: u32,
    /// The lines from the first that differs to the last.
    pub before: String,
    pub after: String,
    pub diff: String,
}

/// An edit that broke no passing input, and is not known to be right.
#[derive(Clone)]
pub struct Lead {
    pub change: Change,
    pub mended: usize,
    pub failing: usize,
}

impl Cause {
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Warned(warning) => match &**warning {
                Warning::UndefinedBehaviourBehind(found) | Warning::WrapsBehind(found) => found.line,
                _ => None,
            },
            Self::UndefinedBehaviour(found) => found.line,
            Self::DebugPrints { lines, .. } => lines.first().copied(),
            Self::Recursion { line, .. } | Self::OnlyOnFailures { line, .. } => Some(*line),
            Self::CasesInterfere | Self::Output { .. } => None,
        }
    }
}

impl Why {
    /// The lines of the source that it names, the likeliest first.
    pub fn lines(&self) -> Vec<u32> {
        let (mut lines, of_cause) = (Vec::new(), self.cause.as_ref().and_then(Cause::line));
        if let Some(Mending::Edit { change, .. }) = &self.mending {
            lines.push(change.line);
        } else if let Some(Mending::Leads(leads)) = &self.mending {
            lines.extend(leads.iter().map(|lead| lead.change.line));
        }
        if let Some(line) = of_cause.filter(|line| !lines.contains(line)) {
            lines.push(line);
        }
        lines
    }
}
