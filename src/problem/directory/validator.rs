//! Reading a validator's verdict from its run.

use super::tool::{Tool, request};
use crate::error::Result;
use crate::run::{End, Outcome};
use std::sync::OnceLock;

/// The words that the validator prints for an input that was not edited.
///
/// The exit code is its verdict. But some print "INVALID" and still exit with 0, so an edited
/// input must get the same words too.
#[derive(Default)]
pub struct Approval(OnceLock<String>);

impl Approval {
    /// Why this run says that an input is invalid, if it does.
    pub fn complaint(&self, validator: &Tool, outcome: &Outcome, input: &[u8]) -> Result<Option<String>> {
        match outcome.end {
            End::CLEAN => {
                self.0.get_or_init(|| words(outcome));
                Ok(None)
            }
            // An `assert` that fails is a validator's way to say no, too.
            End::Exit(_) | End::Signal(libc::SIGABRT) => {
                let rejection = format!("{} rejects it\n{}", validator.program().name, validator.remarks(outcome));
                Ok(Some(rejection.trim_end().to_owned()))
            }
            _ => Err(validator.fault(outcome, request(input, &[]))),
        }
    }

    /// Whether this run accepts an edited input.
    pub fn is_given(&self, outcome: &Outcome) -> bool {
        outcome.end == End::CLEAN && self.0.get().is_none_or(|usual| *usual == words(outcome))
    }
}

/// Numbers are left out, since a validator may print an input's sizes.
fn words(outcome: &Outcome) -> String {
    String::from_utf8_lossy(&outcome.stdout).chars().filter(|c| c.is_alphabetic()).collect()
}
