//! Whether anything works at all. A submission that fails the simplest inputs may be meant for another problem, or
//! may not read its input.

use super::{Clue, Explained, Failed};
use crate::model::{Case, End, Result, SimplestCause, Warning};
use crate::problem::Problem;
use crate::run::{Process, Request};
use crate::search::Contestant;
use std::ops::Range;
use std::time::Duration;

/// How many of the first generated inputs count as the simplest.
const SIMPLEST: u64 = 12;
/// The generated inputs of another problem that it must all get right. More rule out chance, and cost a process each.
const OF_ANOTHER: Range<u64> = 1..7;
const CUTOFF: Duration = Duration::from_secs(1);

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let (problem, program) = (failed.round.trial.problem, failed.built.program);
    let Some(lookalikes) = problem.lookalikes else { return Ok(None) };
    if failed.explained == Explained::Fully {
        return Ok(None);
    }
    // At a limit, each of the simplest inputs might cost a long wait.
    let at_a_limit = failed.finding.failure.verdict.is_limit();
    if !at_a_limit && !fails_the_simplest(problem, failed.survey.submission())? {
        return Ok(None);
    }

    let clue = |cause, explained| Ok(Some(Clue::warning(Warning::FailsSimplest(cause), explained)));
    let mut process = Process::new(program.plain.clone());
    for other in lookalikes().iter().filter(|other| other.name != problem.name) {
        if solves(&mut process, other, CUTOFF.min(program.limits.time))? {
            return clue(Some(SimplestCause::Solves { other: other.name.clone() }), Explained::Fully);
        }
    }
    if at_a_limit {
        return Ok(None);
    }
    let (outcome, has_read) = process.run_watching_input(request(&failed.finding.case), CUTOFF)?;
    if !has_read && outcome.end == End::CLEAN {
        clue(Some(SimplestCause::NeverReads), Explained::Fully)
    } else if !has_read {
        clue(Some(SimplestCause::StopsBeforeReading), Explained::Partly)
    } else if failed.explained == Explained::Not {
        clue(Some(SimplestCause::MaybeAnotherProblem { problem: problem.name.clone() }), Explained::Not)
    } else {
        clue(None, Explained::Not)
    }
}

/// Allows for a few answers that are right by chance.
fn fails_the_simplest(problem: &Problem, submission: &mut dyn Contestant) -> Result<bool> {
    let mut passed = 0;
    for case in problem.generated(0, 0..SIMPLEST)? {
        match submission.attempt_one(&case, Some(CUTOFF))? {
            Some(failure) if failure.verdict.is_limit() => return Ok(false),
            Some(_) => {}
            None if passed >= SIMPLEST / 4 => return Ok(false),
            None => passed += 1,
        }
    }
    Ok(true)
}

fn solves(process: &mut Process, problem: &Problem, cutoff: Duration) -> Result<bool> {
    for case in problem.generated(0, OF_ANOTHER)? {
        let outcome = process.run(request(&case), cutoff)?;
        if outcome.end != End::CLEAN || !problem.judge.accepts(&case, &outcome.stdout)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn request(case: &Case) -> Request<'_> {
    Request { input: &case.input, args: &[], output_limit: 1024 }
}
