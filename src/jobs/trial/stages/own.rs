//! The first search: the inputs that were given or saved, and then the problem's own.

use crate::jobs::trial::coverage::Covering;
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round, Trial};
use crate::model::{Phase, Result, Usage};
use crate::search::{Plan, Searched, search};
use std::time::Duration;

pub fn run(round: &Round, crew: &mut Crew, _: &Evidence) -> Result<Evidence> {
    search_for(round.plan.time, round, crew)
}

pub fn search_for(time: Option<Duration>, round: &Round, crew: &mut Crew) -> Result<Evidence> {
    let Trial { problem, control, name, .. } = round.trial;
    control.progress.begin(Phase::Testing { file: name });
    let covering = Covering::new(round.schedule);
    let Searched { finding, tally } = search(&Plan { inputs: &covering, time, ..round.plan }, crew)?;
    if tally.tests == 0 {
        control.cancel.check()?;
        return Err(Usage::NothingToRun { problem: problem.name.clone() }.into());
    }

    // Only a search that ran to its end shows that the budget had no room for all the saved inputs.
    let ran_to_its_end = finding.is_none() && !control.cancel.is_requested();
    let saved_warnings = match round.stored {
        Some(stored) => stored.warnings(ran_to_its_end.then_some(tally.saved)),
        None => Vec::new(),
    };
    Ok(Evidence { finding, tally, coverage: Some(covering.into_coverage()), saved_warnings, ..Evidence::default() })
}
