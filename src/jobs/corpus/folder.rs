//! One problem's corpus on disk.
//!
//! Each file is written whole, the `.out` before the `.in`, and removed in the other order.
//! So whenever a kill comes, every `.in` has its answer.
//! A kill can leave a spare copy of an entry, which the next `minimize` drops, or a lone `.out`, which is ignored.

use super::ledger::Ledger;
use crate::base::cancel::Cancel;
use crate::base::files;
use crate::base::text::decode;
use crate::model::{Action, Case, Context, Error, JudgeFault, Lack, Origin, Result, Usage};
use crate::problem::builtin::corpus::entry_name;
use crate::problem::package::Package;
use crate::problem::{Content, Problem};
use crate::run::os;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub struct Folder<'a> {
    pub path: PathBuf,
    pub problem: &'a Problem,
    /// For a problem that the user brings, whose own fixed inputs count as entries too.
    ledger: Option<Ledger>,
    /// Whether it is a Kattis package's own, in which every test has an `.ans` file.
    is_kattis_data: bool,
}

/// An entry as it was found.
pub struct StoredEntry {
    pub name: String,
    pub path: PathBuf,
    /// Whether banrye may change it.
    pub is_ours: bool,
    /// The input with the oracle's answer, if it is valid.
    pub case: Option<Case>,
    pub fault: Option<EntryFault>,
}

pub enum EntryFault {
    /// It cannot be read, or is invalid, or its stored answer is wrong.
    Unusable(Error),
    NoAnswer,
}

pub enum Added {
    New(PathBuf),
    Duplicate(PathBuf),
}

impl StoredEntry {
    /// A fault of one entry does not stop the others.
    fn with(self, examined: Result<(Case, Option<EntryFault>)>) -> Result<Self> {
        match examined {
            Ok((case, fault)) => Ok(Self { case: Some(case), fault, ..self }),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            Err(error) => Ok(Self { fault: Some(EntryFault::Unusable(error)), ..self }),
        }
    }
}

impl<'a> Folder<'a> {
    pub fn of(corpus: &Path, problem: &'a Problem) -> Self {
        Self { path: corpus.join(&problem.name), problem, ledger: None, is_kattis_data: false }
    }

    /// A folder in which the user keeps files of their own, such as a problem's directory.
    pub fn shared(path: PathBuf, problem: &'a Problem) -> Self {
        Self { ledger: Some(Ledger::of(&path)), path, problem, is_kattis_data: false }
    }

    /// The folder from which `verify` reads a package's tests, if it has one.
    pub fn of_package(package: &Package, problem: &'a Problem) -> Option<Self> {
        let path = package.tests_folder.clone().or(package.folder.clone())?;
        Some(Self { is_kattis_data: package.has_judges_answers(), ..Self::shared(path, problem) })
    }

    /// The cases for `verify --corpus`, which also takes a folder that holds the pairs itself.
    pub fn cases(corpus: &Path, problem: &'a Problem) -> Result<Vec<Case>> {
        let nested = Self::of(corpus, problem);
        let folder = if nested.path.is_dir() { nested } else { Self { path: corpus.to_owned(), ..nested } };
        let entries = folder.read()?;
        if entries.is_empty() {
            return Err(Usage::EmptyCorpus { corpus: corpus.into(), problem: problem.name.clone() }.into());
        }
        let usable = |entry: StoredEntry| match entry.fault {
            Some(EntryFault::Unusable(error)) => Some(Err(error)),
            Some(EntryFault::NoAnswer) | None => entry.case.map(Ok),
        };
        entries.into_iter().filter_map(usable).collect()
    }

    pub fn input_path(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.in"))
    }

    fn answer_path(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.{}", if self.is_kattis_data { "ans" } else { "out" }))
    }

    /// Every entry, by name. A folder that does not exist has none.
    pub fn read(&self) -> Result<Vec<StoredEntry>> {
        let paths = if self.path.exists() { files::list(&self.path)? } else { Vec::new() };
        let entries = paths.iter().filter_map(|path| entry_name(path)).map(|name| self.read_entry(name));
        let is_listed = |content: &Content| matches!(content, Content::File(path) if paths.contains(path) && entry_name(path).is_some());
        let fixed = self
            .problem
            .fixed
            .iter()
            .enumerate()
            .filter(|(_, fixed)| self.ledger.is_some() && !is_listed(&fixed.content));
        let fixed = fixed.map(|(index, fixed)| {
            let blank = StoredEntry {
                name: fixed.name.clone(),
                path: fixed.name.clone().into(),
                is_ours: false,
                case: None,
                fault: None,
            };
            blank.with(self.problem.fixed_case(index).map(|case| (case, None)))
        });
        entries.chain(fixed).collect()
    }

    fn read_entry(&self, name: String) -> Result<StoredEntry> {
        let (path, most) = (self.input_path(&name), self.problem.largest_file);
        let (file, answer) = (files::read(&path, most), files::read(&self.answer_path(&name), most).ok());
        let is_in = |ledger: &Ledger| {
            file.as_ref().is_ok_and(|file| ledger.has(&name, file, answer.as_deref().unwrap_or_default()))
        };
        let blank =
            StoredEntry { is_ours: self.ledger.as_ref().is_none_or(is_in), name, path, case: None, fault: None };
        let examined = match self.fixed_with_other_answer(&blank.path) {
            Some(index) => self.problem.fixed_case(index).map(|case| (case, None)),
            None => file.and_then(|file| self.examine(&blank, &file, answer)),
        };
        blank.with(examined)
    }

    /// The position of this input among the problem's own, if its answer is in no `.out` file. `verify` knows where
    /// that is, and by which flags to judge it.
    fn fixed_with_other_answer(&self, input: &Path) -> Option<usize> {
        self.problem.fixed.iter().position(|fixed| {
            let is_other =
                fixed.answer.as_ref().is_some_and(|(place, _)| Path::new(place) != input.with_extension("out"));
            is_other && matches!(&fixed.content, Content::File(path) if path == input)
        })
    }

    fn examine(&self, entry: &StoredEntry, file: &[u8], answer: Option<Vec<u8>>) -> Result<(Case, Option<EntryFault>)> {
        let case = self.problem.admit(file)?.map_err(|why| Usage::InvalidEntry { path: entry.path.clone(), why })?;
        let answer = answer.map(|file| decode(&file).text.into_bytes());
        // Beyond the references' reach, a stored answer is all that there is.
        let case =
            Case { origin: Origin::Fixed(entry.name.clone()), expected: case.expected.or(answer.clone()), ..case };
        let fault = match answer {
            None => self.ledger.is_none().then_some(EntryFault::NoAnswer),
            Some(stored) if self.problem.judge.accepts(&case, &stored)? => None,
            Some(stored) => {
                let fault =
                    JudgeFault::WrongStoredAnswer { entry: entry.path.clone(), stored, right: case.answer().to_vec() };
                Some(EntryFault::Unusable(Error::judge(fault, &case.input)))
            }
        };
        Ok((case, fault))
    }

    /// Keeps other writers out until the result is dropped.
    pub fn lock(&self, cancel: &Cancel) -> Result<File> {
        fs::create_dir_all(&self.path).on(Action::Create, &self.path)?;
        Ok(cancel.fatal(|| os::lock_folder(&self.path)).on(Action::Lock, &self.path)?)
    }

    /// Adds a case under `name`, or under `name-2` and so on if that is taken. With no name, it gets one.
    pub fn add(&self, case: &Case, name: Option<&str>, cancel: &Cancel) -> Result<Added> {
        let name = &name.map_or_else(|| format!("added-{}", files::fingerprint(&case.input)), str::to_owned);
        let _lock = self.lock(cancel)?;
        let same = |stored: &StoredEntry| stored.case.as_ref().is_some_and(|stored| stored.input == case.input);
        if let Some(stored) = self.read()?.into_iter().find(same) {
            return Ok(Added::Duplicate(stored.path));
        }
        let name = self.free_name(name);
        self.write(&name, case).map(|()| Added::New(self.input_path(&name)))
    }

    pub fn free_name(&self, base: &str) -> String {
        let mut names = [base.to_owned()].into_iter().chain((2..).map(|number: u64| format!("{base}-{number}")));
        let is_free = |path: PathBuf| !files::is_taken(&path);
        // Elsewhere, a lone answer is what a kill has left.
        let is_unused = |name: &String| {
            is_free(self.input_path(name)) && (self.ledger.is_none() || is_free(self.answer_path(name)))
        };
        names.find(is_unused).expect("the numbers do not run out")
    }

    /// `name` must be free.
    pub fn write(&self, name: &str, case: &Case) -> Result<()> {
        let answer = self.answer_to(case)?;
        self.ledger.iter().try_for_each(|ledger| ledger.add(name, &case.input, case.answer()))?;
        if let Some(answer) = answer {
            files::replace(&self.answer_path(name), answer)?;
        }
        files::replace(&self.input_path(name), &case.input)
    }

    /// What its answer file is to hold, if it gets one.
    fn answer_to<'c>(&self, case: &'c Case) -> Result<Option<&'c [u8]>> {
        if case.expected.is_some() || !self.is_kattis_data {
            return Ok(case.expected.as_deref());
        }
        // The format wants the file even where an interactor has no use for it.
        if self.problem.is_interactive() && self.problem.fixed.iter().all(|fixed| fixed.has_no_answer_text()) {
            return Ok(Some(&[]));
        }
        Err(self.problem.lacks(Lack::AnswerFile))
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        for path in [self.input_path(name), self.answer_path(name)].into_iter().filter(|path| path.exists()) {
            fs::remove_file(&path).on(Action::Remove, &path)?;
        }
        self.ledger.iter().try_for_each(|ledger| ledger.remove(name))
    }

    /// Two files cannot be replaced in one step, so a copy stands in while they are.
    pub fn replace(&self, name: &str, base: &str, case: &Case) -> Result<()> {
        let stand_in = self.free_name(base);
        self.write(&stand_in, case)?;
        self.remove(name)?;
        self.write(name, case)?;
        self.remove(&stand_in)
    }
}
