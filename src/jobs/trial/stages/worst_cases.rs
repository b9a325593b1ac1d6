//! The search among the inputs that setters build on purpose.
//!
//! First they are made small, for the references to answer, in turn with inputs at the edge of the references' reach.
//! There is no time to run them all at full size, so they are screened at a fraction of it, and the worst go first.

use super::shares::{self, Shares};
use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::format::spec::Sketch;
use crate::jobs::contestant::{Cost, Record};
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round};
use crate::judge::Effort;
use crate::model::{Case, Failure, LARGE_INPUT, LARGEST, Phase, Result};
use crate::problem::Sketcher;
use crate::search::{Inputs, search};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// With a budget in tests, it gets one small input and one large one for so many of those.
const TESTS_PER_SMALL: u64 = 10;
const TESTS_PER_LARGE: u64 = 100;
/// Each worst case is first made with about so many items. The last is enough for a hash to collide.
const LADDER: [i128; 4] = [6, 24, 300, 2_500];
/// At this share, a quadratic time that would be twice the limit is a thirtieth of it, which stands out from the noise.
const SCREENED_SHARE: f64 = 1.0 / 8.0;
/// Below this many tokens or letters, a fraction of an input takes as long to run as the whole.
const WORTH_SCREENING: usize = 20_000;
/// These run however short the time is, within the overtime.
const REQUIRED_SCREENED: u64 = 10;
const REQUIRED_WHOLE: u64 = 3;
/// How many that passed are kept for the sanitizers.
const KEPT_SMALL: u64 = 20;
const KEPT_WHOLE: u64 = 2;

pub fn run(round: &Round, crew: &mut Crew, earlier: &Evidence) -> Result<Evidence> {
    let (plan, settings) = (&round.plan, round.trial.settings);
    if settings.budget.tests == Some(0) || settings.within_reach_of.is_some() {
        return Ok(Evidence::default());
    }
    let Some(sketcher) = plan.problem.sketcher(settings.derived)? else { return Ok(Evidence::default()) };
    plan.control.progress.begin(Phase::TestingWorstCases);
    let time = shares::time(round, Shares::of(round).worst_cases);
    let mut searcher = Searcher { round, crew, sketcher, evidence: Evidence::default() };
    let shapes = shapes_for(round, sketcher);

    // The other derived inputs have been small for the most part.
    let small_share = if sketcher.derives() { 0.1 } else { 0.3 };
    searcher.search_small(&shapes, &earlier.tally.reached_compared, time.map(|time| time.mul_f64(small_share)))?;
    // Where the references have dropped all the largest inputs, they would drop these too.
    if !sketcher.derives() || earlier.tally.scales.contains_key(LARGEST) {
        let largest = earlier.tally.largest;
        let is_worth_screening = time.is_some() && largest.tokens.max(largest.longest) > WORTH_SCREENING;
        let sketches = sketcher.spec.largest_sketches(&shapes, settings.seed);
        searcher.search_large(sketches, is_worth_screening, time.map(|time| time.mul_f64(1.0 - small_share)))?;
    }
    Ok(searcher.evidence)
}

/// One that is built against a library is only for a program that may use it.
fn shapes_for(round: &Round, sketcher: Sketcher) -> Vec<Shape> {
    let sources = round.trial.programs.map(|programs| programs.sources).unwrap_or_default();
    let applies =
        |shape: &Shape| !shape.is_against_a_library() || sources.iter().any(|source| source.is_open_to(*shape));
    sketcher.spec.worst_cases().iter().copied().filter(applies).collect()
}

struct Searcher<'a, 'c> {
    round: &'a Round<'a>,
    crew: &'a mut Crew<'c>,
    sketcher: Sketcher<'a>,
    evidence: Evidence,
}

impl Searcher<'_, '_> {
    /// `answered` has the greatest value of each quantity that the references have answered so far.
    fn search_small(&mut self, shapes: &[Shape], answered: &[i64], time: Option<Duration>) -> Result<()> {
        let (sketcher, settings) = (self.sketcher, self.round.trial.settings);
        let sketch = |position: u64| {
            let dice = &mut Dice::seeded(settings.seed.rotate_left(16), position);
            let seed = dice.below(u32::MAX as usize) as u64;
            let at = position as usize;
            if at < LADDER.len() * shapes.len() {
                return Some(Sketch::about(LADDER[at / shapes.len()], shapes[at % shapes.len()], false, seed));
            }
            if !sketcher.derives() && (shapes.is_empty() || dice.flip()) {
                return sketcher.spec.sketch_near_edge(answered, dice);
            }
            let items = if dice.one_in(16) { dice.wide(16..=200) } else { dice.wide(3..=16) };
            (!shapes.is_empty()).then(|| Sketch::about(items, dice.pick(shapes), dice.flip(), seed))
        };
        if sketch(0).is_none() {
            return Ok(());
        }
        let end = settings.budget.tests.map_or(u64::MAX, |tests| tests / TESTS_PER_SMALL);
        self.search(Part { sketch: &sketch, end, required: 0, kept: KEPT_SMALL, effort: Effort::Rationed }, time)?;
        Ok(())
    }

    fn search_large(&mut self, mut sketches: Vec<Sketch>, screens: bool, time: Option<Duration>) -> Result<()> {
        let (clock, count) = (self.round.plan.clock, sketches.len() as u64);
        let started = clock.now();
        if screens {
            let sketch = |position: u64| Some(sketches[position as usize].at_share(SCREENED_SHARE));
            let part =
                Part { sketch: &sketch, end: count, required: REQUIRED_SCREENED, kept: 0, effort: Effort::Rationed };
            let costs = self.search(part, time.map(|time| time / 2))?;
            sketches = worst_first(count, &costs).into_iter().map(|at| sketches[at as usize].clone()).collect();
        }
        let end = self.round.trial.settings.budget.tests.map_or(count, |tests| count.min(tests / TESTS_PER_LARGE));
        let sketch = |position: u64| Some(sketches[position as usize].clone());
        let kept = if screens { KEPT_WHOLE } else { KEPT_SMALL };
        let part = Part { sketch: &sketch, end, required: REQUIRED_WHOLE, kept, effort: Effort::Whole };
        self.search(part, time.map(|time| time.saturating_sub(clock.since(started))))?;
        Ok(())
    }

    /// Returns what each input that passed in a fresh process cost, by its position.
    fn search(&mut self, part: Part, time: Option<Duration>) -> Result<BTreeMap<u64, Cost>> {
        let plan = &self.round.plan;
        let has_verdict = self.evidence.finding.as_ref().is_some_and(|found| !plan.is_doubtful(found));
        if has_verdict || plan.control.cancel.is_requested() {
            return Ok(BTreeMap::new());
        }
        let inputs = Sketched { part, sketcher: self.sketcher, record: self.round.record, passed: Mutex::default() };
        let searched = search(&self.round.plan_for(&inputs, time), self.crew)?;
        let Passed { costs, kept } = inputs.passed.into_inner().unwrap_or_else(PoisonError::into_inner);
        let kept = kept.into_values().collect();
        self.evidence
            .add(Evidence { finding: searched.finding, tally: searched.tally, kept, ..Evidence::default() }, plan);
        Ok(costs)
    }
}

/// The positions below `count`. The slowest comes first, and then the one that printed the greatest number, the next
/// slowest, and the one that took the most memory. The rest go by their time, and last are those with no cost.
fn worst_first(count: u64, costs: &BTreeMap<u64, Cost>) -> Vec<u64> {
    let mut rest: Vec<u64> = (0..count).collect();
    rest.sort_by_key(|position| Reverse(costs.get(position).map(|cost| cost.time)));
    let time: fn(&Cost) -> u128 = |cost| cost.time.as_nanos();
    let measures = [time, |cost| cost.greatest_printed, time, |cost| cost.memory.into()];
    let mut order = Vec::new();
    for measure in measures {
        // Of equals this takes the first, which is the slowest.
        let worst = (0..rest.len()).min_by_key(|&at| Reverse(costs.get(&rest[at]).map(measure)));
        order.extend(worst.map(|at| rest.remove(at)));
    }
    order.extend(rest);
    order
}

struct Part<'a> {
    sketch: &'a (dyn Fn(u64) -> Option<Sketch> + Sync),
    end: u64,
    required: u64,
    /// The inputs before this position are kept if they pass.
    kept: u64,
    effort: Effort,
}

struct Sketched<'a> {
    part: Part<'a>,
    sketcher: Sketcher<'a>,
    record: &'a Record,
    passed: Mutex<Passed>,
}

#[derive(Default)]
struct Passed {
    costs: BTreeMap<u64, Cost>,
    kept: BTreeMap<u64, Case>,
}

impl Inputs for Sketched<'_> {
    fn end(&self) -> u64 {
        self.part.end
    }

    fn start_of_budget(&self) -> u64 {
        self.part.required
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for position in positions {
            let Some(sketch) = (self.part.sketch)(position) else { break };
            let Some(case) = self.sketcher.make(&sketch)? else { break };
            // A batch never holds several large inputs, and a derived one may take long to answer.
            let is_last = case.needs_fresh_process || case.input.len() > LARGE_INPUT || self.sketcher.derives();
            cases.push(case);
            if is_last {
                break;
            }
        }
        self.sketcher.answer(cases, self.part.effort)
    }

    fn tell(&self, position: u64, case: &Case, failure: Option<&Failure>) {
        let cost = if case.needs_fresh_process { self.record.cost_of(case) } else { None };
        let mut passed = self.passed.lock().unwrap_or_else(PoisonError::into_inner);
        passed.costs.extend(cost.map(|cost| (position, cost)));
        if failure.is_none() && position < self.part.kept {
            passed.kept.insert(position, case.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_the_greatest_output_and_the_most_memory_go_first() {
        let cost = |milliseconds, greatest_printed, memory| Cost {
            time: Duration::from_millis(milliseconds),
            greatest_printed,
            memory,
        };
        let costs = [cost(5, 1, 1), cost(4, 1, 9), cost(3, 9, 1), cost(50, 1, 1), cost(6, 1, 1)];
        assert_eq!(worst_first(6, &(1..).zip(costs).collect()), [4, 3, 5, 2, 1, 0]);
    }
}
