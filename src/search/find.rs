//! The search's outer loop.
//!
//! Workers run inputs side by side until one of them has a suspicion. Then all
//! stop, and the suspicion with the lowest position is confirmed with nothing
//! else running. If it does not hold, the search goes on from the next position.
//! So the result is the same for any number of workers.

use super::contestant::{Confirmation, Contestant, Finding};
use super::minimise::{minimise, smallest_hang};
use super::plan::Plan;
use super::sweep::Sweep;
use super::tally::Tally;
use crate::base::cancel::unless_cancelled;
use crate::model::{Case, Origin, Result, Verdict};
use crate::problem::Validity;

pub struct Searched {
    /// A confirmed failure. It is one that was held only if no other was found.
    pub finding: Option<Finding>,
    pub tally: Tally,
}

/// On Ctrl-C, returns what was found so far.
pub fn search<C: Contestant>(plan: &Plan, crew: &mut [C]) -> Result<Searched> {
    search_holding(plan, crew, None)
}

/// Like `search`, where an earlier one has a failure `held`.
pub fn search_holding<C: Contestant>(plan: &Plan, crew: &mut [C], earlier: Option<Finding>) -> Result<Searched> {
    let mut sweep = Sweep::new(plan);
    let (mut held, mut had_false_alarm) = (earlier.clone(), false);
    while let Some((position, suspicion)) = sweep.run(crew, held.as_ref().map(|held| plan.weight_of_doubt(held))) {
        let Some(suspicion) = unless_cancelled(suspicion)? else { break };
        let ran = suspicion.case.clone();
        let Some((case, confirmation)) = unless_cancelled(settle(plan, &mut crew[0], suspicion, had_false_alarm))?
        else {
            break;
        };
        if !matches!(confirmation, Confirmation::Unfair) {
            sweep.count(&ran);
        }
        match confirmation {
            Confirmation::Fails(failure) => {
                plan.inputs.tell(position, &ran, Some(&failure));
                let finding = Finding { case, failure };
                if !plan.is_doubtful(&finding) {
                    return Ok(Searched { finding: Some(finding), tally: sweep.into_tally() });
                }
                held = plan.more_credible(held, Some(finding));
            }
            Confirmation::Passes => {
                plan.inputs.tell(position, &ran, None);
                had_false_alarm = true;
            }
            Confirmation::Unfair => sweep.count_dropped(),
            // Whatever passed in that engine has not been tested.
            Confirmation::EngineDiffers => (sweep, held) = (Sweep::new(plan), earlier.clone()),
        }
    }
    Ok(Searched { finding: held, tally: sweep.into_tally() })
}

/// What became of a suspicion, and on which case: a hang on a short one is shrunk before the long wait
/// that proves it.
fn settle(
    plan: &Plan,
    contestant: &mut dyn Contestant,
    suspicion: Finding,
    had_false_alarm: bool,
) -> Result<(Case, Confirmation)> {
    let hangs = suspicion.failure.verdict == Verdict::TimeLimit && suspicion.case.is_short();
    // Where a validator has the say, a part may break a promise that it does not check, and is no proof by itself.
    let parts_are_proof = || {
        let is_generated = matches!(suspicion.case.origin, Origin::Generated { .. });
        is_generated && matches!(plan.problem.validity(), Validity::Certain) && !plan.is_doubtful(&suspicion)
    };
    if hangs
        && (plan.problem.answers_instantly() || parts_are_proof())
        && !had_false_alarm
        && let Some(Finding { case, failure }) = smallest_hang(plan, contestant, &suspicion)?
    {
        let case = Case { origin: suspicion.case.origin.clone(), ..case };
        let confirmation = plan.confirm(contestant, &case, failure)?;
        if !matches!(confirmation, Confirmation::Passes | Confirmation::Unfair) {
            return Ok((case, confirmation));
        }
    }
    let confirmation = plan.confirm(contestant, &suspicion.case, suspicion.failure)?;
    Ok((suspicion.case, confirmation))
}

/// Searches, and shrinks what is found.
pub fn search_and_minimise<C: Contestant>(plan: &Plan, crew: &mut [C]) -> Result<Searched> {
    let mut searched = search(plan, crew)?;
    if let Some(found) = searched.finding {
        searched.finding = Some(minimise(plan, &mut crew[0], found)?.finding);
    }
    Ok(searched)
}
