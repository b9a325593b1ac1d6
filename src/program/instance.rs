//! One worker's engines for one program.

use super::Program;
use crate::error::Result;
use crate::run::{Engine, Outcome, Process, Request, Resident};
use std::time::Duration;

/// Starts nothing until it is first used.
pub struct Instance<'a> {
    pub program: &'a Program,
    pub plain: Process,
    resident: Option<Resident>,
}

impl<'a> Instance<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            plain: Process::new(program.plain.clone()),
            resident: program.resident.clone().map(Resident::new),
        }
    }
}

impl Engine for Instance<'_> {
    /// Uses the fastest engine that can be trusted with the program, and so always runs something.
    fn run(&mut self, requests: &[Request], cutoff: Duration) -> Result<Vec<Outcome>> {
        if let Some(resident) = self.resident.as_mut().filter(|_| self.program.runs_resident()) {
            let outcomes = resident.run(requests, cutoff)?;
            if !outcomes.is_empty() {
                return Ok(outcomes);
            }
            self.program.keep_plain();
        }
        self.plain.run(requests, cutoff)
    }
}
