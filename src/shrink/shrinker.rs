//! The state that every pass works on: the smallest failing input so far, and the bounds.
//!
//! A pass only proposes candidates. The shrinker alone decides what is kept, so
//! no pass can grow the input, leave the limits or lose the failure.

use super::order::Weight;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

/// An invalid candidate costs a validator call but no run, so more of them are allowed.
const INVALID_PER_RUN: u64 = 4;

/// What became of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It is valid, and fails in the same way.
    Fails,
    /// It is valid, but does not show the failure.
    Passes,
    /// It is not a valid input.
    Invalid,
    /// Shrinking must end now.
    Stop,
}

/// How long shrinking may go on.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// Valid candidates to try. This is the bound that keeps results repeatable.
    pub runs: u64,
    /// The backstop for slow programs.
    pub time: Duration,
}

type IsFair = Box<dyn Fn(&[u8]) -> bool>;

pub struct Shrinker<'a> {
    test: &'a mut dyn FnMut(&[u8]) -> Trial,
    /// A candidate that it refuses is invalid, whatever the test would say.
    pub is_fair: IsFair,
    best: Vec<u8>,
    weight: Weight,
    tried: HashMap<u64, Trial>,
    bounds: Bounds,
    runs: u64,
    invalid: u64,
    started: Instant,
    cut_short: bool,
}

impl<'a> Shrinker<'a> {
    /// Starts from `failing`, an input that is known to fail `test`.
    pub fn new(failing: Vec<u8>, bounds: Bounds, test: &'a mut dyn FnMut(&[u8]) -> Trial) -> Self {
        Self {
            test,
            is_fair: Box::new(|_| true),
            weight: Weight::of(&failing),
            best: failing,
            tried: HashMap::new(),
            bounds,
            runs: 0,
            invalid: 0,
            started: Instant::now(),
            cut_short: false,
        }
    }

    /// The smallest failing input so far.
    pub fn best(&self) -> &[u8] {
        &self.best
    }

    pub fn weight(&self) -> Weight {
        self.weight
    }

    /// Keeps `candidate` if it is smaller, valid and still failing.
    pub fn consider(&mut self, candidate: Vec<u8>) -> bool {
        self.trial(candidate) == Trial::Fails
    }

    /// Like `consider`, but says why a candidate was not kept.
    ///
    /// One that is not smaller `Passes` untested, and none is tested twice.
    pub fn trial(&mut self, candidate: Vec<u8>) -> Trial {
        if self.spent() {
            return Trial::Stop;
        }
        let weight = Weight::of(&candidate);
        if (weight, &candidate) >= (self.weight, &self.best) {
            return Trial::Passes;
        }
        let mut hasher = DefaultHasher::new();
        candidate.hash(&mut hasher);
        let hash = hasher.finish();
        if let Some(&trial) = self.tried.get(&hash) {
            return trial;
        }

        let trial = if (self.is_fair)(&candidate) { (self.test)(&candidate) } else { Trial::Invalid };
        match trial {
            Trial::Fails => {
                self.runs += 1;
                (self.best, self.weight) = (candidate, weight);
                return trial;
            }
            Trial::Passes => self.runs += 1,
            Trial::Invalid => self.invalid += 1,
            Trial::Stop => self.cut_short = true,
        }
        self.tried.insert(hash, trial);
        trial
    }

    /// Whether a bound has been reached. Every loop in a pass must ask.
    pub fn spent(&mut self) -> bool {
        if self.runs >= self.bounds.runs || self.invalid >= self.bounds.runs * INVALID_PER_RUN {
            return true;
        }
        self.cut_short |= self.started.elapsed() >= self.bounds.time;
        self.cut_short
    }

    /// For a first step that must leave room for the others.
    pub fn is_half_spent(&mut self) -> bool {
        self.spent() || 2 * self.runs >= self.bounds.runs || self.started.elapsed() >= self.bounds.time / 2
    }

    /// When the time backstop ends the work, if it ever does.
    pub fn deadline(&self) -> Option<Instant> {
        self.started.checked_add(self.bounds.time)
    }

    /// How many valid candidates may still be tried.
    pub fn runs_left(&self) -> u64 {
        self.bounds.runs - self.runs
    }

    /// Whether the time backstop, or a `Stop`, ended the work early.
    pub fn cut_short(&self) -> bool {
        self.cut_short
    }
}
