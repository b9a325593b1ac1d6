//! Saving what was found, and putting it in the report.

use super::{Counterexample, Report};
use crate::error::Result;
use crate::problem::{Problem, Validity};
use crate::search::Minimised;
use crate::text::clip;
use crate::verdict::{Verdict, WarningKind};
use crate::{interrupt, saved};

/// Blames the submission, once every reference has vouched for the input.
pub fn failure(problem: &dyn Problem, minimised: Minimised, report: &mut Report) -> Result<()> {
    let Minimised { mut finding, start, cut_short } = minimised;
    interrupt::deferred(|| {
        let mut oracle = problem.oracle();
        if finding.failure.verdict == Verdict::WrongAnswer {
            finding.failure.detail = oracle.objection(&finding.case, &finding.failure.output)?;
        }
        oracle.vouch(&finding.case)
    })?;

    if cut_short {
        report.warn(WarningKind::ShrinkIncomplete, "Shrinking ran out of time, so a smaller input may fail too.");
    }
    match problem.validity() {
        Validity::Certain => {}
        Validity::Validator(name) => report.warn(
            WarningKind::ValidatorOnly,
            format!("This input is valid according to {name}, which may not check every promise of the statement."),
        ),
        Validity::Unchecked => report.warn(
            WarningKind::NoValidator,
            "There is no validator, so no input was edited: this is the smallest failing one that was generated \
             or given. With a validator it could be shrunk, often to a few tokens.",
        ),
    }
    let (path, original) = match saved::save(problem, &finding.case, &start) {
        Ok(saved) => (Some(saved.path), saved.original),
        Err(error) => {
            report.warn(WarningKind::Storage, format!("The input was not saved: {error}."));
            (None, None)
        }
    };
    let again = saved::to_run_again(problem, &finding.case, &start).clone();
    report.verdict = finding.failure.verdict;
    report.counterexample = Some(Counterexample { dispute: finding.dispute(problem), finding, again, path, original });
    Ok(())
}

/// With the right output, undefined behaviour is only a warning.
pub fn undefined_behaviour(problem: &dyn Problem, minimised: &Minimised, report: &mut Report) {
    let Minimised { finding, start, .. } = minimised;
    let what = finding.failure.detail.as_deref().unwrap_or_default();
    let saved = saved::save(problem, &finding.case, start).map(|saved| format!(" (saved as {})", saved.path.display()));
    let (saved, input) =
        (saved.unwrap_or_default(), clip(String::from_utf8_lossy(&finding.case.input).trim_end(), 400));
    let message = format!("{what}. The output was right here, but may not be on the judge. The input{saved}:\n{input}");
    report.warn(WarningKind::UndefinedBehaviour, message);
}
