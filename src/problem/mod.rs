//! What a problem is: a judge, and whichever other capabilities it happens to have.
//!
//! `builtin` and `package` each produce one. Other code asks for the capability that it needs,
//! and never where the problem came from. Inputs cross this boundary as text in the judge's layout.

pub mod builtin;
mod cases;
mod deriving;
mod doubts;
mod fixed;
mod function;
mod inputs;
mod languages;
mod mistakes;
mod mutator;
mod own_range;
pub mod package;
mod references;
mod shrinking;
mod sketcher;
mod usual_answers;

pub use deriving::Deriving;
pub use fixed::{Content, Fixed};
pub use function::Function;
pub use inputs::{Format, Generator, MATURE, ShapeChoice, Shapes, Validator, Validity};
pub use languages::Languages;
pub use mistakes::{Explanation, Mistakes, Model, Prediction, Variant};
pub use mutator::Mutator;
pub use own_range::OwnRange;
pub use references::{Divergence, Exhaustive, Implementations, References, Trust, Vouched};
pub use shrinking::is_joined;
pub use sketcher::Sketcher;

use crate::judge::{Judge, LARGEST_TEXT};
use crate::lang::Program;
use crate::model::{Case, Doubt, Drafted, Error, JudgeFault, Lack, Limits, Result, Usage, Verdict, Warning};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub struct Problem {
    pub name: String,
    /// The folder under `.banrye/` for its saved failures.
    pub storage_name: String,
    /// Changes when a generator is edited, which a saved failure may outlive.
    pub generator_version: Option<String>,
    /// The judge's limits, before any language's allowance.
    pub limits: Limits,
    /// The most that the judge lets a solution print, if it says.
    pub output_limit: Option<u64>,
    pub languages: Languages,
    /// The size, in bytes, of the largest input file that is read.
    pub largest_file: u64,
    /// What was noticed about the problem itself.
    pub warnings: Vec<Warning>,
    /// The programs behind its capabilities, each of which may lose its fast engine.
    pub programs: Vec<Arc<Program>>,

    pub judge: Arc<dyn Judge>,
    /// A file that seems meant to be the judge, and is not.
    pub unused_checker: Option<PathBuf>,
    /// Its statement allows several answers, and the judge accepts only one.
    pub has_unjudged_answers: bool,
    /// Its spec is a draft from its statement.
    pub drafted: Option<Drafted>,
    /// Whether the references have failed on one of the draft's inputs.
    pub has_met_unfair_input: AtomicBool,
    pub fixed: Vec<Fixed>,
    /// Whether it can judge no input but those, so that no other is ever made.
    pub has_own_tests_only: bool,
    pub generator: Option<Box<dyn Generator>>,
    pub shapes: Option<Box<dyn Shapes>>,
    pub validator: Option<Arc<dyn Validator>>,
    pub format: Option<Box<dyn Format>>,
    pub deriving: Option<Deriving>,
    pub references: Option<Box<dyn References>>,
    pub implementations: Option<Box<dyn Implementations>>,
    /// Why a verdict on a case may not be the submission's fault.
    pub doubts: Option<fn(&Case, Verdict) -> Option<Doubt>>,
    pub mistakes: Option<Box<dyn Mistakes>>,
    /// Problems that a submission may have been meant for. This one may be among them. Each of them generates its
    /// simplest inputs first, and answers them at once.
    pub lookalikes: Option<fn() -> &'static [Arc<Problem>]>,
    pub drawing: Option<Drawing>,
    pub listing: Option<Listing>,
}

/// Which of the drawings in `report` shows the working on an input.
#[derive(Clone, Copy)]
pub enum Drawing {
    Gears,
    Disk,
    Election,
}

/// How Baekjoon Online Judge lists a problem.
#[derive(Clone, Copy)]
pub struct Listing {
    pub number: u32,
    pub title: &'static str,
}

impl Problem {
    /// A problem with no capability but its judge.
    pub fn new(name: &str, limits: Limits, judge: Arc<dyn Judge>) -> Self {
        Self {
            name: name.to_owned(),
            storage_name: name.to_owned(),
            generator_version: None,
            limits,
            output_limit: None,
            languages: Languages::default(),
            largest_file: LARGEST_TEXT,
            warnings: Vec::new(),
            programs: Vec::new(),
            judge,
            unused_checker: None,
            has_unjudged_answers: false,
            drafted: None,
            has_met_unfair_input: AtomicBool::new(false),
            fixed: Vec::new(),
            has_own_tests_only: false,
            generator: None,
            shapes: None,
            validator: None,
            format: None,
            deriving: None,
            references: None,
            implementations: None,
            doubts: None,
            mistakes: None,
            lookalikes: None,
            drawing: None,
            listing: None,
        }
    }

    /// Whether an answer takes no process, and so next to no time.
    pub fn answers_instantly(&self) -> bool {
        self.references.as_ref().is_some_and(|references| references.are_instant())
    }

    pub fn is_interactive(&self) -> bool {
        self.judge.interactor().is_some()
    }

    /// Whether the judge has any use for what the references print.
    fn needs_answers(&self) -> bool {
        self.judge.interactor().is_none_or(|interactor| interactor.needs_answers())
    }

    pub fn validity(&self) -> Validity {
        match &self.validator {
            Some(validator) => validator.validity(),
            None if matches!(self.fixed[..], [Fixed { content: Content::Nothing, .. }]) => Validity::Certain,
            None => Validity::Unchecked,
        }
    }

    /// The error for a job that needs what this problem does not have.
    pub fn lacks(&self, lack: Lack) -> Error {
        Usage::Lacks { problem: self.name.clone(), lack, oversights: Vec::new() }.into()
    }

    /// The error for a job that needs an answer, and has got none.
    pub fn why_unanswered(&self) -> Error {
        match self.references.iter().flat_map(|references| references.out_of_reach()).next() {
            Some(first) => Error::judge(JudgeFault::NeverAnswers(Box::new(first.why)), &[]),
            None if self.is_interactive() => self.lacks(Lack::Answers),
            None => self.lacks(Lack::Reference),
        }
    }

    pub fn require_mistakes(&self) -> Result<&dyn Mistakes> {
        self.mistakes.as_deref().ok_or_else(|| self.lacks(Lack::Mistakes))
    }
}
