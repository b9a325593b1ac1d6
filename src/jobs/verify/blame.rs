//! Putting a shrunk failure in the report, once the problem stands behind it.

use super::counterexample::{self, Described};
use super::prepare::Built;
use super::report::{Counterexample, Report, Strayed};
use super::ulimits;
use crate::jobs::trial::{Restart, Round, Trial};
use crate::model::{Doubt, Result};
use crate::problem::{Trust, Vouched};
use crate::search::{Finding, Minimised};

/// What follows once a failure has been put in the report, or has been kept out of it.
pub enum Next {
    /// It is only a suspect.
    GoOn,
    Done,
    /// The fault may be on the problem's side. The difference may still be a `suspect` in the next round's report.
    Again {
        restart: Restart,
        suspect: Option<Box<Counterexample>>,
    },
}

/// Blames or suspects the submission, once the validator and the references have vouched for the input.
pub fn blame(
    round: &Round,
    built: &Built,
    report: &mut Report,
    mut minimised: Minimised,
    strayed: Option<Strayed>,
) -> Result<Next> {
    let Trial { problem, control, .. } = round.trial;
    let Finding { case, failure } = &mut minimised.finding;
    // A failure that was found before Ctrl-C is still reported, and never without these two checks.
    if control.cancel.deferred(|| problem.vouch(case))? == Vouched::EngineDiffers {
        return Ok(Next::Again { restart: Restart::WithoutEngine, suspect: None });
    }
    match control.cancel.deferred(|| problem.trust(case, failure))? {
        Trust::Sound => {}
        Trust::Outgrown => return Ok(Next::Again { restart: Restart::WithLessReach, suspect: None }),
        Trust::Doubtful(doubt) => {
            failure.doubt = Some(doubt);
            let suspect = counterexample::describe_and_save(round.trial, minimised, None)?.counterexample;
            return Ok(Next::Again { restart: Restart::WithLessReach, suspect: Some(Box::new(suspect)) });
        }
    }

    // This machine may differ from the judge's in a way that lies behind the failure.
    if let Some(doubt) = ulimits::behind(failure, built.program, &*problem.judge, case)? {
        failure.doubt.get_or_insert(doubt);
    }
    if built.program.has_narrower_long {
        failure.doubt.get_or_insert(Doubt::NarrowLong);
    }

    let Described { counterexample, warnings } = counterexample::describe_and_save(round.trial, minimised, strayed)?;
    let is_suspect = counterexample.doubt.as_ref().is_some_and(Doubt::makes_a_suspect);
    let is_first = report.suspects.is_empty();
    // They are about the input that is shown in full: the proof, or else the first suspect.
    if !is_suspect || is_first {
        report.warnings.extend(warnings);
    }
    if is_first {
        report.warnings.extend(built.note_on_long.clone());
    }
    if is_suspect {
        report.suspects.push(counterexample);
        return Ok(Next::GoOn);
    }
    report.counterexample = Some(counterexample);
    report.suspects.clear();
    Ok(Next::Done)
}
