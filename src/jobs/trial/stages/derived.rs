//! The search among derived inputs: small ones, then the largest in each shape, then a climb from the slowest.

use super::shares::{self, Shares};
use crate::format::derive::Deriver;
use crate::format::dice::Dice;
use crate::format::spec::Sketch;
use crate::jobs::contestant::Record;
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round};
use crate::model::{Case, Failure, Phase, Result};
use crate::problem::Problem;
use crate::search::{Inputs, search};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The climb gets as much of the time budget as the program has used of its limit, up to this share. That is on top
/// of the budget: few programs are slow enough to need one.
const MOST_CLIMB: f64 = 0.6;
/// With a budget in tests, one small input is drawn for this many of those.
const TESTS_PER_SMALL: u64 = 2;
const MOST_SMALL: u64 = 4_000;
const MOST_LARGE: u64 = 200;
/// These run however short the time is, within the overtime.
const REQUIRED_SMALL: u64 = 10;
const REQUIRED_LARGE: u64 = 4;
/// A large input that the references drop is tried again at smaller sizes.
const SIZES_TRIED: usize = 3;
/// The climb is for a program that has used one part in this many of its limit.
const WORTH_CLIMBING: u32 = 8;
/// How many of each that passed are kept for the sanitizers.
const KEPT_SMALL: u64 = 30;
const KEPT_LARGE: u64 = 2;

/// How far to go.
#[derive(Clone, Copy)]
pub enum Sizes {
    Small,
    /// With the submission's time limit.
    All(Duration),
}

pub fn run(round: &Round, crew: &mut Crew, _: &Evidence) -> Result<Evidence> {
    search_sizes(round, crew, Sizes::All(round.trial.limits.time))
}

pub fn search_sizes(round: &Round, crew: &mut Crew, sizes: Sizes) -> Result<Evidence> {
    let (plan, settings, record) = (&round.plan, round.trial.settings, round.record);
    let mut derived = Evidence::default();
    if !settings.derived || settings.budget.tests == Some(0) {
        return Ok(derived);
    }
    // This is where the problem's spec is learnt, unless an earlier round has done so.
    let Some(deriver) = plan.problem.deriver()? else { return Ok(derived) };
    plan.control.progress.begin(Phase::TestingDerived);
    let (problem, seed, tests) = (plan.problem, settings.seed, settings.budget.tests);
    let seen = Mutex::new(Seen::default());
    let within_reach_of = settings.within_reach_of.as_deref();
    let inputs = |part, end| Part { problem, within_reach_of, deriver, record, seed, part, end, seen: &seen };
    // Says whether to go on.
    let mut go_through = |inputs: Part, share: f64| -> Result<bool> {
        let searched = search(&round.plan_for(&inputs, shares::time(round, share)), crew)?;
        derived.tally.add(searched.tally);
        let is_verdict = searched.finding.as_ref().is_some_and(|found| !plan.is_doubtful(found));
        derived.finding = plan.more_credible(derived.finding.take(), searched.finding);
        Ok(!is_verdict && !plan.control.cancel.is_requested())
    };

    let small = tests.map_or(MOST_SMALL, |tests| (tests / TESTS_PER_SMALL).min(MOST_SMALL));
    let large = tests.map_or(MOST_LARGE, |tests| tests.min(deriver.tour_length()));
    let goes_on = go_through(inputs(Kind::Small, small), Shares::of(round).derived_small)?;
    if goes_on && let Sizes::All(limit) = sizes {
        let goes_on = go_through(inputs(Kind::Large, large), Shares::of(round).derived_large)?;
        let slowest = lock(&seen).slowest.as_ref().map_or(Duration::ZERO, |(time, _)| *time);
        if goes_on && tests.is_none() && WORTH_CLIMBING * slowest >= limit {
            let next = lock(&seen).taken;
            go_through(inputs(Kind::Climb { next }, MOST_LARGE), slowest.div_duration_f64(limit).min(MOST_CLIMB))?;
        }
    }
    let Seen { kept, dropped, .. } = seen.into_inner().unwrap_or_else(PoisonError::into_inner);
    derived.tally.dropped += dropped;
    Ok(Evidence { kept: kept.into_values().collect(), ..derived })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Small,
    Large,
    /// Neighbours of the slowest take turns with the large inputs from `next` on.
    Climb {
        next: u64,
    },
}

#[derive(Default)]
struct Seen {
    /// By position, those that are running.
    running: BTreeMap<u64, Sketch>,
    slowest: Option<(Duration, Sketch)>,
    /// How many large inputs have been taken on.
    taken: u64,
    kept: BTreeMap<(Kind, u64), Case>,
    dropped: u64,
}

fn lock(seen: &Mutex<Seen>) -> MutexGuard<'_, Seen> {
    seen.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Part<'a> {
    problem: &'a Problem,
    within_reach_of: Option<&'a Problem>,
    deriver: &'a Deriver,
    record: &'a Record,
    seed: u64,
    part: Kind,
    end: u64,
    seen: &'a Mutex<Seen>,
}

impl Part<'_> {
    fn answered(&self, case: Case) -> Result<Option<Case>> {
        if self.within_reach_of.is_some_and(|other| other.within_reach(std::slice::from_ref(&case)) == 0) {
            return Ok(None);
        }
        let answered = self.problem.answer_derived(case)?;
        lock(self.seen).dropped += u64::from(answered.is_none());
        Ok(answered)
    }

    fn case(&self, position: u64) -> Result<Option<Case>> {
        let mut large = match self.part {
            Kind::Small => {
                return self.deriver.small(self.seed, position)?.map_or(Ok(None), |case| self.answered(case));
            }
            Kind::Large => Some(self.deriver.large(self.seed, position)),
            Kind::Climb { next } if position.is_multiple_of(2) => {
                Some(self.deriver.large(self.seed, next + position / 2))
            }
            Kind::Climb { .. } => {
                let dice = &mut Dice::seeded(self.seed, position);
                lock(self.seen).slowest.as_ref().map(|(_, slowest)| self.deriver.varied(slowest, dice))
            }
        };
        lock(self.seen).taken += 1;
        for _ in 0..SIZES_TRIED {
            let Some(tried) = large else { break };
            let Some(case) = self.deriver.make(&tried)? else { break };
            let made = case.input.clone();
            if let Some(case) = self.answered(case)? {
                lock(self.seen).running.insert(position, tried);
                return Ok(Some(case));
            }
            large = self.deriver.reduced(&tried, &made);
        }
        Ok(None)
    }
}

impl Inputs for Part<'_> {
    fn end(&self) -> u64 {
        self.end
    }

    fn start_of_budget(&self) -> u64 {
        match self.part {
            Kind::Small => REQUIRED_SMALL,
            Kind::Large => REQUIRED_LARGE,
            Kind::Climb { .. } => 0,
        }
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        Ok(self.case(positions.start)?.into_iter().collect())
    }

    fn tell(&self, position: u64, case: &Case, failure: Option<&Failure>) {
        let (time, mut seen) = (self.record.slowest(), lock(self.seen));
        let most_kept = match self.part {
            Kind::Small => KEPT_SMALL,
            Kind::Large => KEPT_LARGE,
            Kind::Climb { .. } => 0,
        };
        if failure.is_none() && position < most_kept {
            seen.kept.insert((self.part, position), case.clone());
        }
        if let Some(large) = seen.running.remove(&position).filter(|_| failure.is_none())
            && seen.slowest.as_ref().is_none_or(|(slowest, _)| time > *slowest)
        {
            seen.slowest = Some((time, large));
        }
    }
}
