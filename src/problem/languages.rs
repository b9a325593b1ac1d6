//! Which language, and which version of it, a problem's judge gives a file, and how it builds that.

use crate::base::files::{self, RealPath, name_of};
use crate::lang::{Dialect, Options, OwnFolder};
use crate::model::{KnownLimits, OnlineJudge, Oversight, StreamFiles, UNKNOWN};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The default has no say, and leaves it to a file's extension.
#[derive(Clone, Default)]
pub struct Languages {
    /// The name of a language for an extension.
    pub by_extension: &'static [(&'static str, &'static str)],
    /// The name of a language for a file, by its path within `folder`.
    pub by_name: BTreeMap<String, String>,
    /// The other sources of a program that has several, by the same path of its main file.
    pub other_sources: BTreeMap<String, Vec<PathBuf>>,
    /// The programs that have a folder to themselves, by the same path.
    pub own_folders: BTreeMap<String, OwnFolder>,
    pub folder: PathBuf,
    /// `None` until something says which it is.
    pub judge: Option<&'static OnlineJudge>,
    pub known_limits: KnownLimits,
    /// The files that the judge has a solution read and write.
    pub stream_files: Option<StreamFiles>,
    /// What the judge replaces in the files in `folder`.
    pub constants: Vec<(String, String)>,
    /// Whether a `.py` file that does not say may be Python 2.
    pub may_be_python_2: bool,
}

impl Languages {
    /// The error names a language that banrye cannot run.
    pub fn of(&self, path: &Path) -> Result<Option<Dialect>, Oversight> {
        let by_name = self.within(path).and_then(|name| self.by_name.get(&name)).map(String::as_str);
        let by_extension = self.by_extension.iter().find(|(extension, _)| path.extension() == Some(extension.as_ref()));
        let Some(name) = by_name.or(by_extension.map(|&(_, name)| name)) else { return Ok(None) };
        let other = || Oversight::OtherLanguage { path: path.to_owned(), language: name.to_owned() };
        Dialect::named(name).map(Some).ok_or_else(other)
    }

    /// The `given` options, with what the judge adds for this file. A language or a judge that is given stays.
    pub fn options(&self, path: &Path, given: Options) -> Options {
        let name = self.within(path);
        let others = name.iter().filter_map(|name| self.other_sources.get(name)).flatten();
        Options {
            dialect: given.dialect.or_else(|| self.of(path).ok().flatten()),
            flags: given.flags.iter().cloned().chain(others.map(|path| path.display().to_string())).collect(),
            judge: given.judge.or(self.judge),
            known_limits: self.known_limits,
            own_folder: name.as_ref().and_then(|name| self.own_folders.get(name)).copied(),
            replacements: name.map(|_| self.constants.clone()).unwrap_or_default(),
            ..given
        }
    }

    /// The same for a solution that is on trial. A reference may use the standard streams whatever the judge demands.
    pub fn options_on_trial(&self, path: &Path, given: Options) -> Options {
        let stream_files = given.stream_files.clone().or_else(|| self.stream_files.clone());
        self.options(path, Options { stream_files, ..given })
    }

    /// It changes nothing for a file that CPython would not run.
    pub fn run_in_pypy(&mut self, path: &Path) {
        let dialect = self.of(path).ok().and_then(|named| named.or_else(|| Dialect::of_file(path)));
        if dialect.is_some_and(|dialect| dialect.language.driver.is_faster_in_pypy()) {
            self.by_name.extend(self.within(path).map(|name| (name, "pypy".into())));
        }
    }

    pub fn within(&self, path: &Path) -> Option<String> {
        let (folder, root) = (files::folder_of(path).real().ok()?, self.folder.real().ok()?);
        Some(folder.strip_prefix(root).ok()?.join(name_of(path)).display().to_string())
    }

    pub fn judge(&self) -> &'static OnlineJudge {
        self.judge.unwrap_or(&UNKNOWN)
    }

    /// Whether it is source in any language, even one that banrye cannot run.
    pub fn is_source(&self, path: &Path) -> bool {
        !matches!(self.of(path), Ok(None)) || Dialect::of_file(path).is_some()
    }
}
