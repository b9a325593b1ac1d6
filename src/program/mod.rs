//! From a source file to a program that can be run: languages, repairs and the build cache.

mod build;
mod cache;
mod headers;
mod instance;
pub mod language;
mod native;
pub mod repair;
mod runners;
mod shim;
mod source;
mod toolchain;

pub use build::Builder;
pub use instance::Instance;
pub use source::{Options, Source};
pub use toolchain::find as find_toolchain;

use crate::error::Error;
use crate::run::{Launch, Limits};
use cache::Entry;
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};

/// A built program.
pub struct Program {
    /// The user's own name for the file.
    pub name: String,
    pub limits: Limits,
    pub plain: Launch,
    /// How to start it under a resident runner, if it can have one.
    resident: Option<Launch>,
    /// Set once the resident runner has declined the program or been caught differing.
    plain_only: AtomicBool,
    /// What the source file is called in the cache.
    cached_name: Option<String>,
    /// Holding these keeps another run from evicting them.
    entries: Vec<Entry>,
}

impl Program {
    fn new(source: &Source, argv: Vec<OsString>, limits: Limits, entries: Vec<Entry>) -> Self {
        Self {
            name: source.name(),
            limits,
            plain: Launch { argv, memory: limits.memory, stack: Some(limits.memory), ..Launch::default() },
            resident: None,
            plain_only: AtomicBool::new(false),
            cached_name: source.code.as_ref().map(|code| code.file_name.clone()),
            entries,
        }
    }

    pub fn runs_resident(&self) -> bool {
        self.resident.is_some() && !self.plain_only.load(Ordering::Relaxed)
    }

    pub fn keep_plain(&self) {
        self.plain_only.store(true, Ordering::Relaxed);
    }

    /// Gives up the resident runner, and returns the error that starts the job again without it.
    pub fn engines_differ(&self) -> Error {
        self.keep_plain();
        Error::EnginesDiffer(self.name.clone())
    }

    /// What the program wrote to standard error, with the user's own file name in it.
    pub fn in_users_terms(&self, stderr: &[u8]) -> String {
        let mut text = String::from_utf8_lossy(stderr).into_owned();
        for entry in &self.entries {
            text = text.replace(&format!("{}/", entry.path().display()), "");
        }
        match &self.cached_name {
            Some(cached) => text.replace(cached, &self.name),
            None => text,
        }
    }
}
