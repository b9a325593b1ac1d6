//! The inputs that a package keeps in order to see its validators reject them.

use crate::base::files;
use crate::model::Result;
use crate::problem::Problem;
use crate::problem::package::Package;

pub struct InvalidInputs {
    pub count: usize,
    /// The names of those that the validators accept.
    pub accepted: Vec<String>,
}

/// `None` if it has none, or if the validator that would reject them may be one that cannot be run.
pub fn check(package: &Package, problem: &Problem) -> Result<Option<InvalidInputs>> {
    // With several sets of arguments, one that is invalid in its own group may be valid in another.
    let can_tell = package.unrun_validator.is_none() && package.validator_arguments.len() <= 1;
    let Some(validator) = problem.validator.as_ref().filter(|_| can_tell && !package.invalid_inputs.is_empty()) else {
        return Ok(None);
    };
    let mut accepted = Vec::new();
    for path in &package.invalid_inputs {
        if validator.allows_edit(&files::read(path, problem.largest_file)?)? {
            accepted.push(package.name_of(path));
        }
    }
    Ok(Some(InvalidInputs { count: package.invalid_inputs.len(), accepted }))
}
