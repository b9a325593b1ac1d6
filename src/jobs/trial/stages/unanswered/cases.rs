//! A test case that gets another answer alone than after other cases, since something is not reset between them.

use super::inquiry::{Inquiry, suspected};
use crate::judge::Answers;
use crate::model::{Case, Failure, Result, Sign};
use crate::problem::{Sketcher, is_joined};
use crate::search::Minimised;

/// The items of each case in the inputs that are tried, and how many cases share a size's bound. A bound on the total
/// leaves no room for several cases of the greatest size.
const LARGE_SIZES: [(i128, i128); 3] = [(1 << 30, 4), (3_000, 4), (1 << 30, 1)];
/// So many small inputs must show that the cases have nothing to do with each other.
const SMALL_INPUTS: u64 = 12;

pub fn check(inquiry: &Inquiry) -> Result<Option<Minimised>> {
    let (problem, seed) = (inquiry.round.trial.problem, inquiry.round.trial.settings.seed);
    // A derived input always has an answer, and a checker may take another answer each time.
    let Some(sketcher) = problem.sketcher(false)?.filter(|_| inquiry.judge.answers() != Answers::Several) else {
        return Ok(None);
    };
    for (items, parts) in LARGE_SIZES {
        let Some(case) = with_cases(sketcher, items, parts, seed)? else { continue };
        if interferes(inquiry, sketcher, &case)?.is_none() {
            continue;
        }
        for number in 0..SMALL_INPUTS {
            let Some(small) = with_cases(sketcher, 3 + i128::from(number), 1, seed ^ number)? else { return Ok(None) };
            if interferes(inquiry, sketcher, &small)?.is_some() {
                return Ok(None);
            }
        }
        return inquiry.shrunk(&case, |case| interferes(inquiry, sketcher, case));
    }
    Ok(None)
}

fn with_cases(sketcher: Sketcher, items: i128, parts: i128, seed: u64) -> Result<Option<Case>> {
    let Some(sketch) = sketcher.spec.sketch_of_cases(items, parts, seed) else { return Ok(None) };
    sketcher.make(&sketch)
}

fn interferes(inquiry: &Inquiry, sketcher: Sketcher, case: &Case) -> Result<Option<Failure>> {
    let halves = sketcher.spec.read(&case.input).ok().and_then(|input| sketcher.spec.halves_of_cases(&input));
    let Some(([first, second], before)) = halves else { return Ok(None) };
    let mut outputs = Vec::new();
    for input in [&case.input[..], first.text(), second.text()] {
        // A validator may know a promise that a half breaks.
        let validator = inquiry.round.trial.problem.validator.as_ref();
        if !validator.map_or(Ok(true), |validator| validator.allows_edit(input))? {
            return Ok(None);
        }
        let Some(output) = inquiry.output(input)? else { return Ok(None) };
        outputs.push(output);
    }
    if is_joined(&outputs[0], &outputs[1], &outputs[2], before) {
        return Ok(None);
    }
    // Real numbers may differ in their last digits from run to run.
    let parting = inquiry.parting(case, [&outputs[1][..], b"\n", &outputs[2]].concat(), &outputs[0])?;
    Ok(parting.map(|_| suspected(Sign::CasesInterfere { before }, outputs.swap_remove(0))))
}
