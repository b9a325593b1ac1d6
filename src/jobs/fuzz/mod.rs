//! A search that is guided by what the programs do with each input. docs/fuzzing.md describes it.
//!
//! Each `generation` is made from the `pool` as it stood before, and what is new in it joins the pool afterwards, in a
//! fixed order. So the result does not depend on the number of workers.

mod features;
mod generation;
mod never_ran;
mod pool;
mod store;
mod tracer;
mod worker;

use crate::base::cancel::unless_cancelled;
use crate::lang::{Builder, Source};
use crate::model::{Case, Fuzzing, Limits, Phase, Result, Warning};
use crate::search::{Budget, Contestant, Finding, Inputs, Plan, Tally, search_holding};
use generation::{Breeding, Generation};
use pool::Pool;
use std::path::Path;
use tracer::Guides;
use worker::{Guided, Worker};

/// Larger generations waste less time between them, and smaller ones follow a lead sooner.
const GENERATION: u64 = 256;
/// How many kept inputs are shrunk after a generation.
const SHRUNK_AT_ONCE: usize = 4;

/// What to fuzz, and for how long.
pub struct Campaign<'a> {
    /// The programs under test.
    pub sources: &'a [&'a Source],
    pub limits: Limits,
    pub builder: &'a Builder,
    pub budget: Budget,
    pub saved_in: &'a Path,
    /// Whether it starts from the inputs that earlier runs have kept there.
    pub resumes: bool,
    pub with_derived: bool,
    pub with_fixed: bool,
    /// Inputs that have passed already.
    pub passed: &'a [Case],
}

pub struct Fuzzed {
    /// It is one that was held only if no other was found.
    pub finding: Option<Finding>,
    pub tally: Tally,
    pub summary: Fuzzing,
    pub warnings: Vec<Warning>,
}

/// `held` is a failure that an earlier search has held.
pub fn run<C: Contestant>(campaign: &Campaign, plan: &Plan, crew: &mut [C], held: Option<Finding>) -> Result<Fuzzed> {
    let Plan { problem, control, .. } = *plan;
    let mutator = problem.mutator(campaign.with_derived)?;
    control.progress.begin(Phase::BuildingTraced);
    let guides = Guides::build(campaign, problem)?;
    let folder = store::folder(campaign.saved_in, problem);
    let mut waiting = match mutator {
        Some(mutator) if campaign.resumes => store::load(&folder, mutator)?,
        _ => Vec::new(),
    };
    let resumed = waiting.len();
    waiting.extend(generation::seeds(problem, campaign));

    control.progress.begin(Phase::Fuzzing);
    let breeding = Breeding { problem, mutator, seed: plan.seed, constants: guides.constants() };
    let mut workers: Vec<_> = crew.iter_mut().map(|contestant| Worker::new(contestant, &guides, problem)).collect();
    let (mut pool, mut tally, mut finding) = (Pool::default(), Tally::default(), held);
    let (started, mut bred) = (plan.clock.now(), 0);
    loop {
        let time = campaign.budget.time.map(|time| time.saturating_sub(plan.clock.since(started)));
        let size = campaign.budget.tests.map_or(GENERATION, |tests| GENERATION.min(tests - bred));
        if size == 0 || time.is_some_and(|time| time.is_zero()) || control.cancel.is_requested() {
            break;
        }
        let generation = Generation::new(&breeding, &pool, &waiting, bred..bred + size);
        let mut guided: Vec<_> = workers.iter_mut().map(|worker| Guided { worker, pool: &pool }).collect();
        let searched =
            search_holding(&Plan { inputs: &generation as &dyn Inputs, time, ..*plan }, &mut guided, finding)?;
        (finding, bred) = (searched.finding, bred + size);
        let is_barren = searched.tally.tests == 0 && pool.is_empty();
        tally.add(searched.tally);
        // How far the other workers got beyond a failure depends on timing, so that generation adds nothing to the pool.
        if is_barren || finding.as_ref().is_some_and(|found| !plan.is_doubtful(found)) {
            break;
        }
        pool.take_in(workers.iter_mut().flat_map(Worker::take_novel).collect());
        // Each kept input runs once more as a fresh, ordinary process, in the form in which it stays.
        waiting.clear();
        for id in pool.unshrunk(SHRUNK_AT_ONCE) {
            let shrunk = match mutator {
                Some(mutator) => unless_cancelled(workers[0].shrink(&pool, id, mutator, plan))?.flatten(),
                None => None,
            };
            waiting.push(Case { needs_fresh_process: true, ..pool.settle(id, shrunk).clone() });
        }
    }
    let time = plan.clock.since(started);
    drop(workers);

    let mut warnings = guides.warnings();
    match mutator {
        Some(_) => warnings.extend(store::save(&folder, &pool).err().map(Warning::InputNotSaved)),
        None => warnings.push(Warning::Unmutated),
    }
    let is_passed = finding.as_ref().is_none_or(|found| plan.is_doubtful(found)) && !control.cancel.is_requested();
    let mut never_ran = None;
    if is_passed {
        never_ran = unless_cancelled(never_ran::lines(campaign, &guides, problem, &pool))?.flatten();
    }
    let edges = Some(pool.edges(campaign.sources.len())).filter(|&edges| edges > 0);
    let summary = Fuzzing { tests: tally.tests, time, kept: pool.cases().count(), resumed, edges, never_ran };
    Ok(Fuzzed { finding, tally, summary, warnings })
}
