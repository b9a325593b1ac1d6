//! A contestant that runs traced builds first, and the ordinary one only where they do not plainly pass.

use super::features::Observed;
use super::pool::{Id, Pool};
use super::tracer::{Guides, TracedRun, Tracer};
use crate::model::{Case, Failure, Result};
use crate::problem::{Mutator, Problem};
use crate::search::{Confirmation, Contestant, Plan};
use crate::shrink::{Bounds, Shrinker, Trial};
use std::time::Duration;

/// A reference may be a slow brute force, so it is traced on one input in this many, and on each that is kept.
const REFERENCE_SHARE: u32 = 4;
/// Enough to drop most of what an input does not need.
const SHRINKING: Bounds = Bounds { runs: 40, time: Duration::MAX };

pub struct Worker<'a> {
    ordinary: &'a mut dyn Contestant,
    /// For each guide.
    tracers: Vec<Tracer<'a>>,
    under_test: usize,
    problem: &'a Problem,
    novel: Vec<Observed>,
}

impl<'a> Worker<'a> {
    pub fn new(ordinary: &'a mut dyn Contestant, guides: &'a Guides, problem: &'a Problem) -> Self {
        let tracers = guides.all.iter().map(Tracer::new).collect();
        Self { ordinary, tracers, under_test: guides.under_test, problem, novel: Vec::new() }
    }

    pub fn take_novel(&mut self) -> Vec<Observed> {
        std::mem::take(&mut self.novel)
    }

    /// For the first one or more cases, the run of each program under test.
    fn trace(&mut self, mut cases: &[Case]) -> Result<Vec<Vec<Option<TracedRun>>>> {
        let mut rows: Vec<_> = cases.iter().map(|_| Vec::new()).collect();
        for tracer in &mut self.tracers[..self.under_test] {
            let runs = tracer.run(&cases.iter().map(|case| &case.input[..]).collect::<Vec<_>>())?;
            cases = &cases[..runs.len()];
            rows.truncate(runs.len());
            rows.iter_mut().zip(runs).for_each(|(row, run)| row.push(run));
        }
        Ok(rows)
    }

    fn plainly_passes(&self, case: &Case, runs: &[Option<TracedRun>]) -> Result<bool> {
        let Some(TracedRun { output, .. }) = &runs[0] else { return Ok(false) };
        let agree = runs[1..].iter().all(|other| other.as_ref().is_some_and(|other| other.output == *output));
        Ok(agree && self.problem.judge.accepts(case, output)?)
    }

    fn observe(&self, case: &Case, runs: Vec<Option<TracedRun>>) -> Observed {
        let mut observed = Observed::new(case.clone());
        for (program, run) in runs.into_iter().enumerate() {
            self.add(&mut observed, program, run);
            if program == 0 {
                observed.add_pair();
            }
        }
        observed
    }

    fn add(&self, observed: &mut Observed, program: usize, run: Option<TracedRun>) {
        if let Some((traced, run)) = self.tracers[program].guide.traced().zip(run) {
            observed.add(program, traced, run.trace);
        }
    }

    fn add_reference(&mut self, all: &mut [Observed]) -> Result<()> {
        let mut done = 0;
        while let Some(tracer) = self.tracers.get_mut(self.under_test).filter(|_| done < all.len()) {
            for run in tracer.run(&all[done..].iter().map(|observed| &observed.case.input[..]).collect::<Vec<_>>())? {
                self.add(&mut all[done], self.under_test, run);
                done += 1;
            }
        }
        Ok(())
    }

    /// A smaller input that can replace a kept one, if one is found soon.
    pub fn shrink(&mut self, pool: &Pool, id: Id, mutator: Mutator, plan: &Plan) -> Result<Option<Observed>> {
        let (problem, mut smallest) = (self.problem, Ok(None));
        let mut observe = |input: &[u8]| -> Result<Option<Observed>> {
            plan.control.cancel.check()?;
            let Some(valid) = mutator.edited(Some(input.to_vec()))? else { return Ok(None) };
            let Some(case) = mutator.answered(valid)? else { return Ok(None) };
            let runs = self.trace(std::slice::from_ref(&case))?.swap_remove(0);
            let mut observed = [self.observe(&case, runs)];
            self.add_reference(&mut observed)?;
            Ok(observed.into_iter().next())
        };
        let mut test = |input: &[u8]| match observe(input) {
            Ok(None) => Trial::Invalid,
            Ok(Some(observed)) if !pool.can_replace(id, &observed) => Trial::Passes,
            found => {
                smallest = found;
                if smallest.is_ok() { Trial::Fails } else { Trial::Stop }
            }
        };
        problem.shrink(&mut Shrinker::new(pool.case(id).input.clone(), SHRINKING, &mut test), plan.seed)?;
        smallest
    }
}

/// A worker during one generation.
pub struct Guided<'a, 'b> {
    pub worker: &'a mut Worker<'b>,
    pub pool: &'a Pool,
}

impl Contestant for Guided<'_, '_> {
    fn attempt(&mut self, cases: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        let Self { worker, pool } = self;
        if cutoff.is_some() || cases[0].needs_fresh_process {
            return worker.ordinary.attempt(&cases[..1], cutoff);
        }
        let rows = worker.trace(cases)?;
        let plain = cases.iter().zip(&rows).map(|(case, runs)| worker.plainly_passes(case, runs));
        let plain = plain.collect::<Result<Vec<_>>>()?;
        let mut results = Vec::new();
        while results.len() < rows.len() && results.iter().all(Option::is_none) {
            let rest = results.len();
            match plain[rest..].iter().take_while(|&&is_plain| !is_plain).count() {
                0 => results.extend(plain[rest..].iter().take_while(|&&is_plain| is_plain).map(|_| None)),
                doubtful => results.extend(worker.ordinary.attempt(&cases[rest..rest + doubtful], None)?),
            }
            // A contestant gives nothing for an input that cannot be judged.
            if results.len() == rest {
                break;
            }
        }

        // An input that is beyond the references would only lead to more of those.
        let is_judged = |case: &Case| case.expected.is_some() || worker.problem.references.is_none();
        let passed =
            cases.iter().zip(rows).zip(&results).filter(|((case, _), failure)| failure.is_none() && is_judged(case));
        let mut observed: Vec<_> = passed.map(|((case, runs), _)| worker.observe(case, runs)).collect();
        observed.retain(|observed| is_sampled(&observed.case.input) || pool.is_novel(observed));
        worker.add_reference(&mut observed)?;
        worker.novel.extend(observed.into_iter().filter(|observed| pool.is_novel(observed)));
        Ok(results)
    }

    fn confirm(&mut self, case: &Case, suspicion: Failure) -> Result<Confirmation> {
        self.worker.ordinary.confirm(case, suspicion)
    }
}

/// It goes by the input, so that every worker decides alike.
fn is_sampled(input: &[u8]) -> bool {
    input.iter().map(|&byte| u32::from(byte)).sum::<u32>().is_multiple_of(REFERENCE_SHARE)
}
