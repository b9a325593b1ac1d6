//! Measuring a problem's tests by the small edits of a right solution that they let through.
//!
//! Most mutants die on the quick tests. Those that are left face small inputs of banrye's, and only the ones that fail
//! there are worth running on the slow tests. One that passes those too is a hole.

mod inputs;
mod trial;

use super::checked::Standing;
use crate::base::parallel;
use crate::jobs::edited::{Bench, Changes};
use crate::jobs::settings::Settings;
use crate::jobs::verify::read_submission;
use crate::lang::{Builder, Clues, Copying, Sites, Switched, edits_of};
use crate::model::{Case, Change, Lack, Phase, Result};
use crate::problem::Problem;
use crate::search::{Budget, Plan, Schedule};
use inputs::SMALL_BYTES;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};
use trial::{Fate, Trial};

/// Only so many edits are made, the likeliest slips first. They fit one build.
const MOST_MUTANTS: usize = 600;
/// No further mutant starts after this long, or after `--time` if that is longer.
const TIME: Duration = Duration::from_secs(40);
/// The runs that shrinking the input of a hole may take.
const SHRINK_RUNS: u64 = 300;
/// So many small tests show which code runs at all.
const WATCHED_TESTS: usize = 30;
const WATCHING: Duration = Duration::from_millis(100);

pub struct Measured {
    pub solution: String,
    pub mutants: usize,
    /// How many more there was no time for.
    pub untried: usize,
    /// How many fail a test.
    pub killed: usize,
    /// How many pass the quick tests and so many `inputs` of banrye's.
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

/// When the time for mutants ends, if it starts now. Under a budget in tests it never does.
pub fn deadline(settings: &Settings) -> Option<Instant> {
    Instant::now().checked_add(settings.budget.time?.max(TIME))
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
        reached.extend(bench.reached(case, WATCHING)?.0);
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
    let (trial, fails_unedited) = Trial::new(problem, &bench, copy, &edits, tests, pool)?;
    let deadline = deadline(settings);
    let mut likeliest_first = switched.kept.clone();
    likeliest_first.sort_by_key(|&edit| edits[edit].odds);
    let in_time = likeliest_first.into_iter().take_while(|_| deadline.is_none_or(|end| Instant::now() < end));
    let fate = |edit: usize| {
        builder.control().progress.advance(1);
        Ok((edit, trial.fate(edit)?))
    };
    let mut fates: Vec<_> =
        parallel::on_threads(settings.jobs, || in_time.par_bridge().map(fate).collect::<Result<_>>())??;
    fates.sort_by_key(|&(edit, _)| edit);

    let mut holes: Vec<_> = fates
        .iter()
        .filter_map(|(edit, fate)| if let Fate::Hole(at) = fate { Some((*edit, *at)) } else { None })
        .collect();
    holes.sort_by_key(|&(edit, _)| edits[edit].odds);
    let schedule = Schedule::of(problem, settings.seed, Budget::tests(0));
    let plan = Plan { shrink_runs: SHRINK_RUNS, ..schedule.plan(builder.control()) };
    builder.control().progress.begin(Phase::Shrinking);
    let described = trial.describe(&holes, &changes, &plan)?;
    let killed = fates.iter().filter(|(_, fate)| matches!(fate, Fate::Killed)).count();
    Ok(Measured {
        solution: source.name(),
        mutants: fates.len(),
        untried: switched.kept.len() - fates.len(),
        killed,
        unfailed: fates.len() - killed - holes.len(),
        inputs: trial.inputs(),
        closing: trial.closing(&holes)?,
        holes: described,
        fails_unedited,
    })
}
