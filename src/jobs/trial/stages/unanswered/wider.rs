//! A copy of the submission with 64-bit integers in place of its 32-bit ones.
//!
//! The copy is made by rule, and may not mean the same. So it counts against the submission only once it has given the
//! right answer to checked inputs, from the shortest to the longest. Nothing wraps on those, so they cannot show that
//! the problem itself asks for a wrap. Only its references can.

use super::inquiry::{Inquiry, clean_output};
use crate::base::text::tokens;
use crate::judge::Tool;
use crate::lang::optional;
use crate::model::{Case, Detail, Error, Failure, Result, Sign, Verdict, WiderDiffers};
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

/// What is against an output on an input, if anything is.
pub type SignOn<'a> = &'a (dyn Fn(&Case, &[u8]) -> Result<Option<Sign>> + Sync);

/// `line` is where an integer is known to overflow. Only a difference on an input that has the sign counts, since the
/// copy may have a fault of its own elsewhere.
pub fn harm(inquiry: &Inquiry, case: &Case, sign_on: SignOn, line: Option<u32>) -> Result<Harm> {
    let (programs, round) = (inquiry.programs, inquiry.round);
    let built = optional(programs.builder.build_widened(programs.sources[0], round.trial.limits, line))?;
    let copy = built.flatten().map(|program| Tool::new(Arc::new(program)));
    let wide = match &copy {
        Some(copy) => clean_output(copy, &case.input)?,
        None => None,
    };
    let Some((copy, wide)) = copy.zip(wide) else {
        // Where the problem and the program both count modulo 2^32, a bare wrap is no sign of anything.
        let is_meant = inquiry.references().iter().any(|source| source.names_unsigned_edge())
            && programs.sources[0].names_unsigned_edge();
        return Ok(if is_meant { Harm::None } else { Harm::Unknown });
    };
    match compare_with(&copy, wide, inquiry, case, sign_on) {
        // A checker that is given the copy's output for the answer may well object to it.
        Err(Error::Judge { .. }) => Ok(Harm::Unknown),
        compared => compared,
    }
}

/// `wide` is what the copy prints.
fn compare_with(copy: &Tool, wide: Vec<u8>, inquiry: &Inquiry, case: &Case, sign_on: SignOn) -> Result<Harm> {
    let Some(own) = inquiry.output(&case.input)? else { return Ok(Harm::Unknown) };
    let references = inquiry.references();
    let knows_unsigned = references.iter().any(|source| source.names_unsigned_edge());
    if (knows_unsigned && is_cut_to_unsigned(&wide, &own)) || inquiry.parting(case, wide, &own)?.is_none() {
        return Ok(Harm::None);
    }
    // "Print -1 if it does not fit in 32 bits" may be solved by letting it wrap.
    if knows_unsigned || references.iter().any(|source| source.names_signed_edge()) {
        return Ok(Harm::Unknown);
    }

    let samples = inquiry.round.record.observed().samples();
    let is_right = |sample: &Case| match clean_output(copy, &sample.input)? {
        Some(output) => inquiry.judge.accepts(sample, &output),
        None => Ok(false),
    };
    if samples.len() < ENOUGH_SAMPLES || samples.par_iter().map(is_right).collect::<Result<Vec<_>>>()?.contains(&false)
    {
        return Ok(Harm::Unknown);
    }
    let differs = |case: &Case| {
        let Some(own) = inquiry.output(&case.input)? else { return Ok(None) };
        let Some(wide) = clean_output(copy, &case.input)? else { return Ok(None) };
        let Some(parting) = inquiry.parting(case, wide, &own)? else { return Ok(None) };
        let Some(sign) = sign_on(case, &own)? else { return Ok(None) };
        let detail =
            Detail::Unanswered(Box::new(sign), Some(Box::new(WiderDiffers { agreed: samples.len(), parting })));
        Ok(Some(Failure::new(Verdict::WrongAnswer, own).because(detail)))
    };
    Ok(inquiry.shrunk(case, differs)?.map_or(Harm::Unknown, |found| Harm::Proved(Box::new(found))))
}

/// Whether `own` has the numbers of `wide` modulo 2^32.
fn is_cut_to_unsigned(wide: &[u8], own: &[u8]) -> bool {
    let integer = |token| str::from_utf8(token).ok()?.parse::<i128>().ok();
    let is_cut =
        |(wide, own)| wide == own || integer(wide).is_some_and(|wide| Some(wide.rem_euclid(1 << 32)) == integer(own));
    tokens(wide).count() == tokens(own).count() && tokens(wide).zip(tokens(own)).all(is_cut)
}
