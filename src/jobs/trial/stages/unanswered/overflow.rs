//! An integer that wraps round, on a line where it never does when the answer is known to be right.

use super::inquiry::{Inquiry, suspected};
use super::wider::{self, Harm};
use crate::jobs::trial::wraps::Wraps;
use crate::model::{Case, Result, SanitizerFinding, Sign};
use crate::search::Minimised;
use rayon::prelude::*;

/// So many inputs run in any case, and more while one part in this many of the budget lasts.
const REQUIRED: usize = 6;
const SHARE: u32 = 20;
const MOST: usize = 60;
/// A line whose wrap has done no harm on so many inputs is left alone.
const ENOUGH_HARMLESS: usize = 4;

pub fn check(inquiry: &Inquiry) -> Result<Option<Minimised>> {
    let round = inquiry.round;
    let Some(wraps) = Wraps::of(round)? else { return Ok(None) };
    let (unchecked, clock) = (round.record.observed().unchecked(MOST), round.plan.clock);
    let (started, at_once) = (clock.now(), round.trial.settings.jobs.max(1));
    let mut harmless = Vec::<SanitizerFinding>::new();
    for (number, cases) in unchecked.chunks(at_once).enumerate() {
        if number * at_once >= REQUIRED && round.plan.time.is_some_and(|time| clock.since(started) > time / SHARE) {
            break;
        }
        let reports: Vec<_> = cases.par_iter().map(|case| wraps.all_on(&case.input)).collect::<Result<_>>()?;
        for (case, reported) in cases.iter().zip(reports) {
            for wrap in reported {
                if wraps.is_on_purpose(&wrap)? {
                    continue;
                }
                let sign_on = |case: &Case, _: &[u8]| sign_at_line_of(&wrap, &wraps, case);
                let harm =
                    if wrap.has_64_bits() { Harm::Unknown } else { wider::harm(inquiry, case, &sign_on, wrap.line)? };
                match harm {
                    Harm::Proved(found) => return Ok(Some(*found)),
                    Harm::None
                        if harmless.iter().filter(|other| other.is_at_line_of(&wrap)).count() < ENOUGH_HARMLESS =>
                    {
                        harmless.push(wrap);
                    }
                    Harm::None => wraps.excuse(wrap),
                    Harm::Unknown => match suspect(inquiry, &wraps, case, &wrap)? {
                        Some(found) => return Ok(Some(found)),
                        None => wraps.excuse(wrap),
                    },
                }
            }
        }
    }
    Ok(None)
}

fn suspect(inquiry: &Inquiry, wraps: &Wraps, case: &Case, wrap: &SanitizerFinding) -> Result<Option<Minimised>> {
    inquiry.shrunk(case, |case| {
        let Some(sign) = sign_at_line_of(wrap, wraps, case)? else { return Ok(None) };
        Ok(inquiry.output(&case.input)?.map(|output| suspected(sign, output)))
    })
}

/// With the values that the line has on this input.
fn sign_at_line_of(wrap: &SanitizerFinding, wraps: &Wraps, case: &Case) -> Result<Option<Sign>> {
    Ok(wraps.all_on(&case.input)?.into_iter().find(|other| other.is_at_line_of(wrap)).map(Sign::Wraps))
}
