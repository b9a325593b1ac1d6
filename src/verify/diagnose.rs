//! Naming the known mistake that a submission behaves like. The source is never read.
//!
//! Every variant of every mistake starts as a suspect, and one wrong prediction
//! clears it. A wrong diagnosis is worse than none, so any doubt means silence.

use super::Report;
use crate::error::Result;
use crate::interrupt;
use crate::problem::Case;
use crate::problem::builtin::dice::Dice;
use crate::problem::builtin::known::{Known, Model};
use crate::problem::builtin::mistake::{Prediction, Variant};
use crate::problem::builtin::schedule::Wish;
use crate::search::{Finding, Worker};
use crate::text::tokens;
use crate::verdict::{Verdict, WarningKind};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// A mistake is named only if it, and not just its reading of the statement, explains this many failures.
const ENOUGH_FAILURES: usize = 20;
/// How many such failures are sought.
const SOUGHT_FAILURES: usize = 30;
/// Ordinary inputs, on which a second fault would show.
const ORDINARY_INPUTS: usize = 120;
/// How many inputs are made in the hunt for one suspect's failures: fresh ones, then mutants of its failures.
const HUNT: (usize, usize) = (600, 3_000);
/// Inputs are drawn as at this position of a search: varied, but cheap even in Python.
const MIX: u64 = 1_000;
/// Every known mistake shows on an input of fewer tokens than this.
const LARGEST_INPUT: usize = 200;
const CUTOFF: Duration = Duration::from_secs(2);
const BACKSTOP: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    pub variant: Variant,
    /// On how many inputs it predicted the submission, and how many of those failed.
    pub tried: usize,
    pub failed: usize,
}

struct Suspect {
    variant: Variant,
    model: Model,
    /// The same solution without the mistake.
    control: Model,
    /// The failing inputs that the mistake itself explains.
    evidence: Vec<Vec<u8>>,
    hunted: bool,
}

struct Inquiry<'a, 'w> {
    known: &'a dyn Known,
    worker: &'a mut Worker<'w>,
    suspects: Vec<Suspect>,
    tried: HashSet<Vec<u8>>,
    failed: usize,
    dice: Dice<'static>,
    started: Instant,
    /// Whether the backstop came while there were still suspects.
    gave_up: bool,
}

pub fn diagnose(known: &dyn Known, worker: &mut Worker, finding: &Finding, report: &mut Report) -> Result<()> {
    if !matches!(finding.failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) || !is_small(&finding.case) {
        return Ok(());
    }
    let suspect = |variant| Suspect {
        variant,
        model: known.model(variant),
        control: known.model_without(variant),
        evidence: Vec::new(),
        hunted: false,
    };
    let suspects = known.suspects().into_iter().map(suspect).collect();
    let (dice, started) = (Dice::seeded(0, 0), Instant::now());
    let mut inquiry =
        Inquiry { known, worker, suspects, tried: HashSet::new(), failed: 0, dice, started, gave_up: false };

    inquiry.question(&finding.case)?;
    // The corpus holds an input for each mistake, so it tells them apart quickly.
    for index in 0..known.fixed_cases() {
        let case = inquiry.worker.oracle.fixed(index)?;
        inquiry.question(&case)?;
    }
    for _ in 0..ORDINARY_INPUTS {
        let case = known.draw(&mut inquiry.dice, MIX, Wish::default());
        inquiry.question(&case)?;
    }
    while let Some(suspect) = inquiry.suspects.iter_mut().find(|suspect| !suspect.hunted) {
        suspect.hunted = true;
        let variant = suspect.variant;
        inquiry.hunt(variant)?;
    }
    report.diagnosis = inquiry.conclusion();
    if inquiry.gave_up {
        let message = "The search for a known mistake ran out of time, so this may still be one.";
        report.warn(WarningKind::DiagnosisIncomplete, message);
    }
    Ok(())
}

fn is_small(case: &Case) -> bool {
    tokens(&case.input).count() < LARGEST_INPUT
}

impl Suspect {
    fn is_exposed_by(&self, case: &Case) -> bool {
        let predicted = (self.model)(&case.input);
        predicted != Prediction::printed(&case.expected) && predicted != (self.control)(&case.input)
    }
}

impl Inquiry<'_, '_> {
    /// Runs the submission on one input, and clears each suspect that predicts otherwise.
    fn question(&mut self, case: &Case) -> Result<()> {
        interrupt::check()?;
        if self.started.elapsed() > BACKSTOP {
            self.gave_up |= !self.suspects.is_empty();
            self.suspects.clear();
        }
        if self.suspects.is_empty() || !is_small(case) || !self.tried.insert(case.input.clone()) {
            return Ok(());
        }
        let failure = self.worker.attempt(&Case { largest: false, ..case.clone() }, Some(CUTOFF))?;
        let observed = failure.as_ref().map_or_else(|| Prediction::printed(&case.expected), Prediction::of_failure);
        self.suspects.retain(|suspect| (suspect.model)(&case.input) == observed);
        if failure.is_some() {
            self.failed += 1;
            for suspect in self.suspects.iter_mut().filter(|suspect| (suspect.control)(&case.input) != observed) {
                suspect.evidence.push(case.input.clone());
            }
        }
        Ok(())
    }

    /// Tries inputs on which this suspect predicts a failure, until it is cleared or there are enough.
    fn hunt(&mut self, variant: Variant) -> Result<()> {
        for attempt in 0..HUNT.0 + HUNT.1 {
            let Some(suspect) = self.suspects.iter().find(|suspect| suspect.variant == variant) else { break };
            if suspect.evidence.len() >= SOUGHT_FAILURES {
                break;
            }
            let case = match &suspect.evidence[..] {
                known if attempt >= HUNT.0 && !known.is_empty() => {
                    let parent = &known[self.dice.below(known.len())];
                    let mutant = self.known.mutate(parent, &mut self.dice).unwrap_or_default();
                    self.worker.oracle.candidate(&mutant)?
                }
                _ => Some(self.known.draw(&mut self.dice, MIX, Wish::default())),
            };
            if let Some(case) = case.filter(|case| is_small(case) && suspect.is_exposed_by(case)) {
                self.question(&case)?;
            }
        }
        Ok(())
    }

    fn conclusion(&self) -> Option<Diagnosis> {
        let mut proven = self.suspects.iter().filter(|suspect| suspect.evidence.len() >= ENOUGH_FAILURES);
        let variant = proven.next()?.variant;
        let unambiguous = proven.all(|other| other.variant.id == variant.id);
        unambiguous.then_some(Diagnosis { variant, tried: self.tried.len(), failed: self.failed })
    }
}
