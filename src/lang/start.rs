//! Experiments that tell a program that fails from one that never got going: for want of a runtime, a library or a call.

use super::program::Program;
use crate::base::text::clip;
use crate::model::{End, Error, Idle, MIB, MachineFault, Result, ShellLimit, Usage};
use crate::run::{Outcome, Process, Request, os};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

const CUTOFF: Duration = Duration::from_secs(10);
const CROWDED_TRIES: usize = 3;

impl Program {
    /// Fails if the outcome of a fresh run is the fault of this machine, and not of the program.
    pub fn check_start(&self, request: Request, outcome: &Outcome) -> Result<()> {
        self.check_libraries(request, outcome)?;
        self.check_runtime(outcome.end)
    }

    /// Fails if a program that is asked for answers printed nothing because it does nothing at all.
    pub fn check_answer(&self, request: Request, outcome: &Outcome) -> Result<()> {
        let is_silent = |run: &Outcome| run.end == End::CLEAN && run.stdout.trim_ascii().is_empty();
        if !is_silent(outcome) || self.has_read.load(Ordering::Relaxed) {
            return Ok(());
        }
        let refusal = |why| Err(Usage::Idle { program: self.name.clone(), why }.into());
        if let Some(why) = self.source.as_ref().and_then(|source| source.uncalled()) {
            return refusal(why);
        }
        if request.input.trim_ascii().is_empty() {
            return Ok(());
        }
        let (again, has_read) = Process::new(self.plain.clone()).run_watching_input(request, self.limits.time)?;
        self.check_libraries(request, &again)?;
        // Whatever it has said on standard error explains more than this could.
        if !has_read && is_silent(&again) && again.stderr.is_empty() {
            return refusal(Idle::Silent);
        }
        self.has_read.fetch_or(has_read, Ordering::Relaxed);
        Ok(())
    }

    /// A thread that stops for want of a library leaves a clean exit, so every outcome is looked at.
    pub fn check_libraries(&self, request: Request, outcome: &Outcome) -> Result<()> {
        let Some(source) = &self.source else { return Ok(()) };
        let Some(libraries) = source.libraries() else { return Ok(()) };
        match libraries.missing(&self.plain, request, outcome, CUTOFF.max(2 * self.limits.time))? {
            // A module of the user's own that the build did not find would be missing on the judge too.
            Some(library) if !source.has_beside_it(&library) => Err(libraries.fault(&self.name, &self.plain, library)),
            _ => Ok(()),
        }
    }

    /// An empty program shows whether the runtime can start at all.
    fn check_runtime(&self, end: End) -> Result<()> {
        match end {
            End::CLEAN => self.has_started.store(true, Ordering::Relaxed),
            End::TimeUp { asleep: false } | End::TooMuchOutput => {}
            // Node waits for ever for a thread that it could not start.
            End::Exit(_) | End::Crash(_) | End::OutOfMemory | End::TimeUp { asleep: true } => {
                // Near a limit on processes or on address space, a runtime may start only now and then.
                let is_racy =
                    |limit: &ShellLimit| matches!(limit, ShellLimit::Processes(_) | ShellLimit::AddressSpace(_));
                let is_crowded = os::shell_limits().iter().any(is_racy);
                if is_crowded || !self.has_started.load(Ordering::Relaxed) {
                    (0..if is_crowded { CROWDED_TRIES } else { 1 }).try_for_each(|_| self.run_empty())?;
                    self.has_started.store(true, Ordering::Relaxed);
                }
            }
        }
        Ok(())
    }

    fn run_empty(&self) -> Result<()> {
        let Some(empty) = self.empty.get_or_init(|| self.build_empty()).clone()? else { return Ok(()) };
        let request = Request { output_limit: MIB, ..Request::default() };
        let outcome = Process::new(empty.plain.clone()).run(request, CUTOFF)?;
        match outcome.end {
            End::CLEAN => Ok(()),
            End::OutOfMemory => {
                Err(MachineFault::RuntimeHasNoRoom { program: self.name.clone(), limit: self.limits.memory }.into())
            }
            // A JVM complains on standard output.
            end => Err(self.cannot_start(Some(end), &empty.in_users_terms(&[outcome.stdout, outcome.stderr].concat()))),
        }
    }

    fn build_empty(&self) -> Result<Option<Arc<Program>>> {
        let Some(built) = self.source.as_ref().and_then(|source| source.build_empty(self.limits, &self.control)) else {
            return Ok(None);
        };
        match built {
            // The user's flags may call for code that only the real program has.
            Err(Error::Compile(_)) => Ok(None),
            Err(error) => match error.machine_fault() {
                Some(MachineFault::ToolFailed { output, .. }) => Err(self.cannot_start(None, output)),
                _ => Err(error),
            },
            Ok(program) => Ok(Some(program)),
        }
    }

    fn cannot_start(&self, end: Option<End>, output: &str) -> Error {
        let (program, output) = (self.name.clone(), clip(output.trim(), 2000));
        MachineFault::RuntimeCannotStart { program, end, output, under: os::shell_limits() }.into()
    }
}
