//! Before a failure on a large input is shrunk, a small input that fails may be a few tests away.

use super::derived::{self, Sizes};
use crate::jobs::contestant::Record;
use crate::jobs::settings::Settings;
use crate::model::{Case, Origin, Result};
use crate::search::{Budget, Contestant, Finding, Inputs, Plan, Schedule, Tally, search};
use std::ops::Range;

/// No input of a built-in problem is this large.
const LARGE_BYTES: usize = 16 << 10;
/// A dialogue grows with its hidden input, and any edit of that sends it another way, so shrinking is slow.
const LARGE_HIDDEN_BYTES: usize = 48;
/// The look gets one part in this many of the budget.
const SHARE: u32 = 5;

/// Leaves `found` as it is, or puts a verdict on a small input in its place. Returns what ran for that.
pub fn prefer<C: Contestant>(
    found: &mut Finding,
    schedule: &Schedule,
    plan: &Plan,
    crew: &mut [C],
    settings: &Settings,
    record: &Record,
) -> Result<Tally> {
    let is_problems_own = matches!(found.case.origin, Origin::Fixed(_) | Origin::Generated { .. } | Origin::Saved(_));
    let most = if plan.problem.is_interactive() { LARGE_HIDDEN_BYTES } else { LARGE_BYTES };
    if found.case.input.len() <= most || !is_problems_own {
        return Ok(Tally::default());
    }
    let budget = Budget { time: settings.budget.time.map(|time| time / SHARE), ..settings.budget };
    let schedule = Schedule { first: &[], extra: &[], backlog: None, budget, ..*schedule };
    let searched =
        search(&Plan { inputs: &OnlySmall { schedule: &schedule, most }, time: budget.time, ..*plan }, crew)?;
    let (mut small, mut tally) = (searched.finding, searched.tally);
    if small.is_none() {
        let derived = derived::run(plan, crew, settings, record, Sizes::Small)?;
        small = derived.finding;
        tally.add(derived.tally);
    }
    if let Some(small) = small.filter(|small| small.case.input.len() <= most && !plan.is_doubtful(small)) {
        *found = small;
    }
    Ok(tally)
}

struct OnlySmall<'a> {
    schedule: &'a Schedule<'a>,
    /// In bytes.
    most: usize,
}

impl Inputs for OnlySmall<'_> {
    fn end(&self) -> u64 {
        self.schedule.end()
    }

    /// Making the large inputs that are passed over takes time too, so nothing is outside the budget.
    fn start_of_budget(&self) -> u64 {
        0
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        self.schedule.small_cases(positions, self.most)
    }
}
