//! The main job: build one submission, search, shrink, and explain what was found.
//!
//! An input that fails goes this way:
//! 1. `prepare` builds the submission, and `verification` puts it on trial.
//! 2. One of the trial's stages makes the input, and confirms the failure.
//! 3. `verification` has it shrunk, watching that it does not `stray`, and looks beneath any `debug_prints`.
//! 4. `blame` has the problem vouch for it, and puts it in the `report` as a saved `counterexample`.
//! 5. The `explainers` look for its cause.
//!
//! Without proof of a fault, what was only `noted` on the way goes through `blame` too, and `gaps` says what the pass
//! is worth.

mod ahead;
mod blame;
mod counterexample;
mod debug_prints;
mod diagnose;
mod explainers;
mod gaps;
mod groups;
mod noted;
mod prepare;
mod report;
mod stray;
mod timing;
mod ulimits;
mod verification;

pub use diagnose::Diagnosis;
pub use prepare::{build_ahead, read as read_submission};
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

/// It is cancelled, and says how far it is, through the builder's control.
pub fn verify(problem: &Problem, path: &Path, builder: &Builder, settings: &Settings) -> Result<Report> {
    let (started, control) = (Instant::now(), builder.control());
    control.progress.begin(Phase::Building { file: &path.shown() });
    let (source, limits) = prepare::read(problem, path, settings)?;
    let blank = Report::blank(problem, &source, settings, limits);

    let test = |built: &prepare::Built| verification::run(problem, built, settings, &blank);
    let mut report = match prepare::with_built(problem, source, limits, builder, settings, test) {
        Err(Error::Compile(error)) => Report { compile_error: Some(error), ..blank },
        tested => tested?,
    };

    // If the input itself could not be saved, that has been said once already.
    if let Some(found) = report.shown()
        && found.saved.is_some()
        && let Err(error) = saved::keep_as_latest(&settings.saved_in, &found.finding)
    {
        report.warnings.push(Warning::InputNotSaved(error));
    }
    report.interrupted = control.cancel.is_requested();
    report.warnings.extend(report.interrupted.then_some(Warning::Interrupted));
    report.warnings.extend(builder.warning());
    if let Some(gap) = os::containment_gap() {
        // It is a fact about this machine, which a batch should not repeat for each file.
        static SAID: Once = Once::new();
        SAID.call_once(|| report.warnings.push(Warning::NoContainment(gap)));
    }
    report.elapsed = started.elapsed();
    Ok(report)
}
