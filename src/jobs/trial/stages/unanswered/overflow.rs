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
const ENOUGH_HARMLESS: usize = 6;

pub fn check(inquiry: &Inquiry) -> Result<Option<Minimised>> {
    let round = inquiry.round;
    let Some(wraps) = Wraps::of(round)? else { return Ok(None) };
    let (unchecked, clock) = (round.record.observed().unchecked(), round.plan.clock);
    let (started, at_once) = (clock.now(), round.trial.settings.jobs.max(1));
    let mut harmless = 0;
    for (number, cases) in unchecked[..unchecked.len().min(MOST)].chunks(at_once).enumerate() {
        if number * at_once >= REQUIRED && round.plan.time.is_some_and(|time| clock.since(started) > time / SHARE) {
            break;
        }
        let firsts: Vec<_> = cases.par_iter().map(|case| wraps.first_on(&case.input)).collect::<Result<_>>()?;
        for (case, wrap) in cases.iter().zip(firsts) {
            let Some(wrap) = wrap else { continue };
            let sign = Sign::Wraps(wrap.clone());
            let harm = if wrap.has_64_bits() { Harm::Unknown } else { wider::harm(inquiry, case, &sign, wrap.line)? };
            match harm {
                Harm::Proved(found) => {
                    let now = on_same_line(&wraps, &found.finding.case, &wrap)?;
                    return Ok(Some(wider::with_sign(*found, now.map(Sign::Wraps))));
                }
                Harm::None => {
                    harmless += 1;
                    if harmless >= ENOUGH_HARMLESS {
                        wraps.excuse(wrap);
                    }
                }
                Harm::Unknown => match suspect(inquiry, &wraps, case, &wrap)? {
                    Some(found) => return Ok(Some(found)),
                    None => wraps.excuse(wrap),
                },
            }
        }
    }
    Ok(None)
}

fn suspect(inquiry: &Inquiry, wraps: &Wraps, case: &Case, wrap: &SanitizerFinding) -> Result<Option<Minimised>> {
    inquiry.shrunk(case, |case| {
        let Some(wrap) = on_same_line(wraps, case, wrap)? else { return Ok(None) };
        Ok(inquiry.output(&case.input)?.map(|output| suspected(Sign::Wraps(wrap), output)))
    })
}

fn on_same_line(wraps: &Wraps, case: &Case, wrap: &SanitizerFinding) -> Result<Option<SanitizerFinding>> {
    Ok(wraps.all_on(&case.input)?.into_iter().find(|other| other.is_at_line_of(wrap)))
}
