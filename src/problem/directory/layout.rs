//! Which file of a problem plays which role. Nothing is built or run here.

use super::metadata::{self, Metadata};
use crate::error::{Error, Result};
use crate::files::{self, MIB, name_of};
use crate::program::language::Dialect;
use crate::run::Limits;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Source files in languages that the layout allows and banrye cannot run.
const OTHER_LANGUAGES: [&str; 2] = ["kt", "cs"];

#[derive(Clone)]
pub struct Layout {
    pub name: String,
    /// `None` for loose files.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
    pub special_judge: bool,
    /// The problem has no input.
    pub output_only: bool,
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub singlegens: Vec<Answered>,
    pub fixed: Vec<Answered>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub rejected: Vec<PathBuf>,
    /// What was passed over, though it looks meant for use.
    pub oversights: Vec<String>,
    /// A language for a file name.
    codes: BTreeMap<String, String>,
}

/// A file that gives one input, and the file with its answer.
#[derive(Clone)]
pub struct Answered {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Layout {
    /// A problem with no files yet, and limits of 2 s and 512 MB.
    pub fn empty(name: String) -> Self {
        Self {
            name,
            folder: None,
            limits: Limits { time: Duration::from_secs(2), memory: 512 * MIB },
            special_judge: false,
            output_only: false,
            references: Vec::new(),
            generators: Vec::new(),
            singlegens: Vec::new(),
            fixed: Vec::new(),
            validator: None,
            checker: None,
            rejected: Vec::new(),
            oversights: Vec::new(),
            codes: BTreeMap::new(),
        }
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let mut paths = files::list(folder)?;
        paths.retain(|path| path.is_file() && !is_litter(&name_of(path)));
        let mut layout = Self::empty(name_of(&folder.canonicalize().unwrap_or_else(|_| folder.to_owned())));
        layout.folder = Some(folder.to_owned());
        layout.apply(metadata::read(&folder.join("metadata.yaml"))?);

        let answer_to = |path: &Path| {
            let name = name_of(path);
            let answer = if has_role(path, "singlegen") { name + ".out" } else { name.replacen(".in", ".out", 1) };
            Some(folder.join(answer)).filter(|answer| answer != path && paths.contains(answer))
        };
        let answers: Vec<_> = paths.iter().filter_map(|path| answer_to(path)).collect();
        for path in paths.iter().filter(|path| !answers.contains(path)) {
            let role = ["correct", "generator", "singlegen", "rejected", "validator", "checker"]
                .into_iter()
                .find(|role| has_role(path, role));
            let answered = Answered { path: path.clone(), answer: answer_to(path) };
            // A checker that was passed over in silence would get right answers blamed, so a file
            // that is not source still takes its role when no other does.
            let has_source = |role: &&str| paths.iter().any(|other| has_role(other, role) && layout.is_source(other));
            match role.filter(|role| layout.is_source(path) || !(has_source(role) || is_input(&name_of(path)))) {
                Some("correct") => layout.references.push(answered.path),
                Some("rejected") => layout.rejected.push(answered.path),
                Some(role @ "checker") => only_one(&mut layout.checker, role, answered.path)?,
                _ if layout.output_only => {}
                Some("generator") => layout.generators.push(answered.path),
                Some("singlegen") => layout.singlegens.push(answered),
                Some(role) => only_one(&mut layout.validator, role, answered.path)?,
                None if is_input(&name_of(path)) => layout.fixed.push(answered),
                None => {}
            }
        }
        layout.note_misnamed(&paths);
        // Small inputs go first, since a failure on one needs the least shrinking.
        layout.fixed.sort_by_cached_key(|fixed| fixed.path.metadata().map_or(0, |file| file.len()));
        Ok(layout)
    }

    /// Such as `check.py`, where there is no checker.
    fn note_misnamed(&mut self, paths: &[PathBuf]) {
        for (role, start) in [("generator", "gen"), ("validator", "val"), ("checker", "ch")] {
            let looks_it = |path: &&PathBuf| name_of(path).to_lowercase().starts_with(start) && self.is_source(path);
            if let Some(path) = paths.iter().find(looks_it).filter(|_| !paths.iter().any(|path| has_role(path, role))) {
                let extension = path.extension().unwrap_or_default().display();
                self.oversights.push(format!("{} is not named {role}.{extension}", path.display()));
            }
        }
    }

    fn apply(&mut self, metadata: Metadata) {
        self.oversights.extend(metadata.mistyped);
        if let Some(milliseconds) = metadata.time_limit_ms.filter(|&limit| limit > 0) {
            self.limits.time = Duration::from_millis(milliseconds.into());
        }
        if let Some(megabytes) = metadata.memory_limit_mb.filter(|&limit| limit > 0) {
            self.limits.memory = u64::from(megabytes) * MIB;
        }
        (self.special_judge, self.output_only) = (metadata.is_special_judge, metadata.output_only);
        self.codes = metadata.codes.unwrap_or_default();
    }

    /// Compiled programs, backups and notes may share a role's name.
    fn is_source(&self, path: &Path) -> bool {
        let is_other = OTHER_LANGUAGES.iter().any(|other| path.extension() == Some(other.as_ref()));
        is_other || Dialect::of_file(path).is_some() || self.codes.contains_key(&name_of(path))
    }

    /// The language of a file, where this problem has a say. An error names one that banrye cannot run.
    pub fn dialect(&self, path: &Path) -> std::result::Result<Option<Dialect>, String> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let is_here = files::folder_of(path).canonicalize().ok() == folder.canonicalize().ok();
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let name = match self.codes.get(&name_of(path)).filter(|_| is_here) {
            Some(name) => name,
            None if extension == "cpp" => "cpp23",
            None if OTHER_LANGUAGES.contains(&extension) => extension,
            None => return Ok(None),
        };
        Dialect::named(name)
            .map(Some)
            .ok_or_else(|| format!("{} is in a language that banrye cannot run ({name})", path.display()))
    }

    /// Keeps only the reference of this name, with or without its extension and its `correct_`.
    pub fn choose_reference(&mut self, name: &str) -> Result<()> {
        let names: Vec<_> = self.references.iter().map(|path| name_of(path)).collect();
        let matches = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            name_of(path) == name || stem == name || stem.strip_prefix("correct_") == Some(name)
        };
        let chosen = self.references.iter().find(matches).cloned();
        let missing =
            || Error::Usage(format!("{} has no reference '{name}'. Choose from: {}.", self.name, names.join(", ")));
        self.references = vec![chosen.ok_or_else(missing)?];
        Ok(())
    }

    /// The files that inputs come from.
    pub fn input_sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.generators.iter().chain(self.singlegens.iter().chain(&self.fixed).map(|answered| &answered.path))
    }

    /// Where headers such as testlib.h are looked for, after the including file's own folder.
    pub fn include_folders(&self) -> Vec<PathBuf> {
        let beside = self.folder.as_deref().or(self.references.first().map(|path| files::folder_of(path)));
        let beside = beside.and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
        let vendored = beside.ancestors().map(|parent| parent.join("third_party/testlib"));
        [beside.clone()].into_iter().chain(vendored).filter(|folder| folder.is_dir()).collect()
    }
}

/// What editors and Windows leave beside a file.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["~", ".bak", ".orig", ":Zone.Identifier"].iter().any(|end| name.ends_with(end))
}

/// `1.in` and `a.in.txt` are inputs, and `notes.info` is not.
fn is_input(name: &str) -> bool {
    let ends_there = |rest: &str| !rest.trim_start_matches("put").starts_with(char::is_alphabetic);
    name.starts_with("testcase") || name.split(".in").skip(1).any(ends_there)
}

fn has_role(path: &Path, role: &str) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.strip_prefix(role)
        .is_some_and(|rest| rest.is_empty() || (rest.starts_with('_') && !["validator", "checker"].contains(&role)))
}

fn only_one(place: &mut Option<PathBuf>, role: &str, path: PathBuf) -> Result<()> {
    let other = place.replace(path.clone());
    other.map_or(Ok(()), |other| {
        Err(Error::Usage(format!("a problem has one {role}, but there are {} and {}", other.display(), path.display())))
    })
}
