//! Reading the inputs that the user names.

use crate::base::cancel::Cancel;
use crate::base::files;
use crate::model::{Case, Result, Usage};
use crate::problem::Problem;
use std::path::Path;

/// The input, checked and answered. With no path it comes from standard input.
pub fn read_case(problem: &Problem, path: Option<&Path>, cancel: &Cancel) -> Result<Case> {
    let file = cancel.fatal(|| match path {
        Some(path) => files::read(path, problem.largest_file),
        None => files::read_standard_input(problem.largest_file),
    })?;
    let invalid = |why| Usage::InvalidInput { path: path.map(Into::into), problem: problem.name.clone(), why };
    let case = problem.admit(&file)?.map_err(invalid)?;
    problem.vouch(&case)?;
    Ok(case)
}
