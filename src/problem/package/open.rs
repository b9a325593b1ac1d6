//! Putting a package's programs together as a problem, if there are enough of them.

use super::editors::{self, EditorTests, Sample};
use super::files::{Answered, Package, SpecSource};
use super::generators::{GeneratorProgram, Generators, check_seeding, first_output};
use super::interactive::InteractiveReferences;
use super::judging::Judging;
use super::leniency;
use super::narrowed::{Narrowed, VettedGenerator};
use super::programs::Programs;
use super::reference::Reference;
use super::references::ReferencePrograms;
use super::rejected::Rejected;
use super::soundness::Soundness;
use super::spec::Specified;
use super::time_limit;
use super::tracer::TracedValidator;
use super::validator::ValidatorPrograms;
use crate::base::control::Control;
use crate::base::files::name_of;
use crate::base::parallel;
use crate::format::learn::Known;
use crate::judge::{Interactor, Judge, Solver, Tokens, Tool};
use crate::lang::{Builder, Options, Source, optional};
use crate::model::{Feature, Lack, Oversight, Phase, Result, ShownPath, Usage, Warning};
use crate::problem::{Content, Deriving, Fixed, Problem, References, Validator};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Of a Kattis package's accepted submissions. Two can vouch for a derived input, and each more costs time.
const ENOUGH_REFERENCES: usize = 2;
/// Each sample that is read for the generator takes a run of the validator.
const SAMPLES: usize = 6;
const SAMPLE_BYTES: usize = 16 << 10;

/// How to open a problem, beyond what its files say.
#[derive(Clone, Default)]
pub struct Setup {
    pub includes: Vec<PathBuf>,
    /// How the submissions are built. The version of their language serves the other programs too.
    pub submissions: Options,
    /// How outputs are compared where there is no checker.
    pub comparison: Tokens,
    /// How long a reference has for every input, if the user says.
    pub reference_time: Option<Duration>,
    /// If the user gives the time limit, none need be measured.
    pub time_limit: Option<Duration>,
    /// Whether the search goes by the clock. If not, nothing that settles its inputs may either.
    pub is_timed: bool,
    /// Whether submissions are to pass or fail, for which a checker must have all that it needs.
    pub judges_submissions: bool,
    pub resident: bool,
    pub jobs: usize,
}

pub fn open(package: &Package, setup: &Setup, builder: &Builder) -> Result<Problem> {
    let control = builder.control();
    control.progress.begin(Phase::BuildingProblem { problem: &package.name });
    let mut usable = usable(package, setup, builder)?;
    // They may have been edited since they were found.
    package.editors.iter().flat_map(EditorTests::files).for_each(|path| builder.note_file(&path));
    usable.samples = [editors::samples(&package.editors)?, package.stated_samples.clone()].concat();
    let mut warnings: Vec<_> = usable.oversights.iter().cloned().map(Warning::LeftOut).collect();
    if let Some(sentence) = package.unjudged_answers() {
        warnings.push(Warning::SeveralAnswers(sentence.clone()));
        keep_one_source_of_answers(&mut usable);
    }
    warnings.extend(package.misnamed_metadata.clone().map(Warning::MisnamedMetadata));
    let unanswered = package.fixed.iter().filter(|sample| sample.answer.is_none());
    let unanswered = unanswered.filter(|_| package.folder.is_none() && package.interactor.is_none());
    warnings.extend(unanswered.map(|sample| Warning::SampleUnanswered(sample.path.clone())));
    if let Some(SpecSource::File(path)) = &package.spec {
        builder.note_file(path);
    }
    let spec = package.spec.as_ref().map(Specified::read).transpose()?;
    // With a thread to spare, the last build does not start only when the other cores are running out of work.
    let builders = if setup.jobs > 1 { setup.jobs + 1 } else { 1 };
    let programs = parallel::on_threads(builders, || -> Result<_> {
        let programs =
            Programs::build(&usable, spec.as_ref(), &setup.includes, &setup.submissions, setup.resident, builder)?;
        for warning in programs.generators.par_iter().map(check_seeding).collect::<Vec<_>>() {
            warnings.extend(warning?);
        }
        Ok(programs)
    })??;

    let built = programs.all();
    let first_reference = programs.references.first().map(|(tool, _)| Tool::new(Arc::clone(&tool.program)));
    let judging = Judging::of(&usable, programs.checkers, programs.interactor, setup.comparison);
    let judge = judging.judge();
    if let Some(rule) = usable.time_rule.take() {
        let measure = || time_limit::measure(&usable, &rule, &*judge, &setup.includes, builder);
        let (limit, warning) = match setup.time_limit {
            Some(chosen) => (chosen, None),
            None => parallel::on_threads(setup.jobs, measure)?.map(|(limit, warning)| (limit, Some(warning)))?,
        };
        usable.limits.time = limit;
        warnings.extend(warning);
    }
    let rejected = Rejected::of(&usable, &setup.includes, setup.resident, &judge, control);
    let mut problem = Problem {
        mistakes: rejected.map(|rejected| Box::new(rejected) as _),
        unused_checker: package.oversights.iter().find_map(misnamed_checker),
        has_unjudged_answers: package.unjudged_answers().is_some(),
        drafted: package.drafted.clone(),
        storage_name: package.storage_name(),
        generator_version: package.generator_version().or_else(|| spec.as_ref()?.generator_version()),
        output_limit: package.output_limit,
        languages: package.languages.clone(),
        warnings,
        programs: built,
        fixed: fixed_inputs(&usable, programs.singlegens),
        references: match &judging {
            Judging::Interactor(interactor) => interactive_references(&usable, programs.references, interactor),
            _ => references(&usable, programs.references, spec.as_ref(), Arc::clone(&judge), setup, control),
        },
        ..Problem::new(&package.name, usable.limits, judge)
    };
    let validator = ValidatorPrograms::new(programs.validators, &usable);
    give_inputs(&mut problem, spec.clone(), usable.is_generated_by_spec(), validator, programs.generators);
    problem.deriving = deriving(&problem, &usable, programs.validator_source, spec, setup, control);
    if usable.has_judges_answers() && !judging.can_do_without_answer_files(&problem)? {
        (problem.generator, problem.shapes) = (None, None);
        (problem.validator, problem.format, problem.deriving) = (None, None, None);
        problem.references.take_if(|_| usable.interactor.is_none());
        problem.has_own_tests_only = true;
        problem.warnings.push(Warning::OwnTestsOnly);
    }
    // A dialogue is held under one group's flags, and nothing says which group a new input would be in.
    if usable.interactor.is_some() && usable.groups.len() > 1 {
        problem.deriving = None;
    }
    leniency::check(
        &judging,
        &problem,
        usable.convention,
        first_reference.as_ref(),
        setup.judges_submissions,
        &control.cancel,
    )?;
    // Samples show a mistake in the spec or the brute force, which would make all else worthless.
    if package.folder.is_none() {
        (0..problem.fixed.len()).try_for_each(|index| problem.fixed_case(index).map(drop))?;
    }
    Ok(problem)
}

/// What can be said of the problem without building anything: its limits, shapes and known mistakes.
pub fn outline(package: &Package, control: &Control) -> Result<Problem> {
    let mut problem = Problem::new(&package.name, package.limits, Arc::new(Tokens::default()));
    problem.languages = package.languages.clone();
    problem.mistakes =
        Rejected::of(package, &[], false, &problem.judge, control).map(|rejected| Box::new(rejected) as _);
    problem.warnings.extend(package.oversights.iter().cloned().map(Warning::LeftOut));
    let limit = package.limits.time;
    problem.warnings.extend(package.time_rule.as_ref().map(|_| Warning::MeasuredTimeLimit { limit, slowest: None }));
    if let Some(spec) = package.spec.as_ref().filter(|_| package.is_generated_by_spec()) {
        Specified::read(spec)?.generate_for(&mut problem);
    }
    Ok(problem)
}

/// Where several answers are right, two sources may differ with neither at fault.
fn keep_one_source_of_answers(package: &mut Package) {
    package.references.truncate(1);
    if !package.references.is_empty() {
        package.samples.iter_mut().for_each(|sample| sample.answer = None);
        package.fixed.iter_mut().for_each(|fixed| fixed.answer = None);
    }
}

fn misnamed_checker(oversight: &Oversight) -> Option<PathBuf> {
    match oversight {
        Oversight::Misnamed { path, name } if name.starts_with("checker.") => Some(path.clone()),
        _ => None,
    }
}

/// Gives a problem that is not interactive the references of this package. All that it has learnt of its inputs stays.
pub fn replace_references(problem: &mut Problem, package: &Package, setup: &Setup, builder: &Builder) -> Result<()> {
    let spec = package.spec.as_ref().map(Specified::read).transpose()?;
    let programs =
        Programs::build(package, spec.as_ref(), &setup.includes, &setup.submissions, setup.resident, builder)?;
    problem.references =
        references(package, programs.references, spec.as_ref(), Arc::clone(&problem.judge), setup, builder.control());
    Ok(())
}

fn interactive_references(
    package: &Package,
    built: Vec<(Tool, Source)>,
    interactor: &Arc<Interactor>,
) -> Option<Box<dyn References>> {
    let all: Vec<_> = built.into_iter().map(|(tool, source)| (tool, source.limits(package.limits).0)).collect();
    if all.is_empty() {
        None
    } else {
        Some(Box::new(InteractiveReferences { all, interactor: Arc::clone(interactor) }))
    }
}

fn references(
    package: &Package,
    built: Vec<(Tool, Source)>,
    spec: Option<&Specified>,
    judge: Arc<dyn Judge>,
    setup: &Setup,
    control: &Control,
) -> Option<Box<dyn References>> {
    let own_limits = |source: &Source| source.limits(package.limits).0;
    if built.is_empty() {
        return None;
    }

    let reference = |(tool, source): (Tool, Source)| {
        let spec = spec.map(|specified| Arc::clone(&specified.spec));
        let (solver, own) =
            (Solver::new(tool, package.patience(setup.reference_time, setup.is_timed), spec), own_limits(&source));
        Reference::new(solver, Soundness::new(source, package.generous_limits(), control), own)
    };
    let all = built.into_iter().map(reference).collect();
    Some(Box::new(ReferencePrograms {
        all,
        judge,
        stored_answers_lead: package.has_judges_answers(),
        disagreement: Default::default(),
    }))
}

/// A spec fills each role that no program does, and validates and shrinks in any case.
fn give_inputs(
    problem: &mut Problem,
    spec: Option<Specified>,
    spec_generates: bool,
    validator: Option<ValidatorPrograms>,
    generators: Vec<GeneratorProgram>,
) {
    let program = validator.map(|programs| Arc::new(programs) as Arc<dyn Validator>);
    if let Some(spec) = spec {
        spec.validate_for(problem);
        if program.is_some() || !generators.is_empty() {
            problem.validator = Some(Arc::new(Narrowed { spec: spec.clone(), program: program.clone() }));
        }
        if spec_generates {
            spec.generate_for(problem);
        }
        if let Some(program) = program.filter(|_| spec_generates) {
            problem.generator = Some(Box::new(VettedGenerator::new(spec, program, small_samples(problem))));
            problem.shapes = None;
        }
    } else {
        problem.validator = program;
    }
    if !generators.is_empty() {
        problem.generator = Some(Box::new(Generators::new(generators, problem.validator.clone())));
    }
}

/// Inputs to grow others from, where the validator rejects what the spec draws.
fn small_samples(problem: &Problem) -> Vec<Vec<u8>> {
    let files = problem.fixed.iter().filter(|fixed| fixed.content.fits(SAMPLE_BYTES)).take(SAMPLES);
    let valid = |fixed: &Fixed| Some(problem.validator.as_ref()?.admit(&fixed.content.read().ok()?).ok()?.ok()?.input);
    files.filter_map(valid).collect()
}

/// A spec that generates has all the largest inputs already.
fn deriving(
    problem: &Problem,
    package: &Package,
    source: Option<Source>,
    spec: Option<Specified>,
    setup: &Setup,
    control: &Control,
) -> Option<Deriving> {
    let validator = problem.validator.clone().filter(|_| !package.is_generated_by_spec() && !package.output_only)?;
    let limits = package.generous_limits();
    let source = source.filter(|_| package.validator_arguments.iter().flatten().all(Vec::is_empty));
    let for_tracer = control.clone();
    let find_known = move || {
        if let Some(typed) = &spec {
            return Ok(Known { tracer: None, typed: Some(Arc::clone(&typed.spec)) });
        }
        let built = source.as_ref().map(|source| TracedValidator::build(source, limits, &for_tracer)).transpose()?;
        Ok(Known { tracer: built.flatten().map(|tracer| Box::new(tracer) as _), typed: None })
    };
    let unrun = package.unrun_validator.as_deref().map(name_of);
    Some(Deriving::new(validator, unrun, Box::new(find_known), setup.is_timed, control.clone()))
}

/// The package without the files that banrye cannot run, if enough is left.
fn usable(package: &Package, setup: &Setup, builder: &Builder) -> Result<Package> {
    let mut kept = package.clone();
    if kept.has_judges_answers() {
        for solutions in [&mut kept.references, &mut kept.rejected] {
            solutions.retain(|path| package.obstacle(path, builder).is_none());
        }
        // They come fastest first.
        kept.references.truncate(ENOUGH_REFERENCES);
    }
    let mut can_run = |path: &Path| package.obstacle(path, builder).map(|why| kept.oversights.push(why)).is_none();
    kept.references.retain(|path| can_run(path));
    kept.generators.retain(|generator| can_run(&generator.path));
    kept.singlegens.retain(|singlegen| can_run(&singlegen.path));

    if kept.has_judges_answers() {
        keep_working_generators(&mut kept, setup, builder)?;
    }

    let has_lost_its_references =
        kept.references.is_empty() && !package.references.is_empty() && !kept.has_judges_answers();
    let has_checker = !kept.checkers.is_empty() || kept.interactor.is_some();
    let stated_tolerance = kept.statement.as_ref().and_then(|statement| statement.terms().tolerance);
    let has_tolerance = setup.comparison.tolerance.is_some() || stated_tolerance.is_some();
    let lack = if kept.is_interactive && kept.interactor.is_none() {
        Lack::Interactor
    } else if kept.lacks_reference() || has_lost_its_references {
        Lack::Reference
    } else if !kept.has_inputs() {
        Lack::Inputs
    } else if kept.special_judge && !has_checker && !has_tolerance {
        Lack::Checker { declared_in: kept.misnamed_metadata }
    } else {
        return Ok(kept);
    };
    Err(Usage::Lacks { problem: kept.name, lack, oversights: kept.oversights }.into())
}

/// A Kattis package stands without its generators, which were written for another tool.
fn keep_working_generators(package: &mut Package, setup: &Setup, builder: &Builder) -> Result<()> {
    for file in std::mem::take(&mut package.generators) {
        let first_input = || {
            let source = Source::read(&file.path, &package.options(&file.path, &setup.includes, false)?)?;
            let tool = Tool::new(builder.build(&source, package.generous_limits(), setup.resident)?);
            first_output(&GeneratorProgram { tool, arguments: file.seeded_arguments() })
        };
        let why = Oversight::Unsupported { path: file.path.clone(), feature: Feature::UnrunGenerator };
        if optional(first_input())?.is_some() {
            package.generators.push(file);
        } else if !package.oversights.contains(&why) {
            package.oversights.push(why);
        }
    }
    Ok(())
}

fn fixed_inputs(package: &Package, singlegens: Vec<Tool>) -> Vec<Fixed> {
    if package.output_only {
        return vec![Fixed { name: package.name.clone(), content: Content::Nothing, answer: None, group: None }];
    }
    let fixed = |(file, content): (&Answered, _)| Fixed {
        name: package.name_of(&file.path),
        content,
        answer: file.answer.clone().map(|path| (path.shown(), Content::File(path))),
        group: file.group,
    };
    let embedded = |bytes: &Vec<u8>| Content::Embedded(bytes.clone().into());
    let samples = package.samples.iter().map(|Sample { name, input, answer }| Fixed {
        name: name.clone(),
        content: embedded(input),
        answer: answer.as_ref().map(|answer| (name.clone(), embedded(answer))),
        group: None,
    });
    let files = package.fixed.iter().map(|file| (file, Content::File(file.path.clone())));
    let printed = package.singlegens.iter().zip(singlegens.into_iter().map(Content::PrintedBy));
    samples.chain(files.chain(printed).map(fixed)).collect()
}
