//! The course of one verification, from the first input to the finished report.

use super::prepare::Built;
use super::{Pass, Report, Settings, conclude, coverage, debug_prints, diagnose, notes};
use crate::contestant::{Record, Submission};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::program::language::Family;
use crate::search::{Finding, Plan, Worker, minimise, search};
use crate::verdict::{Verdict, WarningKind};
use crate::{interrupt, progress, saved};

/// The shrinker's runs, of which a built-in problem's search for smaller sizes may take most.
///
/// The count follows how quick the language usually is, but never the engine or the machine.
fn shrink_runs(problem: &dyn Problem, family: Option<Family>) -> u64 {
    match family {
        _ if problem.known().is_none() => 20_000,
        Some(Family::Native | Family::Java) => 16_000,
        Some(Family::Python) => 6_000,
        Some(Family::Rust | Family::Go) | None => 4_000,
        Some(Family::JavaScript) => 1_000,
    }
}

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
    let mut workers =
        Worker::crew(problem, settings.jobs, || Submission::new(program, &record).talkative(problem.has_checker()));
    let mut first = settings.given.clone();
    if settings.saved {
        first.extend(saved::load(problem, &mut *workers[0].oracle, &mut report.warnings)?);
    }
    let plan = Plan {
        problem,
        first: &first,
        fixed: if settings.corpus { problem.fixed_cases() } else { 0 },
        extra: &settings.extra,
        seed: settings.seed,
        budget: settings.budget,
        disputes: settings.disputes,
        shrink_runs: shrink_runs(problem, built.source.family()),
    };

    progress::counting(&format!("tests of {}", program.name));
    let searched = search(&plan, &mut workers)?;
    report.tally = searched.tally;
    if report.tally.tests == 0 {
        interrupt::check()?;
        return Err(Error::Usage(format!("these flags leave no input of {} to run", problem.name())));
    }
    let mut found = searched.finding;
    let mut undefined = None;
    if found.is_none() {
        // The sanitizers' smallest input is one that the ordinary build has not seen yet.
        interrupt::check()?;
        undefined = built.sanitizer.search(&plan, settings.jobs, report)?;
        if let Some(case) = undefined.as_ref().map(|undefined| &undefined.finding.case)
            && let Some(failure) = workers[0].attempt(case, None)?
        {
            found = workers[0].confirm(Finding { case: case.clone(), failure })?;
        }
    }
    report.warnings.extend(notes::slow(&record.get(), built));

    let Some(found) = found else {
        let mistakes = coverage::mistakes_caught(&plan, &report.tally)?;
        report.pass = Some(Pass { measured: record.get().clone(), mistakes });
        match undefined {
            Some(undefined) if settings.strict => conclude::failure(problem, undefined, report)?,
            Some(undefined) => conclude::undefined_behaviour(problem, &undefined, report),
            None => {}
        }
        return Ok(());
    };

    progress::counting("runs spent on shrinking");
    let mut minimised = minimise(&plan, &mut workers[0], found)?;
    minimised.start = undefined.map_or(minimised.start, |undefined| undefined.start);
    progress::stage("looking for the cause");
    let mut hints = settings.hints;
    if let Some(spot) = debug_prints::suspected(problem, &minimised.finding, &mut workers[0])? {
        let talkative = Worker::crew(problem, settings.jobs, || Submission::new(program, &record).talkative(true));
        let mut lenient = debug_prints::overlooking(spot, talkative);
        match debug_prints::look_past(spot, &plan, &mut lenient, &minimised.finding, report)? {
            Some(beneath) => (minimised, workers) = (beneath, lenient),
            None => hints = false,
        }
    }
    let finding = minimised.finding.clone();
    conclude::failure(problem, minimised, report)?;

    built.sanitizer.explain(&finding, report)?;
    if hints && let Some(known) = problem.known() {
        diagnose::diagnose(known, &mut workers[0], &finding, report)?;
    }
    let hints = hints && report.diagnosis.is_none();
    notes::on_failure(problem, &mut workers[0], built, &finding, hints, report)
}
