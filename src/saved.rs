//! Failing inputs, kept under `.banrye/` in the current folder and tried first next time.
//!
//! `<problem>/<hash>.in` is the input, in the judge's layout, and `<hash>.out` its answer.
//!
//! Whatever is run again may be held against any later submission, so it must be a fair input:
//! - Where only a validator vouches for a shrunk input, `<hash>.original` is what it was shrunk
//!   from, and that is run in its place.
//! - An input that nothing vouches for is saved as `<hash>.txt`, and is not run again.

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::problem::{Case, Oracle, Origin, Problem, Validity};
use crate::verdict::{Warning, WarningKind};
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

/// The newest failures are loaded until they come to this many bytes.
const LOADED_BYTES: u64 = 64 * MIB;

fn folder(problem: &dyn Problem) -> PathBuf {
    Path::new(".banrye").join(problem.storage_name())
}

pub struct Saved {
    pub path: PathBuf,
    pub original: Option<PathBuf>,
}

/// What should be run again, of an input and the `start` that it was shrunk from.
pub fn to_run_again<'a>(problem: &dyn Problem, case: &'a Case, start: &'a Case) -> &'a Case {
    if matches!(problem.validity(), Validity::Validator(_)) { start } else { case }
}

pub fn save(problem: &dyn Problem, case: &Case, start: &Case) -> Result<Saved> {
    let generated = case.input != start.input || matches!(start.origin, Origin::Generated { .. } | Origin::Saved);
    let extension = if problem.validity() == Validity::Unchecked && !generated { "txt" } else { "in" };
    let path = folder(problem).join(files::fingerprint(&case.input)).with_extension(extension);
    let again = to_run_again(problem, case, start);
    let original = (again.input != case.input).then(|| path.with_extension("original"));
    if let Some(original) = &original {
        files::write(original, &again.input)?;
    }
    files::write(&path.with_extension("out"), &case.expected)?;
    files::write(&path, &case.input).map(|()| Saved { path, original })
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
        let path = Some(path.with_extension("original")).filter(|original| original.exists()).unwrap_or(path.clone());
        let admitted = match files::read(&path, problem.largest_file()).and_then(|file| oracle.admit(&file)) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            admitted => admitted.unwrap_or_else(|error| Err(error.to_string())),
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
