//! What the checks share: running the submission for its output, and shrinking an input that shows a sign.

use crate::base::text::{clip, tokens};
use crate::jobs::contestant::InProcess;
use crate::jobs::trial::round::{Programs, Round};
use crate::judge::{Judge, Tool, request};
use crate::lang::Source;
use crate::model::{Case, Detail, Doubt, End, Failure, Parting, Result, Sign, Verdict};
use crate::search::{Finding, Minimised, minimise_briefly};
use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Of a token in a message.
const SHOWN_LETTERS: usize = 40;

pub struct Inquiry<'a> {
    pub round: &'a Round<'a>,
    pub programs: Programs<'a>,
    pub judge: &'a dyn Judge,
    pub submission: Tool,
}

impl<'a> Inquiry<'a> {
    pub fn new(round: &'a Round<'a>) -> Option<Self> {
        let programs = round.trial.programs?;
        let submission = Tool::new(Arc::clone(programs.ordinary?));
        Some(Self { round, programs, judge: &*round.trial.problem.judge, submission })
    }

    pub fn references(&self) -> Vec<&'a Source> {
        self.round.trial.problem.references.as_ref().map(|them| them.sources()).unwrap_or_default()
    }

    /// What the submission prints in a fresh process, if it ends cleanly.
    pub fn output(&self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        clean_output(&self.submission, input)
    }

    /// Where the judge would part `own` from an `other` output that stood for the answer, if it surely would.
    pub fn parting(&self, case: &Case, other: Vec<u8>, own: &[u8]) -> Result<Option<Parting>> {
        let case = Case { expected: Some(other), ..case.clone() };
        if self.judge.accepts(&case, own)? || self.judge.doubt(&case, own).is_some() {
            return Ok(None);
        }
        let same = tokens(case.answer()).zip(tokens(own)).take_while(|(other, own)| other == own).count();
        let shown = |text| clip(&String::from_utf8_lossy(tokens(text).nth(same).unwrap_or_default()), SHOWN_LETTERS);
        Ok(Some(Parting { other: shown(case.answer()), own: shown(own) }))
    }

    /// Shrinks an input while it `fails` so. `None` if it does not, or if a smaller one fails so where the references
    /// say that the output is right: the sign then means nothing. An answer that has overflowed too says no such thing.
    pub fn shrunk(
        &self,
        case: &Case,
        fails: impl Fn(&Case) -> Result<Option<Failure>> + Sync,
    ) -> Result<Option<Minimised>> {
        let problem = self.round.trial.problem;
        // The search may have left it unanswered only to save time.
        let mut start = case.clone();
        problem.answer(slice::from_mut(&mut start))?;
        let is_refuted = AtomicBool::new(false);
        let still_fails = |case: &Case| {
            if is_refuted.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let Some(failure) = fails(case)? else { return Ok(None) };
            let is_right = case.expected.is_some() && self.judge.accepts(case, &failure.output)?;
            if is_right && !problem.has_overflowed_answer(case)? {
                is_refuted.store(true, Ordering::Relaxed);
                return Ok(None);
            }
            Ok(Some(failure))
        };
        let Some(failure) = still_fails(&start)? else { return Ok(None) };
        let mut found =
            minimise_briefly(&self.round.plan, &mut InProcess(still_fails), Finding { case: start, failure })?;
        if problem.has_overflowed_answer(&found.finding.case)? {
            found.finding.case.expected = None;
        }
        Ok(Some(found).filter(|_| !is_refuted.into_inner()))
    }
}

pub fn clean_output(tool: &Tool, input: &[u8]) -> Result<Option<Vec<u8>>> {
    let outcome = tool.fresh_within(request(input, &[]), 2 * tool.program.limits.time)?;
    Ok((outcome.end == End::CLEAN && !tool.lost_a_thread(&outcome)).then_some(outcome.stdout))
}

/// An output that has a sign against it, and no more.
pub fn suspected(sign: Sign, output: Vec<u8>) -> Failure {
    Failure::new(Verdict::WrongAnswer, output)
        .because(Detail::Unanswered(Box::new(sign), None))
        .doubted(Doubt::NoAnswer)
}
