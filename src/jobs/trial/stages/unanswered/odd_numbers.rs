//! An output that is negative, or past the modulus, where very many checked ones never were.

use super::inquiry::{Inquiry, suspected};
use super::wider::{self, Harm};
use crate::jobs::contestant::Integers;
use crate::judge::USUAL_MODULI;
use crate::model::{Case, Result, Sign};
use crate::search::Minimised;

const ENOUGH_CHECKED: u64 = 1_000;
/// An answer that falls below zero in earnest, as 1,000,000 - n does, shrinks to one that is only just below.
/// An overflow or a remainder stays far off.
const FAR_BELOW: i128 = -1_000;
/// A longer reference is made from a template, which may use a modulus that this problem does not have.
const SHORT_REFERENCE: usize = 1_500;

pub fn check(inquiry: &Inquiry) -> Result<Option<Minimised>> {
    let observed = inquiry.round.record.observed();
    let (checked, usual) = (observed.checked, observed.checked_range);
    let (negative, past_modulus) = (observed.negative.clone(), observed.past_modulus.clone());
    drop(observed);
    if checked < ENOUGH_CHECKED {
        return Ok(None);
    }
    if let Some(case) = negative.filter(|_| !usual.has_negative())
        && let Some(found) = check_negative(inquiry, &case, checked)?
    {
        return Ok(Some(found));
    }
    for (case, modulus) in past_modulus.into_iter().zip(USUAL_MODULI) {
        let Some(case) = case.filter(|_| is_the_problems(inquiry, modulus, usual)) else { continue };
        let sign = |range: Integers| {
            (range.greatest >= modulus).then(|| Sign::PastModulus {
                printed: range.greatest.to_string(),
                modulus,
                checked,
            })
        };
        return shrunk(inquiry, &case, sign);
    }
    Ok(None)
}

fn check_negative(inquiry: &Inquiry, case: &Case, checked: u64) -> Result<Option<Minimised>> {
    let sign =
        |range: Integers| range.has_negative().then(|| Sign::Negative { printed: range.least.to_string(), checked });
    let range_in = |found: &Minimised| Integers::in_text(&found.finding.failure.output);
    let Some(found) = shrunk(inquiry, case, sign)? else { return Ok(None) };
    if found.finding.case.expected.is_some() {
        return Ok(Some(found));
    }
    let Some(seen) = sign(range_in(&found)).filter(|_| range_in(&found).least <= FAR_BELOW) else { return Ok(None) };
    // A value that is cut down to a narrower type is the usual cause, and GCC has no check for that.
    let shrunk = Case { origin: found.start.origin.clone(), ..found.finding.case.clone() };
    Ok(Some(match wider::harm(inquiry, &shrunk, &seen, None)? {
        Harm::Proved(proved) if range_in(&proved).has_negative() => {
            let now = sign(range_in(&proved));
            wider::with_sign(Minimised { start: found.start, ..*proved }, now)
        }
        _ => found,
    }))
}

fn is_the_problems(inquiry: &Inquiry, modulus: i128, usual: Integers) -> bool {
    let references = inquiry.round.trial.problem.references.as_ref();
    let has_come_near = usual.greatest > modulus / 2;
    let mut sources = references.map(|references| references.sources()).unwrap_or_default().into_iter();
    usual.greatest < modulus
        && sources.any(|source| source.reduces_by(modulus) && (has_come_near || source.text().len() <= SHORT_REFERENCE))
}

fn shrunk(inquiry: &Inquiry, case: &Case, sign: impl Fn(Integers) -> Option<Sign> + Sync) -> Result<Option<Minimised>> {
    inquiry.shrunk(case, |case| {
        let Some(output) = inquiry.output(&case.input)? else { return Ok(None) };
        Ok(sign(Integers::in_text(&output)).map(|sign| suspected(sign, output)))
    })
}
