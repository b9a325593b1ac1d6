//! The search for undefined behaviour that no output has shown: a share of the same inputs, on the sanitizer build.

use super::shares::{self, SANITIZERS};
use crate::base::cancel::unless_cancelled;
use crate::jobs::contestant::{Allowance, Sanitized};
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round, Trial};
use crate::lang::Program;
use crate::model::{Case, Phase, Result, Warning};
use crate::search::{self, Answering, Budget, Minimised, Plan, Schedule, minimise_briefly, search};
use std::slice;

/// With a budget in tests, they get one for so many of those, and no more than the most: each run costs milliseconds.
const TESTS_PER_RUN: u64 = 10;
const MOST_TESTS: u64 = 300;
const SHRINK_RUNS: u64 = 400;

pub fn run(round: &Round, crew: &mut Crew, earlier: &Evidence) -> Result<Evidence> {
    let mut evidence = Evidence::default();
    for sanitizer in round.trial.programs.iter().flat_map(|programs| programs.sanitizers) {
        let Some(program) = sanitizer.program()? else { continue };
        let Some(undefined) = search_build(round, program, &earlier.kept)? else { continue };
        // The ordinary build has not seen the shrunk input yet, and a failure there would be proof.
        let exposed = unless_cancelled(round.plan.try_once(&mut *crew[0], &undefined.finding.case))?.flatten();
        evidence.finding = round.plan.more_credible(evidence.finding, exposed);
        evidence.on_other_builds.push(undefined);
    }
    if evidence.on_other_builds.is_empty() && round.record.lacks_large_sanitized() {
        evidence.warnings.push(Warning::SanitizerTooSlow);
    }
    Ok(evidence)
}

/// Runs the fixed cases, those that were `kept`, the largest sizes and the start of the search, and shrinks the first
/// finding.
fn search_build(round: &Round, program: &Program, kept: &[Case]) -> Result<Option<Minimised>> {
    let Trial { problem, settings, control, .. } = round.trial;
    control.progress.begin(Phase::TestingSanitized);
    let usual = round.schedule;
    let share = |tests: u64| (tests / TESTS_PER_RUN).min(MOST_TESTS).max(usual.required()).min(tests);
    let budget = Budget { time: shares::time(round, SANITIZERS), tests: usual.budget.tests.map(share) };
    let extra = &[usual.extra, kept].concat();
    // The sanitizers do not look at the output, so only an input that is to be shown needs its answer.
    let schedule = Schedule { extra, budget, backlog: None, answering: Answering::Never, ..*usual };
    let plan =
        Plan { on_doubt: settings.on_doubt, shrink_runs: SHRINK_RUNS, times_required: true, ..schedule.plan(control) };
    let sanitized = || Sanitized::new(program, &*problem.judge, round.record);
    // The workers spend it side by side, so with two or more it lasts half of the overtime.
    let allowance = round.overtime().map(|time| Allowance((time * settings.jobs.max(2) as u32 / 2).into()));
    let mut crew = search::crew(settings.jobs, || sanitized().within(allowance.as_ref()));
    let Some(mut found) = search(&plan, &mut crew)?.finding else { return Ok(None) };
    if found.case.expected.is_none() {
        problem.answer(slice::from_mut(&mut found.case))?;
    }
    minimise_briefly(&plan, &mut sanitized(), found).map(Some)
}
