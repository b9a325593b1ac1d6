//! A copy of the submission with 64-bit integers in place of its 32-bit ones.
//!
//! The copy is made by rule, and may not mean the same. So it counts against the submission only once it has given the
//! right answer to checked inputs of every size.

use super::inquiry::{Inquiry, clean_output};
use crate::judge::Tool;
use crate::lang::optional;
use crate::model::{Case, Detail, Failure, Result, Sign, Verdict, WiderDiffers};
use crate::search::Minimised;
use rayon::prelude::*;
use std::sync::Arc;

/// Fewer would leave most of a program untried.
const ENOUGH_SAMPLES: usize = 4;

pub enum Harm {
    /// The copy prints what the submission does.
    None,
    Proved(Box<Minimised>),
    Unknown,
}

/// `line` is where an integer is known to overflow.
pub fn harm(inquiry: &Inquiry, case: &Case, sign: &Sign, line: Option<u32>) -> Result<Harm> {
    let (programs, round) = (inquiry.programs, inquiry.round);
    let built = optional(programs.builder.build_widened(programs.sources[0], round.trial.limits, line))?;
    let Some(program) = built.flatten() else { return Ok(Harm::Unknown) };
    let copy = Tool::new(Arc::new(program));
    let (Some(wide), Some(own)) = (clean_output(&copy, &case.input)?, inquiry.output(&case.input)?) else {
        return Ok(Harm::Unknown);
    };
    if inquiry.parting(case, wide, &own)?.is_none() {
        return Ok(Harm::None);
    }

    let samples = round.record.observed().samples();
    let is_right = |sample: &Case| match clean_output(&copy, &sample.input)? {
        Some(output) => inquiry.judge.accepts(sample, &output),
        None => Ok(false),
    };
    if samples.len() < ENOUGH_SAMPLES || samples.par_iter().map(is_right).collect::<Result<Vec<_>>>()?.contains(&false)
    {
        return Ok(Harm::Unknown);
    }
    let differs = |case: &Case| {
        let Some(wide) = clean_output(&copy, &case.input)? else { return Ok(None) };
        let Some(own) = inquiry.output(&case.input)? else { return Ok(None) };
        let Some(parting) = inquiry.parting(case, wide, &own)? else { return Ok(None) };
        let detail = Detail::Unanswered(Box::new(sign.clone()), Some(WiderDiffers { agreed: samples.len(), parting }));
        Ok(Some(Failure::new(Verdict::WrongAnswer, own).because(detail)))
    };
    Ok(inquiry.shrunk(case, differs)?.map_or(Harm::Unknown, |found| Harm::Proved(Box::new(found))))
}

/// Puts in what the sign is like on the shrunk input.
pub fn with_sign(mut found: Minimised, now: Option<Sign>) -> Minimised {
    if let (Some(Detail::Unanswered(sign, _)), Some(now)) = (&mut found.finding.failure.detail, now) {
        **sign = now;
    }
    found
}
