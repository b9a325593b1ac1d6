//! What the names of the files beside a submission say about them.

use crate::base::files::{self, RealPath, is_litter, name_of};
use crate::base::text::decode;
use crate::lang::Dialect;
use crate::model::MIB;
use crate::problem::package::companion::DRAFT;
use crate::problem::package::files::Package;
use crate::problem::package::{metadata, statement};
use std::path::{Path, PathBuf};

/// What joins the parts of a name such as `a_brute`.
const MARKS: [char; 3] = ['_', '-', '.'];
/// A file with one of these words in its name is no solution to another problem,
const ROLES: [&str; 7] = ["brute", "bruteforce", "gen", "generator", "checker", "validator", "interactor"];
/// and nor is one that has no other word.
const HELPERS: [&str; 15] = [
    "bf",
    "naive",
    "slow",
    "ref",
    "reference",
    "correct",
    "check",
    "valid",
    "validate",
    "judge",
    "template",
    "stress",
    "test",
    "debug",
    "run",
];
const STATEMENT_EXTENSIONS: [&str; 5] = ["md", "html", "htm", "tex", "txt"];

pub struct Folder {
    /// The files that may be given a role.
    free: Vec<PathBuf>,
    /// Every source file, with those that are submissions or that a flag names.
    sources: Vec<PathBuf>,
    other_solutions: Vec<PathBuf>,
    /// Of the submission, in small letters.
    stem: String,
    /// Whether it is a problem directory, in which every file belongs to one problem.
    is_directory: bool,
}

impl Folder {
    pub fn of(source: &Path, submissions: &[PathBuf], given: &Package) -> Self {
        let mut paths = files::list(files::folder_of(source)).unwrap_or_default();
        paths.retain(|path| path.is_file() && !is_litter(&name_of(path)));
        let mut free: Vec<_> = paths.iter().filter_map(|path| Some(source.with_file_name(path.file_name()?))).collect();
        let sources: Vec<_> = free.iter().filter(|path| Dialect::of_file(path).is_some()).cloned().collect();

        let mut flagged = [&given.references[..], &given.validators, &given.checkers].concat();
        flagged.extend(given.interactor.clone());
        flagged.extend(given.generators.iter().map(|generator| generator.path.clone()));
        free.retain(|path| !is_among(path, &flagged));

        let (own, imported) = (stem(source), imported_names(source));
        let is_directory = paths.iter().any(|path| name_of(path) == metadata::NAME);
        let mut other_solutions = if is_directory { Vec::new() } else { sources.clone() };
        other_solutions.retain(|path| {
            let stem = stem(path);
            free.contains(path) && !are_related(&stem, &own) && !is_helper(&stem) && !imported.contains(&stem)
        });
        free.retain(|path| !is_among(path, submissions));
        Self { free, sources, other_solutions, stem: own, is_directory }
    }

    pub fn is_directory(&self) -> bool {
        self.is_directory
    }

    /// Those that may be given a role.
    pub fn files(&self) -> &[PathBuf] {
        &self.free
    }

    /// The source files that may solve other problems.
    pub fn other_solutions(&self) -> &[PathBuf] {
        &self.other_solutions
    }

    /// Another solution to which this file may belong, unless it is named after the submission.
    pub fn rival_for(&self, path: &Path) -> Option<&Path> {
        let stem = stem(path);
        let is_named_for_it = stem == self.stem || ROLES.iter().any(|role| self.own_names(role).contains(&stem));
        if is_named_for_it { None } else { self.other_solutions.first().map(PathBuf::as_path) }
    }

    /// Whether the two are named as different problems of a contest.
    pub fn is_another_letter(&self, path: &Path) -> bool {
        let other = stem(path);
        is_letter(&self.stem) && is_letter(&other) && self.stem[..1] != other[..1]
    }

    pub fn is_bare_brute(&self, path: &Path) -> bool {
        stem(path) == "brute" && is_among(path, &self.sources)
    }

    /// Those that are named after the submission too, such as `a_brute.py`, or else those with the role's bare name.
    pub fn programs(&self, role: &str) -> Vec<PathBuf> {
        let named = |names: &[String]| -> Vec<PathBuf> {
            let is_named = |path: &&PathBuf| Dialect::of_file(path).is_some() && names.contains(&stem(path));
            self.free.iter().filter(is_named).cloned().collect()
        };
        let own = named(&self.own_names(role));
        if own.is_empty() { named(&[role.into()]) } else { own }
    }

    /// The same, or else in a problem directory those with the name that the role has there.
    pub fn programs_or(&self, role: &str, in_directory: &str) -> Vec<PathBuf> {
        let programs = self.programs(role);
        if programs.is_empty() && self.is_directory { self.programs(in_directory) } else { programs }
    }

    fn own_names(&self, role: &str) -> Vec<String> {
        let own = &self.stem;
        MARKS.map(|mark| [format!("{own}{mark}{role}"), format!("{role}{mark}{own}")]).concat()
    }

    /// The one that is named after the submission, or else any that is not named after another file or problem.
    pub fn specs(&self) -> Vec<PathBuf> {
        let mut specs = self.free.clone();
        specs.retain(|path| path.extension() == Some("spec".as_ref()) && name_of(path) != DRAFT);
        if let Some(own) = specs.iter().find(|spec| stem(spec) == self.stem) {
            return vec![own.clone()];
        }
        let is_of_another_letter = |spec: &Path| is_letter(&self.stem) && is_letter(&stem(spec));
        specs.retain(|spec| !is_of_another_letter(spec) && self.sources.iter().all(|path| stem(path) != stem(spec)));
        specs
    }

    /// Those that are named after the submission, and then any with the bare name that no other solution could own.
    pub fn statements(&self) -> Vec<PathBuf> {
        let is_text = |path: &&PathBuf| STATEMENT_EXTENSIONS.iter().any(|end| path.extension() == Some(end.as_ref()));
        let own = self.free.iter().filter(|path| stem(path) == self.stem);
        let bare = self.free.iter().filter(|path| stem(path) == statement::STEM && self.rival_for(path).is_none());
        own.chain(bare).filter(is_text).cloned().collect()
    }
}

/// `b.py` tells of a problem A that was solved in the same folder, unless the folder is B's own.
pub fn is_later_letter(source: &Path) -> bool {
    let stem = stem(source);
    let folder = name_of(&files::folder_of(source).real().unwrap_or_default()).to_lowercase();
    let is_own_folder =
        folder.split(|c: char| !c.is_alphabetic()).any(|word| stem.starts_with(word) && word.len() == 1);
    is_letter(&stem) && !stem.starts_with('a') && !is_own_folder
}

/// As a contest names its problems: `c`, or `c2`.
fn is_letter(stem: &str) -> bool {
    matches!(stem.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'1'..=b'9'])
}

/// `a.py`, `a.cpp` and `a_fast.cpp` are tries at one problem.
fn are_related(one: &str, another: &str) -> bool {
    let extends = |long: &str, short: &str| long.strip_prefix(short).is_some_and(|rest| rest.starts_with(MARKS));
    one == another || extends(one, another) || extends(another, one)
}

fn is_helper(stem: &str) -> bool {
    let words: Vec<_> = stem.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let has_no_other_word = !words.is_empty() && words.iter().all(|word| HELPERS.contains(word));
    has_no_other_word || words.iter().any(|word| ROLES.contains(word))
}

/// The words on the lines that bring in other files, which are then parts of this solution.
fn imported_names(source: &Path) -> Vec<String> {
    let text = decode(&files::read(source, MIB).unwrap_or_default()).text.to_lowercase();
    let mut names = Vec::new();
    for line in text.lines().map(str::trim_start) {
        if ["import ", "from ", "mod ", "#include \""].iter().any(|start| line.starts_with(start)) {
            // What follows the first name is an alias, an item or an extension.
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
            names.extend(words.nth(1).map(String::from));
        }
    }
    names
}

fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    // Comparing names first spares a folder of hundreds of submissions most of its look-ups.
    others.iter().any(|other| other.file_name() == path.file_name() && other.real().ok() == path.real().ok())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}
