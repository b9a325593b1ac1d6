//! How a contestant failed on one input.

use super::{Dialogue, Doubt, End, Excess, SanitizerFinding, Sign, Verdict, WiderDiffers};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub output: Vec<u8>,
    /// The end of standard error.
    pub stderr: String,
    pub detail: Option<Detail>,
    /// What the run itself leaves in doubt. The problem may have doubts about the input too.
    pub doubt: Option<Doubt>,
    /// In an interactive problem.
    pub dialogue: Option<Dialogue>,
    /// Processor time, which tells the shrinker how long to wait for smaller inputs.
    pub time: Duration,
    /// Whether it was seen in a fresh process, and not in a fast engine.
    pub fresh: bool,
    /// Whether a fast engine had let the same input pass.
    pub missed_by_engine: bool,
}

impl Failure {
    pub fn new(verdict: Verdict, output: impl Into<Vec<u8>>) -> Self {
        Self {
            verdict,
            output: output.into(),
            stderr: String::new(),
            detail: None,
            doubt: None,
            dialogue: None,
            time: Duration::ZERO,
            fresh: true,
            missed_by_engine: false,
        }
    }

    pub fn because(self, detail: Detail) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn doubted(self, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..self }
    }
}

/// What was seen, where the verdict and the output do not say it all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Ended(End),
    OverLimit(Excess),
    /// It ended, but after the time limit.
    Slow {
        time: Duration,
        limit: Duration,
        /// What the reference took on the same input.
        reference: Option<Duration>,
        /// Whether the same file has a faster runtime.
        try_pypy: bool,
    },
    /// Two runs on the same input.
    RunsDiffer([RunResult; 2]),
    Sanitizer(SanitizerFinding),
    /// There is no answer to the input. With a wider copy that differs, the sign is proof.
    Unanswered(Box<Sign>, Option<Box<WiderDiffers>>),
    CheckerSays(String),
    /// The end of the report of an exception that it did not catch.
    CheckerThrew(String),
    /// `still_waited` says that the solution had ended while the interactor waited for more.
    InteractorSays {
        remarks: String,
        still_waited: bool,
    },
    /// Each side waited for the other. `interactor_had_more` says that the interactor printed something as it ended.
    BothWait {
        interactor_had_more: bool,
    },
    /// The reference printed nothing, so it may be the wrong file.
    EmptyAnswer,
    /// The output has the answer's tokens in another order.
    OtherOrder,
    /// Only capital and small letters differ.
    OnlyCase,
    /// The tokens are right, and the white space between them is not.
    OnlySpacing,
}

/// The first place at which an output departs from the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// How many tokens come before it.
    pub token: usize,
    /// Its position among the bytes of the answer.
    pub in_answer: usize,
    pub in_output: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunResult {
    Right,
    Crashed,
    /// By an interactor.
    Rejected,
    Printed(String),
}
