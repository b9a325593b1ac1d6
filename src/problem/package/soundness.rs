//! Whether a reference stays within its arrays and its integers on an input.
//!
//! One that was written for n = 20 may shift by 40, or index past its table, and still print an answer.

use crate::base::control::Control;
use crate::judge::{overflow_panic, request, sanitizer_finding};
use crate::lang::{Builder, Program, Source};
use crate::model::{Error, Limits, Result, SanitizerFinding};
use crate::run::Process;
use std::sync::OnceLock;

pub struct Soundness {
    pub source: Source,
    limits: Limits,
    control: Control,
    checked: OnceLock<Result<Option<Program>>>,
}

impl Soundness {
    pub fn new(source: Source, limits: Limits, control: &Control) -> Self {
        Self { source, limits, control: control.clone(), checked: OnceLock::new() }
    }

    /// Whether an overflow in it would be a `finding`.
    pub fn is_checked(&self) -> Result<bool> {
        Ok(self.program()?.is_some())
    }

    pub fn finding(&self, input: &[u8]) -> Result<Option<SanitizerFinding>> {
        let Some(program) = self.program()? else { return Ok(None) };
        let outcome = Process::new(program.plain.clone()).run(request(input, &[]), self.limits.time)?;
        let stderr = program.in_users_terms(&outcome.stderr);
        Ok(sanitizer_finding(outcome.end, &stderr, &program.name).or_else(|| overflow_panic(&stderr)))
    }

    /// It is built only now, since a pass seldom needs it.
    fn program(&self) -> Result<Option<&Program>> {
        match self.checked.get_or_init(|| Builder::new(&self.control).build_checked(&self.source, self.limits)) {
            Ok(program) => Ok(program.as_ref()),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            // It then counts as a reference in a language that has no such build.
            Err(_) => Ok(None),
        }
    }
}
