//! A recursion that has run out of stack, and how deep it went.

use super::{Clue, Explained, Failed, Found};
use crate::judge::{Tool, request};
use crate::lang::{Switched, Watch};
use crate::model::{Cause, Result, Verdict};
use crate::run::Process;

/// A runtime may keep its calls among its other memory. They are taken to have filled that if there was one for so many
/// bytes of the limit.
const BYTES_FOR_A_CALL: u64 = 512;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let (case, failure, program) = (&failed.finding.case, &failed.finding.failure, failed.built.program);
    let Some(language) = failed.built.source.language().filter(|_| failure.dialogue.is_none()) else { return Ok(None) };
    let cutoff = 2 * program.limits.time;
    let is_out_of_stack = match (language.driver.stack_overflow(), failure.verdict) {
        (Some(exception), _) => failure.stderr.contains(exception),
        (None, Verdict::RuntimeError | Verdict::MemoryLimit) => {
            program.fills_its_stack(|process: &mut Process| process.run(request(&case.input, &[]), cutoff))?
        }
        (None, _) => false,
    };
    let may_be_deep =
        is_out_of_stack || (failure.verdict == Verdict::MemoryLimit && language.driver.stack_overflow().is_some());
    let Some(parsed) = failed.built.source.parsed().filter(|_| may_be_deep) else { return Ok(None) };
    let Some(counting) = Switched::counting_calls(failed.copying(&parsed))? else { return Ok(None) };
    let arguments = Switched::arguments(cutoff, Watch::Depth, &[]);
    let outcome = Tool::new(counting.program).fresh_within(request(&case.input, &arguments), cutoff)?;
    // There is no mark where one large array has filled the stack.
    let Some(&[depth, line]) = Switched::marks(&outcome.stdout).last().as_deref() else { return Ok(None) };
    if !is_out_of_stack && (depth as u64) < program.limits.memory / BYTES_FOR_A_CALL {
        return Ok(None);
    }
    Ok(Some(Clue::new(Found::Cause(Cause::Recursion { line: line as u32, depth }), Explained::Partly)))
}
