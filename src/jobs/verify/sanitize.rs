//! The sanitizers' part in verifying a submission.

use crate::base::control::Control;
use crate::jobs::contestant::Sanitized;
use crate::jobs::settings::Settings;
use crate::judge::Judge;
use crate::lang::{Builder, Program, Source};
use crate::model::{Action, Context, Detail, Error, Limits, MIB, Phase, Result, Warning};
use crate::search::{Answering, Budget, Finding, Minimised, Plan, Schedule, crew, minimise, search};
use std::slice;
use std::thread::{self, Scope, ScopedJoinHandle};

/// The sanitizers get one part in this many of the budget, on top of it.
const SHARE: u32 = 10;
/// With a budget in tests, they get no more than this many: each run costs milliseconds.
const MOST_TESTS: u64 = 300;
const SHRINK_RUNS: u64 = 400;

/// A build that goes on in the background until it is needed.
pub struct Sanitizer<'a> {
    control: &'a Control,
    building: Option<ScopedJoinHandle<'a, Result<Option<Program>>>>,
    built: Result<Option<Program>>,
}

impl<'a> Sanitizer<'a> {
    pub fn start(scope: &'a Scope<'a, '_>, builder: &'a Builder, source: Option<&'a Source>, limits: Limits) -> Self {
        // Shadow memory and guard zones take several times what the program does.
        let roomy = Limits { memory: 3 * limits.memory + 1024 * MIB, ..limits };
        let spawn = |source| thread::Builder::new().spawn_scoped(scope, move || builder.build_sanitized(source, roomy));
        match source.map(spawn).transpose().doing(Action::StartThreads) {
            Ok(building) => Self { control: builder.control(), building, built: Ok(None) },
            Err(fault) => Self { control: builder.control(), building: None, built: Err(fault.into()) },
        }
    }

    /// Runs the fixed cases, the largest sizes and the start of the search, and shrinks the first finding.
    pub fn search(&mut self, schedule: &Schedule, settings: &Settings) -> Result<Option<Minimised>> {
        let control = self.control;
        let Some(program) = self.program()? else { return Ok(None) };
        control.progress.begin(Phase::TestingSanitized);
        let share = |tests: u64| (tests / u64::from(SHARE)).min(MOST_TESTS).max(schedule.required()).min(tests);
        let budget =
            Budget { time: schedule.budget.time.map(|time| time / SHARE), tests: schedule.budget.tests.map(share) };
        let schedule = Schedule { budget, backlog: None, answering: Answering::Never, ..*schedule };
        let plan = Plan { on_doubt: settings.on_doubt, shrink_runs: SHRINK_RUNS, ..schedule.plan(control) };
        let mut crew = crew(settings.jobs, || Sanitized::new(program, &*schedule.problem.judge));
        let Some(mut found) = search(&plan, &mut crew)?.finding else { return Ok(None) };
        if found.case.expected.is_none() {
            schedule.problem.answer(slice::from_mut(&mut found.case))?;
        }
        minimise(&plan, &mut crew[0], found).map(Some)
    }

    /// Says where the undefined behaviour is, if that is what lies behind a failure.
    pub fn explain(&mut self, judge: &dyn Judge, finding: &Finding) -> Result<Option<Warning>> {
        let Some(program) = self.program()? else { return Ok(None) };
        Ok(match Sanitized::new(program, judge).run(&finding.case)?.and_then(|failure| failure.detail) {
            Some(Detail::Sanitizer(finding)) => Some(Warning::UndefinedBehaviourBehind(finding)),
            _ => None,
        })
    }

    /// Says so if the build was needed, and failed or went without a sanitizer.
    pub fn warning(&self) -> Option<Warning> {
        match &self.built {
            Ok(program) => program.as_ref()?.warnings.first().cloned(),
            Err(cause) => Some(Warning::SanitizerUnavailable(cause.clone())),
        }
    }

    fn program(&mut self) -> Result<Option<&Program>> {
        if let Some(building) = self.building.take() {
            self.control.progress.begin(Phase::BuildingSanitized);
            self.built = match building.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                built => built,
            };
        }
        Ok(self.built.as_ref().ok().and_then(Option::as_ref))
    }
}
