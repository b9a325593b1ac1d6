//! Building a problem's programs, and checking that there are enough of them.

use super::LARGEST_INPUT;
use super::layout::Layout;
use super::tool::{Tool, seed_argument};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::program::repair::probe;
use crate::program::{Builder, Options, Program, Source};
use crate::run::Limits;
use crate::verdict::{Warning, WarningKind};
use crate::{parallel, progress};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A generator that prints the same for this many seeds is taken to ignore its seed.
const SEEDS_COMPARED: u64 = 12;

/// How to open a problem, beyond what its files say.
#[derive(Clone, Default)]
pub struct Setup {
    pub includes: Vec<PathBuf>,
    pub tolerance: Option<f64>,
    pub resident: bool,
    pub jobs: usize,
}

pub struct Toolbox {
    pub references: Vec<Program>,
    pub generators: Vec<Program>,
    /// Each with the file of its answer.
    pub singlegens: Vec<(Program, Option<PathBuf>)>,
    pub validator: Option<Program>,
    pub checker: Option<Program>,
    pub warnings: Vec<Warning>,
}

impl Layout {
    /// The judge's programs are not on trial, and a brute force is slow by nature.
    pub fn generous_limits(&self) -> Limits {
        Limits {
            time: (5 * self.limits.time).max(Duration::from_secs(20)),
            memory: (2 * self.limits.memory).max(2048 * MIB),
        }
    }
}

impl Toolbox {
    pub fn build(layout: &Layout, setup: &Setup, builder: &Builder) -> Result<Self> {
        progress::stage(&format!("building the programs of {}", layout.name));
        let mut warnings = Vec::new();
        let layout = &runnable(layout, setup, &mut warnings)?;
        let limits = layout.generous_limits();
        let read = |path: &Path| {
            let dialect = layout.dialect(path).map_err(Error::Usage)?;
            Source::read(path, &Options { dialect, flags: Vec::new(), includes: setup.includes.clone() })
        };
        let build = |source: &Source| {
            builder.build(source, limits, setup.resident).map_err(|error| blame_the_judge(error, source))
        };

        let singlegens = layout.singlegens.iter().map(|singlegen| &singlegen.path);
        let paths: Vec<_> = (layout
            .validator
            .iter()
            .chain(&layout.checker)
            .chain(&layout.generators)
            .chain(singlegens)
            .chain(&layout.references))
        .collect();
        let mut built = parallel::try_map(setup.jobs, paths.len(), |i| build(&read(paths[i])?))?.into_iter();
        let mut tools = Self {
            validator: layout.validator.as_ref().and_then(|_| built.next()),
            checker: layout.checker.as_ref().and_then(|_| built.next()),
            generators: built.by_ref().take(layout.generators.len()).collect(),
            singlegens: layout
                .singlegens
                .iter()
                .zip(built.by_ref())
                .map(|(file, program)| (program, file.answer.clone()))
                .collect(),
            references: built.collect(),
            warnings,
        };

        // A brute force that reads input.txt would give bogus answers, for which the submission would be blamed.
        for (i, path) in layout.references.iter().enumerate() {
            let source = read(path)?;
            let known = source.warnings.len();
            let repaired = probe::undo_redirects(source, limits, builder, || tools.sample(layout))?;
            if repaired.warnings.len() > known {
                tools.references[i] = build(&repaired)?;
            }
        }
        let complaints =
            parallel::try_map(setup.jobs, tools.generators.len(), |i| check_seeding(&tools.generators[i]))?;
        tools.warnings.extend(complaints.into_iter().flatten());
        Ok(tools)
    }

    fn sample(&self, layout: &Layout) -> Result<Vec<u8>> {
        match (layout.fixed.first(), self.generators.first(), self.singlegens.first()) {
            (Some(fixed), ..) => files::read(&fixed.path, LARGEST_INPUT),
            (_, Some(generator), _) => Tool::new(generator).output(&[], &seed_argument(0, 0)),
            (.., Some((singlegen, _))) => Tool::new(singlegen).output(&[], &[]),
            _ => Ok(Vec::new()),
        }
    }
}

/// The layout without the files that banrye cannot run, if enough is left.
fn runnable(layout: &Layout, setup: &Setup, warnings: &mut Vec<Warning>) -> Result<Layout> {
    let mut reasons = layout.oversights.clone();
    let mut can_run = |path: &Path| layout.dialect(path).map_err(|why| reasons.push(why)).is_ok();
    let mut kept = layout.clone();
    kept.references.retain(|path| can_run(path));
    kept.generators.retain(|path| can_run(path));
    kept.singlegens.retain(|singlegen| can_run(&singlegen.path));

    let lack = if kept.references.is_empty() {
        "no reference solution (a source file named correct or correct_*)"
    } else if !kept.output_only && kept.input_sources().next().is_none() {
        "no inputs (a generator, a singlegen or an .in file)"
    } else if kept.special_judge && kept.checker.is_none() && setup.tolerance.is_none() {
        "a special judge but no checker, so a right answer that differs from the reference's would be blamed. \
         Add a checker or, if the answers are real numbers, pass --tolerance"
    } else {
        warnings.extend(
            reasons.into_iter().map(|why| WarningKind::SkippedFile.says(format!("{why}, so it was left out."))),
        );
        return Ok(kept);
    };
    let reasons: String = reasons.iter().map(|why| format!("; {why}")).collect();
    Err(Error::Usage(format!("{} has {lack}{reasons}", layout.name)))
}

fn blame_the_judge(error: Error, source: &Source) -> Error {
    match error {
        Error::Compile(output) if output.contains("testlib.h: No such file") => Error::Usage(format!(
            "{} needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib, and put it beside the problem or name its folder with --include.",
            source.name()
        )),
        Error::Compile(output) if output.contains(": No such file or directory") => {
            let missing = output.lines().find(|line| line.contains("No such file")).unwrap_or_default();
            Error::Usage(format!(
                "{} needs a header that is not installed. Name its folder with --include.\n{missing}",
                source.name()
            ))
        }
        Error::Compile(output) => Error::Judge {
            message: format!("{} does not compile:\n{}", source.name(), crate::text::clip(output.trim_end(), 2000)),
            input: None,
        },
        other => other,
    }
}

/// Also checks the generator in the fast engine, since without a validator nothing else would.
fn check_seeding(generator: &Program) -> Result<Option<Warning>> {
    let mut tool = Tool::new(generator);
    let first = tool.output(&[], &seed_argument(0, 0))?;
    let mut complaint = None;
    if !tool.gives_quickly(&first, &seed_argument(0, 0))? {
        generator.keep_plain();
        if tool.output(&[], &seed_argument(0, 0))? != first {
            complaint = Some("prints different inputs for the same seed, so a search cannot be repeated");
        }
    }
    let mut seed = 1;
    while complaint.is_none() && tool.gives_quickly(&first, &seed_argument(0, seed))? {
        seed += 1;
        complaint = (seed == SEEDS_COMPARED).then_some("prints the same input for every seed");
    }
    let advice = "Seed its random numbers from its first argument";
    Ok(complaint.map(|complaint| {
        WarningKind::GeneratorIgnoresSeed
            .says(format!("{} ignores its seed: it {complaint}. {advice}.", generator.name))
    }))
}
