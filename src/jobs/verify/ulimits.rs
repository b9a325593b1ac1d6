//! Whether the limits of the user's shell or system may lie behind a submission's crash.

use crate::judge::{Judge, RunLimits};
use crate::lang::Program;
use crate::model::{Case, Crash, Detail, Doubt, End, Excess, Failure, MIB, MachineFault, Result, ShellLimit, Verdict};
use crate::run::{Launch, Process, os};

/// A program that uses less than one part in this many of a limit on memory, and asks for still less at a time, has
/// not met it. Memory that is asked for and never touched does not show, hence the wide margin.
const FAR_BELOW: u64 = 32;
/// A thread's stack is larger than this, and no library that a runtime loads is.
const LEAST_THREAD_STACK: u64 = 15 * MIB;

/// Fails if the program could not have had the memory or the stack that the judge gives it.
pub fn behind(failure: &Failure, program: &Program, judge: &dyn Judge, case: &Case) -> Result<Option<Doubt>> {
    let was_killed = matches!(failure.detail, Some(Detail::OverLimit(Excess::Killed { .. })));
    // An exception in a thread other than the main one leaves a clean exit, and a trace.
    let may_have_crashed = failure.verdict.rests_on_answer() && !failure.stderr.is_empty();
    let crashed = failure.verdict == Verdict::RuntimeError;
    if !(crashed || was_killed || may_have_crashed) {
        return Ok(None);
    }
    // Only Windows names this crash, and there the executable decides the size of the stack.
    let has_overflowed = failure.detail == Some(Detail::Ended(End::Crash(Crash::StackOverflow)));
    if has_overflowed && !program.is_compiled_here() {
        return Err(MachineFault::StackWithheld { program: program.name.clone() }.into());
    }
    let (limit, mut doubt) = (program.limits.memory, None);
    for under in os::shell_limits() {
        if !may_have_met(under, failure, program, judge, case)? {
            continue;
        }
        if crashed && matches!(under, ShellLimit::AddressSpace(most) | ShellLimit::Data(most) if most < limit) {
            return Err(MachineFault::MemoryWithheld { program: program.name.clone(), limit, under }.into());
        }
        doubt = doubt.or(Some(Doubt::ShellLimit(under)));
    }
    Ok(doubt)
}

fn may_have_met(
    limit: ShellLimit,
    failure: &Failure,
    program: &Program,
    judge: &dyn Judge,
    case: &Case,
) -> Result<bool> {
    let run_again = |ends_at_mapping_over| {
        let mut process = Process::new(Launch { ends_at_mapping_over, ..program.plain.clone() });
        let run_limits = RunLimits { output_limit: 64 * MIB, ..RunLimits::fresh(2 * program.limits.time) };
        judge.run_in(&mut process, program, case, run_limits)
    };
    Ok(match limit {
        ShellLimit::AddressSpace(_) | ShellLimit::Data(_) | ShellLimit::Processes(_)
            if !os::ABILITIES.sees_mappings =>
        {
            // No experiment on this system could rule it out.
            true
        }
        ShellLimit::AddressSpace(most) | ShellLimit::Data(most) => {
            let little = most / FAR_BELOW;
            let again = run_again(Some(little / 2))?;
            again.end == End::OutOfMemory || again.memory > little || program.has_static_data_over(little)
        }
        ShellLimit::Processes(_) => run_again(Some(LEAST_THREAD_STACK))?.end == End::OutOfMemory,
        ShellLimit::Seconds(most) => 2.0 * failure.time.as_secs_f64() >= most as f64,
        ShellLimit::FileSize(most) => {
            // The signal is for a file of its own. Python and Java ignore it, and fail to print.
            let again = run_again(None)?;
            matches!(again.end, End::Crash(Crash::Signal(_))) || again.printed.iter().any(|&size| size >= most)
        }
        // The stack was looked into when the crash was confirmed. A solution opens few files, and an empty program
        // has shown that its runtime can open its own.
        ShellLimit::Stack(_) | ShellLimit::OpenFiles(_) => false,
    })
}
