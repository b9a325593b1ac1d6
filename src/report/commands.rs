//! What the commands say around their results, and what the smaller ones print.

use super::excerpt;
use super::locale::say;
use super::style::{BAD, FAINT, LABEL, styled};
use super::text::{counted, printable, printable_line};
use super::words;
use crate::model::{Drafted, Error, ShownPath, Warning};
use crate::run::os;
use std::path::Path;

/// An input that is longer than this is shown in part.
const SHOWN_LINES: usize = 22;

pub fn type_the_input() -> String {
    say!("type-the-input", keys = os::END_OF_INPUT)
}

pub fn check_the_learnt_spec() -> &'static str {
    say!("check-the-learnt-spec")
}

pub fn edit_the_draft() -> &'static str {
    say!("edit-the-draft")
}

pub fn check_the_draft(drafted: &Drafted) -> String {
    printable(&words::check_the_draft(drafted))
}

pub fn paste_the_statement() -> String {
    say!("paste-the-statement", keys = os::END_OF_INPUT)
}

pub fn watching() -> &'static str {
    say!("watching")
}

/// An error, with the input that it showed on. `save` is asked to keep an input that cannot be shown whole.
pub fn error<P: AsRef<Path>>(error: &Error, save: impl FnOnce(&[u8]) -> Option<P>) -> String {
    let label = if matches!(error, Error::Judge { .. }) { say!("label-judges-error") } else { say!("label-error") };
    let mut text = format!("{BAD}{label}{BAD:#}: {}", printable(&words::error(error)));
    if let Error::Judge { input: Some(input), .. } = error {
        let shown = excerpt::head(input, SHOWN_LINES);
        text += &format!("\n{}\n{shown}", styled(LABEL, say!("label-input")));
        if shown.as_bytes() != input.trim_ascii_end()
            && let Some(path) = save(input)
        {
            text += &say!("whole-input", path = shown_path(path.as_ref()));
        }
    }
    text
}

/// For the Rust API: with no colour, and the whole input.
pub fn plain_error(error: &Error) -> String {
    match error {
        Error::Judge { input: Some(input), .. } => {
            format!("{}\n{}", words::error(error), String::from_utf8_lossy(input))
        }
        _ => words::error(error),
    }
}

/// For one that belongs to no submission.
pub fn warning(warning: &Warning) -> String {
    format!("{}: {}", say!("label-warning"), printable(&words::warning(warning)))
}

pub fn seed(seed: u64) -> String {
    styled(FAINT, say!("seed", seed))
}

pub fn page_written(path: &Path) -> String {
    say!("page-written", path = shown_path(path))
}

pub fn table_written(path: &Path) -> String {
    say!("table-written", path = shown_path(path))
}

pub fn not_written(path: &Path) -> String {
    printable(&say!("not-written", path = path.shown()))
}

pub fn pairs_written(count: u64, are_answered: bool, folder: &Path, seed: u64) -> String {
    say!(
        "pairs-written",
        count = counted(count, if are_answered { "count-pair" } else { "count-input" }),
        folder = shown_path(folder),
        seed
    )
}

pub fn problem_written(folder: &Path, names: &[&str]) -> String {
    let [wrong, folder] = [&folder.join("rejected.py"), folder].map(|path| path.shown());
    printable(&say!(
        "problem-written",
        names = names.join(", "),
        verify = command_line(&["verify", &folder, &wrong]),
        crosscheck = command_line(&["crosscheck", &folder])
    ))
}

pub fn crate_written(folder: &Path) -> String {
    let folder = folder.shown();
    printable(&say!("crate-written", folder = os::quoted(&folder)))
}

pub fn differed_once(input: &[u8]) -> String {
    say!("differed-once", input = String::from_utf8_lossy(input))
}

/// What a fuzz target says as it ends. `saved` is the file with the input, or why there is none.
pub fn fuzzer_found(failure: &str, saved: Result<&Path, &Error>) -> String {
    let place = saved.map_or_else(words::error, |path| say!("input-is-in", path = shown_path(path)));
    format!("\n{}\n{place}\n", failure.trim_end())
}

/// `banrye` with these arguments, quoted for a shell.
pub fn command_line(arguments: &[impl AsRef<str>]) -> String {
    let quoted: Vec<_> = arguments.iter().map(|word| os::quoted(word.as_ref())).collect();
    format!("banrye {}", quoted.join(" "))
}

/// How the Rust API shows a counterexample. An `actual` of `None` is a panic.
pub fn function_failed(input: &str, expected: &str, actual: Option<&str>, disputed: bool) -> String {
    let actual = actual.unwrap_or(say!("a-panic"));
    match disputed {
        true => say!("function-failed-disputed", expected, actual, input),
        false => say!("function-failed", expected, actual, input),
    }
}

pub fn function_suspected(input: &str, expected: &str, actual: Option<&str>, doubt: &str) -> String {
    say!("function-suspected", failure = function_failed(input, expected, actual, false).trim_end(), doubt)
}

fn shown_path(path: &Path) -> String {
    printable_line(&path.shown())
}
