//! Asking a problem's checker about one output.

use super::tool::{Tool, request};
use crate::error::{Context, Result};
use crate::problem::Case;
use crate::run::{End, Outcome};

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
