//! The text of a spec, for a person to edit and save.

use crate::base::cancel::Cancel;
use crate::base::control::Control;
use crate::base::files;
use crate::format::learn::sampled::draft;
use crate::judge::LARGEST_TEXT;
use crate::model::{Result, Usage};
use crate::problem::Problem;
use std::path::PathBuf;

pub enum SpecText {
    /// The one that the problem has.
    Own(String),
    Learnt(String),
    Draft(String),
}

pub fn of_samples(samples: &[PathBuf], cancel: &Cancel) -> Result<SpecText> {
    let samples = samples.iter().map(|path| files::read(path, LARGEST_TEXT)).collect::<Result<Vec<_>>>()?;
    drafted(&samples, cancel)
}

pub fn of_problem(problem: &Problem, control: &Control) -> Result<SpecText> {
    if let Some(deriver) = problem.deriver()? {
        return Ok(SpecText::Learnt(deriver.text()?));
    }
    match problem.format.as_ref().and_then(|format| format.spec()) {
        Some(spec) => Ok(SpecText::Own(format!("{}\n", spec.text().trim()))),
        None => drafted(&problem.own_inputs(false, control)?, &control.cancel),
    }
}

fn drafted(samples: &[Vec<u8>], cancel: &Cancel) -> Result<SpecText> {
    let samples: Vec<_> = samples.iter().map(Vec::as_slice).collect();
    Ok(SpecText::Draft(cancel.fatal(|| draft(&samples)).ok_or(Usage::NoDraft)?))
}
