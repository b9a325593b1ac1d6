//! Evidence that the searches have only noted, made into failures that can be shown and saved.

use super::notes::reference_time;
use super::prepare::Built;
use crate::jobs::contestant::{Record, Submission};
use crate::judge::Answers;
use crate::model::{Case, Detail, Doubt, End, Failure, Result, Verdict};
use crate::problem::Problem;
use crate::search::{Finding, Minimised, Plan, minimise};

/// For a finding of the sanitizers, on an input on which the ordinary build does not fail. It is proof unless the
/// output was checked.
pub fn undefined_behaviour(problem: &Problem, submission: &Submission, mut found: Minimised) -> Result<Minimised> {
    let Finding { case, failure } = &mut found.finding;
    // The sanitizers stopped their build before it printed its answer.
    failure.output = submission.outcome_on(case)?.stdout;
    let is_overflow = matches!(&failure.detail, Some(Detail::Sanitizer(finding)) if finding.is_integer_overflow());
    if is_overflow && problem.has_overflowed_answer(case)? {
        case.expected = None;
    }
    if case.expected.is_some() || problem.judge.answers() == Answers::Several {
        failure.doubt = Some(Doubt::OutputIsRight);
    }
    Ok(found)
}

/// `rejecting` is the submission under a judge that does not overlook white space.
pub fn white_space(plan: &Plan, rejecting: &mut Submission, seen: &Case) -> Result<Option<Minimised>> {
    let Some(found) = plan.try_once(rejecting, seen)? else { return Ok(None) };
    minimise(plan, rejecting, found).map(Some)
}

/// A run between once and twice the time limit. It counts only if it is as slow again with nothing else running.
pub fn slow(problem: &Problem, built: &Built, submission: &Submission, record: &Record) -> Result<Option<Minimised>> {
    let (measured, limit) = (record.measured(), built.program.limits.time);
    let Some(case) = measured.over_limit else { return Ok(None) };
    let again = submission.outcome_on(&case)?;
    let time = if again.end == End::CLEAN { again.time.min(measured.time) } else { measured.time };
    record.correct_time(time);
    if time <= limit || !problem.may_report(&case)? {
        return Ok(None);
    }
    let try_pypy = built.source.language().is_some_and(|language| language.driver.is_faster_in_pypy());
    let detail = Detail::Slow { time, limit, reference: reference_time(problem, &case.input)?, try_pypy };
    let failure = Failure { time, ..Failure::new(Verdict::TimeLimit, again.stdout) };
    Ok(Some(Minimised::unshrunk(Finding { case, failure: failure.because(detail).doubted(Doubt::WithinMargin) })))
}
