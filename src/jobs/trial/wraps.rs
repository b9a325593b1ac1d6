//! The build that reports where an integer wraps round, in a language that allows it, and the lines that do so on purpose.

use super::round::Round;
use crate::jobs::contestant::Integers;
use crate::judge::{Tool, request, wraps_reported};
use crate::lang::optional;
use crate::model::{Case, Result, SanitizerFinding};
use crate::problem::Problem;
use std::sync::{Arc, Mutex, PoisonError};

/// With fewer checked outputs than this, a hash may not have been seen to wrap on any.
const FEW_CHECKED: u64 = 100;
/// An input this short, with numbers this small, is one that the author would have tried.
const TAME_BYTES: usize = 1 << 10;
const TAME_MAGNITUDE: u128 = 100;

pub struct Wraps<'a> {
    problem: &'a Problem,
    tool: Tool,
    harmless: Mutex<Harmless>,
}

struct Harmless {
    /// Inputs on which a wrap does no harm, and which have not run yet. The next is the last.
    inputs: Vec<Case>,
    seen: Vec<SanitizerFinding>,
}

impl<'a> Wraps<'a> {
    /// `None` if the submission has no such build, or it fails: the verdict can do without.
    pub fn of(round: &Round<'a>) -> Result<Option<Self>> {
        let Some(programs) = round.trial.programs.filter(|_| round.trial.settings.sanitize) else { return Ok(None) };
        let built = optional(programs.builder.build_watching_wraps(programs.sources[0], round.trial.limits))?;
        let Some(program) = built.flatten() else { return Ok(None) };
        let observed = round.record.observed();
        let mut inputs = observed.samples();
        if observed.checked < FEW_CHECKED {
            let is_tame = |case: &Case| {
                case.input.len() <= TAME_BYTES && Integers::in_text(&case.input).magnitude() <= TAME_MAGNITUDE
            };
            inputs.extend(observed.unchecked(usize::MAX).into_iter().filter(is_tame));
        }
        inputs.reverse();
        Ok(Some(Self {
            problem: round.trial.problem,
            tool: Tool::new(Arc::new(program)),
            harmless: Mutex::new(Harmless { inputs, seen: Vec::new() }),
        }))
    }

    /// Each line that wraps on this input, in the order in which they first do.
    pub fn all_on(&self, input: &[u8]) -> Result<Vec<SanitizerFinding>> {
        let program = &self.tool.program;
        let outcome = self.tool.fresh_within(request(input, &[]), 2 * program.limits.time)?;
        Ok(wraps_reported(&program.in_users_terms(&outcome.stderr), &program.name))
    }

    /// The first of them that does not wrap on purpose.
    pub fn first_on(&self, input: &[u8]) -> Result<Option<SanitizerFinding>> {
        for wrap in self.all_on(input)? {
            if !self.is_on_purpose(&wrap)? {
                return Ok(Some(wrap));
            }
        }
        Ok(None)
    }

    /// Whether its line wraps on an input whose answer was checked and right.
    pub fn is_on_purpose(&self, wrap: &SanitizerFinding) -> Result<bool> {
        let mut harmless = self.harmless.lock().unwrap_or_else(PoisonError::into_inner);
        while !harmless.seen.iter().any(|seen| seen.is_at_line_of(wrap)) {
            let Some(case) = harmless.inputs.pop() else { return Ok(false) };
            let wraps = self.all_on(&case.input)?;
            // A reference that overflows alike is no witness.
            if !wraps.is_empty() && !self.problem.has_overflowed_answer(&case)? {
                harmless.seen.extend(wraps);
            }
        }
        Ok(true)
    }

    /// Its line has been seen to do no harm on another input.
    pub fn excuse(&self, wrap: SanitizerFinding) {
        self.harmless.lock().unwrap_or_else(PoisonError::into_inner).seen.push(wrap);
    }
}
