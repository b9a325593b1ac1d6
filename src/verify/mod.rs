//! The main job: build one submission, search, shrink, and explain what was found.

mod conclude;
mod coverage;
mod debug_prints;
mod diagnose;
mod notes;
mod prepare;
mod sanitize;
mod trial;

pub use diagnose::Diagnosis;

use crate::contestant::Measured;
use crate::error::{Error, Result};
use crate::problem::{Case, Problem};
use crate::program::{Builder, Options};
use crate::run::{Limits, warden};
use crate::search::{Budget, Disputes, Finding, Tally};
use crate::verdict::{Verdict, Warning, WarningKind};
use crate::{interrupt, progress};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

/// How to verify, after the command line has been checked.
#[derive(Clone)]
pub struct Settings {
    pub seed: u64,
    pub budget: Budget,
    pub jobs: usize,
    pub disputes: Disputes,
    /// Inputs that run before all others.
    pub given: Vec<Case>,
    pub saved: bool,
    pub corpus: bool,
    /// Entries of a corpus on disk.
    pub extra: Vec<Case>,
    pub build: Options,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub resident: bool,
    pub sanitize: bool,
    pub strict: bool,
    pub hints: bool,
}

/// Everything that is known of one submission.
pub struct Report {
    pub problem: String,
    pub submission: String,
    pub verdict: Verdict,
    pub seed: u64,
    pub tally: Tally,
    pub elapsed: Duration,
    pub resident: bool,
    pub interrupted: bool,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    pub compiler_output: Option<String>,
    /// What a pass is worth.
    pub pass: Option<Pass>,
    pub limits: Limits,
    pub warnings: Vec<Warning>,
}

pub struct Counterexample {
    pub finding: Finding,
    pub dispute: Option<String>,
    /// The case to try first on the next version of the submission.
    pub again: Case,
    /// Where it was saved, unless that failed.
    pub path: Option<PathBuf>,
    /// Where the input that it was shrunk from was saved, if only a validator vouches for the shrunk one.
    pub original: Option<PathBuf>,
}

pub struct Pass {
    pub measured: Measured,
    /// How many of the known mistakes these inputs catch, and how many there are.
    pub mistakes: Option<(usize, usize)>,
}

impl Report {
    /// Whether the judge would reject the file as it stands.
    pub fn needs_repair(&self) -> bool {
        self.warnings.iter().any(|warning| warning.kind == WarningKind::NeedsRepair)
    }

    fn warn(&mut self, kind: WarningKind, message: impl Into<String>) {
        self.warnings.push(kind.says(message));
    }
}

pub fn verify(problem: &dyn Problem, path: &Path, builder: &Builder, settings: &Settings) -> Result<Report> {
    let started = Instant::now();
    progress::stage(&format!("building {}", path.display()));
    let (source, limits) = prepare::read(problem, path, settings)?;
    let mut report = Report {
        problem: problem.name().to_owned(),
        submission: source.name(),
        verdict: Verdict::Passed,
        seed: settings.seed,
        tally: Tally::default(),
        elapsed: Duration::ZERO,
        resident: false,
        interrupted: false,
        counterexample: None,
        diagnosis: None,
        compiler_output: None,
        pass: None,
        limits,
        warnings: problem.warnings(),
    };

    let tried = prepare::with_built(problem, source, limits, builder, settings, |built| {
        report.warnings.extend(built.source.warnings.iter().cloned());
        trial::run(problem, built, settings, &mut report)
    });
    match tried {
        Ok(()) => {}
        Err(Error::Compile(output)) => (report.verdict, report.compiler_output) = (Verdict::CompileError, Some(output)),
        Err(Error::Interrupted) if report.tally.tests > 0 => {}
        Err(error) => return Err(error),
    }

    if settings.strict && report.verdict == Verdict::Passed && report.needs_repair() {
        report.verdict = Verdict::NeedsRepair;
    }
    report.interrupted = interrupt::requested();
    if report.interrupted {
        report.warn(WarningKind::Interrupted, "The run was interrupted, so this is only what was found so far.");
    }
    report.warnings.extend(builder.warning());
    if let Some(gap) = warden::containment_gap() {
        static SAID: Once = Once::new();
        SAID.call_once(|| report.warn(WarningKind::NoContainment, gap));
    }
    report.elapsed = started.elapsed();
    Ok(report)
}
