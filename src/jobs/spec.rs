//! The text of a spec, for a person to edit and save.

use crate::base::cancel::Cancel;
use crate::base::control::Control;
use crate::base::files;
use crate::format::learn::sampled::draft;
use crate::judge::LARGEST_TEXT;
use crate::model::{Drafted, Oversight, Result, Usage};
use crate::problem::Problem;
use crate::problem::package::Statement;
use std::path::PathBuf;

pub enum SpecText {
    /// The one that the problem has.
    Own(String),
    Learnt(String),
    Draft(String),
    OfStatement(String, Drafted),
}

pub fn of_samples(samples: &[PathBuf], cancel: &Cancel) -> Result<SpecText> {
    drafted(&read_all(samples)?, cancel)
}

pub fn of_statement(statement: &Statement, samples: &[PathBuf], cancel: &Cancel) -> Result<SpecText> {
    let samples = read_all(samples)?;
    match cancel.fatal(|| statement.draft(&samples)) {
        Some((text, drafted)) => Ok(SpecText::OfStatement(text, drafted)),
        None => Err(Usage::Unusable(Oversight::Undrafted(statement.path.clone())).into()),
    }
}

fn read_all(samples: &[PathBuf]) -> Result<Vec<Vec<u8>>> {
    samples.iter().map(|path| files::read(path, LARGEST_TEXT)).collect()
}

pub fn of_problem(problem: &Problem, control: &Control) -> Result<SpecText> {
    if let Some(deriver) = problem.deriver()? {
        return Ok(SpecText::Learnt(deriver.text()?));
    }
    let Some(spec) = problem.format.as_ref().and_then(|format| format.spec()) else {
        return drafted(&problem.own_inputs(false, control)?, &control.cancel);
    };
    let text = format!("{}\n", spec.text().trim());
    Ok(match problem.drafted.clone() {
        Some(drafted) => SpecText::OfStatement(text, drafted),
        None => SpecText::Own(text),
    })
}

fn drafted(samples: &[Vec<u8>], cancel: &Cancel) -> Result<SpecText> {
    let samples: Vec<_> = samples.iter().map(Vec::as_slice).collect();
    Ok(SpecText::Draft(cancel.fatal(|| draft(&samples)).ok_or(Usage::NoDraft)?))
}
