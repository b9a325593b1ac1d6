//! Finding a language's compiler or interpreter.

use super::language::{Family, Language};
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

static FOUND: Mutex<BTreeMap<&str, Option<PathBuf>>> = Mutex::new(BTreeMap::new());

pub fn find(language: &Language) -> Option<PathBuf> {
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let search = || {
        let tools = language.tools.iter().filter_map(|tool| which::which(tool).ok());
        let mut tools = tools.filter_map(|tool| std::path::absolute(tool).ok());
        tools.find_map(|tool| if language.family == Family::Python { behind_shim(tool) } else { Some(tool) })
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

/// A pyenv shim is a shell script that takes many times longer to start than Python itself.
fn behind_shim(tool: PathBuf) -> Option<PathBuf> {
    let mut start = [0; 2];
    File::open(&tool).ok()?.read_exact(&mut start).ok()?;
    if &start != b"#!" {
        return Some(tool);
    }
    let mut ask = Command::new(tool);
    let answer = ask.args(["-E", "-c", "import sys; print(sys.executable)"]).stdin(Stdio::null()).output().ok()?;
    let real = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim_end());
    real.is_file().then_some(real)
}
