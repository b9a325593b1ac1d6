//! The search on made-up inputs and contestants. Input `i` is the number `i`, and each run takes a second of
//! a clock that moves only then.

use super::*;
use crate::base::clock::{Clock, ManualClock};
use crate::base::control::Control;
use crate::judge::OneInteger;
use crate::model::{Case, Doubt, Failure, Limits, Origin, Result, Usage, Verdict};
use crate::problem::Problem;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
const END: u64 = 1_000;
const REQUIRED: u64 = 5;

#[derive(Default)]
struct Numbers {
    /// The position at which making an input fails.
    broken: Option<u64>,
    /// Whether each position failed.
    told: Mutex<BTreeMap<u64, bool>>,
}

impl Inputs for Numbers {
    fn end(&self) -> u64 {
        END
    }

    fn start_of_budget(&self) -> u64 {
        REQUIRED
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        if self.broken == Some(positions.start) {
            return Err(Usage::NoSources("numbers".into()).into());
        }
        let sound = positions.take_while(|&position| self.broken != Some(position));
        Ok(sound.map(|position| Case::unanswered(position.to_string().into(), Origin::Given)).collect())
    }

    fn tell(&self, position: u64, case: &Case, failure: Option<&Failure>) {
        assert_eq!(number(case), position);
        self.told.lock().unwrap().insert(position, failure.is_some());
    }
}

fn number(case: &Case) -> u64 {
    str::from_utf8(&case.input).unwrap().parse().unwrap()
}

/// Its fast engine fails on `suspected`, and a fresh process on `wrong`.
#[derive(Default)]
struct Script {
    suspected: &'static [u64],
    wrong: &'static [u64],
    /// Whether a suspicion that does not hold gives the fast engine up.
    strict: bool,
    plain: AtomicBool,
    clock: ManualClock,
}

impl Script {
    fn wrong_on(wrong: &'static [u64]) -> Self {
        Self { suspected: wrong, wrong, ..Self::default() }
    }
}

impl Contestant for &Script {
    fn attempt(&mut self, cases: &[Case], _: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        self.clock.advance(SECOND);
        let failing = if self.plain.load(Ordering::SeqCst) { self.wrong } else { self.suspected };
        Ok(vec![failing.contains(&number(&cases[0])).then(|| Failure::new(Verdict::WrongAnswer, ""))])
    }

    fn confirm(&mut self, case: &Case, suspicion: Failure) -> Result<Confirmation> {
        if self.wrong.contains(&number(case)) {
            return Ok(Confirmation::Fails(suspicion));
        }
        self.plain.store(self.strict, Ordering::SeqCst);
        Ok(if self.strict { Confirmation::EngineDiffers } else { Confirmation::Passes })
    }
}

struct Setup {
    inputs: Numbers,
    time: Option<Duration>,
    overtime: Option<Duration>,
    times_required: bool,
    on_doubt: OnDoubt,
    jobs: usize,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            inputs: Numbers::default(),
            time: None,
            overtime: None,
            times_required: false,
            on_doubt: OnDoubt::Hold,
            jobs: 1,
        }
    }
}

impl Setup {
    /// A wrong answer on a multiple of 100 is in doubt.
    fn search(&self, script: &Script) -> Result<Searched> {
        let doubt = |case: &Case, _| {
            (number(case) > 0 && number(case).is_multiple_of(100))
                .then(|| Doubt::Overlap { right: 0, literal: vec![1] })
        };
        let bare = Problem::new("numbers", Limits { time: SECOND, memory: 0 }, Arc::new(OneInteger));
        let problem = &Problem { doubts: Some(doubt), ..bare };
        let Self { inputs, time, overtime, times_required, on_doubt, jobs } = self;
        let plan = Plan {
            problem,
            inputs,
            time: *time,
            overtime: *overtime,
            times_required: *times_required,
            clock: &script.clock,
            control: &Control::default(),
            on_doubt: *on_doubt,
            seed: 0,
            shrink_runs: 0,
            shrink_within: None,
        };
        search(&plan, &mut crew(*jobs, || script))
    }

    /// The input that was found, and the count of tests.
    fn result(&self, script: &Script) -> (Option<u64>, u64) {
        let searched = self.search(script).unwrap();
        (searched.finding.map(|found| number(&found.case)), searched.tally.tests)
    }
}

#[test]
fn the_lowest_failure_wins_with_any_number_of_workers() {
    for jobs in [1, 2, 7] {
        assert_eq!(Setup { jobs, ..Setup::default() }.result(&Script::wrong_on(&[431, 432, 977])), (Some(431), 432));
    }
}

#[test]
fn the_time_budget_starts_after_the_required_inputs() {
    for (seconds, tests) in [(0, REQUIRED), (20, REQUIRED + 20)] {
        let script = Script::default();
        assert_eq!(Setup { time: Some(seconds * SECOND), ..Setup::default() }.result(&script), (None, tests));
        assert_eq!(script.clock.now().as_secs(), tests);
    }
}

#[test]
fn required_inputs_that_are_timed_leave_at_least_half_of_the_time() {
    for (seconds, tests) in [(4, REQUIRED + 2), (4 * REQUIRED, 4 * REQUIRED)] {
        let setup = Setup { time: Some(Duration::from_secs(seconds)), times_required: true, ..Setup::default() };
        assert_eq!(setup.result(&Script::default()), (None, tests));
    }
}

#[test]
fn the_required_inputs_end_once_the_overtime_has_passed() {
    for (seconds, tests) in [(2, 3), (REQUIRED as u32, REQUIRED + 20)] {
        let setup = Setup { time: Some(20 * SECOND), overtime: Some(seconds * SECOND), ..Setup::default() };
        assert_eq!(setup.result(&Script::default()), (None, tests));
    }
}

#[test]
fn a_false_alarm_counts_as_a_test_and_the_search_goes_on() {
    let script = Script { suspected: &[3, 50, 70], wrong: &[70], ..Script::default() };
    assert_eq!(Setup { jobs: 3, ..Setup::default() }.result(&script), (Some(70), 71));
}

#[test]
fn an_engine_that_differs_starts_the_search_again() {
    let script = Script { suspected: &[50], wrong: &[7], strict: true, ..Script::default() };
    assert_eq!(Setup::default().result(&script), (Some(7), 8));
}

#[test]
fn a_failure_in_doubt_is_held_until_another_takes_its_place() {
    assert_eq!(Setup::default().result(&Script::wrong_on(&[100, 200, 555])), (Some(555), 556));
    assert_eq!(Setup::default().result(&Script::wrong_on(&[100, 200])), (Some(100), END));
}

#[test]
fn inputs_in_doubt_may_be_skipped_or_taken_like_any_other() {
    let with = |on_doubt| Setup { on_doubt, ..Setup::default() };
    let skipped = with(OnDoubt::Skip).search(&Script::wrong_on(&[100])).unwrap();
    assert_eq!((skipped.finding.is_some(), skipped.tally.tests, skipped.tally.skipped), (false, END - 9, 9));
    assert_eq!(with(OnDoubt::Ignore).result(&Script::wrong_on(&[100, 555])), (Some(100), 101));
}

#[test]
fn the_source_is_told_each_result_once_it_is_settled() {
    let setup = Setup::default();
    setup.result(&Script { suspected: &[2, 4], wrong: &[4], ..Script::default() });
    assert_eq!(
        setup.inputs.told.into_inner().unwrap().into_values().collect::<Vec<_>>(),
        [false, false, false, false, true]
    );
}

#[test]
fn a_fault_of_the_source_stops_the_search_unless_an_earlier_input_fails() {
    let setup = Setup { inputs: Numbers { broken: Some(60), ..Numbers::default() }, jobs: 4, ..Setup::default() };
    assert_eq!(setup.result(&Script::wrong_on(&[59])), (Some(59), 60));
    assert!(setup.search(&Script::wrong_on(&[61])).is_err());
}
