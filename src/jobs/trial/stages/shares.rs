//! How the time budget is divided among the searches. What they leave goes to more of the problem's own inputs.

use crate::jobs::trial::round::Round;
use std::time::Duration;

/// Each is a part of the budget. Those of the searches that a problem has add up to all of it.
pub struct Shares {
    pub own: f64,
    pub derived_small: f64,
    pub derived_large: f64,
    pub worst_cases: f64,
}

pub const SANITIZERS: f64 = 0.1;

impl Shares {
    /// Most faults that a generator can show, it shows at once. The others need a large input or a special one.
    pub fn of(round: &Round) -> Self {
        let (problem, settings) = (round.trial.problem, round.trial.settings);
        let only_own = Self { own: 1.0 - SANITIZERS, derived_small: 0.0, derived_large: 0.0, worst_cases: 0.0 };
        if problem.is_generated_by_spec() {
            let has_worst_cases = settings.within_reach_of.is_none();
            return if has_worst_cases { Self { own: 0.5, worst_cases: 0.4, ..only_own } } else { only_own };
        }
        if problem.deriving.is_none() || !settings.derived {
            return only_own;
        }
        match problem.generator {
            Some(_) => Self { own: 0.35, derived_small: 0.1, derived_large: 0.2, worst_cases: 0.25 },
            None => Self { own: 0.1, derived_small: 0.3, derived_large: 0.2, worst_cases: 0.3 },
        }
    }
}

/// `None` under a budget in tests alone.
pub fn time(round: &Round, share: f64) -> Option<Duration> {
    round.plan.time.map(|time| time.mul_f64(share))
}
