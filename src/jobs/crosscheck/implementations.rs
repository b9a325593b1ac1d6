//! Running the two implementations of a problem against each other.

use crate::base::control::Control;
use crate::base::parallel;
use crate::jobs::contestant::InProcess;
use crate::model::{Case, Disagreement, Failure, Lack, Phase, Result, Verdict};
use crate::problem::{Divergence, Exhaustive, Implementations, Problem};
use crate::search::{OnDoubt, Plan, Schedule, Searched, crew, search_and_minimise};
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

pub struct Compared {
    pub problem: String,
    pub names: [&'static str; 2],
    pub method: Method,
    pub cases: u64,
    /// The disagreement that ended it.
    pub divergence: Option<Divergence>,
    pub elapsed: Duration,
    pub interrupted: bool,
}

pub enum Method {
    Sampled { seed: u64 },
    Exhaustive(Exhaustive),
}

/// How many cases were compared, and the disagreement if there was one.
type Count = (u64, Option<Divergence>);

/// Compares on the inputs of a search, and shrinks the first disagreement.
pub fn sample(schedule: &Schedule, jobs: usize, control: &Control) -> Result<Compared> {
    control.progress.begin(Phase::Sampling { problem: &schedule.problem.name });
    compared(schedule.problem, control, |implementations| {
        let count = search(&schedule.plan(control), jobs, |input| implementations.compare(input))?;
        Ok((Method::Sampled { seed: schedule.seed }, count))
    })
}

/// Compares every case of a class.
pub fn exhaust(problem: &Problem, jobs: usize, control: &Control) -> Result<Compared> {
    compared(problem, control, |implementations| {
        let exhaustive = implementations.exhaustive();
        control.progress.begin(Phase::Exhausting { problem: &problem.name, parts: exhaustive.parts });
        Ok((Method::Exhaustive(exhaustive), every_part(&exhaustive, jobs, control)?))
    })
}

fn compared(
    problem: &Problem,
    control: &Control,
    compare: impl FnOnce(&dyn Implementations) -> Result<(Method, Count)>,
) -> Result<Compared> {
    let implementations = problem.implementations.as_deref().ok_or_else(|| problem.lacks(Lack::TwoImplementations))?;
    let started = Instant::now();
    let (method, (cases, divergence)) = compare(implementations)?;
    Ok(Compared {
        problem: problem.name.clone(),
        names: implementations.names(),
        method,
        cases,
        divergence,
        elapsed: started.elapsed(),
        interrupted: control.cancel.is_requested(),
    })
}

fn search(plan: &Plan, jobs: usize, compare: impl Fn(&[u8]) -> Option<Disagreement> + Sync) -> Result<Count> {
    let run = |case: &Case| Ok(compare(&case.input).map(|_| Failure::new(Verdict::WrongAnswer, "")));
    let plan = Plan { on_doubt: OnDoubt::Ignore, ..*plan };
    let Searched { finding, tally } = search_and_minimise(&plan, &mut crew(jobs, || InProcess(run)))?;
    let divergence = finding.map(|found| Divergence {
        disagreement: compare(&found.case.input).unwrap_or(Disagreement::OnlyWhenReused),
        input: Some(found.case.input),
    });
    Ok((tally.tests, divergence))
}

fn every_part(exhaustive: &Exhaustive, jobs: usize, control: &Control) -> Result<Count> {
    let cases = AtomicU64::new(0);
    let compare = |part| {
        let compared = (exhaustive.part)(part);
        control.progress.advance(1);
        compared.map(|count| cases.fetch_add(count, Ordering::Relaxed)).err()
    };
    let parts = (0..exhaustive.parts).into_par_iter().filter(|_| !control.cancel.is_requested());
    let divergence = parallel::on_threads(jobs, || parts.find_map_first(compare))?;
    Ok((cases.into_inner(), divergence.map(|divergence| *divergence)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Step;
    use crate::problem::builtin::disk::{Disk, model};
    use crate::problem::builtin::{self, Builtin, Steps, first_difference};
    use crate::reference::disk::matrix_bfs;
    use crate::search::Budget;

    #[test]
    fn a_planted_fault_is_caught_shrunk_and_placed_at_its_first_step() {
        let against_faulty = |text: &[u8]| {
            let input = Disk::parse(text).unwrap();
            let mut states = Vec::new();
            let rules = model::Rules { erased_cells_match: true, ..Default::default() };
            model::run(rules, &input, |step| states.push(step.after.clone()));
            let answer = matrix_bfs::solve(&input);
            let sides = [Steps { states: matrix_bfs::steps(&input), answer }, Steps { states, answer }];
            first_difference(["right", "planted"], Step::Command, sides, |board| format!("{board:?}"))
        };
        let disk = builtin::require("disk").unwrap();
        let schedule = Schedule { with_fixed: false, ..Schedule::of(disk, 1, Budget::tests(5_000)) };
        let found = search(&schedule.plan(&Control::default()), 2, against_faulty).unwrap().1.unwrap();
        assert!(found.input.unwrap().starts_with(b"2 2 2\n"));
        assert!(matches!(found.disagreement, Disagreement::At { step: Step::Command(2), .. }));
    }

    #[test]
    fn a_part_of_each_exhaustive_comparison_has_the_cases_it_should() {
        let exhaustive = builtin::all().iter().map(|problem| problem.implementations.as_ref().unwrap().exhaustive());
        assert_eq!(exhaustive.map(|class| (class.part)(0).unwrap()).collect::<Vec<_>>(), [8 << 16, 2 + 2 * 2, 20]);
    }

    #[test]
    fn an_exhaustive_comparison_stops_at_a_disagreement() {
        let part = |part| match part {
            3 => Err(Box::new(Divergence { disagreement: Disagreement::OnlyWhenReused, input: None })),
            _ => Ok(1),
        };
        let (cases, found) =
            every_part(&Exhaustive { case: "", proves: "", leaves_open: "", parts: 100, part }, 1, &Control::default())
                .unwrap();
        assert_eq!((cases, found.is_some()), (3, true));
    }
}
