//! Finding the Python behind a version manager's shim.
//!
//! A shim is a shell script that takes many times longer to start than Python itself.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The tool itself, if it is no script.
pub fn python_behind(tool: PathBuf) -> Option<PathBuf> {
    let mut start = [0; 2];
    File::open(&tool).ok()?.read_exact(&mut start).ok()?;
    if &start != b"#!" {
        return Some(tool);
    }
    let folder = env::var_os("PYENV_DIR").map(PathBuf::from).or_else(|| env::current_dir().ok());
    let chosen = env::var("PYENV_VERSION").ok().filter(|version| !version.is_empty());
    folder.and_then(|folder| chosen_in_pyenv(&tool, chosen, &folder)).or_else(|| ask(&tool))
}

/// Even one start of the shim is a third of a quick run, so pyenv's plain case is worked out here.
///
/// `None` for anything else, such as `system` or a version given in part.
fn chosen_in_pyenv(shim: &Path, chosen: Option<String>, folder: &Path) -> Option<PathBuf> {
    let root = shim.parent().filter(|shims| shims.ends_with("shims"))?.parent()?;
    let versions = chosen.or_else(|| {
        let local = folder.ancestors().map(|folder| folder.join(".python-version"));
        fs::read_to_string(local.chain([root.join("version")]).find(|file| file.is_file())?).ok()
    })?;
    let first = versions.split(|c: char| c == ':' || c.is_whitespace()).next()?;
    let python = root.join("versions").join(first).join("bin").join(shim.file_name()?);
    // A project's file must not be able to name a program outside pyenv's own folder.
    (!first.contains('/') && first != ".." && python.is_file()).then_some(python)
}

fn ask(shim: &Path) -> Option<PathBuf> {
    let question = ["-E", "-c", "import sys; print(sys.executable)"];
    let answer = Command::new(shim).args(question).stdin(Stdio::null()).output().ok()?;
    let real = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim_end());
    real.is_file().then_some(real)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variable_beats_the_nearest_file_which_beats_the_global_one() {
        let home = tempfile::tempdir().unwrap();
        let at = |path: &str| home.path().join(path);
        let python = |version: &str| at(&format!("pyenv/versions/{version}/bin/python3"));
        let write = |path: PathBuf, text: &str| {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        ["3.9.1", "3.10.2", "3.11.3"].into_iter().for_each(|version| write(python(version), ""));
        write(at("pyenv/version"), "3.9.1\n");
        write(at("work/.python-version"), "3.10.2\r\n3.9.1\r\n");

        let find = |chosen: Option<&str>, folder| {
            chosen_in_pyenv(&at("pyenv/shims/python3"), chosen.map(str::to_owned), &at(folder))
        };
        assert_eq!(find(None, "other"), Some(python("3.9.1")));
        assert_eq!(find(None, "work/boj"), Some(python("3.10.2")));
        assert_eq!(find(Some("3.11.3:3.9.1"), "work"), Some(python("3.11.3")));
        for unusual in ["system", "3.11", "../versions/3.9.1"] {
            assert_eq!(find(Some(unusual), "work"), None);
        }
    }
}
