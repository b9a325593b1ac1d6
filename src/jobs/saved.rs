//! Failing inputs, kept in a `root` folder and tried first next time. The commands use `.banrye/`.
//!
//! `<problem>/<hash>.in` is the input, in the judge's layout, `<hash>.out` its answer, and `<hash>.actual` what
//! the submission printed. `<hash>.dialogue` holds both sides of an interactive run. `<hash>.generator` holds the version of the generator programs that made it, and an
//! empty `<hash>.derived` says that banrye did, so that it is judged as a derived input again. `<hash>.shape` names
//! a worst case against one library, for the same reason.
//!
//! `latest.in`, `.out` and `.actual`, beside the problems' folders, are a copy of the failure that was shown last.
//!
//! Whatever is run again may be held against any later submission, so it must be a fair input:
//! - Where only a validator vouches for a shrunk input, `<hash>.original` is what it was shrunk
//!   from, and that is run in its place.
//! - An input that nothing vouches for is saved as `<hash>.txt`, and is not run again.

use crate::base::files;
use crate::format::shapes::Shape;
use crate::model::{Case, Dialogue, Error, MIB, Origin, Result, SavedAs, Usage, Warning};
use crate::problem::{Problem, Validity};
use crate::search::{Finding, Inputs};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// This many of the newest failures run first, outside the budget,
const NEWEST: usize = 20;
/// and no more than this many bytes are held at once.
const LOADED_BYTES: u64 = 64 * MIB;

pub fn folder(root: &Path, problem: &Problem) -> PathBuf {
    root.join(&problem.storage_name)
}

#[derive(Clone)]
pub struct Saved {
    pub path: PathBuf,
    /// The input that it was shrunk from, if only a validator vouches for the shrunk one.
    pub original: Option<PathBuf>,
    pub output: PathBuf,
    pub dialogue: Option<PathBuf>,
}

/// What should be run again, of an input and the `start` that it was shrunk from.
pub fn to_run_again<'a>(problem: &Problem, case: &'a Case, start: &'a Case) -> &'a Case {
    if matches!(problem.validity(), Validity::Validator(_)) { start } else { case }
}

pub fn save(root: &Path, problem: &Problem, Finding { case, failure }: &Finding, start: &Case) -> Result<Saved> {
    let generated = case.input != start.input || matches!(start.origin, Origin::Generated { .. } | Origin::Saved(_));
    let extension = if problem.validity() == Validity::Unchecked && !generated { "txt" } else { "in" };
    let path = folder(root, problem).join(files::fingerprint(&case.input)).with_extension(extension);
    let again = to_run_again(problem, case, start);
    let original = (again.input != case.input).then(|| path.with_extension("original"));
    if let Some(original) = &original {
        files::write(original, &again.input)?;
    }
    if let Some(expected) = &case.expected {
        files::write(&path.with_extension("out"), expected)?;
    }
    let version = match &start.origin {
        Origin::Saved(earlier) => earlier.generator_version.as_ref(),
        Origin::Generated { .. } | Origin::Fixed(_) => problem.generator_version.as_ref(),
        Origin::Given | Origin::Derived(_) | Origin::NoInput => None,
    };
    if start.origin.is_derived() {
        files::write(&path.with_extension("derived"), &[])?;
    } else {
        _ = fs::remove_file(path.with_extension("derived"));
    }
    if let Some(shape) = start.origin.shape().and_then(Shape::named).filter(|shape| shape.is_against_a_library()) {
        files::write(&path.with_extension("shape"), shape.name().as_bytes())?;
    }
    if let Some(version) = version {
        files::write(&path.with_extension("generator"), version.as_bytes())?;
    }
    let output = path.with_extension("actual");
    files::write(&output, &failure.output)?;
    let mut dialogue = None;
    if let Some(spoken) = &failure.dialogue {
        let transcript = path.with_extension("dialogue");
        files::write(&transcript, &spoken.start(Dialogue::KEPT_BYTES).transcript())?;
        dialogue = Some(transcript);
    }
    // The input comes last, since it is what a later run looks for.
    files::write(&path, &case.input)?;
    Ok(Saved { path, original, output, dialogue })
}

pub fn keep_as_latest(root: &Path, Finding { case, failure }: &Finding) -> Result<()> {
    let (input, answer) = (root.join("latest.in"), root.join("latest.out"));
    match &case.expected {
        Some(expected) => files::write(&answer, expected)?,
        // An earlier input's answer must not pass for this one's.
        None => _ = fs::remove_file(answer),
    }
    files::write(&input.with_extension("actual"), &failure.output)?;
    files::write(&input, &case.input)
}

/// Says so if an input was saved before the generators were last edited.
pub fn outdated(root: &Path, problem: &Problem, origin: &Origin) -> Option<Warning> {
    let Origin::Saved(SavedAs { generator_version: version @ Some(_), .. }) = origin else { return None };
    (*version != problem.generator_version).then(|| Warning::FromEarlierGenerator { folder: folder(root, problem) })
}

/// The saved failures of a problem, newest first. Answers are taken from the oracle again, not from the files.
pub struct Stored<'a> {
    problem: &'a Problem,
    pub newest: Vec<Case>,
    /// These are read as the search reaches them.
    older: Vec<PathBuf>,
    unusable: Mutex<BTreeMap<PathBuf, Error>>,
}

impl<'a> Stored<'a> {
    pub fn load(root: &Path, problem: &'a Problem, with_derived: bool) -> Result<Self> {
        let mut paths = files::list(&folder(root, problem)).unwrap_or_default();
        paths.retain(|path| path.extension() == Some("in".as_ref()) && (with_derived || !is_derived(path)));
        paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
        let to_run =
            |path: PathBuf| Some(path.with_extension("original")).filter(|original| original.exists()).unwrap_or(path);
        let mut paths: Vec<_> = paths.into_iter().map(to_run).collect();

        let older = paths.split_off(fitting(&paths[..paths.len().min(NEWEST)]).len());
        let mut stored = Self { problem, newest: Vec::new(), older, unusable: Mutex::default() };
        for path in &paths {
            let case = stored.read(path)?;
            stored.newest.extend(case);
        }
        Ok(stored)
    }

    /// `passed` is how many of them passed, if that was all that ran.
    pub fn warnings(&self, passed: Option<u64>) -> Vec<Warning> {
        let unusable = self.unusable.lock().unwrap_or_else(PoisonError::into_inner);
        let older_unusable = self.older.iter().filter(|path| unusable.contains_key(*path)).count();
        let usable = self.newest.len() + self.older.len() - older_unusable;
        let skipped = passed.map(|passed| usable.saturating_sub(passed as usize)).filter(|&skipped| skipped > 0);
        let files = unusable.iter().map(|(path, why)| Warning::SavedSkipped { path: path.clone(), why: why.clone() });
        files.chain(skipped.map(|skipped| Warning::TooMuchSaved { skipped })).collect()
    }

    /// `None` for one that cannot be used.
    fn read(&self, path: &Path) -> Result<Option<Case>> {
        let admitted = files::read(path, self.problem.largest_file).and_then(|file| self.problem.admit(&file));
        match admitted
            .and_then(|admitted| admitted.map_err(|why| Usage::InvalidEntry { path: path.into(), why }.into()))
        {
            Ok(case) => Ok(Some(labelled(case, path))),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            Err(why) => {
                self.unusable.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into(), why);
                Ok(None)
            }
        }
    }
}

/// The older ones.
impl Inputs for Stored<'_> {
    fn end(&self) -> u64 {
        self.older.len() as u64
    }

    fn start_of_budget(&self) -> u64 {
        0
    }

    fn cases(&self, positions: Range<u64>) -> Result<Vec<Case>> {
        let paths = fitting(&self.older[positions.start as usize..positions.end as usize]);
        let files: Vec<_> = paths.iter().map_while(|path| files::read(path, self.problem.largest_file).ok()).collect();
        match self.problem.admit_many(&files) {
            Ok(cases) if !cases.is_empty() => {
                Ok(cases.into_iter().zip(paths).map(|(case, path)| labelled(case, path)).collect())
            }
            _ => Ok(self.read(&paths[0])?.into_iter().collect()),
        }
    }
}

/// As many of the first files as may be held at once, and at least one.
fn fitting(paths: &[PathBuf]) -> &[PathBuf] {
    let mut bytes = 0;
    let fits = |path: &&PathBuf| {
        let before = bytes;
        bytes += fs::metadata(path).map_or(0, |file| file.len());
        before <= LOADED_BYTES
    };
    &paths[..paths.iter().take_while(fits).count()]
}

fn labelled(case: Case, path: &Path) -> Case {
    let [generator_version, shape] =
        ["generator", "shape"].map(|mark| fs::read_to_string(path.with_extension(mark)).ok());
    Case {
        origin: Origin::Saved(SavedAs { path: path.into(), generator_version, is_derived: is_derived(path), shape }),
        ..case
    }
}

fn is_derived(path: &Path) -> bool {
    path.with_extension("derived").exists()
}
