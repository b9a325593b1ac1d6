//! Finding a problem directory by its path, or by its number in a checkout.

use super::files::Package;
use super::{kattis, other_layouts, testcase_ac};
use crate::base::files;
use crate::model::Result;
use std::path::{Path, PathBuf};

/// The folders of a checkout that hold problems.
const SHELVES: [&str; 4] = ["testcase/boj", "boj", "testcase", ""];

/// A directory of this name wins over one in the checkout, unless it is only a folder of solutions.
pub fn find(name: &Path, checkout: Option<&Path>) -> Result<Option<Package>> {
    let shelved = checkout.into_iter().flat_map(|root| SHELVES.map(|shelf| root.join(shelf).join(name)));
    let mut first = None;
    for folder in [name.to_owned()].into_iter().chain(shelved).filter(|folder| folder.is_dir()) {
        let package = if kattis::is_package(&folder) { kattis::read(&folder)? } else { testcase_ac::read(&folder)? };
        if !package.references.is_empty() && (package.has_inputs() || package.statement.is_some()) {
            return Ok(Some(package));
        }
        if let Some(layout) =
            other_layouts::named(&folder).filter(|_| package.references.is_empty() && !package.has_inputs())
        {
            return Err(layout.into());
        }
        first = first.or(Some(package));
    }
    Ok(first)
}

/// The problems in a folder, or in the folders in that. There are none if it is a problem itself.
pub fn packages_in(folder: &Path) -> Vec<PathBuf> {
    let is_problem = |folder: &Path| {
        let has_references = || testcase_ac::read(folder).is_ok_and(|package| !package.references.is_empty());
        // One that only looks like a Kattis package gets its error, rather than being passed over in silence.
        let is_kattis = kattis::is_package(folder) || folder.join("submissions/accepted").is_dir();
        is_kattis || other_layouts::named(folder).is_some() || has_references()
    };
    let inner = |folder: &Path| {
        let mut paths = files::list(folder).unwrap_or_default();
        paths.retain(|path| path.is_dir() && !files::name_of(path).starts_with('.'));
        paths
    };
    if is_problem(folder) {
        return Vec::new();
    }
    let at_most_one_deeper = |path: PathBuf| {
        if is_problem(&path) { vec![path] } else { inner(&path).into_iter().filter(|path| is_problem(path)).collect() }
    };
    inner(folder).into_iter().flat_map(at_most_one_deeper).collect()
}
