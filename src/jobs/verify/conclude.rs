//! Saving what was found, and saying what it rests on.

use super::report::{Counterexample, Strayed};
use crate::base::control::Control;
use crate::jobs::saved;
use crate::model::{Case, Doubt, Result, Verdict, Warning};
use crate::problem::{Problem, Validity};
use crate::search::Minimised;
use std::path::Path;

pub struct Concluded {
    pub counterexample: Counterexample,
    pub warnings: Vec<Warning>,
}

pub fn failure(
    problem: &Problem,
    control: &Control,
    root: &Path,
    minimised: Minimised,
    strayed: Option<Strayed>,
) -> Result<Concluded> {
    let Minimised { mut finding, start, cut_short, .. } = minimised;
    if finding.failure.verdict == Verdict::WrongAnswer && finding.failure.dialogue.is_none() {
        finding.failure.detail =
            control.cancel.deferred(|| problem.judge.objection(&finding.case, &finding.failure.output))?;
    }

    let doubt = problem.doubt_of_failure(&finding.case, &finding.failure);
    let is_shrunk = finding.case.input != start.input;
    let mut warnings = Vec::from_iter(cut_short.then_some(Warning::ShrinkIncomplete));
    match problem.validity() {
        Validity::Certain => {}
        // Nobody tried to shrink these.
        _ if matches!(doubt, Some(Doubt::WithinMargin | Doubt::Unrepeated { .. })) => {}
        // The report on a derived input says who vouches for it.
        _ if start.origin.is_derived() => {}
        Validity::Validator(validator) => {
            let lone_reference =
                problem.lone_reference(&finding.case).filter(|_| finding.failure.verdict.rests_on_answer());
            warnings.push(Warning::ValidatorOnly { validator, lone_reference });
        }
        _ if problem.has_own_tests_only => {}
        Validity::Unchecked => warnings.push(Warning::NoValidator),
    }
    let saved =
        saved::save(root, problem, &finding, &start).map_err(|error| warnings.push(Warning::InputNotSaved(error))).ok();
    let again = Case { origin: start.origin.clone(), ..saved::to_run_again(problem, &finding.case, &start).clone() };
    let is_wrong = finding.failure.verdict.rests_on_answer();
    let difference = problem.judge.difference(&finding.case, &finding.failure.output).filter(|_| is_wrong);
    let origin = start.origin;
    let counterexample = Counterexample { finding, origin, is_shrunk, difference, doubt, again, saved, strayed };
    Ok(Concluded { counterexample, warnings })
}
