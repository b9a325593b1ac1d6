//! A problem's reference programs. The first that can answer an input gives the answer, and the others must agree.

use super::reference::{Reference, Wait};
use crate::judge::{Effort, Fairness, Judge, OutOfReach};
use crate::lang::Source;
use crate::model::{Case, Error, JudgeFault, Origin, Result, Warning};
use crate::problem::{References, Trust, Vouched};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// What each reference that could answer an input printed, after its name.
type Outputs = Vec<(String, Vec<u8>)>;

pub struct ReferencePrograms {
    pub all: Vec<Reference>,
    pub judge: Arc<dyn Judge>,
    /// Whether a stored answer is the judge's own. They are then held to it, and only before a submission is blamed.
    pub stored_answers_lead: bool,
    /// The shortest input of banrye's own making on which they differ, and how.
    pub disagreement: Mutex<Option<(Vec<u8>, JudgeFault)>>,
}

impl ReferencePrograms {
    /// Gives the case the first of these named outputs, which the others must agree with.
    fn settle(&self, case: &mut Case, outputs: Outputs) -> Result<()> {
        let mut outputs = outputs.into_iter();
        let Some((first, answer)) = outputs.next() else { return Ok(()) };
        case.expected = Some(answer);
        for (other, output) in outputs {
            if !self.judge.accepts(case, &output)? {
                self.judge.accepts_the_answer(case)?;
                let sides = [(first, case.answer().to_vec()), (other, output)];
                return Err(Error::judge(JudgeFault::AnswersDiffer(sides), &case.input));
            }
        }
        Ok(())
    }

    fn fresh_outputs(&self, input: &[u8], fairness: Fairness) -> Result<Outputs> {
        let named = |reference: &Reference| {
            Ok(reference.fresh(input, fairness)?.map(|output| (reference.solver.tool.name(), output)))
        };
        self.all.iter().filter_map(|reference| named(reference).transpose()).collect()
    }

    /// For each input.
    fn quick_outputs(&self, inputs: &[&[u8]], fairness: Fairness, effort: Effort) -> Result<Vec<Outputs>> {
        let mut outputs = vec![Vec::new(); inputs.len()];
        for reference in &self.all {
            for (index, outcome) in reference.solver.outcomes(inputs, fairness, effort)?.into_iter().enumerate() {
                if let Some(outcome) = outcome {
                    outputs[index].push((reference.solver.tool.name(), reference.output(inputs[index], outcome)?));
                }
            }
        }
        Ok(outputs)
    }

    fn answer_within_limits(&self, case: &mut Case, wait: Wait) -> Result<bool> {
        let mut outputs = Vec::new();
        for reference in &self.all {
            let Some(outcome) = reference.within_limits(&case.input, wait)? else { return Ok(false) };
            outputs.push((reference.solver.tool.name(), outcome.stdout));
        }
        shows_fairness(self.settle_made(case, outputs))
    }

    /// Like `settle`, for an input that banrye has made. A disagreement may only show that it is unfair, so the
    /// search goes on without it, and the report shows one.
    fn settle_made(&self, case: &mut Case, outputs: Outputs) -> Result<()> {
        let Err(error) = self.settle(case, outputs) else { return self.judge.accepts_the_answer(case) };
        let is_shortest = self.disagreement().as_ref().is_none_or(|(known, _)| case.input.len() < known.len());
        if is_shortest {
            // Only fresh processes can show that references disagree.
            let outputs = self.fresh_outputs(&case.input, Fairness::Unknown)?;
            if let Err(Error::Judge { fault, .. }) = self.settle(&mut case.clone(), outputs)
                && matches!(*fault, JudgeFault::AnswersDiffer(_))
            {
                *self.disagreement() = Some((case.input.clone(), *fault));
            }
        }
        Err(error)
    }

    fn disagreement(&self) -> MutexGuard<'_, Option<(Vec<u8>, JudgeFault)>> {
        self.disagreement.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer_if_fair(&self, case: &mut Case, effort: Effort) -> Result<()> {
        let mut outputs = self.quick_outputs(&[&case.input], Fairness::Unknown, effort)?.swap_remove(0);
        // Only a fresh process shows why a reference said nothing.
        if outputs.iter().any(|(_, output)| output.trim_ascii().is_empty()) {
            outputs = self.fresh_outputs(&case.input, Fairness::Unknown)?;
        }
        self.settle_made(case, outputs)
    }
}

impl References for ReferencePrograms {
    fn are_instant(&self) -> bool {
        false
    }

    fn answer(&self, cases: &mut [Case]) -> Result<()> {
        self.answer_with(cases, Effort::Whole)
    }

    fn answer_with(&self, cases: &mut [Case], effort: Effort) -> Result<()> {
        let inputs: Vec<_> = cases.iter().map(|case| &case.input[..]).collect();
        let outputs = self.quick_outputs(&inputs, Fairness::Known, effort)?;
        for (case, outputs) in cases.iter_mut().zip(outputs) {
            // Only fresh processes can show that references disagree.
            if self.settle(case, outputs).is_err() {
                case.expected = None;
                self.answer_given(case, None)?;
            }
        }
        Ok(())
    }

    fn answer_given(&self, case: &mut Case, stored: Option<(String, Vec<u8>)>) -> Result<()> {
        let leads = self.stored_answers_lead && stored.is_some();
        let mut outputs = if leads { Vec::new() } else { self.fresh_outputs(&case.input, Fairness::Known)? };
        outputs.extend(stored);
        self.settle(case, outputs)
    }

    fn answer_edited(&self, case: &mut Case) -> Result<bool> {
        self.answer_edited_with(case, Effort::Whole)
    }

    fn answer_edited_with(&self, case: &mut Case, effort: Effort) -> Result<bool> {
        shows_fairness(self.answer_if_fair(case, effort))
    }

    fn answer_provisionally(&self, case: &mut Case, effort: Effort) -> Result<bool> {
        let outputs = self.quick_outputs(&[&case.input], Fairness::Unknown, effort);
        shows_fairness(outputs.and_then(|mut outputs| self.settle_made(case, outputs.swap_remove(0))))
    }

    fn may_be_slow_on(&self, input: &[u8]) -> bool {
        self.all.iter().any(|reference| reference.solver.may_be_slow_on(input))
    }

    fn count(&self) -> usize {
        self.all.iter().filter(|reference| !reference.is_careless()).count()
    }

    fn answer_derived(&self, case: &mut Case) -> Result<bool> {
        self.answer_within_limits(case, if case.needs_fresh_process { Wait::Learnt } else { Wait::Short })
    }

    fn confirm_derived(&self, case: &Case) -> Result<bool> {
        let mut fresh = case.clone();
        if !self.answer_within_limits(&mut fresh, Wait::Whole)? || !self.judge.accepts(&fresh, case.answer())? {
            return Ok(false);
        }
        for reference in &self.all {
            if reference.has_new_undefined_behaviour(&case.input)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn objector(&self, input: &[u8]) -> Result<Option<String>> {
        for reference in &self.all {
            if reference.within_limits(input, Wait::Whole)?.is_none() || reference.has_new_undefined_behaviour(input)? {
                return Ok(Some(reference.solver.tool.name()));
            }
        }
        Ok(None)
    }

    fn have_overrun_on(&self, input: &[u8]) -> bool {
        self.all.iter().all(|reference| reference.has_overrun_on(input))
    }

    fn time_on(&self, input: &[u8]) -> Result<Option<Duration>> {
        let first = self.all.first().filter(|first| first.solver.tries(input));
        Ok(first
            .map(|first| first.within_limits(input, Wait::Whole))
            .transpose()?
            .flatten()
            .map(|outcome| outcome.time))
    }

    fn sources(&self) -> Vec<&Source> {
        self.all.iter().map(|reference| &reference.soundness.source).collect()
    }

    fn prepare_to_be_trusted(&self) {
        _ = self.all[0].soundness.is_checked();
    }

    fn vouch(&self, case: &Case) -> Result<Vouched> {
        let Some(answer) = &case.expected else { return Ok(Vouched::Yes) };
        let mut fresh = case.clone();
        if let (Origin::Fixed(name), true) = (&case.origin, self.stored_answers_lead) {
            let stored = (Path::new(name).with_extension("ans").display().to_string(), answer.clone());
            let outputs = [vec![stored], self.fresh_outputs(&case.input, Fairness::Known)?].concat();
            return self.settle(&mut fresh, outputs).map(|()| Vouched::Yes);
        }
        self.answer_given(&mut fresh, None)?;
        self.judge.accepts_the_answer(&fresh)?;
        // With a checker, a reference may well pick another right answer each time.
        if self.judge.accepts(&fresh, answer)? {
            return Ok(Vouched::Yes);
        }
        let tools = || self.all.iter().map(|reference| &reference.solver.tool);
        if let Some(resident) = tools().find(|tool| tool.program.runs_resident()) {
            resident.program.distrust_runner();
            return Ok(Vouched::EngineDiffers);
        }
        let (reference, outputs) = (self.all[0].solver.tool.name(), [answer.clone(), fresh.answer().to_vec()]);
        Err(Error::judge(JudgeFault::ReferenceVaries { reference, outputs }, &case.input))
    }

    /// They all gave this answer, so one that is sound vouches for it.
    fn trust(&self, case: &Case, output: &[u8]) -> Result<Trust> {
        let mut unsound = Vec::new();
        for reference in self.all.iter().filter(|reference| reference.solver.tries(&case.input)) {
            let Some(distrust) = reference.distrust(case, output)? else { return Ok(Trust::Sound) };
            unsound.push((reference, distrust));
        }
        let trust = unsound.first().map_or(Trust::Sound, |(_, (trust, _))| trust.clone());
        for (reference, (_, why)) in unsound {
            reference.solver.stop_at(&case.input, why);
        }
        Ok(trust)
    }

    fn all_overflow_on(&self, input: &[u8]) -> Result<bool> {
        for reference in &self.all {
            if !reference.overflows_on(input)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn out_of_reach(&self) -> Vec<OutOfReach> {
        self.all.iter().filter_map(|reference| reference.solver.out_of_reach()).collect()
    }

    fn warning(&self) -> Option<Warning> {
        self.disagreement().clone().map(|(input, fault)| Warning::ReferencesDiffer { fault, input })
    }
}

/// A program that cannot cope with an input shows a promise that the validator does not check.
pub fn shows_fairness(answered: Result<()>) -> Result<bool> {
    match answered {
        Err(Error::Judge { .. } | Error::Usage(_)) => Ok(false),
        answered => answered.map(|()| true),
    }
}
