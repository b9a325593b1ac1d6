//! The first search: the inputs that were given or saved, and then the problem's own.

use super::shares::{self, Shares};
use crate::jobs::trial::coverage::Covering;
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round, Trial};
use crate::model::{Case, Phase, Result, Usage};
use crate::search::{Inputs, Plan, Schedule, Searched, search, search_holding};
use std::ops::Range;
use std::time::Duration;

pub fn run(round: &Round, crew: &mut Crew, _: &Evidence) -> Result<Evidence> {
    search_for(round.plan.time, round, crew)
}

pub fn run_for_its_share(round: &Round, crew: &mut Crew, _: &Evidence) -> Result<Evidence> {
    search_for(shares::time(round, Shares::of(round).own), round, crew)
}

/// Goes on where that stopped, for the time that the other searches have left.
pub fn run_for_the_rest(round: &Round, crew: &mut Crew, earlier: &Evidence) -> Result<Evidence> {
    let left = round.plan.time.and_then(|time| time.checked_sub(round.plan.clock.since(round.started)));
    let later = Later { schedule: round.schedule, start: earlier.own_inputs.max(round.schedule.end_of_backlog()) };
    if left.is_none() || later.end() == 0 {
        return Ok(Evidence::default());
    }
    round.trial.control.progress.begin(Phase::Testing { file: round.trial.name });
    let plan = Plan { inputs: &later, time: left, ..round.plan };
    let Searched { finding, tally } = search_holding(&plan, crew, earlier.finding.clone())?;
    Ok(Evidence { finding, tally, ..Evidence::default() })
}

fn search_for(time: Option<Duration>, round: &Round, crew: &mut Crew) -> Result<Evidence> {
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
    let (coverage, own_inputs) = (Some(covering.into_coverage()), tally.tests + tally.skipped + tally.dropped);
    Ok(Evidence { finding, tally, own_inputs, coverage, saved_warnings, ..Evidence::default() })
}

/// A schedule's inputs from `start` on.
struct Later<'a> {
    schedule: &'a Schedule<'a>,
    start: u64,
}

impl Inputs for Later<'_> {
    fn end(&self) -> u64 {
        self.schedule.end().saturating_sub(self.start)
    }

    fn start_of_budget(&self) -> u64 {
        0
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        self.schedule.cases(self.start + positions.start..self.start + positions.end)
    }
}
