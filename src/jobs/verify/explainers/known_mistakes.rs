//! The problem's known mistakes that the submission behaves like.

use super::{Clue, Explained, Failed, Found};
use crate::jobs::trial::Trial;
use crate::jobs::verify::diagnose::{Diagnosed, Examinee, diagnose};
use crate::model::{Result, Warning};

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let Trial { problem, settings, control, .. } = failed.round.trial;
    let examinee =
        Examinee { submission: failed.survey.submission(), file: failed.built.source.path(), judge: failed.judge };
    Ok(match diagnose(problem, examinee, failed.finding, settings, &control.cancel)? {
        Diagnosed::Sure(diagnosis) => Some(Clue::new(Found::Diagnosis(diagnosis), Explained::Fully)),
        Diagnosed::OutOfTime => Some(Clue::warning(Warning::DiagnosisIncomplete, Explained::Not)),
        Diagnosed::Nothing => None,
    })
}
