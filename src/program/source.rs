//! A user's file, read and made ready to build. The file itself is never changed.

use super::language::{Dialect, Family, LANGUAGES};
use super::repair::{encoding, java};
use crate::error::{Context, Error, Result};
use crate::files::{self, MIB};
use crate::run::Limits;
use crate::verdict::Warning;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// No judge takes a source file near this size.
const LARGEST_SOURCE: u64 = 16 * MIB;

/// How to build a file, beyond what its name says.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub dialect: Option<Dialect>,
    pub flags: Vec<String>,
    /// Folders in which to look for C and C++ headers.
    pub includes: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// `None` for an executable, which is run as it is.
    pub code: Option<Code>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone)]
pub struct Code {
    pub dialect: Dialect,
    pub text: String,
    /// The name of the copy in the cache.
    pub file_name: String,
    /// Java's main class.
    pub class: String,
    pub flags: Vec<String>,
    pub includes: Vec<PathBuf>,
}

impl Source {
    pub fn read(path: &Path, options: &Options) -> Result<Self> {
        let metadata = fs::metadata(path).on("read", path)?;
        let mut source = Self { path: path.to_owned(), code: None, warnings: Vec::new() };
        let Some(dialect) = options.dialect.or_else(|| Dialect::of_file(path)) else {
            let executable = metadata.is_file() && metadata.permissions().mode() & 0o111 != 0;
            return if executable && can_be_executed(path) { Ok(source) } else { Err(unknown_language(path)) };
        };

        let language = dialect.language;
        let mut text = encoding::to_utf8(&files::read(path, LARGEST_SOURCE)?, language.family, &mut source.warnings);
        let class = (language.family == Family::Java).then(|| java::main_class(&mut text, &mut source.warnings));
        let java::Names { file, class } = class.unwrap_or_default();
        let dialect_flag = Some(dialect.flag.to_owned()).filter(|flag| !flag.is_empty());
        source.code = Some(Code {
            dialect,
            text,
            file_name: format!("{file}.{}", language.extensions[0]),
            class,
            flags: dialect_flag.into_iter().chain(options.flags.iter().cloned()).collect(),
            includes: options.includes.clone(),
        });
        Ok(source)
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The problem's limits with this file's language's allowance.
    pub fn allowance(&self, limits: Limits) -> Limits {
        self.code.as_ref().map_or(limits, |code| code.dialect.language.allowance(limits))
    }

    pub fn family(&self) -> Option<Family> {
        self.code.as_ref().map(|code| code.dialect.language.family)
    }
}

/// Files from Windows drives all look executable, so the mode alone does not tell.
fn can_be_executed(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = fs::File::open(path).and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start));
    // A file that may be run but not read gets the benefit of the doubt.
    read.map_or_else(
        |error| error.kind() == std::io::ErrorKind::PermissionDenied,
        |()| &start == b"\x7fELF" || start.starts_with(b"#!"),
    )
}

fn unknown_language(path: &Path) -> Error {
    let names: Vec<_> = LANGUAGES.iter().map(|language| language.name).collect();
    Error::Usage(format!(
        "{} is neither an executable nor source in a known language. Name its language with --lang: {}.",
        path.display(),
        names.join(", ")
    ))
}
