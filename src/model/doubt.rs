//! What keeps a failure short of proof.

use super::{Drafted, Evidence, SanitizerFinding, ShellLimit, Verdict};
use std::path::PathBuf;

/// A failure with one of these is held while the search goes on, and a failure without one takes its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    // The input may be unfair.
    /// The districts' rectangles overlap, and reading them literally gives other answers.
    Overlap { right: i32, literal: Vec<i32> },
    /// A derived input breaks this promise, as a spec would write it, which all of the problem's own keep.
    Breaks(String),
    /// A derived input does not have the format that was learnt from the problem's own.
    NotCompared,
    /// The answer to a derived input has this token, and none of the problem's own answers has the like.
    UnusualAnswer(String),
    /// No sound reference shows that a derived input can be solved at all.
    NoReference,
    /// The problem has this validator too, which banrye cannot run.
    UnrunValidator(String),
    /// The input was saved in this folder, before the generators were last edited.
    EarlierGenerator(PathBuf),
    /// Only a draft vouches for the input, and it has left some of the statement open.
    Draft(Box<Drafted>),

    // The answer may be wrong.
    /// No second reference confirms the answer to a derived input.
    OneReference,
    /// No reference could answer the input, so there is only a sign against the output.
    NoAnswer,
    /// The sanitizers find this in the reference, on the same input.
    UnsoundReference(Box<SanitizerFinding>),
    /// The answer is what an integer of so many bits may have made of the output.
    ReferenceMayWrap { bits: u32 },

    // The judge may not mind.
    /// This file looks like a checker, and was not used for its name.
    UnusedChecker(PathBuf),
    /// The statement allows several answers, and there is no checker.
    SeveralAnswers,
    /// Numbers differ only in their last digits or their spelling, and no tolerance was given.
    NearlyEqual,
    /// The tokens are right, and the white space between them is not.
    WhiteSpace,
    /// The output was checked, and is right in spite of undefined behaviour.
    OutputIsRight,
    /// The time is over the limit, and within the margin for a slower machine.
    WithinMargin,
    /// The references need more than the time limit for this derived input too.
    SlowReference,
    /// The input is built against one library's internals, and the judge takes no hacks.
    NoHacking,
    /// It passed so many fresh runs afterwards. The fast engine may have shown it again.
    Unrepeated { fresh_runs: u32, in_engine: Option<Recurrence> },
    /// The crash may be this limit's doing.
    ShellLimit(ShellLimit),
    /// It uses C's `long`, which has fewer bits here than on the judge.
    NarrowLong,
}

/// How often one input failed when it was run again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recurrence {
    pub failed: u64,
    pub runs: u64,
}

impl Doubt {
    /// A disputed input is valid, and has one right answer, so a failure on it is proof all the same.
    pub fn makes_a_suspect(&self) -> bool {
        !matches!(self, Self::Overlap { .. })
    }

    /// Whether the input is unlike all of the problem's own, in a way that the statement may rule out.
    pub fn breaks_a_learnt_promise(&self) -> bool {
        matches!(self, Self::Breaks(_) | Self::NotCompared | Self::UnusualAnswer(_))
    }

    /// The heavier the doubt, the less credible the failure. Shrinking never adds weight.
    pub fn weight(doubt: Option<&Self>) -> u8 {
        match doubt {
            None => 0,
            Some(Self::NearlyEqual) => 4,
            Some(Self::Breaks(_) | Self::NotCompared) => 3,
            Some(Self::UnusualAnswer(_) | Self::Draft(_)) => 2,
            Some(_) => 1,
        }
    }

    /// What a failure with this verdict and this doubt counts for.
    pub fn evidence(doubt: Option<&Self>, verdict: Verdict) -> Evidence {
        Evidence { verdict, is_proof: !doubt.is_some_and(Self::makes_a_suspect) }
    }
}
