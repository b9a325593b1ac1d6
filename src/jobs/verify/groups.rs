//! Which of a package's groups of tests a submission passes. A group ends at its first failure, as on a judge.

use crate::base::files::fingerprint;
use crate::model::{Origin, Result};
use crate::problem::Problem;
use crate::search::Contestant;
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

/// Each group by its name, in order. There are none unless there are several. It is known to fail the test `failed_on`.
pub fn passed(
    problem: &Problem,
    submission: &mut dyn Contestant,
    limit: Duration,
    failed_on: Option<&Origin>,
) -> Result<Vec<(String, bool)>> {
    let mut groups: BTreeMap<&str, bool> =
        problem.fixed.iter().filter_map(|test| Some((test.subtask()?, true))).collect();
    if groups.len() < 2 {
        return Ok(Vec::new());
    }
    // Groups share most of their tests.
    let mut results = HashMap::new();
    // With no failure, the search has seen them all pass.
    if let Some(origin) = failed_on {
        let is_known_to_fail = |name: &String| matches!(origin, Origin::Fixed(own) if own == name);
        for (index, test) in problem.fixed.iter().enumerate() {
            let Some(has_passed) = test.subtask().and_then(|subtask| groups.get_mut(subtask)).filter(|so_far| **so_far)
            else {
                continue;
            };
            let case = problem.fixed_case(index)?;
            let key = (fingerprint(&case.input), case.group);
            *has_passed = match results.get(&key) {
                _ if is_known_to_fail(&test.name) => false,
                Some(&passes) => passes,
                None => submission.attempt_one(&case, Some(limit))?.is_none(),
            };
            results.insert(key, *has_passed);
        }
    }
    Ok(groups.into_iter().map(|(name, has_passed)| (name.into(), has_passed)).collect())
}
