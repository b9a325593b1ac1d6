//! A stack that the system or the shell keeps smaller than the judge's, as macOS does at 64 MB.

use super::program::Program;
use crate::model::{End, MachineFault, Result, ShellLimit};
use crate::run::{Launch, Outcome, Process, os};

/// The most stack that a program can have here, if that is less than it is `allowed`.
pub fn cap_below(allowed: u64) -> Option<u64> {
    os::shell_limits().into_iter().find_map(|limit| match limit {
        // A Mac's 64 MB are a few pages short, which is as good as all of them.
        ShellLimit::Stack(most) if most.saturating_add(most / 64) < allowed => Some(most),
        _ => None,
    })
}

impl Program {
    /// Fails if a cap on the stack is what makes the program crash on `input`, which `run` gives it.
    pub fn check_stack(&self, input: &[u8], run: impl Fn(&mut Process) -> Result<Outcome>) -> Result<()> {
        let Some(allowed) = self.plain.stack else { return Ok(()) };
        let Some(most) = cap_below(allowed) else { return Ok(()) };
        if self.dies_of_stack(most, run)?.is_some_and(|[whole, halved]| whole == halved) {
            return Err(
                MachineFault::StackCapped { program: self.name.clone(), most, allowed, input: input.into() }.into()
            );
        }
        Ok(())
    }

    /// Whether a run fails since it takes all the stack that it is allowed.
    pub fn fills_its_stack(&self, run: impl Fn(&mut Process) -> Result<Outcome>) -> Result<bool> {
        let Some(allowed) = self.plain.stack else { return Ok(false) };
        Ok(self.dies_of_stack(allowed, run)?.is_some_and(|[_, halved]| matches!(halved, End::Crash(_))))
    }

    /// How it ends with this stack and with half of it, if the stack is what ends it.
    ///
    /// Each runtime has its own way to die of that. But whichever it is, with half the stack the program has used that
    /// much less memory. Any other crash takes the same memory both times.
    fn dies_of_stack(&self, most: u64, run: impl Fn(&mut Process) -> Result<Outcome>) -> Result<Option<[End; 2]>> {
        let run_with = |stack| run(&mut Process::new(Launch { stack: Some(stack), ..self.plain.clone() }));
        // This is less than the half, since PyPy stops at three quarters of its stack.
        let least_saved = most / 3;
        let whole = run_with(most)?;
        if whole.memory < least_saved {
            return Ok(None);
        }
        let halved = run_with(most / 2)?;
        Ok((halved.memory + least_saved <= whole.memory).then_some([whole.end, halved.end]))
    }
}
