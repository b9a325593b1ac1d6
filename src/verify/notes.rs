//! Warnings that point at a likely cause.

use super::Report;
use super::prepare::Built;
use crate::contestant::Measured;
use crate::error::Result;
use crate::problem::{Case, Problem, registry};
use crate::program::Program;
use crate::program::language::Family;
use crate::run::{End, Process, Request};
use crate::search::{Finding, Worker};
use crate::verdict::{Verdict, Warning, WarningKind};
use std::time::Duration;

/// How many of the first generated inputs count as the simplest.
const SIMPLEST: u64 = 12;
const CUTOFF: Duration = Duration::from_secs(1);

pub fn slow(measured: &Measured, built: &Built) -> Option<Warning> {
    let limit = built.program.limits.time;
    let input = measured.slowest.as_ref().filter(|_| measured.time > limit)?;
    let is_python = built.source.code.as_ref().is_some_and(|code| code.dialect.language.name == "python");
    let advice =
        if is_python { " PyPy is usually several times faster: try --lang pypy, and submit as PyPy3." } else { "" };
    Some(WarningKind::Slow.says(format!(
        "It took {:.2} s on {input}, against a limit of {} s. This machine is not the judge's, so only twice the limit fails.{advice}",
        measured.time.as_secs_f64(),
        limit.as_secs_f64()
    )))
}

/// With `hints`, also looks at whether anything works at all.
pub fn on_failure(
    problem: &dyn Problem,
    worker: &mut Worker,
    built: &Built,
    finding: &Finding,
    hints: bool,
    report: &mut Report,
) -> Result<()> {
    let Finding { case, failure } = finding;
    if failure.verdict == Verdict::WrongAnswer && failure.output.trim_ascii().is_empty() {
        report.warn(
            WarningKind::NoOutput,
            "It prints nothing on this input. Is the answer printed, and the output flushed?",
        );
    }
    // A checker is not asked, since it need not cope with the output of a crash.
    let comparable = !problem.has_checker() && !failure.output.trim_ascii().is_empty();
    if failure.verdict == Verdict::RuntimeError && comparable && worker.oracle.accepts(case, &failure.output)? {
        let native = built.source.family() == Some(Family::Native);
        let advice = if native { " Declare `int main`, and return 0 from it." } else { "" };
        let message =
            format!("It prints the right answer, but the judge also needs it to end with exit code 0.{advice}");
        report.warn(WarningKind::FailsAfterAnswer, message);
    } else if hints && problem.known().is_some() && (failure.verdict.is_limit() || fails_the_simplest(worker)?) {
        let explained = (report.warnings.iter())
            .any(|warning| matches!(warning.kind, WarningKind::NoOutput | WarningKind::UndefinedBehaviour));
        report.warnings.extend(nothing_works(problem, built.program, finding, explained)?);
    }
    Ok(())
}

/// Guesses at a cause only if the failure is not `explained` already.
fn nothing_works(
    problem: &dyn Problem,
    program: &Program,
    finding: &Finding,
    explained: bool,
) -> Result<Option<Warning>> {
    let mut process = Process::new(program.plain.clone());
    let advice = match solved_instead(problem, &mut process, CUTOFF.min(program.limits.time))? {
        Some(other) => format!(" It seems to solve {other}: try `banrye verify {other}`."),
        None if finding.failure.verdict.is_limit() => return Ok(None),
        None => match process.run_watching_input(request(&finding.case), CUTOFF)? {
            (outcome, false) if outcome.end == End::CLEAN => {
                " It never reads standard input. Does it take its input from a file, or from its own source?".into()
            }
            (_, false) => " It stops before it reads any input.".into(),
            _ if explained => String::new(),
            _ => format!(" Is it a solution to {}, and does it read the input in the right order?", problem.name()),
        },
    };
    Ok(Some(WarningKind::FailsSimplest.says(format!("It fails even the simplest inputs.{advice}"))))
}

fn request(case: &Case) -> Request<'_> {
    Request { input: &case.input, args: &[], output_limit: 1024 }
}

/// Allows for a few answers that are right by chance.
fn fails_the_simplest(worker: &mut Worker) -> Result<bool> {
    let mut passed = 0;
    for case in worker.oracle.generate(0, 0..SIMPLEST)? {
        match worker.attempt(&case, Some(CUTOFF))? {
            Some(failure) if failure.verdict.is_limit() => return Ok(false),
            Some(_) => {}
            None if passed >= SIMPLEST / 4 => return Ok(false),
            None => passed += 1,
        }
    }
    Ok(true)
}

fn solved_instead(problem: &dyn Problem, process: &mut Process, cutoff: Duration) -> Result<Option<&'static str>> {
    'problems: for other in registry::BUILT_IN.into_iter().filter(|other| other.name() != problem.name()) {
        let mut oracle = other.oracle();
        for case in oracle.generate(0, 1..7)? {
            let outcome = process.run_one(request(&case), cutoff)?;
            if outcome.end != End::CLEAN || !oracle.accepts(&case, &outcome.stdout)? {
                continue 'problems;
            }
        }
        return Ok(Some(other.info().name));
    }
    Ok(None)
}
