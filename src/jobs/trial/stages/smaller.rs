//! Before a failure on a large input is shrunk, a small input that fails may be a few tests away.

use super::derived::{self, Sizes};
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round};
use crate::model::{Case, Origin, Result};
use crate::search::{Budget, Inputs, Plan, Schedule, Searched, search};
use std::ops::Range;

/// No input of a built-in problem is this large.
const LARGE_BYTES: usize = 16 << 10;
/// A dialogue grows with its hidden input, and any edit of that sends it another way, so shrinking is slow.
const LARGE_HIDDEN_BYTES: usize = 48;
/// The look gets one part in this many of the budget.
const SHARE: u32 = 5;

/// Its finding, if it has one, is a failure beyond doubt on a small input.
pub fn run(round: &Round, crew: &mut Crew, earlier: &Evidence) -> Result<Evidence> {
    let plan = &round.plan;
    let most = if plan.problem.is_interactive() { LARGE_HIDDEN_BYTES } else { LARGE_BYTES };
    // An input that the user gave is the one that they want shrunk.
    let is_worth_replacing = |case: &Case| {
        case.input.len() > most && matches!(case.origin, Origin::Fixed(_) | Origin::Generated { .. } | Origin::Saved(_))
    };
    if !earlier
        .finding
        .as_ref()
        .is_some_and(|found| round.trial.settings.shrinks(found) && is_worth_replacing(&found.case))
    {
        return Ok(Evidence::default());
    }

    let usual = round.schedule;
    let budget = Budget { time: usual.budget.time.map(|time| time / SHARE), ..usual.budget };
    let schedule = Schedule { first: &[], extra: &[], backlog: None, budget, ..*usual };
    let inputs = &OnlySmall { schedule: &schedule, most };
    let Searched { mut finding, mut tally } = search(&Plan { inputs, time: budget.time, ..*plan }, crew)?;
    if finding.is_none() {
        let derived = derived::search_sizes(round, crew, Sizes::Small)?;
        finding = derived.finding;
        tally.add(derived.tally);
    }
    let finding = finding.filter(|small| small.case.input.len() <= most && !plan.is_doubtful(small));
    Ok(Evidence { finding, tally, ..Evidence::default() })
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
