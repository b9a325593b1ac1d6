//! The capabilities that know the answers.

use crate::judge::{Effort, OutOfReach};
use crate::lang::Source;
use crate::model::{Case, Disagreement, Doubt, Result, Warning};
use std::time::Duration;

pub trait References: Send + Sync {
    /// Whether an answer takes no process, and so next to no time.
    fn are_instant(&self) -> bool;

    /// Answers generated inputs, as quickly as it can. Here and below, one that is too large is left unanswered.
    fn answer(&self, cases: &mut [Case]) -> Result<()>;

    /// The same, where references that are slow may be spared some.
    fn answer_with(&self, cases: &mut [Case], _effort: Effort) -> Result<()> {
        self.answer(cases)
    }

    /// Answers an input from a file. If an answer was `stored` with it, under some name, the two must agree.
    fn answer_given(&self, case: &mut Case, stored: Option<(String, Vec<u8>)>) -> Result<()>;

    /// Answers an input that banrye has edited, or returns false if the references show that it is not a fair one.
    fn answer_edited(&self, case: &mut Case) -> Result<bool>;

    /// The same, where references that are slow may be spared it.
    fn answer_edited_with(&self, case: &mut Case, _effort: Effort) -> Result<bool> {
        self.answer_edited(case)
    }

    /// The same, but a blank answer may hide a crash until `answer_edited` has given it too.
    fn answer_provisionally(&self, case: &mut Case, effort: Effort) -> Result<bool> {
        self.answer_edited_with(case, effort)
    }

    fn may_be_slow_on(&self, _input: &[u8]) -> bool {
        false
    }

    /// How many of them are not known to have undefined behaviour on the problem's own inputs.
    fn count(&self) -> usize;

    /// Like `answer_edited`, for an input that every reference must answer within the limits that a submission gets.
    fn answer_derived(&self, case: &mut Case) -> Result<bool> {
        self.answer_edited(case)
    }

    /// Whether every reference does so in a fresh process too, and without undefined behaviour.
    fn confirm_derived(&self, _case: &Case) -> Result<bool> {
        Ok(true)
    }

    /// The name of the first that is the reason why a derived input was dropped. With none, they differ on it.
    fn objector(&self, _input: &[u8]) -> Result<Option<String>> {
        Ok(None)
    }

    /// Whether each took longer than the time limit itself on this derived input.
    fn have_overrun_on(&self, _input: &[u8]) -> bool {
        false
    }

    /// What the first takes on an input, if it is a program and ends within twice the limit.
    fn time_on(&self, _input: &[u8]) -> Result<Option<Duration>> {
        Ok(None)
    }

    /// The source of each that is a program.
    fn sources(&self) -> Vec<&Source> {
        Vec::new()
    }

    /// Builds what `trust` will need. Any fault is met again there.
    fn prepare_to_be_trusted(&self) {}

    /// Checks a case with every reference.
    fn vouch(&self, case: &Case) -> Result<Vouched>;

    /// Whether the answer to a case can be held against this output. If not, no input as large is answered again.
    fn trust(&self, _case: &Case, _output: &[u8]) -> Result<Trust> {
        Ok(Trust::Sound)
    }

    /// Whether an integer overflows in every one of them.
    fn all_overflow_on(&self, _input: &[u8]) -> Result<bool> {
        Ok(false)
    }

    /// Where each has fallen short so far, of those that have.
    fn out_of_reach(&self) -> Vec<OutOfReach> {
        Vec::new()
    }

    /// Says so if they have differed on an input that banrye made.
    fn warning(&self) -> Option<Warning> {
        None
    }

    /// Both of those, for a command that has no report to put them in.
    fn warnings(&self) -> Vec<Warning> {
        self.out_of_reach().into_iter().map(OutOfReach::into_warning).chain(self.warning()).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Vouched {
    Yes,
    /// A program gave another result in its fast engine, which has been given up.
    /// Whatever rests on its earlier results must be done again.
    EngineDiffers,
}

/// What an answer is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trust {
    Sound,
    /// Either side may be at fault.
    Doubtful(Doubt),
    /// The input is larger than the references were written for.
    Outgrown,
}

/// Two references whose working can be compared step by step.
pub trait Implementations: Send + Sync {
    fn names(&self) -> [&'static str; 2];

    fn compare(&self, input: &[u8]) -> Option<Disagreement>;

    fn exhaustive(&self) -> Exhaustive;
}

/// A comparison of every case in some class, cut into parts that can run on any core.
#[derive(Clone, Copy)]
pub struct Exhaustive {
    /// The names of three messages: what one case is, what agreement proves, and what it leaves open.
    pub case: &'static str,
    pub proves: &'static str,
    pub leaves_open: &'static str,
    pub parts: u64,
    /// Compares one part, and counts its cases.
    pub part: fn(u64) -> std::result::Result<u64, Box<Divergence>>,
}

/// A disagreement, with an input that shows it if there is one.
#[derive(Debug)]
pub struct Divergence {
    pub disagreement: Disagreement,
    pub input: Option<Vec<u8>>,
}
