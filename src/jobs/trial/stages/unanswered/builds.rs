//! An output that changes with the optimiser, as one does that rests on a variable which was never set.

use super::inquiry::{Inquiry, suspected};
use crate::judge::{Answers, request};
use crate::model::{End, Result, Sign};
use crate::run::Process;
use crate::search::Minimised;

/// The sanitizers' build is not optimised, and has run these inputs already.
pub fn check(inquiry: &Inquiry) -> Result<Option<Minimised>> {
    let Some(case) = inquiry.round.record.observed().differs_unoptimised.clone() else { return Ok(None) };
    // Two right outputs may differ, and so may two runs of one build.
    if inquiry.judge.answers() == Answers::Several || inquiry.submission.program.may_vary() {
        return Ok(None);
    }
    let Some(sanitizer) = inquiry.programs.sanitizers.first() else { return Ok(None) };
    let Some(plain) = sanitizer.program()? else { return Ok(None) };
    inquiry.shrunk(&case, |case| {
        let Some(own) = inquiry.output(&case.input)? else { return Ok(None) };
        let other = Process::new(plain.plain.clone()).run(request(&case.input, &[]), 2 * plain.limits.time)?;
        if other.end != End::CLEAN {
            return Ok(None);
        }
        Ok(inquiry.parting(case, other.stdout, &own)?.map(|parting| suspected(Sign::BuildsDiffer(parting), own)))
    })
}
