//! Which of the oracle's working goes with a report.

use super::style::LABEL;
use crate::problem::builtin::Known;
use crate::problem::builtin::picture::Picture;
use crate::problem::builtin::trace::WIDTH;
use crate::verdict::Verdict;
use crate::verify::{Counterexample, Report};
use textwrap::core::display_width;

/// A longer trace would push the verdict and the input off the screen.
const TRACE_LINES: usize = 25;

/// The trace of a wrong answer or a crash, or the command that draws it if it is too large.
pub fn trace(known: &dyn Known, report: &Report) -> Option<String> {
    let found = report.counterexample.as_ref()?;
    if !matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let trace = known.trace(&found.finding.case.input, report.diagnosis.map(|diagnosis| diagnosis.variant))?;
    if trace.lines().count() <= TRACE_LINES && trace.lines().all(|line| display_width(line) <= WIDTH) {
        return Some(trace);
    }
    Some(format!("{LABEL}trace{LABEL:#}     {}", command(known.name(), found)?))
}

pub fn picture(known: &dyn Known, report: &Report) -> Option<Picture> {
    let input = &report.counterexample.as_ref()?.finding.case.input;
    known.picture(input, report.diagnosis.map(|diagnosis| diagnosis.variant))
}

/// The path of a built-in problem's saved input never needs quotes.
fn command(problem: &str, found: &Counterexample) -> Option<String> {
    Some(format!("banrye solve {problem} {} --trace", found.path.as_ref()?.display()))
}
