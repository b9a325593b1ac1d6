//! The checks that need no answer, on the inputs that no reference could answer: a file for each.
//!
//! Each looks for a `Sign`, and the `inquiry` shrinks the input that shows it. A copy with `wider` integers may make a
//! sign into proof.

mod builds;
mod cases;
mod inquiry;
mod odd_numbers;
mod overflow;
mod wider;

use crate::base::cancel::unless_cancelled;
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round};
use crate::model::{Case, Phase, Result};
use crate::search::Minimised;
use inquiry::Inquiry;

type Check = fn(&Inquiry) -> Result<Option<Minimised>>;

/// Those that name a line come first.
const CHECKS: [Check; 4] = [overflow::check, odd_numbers::check, builds::check, cases::check];

pub fn run(round: &Round, crew: &mut Crew, earlier: &Evidence) -> Result<Evidence> {
    // Undefined behaviour would account for any of these signs.
    if !earlier.on_other_builds.is_empty() || !round.record.observed().has_unchecked() {
        return Ok(Evidence::default());
    }
    let Some(inquiry) = Inquiry::new(round) else { return Ok(Evidence::default()) };
    round.trial.control.progress.begin(Phase::TestingUnanswered);
    for check in CHECKS {
        let Some(found) = check(&inquiry)? else { continue };
        if found.finding.case.expected.is_none() {
            return Ok(Evidence { on_other_builds: vec![found], ..Evidence::default() });
        }
        // Shrinking has brought the input within the references' reach, where it is a wrong answer like any other.
        let case = Case { origin: found.start.origin, ..found.finding.case };
        let finding = unless_cancelled(round.plan.try_once(&mut *crew[0], &case))?.flatten();
        if finding.is_some() {
            return Ok(Evidence { finding, ..Evidence::default() });
        }
    }
    Ok(Evidence::default())
}
