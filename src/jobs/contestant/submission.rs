//! A user's program as a contestant: which engine runs an input, and for how long.

use super::confirm::{Rules, Settled};
use super::record::Record;
use super::recur::{Sought, seek_again};
use crate::base::clock::SystemClock;
use crate::base::progress::Progress;
use crate::format::shapes::Shape;
use crate::judge::{Answers, Interactor, Judge, JudgedDialogue, RunLimits, failure_of};
use crate::lang::{Instance, Program};
use crate::model::{Case, Detail, Doubt, End, Error, Excess, Failure, Fallback, Hang, MIB, Result, Verdict};
use crate::run::{Outcome, Process, Request};
use crate::search::{Confirmation, Contestant, Finding};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// What a program may print, beyond twice the size of the answer.
const OUTPUT_ALLOWANCE: u64 = 4 * MIB;
/// The same, where a right output may be nothing like the answer.
const FREE_OUTPUT_ALLOWANCE: u64 = 64 * MIB;
/// A run that takes longer than this, and than twice the slowest so far, is run again alone.
const FIRST_CUTOFF: Duration = Duration::from_secs(1);
/// Each worker checks this many passes in a fresh process at once, and then one per interval.
const FIRST_AUDITS: u32 = 2;
/// The interval between audits, as a multiple of the time that the last one took.
const AUDIT_INTERVAL: u32 = 40;
/// Where a proof takes this long,
const LONG_WAIT: Duration = Duration::from_secs(3);
/// its input is shown after this much of it.
const SEEMS_ENDLESS: Duration = Duration::from_millis(500);
/// One input is repeated in batches of about this many bytes, and of at most so many runs.
const REPEATED_BYTES: usize = 64 << 10;
const REPEATED_RUNS: usize = 256;

pub struct Submission<'a> {
    instance: Instance,
    judge: &'a dyn Judge,
    record: &'a Record,
    output_limit: Option<u64>,
    audits: u32,
    next_audit: Instant,
}

impl<'a> Submission<'a> {
    pub fn new(program: &Arc<Program>, judge: &'a dyn Judge, record: &'a Record) -> Self {
        Self {
            instance: Instance::new(program),
            judge,
            record,
            output_limit: None,
            audits: 0,
            next_audit: Instant::now(),
        }
    }

    /// In place of the limit that follows the size of each answer.
    pub fn with_output_limit(self, output_limit: Option<u64>) -> Self {
        Self { output_limit, ..self }
    }

    fn request<'c>(&self, case: &'c Case) -> Request<'c> {
        let is_free = self.judge.answers() == Answers::Several || case.expected.is_none();
        let allowance = if is_free { FREE_OUTPUT_ALLOWANCE } else { OUTPUT_ALLOWANCE };
        let output_limit = self.output_limit.unwrap_or(allowance + 2 * case.answer().len() as u64);
        Request { input: &case.input, args: &[], output_limit }
    }

    fn run_limits(&self, case: &Case, cutoff: Duration, fresh: bool) -> RunLimits {
        RunLimits { cutoff, output_limit: self.request(case).output_limit, fresh }
    }

    fn run_fresh(&mut self, case: &Case, cutoff: Duration) -> Result<Option<Failure>> {
        if let Some(interactor) = self.judge.interactor() {
            return self.talk(interactor, case, self.run_limits(case, cutoff, true));
        }
        let outcome = self.instance.fresh(self.request(case), cutoff)?;
        self.judge(case, outcome)
    }

    fn run_some(&mut self, cases: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        let (limit, slowest) = (self.instance.program.limits.time, self.record.slowest());
        // A program that is already known to be slow need not prove it, alone, on every input.
        let most = if slowest > limit { 2 * limit } else { limit };
        let searching = cutoff.is_none();
        let cutoff = cutoff.unwrap_or(FIRST_CUTOFF.max(2 * slowest).min(most));
        if cases[0].needs_fresh_process {
            return Ok(vec![self.run_fresh(&cases[0], cutoff)?]);
        }
        let cutoff = cutoff.min(2 * limit);
        let (mut results, fresh) = self.run_quickly(cases, cutoff)?;
        if searching && !fresh && results[0].is_none() {
            results[0] = self.audit(&cases[0], cutoff)?;
        }
        Ok(results)
    }

    /// Runs the first one or more in the fastest engine, and says whether that is a fresh process.
    fn run_quickly(&mut self, cases: &[Case], cutoff: Duration) -> Result<(Vec<Option<Failure>>, bool)> {
        if let Some(interactor) = self.judge.interactor() {
            let failure = self.talk(interactor, &cases[0], self.run_limits(&cases[0], cutoff, false))?;
            return Ok((vec![failure], !self.instance.program.runs_resident()));
        }
        let quick_cases = cases.iter().take_while(|case| !case.needs_fresh_process);
        let requests: Vec<_> = quick_cases.map(|case| self.request(case)).collect();
        let outcomes = self.instance.run(&requests, cutoff)?;
        let fresh = outcomes[0].fresh;
        let judged = cases.iter().zip(outcomes).map(|(case, outcome)| self.judge(case, outcome));
        Ok((judged.collect::<Result<_>>()?, fresh))
    }

    fn talk(&mut self, interactor: &Interactor, case: &Case, run_limits: RunLimits) -> Result<Option<Failure>> {
        let JudgedDialogue { outcome, failure, .. } = interactor.talk(&mut self.instance, case, run_limits)?;
        if failure.is_none() {
            self.measure(case, &outcome);
        }
        Ok(failure)
    }

    fn judge(&self, case: &Case, outcome: Outcome) -> Result<Option<Failure>> {
        let is_clean = outcome.end == End::CLEAN;
        if is_clean {
            self.measure(case, &outcome);
            if self.judge.accepts(case, &outcome.stdout)? {
                self.record.observe(case, &outcome.stdout);
                return Ok(None);
            }
        }
        let doubt = match outcome.end {
            End::CLEAN => self.judge.doubt(case, &outcome.stdout),
            End::TimeUp { .. } if self.takes_a_hacker(case) => Some(Doubt::NoHacking),
            _ => None,
        };
        Ok(Some(Failure { doubt, ..failure_of(&self.instance.program, outcome, self.request(case).output_limit) }))
    }

    /// Whether only a hacker would make this input, and the judge has none.
    fn takes_a_hacker(&self, case: &Case) -> bool {
        let shape = case.origin.shape().and_then(Shape::named);
        shape.is_some_and(Shape::is_against_a_library) && !self.instance.program.can_be_hacked
    }

    fn measure(&self, case: &Case, outcome: &Outcome) {
        if outcome.fresh {
            self.record.measure(case, outcome, self.instance.program.limits.time);
        }
    }

    /// How it ends in a fresh process with twice its time limit, whether or not its output is right.
    pub fn outcome_on(&self, case: &Case) -> Result<Outcome> {
        let program = &self.instance.program;
        self.outcome_in(&mut Process::new(program.plain.clone()), case, 2 * program.limits.time)
    }

    /// How a run in this process ends, whether or not its output is right.
    fn outcome_in(&self, process: &mut Process, case: &Case, cutoff: Duration) -> Result<Outcome> {
        self.judge.run_in(process, &self.instance.program, case, self.run_limits(case, cutoff, true))
    }

    /// A failed allocation ends a program as any crash does, so only another run can tell them apart.
    fn told_from_refused_memory(&self, case: &Case, failure: Failure, cutoff: Duration) -> Result<Failure> {
        let end = match (failure.verdict, &failure.detail) {
            (Verdict::RuntimeError, &Some(Detail::Ended(end))) => end,
            // An exception in a thread other than the main one leaves a clean exit, and a trace.
            (Verdict::WrongAnswer, _) if !failure.stderr.is_empty() => End::CLEAN,
            _ => return Ok(failure),
        };
        self.instance.program.check_stack(&case.input, |process| self.outcome_in(process, case, cutoff))?;
        if !self.instance.is_refused_memory(end, |process| Ok(self.outcome_in(process, case, cutoff)?.end))? {
            return Ok(failure);
        }
        let excess = Excess::Allocation { limit: self.instance.program.limits.memory };
        Ok(Failure { verdict: Verdict::MemoryLimit, ..failure }.because(Detail::OverLimit(excess)))
    }

    /// For a failure that has been seen once, on an input that then passed `fresh_runs` times.
    fn settle_unrepeated(&mut self, case: &Case, failure: Failure, mut fresh_runs: u32) -> Result<Confirmation> {
        let (program, mut in_engine) = (Arc::clone(&self.instance.program), None);
        if !failure.fresh && program.runs_resident() {
            let count = (REPEATED_BYTES / (case.input.len() + 1)).clamp(1, REPEATED_RUNS);
            let (copies, cutoff) =
                (vec![Case { needs_fresh_process: false, ..case.clone() }; count], program.limits.time);
            // A new engine has nothing left over from other inputs.
            let mut other = Submission::new(&program, self.judge, self.record).with_output_limit(self.output_limit);
            let repeat = || Ok(other.run_quickly(&copies, cutoff)?.0.iter().map(Option::is_some).collect());
            match seek_again(&SystemClock, fresh_runs, repeat, || self.run_fresh(case, 2 * cutoff))? {
                Sought::Fails(failure) => return Ok(Confirmation::Fails(failure)),
                Sought::OnlyTheEngines => {
                    program.distrust_runner();
                    return Ok(Confirmation::EngineDiffers);
                }
                Sought::Rare { in_engine: seen, fresh_runs: all } => (in_engine, fresh_runs) = (Some(seen), all),
            }
        }
        let failure = failure.doubted(Doubt::Unrepeated { fresh_runs, in_engine });
        self.record.unrepeated.get_or_init(|| Finding { case: case.clone(), failure });
        Ok(Confirmation::Passes)
    }

    /// Runs a case that passed in the fast engine in a fresh process too, now and then.
    fn audit(&mut self, case: &Case, cutoff: Duration) -> Result<Option<Failure>> {
        let started = Instant::now();
        if self.audits >= FIRST_AUDITS && started < self.next_audit {
            return Ok(None);
        }
        let failure = self.run_fresh(case, cutoff)?;
        self.audits += 1;
        self.next_audit = started + AUDIT_INTERVAL * started.elapsed();
        Ok(failure.map(|failure| Failure { missed_by_engine: true, ..failure }))
    }
}

impl Contestant for Submission<'_> {
    fn attempt(&mut self, cases: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        let is_our_input = cutoff.is_some() || cases[0].origin.is_derived();
        match self.run_some(cases, cutoff) {
            // An interactor that cannot cope with an input that banrye has made shows a promise that nothing checks.
            Err(Error::Judge { .. }) if is_our_input && self.judge.interactor().is_some() => Ok(Vec::new()),
            ran => ran,
        }
    }

    fn time_on(&mut self, case: &Case) -> Result<Option<Duration>> {
        let program = &self.instance.program;
        let outcome = self.outcome_in(&mut Process::new(program.plain.clone()), case, program.limits.time)?;
        Ok((outcome.end == End::CLEAN).then_some(outcome.time))
    }

    fn confirm(&mut self, case: &Case, suspicion: Failure) -> Result<Confirmation> {
        let (program, suspected) = (Arc::clone(&self.instance.program), suspicion.verdict);
        let rules = Rules { clock: &SystemClock, time_limit: program.limits.time, may_vary: program.may_vary() };
        // This machine is not the judge's, so only twice the limit counts as too slow.
        let cutoff = 2 * program.limits.time;
        let hang = (suspected == Verdict::TimeLimit && case.is_short()).then_some(Hang {
            file: &program.name,
            input: &case.input,
            cutoff,
        });
        // One rare failure has been sought at length, and the budget is better spent on others than on more of those.
        if self.record.unrepeated.get().is_some() && !suspicion.fresh && self.run_fresh(case, cutoff)?.is_none() {
            return Ok(Confirmation::Passes);
        }
        match rules.settle(suspicion.clone(), || {
            announcing(hang, &program.control.progress, || self.run_fresh(case, cutoff))
        })? {
            Settled::Fails(failure) => {
                if failure.verdict == Verdict::OutputLimit && suspected != failure.verdict && program.runs_resident() {
                    program.fall_back(Fallback::MissedFlood);
                }
                return self.told_from_refused_memory(case, failure, cutoff).map(Confirmation::Fails);
            }
            Settled::Passes => return Ok(Confirmation::Passes),
            Settled::Unrepeated { runs } => return self.settle_unrepeated(case, suspicion, runs),
            Settled::FalseAlarm => program.note_false_alarm(),
            Settled::EngineDiffers => program.distrust_runner(),
        }
        Ok(if program.runs_resident() { Confirmation::Passes } else { Confirmation::EngineDiffers })
    }
}

/// Shows the input while the run that is to prove a hang goes on, once that has lasted a while.
fn announcing<T>(hang: Option<Hang>, progress: &Progress, run: impl FnOnce() -> T) -> T {
    let Some(hang) = hang.filter(|hang| hang.cutoff >= LONG_WAIT) else { return run() };
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            if ended.recv_timeout(SEEMS_ENDLESS) == Err(RecvTimeoutError::Timeout) {
                progress.seems_to_hang(hang);
            }
        });
        run()
    })
}
