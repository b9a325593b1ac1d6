//! Reading a directory in the layout of testcase-ac, where a file's name gives its role.

use super::files::{Answered, GeneratorFile, Package, SpecSource};
use super::metadata::{self, Metadata};
use super::samples::sample;
use super::statement::Statement;
use crate::base::files::{self, RealPath, is_litter, name_of};
use crate::model::{BOJ, Oversight, Result, Usage};
use crate::problem::Languages;
use std::path::{Component, Path, PathBuf};

const SPEC: &str = "input.spec";
const ROLES: [&str; 7] = ["correct", "generator", "singlegen", "rejected", "validator", "checker", "interactor"];
/// There may be several files for each of the first so many.
const SHARED_ROLES: usize = 4;
const LANGUAGES: [(&str, &str); 1] = [("cpp", "cpp23")];

pub fn read(folder: &Path) -> Result<Package> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| path.is_file() && !is_litter(&name_of(path)));
    let mut package = described(folder, metadata::read(&paths)?);

    let answer_to = |path: &Path| {
        let name = name_of(path);
        match has_role(path, "singlegen") {
            true => Some(folder.join(name + ".out")).filter(|answer| paths.contains(answer)),
            false => is_input(&name).then(|| sample(path).answer)?,
        }
    };
    let (mut validator, mut checker) = (None, None);
    let answers: Vec<_> = paths.iter().filter_map(|path| answer_to(path)).collect();
    for path in paths.iter().filter(|path| !answers.contains(path)) {
        let answered = Answered { path: path.clone(), answer: answer_to(path), group: None };
        match role(path, &paths, &package.languages) {
            Some("correct") => package.references.push(answered.path),
            Some("rejected") => package.rejected.push(answered.path),
            Some(role @ "checker") => only_one(&mut checker, role, answered.path)?,
            Some(role @ "interactor") => only_one(&mut package.interactor, role, answered.path)?,
            _ if package.output_only => {}
            Some("generator") => package.generators.push(GeneratorFile { path: answered.path, arguments: Vec::new() }),
            Some("singlegen") => package.singlegens.push(answered),
            Some(role) => only_one(&mut validator, role, answered.path)?,
            None if name_of(path) == SPEC => package.spec = Some(SpecSource::File(answered.path)),
            None if path.extension() == Some("spec".as_ref()) => {
                package.oversights.push(Oversight::Misnamed { path: answered.path, name: SPEC.into() });
            }
            None if is_input(&name_of(path)) => package.fixed.push(answered),
            None => {}
        }
    }
    // This is the name that `stress` looks for, so a folder serves both commands.
    if package.references.is_empty() {
        let is_brute = |path: &&PathBuf| has_role(path, "brute") && package.languages.is_source(path);
        package.references = paths.iter().filter(is_brute).cloned().collect();
    }
    (package.validators, package.checkers) = (Vec::from_iter(validator), Vec::from_iter(checker));
    package.oversights.extend(misnamed(&paths, &package.languages));
    if !package.makes_inputs() {
        package.statement = Statement::in_directory(&paths);
    }
    package.put_small_inputs_first();
    Ok(package)
}

/// A package with what the metadata says, and no files yet.
fn described(folder: &Path, metadata: Metadata) -> Package {
    let mut package = Package::empty(name(folder));
    package.languages = Languages {
        // A judge that is named and known has a standard of its own.
        by_extension: if metadata.judge().is_some_and(|judge| judge.title.is_some()) { &[] } else { &LANGUAGES },
        by_name: metadata.codes.clone().unwrap_or_default(),
        folder: folder.to_owned(),
        judge: Some(metadata.judge().unwrap_or(&BOJ)),
        stream_files: metadata.stream_files(),
        ..Languages::default()
    };
    package.state_limits(metadata.limits());
    Package {
        folder: Some(folder.to_owned()),
        is_judge_assumed: metadata.judge().is_none(),
        special_judge: metadata.is_special_judge,
        is_interactive: metadata.is_interactive,
        output_only: metadata.output_only,
        oversights: metadata.mistyped,
        misnamed_metadata: metadata.misnamed,
        ..package
    }
}

/// A folder's own name, unless that says as little as the last part of `koi/2026/1/elem/1`.
pub(super) fn name(folder: &Path) -> String {
    let whole = folder.real().unwrap_or_else(|_| folder.to_owned());
    let own = name_of(&whole);
    let shelves = whole.ancestors().skip(1).find(|parent| parent.ends_with("testcase"));
    let path = match shelves.and_then(|shelves| whole.strip_prefix(shelves).ok()) {
        Some(shelved) if !shelved.starts_with("boj") => shelved,
        None if own.len() <= 2 && own.parse::<u8>().is_ok() && folder.ends_with(&own) => folder,
        _ => return own,
    };
    Vec::from_iter(
        path.components()
            .filter(|part| matches!(part, Component::Normal(_)))
            .map(|part| part.as_os_str().to_string_lossy()),
    )
    .join("/")
}

/// Compiled programs, backups and notes may share a role's name. But a checker that was passed over in
/// silence would get right answers blamed, so a file that is not source still takes its role when no other does.
fn role(path: &Path, all: &[PathBuf], languages: &Languages) -> Option<&'static str> {
    let role = ROLES.into_iter().find(|role| has_role(path, role))?;
    let is_filled = || all.iter().any(|other| has_role(other, role) && languages.is_source(other));
    (languages.is_source(path) || !(is_filled() || is_input(&name_of(path)))).then_some(role)
}

/// Such as `check.py`, where there is no checker.
fn misnamed(paths: &[PathBuf], languages: &Languages) -> Vec<Oversight> {
    let mut oversights = Vec::new();
    let roles: [(_, &[_]); 4] = [
        ("generator", &["gen"]),
        ("validator", &["val"]),
        ("checker", &["chec", "chk", "chek"]),
        ("interactor", &["interact"]),
    ];
    for (role, starts) in roles {
        let looks_it = |path: &&PathBuf| {
            starts.iter().any(|start| name_of(path).to_lowercase().starts_with(start)) && languages.is_source(path)
        };
        if let Some(path) = paths.iter().find(looks_it).filter(|_| !paths.iter().any(|path| has_role(path, role))) {
            let name = format!("{role}.{}", path.extension().unwrap_or_default().display());
            oversights.push(Oversight::Misnamed { path: path.clone(), name });
        }
    }
    oversights
}

/// `1.in` and `a.in.txt` are inputs, and `notes.info` and `testcases.md` are not.
fn is_input(name: &str) -> bool {
    let ends_there = |rest: &str| !rest.trim_start_matches("put").starts_with(char::is_alphabetic);
    let is_something_else = [".out", ".ans", ".md"].iter().any(|end| name.ends_with(end));
    !is_something_else && (name.starts_with("testcase") || name.split(".in").skip(1).any(ends_there))
}

fn has_role(path: &Path, role: &str) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.strip_prefix(role)
        .is_some_and(|rest| rest.is_empty() || (rest.starts_with('_') && ROLES[..SHARED_ROLES].contains(&role)))
}

fn only_one(place: &mut Option<PathBuf>, role: &'static str, path: PathBuf) -> Result<()> {
    match place.replace(path.clone()) {
        Some(other) => Err(Usage::TwoOfRole { role, paths: [other, path] }.into()),
        None => Ok(()),
    }
}
