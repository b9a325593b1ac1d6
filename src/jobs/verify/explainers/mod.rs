//! Looking for the cause of a failure that is in the report: a file for each way, and the order in which they run.

mod known_mistakes;
mod output;
mod overflow;
mod sanitizers;
mod simplest;
mod variation;

use super::diagnose::Diagnosis;
use super::prepare::Built;
use super::report::Report;
use crate::jobs::trial::Round;
use crate::judge::Judge;
use crate::model::{Result, Warning};
use crate::search::{Contestant, Finding};
use Explainer::{Fact, Hint};

/// Those that prove a cause come before those that guess at one.
pub const ALL: &[Explainer] = &[
    Fact(sanitizers::explain),
    Fact(overflow::explain),
    Hint(variation::explain),
    Hint(known_mistakes::explain),
    Fact(output::explain),
    Hint(simplest::explain),
];

/// A failure that would not repeat is no ground for experiments on the submission.
pub const OF_UNREPEATED: &[Explainer] = &[Fact(sanitizers::explain), Hint(variation::explain)];

type Explain = fn(&mut Failed) -> Result<Option<Clue>>;

#[derive(Clone, Copy)]
pub enum Explainer {
    /// It is part of the verdict, and always runs.
    Fact(Explain),
    /// `--no-hints` leaves it out.
    Hint(Explain),
}

/// What an explainer is given.
pub struct Failed<'a> {
    round: &'a Round<'a>,
    built: &'a Built<'a>,
    finding: &'a Finding,
    /// For experiments, with the judge that its outputs are held to.
    submission: &'a mut dyn Contestant,
    judge: &'a dyn Judge,
    /// By the earlier explainers.
    explained: Explained,
}

/// What an explainer has found.
pub struct Clue {
    warning: Option<Warning>,
    diagnosis: Option<Diagnosis>,
    explained: Explained,
}

/// How far a failure is accounted for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Explained {
    Not,
    /// More may be worth knowing, but a mere guess is not.
    Partly,
    Fully,
}

impl<'a> Failed<'a> {
    pub fn new(
        round: &'a Round,
        built: &'a Built,
        finding: &'a Finding,
        submission: &'a mut dyn Contestant,
        judge: &'a dyn Judge,
    ) -> Self {
        Self { round, built, finding, submission, judge, explained: Explained::Not }
    }
}

impl Clue {
    fn new(warning: Warning, explained: Explained) -> Self {
        Self { warning: Some(warning), diagnosis: None, explained }
    }
}

/// Each clue goes into the report at once, so Ctrl-C loses only those that were still to come.
pub fn run(explainers: &[Explainer], mut failed: Failed, show_hints: bool, report: &mut Report) -> Result<()> {
    for &explainer in explainers {
        let explain = match explainer {
            Hint(_) if !show_hints => continue,
            Fact(explain) | Hint(explain) => explain,
        };
        let Some(Clue { warning, diagnosis, explained }) = explain(&mut failed)? else { continue };
        failed.explained = failed.explained.max(explained);
        report.warnings.extend(warning);
        if diagnosis.is_some() {
            report.diagnosis = diagnosis;
        }
    }
    Ok(())
}
