//! Finding a problem directory by its path, or by its number in a checkout.

use super::files::Package;
use super::{kattis, testcase_ac};
use crate::model::Result;
use std::path::Path;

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
        first = first.or(Some(package));
    }
    Ok(first)
}
