//! The one way in which every wrong output differs from its answer.

use super::{Clue, Explained, Failed, Found};
use crate::judge::{Answers, USUAL_MODULI, Wrong, mismatch};
use crate::model::{Cause, Mismatch, Operands, Result, Verdict};

/// A smaller constant would divide the differences by chance.
const LEAST_MODULUS: i64 = 10_000;

/// For what is the whole fault.
pub fn explain_exactly(failed: &mut Failed) -> Result<Option<Clue>> {
    explain_if(failed, |mismatch| {
        !matches!(
            mismatch,
            Mismatch::OffBy(_) | Mismatch::TooHigh | Mismatch::TooLow | Mismatch::StopsShort | Mismatch::GoesOn
        )
    })
}

/// For what only narrows the search.
pub fn explain_roughly(failed: &mut Failed) -> Result<Option<Clue>> {
    explain_if(failed, |_| true)
}

fn explain_if(failed: &mut Failed, is_wanted: fn(Mismatch) -> bool) -> Result<Option<Clue>> {
    if !failed.needs_a_cause() || !failed.allows_experiments() {
        return Ok(None);
    }
    failed.survey.begin()?;
    let found = of_survey(failed).filter(|&(mismatch, _)| is_wanted(mismatch));
    Ok(found.map(|(mismatch, wrong)| Clue::new(Found::Cause(Cause::Output { mismatch, wrong }), Explained::Partly)))
}

/// With the number of outputs that show it.
pub fn of_survey(failed: &Failed) -> Option<(Mismatch, usize)> {
    // Where several outputs are right, the difference from one of them means nothing.
    if failed.survey.verdict() != Verdict::WrongAnswer || failed.judge.answers() == Answers::Several {
        return None;
    }
    let mut all = Vec::new();
    for tried in failed.survey.failing() {
        if let Some(failure) = tried.failure.as_ref().filter(|failure| failure.verdict == Verdict::WrongAnswer) {
            all.push(Wrong::new(tried.case.expected.as_ref()?, &failure.output));
        }
    }
    let written = failed.built.source.constants().into_iter().filter_map(|constant| match constant {
        Operands::Numbers { wanted, .. } if wanted >= LEAST_MODULUS && !(wanted as u64).is_power_of_two() => {
            Some(wanted.into())
        }
        _ => None,
    });
    let moduli: Vec<i128> = USUAL_MODULI.into_iter().chain(written).collect();
    Some((mismatch(&all, &moduli)?, all.len()))
}
