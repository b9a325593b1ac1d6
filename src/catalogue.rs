//! Finding a minimal input for a known mistake.

use crate::contestant::{InProcess, judge_model};
use crate::error::Result;
use crate::problem::builtin::Known;
use crate::problem::builtin::mistake::Variant;
use crate::problem::{Case, Oracle};
use crate::search::{Disputes, Plan, Searched, Worker, search_and_minimise};

/// Runs the usual search with the mistake's model as the contestant.
pub fn counterexample(known: &dyn Known, variant: Variant, plan: &Plan, jobs: usize) -> Result<Searched> {
    let model = known.model(variant);
    let disputes = if known.is_reading(variant) { Disputes::Ignore } else { Disputes::Hold };
    let judge = |_: &mut dyn Oracle, case: &Case| Ok(judge_model(model(&case.input), case));
    let mut workers = Worker::crew(plan.problem, jobs, || InProcess(judge));
    let searched = search_and_minimise(&Plan { disputes, ..plan.clone() }, &mut workers)?;
    if let Some(finding) = &searched.finding {
        workers[0].oracle.vouch(&finding.case)?;
    }
    Ok(searched)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::registry::{BUILT_IN, require};
    use crate::search::Budget;
    use crate::text::tokens;

    fn smallest(problem: &str, id: &str, seed: u64, jobs: usize) -> (u64, String) {
        let known = require(problem).unwrap();
        let variant = known.mistakes().into_iter().find(|mistake| mistake.id == id).unwrap();
        let plan = Plan { shrink_runs: 3_000, ..Plan::generated(known, seed, Budget::tests(2_000)) };
        let searched = counterexample(known, variant, &plan, jobs).unwrap();
        let finding = searched.finding.unwrap_or_else(|| panic!("{id} was not found"));
        (searched.tally.tests, String::from_utf8(finding.case.input).unwrap())
    }

    #[test]
    fn the_catalogue_has_all_23_mistakes() {
        assert_eq!(BUILT_IN.map(|known| known.mistakes().len()), [6, 9, 8]);
    }

    #[test]
    fn mistakes_shrink_to_their_smallest_size_from_any_seed() {
        let minima = [
            ("gears", "passes-still-gear", 7),
            ("gears", "turns-before-comparing", 7),
            ("disk", "integer-average", 10),
            ("disk", "average-of-nothing", 13),
            ("disk", "directions-swapped", 12),
            ("disk", "multiples-by-doubling", 18),
            ("election", "skips-top-row", 26),
        ];
        for (problem, id, size) in minima {
            for seed in 0..5 {
                let (_, input) = smallest(problem, id, seed, 1);
                assert_eq!(tokens(input.as_bytes()).count(), size, "{id} from seed {seed}:\n{input}");
            }
        }
    }

    #[test]
    fn the_number_of_workers_changes_nothing() {
        for seed in 0..5 {
            assert_eq!(
                smallest("disk", "erased-cells-match", seed, 1),
                smallest("disk", "erased-cells-match", seed, 5)
            );
        }
    }
}
