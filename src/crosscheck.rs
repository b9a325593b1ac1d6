//! Running the two implementations of a built-in problem against each other.

use crate::contestant::InProcess;
use crate::error::{Error, Result};
use crate::problem::builtin::compare::{Counter, Disagreement, Exhaustive};
use crate::problem::{Case, Oracle};
use crate::search::{Disputes, Plan, Searched, Worker, search_and_minimise};
use crate::verdict::{Failure, Verdict};
use crate::{interrupt, parallel, progress};
use std::sync::atomic::{AtomicU64, Ordering};

/// How many cases were compared, and the disagreement that ended it, if any.
pub struct Compared {
    pub cases: u64,
    pub counter: Option<Counter>,
}

/// Compares on the inputs of a search, and shrinks the first disagreement.
pub fn sample(plan: &Plan, jobs: usize, compare: impl Fn(&[u8]) -> Option<Disagreement> + Sync) -> Result<Compared> {
    let judge = |_: &mut dyn Oracle, case: &Case| {
        Ok(compare(&case.input)
            .map(|disagreement| Failure::new(Verdict::WrongAnswer, "").because(disagreement.to_string())))
    };
    let mut workers = Worker::crew(plan.problem, jobs, || InProcess(judge));
    let plan = Plan { disputes: Disputes::Ignore, ..plan.clone() };
    let Searched { finding, tally } = search_and_minimise(&plan, &mut workers)?;
    let counter = finding
        .map(|found| Counter { message: found.failure.detail.unwrap_or_default(), input: Some(found.case.input) });
    Ok(Compared { cases: tally.tests, counter })
}

pub fn exhaust(exhaustive: &Exhaustive, jobs: usize) -> Compared {
    let cases = AtomicU64::new(0);
    let ended = parallel::try_map(jobs, exhaustive.parts as usize, |part| {
        interrupt::check().map_err(|_: Error| None)?;
        cases.fetch_add((exhaustive.part)(part as u64).map_err(Some)?, Ordering::Relaxed);
        progress::advance(1);
        Ok(())
    });
    Compared { cases: cases.into_inner(), counter: ended.err().flatten() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::builtin::Builtin;
    use crate::problem::builtin::compare::{Working, first_difference};
    use crate::problem::disk::{Disk, model};
    use crate::problem::registry::{BUILT_IN, require};
    use crate::reference::disk::matrix_bfs;
    use crate::search::Budget;

    #[test]
    fn a_planted_fault_is_caught_shrunk_and_placed_at_its_first_step() {
        let against_faulty = |text: &[u8]| {
            let input = Disk::parse(text).unwrap();
            let mut steps = Vec::new();
            let rules = model::Rules { erased_cells_match: true, ..Default::default() };
            model::run(rules, &input, |step| steps.push(step.after.clone()));
            let answer = matrix_bfs::solve(&input);
            let sides = [Working { steps: matrix_bfs::steps(&input), answer }, Working { steps, answer }];
            first_difference(["right", "planted"], "after command", sides, |board| format!("{board:?}"))
        };
        let plan = Plan::generated(require("disk").unwrap(), 1, Budget::tests(5_000));
        let counter = sample(&plan, 2, against_faulty).unwrap().counter.unwrap();
        assert!(counter.input.unwrap().starts_with(b"2 2 2\n"));
        assert!(
            counter.message.starts_with("the implementations first differ after command 2\n"),
            "{}",
            counter.message
        );
    }

    #[test]
    fn a_part_of_each_exhaustive_comparison_has_the_cases_it_should() {
        let first_part = BUILT_IN.map(|known| (known.exhaustive().part)(0).unwrap());
        assert_eq!(first_part, [8 << 16, 2 + 2 * 2, 20]);
    }

    #[test]
    fn an_exhaustive_comparison_stops_at_a_disagreement() {
        let part = |part| if part == 3 { Err(Counter { message: "planted".into(), input: None }) } else { Ok(1) };
        let compared = exhaust(&Exhaustive { case: "", proves: "", leaves_open: "", parts: 100, part }, 1);
        assert_eq!((compared.cases, compared.counter.unwrap().message), (3, "planted".into()));
    }
}
