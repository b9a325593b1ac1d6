//! From the user's file to the programs that are tested.

use super::Settings;
use super::sanitize::Sanitizer;
use crate::error::Result;
use crate::problem::Problem;
use crate::program::repair::probe;
use crate::program::{Builder, Options, Program, Source};
use crate::run::Limits;
use std::path::Path;
use std::thread;

pub struct Built<'a> {
    /// The source as it was built, with a warning for each repair.
    pub source: &'a Source,
    pub program: &'a Program,
    pub sanitizer: Sanitizer<'a>,
}

pub fn read(problem: &dyn Problem, path: &Path, settings: &Settings) -> Result<(Source, Limits)> {
    let dialect = settings.build.dialect.or_else(|| problem.dialect(path));
    let source = Source::read(path, &Options { dialect, ..settings.build.clone() })?;
    let usual = source.allowance(problem.limits());
    let limits = Limits {
        time: settings.time_limit.unwrap_or(usual.time),
        memory: settings.memory_limit.unwrap_or(usual.memory),
    };
    Ok((source, limits))
}

/// Builds the submission and hands it to `test`. The sanitizer build goes on meanwhile.
pub fn with_built(
    problem: &dyn Problem,
    source: Source,
    limits: Limits,
    builder: &Builder,
    settings: &Settings,
    test: impl FnOnce(Built) -> Result<()>,
) -> Result<()> {
    let source = &probe::undo_redirects(source, limits, builder, || Ok(problem.first_case()?.input))?;
    thread::scope(|scope| {
        let sanitizer = Sanitizer::start(scope, builder, Some(source).filter(|_| settings.sanitize), limits);
        let program = &builder.build(source, limits, settings.resident)?;
        test(Built { source, program, sanitizer })
    })
}
