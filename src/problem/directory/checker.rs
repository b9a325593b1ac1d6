//! Asking a problem's checker about one output, and finding out whether it can be trusted.

use super::tool::{Tool, request};
use crate::error::{Context, Error, Result};
use crate::problem::Case;
use crate::run::{End, Outcome};
use crate::verdict::{Warning, WarningKind};

/// The checker's objection, if it has one. Only its acceptance is taken from the fast engine.
pub fn check(checker: &mut Tool, case: &Case, output: &[u8]) -> Result<Option<Outcome>> {
    let folder = checker.spare_folder()?;
    let mut args = Vec::new();
    for (name, bytes) in [("input", &case.input[..]), ("output", output), ("answer", &case.expected)] {
        let path = folder.join(name);
        // A file that is truncated and rewritten would be flushed to disk each time.
        _ = std::fs::remove_file(&path);
        std::fs::write(&path, bytes).on("write", &path)?;
        args.push(path.display().to_string());
    }
    let outcome = checker.all(&[request(&[], &args)])?.swap_remove(0);
    match outcome.end {
        End::CLEAN => Ok(None),
        End::Exit(1 | 2) => Ok(Some(outcome)),
        _ => Err(checker.fault(&outcome, request(&case.input, &[]))),
    }
}

/// A checker that crashes in Python exits with 1, which would be taken for a rejection of every output.
pub fn accepts_the_answer(checker: &mut Tool, case: &Case) -> Result<()> {
    let Some(outcome) = check(checker, case, &case.expected)? else { return Ok(()) };
    let (name, remarks) = (&checker.program().name, checker.remarks(&outcome));
    let message = format!("{name} rejects the reference's own answer: it {}\n{remarks}", outcome.end.describe());
    Err(Error::judge(message.trim_end().to_owned(), &case.input))
}

/// A checker that only prints its verdict would pass every submission.
pub fn rejects_nonsense(checker: &mut Tool, case: &Case) -> Result<Option<Warning>> {
    for nonsense in [&b""[..], b"nonsense\n", &[b"9", &case.expected[..]].concat()] {
        match check(checker, case, nonsense) {
            Ok(None) => {}
            Ok(Some(_)) | Err(Error::Judge { .. }) => return Ok(None),
            Err(error) => return Err(error),
        }
    }
    Ok(Some(WarningKind::LenientChecker.says(format!(
        "{} accepts nonsense, so a pass says little. To reject an output it must exit with 1: what it prints is not read.",
        checker.program().name
    ))))
}
