//! Contestants that need no process: their first word is final.

use super::Contestant;
use crate::error::Result;
use crate::problem::builtin::mistake::Prediction;
use crate::problem::{Case, Oracle};
use crate::verdict::{Failure, Verdict};
use std::time::Duration;

/// A function that says how a case fails, if it does.
pub struct InProcess<F>(pub F);

impl<F: FnMut(&mut dyn Oracle, &Case) -> Result<Option<Failure>> + Send> Contestant for InProcess<F> {
    fn attempt(
        &mut self,
        oracle: &mut dyn Oracle,
        cases: &[Case],
        _: Option<Duration>,
    ) -> Result<Vec<Option<Failure>>> {
        let mut results = Vec::with_capacity(cases.len());
        for case in cases {
            results.push((self.0)(oracle, case)?);
            if matches!(results.last(), Some(Some(_))) {
                break;
            }
        }
        Ok(results)
    }
}

/// How a solution that behaves as predicted fails on this case, if it does.
pub fn judge_model(prediction: Option<Prediction>, case: &Case) -> Option<Failure> {
    match prediction? {
        right if Some(right) == Prediction::printed(&case.expected) => None,
        Prediction::Answer(answer) => Some(Failure::new(Verdict::WrongAnswer, answer.to_string())),
        Prediction::Crash => Some(Failure::new(Verdict::RuntimeError, "")),
    }
}
