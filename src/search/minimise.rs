//! Shrinking a confirmed failure into a smaller confirmed failure.
//!
//! Confirming every step would cost a fresh process each, or twice the time limit for a
//! program that hangs. So the first try trusts quick attempts and confirms only where it
//! ends. If that does not hold, a second try confirms each step.

use super::{Disputes, Finding, Plan, Worker};
use crate::error::{Error, Result};
use crate::problem::Case;
use crate::shrink::{Bounds, Shrinker, Trial};
use crate::verdict::Verdict;
use crate::{interrupt, progress};
use std::time::Duration;

const BACKSTOP: Duration = Duration::from_secs(15);
/// A candidate that runs this long is taken to hang, until the last one is confirmed.
const HANG: Duration = Duration::from_millis(300);
/// For other failures, a candidate may take this long, or four times as long as the original did.
const PATIENCE: Duration = Duration::from_secs(1);
/// The share of the runs that a try gets when each one is a fresh process.
const CAREFUL_SHARE: u64 = 16;

pub struct Minimised {
    pub finding: Finding,
    /// The failing case that shrinking started from.
    pub start: Case,
    /// Whether the time backstop, or Ctrl-C, ended the shrinking early.
    pub cut_short: bool,
}

pub fn minimise(plan: &Plan, worker: &mut Worker, found: Finding) -> Result<Minimised> {
    let (verdict, start) = (found.failure.verdict, found.case.clone());
    // A fast engine cannot tell these two from a crash, or from a wrong answer.
    if !matches!(verdict, Verdict::MemoryLimit | Verdict::Nondeterministic) {
        let (smaller, cut_short) = hopefully(plan, worker, &found)?;
        let Some(smaller) = smaller else { return Ok(Minimised { finding: found, start, cut_short }) };
        // After Ctrl-C there is time to confirm a quick failure, but not to wait for a slow one.
        let quick = !verdict.is_limit() && found.failure.time < PATIENCE;
        match if quick { interrupt::deferred(|| worker.confirm(smaller)) } else { worker.confirm(smaller) } {
            Ok(Some(finding)) if [verdict, Verdict::Nondeterministic].contains(&finding.failure.verdict) => {
                return Ok(Minimised { finding, start, cut_short });
            }
            Ok(_) | Err(Error::Interrupted) => {}
            Err(error) => return Err(error),
        }
    }
    let (smaller, cut_short) = shrink(plan, worker, &found, true)?;
    Ok(Minimised { finding: smaller.unwrap_or(found), start, cut_short })
}

/// The smallest input that seems to fail as `found` does, and whether shrinking was cut short.
pub fn hopefully(plan: &Plan, worker: &mut Worker, found: &Finding) -> Result<(Option<Finding>, bool)> {
    shrink(plan, worker, found, false)
}

fn shrink(plan: &Plan, worker: &mut Worker, found: &Finding, careful: bool) -> Result<(Option<Finding>, bool)> {
    let verdict = found.failure.verdict;
    let cutoff = if verdict == Verdict::TimeLimit { HANG } else { PATIENCE.max(4 * found.failure.time) };
    let mut undisputed = plan.disputes == Disputes::Hold && found.dispute(plan.problem).is_none();
    let mut smallest = None;

    let mut try_one = |input: &[u8]| -> Result<Trial> {
        interrupt::check()?;
        let Some(case) = worker.oracle.candidate(input)?.filter(|case| !plan.skips(case)) else {
            return Ok(Trial::Invalid);
        };
        progress::advance(1);
        let mut finding = worker.attempt(&case, Some(cutoff))?.map(|failure| Finding { case, failure });
        if careful && let Some(suspicion) = finding.take() {
            // Proving a time-out takes long, so it is only done when one is wanted.
            if (suspicion.failure.verdict == Verdict::TimeLimit) == (verdict == Verdict::TimeLimit) {
                finding = worker.confirm(suspicion)?;
            }
        }
        let Some(finding) = finding.filter(|finding| finding.failure.verdict == verdict) else {
            return Ok(Trial::Passes);
        };
        if plan.disputes == Disputes::Hold {
            let disputed = finding.dispute(plan.problem).is_some();
            if disputed && undisputed {
                return Ok(Trial::Passes);
            }
            undisputed = !disputed;
        }
        smallest = Some(finding);
        Ok(Trial::Fails)
    };

    let mut error = None;
    let mut test = |input: &[u8]| {
        try_one(input).unwrap_or_else(|cause| {
            error = Some(cause);
            Trial::Stop
        })
    };
    let runs = if careful { plan.shrink_runs / CAREFUL_SHARE } else { plan.shrink_runs };
    let mut shrinker = Shrinker::new(found.case.input.clone(), Bounds { runs, time: BACKSTOP }, &mut test);
    let proposed = plan.problem.shrink(&mut shrinker, plan.seed);
    let cut_short = shrinker.cut_short();
    match error.or(proposed.err()) {
        None => Ok((smallest, cut_short)),
        Some(Error::Interrupted) => Ok((smallest, true)),
        Some(error) => Err(error),
    }
}
