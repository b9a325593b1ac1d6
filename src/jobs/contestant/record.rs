//! What all the workers together have seen of one program.

use super::observed::{Integers, Observed, digest};
use crate::model::{Case, Origin};
use crate::run::Outcome;
use crate::search::Finding;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub struct Record {
    measured: Mutex<Measured>,
    /// By the digest of each input that has run for its time and memory.
    costs: Mutex<HashMap<u64, Cost>>,
    observed: Mutex<Observed>,
    is_observing: bool,
    /// The bytes in the largest input that the sanitizer build has got through, and in the largest that it has not.
    sanitized: AtomicUsize,
    unsanitized: AtomicUsize,
    /// The first failure that no fresh process would repeat.
    pub unrepeated: OnceLock<Finding>,
}

/// The most that any run took which ended cleanly in a fresh process.
#[derive(Clone, Default)]
pub struct Measured {
    pub time: Duration,
    /// Where the case that took `time` came from.
    pub slowest: Option<Origin>,
    /// That case, if it took longer than the limit.
    pub over_limit: Option<Case>,
    pub memory: u64,
}

/// What one run took, and how near it may have come to an overflow.
#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    pub memory: u64,
    pub greatest_printed: u128,
}

impl Record {
    /// One that notes what the outputs are like, which is of use only where some may have no answer.
    pub fn observing() -> Self {
        Self { is_observing: true, ..Self::default() }
    }

    pub fn observe(&self, case: &Case, accepted: &[u8]) {
        if self.is_observing {
            let range = Integers::in_text(accepted);
            self.observed().note(case, accepted, range);
        }
    }

    pub fn observed(&self) -> MutexGuard<'_, Observed> {
        self.observed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_sanitized(&self, case: &Case, is_finished: bool) {
        let largest = if is_finished { &self.sanitized } else { &self.unsanitized };
        largest.fetch_max(case.input.len(), Ordering::Relaxed);
    }

    /// Whether the sanitizer build was too slow for every input that is near the largest.
    pub fn lacks_large_sanitized(&self) -> bool {
        self.unsanitized.load(Ordering::Relaxed) > 2 * self.sanitized.load(Ordering::Relaxed)
    }

    pub fn cost_of(&self, case: &Case) -> Option<Cost> {
        let digest = digest(&case.input);
        self.costs.lock().unwrap_or_else(PoisonError::into_inner).get(&digest).copied()
    }

    pub fn measured(&self) -> Measured {
        self.lock().clone()
    }

    pub fn slowest(&self) -> Duration {
        self.lock().time
    }

    pub fn measure(&self, case: &Case, outcome: &Outcome, limit: Duration) {
        if case.needs_fresh_process {
            let greatest_printed = Integers::in_text(&outcome.stdout).magnitude();
            let (digest, cost) =
                (digest(&case.input), Cost { time: outcome.time, memory: outcome.memory, greatest_printed });
            self.costs.lock().unwrap_or_else(PoisonError::into_inner).insert(digest, cost);
        }
        let mut measured = self.lock();
        measured.memory = measured.memory.max(outcome.memory);
        if outcome.time >= measured.time {
            (measured.time, measured.slowest) = (outcome.time, Some(case.origin.clone()));
            measured.over_limit = (outcome.time > limit).then(|| case.clone());
        }
    }

    /// The slowest case has been run again, alone, and took this long.
    pub fn correct_time(&self, time: Duration) {
        self.lock().time = time;
    }

    fn lock(&self) -> MutexGuard<'_, Measured> {
        self.measured.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
