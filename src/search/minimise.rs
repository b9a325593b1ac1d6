//! Shrinking a confirmed failure into a smaller confirmed failure.
//!
//! Confirming every step would cost a fresh process each, or twice the time limit for a
//! program that hangs. So the first try trusts quick attempts and confirms only where it
//! ends. If that does not hold, a second try confirms each step.

use super::contestant::{Confirmation, Contestant, Finding};
use super::hangs::Hangs;
use super::plan::Plan;
use crate::base::cancel::unless_cancelled;
use crate::judge::has_no_number;
use crate::model::{Case, Detail, Doubt, Error, Failure, LARGE_INPUT, Origin, Result, Verdict};
use crate::shrink::{Bounds, Shrinker, Trial};
use std::time::Duration;

/// The count of runs bounds shrinking first. This ends it for a slow program, at the cost of a repeatable result.
const BACKSTOP: Duration = Duration::from_secs(15);
/// A time-out is most often plain slowness, which no small input shows. This is for finding a hang.
const BACKSTOP_IF_SLOW: Duration = Duration::from_secs(2);
/// An overflow often needs tens of thousands of values, which no backstop would see lowered one by one.
const BRIEF_BACKSTOP: Duration = Duration::from_secs(5);
/// Unless a time-out is wanted, a candidate may take this long, or four times as long as the original did.
const PATIENCE: Duration = Duration::from_secs(1);
/// The share of the runs that a try gets when each one is a fresh process.
const CAREFUL_SHARE: u64 = 16;

#[derive(Clone)]
pub struct Minimised {
    pub finding: Finding,
    /// The failing case that shrinking started from.
    pub start: Case,
    /// Whether the time backstop, or Ctrl-C, ended the shrinking early.
    pub cut_short: bool,
    /// Whether it is a time-out that is plain slowness, and no hang.
    pub is_slow: bool,
}

impl Minimised {
    /// For a failure that is shown as it was found.
    pub fn unshrunk(finding: Finding) -> Self {
        Self { start: finding.case.clone(), finding, cut_short: false, is_slow: false }
    }
}

/// What one try came to.
struct Shrunk {
    /// `None` if no smaller input failed.
    smallest: Option<Finding>,
    /// A smaller generated input, if shrinking went on from one.
    restart: Option<Case>,
    cut_short: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Confirm {
    NoStep,
    EachStep,
}

pub fn minimise(plan: &Plan, contestant: &mut dyn Contestant, found: Finding) -> Result<Minimised> {
    let backstop = backstop_for(plan, &found);
    minimise_within(plan, contestant, found, backstop, Hangs::new(plan.clock))
}

/// For a failure that each run takes a fresh process to see.
pub fn minimise_briefly(plan: &Plan, contestant: &mut dyn Contestant, found: Finding) -> Result<Minimised> {
    minimise_within(plan, contestant, found, BRIEF_BACKSTOP, Hangs::new(plan.clock))
}

fn minimise_within(
    plan: &Plan,
    contestant: &mut dyn Contestant,
    found: Finding,
    backstop: Duration,
    mut hangs: Hangs,
) -> Result<Minimised> {
    let (verdict, start) = (found.failure.verdict, found.case.clone());
    // A fast engine cannot tell these two from a crash, or from a wrong answer.
    if !matches!(verdict, Verdict::MemoryLimit | Verdict::Nondeterministic) {
        let is_slow = may_be_slow(plan, &found);
        let Shrunk { smallest, restart, cut_short } = shrink_quickly(plan, contestant, &found, backstop, &mut hangs)?;
        // A part of a large input that is still large shows no hang, and is not worth a second proof.
        let Some(Finding { case, failure }) = smallest.filter(|smallest| !(is_slow && is_large(smallest))) else {
            return Ok(Minimised { is_slow: is_slow && is_large(&found), finding: found, start, cut_short });
        };
        // After Ctrl-C there is time to confirm a quick failure, but not to wait for a slow one.
        let is_quick = !verdict.is_limit() && found.failure.time < PATIENCE;
        let confirmed = if is_quick {
            plan.control.cancel.deferred(|| plan.confirm(contestant, &case, failure))
        } else {
            plan.confirm(contestant, &case, failure)
        };
        match unless_cancelled(confirmed)? {
            Some(Confirmation::Fails(failure)) if [verdict, Verdict::Nondeterministic].contains(&failure.verdict) => {
                let (finding, start) = (Finding { case, failure }, restart.unwrap_or(start));
                return Ok(Minimised { finding, start, cut_short, is_slow: false });
            }
            // The fast engine is gone now, so the same try will see what fresh processes do.
            Some(Confirmation::EngineDiffers) => return minimise(plan, contestant, found),
            // A stall of the machine may have passed for a hang.
            Some(_) if hangs.is_hasty() => {
                return minimise_within(plan, contestant, found, backstop, Hangs::patient(plan.clock));
            }
            _ if is_slow => return Ok(Minimised { finding: found, start, cut_short: true, is_slow }),
            _ => {}
        }
    }
    let Shrunk { smallest, restart, cut_short } =
        shrink(plan, contestant, &found, Confirm::EachStep, BACKSTOP, &mut hangs)?;
    Ok(Minimised { finding: smallest.unwrap_or(found), start: restart.unwrap_or(start), cut_short, is_slow: false })
}

/// The problems whose answers are instant are so small that only a hang runs out of time.
fn may_be_slow(plan: &Plan, found: &Finding) -> bool {
    let is_stalemate = matches!(found.failure.detail, Some(Detail::BothWait { .. }));
    found.failure.verdict == Verdict::TimeLimit && !is_stalemate && !plan.problem.answers_instantly()
}

fn is_large(finding: &Finding) -> bool {
    finding.case.input.len() > LARGE_INPUT
}

fn backstop_for(plan: &Plan, found: &Finding) -> Duration {
    if may_be_slow(plan, found) { BACKSTOP_IF_SLOW } else { BACKSTOP }
}

/// For a suspected time-out, the smallest input on which the program seems to be stuck. `None` if it is merely slow.
pub fn smallest_hang(plan: &Plan, contestant: &mut dyn Contestant, suspicion: &Finding) -> Result<Option<Finding>> {
    let hangs = &mut Hangs::new(plan.clock);
    let Shrunk { smallest, .. } = shrink_quickly(plan, contestant, suspicion, backstop_for(plan, suspicion), hangs)?;
    Ok(smallest.filter(|_| hangs.seems_stuck() || !may_be_slow(plan, suspicion)))
}

/// A try that confirms nothing.
fn shrink_quickly(
    plan: &Plan,
    contestant: &mut dyn Contestant,
    found: &Finding,
    backstop: Duration,
    hangs: &mut Hangs,
) -> Result<Shrunk> {
    let first = shrink(plan, contestant, found, Confirm::NoStep, backstop, hangs)?;
    // A program that is stuck rather than slow is worth the whole backstop.
    let goes_on = first.cut_short && may_be_slow(plan, found) && hangs.seems_stuck();
    let Some(so_far) = first.smallest.as_ref().filter(|so_far| goes_on && !is_large(so_far)) else { return Ok(first) };
    let Shrunk { smallest, restart, cut_short } = shrink(plan, contestant, so_far, Confirm::NoStep, BACKSTOP, hangs)?;
    Ok(Shrunk { smallest: smallest.or(first.smallest), restart: restart.or(first.restart), cut_short })
}

fn shrink(
    plan: &Plan,
    contestant: &mut dyn Contestant,
    found: &Finding,
    confirm: Confirm,
    time: Duration,
    hangs: &mut Hangs,
) -> Result<Shrunk> {
    let mut doubt = plan.weight_of_doubt(found);
    let (mut smallest, mut effort) = (None, plan.problem.effort_near(&found.case.input));
    // A validator may allow what the statement does not, such as a division of 0 by 0.
    let had_numbers = !has_no_number(found.case.answer());
    let needs_answer = found.failure.verdict == Verdict::WrongAnswer && found.case.expected.is_some();
    let wanders =
        |case: &Case| (had_numbers && has_no_number(case.answer())) || (needs_answer && case.expected.is_none());
    let mut try_one = |input: &[u8]| -> Result<Trial> {
        plan.control.cancel.check()?;
        if plan.shrink_within.is_some_and(|range| range.shortfall(input).is_some()) {
            return Ok(Trial::Invalid);
        }
        let Some(mut case) =
            plan.problem.candidate(input, found.case.group, effort)?.filter(|case| !plan.skips(case) && !wanders(case))
        else {
            return Ok(Trial::Invalid);
        };
        plan.control.progress.advance(1);
        // Whatever stands against the input's origin stands against its parts too.
        if matches!(found.case.origin, Origin::Derived(_) | Origin::Saved(_))
            || found.failure.doubt == Some(Doubt::NoHacking)
        {
            case.origin = found.case.origin.clone();
        }
        let Some(failure) = fails_alike(plan, contestant, &case, &found.failure, confirm, hangs)? else {
            return Ok(Trial::Passes);
        };
        if !plan.problem.can_be_solved(&mut case)? {
            return Ok(Trial::Invalid);
        }
        let finding = Finding { case, failure };
        // A failure that is beyond doubt stays so.
        let its_doubt = plan.weight_of_doubt(&finding);
        if its_doubt > doubt {
            return Ok(Trial::Passes);
        }
        effort = plan.problem.effort_near(input);
        (doubt, smallest) = (its_doubt, Some(finding));
        Ok(Trial::Fails)
    };

    let mut error = None;
    let mut test = |input: &[u8]| {
        try_one(input).unwrap_or_else(|cause| {
            error = Some(cause);
            Trial::Stop
        })
    };
    let runs = if confirm == Confirm::EachStep { plan.shrink_runs / CAREFUL_SHARE } else { plan.shrink_runs };
    let prepared = plan.problem.prepare_to_shrink();
    let mut shrinker = Shrinker::new(found.case.input.clone(), Bounds { runs, time }, &mut test);
    let regenerated = regenerate(plan, &mut shrinker, &found.case);
    let shrunk = prepared.and_then(|()| plan.problem.shrink(&mut shrinker, plan.seed));
    let cut_short = shrinker.cut_short();
    let restart = regenerated.as_ref().ok().cloned().flatten();
    match error.or(regenerated.err()).or(shrunk.err()) {
        None => Ok(Shrunk { smallest, restart, cut_short }),
        Some(Error::Interrupted) => Ok(Shrunk { smallest, restart, cut_short: true }),
        Some(error) => Err(error),
    }
}

/// A smaller generated input that fails too. It may show another bug, so it never replaces the user's own input, or
/// hides that it took a saved or a derived one to find the failure.
fn regenerate(plan: &Plan, shrinker: &mut Shrinker, found: &Case) -> Result<Option<Case>> {
    let Some(generator) = &plan.problem.generator else { return Ok(None) };
    if !matches!(found.origin, Origin::Fixed(_) | Origin::Generated { .. }) {
        return Ok(None);
    }
    let mut kept = generator.regenerate(shrinker, plan.seed)?;
    plan.problem.answer(kept.as_mut_slice())?;
    Ok(kept)
}

/// The failure on `case`, if it has the verdict of the `original`.
fn fails_alike(
    plan: &Plan,
    contestant: &mut dyn Contestant,
    case: &Case,
    original: &Failure,
    confirm: Confirm,
    hangs: &mut Hangs,
) -> Result<Option<Failure>> {
    let wants_time_out = original.verdict == Verdict::TimeLimit;
    let failure = if wants_time_out {
        hangs.attempt(contestant, case)?
    } else {
        contestant.attempt_one(case, Some(PATIENCE.max(4 * original.time)))?
    };
    let Some(mut failure) = failure else { return Ok(None) };
    if confirm == Confirm::EachStep {
        // Proving a time-out takes long, so it is only done when one is wanted.
        if (failure.verdict == Verdict::TimeLimit) != wants_time_out {
            return Ok(None);
        }
        failure = match plan.confirm(contestant, case, failure)? {
            Confirmation::Fails(failure) => failure,
            Confirmation::Passes | Confirmation::Unfair => return Ok(None),
            Confirmation::EngineDiffers => return fails_alike(plan, contestant, case, original, confirm, hangs),
        };
    }
    Ok((failure.verdict == original.verdict).then_some(failure))
}
