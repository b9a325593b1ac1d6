//! Making a shrunk failure into a counterexample: saving it, and saying what it rests on.

use super::report::{Counterexample, Strayed};
use crate::jobs::saved;
use crate::jobs::trial::Trial;
use crate::model::{Case, Detail, Doubt, Result, Verdict, Warning, Why};
use crate::problem::{Problem, Validity};
use crate::search::{Finding, Minimised};

pub struct Described {
    pub counterexample: Counterexample,
    pub warnings: Vec<Warning>,
}

pub fn describe_and_save(trial: Trial, minimised: Minimised, strayed: Option<Strayed>) -> Result<Described> {
    let Trial { problem, settings, control, .. } = trial;
    let Minimised { mut finding, start, cut_short, .. } = minimised;
    let is_unanswered = matches!(finding.failure.detail, Some(Detail::Unanswered(..)));
    // The search asks the judge only whether it accepts. Its reason is wanted just for the input that is shown.
    if finding.failure.verdict == Verdict::WrongAnswer && finding.failure.dialogue.is_none() && !is_unanswered {
        finding.failure.detail =
            control.cancel.deferred(|| problem.judge.objection(&finding.case, &finding.failure.output))?;
    }
    let doubt = problem.doubt_of_failure(&finding.case, &finding.failure);

    let mut warnings = Vec::new();
    if cut_short {
        warnings.push(Warning::ShrinkIncomplete);
    }
    warnings.extend(on_validity(problem, &finding, &start, doubt.as_ref()));
    let saved = match saved::save(&settings.saved_in, problem, &finding, &start) {
        Ok(saved) => Some(saved),
        Err(error) => {
            warnings.push(Warning::InputNotSaved(error));
            None
        }
    };

    let is_shrunk = finding.case.input != start.input;
    let again = Case { origin: start.origin.clone(), ..saved::to_run_again(problem, &finding.case, &start).clone() };
    let mut difference = None;
    if finding.failure.verdict.rests_on_answer() && !is_unanswered {
        difference = problem.judge.difference(&finding.case, &finding.failure.output);
    }
    let origin = start.origin;
    let counterexample =
        Counterexample { finding, origin, is_shrunk, difference, doubt, again, saved, strayed, why: Why::default() };
    Ok(Described { counterexample, warnings })
}

/// Says so if shrinking rested on a validator alone, or could not be done for want of one.
fn on_validity(problem: &Problem, finding: &Finding, start: &Case, doubt: Option<&Doubt>) -> Option<Warning> {
    // Nobody tried to shrink these.
    if matches!(doubt, Some(Doubt::WithinMargin | Doubt::Unrepeated { .. })) {
        return None;
    }
    // The report on a derived input says who vouches for it.
    if start.origin.is_derived() {
        return None;
    }
    match problem.validity() {
        Validity::Certain => None,
        Validity::Validator(validator) => {
            let rests_on_answer = finding.failure.verdict.rests_on_answer();
            let lone_reference = if rests_on_answer { problem.lone_reference(&finding.case) } else { None };
            Some(Warning::ValidatorOnly { validator, lone_reference })
        }
        // A validator would not help, since no smaller input could be answered.
        Validity::Unchecked if problem.has_own_tests_only => None,
        Validity::Unchecked => Some(Warning::NoValidator),
    }
}
