//! The sanitizer build of a submission. It fails only by a finding: never on output, time or memory.

use super::record::Record;
use crate::judge::{Judge, RunLimits, sanitizer_finding};
use crate::lang::Program;
use crate::model::{Case, Detail, End, Error, Failure, MIB, Result, Verdict};
use crate::run::Process;
use crate::search::Contestant;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A slower run is given up. The sanitizers make a program many times slower.
const CUTOFF: Duration = Duration::from_secs(2);
/// A run is long if it takes more than this. One does if the ordinary build has taken a tenth of that.
const LONG_RUN: Duration = Duration::from_millis(80);
const TIMES_SLOWER: u32 = 10;

/// What all the workers may still spend on long runs.
pub struct Allowance(pub Mutex<Duration>);

impl Allowance {
    fn left(&self) -> MutexGuard<'_, Duration> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Sanitized<'a> {
    program: &'a Program,
    judge: &'a dyn Judge,
    record: &'a Record,
    process: Process,
    allowance: Option<&'a Allowance>,
    cutoff: Duration,
}

impl<'a> Sanitized<'a> {
    pub fn new(program: &'a Program, judge: &'a dyn Judge, record: &'a Record) -> Self {
        Self { program, judge, record, process: Process::new(program.plain.clone()), allowance: None, cutoff: CUTOFF }
    }

    /// Once it is spent, a search goes on with the quick inputs alone.
    pub fn within(self, allowance: Option<&'a Allowance>) -> Self {
        Self { allowance, ..self }
    }

    /// For an input on which the ordinary build runs out of time. What is not found early would take that long again.
    pub fn briefly(self) -> Self {
        Self { cutoff: CUTOFF / 4, ..self }
    }

    pub fn run(&mut self, case: &Case) -> Result<Option<Failure>> {
        let is_spent = self.allowance.is_some_and(|allowance| allowance.left().is_zero());
        if is_spent && self.record.cost_of(case).is_some_and(|cost| TIMES_SLOWER * cost.time > LONG_RUN) {
            self.record.note_sanitized(case, false);
            return Ok(None);
        }
        let cutoff = if is_spent { LONG_RUN } else { self.cutoff };
        let output_limit = 32 * MIB + 2 * case.answer().len() as u64;
        let outcome = match self.judge.run_in(
            &mut self.process,
            self.program,
            case,
            RunLimits { output_limit, ..RunLimits::fresh(cutoff) },
        ) {
            // Whether an interactor is at fault is for the ordinary build to show.
            Err(Error::Judge { .. }) => return Ok(None),
            outcome => outcome?,
        };
        if let Some(allowance) = self.allowance.filter(|_| outcome.time > LONG_RUN) {
            let mut left = allowance.left();
            *left = left.saturating_sub(outcome.time);
        }
        self.record.note_sanitized(case, !matches!(outcome.end, End::TimeUp { .. }));
        if outcome.end == End::CLEAN {
            self.record.observed().note_unoptimised(case, &outcome.stdout);
        }
        let finding = sanitizer_finding(outcome.end, &self.program.in_users_terms(&outcome.stderr), &self.program.name);
        let failure = Failure { time: outcome.time, ..Failure::new(Verdict::UndefinedBehaviour, outcome.stdout) };
        Ok(finding.map(|finding| failure.because(Detail::Sanitizer(finding))))
    }
}

impl Contestant for Sanitized<'_> {
    fn attempt(&mut self, cases: &[Case], _: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        Ok(vec![self.run(&cases[0])?])
    }
}
