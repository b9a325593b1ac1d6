//! The small inputs of banrye's own that mutants are tried on.

use crate::lang::optional;
use crate::model::{Case, Result, Verdict};
use crate::problem::Problem;
use std::collections::HashSet;

/// So many are drawn from the generator, and so many derived.
const DRAWN: u64 = 300;
const AT_ONCE: u64 = 10;
pub const SMALL_BYTES: usize = 4 << 10;

/// Each has its answer and breaks no promise. The smallest is the first. They depend on nothing but the seed and the problem.
pub fn small(problem: &Problem, seed: u64) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if let Some(generator) = &problem.generator {
        let (mut first, mut bytes) = (0, 0);
        // A generator that makes mostly large inputs is soon left alone.
        while first < DRAWN && bytes < DRAWN as usize * SMALL_BYTES * AT_ONCE as usize {
            let drawn = optional(generator.generate(seed, first..first + AT_ONCE))?.unwrap_or_default();
            (first, bytes) = (first + AT_ONCE, bytes + drawn.iter().map(|case| case.input.len()).sum::<usize>());
            cases.extend(drawn.into_iter().filter(|case| case.input.len() <= SMALL_BYTES));
        }
    }
    if let Some(deriver) = problem.deriver()? {
        for index in 0..DRAWN {
            cases.extend(deriver.small(seed, index)?.filter(|case| case.input.len() <= SMALL_BYTES));
        }
    }
    let (mut fair, mut seen) = (Vec::new(), HashSet::new());
    for case in cases.into_iter().filter(|case| seen.insert(case.input.clone())) {
        let answered = problem.answer_derived(Case { needs_fresh_process: false, ..case })?;
        fair.extend(answered.filter(|case| case.expected.is_some() && is_fit_for_a_test(problem, case)));
    }
    fair.sort_by_key(|case| case.input.len());
    Ok(fair)
}

/// A judge's test must not break what may be a promise of the statement, nor turn on how that is read.
pub fn is_fit_for_a_test(problem: &Problem, case: &Case) -> bool {
    !problem
        .doubt(case, Verdict::WrongAnswer)
        .is_some_and(|doubt| doubt.breaks_a_learnt_promise() || !doubt.makes_a_suspect())
}
