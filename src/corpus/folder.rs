//! One problem's corpus on disk.
//!
//! Each file is written whole, the `.out` before the `.in`, and removed in the other order.
//! So whenever a kill comes, every `.in` has its answer.

use super::entry_name;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::problem::{Case, Oracle, Origin, Problem};
use crate::text::decode;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub struct Folder<'a> {
    pub path: PathBuf,
    problem: &'a dyn Problem,
}

/// An entry as it was found.
pub struct Stored {
    pub name: String,
    /// The input with the oracle's answer, or why it is invalid.
    pub case: std::result::Result<Case, String>,
    /// What is wrong with its `.out` file.
    pub wrong_answer: Option<String>,
    pub has_answer: bool,
}

pub enum Added {
    New(PathBuf),
    Duplicate(PathBuf),
}

impl<'a> Folder<'a> {
    pub fn of(corpus: &Path, problem: &'a dyn Problem) -> Self {
        Self { path: corpus.join(problem.name()), problem }
    }

    /// The cases for `verify --corpus`, which also takes a folder that holds the pairs itself.
    pub fn cases(corpus: &Path, problem: &'a dyn Problem) -> Result<Vec<Case>> {
        let nested = Self::of(corpus, problem);
        let folder = if nested.path.is_dir() { nested } else { Self { path: corpus.to_owned(), problem } };
        let entries = folder.read()?;
        if entries.is_empty() {
            return Err(Error::Usage(format!("{} holds no .in files for {}", corpus.display(), problem.name())));
        }
        let usable = |Stored { name, case, wrong_answer, .. }| {
            let path = folder.input_path(&name);
            let case = case.map_err(|why| Error::Usage(format!("{}: {why}", path.display())))?;
            wrong_answer.map_or(Ok(()), |why| Err(Error::judge(format!("{}: {why}", path.display()), &case.input)))?;
            Ok(case)
        };
        entries.into_iter().map(usable).collect()
    }

    pub fn input_path(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.in"))
    }

    fn answer_path(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.out"))
    }

    /// Every entry, by name. A folder that does not exist has none.
    pub fn read(&self) -> Result<Vec<Stored>> {
        let paths = if self.path.exists() { files::list(&self.path)? } else { Vec::new() };
        let mut oracle = self.problem.oracle();
        paths.iter().filter_map(|path| entry_name(path)).map(|name| self.read_entry(name, &mut *oracle)).collect()
    }

    fn read_entry(&self, name: String, oracle: &mut dyn Oracle) -> Result<Stored> {
        let case = match files::read(&self.input_path(&name), self.problem.largest_file()) {
            Ok(file) => oracle.admit(&file)?,
            Err(error) => Err(error.to_string()),
        };
        let answer =
            files::read(&self.answer_path(&name), self.problem.largest_file()).ok().map(|file| decode(&file).text);
        let mut wrong_answer = None;
        if let (Ok(case), Some(answer)) = (&case, &answer)
            && !oracle.accepts(case, answer.as_bytes())?
        {
            let [stored, right] = [answer.as_str(), &String::from_utf8_lossy(&case.expected)]
                .map(|text| crate::text::clip(text.trim(), 40));
            wrong_answer = Some(format!("its .out file says '{stored}', but the answer is '{right}'"));
        }
        let case = case.map(|case| Case { origin: Origin::Fixed(name.clone()), ..case });
        Ok(Stored { name, case, wrong_answer, has_answer: answer.is_some() })
    }

    /// Keeps other writers out until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.path).on("create", &self.path)?;
        let lock = File::open(&self.path).on("open", &self.path)?;
        crate::interrupt::fatal(|| lock.lock()).on("lock", &self.path).map(|()| lock)
    }

    /// Adds a case under `name`, or under `name-2` and so on if that is taken.
    pub fn add(&self, case: &Case, name: &str) -> Result<Added> {
        let _lock = self.lock()?;
        let same = |stored: &Stored| stored.case.as_ref().is_ok_and(|stored| stored.input == case.input);
        if let Some(stored) = self.read()?.into_iter().find(same) {
            return Ok(Added::Duplicate(self.input_path(&stored.name)));
        }
        let name = self.free_name(name);
        self.write(&name, case).map(|()| Added::New(self.input_path(&name)))
    }

    pub fn free_name(&self, base: &str) -> String {
        let mut names = [base.to_owned()].into_iter().chain((2..).map(|number: u64| format!("{base}-{number}")));
        names.find(|name| self.input_path(name).symlink_metadata().is_err()).expect("the numbers do not run out")
    }

    /// `name` must be free.
    pub fn write(&self, name: &str, case: &Case) -> Result<()> {
        files::write_durably(&self.answer_path(name), &case.expected)?;
        files::write_durably(&self.input_path(name), &case.input)
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        [self.input_path(name), self.answer_path(name)]
            .iter()
            .try_for_each(|path| fs::remove_file(path).on("remove", path))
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
