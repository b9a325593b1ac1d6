//! From the user's file to the programs that are tested.

use crate::jobs::contestant::{Record, Submission};
use crate::jobs::settings::Settings;
use crate::jobs::trial::{Programs, Sanitizer, Trial};
use crate::judge::Judge;
use crate::lang::{Builder, Copying, Options, Parsed, Program, Source, undo_redirects, with_judges_long};
use crate::model::{Limits, Result, Warning};
use crate::problem::package::Package;
use crate::problem::{Languages, Problem};
use std::path::Path;
use std::slice;
use std::sync::Arc;
use std::thread;

/// The shrinker's runs, where it stops by itself once no edit helps.
const SHRINK_RUNS: u64 = 20_000;
/// Where it would spend them all, the count follows the language. This is for a program of unknown language.
const SHRINK_RUNS_OF_EXECUTABLE: u64 = 4_000;
/// A dialogue takes about as long as so many runs.
const RUNS_PER_DIALOGUE: u64 = 4;

pub struct Built<'a> {
    /// The source as it was built, with a warning for each repair.
    pub source: &'a Source,
    pub program: &'a Arc<Program>,
    /// `None` if the sanitizers are turned off.
    pub sanitizer: Option<&'a Sanitizer<'a>>,
    pub builder: &'a Builder,
    /// What to say beside a failure, if the judge's `long` may be its cause.
    pub note_on_long: Option<Warning>,
    output_limit: Option<u64>,
}

impl Built<'_> {
    /// Hands `run` the trial of this program.
    pub fn on_trial<T>(&self, problem: &Problem, settings: &Settings, run: impl FnOnce(Trial) -> T) -> T {
        let sanitizers = self.sanitizer.map(slice::from_ref).unwrap_or_default();
        run(Trial {
            problem,
            settings,
            control: self.builder.control(),
            name: &self.program.name,
            limits: self.program.limits,
            programs: Some(Programs {
                sources: &[self.source],
                ordinary: Some(self.program),
                builder: self.builder,
                sanitizers,
            }),
            with_saved_derived: settings.derived,
            shrink_runs: Some(shrink_runs(problem, self.source)),
        })
    }

    /// What a copy of it is built from. `parsed` is its source.
    pub fn copying<'a>(&'a self, parsed: &'a Parsed, settings: &Settings) -> Copying<'a> {
        let Self { source, builder, program, .. } = *self;
        Copying { source, parsed, builder, limits: program.limits, resident: settings.resident }
    }

    /// The program as a contestant that is held to this judge.
    pub fn submission<'a>(&self, judge: &'a dyn Judge, record: &'a Record) -> Submission<'a> {
        Submission::new(self.program, judge, record).with_output_limit(self.output_limit)
    }
}

fn shrink_runs(problem: &Problem, source: &Source) -> u64 {
    if !problem.format.as_ref().is_some_and(|format| format.searches_smaller_sizes()) {
        return SHRINK_RUNS;
    }
    let runs = source.language().map_or(SHRINK_RUNS_OF_EXECUTABLE, |language| language.shrink_runs);
    if problem.is_interactive() { runs / RUNS_PER_DIALOGUE } else { runs }
}

pub fn read(problem: &Problem, path: &Path, settings: &Settings) -> Result<(Source, Limits)> {
    read_for(&problem.languages, problem.is_interactive(), problem.limits, path, settings)
}

/// Puts a submission in the cache during `open`, which builds its problem. Any fault is left for `verify` to report.
pub fn build_ahead<T>(
    package: &Package,
    path: &Path,
    builder: &Builder,
    settings: &Settings,
    open: impl FnOnce() -> T,
) -> T {
    let talks = package.interactor.is_some();
    let Ok((source, limits)) = read_for(&package.languages, talks, package.limits, path, settings) else {
        return open();
    };
    thread::scope(|scope| {
        // Without the thread it is only built later.
        let building = thread::Builder::new().spawn_scoped(scope, || builder.build(&source, limits, settings.resident));
        let opened = open();
        // A problem that was in the cache leaves a core free meanwhile.
        if settings.sanitize && building.is_ok_and(|building| !building.is_finished()) {
            _ = builder.build_sanitized(&source, limits);
        }
        opened
    })
}

fn read_for(
    languages: &Languages,
    talks: bool,
    limits: Limits,
    path: &Path,
    settings: &Settings,
) -> Result<(Source, Limits)> {
    let options = languages.options_on_trial(path, Options { talks, ..settings.build.clone() });
    let mut source = Source::read(path, &options)?;
    let (usual, raised) = source.limits(limits);
    if settings.memory_limit.is_none() {
        source.warnings.extend(raised);
    }
    let limits = Limits {
        time: settings.time_limit.unwrap_or(usual.time),
        memory: settings.memory_limit.unwrap_or(usual.memory),
    };
    Ok((source, limits))
}

/// Builds the submission and hands it to `test`. The builds that later stages need go on meanwhile.
pub fn with_built<T>(
    problem: &Problem,
    source: Source,
    limits: Limits,
    builder: &Builder,
    settings: &Settings,
    test: impl FnOnce(&Built) -> Result<T>,
) -> Result<T> {
    let source = undo_redirects(source, limits, builder, || Ok(problem.first_case()?.input))?;
    let (source, note_on_long) = with_judges_long(source, limits, builder)?;
    let source = &source;
    let sanitizer = settings.sanitize.then(|| Sanitizer::new(builder, source, limits));
    let (sanitizer, output_limit) = (sanitizer.as_ref(), settings.output_limit.or(problem.output_limit));
    thread::scope(|scope| {
        if let Some(sanitizer) = sanitizer {
            sanitizer.build_in_background(scope);
        }
        let program = &builder.build(source, limits, settings.resident)?;
        // A pass needs it for the derived inputs, and a failure for shrinking.
        if let Some(deriving) = problem.deriving.as_ref().filter(|_| settings.derived && settings.jobs > 1) {
            _ = thread::Builder::new().spawn_scoped(scope, || deriving.build_ahead());
        }
        test(&Built { source, program, sanitizer, builder, note_on_long, output_limit })
    })
}
