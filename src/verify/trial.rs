//! The course of one verification, from the first input to the finished report.

use super::prepare::Built;
use super::{Counterexample, Pass, Report, Settings, coverage, debug_prints, diagnose, notes};
use crate::contestant::{Record, Submission};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::program::language::Family;
use crate::search::{Finding, Minimised, Plan, Worker, minimise, search};
use crate::verdict::{Verdict, WarningKind};
use crate::{interrupt, progress, saved};

/// The shrinker's runs. The count may depend on the language, but never on the engine or the machine.
const SHRINK_RUNS: u64 = 20_000;
const PYTHON_SHRINK_RUNS: u64 = 8_000;

/// Runs again from the start, without the fast engine, for as long as one is caught differing.
pub fn run(problem: &dyn Problem, mut built: Built, settings: &Settings, report: &mut Report) -> Result<()> {
    loop {
        let warnings = report.warnings.len();
        let result = run_once(problem, &mut built, settings, report);
        report.resident = built.program.runs_resident();
        let Err(differ @ Error::EnginesDiffer(_)) = result else { return result };
        report.warnings.truncate(warnings);
        (report.verdict, report.counterexample) = (Verdict::Passed, None);
        report.warn(WarningKind::EngineFallback, format!("{differ}, so it was run in plain processes."));
    }
}

fn run_once(problem: &dyn Problem, built: &mut Built, settings: &Settings, report: &mut Report) -> Result<()> {
    let (program, record) = (built.program, Record::default());
    let mut workers = Worker::crew(problem, settings.jobs, || Submission::new(program, &record));
    let mut first = settings.given.clone();
    if settings.saved {
        first.extend(saved::load(problem, &mut *workers[0].oracle, &mut report.warnings)?);
    }
    let slow_language = built.source.family() == Some(Family::Python) && problem.known().is_some();
    let plan = Plan {
        problem,
        first: &first,
        fixed: if settings.corpus { problem.fixed_cases() } else { 0 },
        extra: &settings.extra,
        seed: settings.seed,
        budget: settings.budget,
        disputes: settings.disputes,
        shrink_runs: if slow_language { PYTHON_SHRINK_RUNS } else { SHRINK_RUNS },
    };

    if plan.end() == 0 {
        return Err(Error::Usage(format!("{} has no generator, and its fixed inputs were left out", problem.name())));
    }

    progress::counting(&format!("tests of {}", program.name));
    let searched = search(&plan, &mut workers)?;
    report.tally = searched.tally;
    let mut found = searched.finding;
    let mut undefined = None;
    if found.is_none() {
        // The sanitizers' smallest input is one that the ordinary build has not seen yet.
        undefined = built.sanitizer.search(&plan, settings.jobs, report)?;
        if let Some(Finding { case, .. }) = &undefined
            && let Some(failure) = workers[0].attempt(case, None)?
        {
            found = workers[0].confirm(Finding { case: case.clone(), failure })?;
        }
    }
    report.warnings.extend(notes::slow(&record.get(), built));

    let Some(found) = found else {
        let mistakes = coverage::mistakes_caught(&plan, &report.tally)?;
        report.pass = Some(Pass { measured: record.get().clone(), mistakes });
        return undefined.map_or(Ok(()), |finding| report_undefined(problem, finding, settings, report));
    };

    progress::counting("runs spent on shrinking");
    let original = found.case.input.clone();
    let mut minimised = minimise(&plan, &mut workers[0], found)?;
    progress::stage("looking for the cause");
    let mut hints = settings.hints;
    if let Some(spot) = debug_prints::suspected(problem, &minimised.finding, &mut workers[0])? {
        let mut lenient = debug_prints::overlooking(
            spot,
            Worker::crew(problem, settings.jobs, || Submission::new(program, &record).talkative()),
        );
        match debug_prints::look_past(spot, &plan, &mut lenient, &minimised.finding, report)? {
            Some(beneath) => (minimised, workers) = (beneath, lenient),
            None => hints = false,
        }
    }
    let finding = minimised.finding.clone();
    interrupt::deferred(|| workers[0].oracle.vouch(&finding.case))?;
    if finding.failure.verdict == Verdict::WrongAnswer {
        minimised.finding.failure.detail =
            interrupt::deferred(|| workers[0].oracle.objection(&finding.case, &finding.failure.output))?;
    }
    conclude(problem, minimised, &original, report);

    built.sanitizer.explain(&finding, report)?;
    if hints && let Some(known) = problem.known() {
        report.diagnosis = diagnose::diagnose(known, &mut workers[0], &finding)?;
    }
    let hints = hints && report.diagnosis.is_none();
    report.warnings.extend(notes::on_failure(problem, &mut workers[0], program, &finding, hints)?);
    Ok(())
}

/// With the right output, undefined behaviour fails a submission only under `--strict`.
fn report_undefined(problem: &dyn Problem, finding: Finding, settings: &Settings, report: &mut Report) -> Result<()> {
    let what = finding.failure.detail.clone().unwrap_or_default();
    if settings.strict {
        interrupt::deferred(|| problem.oracle().vouch(&finding.case))?;
        let original = finding.case.input.clone();
        conclude(problem, Minimised { finding, cut_short: false }, &original, report);
        return Ok(());
    }
    let saved = saved::save(problem, &finding.case).map(|path| format!(" (saved as {})", path.display()));
    let input = crate::text::clip(String::from_utf8_lossy(&finding.case.input).trim_end(), 400);
    let message = format!(
        "{what}. The output was right here, but may not be on the judge. The input{}:\n{input}",
        saved.unwrap_or_default()
    );
    report.warn(WarningKind::UndefinedBehaviour, message);
    Ok(())
}

/// Saves the counterexample, and puts it in the report.
fn conclude(problem: &dyn Problem, minimised: Minimised, original: &[u8], report: &mut Report) {
    let Minimised { finding, cut_short } = minimised;
    if cut_short {
        report.warn(WarningKind::ShrinkIncomplete, "Shrinking ran out of time, so a smaller input may fail too.");
    }
    let keep_original = problem.caveat().is_some() && finding.case.input != original;
    report.warnings.extend(problem.caveat());
    let saved = saved::save(problem, &finding.case);
    let path =
        saved.map_err(|error| report.warn(WarningKind::Storage, format!("The input was not saved: {error}."))).ok();
    let original = path.as_ref().filter(|_| keep_original).and_then(|path| saved::save_original(path, original).ok());
    report.verdict = finding.failure.verdict;
    report.counterexample = Some(Counterexample { dispute: finding.dispute(problem), finding, path, original });
}
