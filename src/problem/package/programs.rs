//! Building a package's programs, side by side.

use super::files::{Package, mentions};
use super::generators::{GeneratorProgram, first_output};
use super::spec::Specified;
use crate::base::files;
use crate::judge::{LARGEST_TEXT, PARTIAL_SCORES_APART, Tool, request};
use crate::lang::{Builder, Options, Program, Source, missing_header, undo_redirects};
use crate::model::{CompileError, Error, JudgeFault, Result, Usage};
use crate::problem::Generator;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Programs {
    pub validators: Vec<Tool>,
    /// Of the first.
    pub validator_source: Option<Source>,
    pub checkers: Vec<Tool>,
    pub interactor: Option<Tool>,
    pub generators: Vec<GeneratorProgram>,
    pub singlegens: Vec<Tool>,
    /// Each with its source, as it was built.
    pub references: Vec<(Tool, Source)>,
}

impl Programs {
    pub fn build(
        package: &Package,
        spec: Option<&Specified>,
        includes: &[PathBuf],
        submissions: &Options,
        resident: bool,
        builder: &Builder,
    ) -> Result<Self> {
        let limits = package.generous_limits();
        let read = |path: &PathBuf, version: Vec<String>| {
            let is_a_side = package.interactor.iter().chain(&package.references).any(|side| side == path);
            let mut options = package.options(path, includes, is_a_side && package.interactor.is_some())?;
            if mentions(path, "#include") && mentions(path, "_pc(") {
                options.flags.push(PARTIAL_SCORES_APART.into());
            }
            options.flags.extend(version);
            Source::read(path, &options)
        };
        let build = |source: &Source| {
            builder.build(source, limits, resident).map(Tool::new).map_err(|error| blame_the_judge(error, source))
        };

        let paths: Vec<_> = (package.validators.iter())
            .chain(&package.checkers)
            .chain(&package.interactor)
            .chain(package.generators.iter().map(|generator| &generator.path))
            .chain(package.singlegens.iter().map(|singlegen| &singlegen.path))
            .chain(&package.references)
            .collect();
        let build_as = |path: &PathBuf, version| read(path, version).and_then(|source| Ok((build(&source)?, source)));
        let read_and_build = |path: &PathBuf| {
            let version = submissions.version_flags_for(path);
            // A package that names a file's version knows best.
            if version.is_empty() || !matches!(package.languages.of(path), Ok(None)) {
                return build_as(path, Vec::new());
            }
            // A brute force may be newer than the submission is allowed to be.
            build_as(path, version).or_else(|error| build_as(path, Vec::new()).map_err(|_| error))
        };
        // A bridge starts them in order, so the slow builds, which use testlib, do not come last.
        let built = paths.into_iter().enumerate().par_bridge().map(|(position, path)| (position, read_and_build(path)));
        let mut built = BTreeMap::from_par_iter(built).into_values().collect::<Result<Vec<_>>>()?.into_iter();
        let validator_source =
            package.validators.first().and(built.as_slice().first()).map(|(_, source)| source.clone());
        let mut tools = built.by_ref().map(|(tool, _)| tool);
        let mut programs = Self {
            validators: tools.by_ref().take(package.validators.len()).collect(),
            validator_source,
            checkers: tools.by_ref().take(package.checkers.len()).collect(),
            interactor: package.interactor.as_ref().and_then(|_| tools.next()),
            generators: (package.generators.iter().zip(tools.by_ref()))
                .map(|(file, tool)| GeneratorProgram {
                    tool: tool.with_fixed_hash_seed(),
                    arguments: file.seeded_arguments(),
                })
                .collect(),
            singlegens: tools.take(package.singlegens.len()).map(Tool::with_fixed_hash_seed).collect(),
            references: Vec::new(),
        };

        // A brute force that reads input.txt would give bogus answers, for which the submission would be blamed.
        for (tool, source) in built {
            let as_written = source.text().to_owned();
            let repaired = undo_redirects(source, limits, builder, || programs.sample(package, spec))?;
            let tool = if repaired.text() == as_written { tool } else { build(&repaired)? };
            programs.references.push((tool, repaired));
        }
        Ok(programs)
    }

    pub fn all(&self) -> Vec<Arc<Program>> {
        let tools = self.validators.iter().chain(&self.checkers).chain(&self.interactor).chain(&self.singlegens);
        let tools = tools.chain(self.generators.iter().map(|generator| &generator.tool));
        tools.chain(self.references.iter().map(|(tool, _)| tool)).map(|tool| Arc::clone(&tool.program)).collect()
    }

    fn sample(&self, package: &Package, spec: Option<&Specified>) -> Result<Vec<u8>> {
        if let Some(sample) = package.samples.first() {
            return Ok(sample.input.clone());
        }
        match (package.fixed.first(), self.generators.first(), self.singlegens.first()) {
            (Some(fixed), ..) => files::read(&fixed.path, LARGEST_TEXT),
            (_, Some(generator), _) => Ok(first_output(generator)?.1),
            (.., Some(singlegen)) => singlegen.output(request(&[], &[])),
            _ => spec.map_or(Ok(Vec::new()), |spec| Ok(spec.generate(0, 0..1)?.swap_remove(0).input)),
        }
    }
}

/// A header that is missing is the user's to supply. Any other compile error is the problem's.
fn blame_the_judge(error: Error, source: &Source) -> Error {
    let Error::Compile(error) = error else { return error };
    let program = source.name();
    let missing = match &error {
        CompileError::Rejected(output) => missing_header(output),
        _ => None,
    };
    match missing {
        Some(line) if line.contains("testlib.h") => Usage::NeedsTestlib { program }.into(),
        Some(line) => Usage::NeedsHeader { program, complaint: line.to_owned() }.into(),
        None => Error::judge(JudgeFault::DoesNotCompile { program, error }, &[]),
    }
}
