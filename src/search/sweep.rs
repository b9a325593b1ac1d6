//! The parallel part of a search: handing positions to workers until one has a suspicion.

use super::contestant::{Contestant, Finding};
use super::plan::Plan;
use super::tally::Tally;
use crate::model::{Case, Result};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// A worker takes as many inputs at a time as it can run in about this long.
const BATCH_TIME: Duration = Duration::from_millis(10);
const LARGEST_BATCH: u64 = 512;

pub struct Sweep<'a> {
    plan: &'a Plan<'a>,
    started: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The next position to hand out.
    next: u64,
    deadline: Option<Duration>,
    /// Everything before `counted` is in `tally`. Batches that finished early wait in `ahead`.
    tally: Tally,
    counted: u64,
    ahead: BTreeMap<u64, (u64, Tally)>,
    /// The suspicion or error with the lowest position so far.
    stop: Option<(u64, Result<Finding>)>,
}

impl<'a> Sweep<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        Self { plan, started: plan.clock.now(), state: Mutex::default() }
    }

    /// Runs until the first suspicion or the end of the budget. Returns it with its position.
    /// The next call goes on from there.
    ///
    /// While the search is `holding` a failure with a doubt of that weight, those that are no more credible are
    /// passed over.
    pub fn run<C: Contestant>(&mut self, crew: &mut [C], holding: Option<u8>) -> Option<(u64, Result<Finding>)> {
        let sweep = &*self;
        thread::scope(|scope| {
            let (own, others) = crew.split_first_mut().expect("a crew has a worker");
            for worker in others {
                // The result is the same without a worker whose thread cannot start.
                _ = thread::Builder::new().spawn_scoped(scope, move || sweep.work(worker, holding));
            }
            sweep.work(own, holding);
        });

        // Work beyond a suspicion is dropped, so that the count of tests does not depend on timing.
        let mut state = self.state();
        let stop = state.stop.take();
        let position = stop.as_ref().map_or(u64::MAX, |&(position, _)| position);
        for (start, (_, tally)) in std::mem::take(&mut state.ahead) {
            if start <= position {
                state.tally.add(tally);
            }
        }
        state.next = position.saturating_add(1);
        state.counted = state.next;
        stop
    }

    /// A suspected input counts as a test only once it has been settled.
    pub fn count(&self, case: &Case) {
        self.state().tally.count(case);
    }

    pub fn count_dropped(&self) {
        self.state().tally.dropped += 1;
    }

    pub fn into_tally(self) -> Tally {
        std::mem::take(&mut self.state().tally)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, worker: &mut dyn Contestant, holding: Option<u8>) {
        let mut size = 1;
        while let Some(batch) = self.claim(size) {
            let started = self.plan.clock.now();
            let (mut position, mut tally) = (batch.start, Tally::default());
            let stop = self.run_batch(worker, &mut position, batch.end, &mut tally, holding).transpose();
            self.plan.control.progress.advance(tally.tests);
            self.state().finish(batch.start..position, tally, stop);

            // The size at most doubles, since a few quick inputs say little about the next ones.
            let fitting =
                (batch.end - batch.start) as f64 * BATCH_TIME.div_duration_f64(self.plan.clock.since(started));
            size = (fitting as u64).clamp(1, LARGEST_BATCH.min(2 * (batch.end - batch.start)));
        }
    }

    fn claim(&self, size: u64) -> Option<Range<u64>> {
        let mut state = self.state();
        let start = state.next;
        // The inputs before the budget include the slowest, so they are shared out one by one.
        let budgeted = start >= self.plan.inputs.start_of_budget();
        if budgeted && state.deadline.is_none() {
            let used = if self.plan.times_required { self.plan.clock.since(self.started) } else { Duration::ZERO };
            let left = self.plan.time.map(|time| time - used.min(time / 2));
            state.deadline = left.and_then(|left| self.plan.clock.now().checked_add(left));
        }
        let is_out_of_overtime = self.plan.overtime.is_some_and(|most| self.plan.clock.since(self.started) > most);
        if start >= self.plan.inputs.end() || is_out_of_overtime && !budgeted || !self.is_wanted(&state, start) {
            return None;
        }
        state.next = self.plan.inputs.end().min(start + if budgeted { size } else { 1 });
        Some(start..state.next)
    }

    fn is_wanted(&self, state: &State, position: u64) -> bool {
        let late = position >= self.plan.inputs.start_of_budget()
            && state.deadline.is_some_and(|deadline| self.plan.clock.now() >= deadline);
        let beaten = state.stop.as_ref().is_some_and(|(lowest, _)| *lowest < position);
        !late && !beaten && !self.plan.control.cancel.is_requested()
    }

    /// Leaves `position` at the suspicion or the error, if there is one.
    fn run_batch(
        &self,
        worker: &mut dyn Contestant,
        position: &mut u64,
        end: u64,
        tally: &mut Tally,
        holding: Option<u8>,
    ) -> Result<Option<Finding>> {
        while *position < end && self.is_wanted(&self.state(), *position) {
            let cases = self.plan.inputs.cases(*position..end)?;
            // The source passes over this position.
            if cases.is_empty() {
                *position += 1;
            }
            let skipped: Vec<bool> = cases.iter().map(|case| self.plan.skips(case)).collect();
            let mut done = 0;
            while done < cases.len() && self.is_wanted(&self.state(), *position) {
                // The worker gets all the cases up to the next that is skipped, and answers for one or more.
                let stretch = skipped[done..].iter().take_while(|&&skipped| !skipped).count();
                let results = match stretch {
                    0 => vec![None],
                    _ => worker.attempt(&cases[done..done + stretch], None)?,
                };
                // The first case has proved unfair.
                if results.is_empty() {
                    tally.dropped += 1;
                    done += 1;
                    *position += 1;
                }
                for result in results {
                    let case = &cases[done];
                    match result.map(|failure| Finding { case: case.clone(), failure }) {
                        None if case.is_unfair => tally.dropped += 1,
                        None if skipped[done] => tally.skipped += 1,
                        Some(suspicion) if holding.is_none_or(|held| self.plan.weight_of_doubt(&suspicion) < held) => {
                            return Ok(Some(suspicion));
                        }
                        // It passed, or is no more credible than the failure that is held.
                        _ => {
                            tally.count(case);
                            self.plan.inputs.tell(*position, case, None);
                        }
                    }
                    done += 1;
                    *position += 1;
                }
            }
        }
        Ok(None)
    }
}

impl State {
    /// Records a batch whose positions in `done` passed. A `stop` is at the end of those.
    fn finish(&mut self, done: Range<u64>, tally: Tally, stop: Option<Result<Finding>>) {
        if let Some(stop) = stop
            && self.stop.as_ref().is_none_or(|(lowest, _)| done.end < *lowest)
        {
            self.stop = Some((done.end, stop));
        }
        self.ahead.insert(done.start, (done.end, tally));
        while let Some((end, tally)) = self.ahead.remove(&self.counted) {
            self.tally.add(tally);
            self.counted = end;
        }
    }
}
