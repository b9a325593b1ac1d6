//! Everything that is known of one submission.

use super::diagnose::Diagnosis;
use crate::jobs::contestant::Measured;
use crate::jobs::saved::Saved;
use crate::jobs::settings::Settings;
use crate::lang::Source;
use crate::model::{
    Case, CompileError, Difference, Doubt, Evidence, Fuzzing, KnownLimits, Limits, OnlineJudge, Origin, Quantity,
    Shortfall, Verdict, Warning, Why,
};
use crate::problem::Problem;
use crate::search::{Finding, Tally};
use std::time::Duration;

#[derive(Clone)]
pub struct Report {
    pub problem: String,
    pub submission: String,
    pub seed: u64,
    pub tally: Tally,
    pub elapsed: Duration,
    pub resident: bool,
    pub interrupted: bool,
    /// Whether a suspect counts as a failure.
    pub is_strict: bool,
    /// A failure that is proof.
    pub counterexample: Option<Counterexample>,
    /// Failures that fall short of that, the most telling first.
    pub suspects: Vec<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    pub compile_error: Option<CompileError>,
    /// What a pass is worth.
    pub pass: Option<Pass>,
    /// What a guided search came to, if there was one.
    pub fuzzing: Option<Fuzzing>,
    /// Each group of the problem's tests, and whether it passes that, if there are several and that was asked for.
    pub groups: Vec<(String, bool)>,
    pub judge: &'static OnlineJudge,
    /// With the judge's allowance.
    pub limits: Limits,
    pub known_limits: KnownLimits,
    pub warnings: Vec<Warning>,
}

#[derive(Clone)]
pub struct Counterexample {
    pub finding: Finding,
    /// Where the input came from, before any shrinking.
    pub origin: Origin,
    pub is_shrunk: bool,
    pub difference: Option<Difference>,
    /// Why it was held, if it was.
    pub doubt: Option<Doubt>,
    /// The case to try first on the next version of the submission.
    pub again: Case,
    /// Where it was saved, unless that failed.
    pub saved: Option<Saved>,
    pub strayed: Option<Strayed>,
    pub why: Why,
}

/// Shrinking has left the range of the problem's own inputs, where its only reference has been tried.
#[derive(Clone)]
pub struct Strayed {
    /// How the smallest failing input leaves it.
    pub shortfall: Shortfall,
    /// Whether the counterexample is the smallest failing input within the range. If not, it is the smallest of all.
    pub shows_inside: bool,
    /// The one of those two that the counterexample is not.
    pub other: Finding,
}

#[derive(Clone)]
pub struct Pass {
    pub measured: Measured,
    /// How many of the known mistakes these inputs catch, and how many there are.
    pub mistakes: Option<(usize, usize)>,
    /// Whether an output is judged even where there is no answer.
    pub has_checker: bool,
    pub is_interactive: bool,
    /// The main count first.
    pub reached: Vec<Reached>,
    /// Why a reference left the larger inputs unanswered, if it was merely slow.
    pub slow_references: Vec<Warning>,
    pub blind_spot: Option<BlindSpot>,
}

/// How far the inputs went in one quantity.
#[derive(Clone)]
pub struct Reached {
    pub quantity: Quantity,
    pub run: i64,
    /// In an input whose output was judged.
    pub checked: i64,
}

impl Reached {
    pub fn is_partly_checked(&self) -> bool {
        self.checked < self.run
    }
}

/// The gravest thing that a pass has not tested.
#[derive(Clone)]
pub enum BlindSpot {
    NoAnswers,
    OwnReference,
    SameAnswer,
    /// Answers were checked only so far.
    CheckedUpTo(Reached),
    /// Some had no answer, and no one quantity tells them from the others.
    LargerUnchecked,
    NoLargeInputs,
}

impl Report {
    /// The report before anything has run.
    pub(super) fn blank(problem: &Problem, source: &Source, settings: &Settings, limits: Limits) -> Self {
        let (stated, has_usual) = (problem.languages.known_limits, source.judge().usual_limits.is_some());
        let known_limits = KnownLimits {
            time: stated.time || has_usual || settings.time_limit.is_some(),
            memory: stated.memory || has_usual || settings.memory_limit.is_some(),
        };
        Self {
            problem: problem.name.clone(),
            submission: source.name(),
            is_strict: settings.strict,
            seed: settings.seed,
            tally: Tally::default(),
            elapsed: Duration::ZERO,
            resident: false,
            interrupted: false,
            counterexample: None,
            suspects: Vec::new(),
            diagnosis: None,
            compile_error: None,
            pass: None,
            fuzzing: None,
            groups: Vec::new(),
            judge: source.judge(),
            limits,
            known_limits,
            warnings: problem.warnings.clone(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::decide(&self.evidence(), self.is_strict, self.interrupted)
    }

    /// What the judge may say, if the verdict is `Suspect`.
    pub fn suspected(&self) -> Option<Verdict> {
        self.evidence().first().map(|evidence| evidence.verdict).filter(|_| self.verdict() == Verdict::Suspect)
    }

    fn evidence(&self) -> Vec<Evidence> {
        let of_build = self.compile_error.iter().map(|_| Evidence { verdict: Verdict::CompileError, is_proof: true });
        let found = self.counterexample.iter().chain(&self.suspects);
        let of_inputs = found.map(|found| Doubt::evidence(found.doubt.as_ref(), found.finding.failure.verdict));
        let of_file = self.warnings.iter().filter_map(Warning::suspected);
        of_build.chain(of_inputs).chain(of_file.map(|verdict| Evidence { verdict, is_proof: false })).collect()
    }

    /// The failure to show.
    pub fn shown(&self) -> Option<&Counterexample> {
        self.counterexample.as_ref().or(self.suspects.first())
    }

    pub(super) fn shown_mut(&mut self) -> Option<&mut Counterexample> {
        self.counterexample.as_mut().or(self.suspects.first_mut())
    }

    /// The same, if the submission has failed by it.
    pub fn failed_on(&self) -> Option<&Counterexample> {
        self.shown().filter(|_| self.verdict().is_failure())
    }
}
