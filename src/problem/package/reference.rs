//! One reference program, and how far its answers can be believed.

use super::soundness::Soundness;
use crate::base::files::fingerprint;
use crate::judge::{Fairness, Solver, WrapSign, has_no_number, request, wrap_in};
use crate::model::{Case, Doubt, End, JudgeFault, Limits, Result, SanitizerFinding, Size};
use crate::problem::Trust;
use crate::run::Outcome;
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// How long a reference gets on a derived input, up to twice its limit.
#[derive(Clone, Copy)]
pub enum Wait {
    /// In its fastest engine.
    Short,
    Learnt,
    Whole,
}

pub struct Reference {
    pub solver: Solver,
    pub soundness: Soundness,
    /// What the judge would allow it as a submission.
    limits: Limits,
    /// An input to which its answer is not blank.
    answered: OnceLock<Vec<u8>>,
    /// The line on which the sanitizers stop it on that input, once they have stopped it on another.
    usual_finding: OnceLock<Option<Option<u32>>>,
    /// The fingerprints of the inputs on which it has needed more than its limit.
    overrun: Mutex<HashSet<String>>,
}

impl Reference {
    pub fn new(solver: Solver, soundness: Soundness, limits: Limits) -> Self {
        Self {
            solver,
            soundness,
            limits,
            answered: OnceLock::new(),
            usual_finding: OnceLock::new(),
            overrun: Mutex::default(),
        }
    }

    /// A reference that answers nothing, and complains as it does not elsewhere, has failed whatever its exit code.
    pub fn output(&self, input: &[u8], outcome: Outcome) -> Result<Vec<u8>> {
        let tool = &self.solver.tool;
        if !outcome.stdout.trim_ascii().is_empty() && outcome.end == End::CLEAN {
            self.answered.get_or_init(|| input.to_vec());
        } else if outcome.end == End::CLEAN && !outcome.stderr.is_empty() {
            let usual = self.answered.get().map(|other| tool.fresh(request(other, &[]))).transpose()?;
            if usual.is_some_and(|usual| usual.stderr.is_empty()) {
                return Err(tool.fault(&outcome, request(input, &[])));
            }
        }
        tool.clean(outcome, request(input, &[]))
    }

    /// A clean run within its memory and twice its time. One that is not says nothing against the reference.
    pub fn within_limits(&self, input: &[u8], wait: Wait) -> Result<Option<Outcome>> {
        let (tool, request) = (&self.solver.tool, request(input, &[]));
        // This machine is not the judge's, so it gets twice the limit, as a submission does.
        let most = 2 * self.limits.time;
        let outcome = match wait {
            Wait::Short => tool.quick(request, self.solver.short_wait().min(most))?,
            Wait::Learnt => self.solver.fresh_unless_slow(input, most)?,
            Wait::Whole => tool.fresh_within(request, most)?,
        };
        if outcome.time > self.limits.time {
            self.overrun().insert(fingerprint(input));
        } else if matches!(wait, Wait::Whole) {
            // That was with nothing else running.
            self.overrun().remove(&fingerprint(input));
        }
        // One that has nothing to say for once has most likely met an input that has no answer.
        let is_silent = outcome.stdout.trim_ascii().is_empty() && self.answered.get().is_some();
        let is_clean = outcome.end == End::CLEAN && !tool.lost_a_thread(&outcome) && !has_no_number(&outcome.stdout);
        Ok((is_clean && !is_silent && outcome.memory <= self.limits.memory).then_some(outcome))
    }

    pub fn has_overrun_on(&self, input: &[u8]) -> bool {
        let overrun = self.overrun();
        !overrun.is_empty() && overrun.contains(&fingerprint(input))
    }

    fn overrun(&self) -> MutexGuard<'_, HashSet<String>> {
        self.overrun.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Undefined behaviour that it has on the problem's own inputs too says nothing against this one.
    pub fn has_new_undefined_behaviour(&self, input: &[u8]) -> Result<bool> {
        let Some(finding) = self.soundness.finding(input)? else { return Ok(false) };
        Ok(!self.is_usual(&finding)?)
    }

    fn is_usual(&self, finding: &SanitizerFinding) -> Result<bool> {
        if self.usual_finding.get().is_none() {
            let usual = match self.answered.get() {
                Some(own) => self.soundness.finding(own)?,
                None => None,
            };
            self.usual_finding.get_or_init(|| usual.map(|usual| usual.line));
        }
        Ok(self.usual_finding.get() == Some(&Some(finding.line)))
    }

    /// Whether it is known to have undefined behaviour on the problem's own inputs.
    pub fn is_careless(&self) -> bool {
        matches!(self.usual_finding.get(), Some(Some(_)))
    }

    /// What its answer to a case is worth against this output, with the cause. `None` if nothing stands against it.
    pub fn distrust(&self, case: &Case, output: &[u8]) -> Result<Option<(Trust, JudgeFault)>> {
        let wrap = wrap_in(&case.input, case.answer(), output, self.soundness.source.counts_in_doubles());
        if let Some(finding) = self.soundness.finding(&case.input)? {
            // A fault that it has on any input, or on a small one, may well be harmless, so the difference still counts.
            let is_too_large = self.solver.may_be_outgrown() && !Size::of(&case.input).is_small();
            let is_outgrown =
                wrap.is_some_and(|wrap| wrap.sign == WrapSign::Exact) || (is_too_large && !self.is_usual(&finding)?);
            let trust = if is_outgrown {
                Trust::Outgrown
            } else {
                Trust::Doubtful(Doubt::UnsoundReference(Box::new(finding.clone())))
            };
            return Ok(Some((trust, JudgeFault::UndefinedBehaviour(finding))));
        }
        let Some(wrap) = wrap.filter(|_| self.soundness.source.may_wrap()) else { return Ok(None) };
        // No check sees a value that is cut down to a narrower type, so all but a weak sign count in any case.
        if wrap.sign == WrapSign::Weak && self.soundness.is_checked()? {
            return Ok(None);
        }
        let fault = JudgeFault::MayWrap { reference: self.solver.tool.name(), bits: wrap.bits };
        Ok(Some((Trust::Doubtful(Doubt::ReferenceMayWrap { bits: wrap.bits }), fault)))
    }

    pub fn overflows_on(&self, input: &[u8]) -> Result<bool> {
        Ok(self.soundness.finding(input)?.is_some_and(|finding| finding.is_integer_overflow()))
    }

    pub fn fresh(&self, input: &[u8], fairness: Fairness) -> Result<Option<Vec<u8>>> {
        self.solver.fresh(input, fairness)?.map(|outcome| self.output(input, outcome)).transpose()
    }
}
