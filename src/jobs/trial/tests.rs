//! The loop with a scripted subject and scripted stages. Each input is a number, and each stage has ten of its own.

use super::round::Crew;
use super::round::Stage::{self, Improve, Seek};
use super::*;
use crate::base::control::Control;
use crate::base::progress::{Listener, Progress};
use crate::jobs::contestant::{InProcess, Record};
use crate::jobs::saved;
use crate::jobs::settings::{Settings, Shrinking};
use crate::judge::OneInteger;
use crate::model::{Case, Doubt, Error, Failure, Hang, Limits, Origin, Phase, Result, Usage, Verdict};
use crate::problem::{Function, Problem, builtin};
use crate::search::{Budget, Contestant, Finding, OnDoubt, Plan, Schedule, search};
use std::cell::RefCell;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

const THREE: &[Stage] = &[Seek(ten_from::<0>), Seek(ten_from::<10>), Seek(ten_from::<20>)];

fn cases(numbers: Range<u64>) -> Vec<Case> {
    numbers.map(|number| Case::unanswered(format!("{number}\n").into(), Origin::Given)).collect()
}

fn number(case: &Case) -> u64 {
    str::from_utf8(&case.input).unwrap().trim().parse().unwrap()
}

fn ten_from<const FIRST: u64>(round: &Round, crew: &mut Crew, _: &Evidence) -> Result<Evidence> {
    let schedule = Schedule { first: &cases(FIRST..FIRST + 10), ..*round.schedule };
    let searched = search(&Plan { inputs: &schedule, ..round.plan }, crew)?;
    Ok(Evidence { finding: searched.finding, tally: searched.tally, ..Evidence::default() })
}

#[derive(Default)]
struct Script {
    wrong: &'static [u64],
    /// It fails on these too, but only as a suspect,
    suspect: &'static [u64],
    /// and on these in a way that is proof, though the input is disputed.
    disputed: &'static [u64],
    /// The input during which its trial is cancelled.
    cancels_at: Option<u64>,
    /// What the first rounds end in, the last first.
    restarts: RefCell<Vec<Restart>>,
    control: Control,
    /// Every case that ran, in any round.
    ran: Mutex<Vec<Case>>,
}

/// The input that failed, and the count of tests.
type Found = (Option<u64>, u64);

impl Subject for &Script {
    type Report = Found;

    fn contestant<'a>(&'a self, _: &'a Record) -> Box<dyn Contestant + 'a> {
        let Script { wrong, suspect, disputed, cancels_at, control, ran, .. } = self;
        Box::new(InProcess(move |case: &Case| {
            ran.lock().unwrap().push(case.clone());
            let (number, failure) = (number(case), Failure::new(Verdict::WrongAnswer, ""));
            if *cancels_at == Some(number) {
                control.cancel.request();
            }
            Ok(if suspect.contains(&number) {
                Some(failure.doubted(Doubt::NearlyEqual))
            } else if disputed.contains(&number) {
                Some(failure.doubted(Doubt::Overlap { right: 0, literal: vec![1] }))
            } else {
                wrong.contains(&number).then_some(failure)
            })
        }))
    }

    fn conclude(&self, _: &Round, _: &mut dyn Contestant, evidence: Evidence) -> Result<Ending<Found>> {
        Ok(match self.restarts.borrow_mut().pop() {
            Some(restart) => Ending::Again(restart),
            None => Ending::Done((evidence.finding.map(|found| number(&found.case)), evidence.tally.tests)),
        })
    }
}

impl Script {
    fn trial<'a>(&'a self, problem: &'a Problem, settings: &'a Settings) -> Trial<'a> {
        Trial {
            problem,
            settings,
            control: &self.control,
            name: "script",
            limits: problem.limits,
            programs: None,
            with_saved_derived: false,
            shrink_runs: None,
        }
    }

    fn run_with(&self, problem: &Problem, settings: &Settings, stages: &[Stage]) -> Result<Found> {
        run(self.trial(problem, settings), stages, || self)
    }

    fn run(&self, stages: &[Stage]) -> Found {
        self.run_with(&problem(), &settings(), stages).unwrap()
    }
}

fn problem() -> Problem {
    Problem::new("numbers", Limits { time: Duration::from_secs(1), memory: 0 }, Arc::new(OneInteger))
}

fn settings() -> Settings {
    Settings {
        seed: 0,
        budget: Budget::tests(0),
        fuzz: None,
        jobs: 1,
        on_doubt: OnDoubt::Hold,
        given: Vec::new(),
        saved_in: PathBuf::new(),
        saved: false,
        corpus: true,
        derived: true,
        extra: Vec::new(),
        within_reach_of: None,
        build: Default::default(),
        time_limit: None,
        memory_limit: None,
        output_limit: None,
        resident: true,
        sanitize: true,
        strict: false,
        hints: true,
        shrinking: Shrinking::All,
        names_groups: false,
        explain: None,
    }
}

#[test]
fn a_pass_has_been_through_every_stage() {
    assert_eq!(Script::default().run(THREE), (None, 30));
}

#[test]
fn proof_ends_the_stages() {
    assert_eq!(Script { wrong: &[13, 21], ..Script::default() }.run(THREE), (Some(13), 14));
}

#[test]
fn the_first_suspect_is_held_until_proof_takes_its_place() {
    assert_eq!(Script { suspect: &[3, 13], ..Script::default() }.run(THREE), (Some(3), 30));
    assert_eq!(Script { suspect: &[3, 13], wrong: &[25], ..Script::default() }.run(THREE), (Some(25), 26));
}

#[test]
fn a_failure_on_a_disputed_input_ends_the_stages_unless_fuzzing_is_to_come() {
    let script = Script { disputed: &[3], wrong: &[25], ..Script::default() };
    assert_eq!(script.run(THREE), (Some(3), 10));
    let fuzzing = Settings { fuzz: Some(Budget::tests(1)), ..settings() };
    assert_eq!(script.run_with(&problem(), &fuzzing, THREE).unwrap(), (Some(25), 26));
}

#[test]
fn only_proof_is_improved_on_and_it_stays_if_nothing_better_is_found() {
    let stages = &[Seek(ten_from::<10>), Improve(ten_from::<0>)];
    assert_eq!(Script { wrong: &[2, 11], ..Script::default() }.run(stages), (Some(2), 5));
    assert_eq!(Script { wrong: &[11], ..Script::default() }.run(stages), (Some(11), 12));
    assert_eq!(Script { wrong: &[2], suspect: &[11], ..Script::default() }.run(stages), (Some(11), 10));
}

#[test]
fn a_stage_is_given_what_the_earlier_ones_kept() {
    let keeping = Seek(|_, _, _| Ok(Evidence { kept: cases(7..9), ..Evidence::default() }));
    let rerunning = Seek(|round, crew, earlier| {
        Ok(Evidence { finding: round.plan.try_once(&mut *crew[0], &earlier.kept[1])?, ..Evidence::default() })
    });
    assert_eq!(Script { wrong: &[8], ..Script::default() }.run(&[keeping, rerunning]).0, Some(8));
}

#[test]
fn a_restart_runs_every_stage_again_and_counts_only_the_last_round() {
    let script = Script { wrong: &[13], restarts: vec![Restart::WithoutEngine; 2].into(), ..Script::default() };
    assert_eq!(script.run(THREE), (Some(13), 14));
    assert_eq!(script.ran.into_inner().unwrap().len(), 3 * 14);
}

#[test]
fn the_cases_at_hand_are_answered_again_only_once_the_references_have_lost_reach() {
    let stale = |number| vec![Case { expected: Some(b"stale".into()), ..cases(number..number + 1).remove(0) }];
    let settings = Settings { given: stale(1), extra: stale(2), ..settings() };
    let problem = Problem { references: Some(Box::new(Function(Arc::new(|_| "new".into())))), ..problem() };
    let script = Script { restarts: vec![Restart::WithLessReach, Restart::WithoutEngine].into(), ..Script::default() };
    script.run_with(&problem, &settings, stages::ALL).unwrap();
    let ran = script.ran.into_inner().unwrap();
    let answers: Vec<_> = ran.iter().map(|case| str::from_utf8(case.answer()).unwrap()).collect();
    assert_eq!(answers, ["stale", "stale", "stale", "stale", "new", "new"]);
}

#[test]
fn cancelling_one_trial_keeps_its_suspect_and_leaves_another_alone() {
    let other = Script::default();
    let cancelled = Script { suspect: &[3], wrong: &[25], cancels_at: Some(9), ..Script::default() };
    assert_eq!(cancelled.run(THREE), (Some(3), 10));
    assert_eq!(other.run(THREE), (None, 30));
}

#[test]
fn a_stage_that_is_interrupted_loses_nothing_earlier_and_any_other_fault_ends_the_trial() {
    let script = Script { suspect: &[3], wrong: &[25], ..Script::default() };
    let interrupted = Seek(|_, _, _| Err(Error::Interrupted));
    assert_eq!(script.run(&[Seek(ten_from::<0>), interrupted, Seek(ten_from::<20>)]), (Some(3), 10));
    let broken = Seek(|_, _, _| Err(Usage::NoDraft.into()));
    assert!(script.run_with(&problem(), &settings(), &[Seek(ten_from::<0>), broken]).is_err());
}

#[test]
fn the_time_that_is_left_goes_on_from_where_the_first_search_stopped() {
    let stopped = Seek(|_, _, _| Ok(Evidence { own_inputs: 40, ..Evidence::default() }));
    let budget = Budget { time: Some(Duration::from_secs(3_600)), tests: Some(45) };
    let (gears, ran) = (builtin::find("gears").unwrap(), Mutex::new(Vec::new()));
    let settings = Settings { budget, corpus: false, ..settings() };
    let script = Script::default();
    run(script.trial(gears, &settings), &[stopped, Seek(stages::own::run_for_the_rest)], || Noting(&ran)).unwrap();
    let expected = gears.generated(0, 40..45).unwrap().into_iter().map(|case| case.input);
    assert_eq!(ran.into_inner().unwrap(), expected.collect::<Vec<_>>());
}

/// It passes every input, and keeps it.
struct Noting<'a>(&'a Mutex<Vec<Vec<u8>>>);

impl Subject for Noting<'_> {
    type Report = ();

    fn contestant<'a>(&'a self, _: &'a Record) -> Box<dyn Contestant + 'a> {
        Box::new(InProcess(|case: &Case| {
            self.0.lock().unwrap().push(case.input.clone());
            Ok(None)
        }))
    }

    fn conclude(&self, _: &Round, _: &mut dyn Contestant, _: Evidence) -> Result<Ending<()>> {
        Ok(Ending::Done(()))
    }
}

#[test]
fn a_trial_with_nothing_to_run_is_no_pass() {
    let ended = Script::default().run_with(&problem(), &settings(), stages::ALL);
    assert!(matches!(ended, Err(Error::Usage(usage)) if matches!(*usage, Usage::NothingToRun { .. })));
}

#[test]
fn saved_failures_come_from_the_folder_that_is_passed_in() {
    let (folders, problem) = ([(); 2].map(|()| tempfile::tempdir().unwrap()), problem());
    let [start, case] = cases(6..8).try_into().unwrap();
    let finding = Finding { case, failure: Failure::new(Verdict::WrongAnswer, "") };
    saved::save(folders[0].path(), &problem, &finding, &start).unwrap();
    let found = folders.each_ref().map(|folder| {
        let settings = Settings { given: cases(0..1), saved: true, saved_in: folder.path().into(), ..settings() };
        Script { wrong: &[7], ..Script::default() }.run_with(&problem, &settings, stages::ALL).unwrap()
    });
    assert_eq!(found, [(Some(7), 2), (None, 1)]);
}

#[test]
fn progress_goes_to_the_listener_that_is_passed_in() {
    #[derive(Default)]
    struct Heard(Mutex<(Vec<String>, u64)>);

    impl Listener for Heard {
        fn begin(&self, phase: Phase) {
            self.0.lock().unwrap().0.push(format!("{phase:?}"));
        }

        fn advance(&self, by: u64) {
            self.0.lock().unwrap().1 += by;
        }

        fn seems_to_hang(&self, _: Hang) {}
    }

    let heard = Arc::new(Heard::default());
    let control = Control { progress: Progress::heard_by(heard.clone()), ..Control::default() };
    let settings = Settings { given: cases(0..4), ..settings() };
    Script { control, ..Script::default() }.run_with(&problem(), &settings, stages::ALL).unwrap();
    assert_eq!(*heard.0.lock().unwrap(), (vec![format!("{:?}", Phase::Testing { file: "script" })], 4));
}
