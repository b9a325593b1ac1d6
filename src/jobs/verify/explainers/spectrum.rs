//! Code that runs on every failing input, and on no passing one.

use super::{Clue, Explained, Failed, Found};
use crate::jobs::edited::Bench;
use crate::lang::{Sites, Switched};
use crate::model::{Cause, End, Result};
use std::collections::BTreeSet;
use std::time::Duration;

const FEWEST_FAILING: usize = 3;
const FEWEST_PASSING: usize = 10;
/// So many of either kind are watched.
const MOST: usize = 40;
/// Being watched slows a script many times.
const TIME: Duration = Duration::from_millis(300);

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    if !failed.needs_a_cause() || !failed.allows_experiments() {
        return Ok(None);
    }
    failed.survey.begin()?;
    let survey = &failed.survey;
    if survey.failing().count() < FEWEST_FAILING || survey.passing().count() < FEWEST_PASSING {
        return Ok(None);
    }
    let Some(parsed) = failed.built.source.parsed() else { return Ok(None) };
    let mut sites = Sites::of(&parsed);
    let Some(switched) = Switched::build(failed.copying(&parsed), &mut sites, &[])? else { return Ok(None) };
    let bench = Bench::new(&switched, failed.judge);
    let (mut suspects, _) = bench.reached(&failed.finding.case, TIME)?;

    // Those near a failing input are the likeliest to clear a line, so they come first.
    let mut passing: Vec<_> = survey.passing().collect();
    passing.sort_by_key(|tried| !tried.is_near);
    let failing: Vec<_> = survey.failing().skip(1).collect();
    let (mut allowance, mut counts) = (survey.allowance(2 * MOST, 250), (1, 0));
    for tried in (0..MOST).flat_map(|at| [passing.get(at), failing.get(at)]).flatten() {
        if suspects.is_empty() || !allowance.spend() {
            break;
        }
        let (reached, end): (BTreeSet<_>, _) = bench.reached(&tried.case, TIME)?;
        if tried.failure.is_some() {
            suspects.retain(|site| reached.contains(site));
            counts.0 += 1;
        } else if end == End::CLEAN {
            suspects.retain(|site| !reached.contains(site));
            counts.1 += 1;
        }
    }
    let (failing, passing) = counts;
    let found = sites
        .first_statement(&suspects, parsed.text)
        .filter(|_| failing >= FEWEST_FAILING && passing >= FEWEST_PASSING);
    let cause = found.map(|(line, code)| Cause::OnlyOnFailures { line, code: code.into(), failing, passing });
    Ok(cause.map(|cause| Clue::new(Found::Cause(cause), Explained::Not)))
}
