//! Evidence that the searches have only noted, made into failures that can be shown and saved.

use super::prepare::Built;
use super::timing;
use crate::jobs::contestant::{Record, Submission};
use crate::jobs::trial::Round;
use crate::judge::{Answers, SpacingWatch};
use crate::model::{Case, Detail, Doubt, End, Failure, Result, Verdict};
use crate::problem::Problem;
use crate::search::{Finding, Minimised, minimise};

/// The gravest first. `judge` is the one that the searches went by.
pub fn failures(
    round: &Round,
    built: &Built,
    judge: &SpacingWatch,
    on_other_builds: Vec<Minimised>,
) -> Result<Vec<Minimised>> {
    let (problem, record) = (round.trial.problem, round.record);
    let submission = built.submission(judge, record);
    let mut noted = Vec::new();
    for found in on_other_builds {
        noted.push(match found.finding.failure.verdict {
            Verdict::UndefinedBehaviour => undefined_behaviour(problem, &submission, found)?,
            _ => found,
        });
    }
    noted.extend(record.unrepeated.get().cloned().map(Minimised::unshrunk));
    noted.extend(slow(problem, built, &submission, record)?);
    if built.source.judge().counts_white_space
        && let Some(case) = judge.take_seen()
    {
        noted.extend(white_space(round, built, &case)?);
    }
    Ok(noted)
}

/// For a finding of the sanitizers, on an input on which the ordinary build does not fail. It is proof unless the
/// output was checked.
fn undefined_behaviour(problem: &Problem, submission: &Submission, mut found: Minimised) -> Result<Minimised> {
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

/// A run between once and twice the time limit. It counts only if it is as slow again with nothing else running.
fn slow(problem: &Problem, built: &Built, submission: &Submission, record: &Record) -> Result<Option<Minimised>> {
    let (measured, limit) = (record.measured(), built.program.limits.time);
    let Some(case) = measured.over_limit else { return Ok(None) };
    let again = submission.outcome_on(&case)?;
    let time = if again.end == End::CLEAN { again.time.min(measured.time) } else { measured.time };
    record.correct_time(time);
    if time <= limit || !problem.may_report(&case)? {
        return Ok(None);
    }
    let try_pypy = built.source.language().is_some_and(|language| language.driver.is_faster_in_pypy());
    let detail = Detail::Slow { time, limit, reference: timing::of_reference(problem, &case.input)?, try_pypy };
    let failure = Failure { time, ..Failure::new(Verdict::TimeLimit, again.stdout) };
    Ok(Some(Minimised::unshrunk(Finding { case, failure: failure.because(detail).doubted(Doubt::WithinMargin) })))
}

/// Shrinks an input on which wrong white space was `seen`, under a judge that does not overlook it.
fn white_space(round: &Round, built: &Built, seen: &Case) -> Result<Option<Minimised>> {
    let (judge, record) = (SpacingWatch::rejecting(&*round.trial.problem.judge), Record::default());
    let mut submission = built.submission(&judge, &record);
    let Some(found) = round.plan.try_once(&mut submission, seen)? else { return Ok(None) };
    minimise(&round.plan, &mut submission, found).map(Some)
}
