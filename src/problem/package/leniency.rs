//! Refusing a checker, an interactor or an output validator that accepts anything, and so would pass every submission.
//!
//! The usual judge rejects something on the first input, and is asked no more. On some inputs any output is right, so
//! one that does not is tried on many others.

use super::judging::Judging;
use crate::base::cancel::Cancel;
use crate::judge::{Convention, Tool};
use crate::model::{Case, Error, JudgeFault, Lack, Result};
use crate::problem::{MATURE, Problem};
use std::collections::HashMap;

/// More inputs clear a judge that can reject on few of them, and keep the owner of a broken one waiting.
const MOST_INPUTS: u64 = 24;
/// They are chosen from so many fixed inputs, and so many generated ones.
const FIXED: usize = 16;
const GENERATED: u64 = 96;
/// A brute force may take long over a generated input of more bytes.
const SMALL: usize = 4 << 10;
/// Where the output does not matter, a reference tends to print the same, so an answer is tried only this often.
const SAME_ANSWER: u32 = 3;

/// Some commands have no use for a verdict on a submission, or bring answers of their own. They do not `need_answers`.
pub fn check(
    judging: &Judging,
    problem: &Problem,
    convention: Convention,
    reference: Option<&Tool>,
    need_answers: bool,
    cancel: &Cancel,
) -> Result<()> {
    if matches!(judging, Judging::Comparison(_)) {
        return Ok(());
    }
    // A fault in making an input is left for the search to report.
    let Ok(first) = problem.first_case() else { return cancel.check() };
    match judging {
        Judging::Checker(checker) if checker.examine(&first)? => return Ok(()),
        Judging::Interactor(interactor) => interactor.examine(&first, reference)?,
        _ => {}
    }

    let (mut inputs, mut answers) = (0, HashMap::new());
    for case in [first.clone()].into_iter().chain(further_cases(problem)) {
        if let Some(answer) = &case.expected {
            let times = answers.entry(answer.clone()).or_insert(0);
            *times += 1;
            if *times > SAME_ANSWER && !problem.is_interactive() {
                continue;
            }
        }
        let accepts_all = match judging {
            Judging::Interactor(interactor) => interactor.accepts_all_nonsense(&case)?,
            // An input beyond the references' reach shows nothing about a judge that needs its answer.
            Judging::Checker(_) if case.expected.is_none() && problem.references.is_some() => continue,
            Judging::Checker(checker) => checker.accepts_all_nonsense(&case)?,
            Judging::OutputValidators(_) if case.expected.is_none() => continue,
            Judging::OutputValidators(each) => each[case.group.unwrap_or(0)].accept_all_nonsense(&case)?,
            Judging::Comparison(_) => false,
        };
        if !accepts_all {
            return Ok(());
        }
        inputs += 1;
        if inputs == MOST_INPUTS {
            break;
        }
    }
    cancel.check()?;
    if inputs == 0 {
        return Ok(());
    }

    let program = match judging {
        // With no answer the output stands in for one, which a sound checker may well find equal to itself.
        Judging::Checker(checker) if answers.is_empty() && checker.compares_with_answer(&first)? => {
            return if need_answers { Err(problem.lacks(Lack::AnswersForChecker)) } else { Ok(()) };
        }
        Judging::Checker(checker) => checker.name(),
        Judging::Interactor(interactor) if interactor.writes_for_missing_checker(&first)? => {
            return Err(Error::judge(JudgeFault::NeedsChecker { interactor: interactor.name() }, &[]));
        }
        Judging::Interactor(interactor) => match interactor.checker_name() {
            Some(checker) => format!("{} + {checker}", interactor.name()),
            None => interactor.name(),
        },
        Judging::OutputValidators(each) => each[0].names(),
        Judging::Comparison(_) => return Ok(()),
    };
    Err(Error::judge(JudgeFault::AcceptsAnything { program, inputs, rejection: convention.rejection() }, &[]))
}

/// Inputs from all over the problem, each made only when it is asked for.
fn further_cases(problem: &Problem) -> impl Iterator<Item = Case> {
    // The largest is the least likely to be trivial.
    let fixed = (1..problem.fixed.len()).rev().step_by(problem.fixed.len().div_ceil(FIXED).max(1));
    let fixed = fixed.filter_map(|index| problem.fixed_case(index).ok());
    let generated = (1..=GENERATED).filter_map(|nth| {
        // The mix of sizes widens with the index. A step that is prime gives every generator its turns.
        let index = nth * 157 % MATURE;
        let mut cases = problem.generator.as_ref()?.generate(0, index..index + 1).ok()?;
        cases.retain(|case| case.input.len() <= SMALL);
        problem.answer(&mut cases).ok()?;
        cases.pop()
    });
    fixed.chain(generated)
}
