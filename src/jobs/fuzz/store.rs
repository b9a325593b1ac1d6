//! The kept inputs between runs: `fuzz/<hash>.in` in a problem's saved folder, shared by all its submissions.

use super::generation::MOST_BYTES;
use super::pool::Pool;
use crate::base::files;
use crate::jobs::saved;
use crate::model::{Case, Result};
use crate::problem::{Mutator, Problem};
use std::fs;
use std::path::{Path, PathBuf};

/// The folder never holds more files, or more bytes.
const MOST_FILES: usize = 500;
const MOST_STORED: u64 = 2 << 20;

pub fn folder(root: &Path, problem: &Problem) -> PathBuf {
    saved::folder(root, problem).join("fuzz")
}

/// In the order of their names.
fn stored(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| path.extension() == Some("in".as_ref()));
    paths
}

/// They only save time, so one that is unreadable or no longer valid is passed over.
pub fn load(folder: &Path, mutator: Mutator) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for path in stored(folder).iter().take(MOST_FILES) {
        if let Some(valid) = mutator.edited(files::read(path, MOST_BYTES as u64).ok())? {
            cases.extend(mutator.answered(valid)?);
        }
    }
    Ok(cases)
}

/// This run's inputs come first, the smallest first. Those of earlier runs get the room that is left, the newest first.
pub fn save(folder: &Path, pool: &Pool) -> Result<()> {
    let mut inputs: Vec<_> = pool.cases().map(|case| &case.input).collect();
    inputs.sort_by_key(|input| input.len());
    let mut paths = Vec::new();
    for input in inputs.into_iter().take(MOST_FILES) {
        let path = folder.join(files::fingerprint(input)).with_extension("in");
        files::write(&path, input)?;
        paths.push(path);
    }
    let mut earlier: Vec<_> = stored(folder).into_iter().filter(|path| !paths.contains(path)).collect();
    earlier.sort_by_cached_key(|path| std::cmp::Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
    let mut bytes = 0;
    for (count, path) in paths.iter().chain(&earlier).enumerate() {
        bytes += fs::metadata(path).map_or(0, |file| file.len());
        if count >= MOST_FILES || bytes > MOST_STORED {
            // Another run may have removed it first.
            _ = fs::remove_file(path);
        }
    }
    Ok(())
}
