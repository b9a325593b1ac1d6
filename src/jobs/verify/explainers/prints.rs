//! The prints that are in the way of a right answer.

use super::{Clue, Explained, Failed, Found};
use crate::jobs::edited::Bench;
use crate::judge::Wrong;
use crate::lang::{Clues, Effect, Sites, Switched, Watch, edits_of};
use crate::model::{Cause, End, Result, Verdict};

/// So many inputs of either kind must pass without them.
const INPUTS: usize = 12;
const MOST_PRINTS: usize = 40;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let (case, failure) = (&failed.finding.case, &failed.finding.failure);
    // A print with no line end of its own runs into the answer.
    let has_answer = |output: &[u8]| {
        let answer = case.answer().trim_ascii();
        !answer.is_empty() && (Wrong::new(answer, output).has_extras() || output.trim_ascii().ends_with(answer))
    };
    if failure.verdict != Verdict::WrongAnswer
        || !has_answer(&failure.output)
        || !failed.needs_a_cause()
        || !failed.allows_experiments()
    {
        return Ok(None);
    }
    failed.survey.begin()?;
    let is_too_long = |(answer, output): (&[u8], &[u8])| output.trim_ascii().len() > answer.trim_ascii().len();
    if !failed
        .survey
        .failing()
        .all(|tried| tried.failure.as_ref().is_some_and(|failure| is_too_long((tried.case.answer(), &failure.output))))
    {
        return Ok(None);
    }
    let Some(parsed) = failed.built.source.parsed() else { return Ok(None) };
    let mut prints = edits_of(&parsed, &Clues::default());
    prints.retain(|edit| edit.effect == Effect::DropsPrint);
    prints.sort_by_key(|edit| edit.span.start);
    prints.truncate(MOST_PRINTS);
    if prints.len() < 2 {
        return Ok(None);
    }
    let Some(switched) = Switched::build(failed.copying(&parsed), &mut Sites::of(&parsed), &prints)? else {
        return Ok(None);
    };
    let bench = Bench::new(&switched, failed.judge);
    let (failing, passing) = (failed.survey.failing().take(INPUTS), failed.survey.passing().take(INPUTS));
    let cases: Vec<_> = failing.chain(passing).map(|tried| &tried.case).collect();
    let (_, time) = bench.timed(case)?;

    // Each print is dropped if that shortens some output, and every output still holds its answer.
    let lengths = |dropped: &[usize]| -> Result<Option<usize>> {
        let mut sum = 0;
        for case in &cases {
            let outcome = bench.run(case, time, Watch::Nothing, dropped)?;
            let (answer, output) = (case.answer().trim_ascii(), outcome.stdout.trim_ascii());
            if outcome.end != End::CLEAN
                || !(output.ends_with(answer)
                    || Wrong::new(answer, output).has_extras()
                    || failed.judge.accepts(case, output)?)
            {
                return Ok(None);
            }
            sum += output.len();
        }
        Ok(Some(sum))
    };
    let (mut dropped, Some(mut shortest)) = (Vec::new(), lengths(&[])?) else { return Ok(None) };
    for &print in &switched.kept {
        dropped.push(print);
        match lengths(&dropped)? {
            Some(length) if length < shortest => shortest = length,
            _ => _ = dropped.pop(),
        }
    }
    for case in &cases {
        if dropped.is_empty() || !bench.passes(case, time, &dropped)? {
            return Ok(None);
        }
    }
    let mut lines: Vec<_> = dropped.iter().map(|&print| prints[print].line).collect();
    lines.dedup();
    let mended = failed.survey.failing().count().min(INPUTS);
    Ok(Some(Clue::new(Found::Cause(Cause::DebugPrints { lines, mended }), Explained::Partly)))
}
