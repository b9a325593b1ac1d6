//! Test cases that pass alone and fail together.

use super::{Clue, Explained, Failed, Found};
use crate::judge::Answers;
use crate::lang::optional;
use crate::model::{Case, Cause, Origin, Result};
use crate::problem::is_joined;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    if !failed.needs_a_cause() || !failed.allows_experiments() {
        return Ok(None);
    }
    let (trial, whole) = (failed.round.trial, &failed.finding.case);
    let Some((halves, before)) = optional(trial.problem.halves_of_cases(&whole.input, trial.settings.seed))?.flatten()
    else {
        return Ok(None);
    };
    let mut answers = Vec::new();
    for half in halves {
        match failed.survey.run(Case::unanswered(half, Origin::Given), true)? {
            Some(tried) if tried.failure.is_none() => answers.push(tried.case.answer().to_vec()),
            _ => return Ok(None),
        }
    }
    // What looks like a list of test cases may be one of queries, each of which is meant to see the earlier ones.
    let are_independent = is_joined(whole.answer(), &answers[0], &answers[1], before)
        && answers.iter().all(|answer| !answer.trim_ascii().is_empty());
    if !are_independent || (whole.expected.is_none() && failed.judge.answers() != Answers::Several) {
        return Ok(None);
    }
    Ok(Some(Clue::new(Found::Cause(Cause::CasesInterfere), Explained::Partly)))
}
