//! Finding a language's compiler or interpreter.

use super::language::{Family, Language};
use super::shim;
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

static FOUND: Mutex<BTreeMap<&str, Option<PathBuf>>> = Mutex::new(BTreeMap::new());

pub fn find(language: &Language) -> Option<PathBuf> {
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let search = || {
        let tools = language.tools.iter().filter_map(|tool| which::which(tool).ok());
        let mut tools = tools.filter_map(|tool| std::path::absolute(tool).ok());
        tools.find_map(|tool| if language.family == Family::Python { shim::python_behind(tool) } else { Some(tool) })
    };
    found.entry(language.name).or_insert_with(search).clone()
}

pub fn require(language: &Language) -> Result<PathBuf> {
    find(language).ok_or_else(|| {
        let Language { tools, install, .. } = language;
        Error::Usage(format!("{} was not found on PATH. Install {install}.", tools[0]))
    })
}

/// The `java` of the same JDK as `javac`, since an older one could not load its classes.
pub fn java_beside(javac: &Path) -> PathBuf {
    let beside = fs::canonicalize(javac).map(|javac| javac.with_file_name("java"));
    beside.ok().filter(|java| java.exists()).unwrap_or_else(|| "java".into())
}

/// Changes when the tool is replaced, so that its old builds are not reused.
pub fn identity(tool: &Path) -> String {
    let stamp = fs::metadata(tool).map(|file| (file.len(), file.mtime()));
    format!("{} {:?}", tool.display(), stamp.ok())
}
