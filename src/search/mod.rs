//! Looking for the first input on which a contestant fails.
//!
//! Workers run inputs side by side until one of them has a suspicion. Then all
//! stop, and the suspicion with the lowest position is confirmed with nothing
//! else running. If it does not hold, the search goes on from the next position.
//! So the result is the same for any number of workers.

mod minimise;
mod plan;
mod sweep;
mod tally;

pub use minimise::{Minimised, minimise};
pub use plan::{Budget, Disputes, Plan};
pub use tally::Tally;

use crate::contestant::Contestant;
use crate::error::{Error, Result};
use crate::problem::{Case, Oracle, Problem};
use crate::verdict::{Failure, Verdict};
use std::slice;
use std::time::Duration;
use sweep::Sweep;

/// No right program times out on an input this short, so it is shrunk before the long wait that proves it.
const SHORT_INPUT: usize = 256;

/// What one thread needs to run inputs.
pub struct Worker<'a> {
    pub oracle: Box<dyn Oracle + 'a>,
    pub contestant: Box<dyn Contestant + 'a>,
}

impl<'a> Worker<'a> {
    /// `jobs` workers, and at least one.
    pub fn crew<C: Contestant + 'a>(problem: &'a dyn Problem, jobs: usize, contestant: impl Fn() -> C) -> Vec<Self> {
        (0..jobs.max(1)).map(|_| Self { oracle: problem.oracle(), contestant: Box::new(contestant()) }).collect()
    }

    pub fn attempt(&mut self, case: &Case, cutoff: Option<Duration>) -> Result<Option<Failure>> {
        Ok(self.contestant.attempt(&mut *self.oracle, slice::from_ref(case), cutoff)?.pop().flatten())
    }

    pub fn confirm(&mut self, suspicion: Finding) -> Result<Option<Finding>> {
        let Finding { case, failure } = suspicion;
        let failure = self.contestant.confirm(&mut *self.oracle, &case, failure)?;
        Ok(failure.map(|failure| Finding { case, failure }))
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub case: Case,
    pub failure: Failure,
}

impl Finding {
    /// No reading of a statement excuses a crash or a time-out, so only a wrong answer can be disputed.
    pub fn dispute(&self, problem: &dyn Problem) -> Option<String> {
        (self.failure.verdict == Verdict::WrongAnswer).then(|| problem.dispute(&self.case.input)).flatten()
    }
}

#[derive(Default)]
pub struct Searched {
    /// A confirmed failure. It is disputed only if no undisputed one was found.
    pub finding: Option<Finding>,
    pub tally: Tally,
}

/// On Ctrl-C, returns what was found so far.
pub fn search(plan: &Plan, workers: &mut [Worker]) -> Result<Searched> {
    let mut sweep = Sweep::new(plan);
    let (mut held, mut false_alarms) = (None, 0);
    let finding = loop {
        let settled = match sweep.run(workers, held.is_some()) {
            None => break held,
            Some(Err(error)) => Err(error),
            Some(Ok(suspicion)) => {
                let origin = suspicion.case.origin.clone();
                settle(plan, &mut workers[0], suspicion, false_alarms).inspect(|_| sweep.count(&origin))
            }
        };
        match settled {
            Ok(Some(finding)) if plan.disputes == Disputes::Hold && finding.dispute(plan.problem).is_some() => {
                held = held.or(Some(finding));
            }
            Ok(Some(finding)) => break Some(finding),
            Ok(None) => false_alarms += 1,
            Err(Error::Interrupted) => break held,
            Err(error) => return Err(error),
        }
    };
    Ok(Searched { finding, tally: sweep.into_tally() })
}

fn settle(plan: &Plan, worker: &mut Worker, suspicion: Finding, false_alarms: u64) -> Result<Option<Finding>> {
    let hangs = suspicion.failure.verdict == Verdict::TimeLimit && suspicion.case.input.len() <= SHORT_INPUT;
    if hangs && false_alarms == 0 && plan.problem.known().is_some() {
        let (smaller, _) = minimise::hopefully(plan, worker, &suspicion)?;
        if let Some(smaller) = smaller
            && let Some(finding) = worker.confirm(smaller)?
        {
            return Ok(Some(finding));
        }
    }
    worker.confirm(suspicion)
}

/// Searches, and shrinks what is found.
pub fn search_and_minimise(plan: &Plan, workers: &mut [Worker]) -> Result<Searched> {
    let Searched { finding, tally } = search(plan, workers)?;
    let minimised = finding.map(|found| minimise(plan, &mut workers[0], found)).transpose()?;
    Ok(Searched { finding: minimised.map(|minimised| minimised.finding), tally })
}
