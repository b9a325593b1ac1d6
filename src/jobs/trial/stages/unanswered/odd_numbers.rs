//! An output that is negative, or past the modulus, where very many checked ones never were.

use super::inquiry::{Inquiry, suspected};
use super::wider::{self, Harm};
use crate::base::text::tokens;
use crate::jobs::contestant::Integers;
use crate::judge::USUAL_MODULI;
use crate::lang::Source;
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
        let Some(case) = case else { continue };
        if is_the_problems(inquiry, modulus, usual) {
            return shrunk(inquiry, &case, |range| {
                let printed = range.greatest.to_string();
                (range.greatest >= modulus).then_some(Sign::PastModulus { printed, modulus, checked })
            });
        }
    }
    Ok(None)
}

fn check_negative(inquiry: &Inquiry, case: &Case, checked: u64) -> Result<Option<Minimised>> {
    let sign =
        |range: Integers| range.has_negative().then(|| Sign::Negative { printed: range.least.to_string(), checked });
    let Some(found) = shrunk(inquiry, case, sign)? else { return Ok(None) };
    let least = Integers::in_text(&found.finding.failure.output).least;
    if found.finding.case.expected.is_some() {
        return Ok(Some(found));
    }
    if least > FAR_BELOW {
        return Ok(None);
    }
    // A value that is cut down to a narrower type is the usual cause, and GCC has no check for that.
    let shrunk = Case { origin: found.start.origin.clone(), ..found.finding.case.clone() };
    let sign_on = |_: &Case, output: &[u8]| Ok(sign(Integers::in_text(output)));
    if let Harm::Proved(proved) = wider::harm(inquiry, &shrunk, &sign_on, None)? {
        return Ok(Some(Minimised { start: found.start, ..*proved }));
    }
    if !found.cut_short {
        return Ok(Some(found));
    }
    // Shrinking that was cut short must at least have shown that the number does not near zero as the input shrinks.
    let at_first = Integers::in_text(&inquiry.output(&case.input)?.unwrap_or_default()).least;
    let stays_far = shrunk.input.len() < case.input.len() && least <= at_first / 2;
    Ok(stays_far.then_some(found))
}

/// Where no checked answer has come near the modulus, only the reference shows that it applies. It may apply to just one
/// of several numbers.
fn is_the_problems(inquiry: &Inquiry, modulus: i128, usual: Integers) -> bool {
    let has_come_near = usual.greatest > modulus / 2;
    let samples = inquiry.round.record.observed().samples();
    let is_one_number = samples.iter().all(|sample| tokens(sample.answer()).count() == 1);
    let applies = |source: &&Source| {
        source.reduces_by(modulus) && (has_come_near || (is_one_number && source.text().len() <= SHORT_REFERENCE))
    };
    usual.greatest < modulus && inquiry.references().iter().any(applies)
}

fn shrunk(inquiry: &Inquiry, case: &Case, sign: impl Fn(Integers) -> Option<Sign> + Sync) -> Result<Option<Minimised>> {
    inquiry.shrunk(case, |case| {
        let Some(output) = inquiry.output(&case.input)? else { return Ok(None) };
        Ok(sign(Integers::in_text(&output)).map(|sign| suspected(sign, output)))
    })
}
