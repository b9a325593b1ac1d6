//! Telling an endless loop from slowness while a time-out is shrunk, by how long the candidates take that pass.

use super::contestant::Contestant;
use crate::base::clock::Clock;
use crate::model::{Case, Failure, Result};
use std::time::Duration;

/// A candidate that runs this long is taken to hang, until the last one is confirmed.
const LONGEST_CUTOFF: Duration = Duration::from_millis(300);
/// Each step of shrinking costs the cutoff. So once this many candidates have ended,
const ENOUGH_PASSES: u32 = 3;
/// it is so many times the longest of those,
const TIMES_A_PASS: u32 = 8;
/// but no less than what a busy machine may keep a program waiting.
const SHORTEST_CUTOFF: Duration = Duration::from_millis(60);
/// Two times that differ by less than this say nothing of the inputs.
const NOISE: Duration = Duration::from_millis(25);

pub struct Hangs<'a> {
    clock: &'a dyn Clock,
    least_cutoff: Duration,
    passes: u32,
    /// For a pass. It includes the new start of a fast engine after a hang, which the next candidate may need too.
    longest_wait: Duration,
    quickest: Duration,
    slowest: Duration,
}

impl<'a> Hangs<'a> {
    pub fn new(clock: &'a dyn Clock) -> Self {
        let (longest_wait, quickest, slowest) = (Duration::ZERO, Duration::MAX, Duration::ZERO);
        Self { clock, least_cutoff: SHORTEST_CUTOFF, passes: 0, longest_wait, quickest, slowest }
    }

    /// One whose cutoff is never shortened.
    pub fn patient(clock: &'a dyn Clock) -> Self {
        Self { least_cutoff: LONGEST_CUTOFF, ..Self::new(clock) }
    }

    pub fn is_hasty(&self) -> bool {
        self.cutoff() < LONGEST_CUTOFF
    }

    /// A program that is stuck ends in about the same time whenever it does end. A slow one takes every time between.
    pub fn seems_stuck(&self) -> bool {
        self.slowest <= self.quickest.saturating_mul(3).saturating_add(NOISE)
    }

    pub fn attempt(&mut self, contestant: &mut dyn Contestant, case: &Case) -> Result<Option<Failure>> {
        let (failure, wait) = self.timed(contestant, case)?;
        if failure.is_some() {
            return Ok(failure);
        }
        // The fault for one long wait may lie with the machine, or with the start of the engine.
        let is_a_record = wait > self.slowest.max(NOISE);
        let time = if is_a_record { wait.min(self.timed(contestant, case)?.1) } else { wait };
        self.passes += 1;
        self.longest_wait = self.longest_wait.max(wait);
        (self.quickest, self.slowest) = (self.quickest.min(time), self.slowest.max(time));
        Ok(None)
    }

    fn timed(&self, contestant: &mut dyn Contestant, case: &Case) -> Result<(Option<Failure>, Duration)> {
        let started = self.clock.now();
        let failure = contestant.attempt_one(case, Some(self.cutoff()))?;
        Ok((failure, self.clock.since(started)))
    }

    fn cutoff(&self) -> Duration {
        if self.passes < ENOUGH_PASSES {
            return LONGEST_CUTOFF;
        }
        (TIMES_A_PASS * self.longest_wait).clamp(self.least_cutoff, LONGEST_CUTOFF)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::clock::ManualClock;
    use crate::model::{Origin, Verdict};

    /// Its runs take these milliseconds, in turn.
    struct Timed<'a>(&'a ManualClock, std::slice::Iter<'a, u64>);

    impl Contestant for Timed<'_> {
        fn attempt(&mut self, _: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>> {
            let (time, cutoff) = (Duration::from_millis(*self.1.next().unwrap()), cutoff.unwrap());
            self.0.advance(time.min(cutoff));
            Ok(vec![(time > cutoff).then(|| Failure::new(Verdict::TimeLimit, ""))])
        }
    }

    /// The cutoff in milliseconds after these runs, and whether the program seems stuck.
    fn after(new: fn(&dyn Clock) -> Hangs, runs: &[u64]) -> (u128, bool) {
        let clock = &ManualClock::default();
        let (mut hangs, mut timed) = (new(clock), Timed(clock, runs.iter()));
        while timed.1.len() > 0 {
            hangs.attempt(&mut timed, &Case::unanswered(Vec::new(), Origin::Given)).unwrap();
        }
        (hangs.cutoff().as_millis(), hangs.seems_stuck())
    }

    #[test]
    fn the_cutoff_is_shortened_only_after_some_quick_passes() {
        assert_eq!(after(|clock| Hangs::new(clock), &[1, 9_999, 1]), (300, true));
        assert_eq!(after(|clock| Hangs::new(clock), &[1, 9_999, 1, 2]), (60, true));
        assert_eq!(after(|clock| Hangs::new(clock), &[1, 20, 1]), (160, true));
        assert_eq!(after(|clock| Hangs::patient(clock), &[1, 1, 1]), (300, true));
    }

    #[test]
    fn a_time_that_depends_on_the_input_is_slowness_and_one_that_does_not_repeat_is_not() {
        assert_eq!(after(|clock| Hangs::new(clock), &[1, 120, 118, 1]), (300, false));
        assert_eq!(after(|clock| Hangs::new(clock), &[1, 120, 2, 1]), (300, true));
        assert_eq!(after(|clock| Hangs::new(clock), &[100, 100, 110, 105, 104]), (300, true));
    }
}
