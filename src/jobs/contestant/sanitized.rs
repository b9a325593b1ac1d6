//! The sanitizer build of a submission. It fails only by a finding: never on output, time or memory.

use super::record::Record;
use crate::judge::{Judge, RunLimits, sanitizer_finding};
use crate::lang::Program;
use crate::model::{Case, Detail, End, Error, Failure, MIB, Result, Verdict};
use crate::run::Process;
use crate::search::Contestant;
use std::time::Duration;

/// A slower run is given up. The sanitizers make a program many times slower.
const CUTOFF: Duration = Duration::from_secs(2);

pub struct Sanitized<'a> {
    program: &'a Program,
    judge: &'a dyn Judge,
    record: &'a Record,
    process: Process,
}

impl<'a> Sanitized<'a> {
    pub fn new(program: &'a Program, judge: &'a dyn Judge, record: &'a Record) -> Self {
        Self { program, judge, record, process: Process::new(program.plain.clone()) }
    }

    pub fn run(&mut self, case: &Case) -> Result<Option<Failure>> {
        let output_limit = 32 * MIB + 2 * case.answer().len() as u64;
        let outcome = match self.judge.run_in(
            &mut self.process,
            self.program,
            case,
            RunLimits { output_limit, ..RunLimits::fresh(CUTOFF) },
        ) {
            // Whether an interactor is at fault is for the ordinary build to show.
            Err(Error::Judge { .. }) => return Ok(None),
            outcome => outcome?,
        };
        if outcome.end == End::CLEAN {
            self.record.observed().note_unoptimised(case, &outcome.stdout);
        }
        let finding = sanitizer_finding(outcome.end, &self.program.in_users_terms(&outcome.stderr), &self.program.name);
        let failure = Failure { time: outcome.time, ..Failure::new(Verdict::UndefinedBehaviour, outcome.stdout) };
        Ok(finding.map(|finding| failure.because(Detail::Sanitizer(finding))))
    }
}

impl Contestant for Sanitized<'_> {
    fn attempt(&mut self, cases: &[Case], _: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        Ok(vec![self.run(&cases[0])?])
    }
}
