//! Why a submission fails, in the pieces that the terminal, the page and JSON share.

use super::locale::say;
use super::style::{BAD, FAINT, GOOD, styled};
use super::text::printable;
use super::{excerpt, words};
use crate::jobs::verify::{Counterexample, Report};
use crate::model::{Cause, Mending, Warning};

const LINES: usize = 12;

/// What stands after a label.
pub enum Part {
    Prose(String),
    /// It is shown as it is.
    Text(String),
}

/// Each label with its parts.
pub fn rows(found: &Counterexample) -> Vec<(&'static str, Vec<Part>)> {
    let (why, mut rows) = (&found.why, Vec::new());
    // The others have been said already.
    if let Some(cause) = why.cause.as_ref().filter(|cause| words::cause_in_brief(cause).is_some()) {
        rows.push((say!("label-cause"), vec![Part::Prose(words::cause(cause))]));
    }
    if let Some(rule) = &why.rule {
        rows.push((say!("label-when"), vec![Part::Prose(words::rule(rule))]));
    }
    if let Some((marked, mark)) = marked(found) {
        let text = Part::Text(excerpt::head(&marked, LINES));
        rows.push((say!("label-any-value"), vec![text, Part::Prose(say!("free-values", mark))]));
    }
    if let Some(neighbour) = &why.neighbour {
        let mut parts = vec![Part::Text(excerpt::head(&neighbour.input, LINES))];
        let answer = neighbour.answer().trim_ascii();
        if !answer.is_empty() && !answer.contains(&b'\n') {
            parts.push(Part::Text(styled(FAINT, format!("→ {}", excerpt::head(answer, 1)))));
        }
        rows.push((say!("label-passes"), parts));
    }
    rows.extend(why.mending.as_ref().map(|mending| (say!("label-edit"), mending_parts(mending, why.cause.as_ref()))));
    rows
}

fn mending_parts(mending: &Mending, cause: Option<&Cause>) -> Vec<Part> {
    let mut parts = vec![Part::Prose(words::mending(mending, cause))];
    match mending {
        Mending::Edit { change, .. } => {
            let coloured = |line: &str| match line.as_bytes().first() {
                Some(b'-') => styled(BAD, printable(line)),
                Some(b'+') => styled(GOOD, printable(line)),
                _ => styled(FAINT, printable(line)),
            };
            parts.extend(hunks(&change.diff).map(|line| Part::Text(coloured(&line))));
        }
        Mending::Leads(leads) => parts.extend(leads.iter().map(|lead| Part::Prose(words::lead(lead)))),
        Mending::Nothing { .. } | Mending::NotSought(_) => {}
    }
    parts
}

/// The lines of a diff, but for the names of its files.
pub fn hunks(diff: &str) -> impl Iterator<Item = String> {
    diff.lines().skip(2).filter(|line| !line.starts_with('\\')).map(|line| line.replace('\u{feff}', ""))
}

/// The input with a mark for each value that does not matter, and that mark, which the input itself does not have.
pub fn marked(found: &Counterexample) -> Option<(Vec<u8>, char)> {
    let mut input = found.finding.case.input.clone();
    let mark = b"?*_~".iter().copied().find(|mark| !input.contains(mark)).filter(|_| !found.why.free.is_empty())?;
    for span in found.why.free.iter().rev() {
        input.splice(span.clone(), [mark]);
    }
    Some((input, mark.into()))
}

/// For a batch's table. Files with the same words there are a group.
pub fn cause_in_brief(report: &Report) -> Option<&'static str> {
    match report.shown()?.why.cause.as_ref()? {
        Cause::UndefinedBehaviour(_) => Some(say!("brief-undefined")),
        Cause::Warned(warning) => Some(match **warning {
            Warning::UndefinedBehaviourBehind(ref found) if found.is_integer_overflow() => say!("brief-overflow"),
            Warning::UndefinedBehaviourBehind(_) => say!("brief-undefined"),
            Warning::WrapsBehind(_) => say!("brief-overflow"),
            Warning::NoOutput => say!("brief-no-output"),
            Warning::FailsAfterAnswer { .. } => say!("brief-after-answer"),
            _ => say!("brief-simplest"),
        }),
        other => words::cause_in_brief(other),
    }
}
