//! The sanitizer build of a C or C++ submission. It fails only by a finding: never on output, time or memory.

use super::Contestant;
use crate::error::Result;
use crate::files::MIB;
use crate::problem::{Case, Oracle};
use crate::program::Program;
use crate::run::{End, Process, Request};
use crate::verdict::{Failure, Verdict};
use std::time::Duration;

/// A slower run is given up. The sanitizers make a program many times slower.
const CUTOFF: Duration = Duration::from_secs(2);

pub struct Sanitized<'a> {
    program: &'a Program,
    process: Process,
}

impl<'a> Sanitized<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, process: Process::new(program.plain.clone()) }
    }

    pub fn finding(&mut self, case: &Case) -> Result<Option<Failure>> {
        let output_limit = 32 * MIB + 2 * case.expected.len() as u64;
        let outcome = self.process.run_one(Request { input: &case.input, args: &[], output_limit }, CUTOFF)?;
        if outcome.end == End::CLEAN {
            return Ok(None);
        }
        let finding = summarise(&self.program.in_users_terms(&outcome.stderr), &self.program.name);
        Ok(finding.map(|finding| {
            Failure { time: outcome.time, ..Failure::new(Verdict::UndefinedBehaviour, outcome.stdout) }.because(finding)
        }))
    }
}

impl Contestant for Sanitized<'_> {
    fn attempt(&mut self, _: &mut dyn Oracle, cases: &[Case], _: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        Ok(vec![self.finding(&cases[0])?])
    }
}

/// "file:line: what happened", if the report is of a fault and names a line of the user's file.
fn summarise(report: &str, file: &str) -> Option<String> {
    let after = |marker: &str| report.lines().find_map(|line| Some(line.split_once(marker)?.1));
    let from_library =
        || after(": Assertion '").map(|condition| format!("a standard container was misused: '{condition}"));
    let from_asan = || {
        let heading = after("ERROR: AddressSanitizer: ").and_then(|heading| heading.split(" on ").next());
        // Only the end of a long report is kept.
        let kind = heading.or_else(|| after("SUMMARY: AddressSanitizer: ")?.split(' ').next())?;
        // The build's frames and allocations are larger, and a plain abort is the program's own doing.
        let artefact = ["ABRT", "stack-overflow", "memory", "allocation"].iter().any(|word| kind.contains(word));
        (!artefact).then(|| kind.to_owned())
    };
    let what = after(": runtime error: ").map(str::to_owned).or_else(from_library).or_else(from_asan)?;

    let marker = format!("{file}:");
    let summary = after("SUMMARY: AddressSanitizer: ").unwrap_or_default();
    let mut places = [summary, report].into_iter().flat_map(|text| text.split(&marker).skip(1));
    let line = places.find_map(|place| place.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok())?;
    Some(format!("{file}:{line}: {}", what.trim_end_matches('.')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_comes_down_to_the_users_line() {
        let asan = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n #0 in f /usr/x.h:9\n #1 in main a.cpp:12\n";
        assert_eq!(summarise(asan, "a.cpp").unwrap(), "a.cpp:12: heap-buffer-overflow");
        let overflow = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x1\n #0 in f a.cpp:3\n";
        assert_eq!(summarise(overflow, "a.cpp"), None);
    }
}
