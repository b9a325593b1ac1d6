//! Why a failure on some input may not be the submission's fault.

use super::{Problem, Trust};
use crate::base::files::folder_of;
use crate::model::{Case, Doubt, Failure, Origin, Result, SavedAs, Verdict};

impl Problem {
    /// What stands against any failure with this verdict on this input.
    pub fn doubt(&self, case: &Case, verdict: Verdict) -> Option<Doubt> {
        if let Some(path) = self.unused_checker.as_ref().filter(|_| verdict.rests_on_answer()) {
            return Some(Doubt::UnusedChecker(path.clone()));
        }
        if let Some(doubt) = self.doubt_of_statement(case, verdict) {
            return Some(doubt);
        }
        match &case.origin {
            origin if origin.is_derived() => self.doubt_of_derived(case, verdict),
            Origin::Saved(SavedAs { path, generator_version: version @ Some(_), .. })
                if *version != self.generator_version =>
            {
                Some(Doubt::EarlierGenerator(folder_of(path).into()))
            }
            _ => self.doubts?(case, verdict),
        }
    }

    /// The part of that which comes from what the statement says, or from what was not understood in it.
    pub fn doubt_of_statement(&self, case: &Case, verdict: Verdict) -> Option<Doubt> {
        let is_sample = matches!(case.origin, Origin::Fixed(_));
        match &self.drafted {
            Some(drafted) if drafted.is_unsure() && !is_sample => Some(Doubt::Draft(Box::new(drafted.clone()))),
            _ if self.has_unjudged_answers && verdict.rests_on_answer() => Some(Doubt::SeveralAnswers),
            _ => None,
        }
    }

    /// The heavier of the input's doubt and the run's own.
    pub fn doubt_of_failure(&self, case: &Case, failure: &Failure) -> Option<Doubt> {
        let of_input = self.doubt(case, failure.verdict);
        if Doubt::weight(of_input.as_ref()) > Doubt::weight(failure.doubt.as_ref()) {
            return of_input;
        }
        failure.doubt.clone()
    }

    /// Whether the answer can be held against the submission. This takes builds, and so comes last before the blame.
    pub fn trust(&self, case: &Case, failure: &Failure) -> Result<Trust> {
        let Some(references) = &self.references else { return Ok(Trust::Sound) };
        let is_at_stake = case.expected.is_some() && failure.verdict.rests_on_answer() && failure.doubt.is_none();
        // The references of a derived input were checked when its failure was confirmed.
        if !is_at_stake || case.origin.is_derived() || self.has_stored_answer(case) {
            return Ok(Trust::Sound);
        }
        references.trust(case, &failure.output)
    }

    /// Whether the answer comes from nothing but references that overflow, so that to match it shows nothing.
    pub fn has_overflowed_answer(&self, case: &Case) -> Result<bool> {
        let references = self.references.as_ref().filter(|_| case.expected.is_some() && !self.has_stored_answer(case));
        references.map_or(Ok(false), |references| references.all_overflow_on(&case.input))
    }

    /// The name of the only program that stands behind the answer to a case.
    pub fn lone_reference(&self, case: &Case) -> Option<String> {
        let [only] = self.references.as_ref()?.sources()[..] else { return None };
        (case.expected.is_some() && !self.has_stored_answer(case)).then(|| only.name())
    }

    /// A derived input with its answer. `None` unless every reference answers it cleanly, within the limits, and alike.
    pub fn answer_derived(&self, mut case: Case) -> Result<Option<Case>> {
        let is_fair = self.references.as_ref().map_or(Ok(true), |references| references.answer_derived(&mut case))?;
        Ok(is_fair.then_some(case))
    }

    /// Whether a failure on this case may be reported at all.
    pub fn may_report(&self, case: &Case) -> Result<bool> {
        self.references
            .as_ref()
            .filter(|_| case.origin.is_derived())
            .map_or(Ok(true), |references| references.confirm_derived(case))
    }

    /// Whether even the references need more than the time limit for this derived input, on this machine.
    fn references_have_overrun_on(&self, case: &Case) -> bool {
        self.references.as_ref().is_some_and(|them| them.have_overrun_on(&case.input))
    }

    fn has_stored_answer(&self, case: &Case) -> bool {
        let Origin::Fixed(name) = &case.origin else { return false };
        self.fixed.iter().any(|fixed| fixed.name == *name && fixed.answer.is_some())
    }

    fn doubt_of_derived(&self, case: &Case, verdict: Verdict) -> Option<Doubt> {
        if let Some(validator) = self.unrun_validator() {
            return Some(Doubt::UnrunValidator(validator.into()));
        }
        match self.deriver().ok().flatten().map(|deriver| deriver.broken_promise(&case.input)) {
            Some(Ok(None)) => {}
            Some(Ok(Some(promise))) => return Some(Doubt::Breaks(promise)),
            Some(Err(_)) | None => return Some(Doubt::NotCompared),
        }
        if let Some(token) = self.unusual_token(case) {
            return Some(Doubt::UnusualAnswer(token));
        }
        if verdict == Verdict::TimeLimit && self.references_have_overrun_on(case) {
            return Some(Doubt::SlowReference);
        }
        let rests_on_answer = (verdict.rests_on_answer() || verdict == Verdict::OutputLimit) && self.needs_answers();
        match self.references.as_ref().map_or(0, |references| references.count()) {
            0 => Some(Doubt::NoReference),
            1 if rests_on_answer => Some(Doubt::OneReference),
            _ => None,
        }
    }
}
