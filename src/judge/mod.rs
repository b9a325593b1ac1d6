//! Deciding whether an output is right, and what a run's end is to be called.

mod checker;
mod convention;
mod grouped;
mod interactor;
mod measure;
mod mismatch;
mod nonsense;
mod numbers;
mod outcome;
mod output_validator;
mod reach;
mod sanitizer_report;
mod score;
mod solver;
mod spacing;
mod tokens;
mod tool;
mod wrap;

pub use checker::Checker;
pub use convention::Convention;
pub use grouped::Grouped;
pub use interactor::{Interactor, JudgedDialogue, RunLimits};
pub use mismatch::{Wrong, mismatch};
pub use outcome::failure_of;
pub use output_validator::OutputValidators;
pub use sanitizer_report::{overflow_panic, sanitizer_finding, wraps_reported};
pub use score::PARTIAL_SCORES_APART;
pub use solver::{Effort, Fairness, OutOfReach, Patience, Solver};
pub use spacing::SpacingWatch;
pub use tokens::{OneInteger, Spacing, Tokens, Tolerance, has_no_number};
pub use tool::{LARGEST_TEXT, Tool, request};
pub use wrap::{USUAL_MODULI, WrapSign, wrap_in};

use crate::lang::Program;
use crate::model::{Case, Detail, Difference, Doubt, Result};
use crate::run::{Outcome, Process, Request};

/// What decides whether an output answers an input.
pub trait Judge: Send + Sync {
    fn answers(&self) -> Answers;

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool>;

    /// Why an output was not accepted, or why the answer may be at fault, where comparing them does not show that.
    fn objection(&self, _case: &Case, _output: &[u8]) -> Result<Option<Detail>> {
        Ok(None)
    }

    /// Why the real judge may accept an output that this one does not.
    fn doubt(&self, _case: &Case, _output: &[u8]) -> Option<Doubt> {
        None
    }

    /// Where the output first departs from the answer, for a judge that compares the two.
    ///
    /// In an output that it accepts, that can only be in the white space.
    fn difference(&self, _case: &Case, _output: &[u8]) -> Option<Difference> {
        None
    }

    /// Fails if this judge rejects the case's own answer, and so would reject every output.
    fn accepts_the_answer(&self, _case: &Case) -> Result<()> {
        Ok(())
    }

    /// In an interactive problem a solution is not given the input. It talks to this instead.
    fn interactor(&self) -> Option<&Interactor> {
        None
    }
}

impl dyn Judge + '_ {
    /// Runs a solution on a case in a fresh process, for how it ends.
    pub fn run_in(
        &self,
        process: &mut Process,
        program: &Program,
        case: &Case,
        run_limits: RunLimits,
    ) -> Result<Outcome> {
        match self.interactor() {
            Some(interactor) => Ok(interactor.talk_to(process, program, case, run_limits)?.outcome),
            None => process.run(
                Request { input: &case.input, args: &[], output_limit: run_limits.output_limit },
                run_limits.cutoff,
            ),
        }
    }
}

/// What a right output is like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    OneInteger,
    /// Much the same as the reference's.
    OneText,
    /// It may be nothing like the reference's, and far longer.
    Several,
}
