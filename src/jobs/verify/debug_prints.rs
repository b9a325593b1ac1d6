//! Output with debug prints in it is a wrong answer, but the user wants to know whether the logic is wrong too.

use crate::base::cancel::unless_cancelled;
use crate::judge::{Answers, Judge};
use crate::model::{AnswerPlace, Case, DebugPrints, Failure, Phase, Result, Verdict, Warning};
use crate::problem::{Prediction, Problem};
use crate::search::{Contestant, Finding, Minimised, Plan, Tally, minimise, search};
use std::time::Duration;

/// How many of the first generated inputs are run to see where the answer stands.
const SURVEYED: u64 = 20;
const CUTOFF: Duration = Duration::from_secs(1);
/// How often the answer must stand in one place before that is taken for more than chance.
const ENOUGH_HITS: usize = 3;

/// The likeliest comes first.
const PLACES: [AnswerPlace; 6] = {
    use AnswerPlace::*;
    [Last, Glued, First, Above(1), Above(2), Above(3)]
};

fn stands_at(place: AnswerPlace, case: &Case, output: &[u8]) -> bool {
    let expected = case.answer().trim_ascii();
    match place {
        AnswerPlace::Last => numbers(output).next_back() == Some(expected),
        AnswerPlace::Glued => numbers(output).next_back().is_some_and(|number| number.ends_with(expected)),
        AnswerPlace::First => numbers(output).next() == Some(expected),
        AnswerPlace::Above(after) => {
            let mut lines = output.rsplit(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
            lines.nth(after).is_some_and(|line| stands_at(AnswerPlace::Last, case, line))
        }
    }
}

/// A minus sign counts only where it starts a word: elsewhere it is a dash.
fn numbers(output: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).flat_map(|word| {
        let negative = word.strip_prefix(b"-").is_some_and(|digits| digits.iter().all(u8::is_ascii_digit));
        word.split(move |byte| !negative && !byte.is_ascii_digit())
            .filter(|number| number.last().is_some_and(u8::is_ascii_digit))
    })
}

/// A print of the time taken makes the output change from run to run.
fn ended_with_wrong_output(failure: &Failure) -> bool {
    failure.verdict.rests_on_answer()
}

/// Where the answer would be, if this failure looks like debug prints.
pub fn suspected(problem: &Problem, finding: &Finding, submission: &mut dyn Contestant) -> Result<Option<AnswerPlace>> {
    let Finding { case, failure } = finding;
    if problem.judge.answers() != Answers::OneInteger
        || !ended_with_wrong_output(failure)
        || numbers(&failure.output).next().is_none()
        || problem.judge.accepts(case, &failure.output)?
    {
        return Ok(None);
    }
    let text = String::from_utf8_lossy(&failure.output);
    let lone = text.trim().parse::<f64>().is_ok();
    // A lone number is most likely just wrong, and "4.0" or "-4" is no debug print.
    if lone && (text.contains(['.', '-']) || !stands_at(AnswerPlace::Glued, case, &failure.output)) {
        return Ok(None);
    }

    // One output may have the answer in several places by chance, so several are compared.
    let mut hits = PLACES.map(|place| usize::from(stands_at(place, case, &failure.output)));
    let mut failures = 1;
    for case in problem.generated(0, 1..SURVEYED)? {
        // After Ctrl-C, the failure that was found must still be reported.
        let Some(failure) = unless_cancelled(submission.attempt_one(&case, Some(CUTOFF)))? else {
            return Ok(None);
        };
        match failure {
            Some(failure) if ended_with_wrong_output(&failure) => {
                failures += 1;
                for (place, hits) in PLACES.iter().zip(&mut hits) {
                    *hits += usize::from(stands_at(*place, &case, &failure.output));
                }
            }
            Some(failure) if failure.verdict.is_limit() => break,
            _ => {}
        }
    }
    let (place, hits) =
        PLACES.into_iter().zip(hits).rev().max_by_key(|&(_, hits)| hits).unwrap_or((AnswerPlace::Last, 0));
    // The logic may be wrong as well, so the answer need not be there on most inputs.
    let beyond_chance = hits >= ENOUGH_HITS && 4 * hits > failures;
    let has_extras = !lone && failure.verdict == Verdict::WrongAnswer;
    Ok(if beyond_chance {
        Some(place)
    } else {
        has_extras.then_some(if hits == failures { place } else { AnswerPlace::Last })
    })
}

/// Judges only the number at one place of the output.
pub struct Overlooking<'a> {
    pub judge: &'a dyn Judge,
    pub place: AnswerPlace,
}

impl Judge for Overlooking<'_> {
    fn answers(&self) -> Answers {
        Answers::Several
    }

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        // Prints in a branch are missing from some outputs.
        Ok(stands_at(self.place, case, output) || self.judge.accepts(case, output)?)
    }
}

pub struct LookedPast {
    /// The failure beneath the prints, with the tally of the search that found it.
    pub beneath: Option<(Minimised, Tally)>,
    pub warning: Option<Warning>,
}

/// Searches again with a crew that overlooks the prints. `strict` is the failure that they caused.
pub fn look_past<C: Contestant>(
    place: AnswerPlace,
    plan: &Plan,
    crew: &mut [C],
    strict: &Finding,
) -> Result<LookedPast> {
    plan.control.progress.begin(Phase::TestingPastPrints);
    let searched = search(plan, crew)?;
    let Some(found) = searched.finding else {
        let nothing_else = DebugPrints::NothingElse { place, tests: searched.tally.tests };
        return Ok(LookedPast {
            beneath: None,
            warning: (!plan.control.cancel.is_requested()).then_some(Warning::DebugPrints(nothing_else)),
        });
    };
    // The prints fail beyond doubt, and a failure that is held must not hide that.
    if plan.is_doubtful(&found) && !plan.is_doubtful(strict) {
        return Ok(LookedPast {
            beneath: None,
            warning: Some(Warning::DebugPrints(DebugPrints::OnlyDoubtful { place })),
        });
    }
    let certain = [strict, &found].iter().any(|finding| Prediction::printed(&finding.failure.output).is_none());
    let beneath = minimise(plan, &mut crew[0], found)?;
    let prints = DebugPrints::FailureBeneath { place, verdict: beneath.finding.failure.verdict, certain };
    Ok(LookedPast { beneath: Some((beneath, searched.tally)), warning: Some(Warning::DebugPrints(prints)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minus_sign_is_told_from_a_dash() {
        let found: Vec<_> = numbers(b"-3 - ---4 a-5 [6,7]").collect();
        assert_eq!(found, [&b"-3"[..], b"4", b"5", b"6", b"7"]);
    }
}
