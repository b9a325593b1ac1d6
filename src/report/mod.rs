//! Results as people and scripts read them: on a terminal, as JSON, and as a web page.

mod coverage;
pub mod excerpt;
pub mod json;
pub mod page;
pub mod style;
pub mod table;
pub mod terminal;
pub mod working;

use crate::verdict::Verdict;
use crate::verify::Report;

/// The verdict in a few words. It must not say just "passed" of a file that the judge would reject.
pub fn headline(report: &Report) -> &'static str {
    let disputed = report.counterexample.as_ref().is_some_and(|found| found.dispute.is_some());
    match report.verdict {
        Verdict::Passed if report.interrupted => "interrupted, with no failure so far",
        Verdict::Passed if report.needs_repair() => "passed after repairs",
        Verdict::WrongAnswer if disputed => "wrong answer on a disputed input",
        verdict => verdict.words(),
    }
}
