//! Filling the empty roles of a loose problem from what lies beside the submission.
//!
//! Another problem's files would fail a right solution. So where the folder holds other solutions, a file is taken only
//! if its name or the samples tie it to this one.

mod folder;
mod samples;

use super::editors::{self, EditorTests};
use super::files::{GeneratorFile, Package, SpecSource};
use super::statement::Statement;
use crate::base::control::Control;
use crate::model::{BOJ, Discovery, Editor, Oversight, Result, StatedLimits};
use folder::{Folder, is_later_letter};
use samples::Samples;
use std::path::{Path, PathBuf};

/// Returns what was found for `source`, and where its tests are kept. No submission is taken for another role.
pub fn discover(
    package: &mut Package,
    source: &Path,
    submissions: &[PathBuf],
    control: &Control,
) -> Result<(Vec<Discovery>, Vec<EditorTests>)> {
    let folder = Folder::of(source, submissions, package);
    let lacks_inputs = package.spec.is_none() && package.generators.is_empty();
    let mut brute = None;
    if package.references.is_empty() {
        brute = only(folder.programs_or("brute", "correct"), package);
    }

    let own_brute = brute.as_ref().filter(|brute| folder.rival_for(brute).is_none());
    let own_reference = package.references.first().or(own_brute).cloned();
    let editors = own_tests(package, source, &folder, own_reference.as_deref(), control)?;
    let mut found = add_samples(package, &editors)?;
    if package.statement.is_none() {
        package.statement = own_statement(&folder, lacks_inputs);
        found.extend(package.statement.as_ref().map(|statement| Discovery::Statement(statement.path.clone())));
    }
    package.take_terms_of_statement();

    if let Some(brute) = brute {
        match folder.rival_for(&brute) {
            Some(other) if !is_proven_by_samples(&brute, package, &folder, control)? => {
                leave_out(package, brute, other, "-r")
            }
            _ => {
                package.references.push(brute.clone());
                found.push(Discovery::Reference(brute));
            }
        }
    }
    // One that belongs to another problem of the contest would fail any solution, so it needs a sign that it is wanted.
    if package.is_interactive && package.interactor.is_none() {
        package.interactor = only(folder.programs("interactor"), package);
        found.extend(package.interactor.clone().map(Discovery::Interactor));
    }
    if folder.is_directory() && package.checkers.is_empty() {
        package.checkers = only(folder.programs("checker"), package).into_iter().collect();
        found.extend(package.checkers.iter().cloned().map(Discovery::Checker));
    }
    if lacks_inputs {
        found.extend(add_inputs(package, &folder)?);
    }
    package.draft_from_statement();
    Ok((found, editors))
}

/// A problem directory has no use for its statement while something else makes its inputs, as under `verify`.
fn own_statement(folder: &Folder, lacks_inputs: bool) -> Option<Statement> {
    if !folder.is_directory() {
        return Statement::beside(&folder.statements());
    }
    let is_wanted = lacks_inputs && folder.programs_or("gen", "generator").is_empty() && folder.specs().is_empty();
    if is_wanted { Statement::in_directory(folder.files()) } else { None }
}

fn only(mut candidates: Vec<PathBuf>, package: &mut Package) -> Option<PathBuf> {
    if candidates.len() > 1 {
        package.oversights.push(Oversight::Ambiguous(candidates));
        return None;
    }
    candidates.pop()
}

fn leave_out(package: &mut Package, path: PathBuf, other: &Path, flag: &'static str) {
    package.oversights.push(Oversight::MayBeAnothers { path, other: other.into(), flag });
}

/// Every editor names its tests after the source file, but online-judge-tools has one `test/` for the whole folder.
fn own_tests(
    package: &mut Package,
    source: &Path,
    folder: &Folder,
    reference: Option<&Path>,
    control: &Control,
) -> Result<Vec<EditorTests>> {
    let editors = EditorTests::all_for(source);
    let Some(shared) = editors.iter().find(|kept| kept.editor == Editor::OnlineJudgeTools) else { return Ok(editors) };
    let other = folder.other_solutions().first();
    if package.interactor.is_some() || (other.is_none() && !is_later_letter(source)) {
        return Ok(editors);
    }
    let samples = Samples::kept_by(&editors)?;
    if let Some(reference) = reference
        && samples.are_all_passed_by(reference, control)?
    {
        return Ok(editors);
    }
    match other {
        Some(_) if samples.are_all_passed_by(source, control)? => return Ok(editors),
        Some(other) => leave_out(package, shared.place(), other, "--sample"),
        // With no rival in sight, one right answer is sign enough.
        None if samples.is_any_passed_by(source, control)? => return Ok(editors),
        None => package.oversights.push(Oversight::NoSampleFits { samples: shared.place(), source: source.into() }),
    }
    Ok(Vec::new())
}

/// Samples that a brute force passes prove nothing if it passes another problem's as well, or if another problem's
/// solution passes these.
fn is_proven_by_samples(brute: &Path, package: &Package, folder: &Folder, control: &Control) -> Result<bool> {
    let own = Samples::of(package)?;
    if !own.are_all_passed_by(brute, control)? {
        return Ok(false);
    }
    for other in folder.other_solutions() {
        if folder.is_another_letter(other) && own.are_all_passed_by(other, control)? {
            return Ok(false);
        }
        let theirs = Samples::kept_by(&EditorTests::all_for(other))?;
        if !theirs.overlap(&own) && theirs.are_all_passed_by(brute, control)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn add_inputs(package: &mut Package, folder: &Folder) -> Result<Vec<Discovery>> {
    // Files with bare names are written as a set, so a `brute.py` that is this problem's speaks for the others.
    let is_set_ours = package.references.iter().any(|reference| folder.is_bare_brute(reference));
    let mut found = Vec::new();
    if let Some(path) = only(folder.programs_or("gen", "generator"), package) {
        match folder.rival_for(&path) {
            Some(other) if !is_set_ours => leave_out(package, path, other, "--generator"),
            _ => {
                package.generators.push(GeneratorFile { path: path.clone(), arguments: Vec::new() });
                found.push(Discovery::Generator(path));
            }
        }
    }
    if let Some(path) = only(folder.specs(), package) {
        match folder.rival_for(&path) {
            Some(other) if !is_set_ours || Samples::of(package)?.contradict(&path)? => {
                leave_out(package, path, other, "--spec")
            }
            _ => {
                package.spec = Some(SpecSource::File(path.clone()));
                found.push(Discovery::Spec(path));
            }
        }
    }
    Ok(found)
}

fn add_samples(package: &mut Package, editors: &[EditorTests]) -> Result<Vec<Discovery>> {
    let (mut found, mut judge, mut is_in_directory) = (Vec::new(), None, false);
    for kept in editors {
        let held = match kept.read()? {
            Ok(held) => held,
            Err(why) => {
                package.oversights.push(why);
                continue;
            }
        };
        package.is_interactive |= held.is_interactive;
        package.special_judge |= held.has_own_checker;
        package.state_limits(held.limits);
        judge = held.judge.or(judge);
        is_in_directory |= kept.editor == Editor::Directory;
        // The sample of an interactive problem is a dialogue, and no hidden input.
        let is_wanted = package.fixed.is_empty() && !package.is_interactive && package.interactor.is_none();
        let (count, limits) = (if is_wanted { held.samples.len() } else { 0 }, held.limits);
        if count > 0 || limits != StatedLimits::default() {
            found.push(Discovery::Samples { editor: kept.editor, place: kept.place(), count, limits });
        }
        if let Some(files) = held.stream_files {
            package.languages.stream_files = Some(files.clone());
            found.push(Discovery::StreamFiles(files));
        }
        if is_wanted {
            package.editors.push(kept.clone());
        }
    }
    package.languages.judge = package.languages.judge.or(judge);
    // A problem directory is BOJ's unless something says otherwise, as it is under `verify`.
    if is_in_directory && package.languages.judge.is_none() {
        (package.languages.judge, package.is_judge_assumed) = (Some(&BOJ), true);
    }
    package.samples = editors::samples(&package.editors)?;
    Ok(found)
}
