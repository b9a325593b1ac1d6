//! A solution that is asked for answers, and may be too slow to give them all.

use super::measure::Asked;
use super::reach::Reach;
use super::tool::{Tool, request};
use crate::format::spec::Spec;
use crate::model::{End, JudgeFault, Result, Size, Warning};
use crate::run::Outcome;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Once a program has run out of time it is known to be a brute force, and gets only this long.
const SHORT_WAIT: Duration = Duration::from_millis(250);
/// It always gets this many times as long as its quickest run, which may be all start-up or tables.
const TIMES_QUICKEST: u32 = 4;
/// Until that is known, it gets this long on an input of few bytes.
const FIRST_WAIT: Duration = Duration::from_secs(5);
const FEW_BYTES: usize = 4 << 10;
/// A run takes long if it takes this, and several times the quickest. A search could try hundreds of inputs meanwhile.
const LONG_RUN: Duration = Duration::from_millis(20);
/// In a search, such runs get this long in all, and then half of the time that passes.
const FIRST_RATION: Duration = Duration::from_secs(1);
/// A program that has answered so many inputs, and missed none, is not worth measuring each further one for.
const MEASURED_RUNS: u64 = 2_000;

/// A solution gave no answer to an input of this size, and was spared the larger ones.
#[derive(Clone)]
pub struct OutOfReach {
    pub size: Size,
    pub why: JudgeFault,
}

impl OutOfReach {
    /// A brute force is meant to be slow, so a report only says how far it got.
    pub fn is_for_slowness(&self) -> bool {
        matches!(self.why, JudgeFault::Stopped { end: End::TimeUp { .. }, .. })
    }

    pub fn into_warning(self) -> Warning {
        Warning::OutOfReach { size: self.size, why: self.why }
    }
}

/// How much a solution is let off.
#[derive(Clone, Copy)]
pub struct Patience {
    pub time: Duration,
    /// The user chose `time`, so it holds for every run.
    pub is_fixed: bool,
    /// The inputs were not made with this program in mind, so a large one may overrun its arrays or its stack.
    pub excuses_crashes: bool,
    /// The search goes by the clock. If it does not, no answer is rationed, so that the seed settles the result.
    pub is_timed: bool,
}

pub struct Solver {
    pub tool: Tool,
    patience: Patience,
    /// It names the fields in which reach is learnt.
    spec: Option<Arc<Spec>>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    reach: Reach,
    quickest: Option<Duration>,
    answers: u64,
    /// When it first ran out of time, and what its long runs have taken since.
    slow_since: Option<Instant>,
    spent: Duration,
    /// Of the runs that could be done without: the longest that ended, and whether one did not.
    longest_spare: Duration,
    spare_ran_out: bool,
    /// The smallest input that got no answer, and why.
    shortfall: Option<OutOfReach>,
}

impl Seen {
    fn is_slow(&self) -> bool {
        self.slow_since.is_some()
    }

    fn is_beyond(&self, input: &Asked) -> bool {
        self.shortfall.is_some() && self.reach.is_beyond(input.size, input.point())
    }

    fn has_spent_its_ration(&self) -> bool {
        self.slow_since.is_some_and(|since| self.spent > FIRST_RATION + since.elapsed() / 2)
    }
}

/// How much an answer is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Whole,
    /// Other inputs would do as well, so a slow program is asked about only some of those that may take long.
    Rationed,
}

/// Whether an input is known to be a fair one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fairness {
    Known,
    /// It has been edited, and a failure on it may show only that.
    Unknown,
}

impl Solver {
    pub fn new(tool: Tool, patience: Patience, spec: Option<Arc<Spec>>) -> Self {
        Self { tool, patience, spec, seen: Mutex::default() }
    }

    /// How it ends on each input, in the fastest engine. `None` is for an input beyond its reach.
    pub fn outcomes(&self, inputs: &[&[u8]], fairness: Fairness, effort: Effort) -> Result<Vec<Option<Outcome>>> {
        let mut results: Vec<_> = inputs.iter().map(|_| None).collect();
        let mut waiting: VecDeque<_> = inputs.iter().map(|input| self.measure(input)).enumerate().collect();
        loop {
            let seen = self.seen();
            if seen.shortfall.is_some() {
                let is_thrifty = effort == Effort::Rationed && self.patience.is_timed && seen.has_spent_its_ration();
                waiting.retain(|(_, input)| {
                    !seen.is_beyond(input) && (!is_thrifty || seen.reach.is_surely_quick(input.point()))
                });
            }
            let Some(&(first, _)) = waiting.front() else { return Ok(results) };
            let cutoff = self.cutoff(&seen, inputs[first]);
            drop(seen);

            let started = Instant::now();
            let requests: Vec<_> = waiting.iter().map(|&(index, _)| request(inputs[index], &[])).collect();
            let outcomes = self.tool.some(&requests, cutoff)?;
            let each = started.elapsed() / outcomes.len() as u32;
            for ((index, input), outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                self.tool.program.check_answer(request(inputs[index], &[]), &outcome)?;
                // Whatever may be held against the program must be seen in a fresh process.
                let stands = match outcome.end {
                    End::CLEAN => true,
                    End::TimeUp { .. } => !input.size.is_tiny() || fairness == Fairness::Unknown,
                    _ => outcome.fresh,
                };
                results[index] = match stands {
                    true => self.learn(&input, outcome, [each, cutoff], fairness),
                    false => self.fresh(inputs[index], fairness)?,
                };
                if !stands && results[index].as_ref().is_some_and(|fresh| fresh.end == End::CLEAN) {
                    self.tool.program.note_false_alarm();
                }
            }
        }
    }

    /// Like `outcomes`, for one input in a fresh process.
    pub fn fresh(&self, input: &[u8], fairness: Fairness) -> Result<Option<Outcome>> {
        let (measured, seen) = (self.measure(input), self.seen());
        if seen.is_beyond(&measured) {
            return Ok(None);
        }
        // Running out of time on a tiny input is a fault, so that must be beyond doubt.
        let is_decisive = measured.size.is_tiny() && fairness == Fairness::Known && !self.patience.is_fixed;
        let cutoff = self.cutoff(&seen, input).max(if is_decisive { FIRST_WAIT } else { Duration::ZERO });
        drop(seen);
        let started = Instant::now();
        let outcome = self.tool.fresh_within(request(input, &[]), cutoff)?;
        let took = started.elapsed();
        self.tool.program.check_answer(request(input, &[]), &outcome)?;
        Ok(self.learn(&measured, outcome, [took, cutoff], fairness))
    }

    /// How long to wait for an answer that can be done without.
    pub fn short_wait(&self) -> Duration {
        self.seen().quickest.map_or(self.patience.time, |quickest| SHORT_WAIT.max(TIMES_QUICKEST * quickest))
    }

    /// A fresh run that can be done without. Only one such is waited out, since a brute force would finish none.
    pub fn fresh_unless_slow(&self, input: &[u8], limit: Duration) -> Result<Outcome> {
        let (short, seen) = (self.short_wait(), self.seen());
        let is_slow = (seen.is_slow() || seen.spare_ran_out) && !self.patience.is_fixed;
        let cutoff = if is_slow { short.max(2 * seen.longest_spare) } else { self.patience.time };
        drop(seen);
        let outcome = self.tool.fresh_within(request(input, &[]), cutoff.min(limit))?;
        let mut seen = self.seen();
        match outcome.end {
            End::TimeUp { .. } => seen.spare_ran_out = true,
            _ => seen.longest_spare = seen.longest_spare.max(outcome.time),
        }
        Ok(outcome)
    }

    /// Whether inputs may be larger than it was written for.
    pub fn may_be_outgrown(&self) -> bool {
        self.patience.excuses_crashes
    }

    pub fn tries(&self, input: &[u8]) -> bool {
        let (input, seen) = (self.measure(input), self.seen());
        !seen.is_beyond(&input)
    }

    /// Whether it is known to be slow, and this input is not among those that it answers quickly.
    pub fn may_be_slow_on(&self, input: &[u8]) -> bool {
        let (input, seen) = (self.measure(input), self.seen());
        seen.is_slow() && !seen.reach.is_surely_quick(input.point())
    }

    /// It is asked no more about inputs as large as this one.
    pub fn stop_at(&self, input: &[u8], why: JudgeFault) {
        let mut seen = self.seen();
        seen.reach.stop_at(Size::of(input));
        seen.shortfall = Some(OutOfReach { size: Size::of(input), why });
    }

    /// `None` unless it has left an input unanswered.
    pub fn out_of_reach(&self) -> Option<OutOfReach> {
        self.seen().shortfall.clone()
    }

    fn cutoff(&self, seen: &Seen, input: &[u8]) -> Duration {
        let usual = self.patience.time;
        match seen.quickest {
            _ if self.patience.is_fixed => usual,
            None if !seen.is_slow() && input.len() <= FEW_BYTES => usual.max(FIRST_WAIT),
            None => usual,
            Some(quickest) => (TIMES_QUICKEST * quickest).max(if seen.is_slow() { SHORT_WAIT } else { usual }),
        }
    }

    fn measure<'a>(&'a self, text: &'a [u8]) -> Asked<'a> {
        let asked = Asked::new(text, self.spec.as_deref());
        // Reading a long one takes a while, for which the other workers must not wait at the lock.
        if text.len() > FEW_BYTES {
            asked.point();
        }
        asked
    }

    /// Gives the outcome back, unless it only shows that the input is too large.
    fn learn(
        &self,
        input: &Asked,
        outcome: Outcome,
        [took, cutoff]: [Duration; 2],
        fairness: Fairness,
    ) -> Option<Outcome> {
        let (size, mut seen) = (input.size, self.seen());
        let is_late = matches!(outcome.end, End::TimeUp { .. });
        if is_late || seen.quickest.is_some_and(|quickest| took > LONG_RUN.max(TIMES_QUICKEST * quickest)) {
            seen.reach.took_long(input.point());
            // A run that was under way when the first ran out of time had no way to know better.
            let known_for = seen.slow_since.map_or(Duration::ZERO, |since| since.elapsed());
            seen.spent += known_for.min(if is_late { cutoff } else { took });
        }
        let is_excused = match outcome.end {
            End::CLEAN if !self.tool.lost_a_thread(&outcome) => {
                seen.answers += 1;
                if seen.answers <= MEASURED_RUNS || seen.shortfall.is_some() {
                    seen.reach.answered(input.point());
                }
                seen.quickest = Some(seen.quickest.map_or(took, |quickest| quickest.min(took)));
                false
            }
            _ if fairness == Fairness::Unknown && seen.reach.covers(input.point()) => false,
            End::TimeUp { .. } => !size.is_tiny(),
            End::OutOfMemory => !size.is_small(),
            _ => self.patience.excuses_crashes && !size.is_small(),
        };
        let outcome = if is_late { Outcome { time: cutoff, ..outcome } } else { outcome };
        if !is_excused {
            return Some(outcome);
        }
        seen.reach.failed(input.point());
        if is_late {
            seen.slow_since.get_or_insert_with(Instant::now);
        }
        if seen.shortfall.as_ref().is_none_or(|least| size < least.size) {
            seen.shortfall = Some(OutOfReach { size, why: self.tool.stopped(&outcome, request(input.text, &[])) });
        }
        None
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
