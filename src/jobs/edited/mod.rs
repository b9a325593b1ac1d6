//! Running many edits of one program on a few inputs each, from a build that holds them all.

mod change;

pub use change::Changes;

use super::jury::is_accepted;
use crate::judge::{Judge, Tool};
use crate::lang::{Switched, Watch};
use crate::model::{Case, End, MIB, Result};
use crate::run::{Outcome, Request};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// What the unedited program is given while it is timed, or watched.
const AMPLE: Duration = Duration::from_secs(2);
/// An edit may take this, and so many times what the program does. Every endless loop costs that much.
const LEAST_TIME: Duration = Duration::from_millis(10);
const TIMES_UNEDITED: u32 = 4;
/// A run stops itself when its time is up. If it has not by this much later, as when it sleeps, it is stopped.
const GRACE: Duration = Duration::from_millis(700);

/// Any number of threads may use it at once.
pub struct Bench<'a> {
    tool: Tool,
    judge: &'a dyn Judge,
}

impl<'a> Bench<'a> {
    pub fn new(switched: &Switched, judge: &'a dyn Judge) -> Self {
        Self { tool: Tool::new(Arc::clone(&switched.program)), judge }
    }

    pub fn run(&self, case: &Case, time: Duration, watch: Watch, edits: &[usize]) -> Result<Outcome> {
        let (args, output_limit) = (&Switched::arguments(time, watch, edits), MIB + 2 * case.answer().len() as u64);
        self.tool.quick(Request { input: &case.input, args, output_limit }, 2 * time + GRACE)
    }

    pub fn passes(&self, case: &Case, time: Duration, edits: &[usize]) -> Result<bool> {
        is_accepted(self.judge, case, &self.run(case, time, Watch::Nothing, edits)?)
    }

    /// Whether the unedited program passes, and how long an edit of it may take.
    pub fn timed(&self, case: &Case) -> Result<(bool, Duration)> {
        let started = Instant::now();
        let passes = self.passes(case, AMPLE, &[])?;
        Ok((passes, LEAST_TIME + TIMES_UNEDITED * started.elapsed()))
    }

    /// The sites that the unedited program reaches in this time.
    pub fn reached(&self, case: &Case, time: Duration) -> Result<(BTreeSet<usize>, End)> {
        let outcome = self.run(case, time, Watch::Code, &[])?;
        Ok((Switched::marks(&outcome.stdout).flatten().collect(), outcome.end))
    }
}
