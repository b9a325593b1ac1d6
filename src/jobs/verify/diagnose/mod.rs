//! Naming the known mistakes that a submission behaves like. The source is never read.
//!
//! Every variant of every mistake starts as a `hypothesis`, and one wrong prediction refutes it. Only when all are
//! refuted does the `inquiry` go on to pairs, and then to triples. A wrong diagnosis is worse than none, so any doubt
//! means silence.

mod hypothesis;
mod inquiry;
mod questions;

use crate::base::cancel::Cancel;
use crate::base::files::RealPath;
use crate::jobs::settings::Settings;
use crate::judge::Judge;
use crate::model::{Error, Result, Verdict};
use crate::problem::{Problem, Variant};
use crate::search::{Contestant, Finding};
use hypothesis::Hypothesis;
use inquiry::Inquiry;
use questions::Questions;
use std::path::Path;
use std::time::Duration;

/// A mistake is named only if it, and not just the others or the reading of the statement, explains this many failures.
const ENOUGH_FAILURES: usize = 20;
/// A name for the mistake is not worth a longer wait, unless the search was given longer.
const BACKSTOP: Duration = Duration::from_secs(15);

#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// All that the model of the submission departs in, named or not.
    pub made: Vec<Variant>,
    /// The mistakes that are proven, with any reading of the statement first.
    pub named: Vec<Variant>,
    /// The mistake, if there is only one apart from the reading.
    pub sole: Option<Variant>,
    /// On how many inputs it predicted the submission, and how many of those failed.
    pub tried: usize,
    pub failed: usize,
}

/// The submission, with the judge that its outputs are held to.
pub struct Examinee<'a> {
    pub submission: &'a mut dyn Contestant,
    pub file: &'a Path,
    pub judge: &'a dyn Judge,
}

pub enum Diagnosed {
    Sure(Diagnosis),
    OutOfTime,
    Nothing,
}

pub fn diagnose(
    problem: &Problem,
    Examinee { submission, file, judge }: Examinee,
    finding: &Finding,
    settings: &Settings,
    cancel: &Cancel,
) -> Result<Diagnosed> {
    let Some(mistakes) = problem.mistakes.as_deref() else { return Ok(Diagnosed::Nothing) };
    let questions = Questions::new(problem, mistakes.are_instant(), settings.derived);
    let is_itself = |known: &Path| known.real().ok() == file.real().ok();
    if !matches!(finding.failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        || !questions.allow(&finding.case)
        || mistakes.variants().iter().filter_map(|variant| mistakes.source(variant)).any(is_itself)
    {
        return Ok(Diagnosed::Nothing);
    }
    let backstop = BACKSTOP.max(settings.budget.time.unwrap_or_default());
    let mut inquiry = Inquiry::new(questions, submission, judge, cancel, backstop);
    for count in 1..=hypothesis::MOST_MISTAKES {
        let standing = match inquiry.sift(&finding.case, hypothesis::of_count(mistakes, count, cancel)?) {
            // The verdict stands without the further inputs that the problem's programs could not deal with.
            Err(Error::Judge { .. } | Error::Usage(_)) => break,
            standing => standing?,
        };
        if inquiry.gave_up {
            return Ok(Diagnosed::OutOfTime);
        }
        if !standing.is_empty() {
            return Ok(conclusion(&standing, inquiry.counts()).map_or(Diagnosed::Nothing, Diagnosed::Sure));
        }
    }
    Ok(Diagnosed::Nothing)
}

fn conclusion(standing: &[Hypothesis], (tried, failed): (usize, usize)) -> Option<Diagnosis> {
    let proven: Vec<_> = standing.iter().filter(|hypothesis| hypothesis.is_proven(ENOUGH_FAILURES)).collect();
    let ids = |hypothesis: &Hypothesis| hypothesis.mistakes().map(|variant| variant.id.clone()).collect::<Vec<_>>();
    let first = proven.first().filter(|first| proven.iter().all(|other| ids(other) == ids(first)))?;

    let reading_of =
        |hypothesis: &Hypothesis| hypothesis.proven_reading(ENOUGH_FAILURES).map(|reading| reading.id.clone());
    let is_reading_sure = proven.iter().all(|other| reading_of(other) == reading_of(first));
    let reading = first.proven_reading(ENOUGH_FAILURES).filter(|_| is_reading_sure);
    let mistakes: Vec<_> = first.mistakes().cloned().collect();
    Some(Diagnosis {
        made: first.members.iter().map(|member| member.variant.clone()).collect(),
        named: reading.into_iter().chain(&mistakes).cloned().collect(),
        sole: mistakes.first().filter(|_| mistakes.len() == 1).cloned(),
        tried,
        failed,
    })
}
