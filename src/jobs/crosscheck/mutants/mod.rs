//! Measuring a problem's tests by the small edits of a right solution that they let through.
//!
//! Most mutants die on the small tests. Those that are left face small inputs of banrye's, and only the ones that fail
//! there are worth running on the large tests. One that passes those too is a hole.

mod inputs;

use super::checked::Standing;
use crate::base::parallel;
use crate::jobs::contestant::InProcess;
use crate::jobs::edited::{Bench, Changes};
use crate::jobs::jury::is_accepted;
use crate::jobs::settings::Settings;
use crate::jobs::verify::read_submission;
use crate::judge::{Tool, request};
use crate::lang::{Builder, Clues, Copying, Edit, Sites, Switched, edits_of};
use crate::model::{Case, Change, End, Failure, Lack, Phase, Result, Verdict};
use crate::problem::Problem;
use crate::search::{Budget, Finding, Plan, Schedule, minimise_briefly};
use inputs::SMALL_BYTES;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

/// Only so many edits are made, the likeliest slips first. They fit one build.
const MOST_MUTANTS: usize = 600;
/// So many holes, each on another line, get their input shrunk, with so many runs.
const SHRUNK: usize = 8;
const SHRINK_RUNS: u64 = 300;
/// A mutant that is only slower is not wrong, so a failure must stay with this much time.
const AMPLE: Duration = Duration::from_millis(500);
/// So many small tests show which code runs at all.
const WATCHED_TESTS: usize = 30;

pub struct Measured {
    pub solution: String,
    pub mutants: usize,
    /// How many fail a test.
    pub killed: usize,
    /// How many pass the small tests and so many `inputs` of banrye's.
    pub unfailed: usize,
    pub inputs: usize,
    pub holes: Vec<Hole>,
    /// Every hole fails on one of these.
    pub closing: Vec<Case>,
    /// The smallest input on which the solution is wrong as it stands.
    pub fails_unedited: Option<Case>,
}

impl Measured {
    pub fn standing(&self) -> Standing {
        if self.holes.is_empty() && self.fails_unedited.is_none() { Standing::AsExpected } else { Standing::Suspect }
    }
}

pub struct Hole {
    pub change: Change,
    pub case: Case,
    /// Whether it is the first on its line, of those that had their input shrunk.
    pub is_shrunk: bool,
}

/// A case, and the time that a mutant gets for it.
type Timed = (Case, Duration);

enum Fate {
    Killed,
    Unfailed,
    /// With the position of the smallest input on which it fails.
    Hole(usize),
}

pub fn measure(problem: &Problem, path: &Path, settings: &Settings, builder: &Builder) -> Result<Measured> {
    let (source, limits) = read_submission(problem, path, settings)?;
    let parsed = source.parsed().filter(|_| !problem.is_interactive()).ok_or_else(|| problem.lacks(Lack::Mutants))?;
    let pool = inputs::small(problem, settings.seed)?;
    if pool.is_empty() {
        return Err(problem.lacks(Lack::InputsForMutants));
    }
    builder.control().progress.begin(Phase::SeekingEdit);
    let copy = Copying { source: &source, parsed: &parsed, builder, limits, resident: settings.resident };
    let (mut sites, changes) = (Sites::of(&parsed), Changes::of(&source));
    let mut tests = (0..problem.fixed.len()).map(|index| problem.fixed_case(index)).collect::<Result<Vec<_>>>()?;
    tests.sort_by_key(|test| test.input.len());

    let unedited = Switched::build(copy, &mut sites, &[])?.ok_or_else(|| problem.lacks(Lack::Mutants))?;
    let (bench, mut reached) = (Bench::new(&unedited, &*problem.judge), BTreeSet::new());
    let small_tests = tests.iter().filter(|test| test.input.len() <= SMALL_BYTES).take(WATCHED_TESTS);
    for case in small_tests.chain(pool.iter().step_by(pool.len().div_ceil(WATCHED_TESTS))) {
        reached.extend(bench.reached(case, AMPLE)?.0);
    }
    let mut edits = edits_of(&parsed, &Clues::default());
    edits.retain(|edit| {
        sites.can_switch(edit)
            && sites.of_edit(edit).is_some_and(|site| reached.contains(&site))
            && changes.can_show(edit)
    });
    edits.truncate(MOST_MUTANTS);
    edits.sort_by_key(|edit| edit.span.start);

    let switched = Switched::build(copy, &mut sites, &edits)?.ok_or_else(|| problem.lacks(Lack::Mutants))?;
    let bench = Bench::new(&switched, &*problem.judge);
    let trial = Trial::new(problem, &bench, tests, pool)?;
    let plain = Tool::new(builder.build(&source, limits, false)?);
    let mut fails_unedited = None;
    for case in &trial.failed_unedited {
        let outcome = plain.fresh(request(&case.input, &[]))?;
        if outcome.end == End::CLEAN && !is_accepted(&*problem.judge, case, &outcome) && problem.may_report(case)? {
            fails_unedited = Some(case.clone());
            break;
        }
    }
    let fate = |&edit: &usize| {
        builder.control().progress.advance(1);
        Ok((edit, trial.fate(edit)?))
    };
    let fates: Vec<_> =
        parallel::on_threads(settings.jobs, || switched.kept.par_iter().map(fate).collect::<Result<_>>())??;

    let mut holes: Vec<_> = fates
        .iter()
        .filter_map(|(edit, fate)| if let Fate::Hole(at) = fate { Some((*edit, *at)) } else { None })
        .collect();
    holes.sort_by_key(|&(edit, _)| edits[edit].odds);
    let schedule = Schedule::of(problem, settings.seed, Budget::tests(0));
    let plan = Plan { shrink_runs: SHRINK_RUNS, ..schedule.plan(builder.control()) };
    builder.control().progress.begin(Phase::Shrinking);
    let described = trial.describe(&holes, &edits, &changes, &plan)?;
    let killed = fates.iter().filter(|(_, fate)| matches!(fate, Fate::Killed)).count();
    Ok(Measured {
        solution: source.name(),
        mutants: fates.len(),
        killed,
        unfailed: fates.len() - killed - holes.len(),
        inputs: trial.pool.len(),
        closing: trial.closing(&holes)?,
        holes: described,
        fails_unedited,
    })
}

struct Trial<'a> {
    problem: &'a Problem,
    bench: &'a Bench<'a>,
    /// The smallest first.
    tests: Vec<Timed>,
    pool: Vec<Timed>,
    /// What the build of all the mutants fails with none chosen. It may only be too slow.
    failed_unedited: Vec<Case>,
}

impl<'a> Trial<'a> {
    fn new(problem: &'a Problem, bench: &'a Bench, tests: Vec<Case>, pool: Vec<Case>) -> Result<Self> {
        let mut trial = Self { problem, bench, tests: Vec::new(), pool: Vec::new(), failed_unedited: Vec::new() };
        // The first run also starts the runner.
        bench.timed(&pool[0])?;
        for test in tests {
            // Where the unoptimised build is too slow, a mutant gets all the time that it may need.
            let (passes, time) = bench.timed(&test)?;
            trial.failed_unedited.extend((!passes).then(|| test.clone()));
            trial.tests.push((test, if passes { time } else { 10 * problem.limits.time }));
        }
        for case in pool {
            match bench.timed(&case)? {
                (true, time) => trial.pool.push((case, time)),
                (false, _) => trial.failed_unedited.push(case),
            }
        }
        trial.failed_unedited.sort_by_key(|case| case.input.len());
        Ok(trial)
    }

    fn fails(&self, (case, time): &Timed, edit: usize) -> Result<bool> {
        Ok(!self.bench.passes(case, *time, &[edit])?)
    }

    fn fails_any(&self, cases: &[Timed], edit: usize) -> Result<bool> {
        for case in cases {
            if self.fails(case, edit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The references must stand behind the input too.
    fn is_wrong_on(&self, timed: &Timed, edit: usize) -> Result<bool> {
        Ok(self.fails(timed, edit)?
            && !self.bench.passes(&timed.0, AMPLE.max(timed.1), &[edit])?
            && self.problem.may_report(&timed.0)?)
    }

    fn fate(&self, edit: usize) -> Result<Fate> {
        let (small, large) =
            self.tests.split_at(self.tests.partition_point(|(test, _)| test.input.len() <= SMALL_BYTES));
        if self.fails_any(small, edit)? {
            return Ok(Fate::Killed);
        }
        for (at, case) in self.pool.iter().enumerate() {
            if self.is_wrong_on(case, edit)? {
                return Ok(if self.fails_any(large, edit)? { Fate::Killed } else { Fate::Hole(at) });
            }
        }
        Ok(Fate::Unfailed)
    }

    fn describe(&self, holes: &[(usize, usize)], edits: &[Edit], changes: &Changes, plan: &Plan) -> Result<Vec<Hole>> {
        let (mut described, mut lines) = (Vec::new(), BTreeSet::new());
        for &(edit, at) in holes {
            let (mut case, time) = self.pool[at].clone();
            let is_shrunk = lines.len() < SHRUNK && lines.insert(edits[edit].line);
            if is_shrunk {
                let wrong = || Failure::new(Verdict::WrongAnswer, "");
                let fails = |case: &Case| {
                    Ok((!self.bench.passes(case, time, &[edit])? && self.bench.passes(case, time, &[])?).then(wrong))
                };
                case = minimise_briefly(plan, &mut InProcess(fails), Finding { case, failure: wrong() })?.finding.case;
            }
            described.extend(changes.describe(&edits[edit]).map(|change| Hole { change, case, is_shrunk }));
        }
        Ok(described)
    }

    /// Again and again, the input that closes the most of those that are left.
    fn closing(&self, holes: &[(usize, usize)]) -> Result<Vec<Case>> {
        let mut closes = Vec::new();
        for at in holes.iter().map(|&(_, at)| at).collect::<BTreeSet<_>>() {
            let mut edits = BTreeSet::new();
            for &(edit, own) in holes {
                if own == at || (own < at && self.fails(&self.pool[at], edit)?) {
                    edits.insert(edit);
                }
            }
            closes.push((at, edits));
        }
        let mut chosen = Vec::new();
        while let Some((at, closed)) =
            closes.iter().rev().max_by_key(|(_, edits)| edits.len()).filter(|(_, edits)| !edits.is_empty()).cloned()
        {
            chosen.push(self.pool[at].0.clone());
            closes.iter_mut().for_each(|(_, edits)| edits.retain(|edit| !closed.contains(edit)));
        }
        Ok(chosen)
    }
}
