//! The sanitizers' part in verifying a C or C++ submission.

use super::Report;
use crate::contestant::Sanitized;
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::program::{Builder, Program, Source};
use crate::progress;
use crate::run::Limits;
use crate::search::{Budget, Finding, Minimised, Plan, Worker, minimise, search};
use crate::verdict::WarningKind;
use std::thread::{Scope, ScopedJoinHandle};

/// The sanitizers get one part in this many of the budget, on top of it.
const SHARE: u32 = 10;
/// With a budget in tests, they get no more than this many: each run costs milliseconds.
const MOST_TESTS: u64 = 300;
const SHRINK_RUNS: u64 = 400;

/// A build that goes on in the background until it is needed.
pub struct Sanitizer<'a> {
    building: Option<ScopedJoinHandle<'a, Option<Result<Program>>>>,
    program: Option<Program>,
}

impl<'a> Sanitizer<'a> {
    pub fn start(scope: &'a Scope<'a, '_>, builder: &'a Builder, source: Option<&'a Source>, limits: Limits) -> Self {
        // Shadow memory and guard zones take several times what the program does.
        let roomy = Limits { memory: 3 * limits.memory + 1024 * MIB, ..limits };
        Self {
            building: source.map(|source| scope.spawn(move || builder.build_sanitized(source, roomy))),
            program: None,
        }
    }

    /// Runs the fixed cases, the largest sizes and the start of the search, and shrinks the first finding.
    pub fn search(&mut self, plan: &Plan, jobs: usize, report: &mut Report) -> Result<Option<Minimised>> {
        let Some(program) = self.program(report)? else { return Ok(None) };
        progress::counting("tests under the sanitizers");
        let required = plan.problem.required_inputs().unwrap_or(0);
        let budget = Budget {
            time: plan.budget.time.map(|time| time / SHARE),
            tests: plan.budget.tests.map(|tests| (tests / u64::from(SHARE)).min(MOST_TESTS).max(required).min(tests)),
        };
        let plan = Plan { budget, shrink_runs: SHRINK_RUNS, ..plan.clone() };
        let mut workers = Worker::crew(plan.problem, jobs, || Sanitized::new(program));
        search(&plan, &mut workers)?.finding.map(|found| minimise(&plan, &mut workers[0], found)).transpose()
    }

    /// Says where the undefined behaviour is, if that is what lies behind a failure.
    pub fn explain(&mut self, finding: &Finding, report: &mut Report) -> Result<()> {
        let Some(program) = self.program(report)? else { return Ok(()) };
        if let Some(what) = Sanitized::new(program).finding(&finding.case)?.and_then(|failure| failure.detail) {
            report
                .warn(WarningKind::UndefinedBehaviour, format!("{what}. The sanitizers saw this on the input above."));
        }
        Ok(())
    }

    fn program(&mut self, report: &mut Report) -> Result<Option<&Program>> {
        if let Some(building) = self.building.take() {
            progress::stage("building with the sanitizers");
            match building.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).transpose() {
                Ok(program) => self.program = program,
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(error) => {
                    let message = format!("Undefined behaviour was not looked for: {}", why_not(&error.to_string()));
                    report.warn(WarningKind::SanitizerUnavailable, message);
                }
            }
        }
        Ok(self.program.as_ref())
    }
}

/// The line of a failed build's output that names the cause.
fn why_not(output: &str) -> String {
    let line_with = |words: &[&str]| output.lines().find(|line| words.iter().any(|word| line.contains(word)));
    match line_with(&["asan", "ubsan"]) {
        Some(cause) => format!("the sanitizer build failed ({cause}). It needs libasan and libubsan."),
        None => {
            let cause = line_with(&["error", "undefined reference"]).or(output.lines().next()).unwrap_or_default();
            format!("the sanitizer build failed ({cause}).")
        }
    }
}
