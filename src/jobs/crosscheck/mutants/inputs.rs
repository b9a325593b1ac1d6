//! The small inputs of banrye's own that mutants are tried on.

use crate::format::derive::{Deriver, FAITHFUL};
use crate::jobs::jury::Unfit;
use crate::lang::optional;
use crate::model::{Case, Result};
use crate::problem::Problem;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// So many are drawn from the generator, and so many derived.
const DRAWN: u64 = 300;
const DERIVED: u64 = 450;
const AT_ONCE: u64 = 10;
pub const SMALL_BYTES: usize = 4 << 10;
/// Once the references have been waited for in vain on so many, the longer ones are left out.
const ENOUGH_UNANSWERED: usize = 8;
const LONG_WAIT: Duration = Duration::from_millis(200);

/// Each has its answer and breaks no promise. The smallest is the first.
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
        // The later inputs of a seed may break promises, and could not become tests.
        for index in 0..DERIVED {
            cases.extend(
                deriver
                    .small(seed.wrapping_add(index / FAITHFUL), index % FAITHFUL)?
                    .filter(|case| case.input.len() <= SMALL_BYTES),
            );
        }
        // Where the input is a few numbers, the largest are small too.
        let tour = (0..deriver.tour_length()).map(|index| deriver.large(seed, index));
        for sketch in Deriver::bounds(seed).into_iter().chain(tour) {
            match deriver.make(&sketch)? {
                Some(case) if case.input.len() > SMALL_BYTES => break,
                made => cases.extend(made),
            }
        }
    }
    cases.sort_by_key(|case| case.input.len());
    let (mut fair, mut seen, mut slow) = (Vec::new(), HashSet::new(), 0);
    for case in cases.into_iter().filter(|case| seen.insert(case.input.clone())) {
        let started = Instant::now();
        let answered = problem.answer_derived(Case { needs_fresh_process: false, ..case })?;
        slow += usize::from(answered.is_none() && started.elapsed() > LONG_WAIT);
        fair.extend(answered.filter(|case| case.expected.is_some() && Unfit::of_input(problem, case).is_none()));
        if slow == ENOUGH_UNANSWERED {
            break;
        }
    }
    Ok(fair)
}
