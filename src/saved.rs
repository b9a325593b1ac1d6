//! Failing inputs, kept under `.banrye/` in the current folder and tried first next time.
//!
//! `<problem>/<hash>.in` is the input, in the judge's layout, and `<hash>.out` its answer.
//! `<hash>.original` is what it was shrunk from, where that is kept.

use crate::error::Result;
use crate::files::{self, MIB};
use crate::problem::{Case, Oracle, Origin, Problem};
use crate::verdict::{Warning, WarningKind};
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

/// The newest failures are loaded until they come to this many bytes.
const LOADED_BYTES: u64 = 64 * MIB;

fn folder(problem: &dyn Problem) -> PathBuf {
    Path::new(".banrye").join(problem.storage_name())
}

/// Returns the path of the input.
pub fn save(problem: &dyn Problem, case: &Case) -> Result<PathBuf> {
    let path = folder(problem).join(files::fingerprint(&case.input) + ".in");
    files::write(&path.with_extension("out"), &case.expected)?;
    files::write(&path, &case.input).map(|()| path)
}

pub fn save_original(saved: &Path, original: &[u8]) -> Result<PathBuf> {
    let path = saved.with_extension("original");
    files::write(&path, original).map(|()| path)
}

/// The newest comes first. Answers are taken from the oracle again, not from the files.
pub fn load(problem: &dyn Problem, oracle: &mut dyn Oracle, warnings: &mut Vec<Warning>) -> Result<Vec<Case>> {
    let mut paths = files::list(&folder(problem)).unwrap_or_default();
    paths.retain(|path| path.extension() == Some("in".as_ref()));
    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));

    let (mut cases, mut bytes) = (Vec::new(), 0);
    for (done, path) in paths.iter().enumerate() {
        if bytes > LOADED_BYTES {
            let left = paths.len() - done;
            warnings.push(
                WarningKind::SkippedFile
                    .says(format!("The {left} oldest saved failures were not run: too much is saved.")),
            );
            break;
        }
        let admitted = match files::read(path, problem.largest_file()) {
            Ok(file) => oracle.admit(&file)?,
            Err(error) => Err(error.to_string()),
        };
        match admitted {
            Ok(case) => {
                bytes += case.input.len() as u64;
                cases.push(Case { origin: Origin::Saved, ..case });
            }
            Err(why) => warnings.push(WarningKind::SkippedFile.says(format!("{} was skipped: {why}", path.display()))),
        }
    }
    Ok(cases)
}
