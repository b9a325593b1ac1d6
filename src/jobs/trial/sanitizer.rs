//! A program's sanitizer build, which goes on in the background until a stage or an explainer needs it.

use crate::lang::{Builder, Program, Source};
use crate::model::{Action, Context, Error, Limits, Phase, Result, Warning};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Scope};

pub struct Sanitizer<'a> {
    builder: &'a Builder,
    source: &'a Source,
    limits: Limits,
    built: OnceLock<Result<Option<Program>>>,
    /// A build that nobody has waited for is not worth a warning.
    is_worth_a_warning: AtomicBool,
}

impl<'a> Sanitizer<'a> {
    pub fn new(builder: &'a Builder, source: &'a Source, limits: Limits) -> Self {
        Self { builder, source, limits, built: OnceLock::new(), is_worth_a_warning: AtomicBool::new(false) }
    }

    pub fn build_in_background<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let spawned = thread::Builder::new().spawn_scoped(scope, || self.build());
        if let Err(fault) = spawned.doing(Action::StartThreads) {
            _ = self.built.set(Err(fault.into()));
            self.is_worth_a_warning.store(true, Ordering::Relaxed);
        }
    }

    /// Waits for the build. `None` if the language has none, or it failed: the verdict can do without.
    pub fn program(&self) -> Result<Option<&Program>> {
        if self.built.get().is_none() {
            self.builder.control().progress.begin(Phase::BuildingSanitized);
        }
        let built = self.build();
        if matches!(built, Err(Error::Interrupted)) {
            return Err(Error::Interrupted);
        }
        self.is_worth_a_warning.store(true, Ordering::Relaxed);
        Ok(built.as_ref().ok().and_then(Option::as_ref))
    }

    /// Says so if the build was needed, and failed or went without a sanitizer.
    pub fn warning(&self) -> Option<Warning> {
        if !self.is_worth_a_warning.load(Ordering::Relaxed) {
            return None;
        }
        match self.built.get()? {
            Ok(program) => program.as_ref()?.warnings.first().cloned(),
            Err(cause) => Some(Warning::SanitizerUnavailable(cause.clone())),
        }
    }

    fn build(&self) -> &Result<Option<Program>> {
        self.built.get_or_init(|| self.builder.build_sanitized(self.source, self.limits))
    }
}
