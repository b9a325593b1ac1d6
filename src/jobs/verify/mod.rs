//! The main job: build one submission, search, shrink, and explain what was found.
//!
//! Each stage returns what it found, and `trial` puts that in the report.

mod blame;
mod conclude;
mod coverage;
mod debug_prints;
mod derived;
mod diagnose;
mod gaps;
mod hindrance;
mod notes;
mod prepare;
mod report;
mod sanitize;
mod smaller;
mod stray;
mod suspects;
mod trial;

pub use diagnose::Diagnosis;
pub use prepare::build_ahead;
pub use report::{BlindSpot, Counterexample, Pass, Reached, Report, Strayed};

use crate::jobs::saved;
use crate::jobs::settings::Settings;
use crate::lang::Builder;
use crate::model::{Error, Phase, Result, ShownPath, Warning};
use crate::problem::Problem;
use crate::run::os;
use std::path::Path;
use std::sync::Once;
use std::time::Instant;

pub fn verify(problem: &Problem, path: &Path, builder: &Builder, settings: &Settings) -> Result<Report> {
    let started = Instant::now();
    builder.control().progress.begin(Phase::Building { file: &path.shown() });
    let (source, limits) = prepare::read(problem, path, settings)?;
    let blank = Report::blank(problem, &source, settings, limits);

    let test = |built: prepare::Built| trial::run(problem, built, settings, &blank);
    let mut report = match prepare::with_built(problem, source, limits, builder, settings, test) {
        Err(Error::Compile(error)) => Report { compile_error: Some(error), ..blank },
        tested => tested?,
    };

    if let Some(found) = report.shown().filter(|found| found.saved.is_some())
        && let Err(error) = saved::keep_as_latest(&settings.saved_in, &found.finding)
    {
        report.warnings.push(Warning::InputNotSaved(error));
    }
    report.interrupted = builder.control().cancel.is_requested();
    report.warnings.extend(report.interrupted.then_some(Warning::Interrupted));
    report.warnings.extend(builder.warning());
    if let Some(gap) = os::containment_gap() {
        static SAID: Once = Once::new();
        SAID.call_once(|| report.warnings.push(Warning::NoContainment(gap)));
    }
    report.elapsed = started.elapsed();
    Ok(report)
}
