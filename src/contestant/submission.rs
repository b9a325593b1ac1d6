//! A user's program as a contestant, and the rules by which it is blamed.

use super::Contestant;
use crate::error::Result;
use crate::files::MIB;
use crate::problem::{Case, Oracle};
use crate::program::{Instance, Program};
use crate::run::{End, Engine, Outcome, Request};
use crate::text::{clip, tokens};
use crate::verdict::{Failure, Verdict};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// What a program may print, beyond twice the size of the answer.
const OUTPUT_ALLOWANCE: u64 = 4 * MIB;
/// A run that takes longer than this, and than twice the slowest so far, is run again alone.
const FIRST_CUTOFF: Duration = Duration::from_secs(1);
/// Each worker checks this many passes in a fresh process at once, and then one per interval.
const FIRST_AUDITS: u32 = 2;
/// The interval between audits, as a multiple of the time that the last one took.
const AUDIT_INTERVAL: u32 = 40;
/// A failure is run again, to see whether it stays the same, for this long or this often.
const REPEATS: (Duration, usize) = (Duration::from_millis(50), 8);
/// How many false alarms about limits the fast engine may raise before it is given up.
const FALSE_ALARMS: u32 = 3;

/// What runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 6] = [
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "memory allocation of",
    "runtime: out of memory",
    "Array buffer allocation failed",
];

/// What the workers have measured of one program, in fresh processes that passed.
#[derive(Default)]
pub struct Record(Mutex<Measured>);

#[derive(Clone, Default)]
pub struct Measured {
    pub time: Duration,
    /// The case that took `time`, described for a reader.
    pub slowest: Option<String>,
    pub memory: u64,
    false_alarms: u32,
}

impl Record {
    pub fn get(&self) -> MutexGuard<'_, Measured> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Submission<'a> {
    instance: Instance<'a>,
    record: &'a Record,
    output_allowance: u64,
    audits: u32,
    next_audit: Instant,
}

impl<'a> Submission<'a> {
    pub fn new(program: &'a Program, record: &'a Record) -> Self {
        let instance = Instance::new(program);
        Self { instance, record, output_allowance: OUTPUT_ALLOWANCE, audits: 0, next_audit: Instant::now() }
    }

    /// Allows far more output: for debug prints that are overlooked, or for answers that a checker judges.
    pub fn talkative(self, talkative: bool) -> Self {
        Self { output_allowance: if talkative { 16 * OUTPUT_ALLOWANCE } else { OUTPUT_ALLOWANCE }, ..self }
    }

    fn request<'c>(&self, case: &'c Case) -> Request<'c> {
        Request { input: &case.input, args: &[], output_limit: self.output_allowance + 2 * case.expected.len() as u64 }
    }

    fn run_fresh(&mut self, oracle: &mut dyn Oracle, case: &Case, cutoff: Duration) -> Result<Option<Failure>> {
        let outcome = self.instance.plain.run_one(self.request(case), cutoff)?;
        self.judge(oracle, case, outcome)
    }

    fn judge(&self, oracle: &mut dyn Oracle, case: &Case, outcome: Outcome) -> Result<Option<Failure>> {
        let Outcome { end, stdout, stderr, time, memory, fresh } = outcome;
        if end == End::CLEAN && oracle.accepts(case, &stdout)? {
            if fresh {
                let mut measured = self.record.get();
                measured.memory = measured.memory.max(memory);
                if time >= measured.time {
                    (measured.time, measured.slowest) = (time, Some(case.describe()));
                }
            }
            return Ok(None);
        }
        let stderr = self.instance.program.in_users_terms(&stderr);
        let out_of_memory = OUT_OF_MEMORY.iter().any(|words| stderr.contains(words));
        let (verdict, end) = match end {
            // An exception in a thread other than the main one leaves a clean exit.
            End::CLEAN if out_of_memory => (Verdict::MemoryLimit, Some(End::OutOfMemory)),
            End::CLEAN => (Verdict::WrongAnswer, None),
            End::TimeUp { .. } => (Verdict::TimeLimit, Some(end)),
            End::TooMuchOutput => (Verdict::OutputLimit, Some(end)),
            // When all workers together exhaust the machine, the kernel kills one of them.
            End::OutOfMemory | End::Signal(libc::SIGKILL) => (Verdict::MemoryLimit, Some(end)),
            _ if out_of_memory => (Verdict::MemoryLimit, Some(End::OutOfMemory)),
            End::Exit(_) | End::Signal(_) => (Verdict::RuntimeError, Some(end)),
        };
        let detail = end.map(|end| format!("The program {}.", end.describe()));
        Ok(Some(Failure { verdict, output: stdout, stderr, detail, time, fresh }))
    }

    /// Runs a case that passed in the fast engine in a fresh process too, now and then.
    fn audit(&mut self, oracle: &mut dyn Oracle, case: &Case, cutoff: Duration) -> Result<Option<Failure>> {
        let started = Instant::now();
        if self.audits >= FIRST_AUDITS && started < self.next_audit {
            return Ok(None);
        }
        let failure = self.run_fresh(oracle, case, cutoff)?;
        self.audits += 1;
        self.next_audit = started + AUDIT_INTERVAL * started.elapsed();
        match failure {
            Some(failure) if !failure.verdict.is_limit() => match self.confirm(oracle, case, failure)? {
                Some(failure) if failure.verdict == Verdict::Nondeterministic => Ok(Some(failure)),
                _ => Err(self.instance.program.engines_differ()),
            },
            over_a_limit => Ok(over_a_limit),
        }
    }
}

impl Contestant for Submission<'_> {
    fn attempt(
        &mut self,
        oracle: &mut dyn Oracle,
        cases: &[Case],
        cutoff: Option<Duration>,
    ) -> Result<Vec<Option<Failure>>> {
        let (limit, slowest) = (self.instance.program.limits.time, self.record.get().time);
        // A program that is already known to be slow need not prove it, alone, on every input.
        let most = if slowest > limit { 2 * limit } else { limit };
        if cases[0].largest {
            return Ok(vec![self.run_fresh(oracle, &cases[0], cutoff.unwrap_or(most))?]);
        }
        let searching = cutoff.is_none();
        let cutoff = cutoff.unwrap_or(FIRST_CUTOFF.max(2 * slowest).min(most)).min(2 * limit);
        let requests: Vec<_> = cases.iter().take_while(|case| !case.largest).map(|case| self.request(case)).collect();
        let outcomes = self.instance.run(&requests, cutoff)?;
        let fresh = outcomes[0].fresh;
        let judged = cases.iter().zip(outcomes).map(|(case, outcome)| self.judge(oracle, case, outcome));
        let mut results = judged.collect::<Result<Vec<_>>>()?;
        if searching && !fresh && results[0].is_none() {
            results[0] = self.audit(oracle, &cases[0], cutoff)?;
        }
        Ok(results)
    }

    fn confirm(&mut self, oracle: &mut dyn Oracle, case: &Case, suspicion: Failure) -> Result<Option<Failure>> {
        if suspicion.verdict == Verdict::Nondeterministic {
            return Ok(Some(suspicion));
        }
        // This machine is not the judge's, so only twice the limit counts as too slow.
        let patience = 2 * self.instance.program.limits.time;
        let started = Instant::now();
        let first = self.run_fresh(oracle, case, patience)?;
        if let Some(failure) = first.as_ref().filter(|failure| failure.verdict.is_limit()) {
            // The fast engine discards standard error, so it could not shrink a flood there.
            if failure.verdict == Verdict::OutputLimit && suspicion.verdict != failure.verdict {
                self.instance.program.keep_plain();
            }
            return Ok(first);
        }
        if suspicion.verdict.is_limit() && first.is_none() {
            let false_alarm =
                !suspicion.fresh && (suspicion.verdict != Verdict::TimeLimit || started.elapsed() < FIRST_CUTOFF / 4);
            let mut measured = self.record.get();
            measured.false_alarms += u32::from(false_alarm);
            return if false_alarm && measured.false_alarms >= FALSE_ALARMS {
                Err(self.instance.program.engines_differ())
            } else {
                Ok(None)
            };
        }

        let mut repeats = 0;
        while (repeats == 0 && started.elapsed() < FIRST_CUTOFF)
            || (started.elapsed() < REPEATS.0 && repeats < REPEATS.1)
        {
            let again = self.run_fresh(oracle, case, patience)?;
            if differ(first.as_ref(), again.as_ref()) {
                return Ok(nondeterministic(first, again));
            }
            repeats += 1;
        }
        match differ(first.as_ref(), Some(&suspicion)) {
            false => Ok(first),
            true if suspicion.fresh => Ok(nondeterministic(Some(suspicion), first)),
            true => Err(self.instance.program.engines_differ()),
        }
    }
}

/// Whether two runs of one input show that something other than the input decides the result.
fn differ(first: Option<&Failure>, second: Option<&Failure>) -> bool {
    match (first, second) {
        _ if first.iter().chain(&second).any(|failure| failure.verdict.is_limit()) => false,
        (Some(first), Some(second)) if first.verdict == second.verdict => {
            first.verdict == Verdict::WrongAnswer && tokens(&first.output).ne(tokens(&second.output))
        }
        (None, None) => false,
        _ => true,
    }
}

fn nondeterministic(first: Option<Failure>, second: Option<Failure>) -> Option<Failure> {
    let [one, another] = [&first, &second].map(|run| match run {
        None => "was right".to_owned(),
        Some(failure) if failure.verdict == Verdict::RuntimeError => "crashed".to_owned(),
        Some(failure) => format!("printed '{}'", clip(String::from_utf8_lossy(&failure.output).trim(), 40)),
    });
    let detail = format!(
        "On this same input, one run {one} and another {another}. Look for an uninitialised variable, \
         randomness, the clock, or the order of a hash set."
    );
    first.or(second).map(|failure| Failure { verdict: Verdict::Nondeterministic, ..failure }.because(detail))
}
