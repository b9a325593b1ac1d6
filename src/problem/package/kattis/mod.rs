//! Reading a package in the Kattis format, legacy or 2025-09.

mod comparison;
mod data;
mod generators;
mod programs;
mod settings;

use super::files::{Package, SpecSource, TimeRule};
use super::testcase_ac;
use crate::base::files::{self, is_litter, name_of};
use crate::base::text::decode;
use crate::format::checktestdata;
use crate::judge::Convention;
use crate::lang::{Dialect, LANGUAGES};
use crate::model::{DOMJUDGE, Feature, KATTIS, KnownLimits, MIB, Oversight, Result, Usage, Verdict};
use crate::problem::Languages;
use settings::Settings;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const SETTINGS: &str = "problem.yaml";
const DOMJUDGE_SETTINGS: &str = "domjudge-problem.ini";
const ACCEPTED: &str = "accepted";

const WRONG: [Verdict; 3] = [Verdict::WrongAnswer, Verdict::Nondeterministic, Verdict::OutputLimit];
/// The format has no verdict of its own for memory.
const CRASHES: [Verdict; 3] = [Verdict::RuntimeError, Verdict::MemoryLimit, Verdict::OutputLimit];
/// The folders of submissions that must fail, each with the verdicts that it stands for. With none, any will do.
const REJECTED: [(&str, &[Verdict]); 6] = [
    ("wrong_answer", &WRONG),
    ("time_limit_exceeded", &[Verdict::TimeLimit]),
    ("run_time_error", &CRASHES),
    ("brute_force", &[Verdict::TimeLimit, Verdict::RuntimeError, Verdict::MemoryLimit]),
    ("rejected", &[]),
    (PARTIAL, &[]),
];
const PARTIAL: &str = "partially_accepted";

pub fn is_package(folder: &Path) -> bool {
    let parts = ["data/sample", "data/secret", generators::LIST];
    folder.join(SETTINGS).is_file() && parts.iter().any(|part| folder.join(part).exists())
}

pub fn read(folder: &Path) -> Result<Package> {
    let settings = Settings::read(&folder.join(SETTINGS))?;
    let include = folder.join("include");
    if !entries(&include)?.is_empty() {
        return Err(Usage::Unsupported { path: include, feature: Feature::IncludedFiles }.into());
    }
    let mut package = Package {
        folder: Some(folder.to_owned()),
        convention: Convention::Kattis,
        languages: Languages {
            by_extension: &programs::LANGUAGES,
            folder: folder.to_owned(),
            judge: Some(if folder.join(DOMJUDGE_SETTINGS).is_file() { &DOMJUDGE } else { &KATTIS }),
            known_limits: KnownLimits::BOTH,
            constants: settings.constants.clone(),
            may_be_python_2: settings.is_legacy,
            ..Languages::default()
        },
        is_interactive: settings.is_interactive,
        output_limit: Some(settings.output_limit),
        ..Package::empty(testcase_ac::name(folder))
    };
    package.limits.memory = settings.memory_limit;
    let unsupported = |name: &str, feature| Oversight::Unsupported { path: folder.join(name), feature };
    package.oversights.extend(settings.is_scored.then(|| unsupported(SETTINGS, Feature::Scoring)));
    let rules = "submissions/submissions.yaml";
    package.oversights.extend(folder.join(rules).exists().then(|| unsupported(rules, Feature::SubmissionRules)));

    let static_validator = "static_validator";
    if !entries(&folder.join(static_validator))?.is_empty() {
        package.oversights.push(unsupported(static_validator, Feature::StaticValidator));
    }

    let input_validators = add_input_validators(&mut package, folder)?;
    let output_validators = add_output_validators(&mut package, folder, &settings)?;
    data::add_tests(&mut package, &folder.join("data"), &settings, &input_validators, &output_validators)?;
    if !package.special_judge {
        let unknown = |flag| Usage::Unsupported { path: folder.to_owned(), feature: Feature::Flag(flag) };
        for group in &mut package.groups {
            group.comparison = comparison::of_flags(&group.arguments).map_err(unknown)?;
        }
    }
    add_invalid_inputs(&mut package, &folder.join("data"))?;
    generators::add_generators(&mut package, folder)?;
    add_submissions(&mut package, &folder.join("submissions"), &settings)?;
    match settings.time_limit {
        Some(limit) => package.limits.time = limit,
        None => package.time_rule = Some(time_rule(&package, &settings)),
    }
    Ok(package)
}

/// Returns the name by which the package knows each.
fn add_input_validators(package: &mut Package, folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in
        [entries(&folder.join("input_validators"))?, entries(&folder.join("input_format_validators"))?].concat()
    {
        if entry.extension() == Some("ctd".as_ref()) && package.spec.is_none() {
            let written = decode(&files::read(&entry, MIB)?).text;
            let program =
                package.languages.constants.iter().fold(written, |text, (name, value)| text.replace(name, value));
            if let Some(spec) = checktestdata::spec_of(&program) {
                (package.spec, package.spec_only_validates) = (Some(SpecSource::Text(spec)), true);
                continue;
            }
        }
        match programs::runnable(&entry, &mut package.languages)? {
            Ok(main) => {
                programs::run_beside_its_files(&main, &mut package.languages)?;
                package.validators.push(main);
                names.push(name_of(&entry));
            }
            Err(why) => {
                package.oversights.push(why);
                package.unrun_validator = Some(entry);
            }
        }
    }
    Ok(names)
}

/// Likewise.
fn add_output_validators(package: &mut Package, folder: &Path, settings: &Settings) -> Result<Vec<String>> {
    let (several, one) = (entries(&folder.join("output_validators"))?, folder.join("output_validator"));
    let programs = if entries(&one)?.is_empty() { several } else { vec![one] };
    if !settings.has_own_validator.unwrap_or(!programs.is_empty()) {
        // Such a validator often checks only that the answer files are well formed, and would pass any wrong answer.
        for path in programs {
            package.oversights.push(Oversight::Unsupported { path, feature: Feature::UndeclaredValidator });
        }
        return Ok(Vec::new());
    }
    package.special_judge = true;
    for program in &programs {
        package.checkers.push(programs::runnable(program, &mut package.languages)?.map_err(Usage::Unusable)?);
    }
    if let ([one, another, ..], true) = (&package.checkers[..], package.is_interactive) {
        return Err(Usage::TwoOfRole { role: "interactor", paths: [one.clone(), another.clone()] }.into());
    }
    package.interactor = package.is_interactive.then(|| package.checkers.pop()).flatten();
    Ok(programs.iter().map(|program| name_of(program)).collect())
}

/// The folder has had several names. Under the oldest, a test that has an answer is there for that.
fn add_invalid_inputs(package: &mut Package, data: &Path) -> Result<()> {
    let mut waiting: Vec<_> = ["invalid_input", "invalid_inputs", "bad"].map(|name| data.join(name)).into();
    while let Some(folder) = waiting.pop() {
        for path in entries(&folder)? {
            let has_answer = ["ans", "out"].iter().any(|extension| path.with_extension(extension).exists());
            if path.is_dir() && !path.is_symlink() {
                waiting.push(path);
            } else if path.extension() == Some("in".as_ref()) && !has_answer {
                package.invalid_inputs.push(path);
            }
        }
    }
    Ok(())
}

fn add_submissions(package: &mut Package, submissions: &Path, settings: &Settings) -> Result<()> {
    package.references = solutions(package, &submissions.join(ACCEPTED))?;
    // The count of runs that a language is worth follows its speed.
    let speed = |path: &PathBuf| {
        let dialect = package.languages.of(path).ok()?.or_else(|| Dialect::of_file(path))?;
        let position = LANGUAGES.iter().position(|language| language.name == dialect.language.name);
        Some((dialect.language.shrink_runs, Reverse(position)))
    };
    let mut references = package.references.clone();
    references.sort_by_cached_key(|path| Reverse(speed(path)));
    package.references = references;
    for (folder, verdicts) in REJECTED {
        // Such a submission may be valid on every test, and only lose points, so that it need not fail.
        if folder == PARTIAL && settings.validator_may_score && package.special_judge {
            continue;
        }
        for path in solutions(package, &submissions.join(folder))? {
            package.declared.extend((!verdicts.is_empty()).then(|| (path.clone(), verdicts)));
            package.rejected.push(path);
        }
    }
    let is_known = |name: String| name == ACCEPTED || REJECTED.iter().any(|(folder, _)| name == *folder);
    let others = entries(submissions)?.into_iter().filter(|path| path.is_dir() && !is_known(name_of(path)));
    package.oversights.extend(others.map(|path| Oversight::Unsupported { path, feature: Feature::SubmissionFolder }));
    Ok(())
}

/// Each in any language, unless its main file cannot be told.
fn solutions(package: &mut Package, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut solutions = Vec::new();
    for entry in entries(folder)? {
        match programs::main_file(&entry, &mut package.languages)? {
            Ok(main) => solutions.push(main),
            Err(why) => package.oversights.push(why),
        }
    }
    Ok(solutions)
}

/// In the newer format, a submission that is only wrong must have time to show that.
fn time_rule(package: &Package, settings: &Settings) -> TimeRule {
    let in_time = package.declared.iter().filter(|(_, verdicts)| !verdicts.contains(&Verdict::TimeLimit));
    let in_time = in_time.map(|(path, _)| path).filter(|_| !settings.is_legacy);
    let solutions = package.references.iter().chain(in_time).cloned().collect();
    TimeRule { solutions, times: settings.time_multiplier, step: settings.time_step }
}

/// What a folder holds, if it is there.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = if folder.is_dir() { files::list(folder)? } else { Vec::new() };
    let is_note =
        |name: &str| name.to_lowercase().starts_with("readme") || name == "__pycache__" || name.ends_with(".template");
    paths.retain(|path| !is_litter(&name_of(path)) && !is_note(&name_of(path)));
    Ok(paths)
}
