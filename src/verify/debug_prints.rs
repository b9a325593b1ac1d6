//! Output with debug prints in it is a wrong answer, but the user wants to know whether the logic is wrong too.

use super::Report;
use crate::error::{Error, Result};
use crate::problem::builtin::mistake::Prediction;
use crate::problem::{Case, Oracle, Problem};
use crate::search::{Finding, Minimised, Plan, Worker, minimise, search};
use crate::text::counted;
use crate::verdict::{Failure, Verdict, WarningKind};
use crate::{interrupt, progress};
use std::ops::Range;
use std::time::Duration;

/// How many of the first generated inputs are run to see where the answer stands.
const SURVEYED: u64 = 20;
const CUTOFF: Duration = Duration::from_secs(1);
/// How often the answer must stand in one spot before that is taken for more than chance.
const ENOUGH_HITS: usize = 3;

/// Where in the output the answer stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Last,
    /// At the end, with a debug print running into it.
    Glued,
    First,
    /// At the end of the line that has this many after it.
    Above(usize),
}

impl Spot {
    /// The likeliest comes first.
    const ALL: [Self; 6] = [Self::Last, Self::Glued, Self::First, Self::Above(1), Self::Above(2), Self::Above(3)];

    fn holds(self, expected: &[u8], output: &[u8]) -> bool {
        let expected = expected.trim_ascii();
        match self {
            Self::Last => numbers(output).next_back() == Some(expected),
            Self::Glued => numbers(output).next_back().is_some_and(|number| number.ends_with(expected)),
            Self::First => numbers(output).next() == Some(expected),
            Self::Above(after) => {
                let mut lines = output.rsplit(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
                lines.nth(after).is_some_and(|line| Self::Last.holds(expected, line))
            }
        }
    }

    fn words(self) -> String {
        match self {
            Self::Last => "the last number".into(),
            Self::Glued => "the end of the last number".into(),
            Self::First => "the first number".into(),
            Self::Above(after) => format!("the number before the last {}", counted(after as u64, "line")),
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
    matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Nondeterministic)
}

/// Where the answer would be, if this failure looks like debug prints. Only built-in answers are a single number.
pub fn suspected(problem: &dyn Problem, finding: &Finding, worker: &mut Worker) -> Result<Option<Spot>> {
    let Finding { case, failure } = finding;
    if problem.known().is_none() || !ended_with_wrong_output(failure) || numbers(&failure.output).next().is_none() {
        return Ok(None);
    }
    let text = String::from_utf8_lossy(&failure.output);
    let lone = text.trim().parse::<f64>().is_ok();
    // A lone number is most likely just wrong, and "4.0" or "-4" is no debug print.
    if lone && (text.contains(['.', '-']) || !Spot::Glued.holds(&case.expected, &failure.output)) {
        return Ok(None);
    }

    // One output may have the answer in several places by chance, so several are compared.
    let mut hits = Spot::ALL.map(|spot| usize::from(spot.holds(&case.expected, &failure.output)));
    let mut failures = 1;
    for case in worker.oracle.generate(0, 1..SURVEYED)? {
        let failure = match worker.attempt(&case, Some(CUTOFF)) {
            // The failure that was found must still be reported.
            Err(Error::Interrupted) => return Ok(None),
            attempted => attempted?,
        };
        match failure {
            Some(failure) if ended_with_wrong_output(&failure) => {
                failures += 1;
                for (spot, hits) in Spot::ALL.iter().zip(&mut hits) {
                    *hits += usize::from(spot.holds(&case.expected, &failure.output));
                }
            }
            Some(failure) if failure.verdict.is_limit() => break,
            _ => {}
        }
    }
    let (spot, hits) = Spot::ALL.into_iter().zip(hits).rev().max_by_key(|&(_, hits)| hits).unwrap_or((Spot::Last, 0));
    // The logic may be wrong as well, so the answer need not be there on most inputs.
    let beyond_chance = hits >= ENOUGH_HITS && 4 * hits > failures;
    let has_extras = !lone && failure.verdict == Verdict::WrongAnswer;
    Ok(if beyond_chance { Some(spot) } else { has_extras.then_some(if hits == failures { spot } else { Spot::Last }) })
}

/// The same workers, judging only the number at `spot`.
pub fn overlooking(spot: Spot, workers: Vec<Worker>) -> Vec<Worker> {
    let lenient = workers
        .into_iter()
        .map(|Worker { oracle, contestant }| Worker { oracle: Box::new(Lenient { oracle, spot }), contestant });
    lenient.collect()
}

/// Searches again with the debug prints overlooked, and returns the failure beneath them if there is one.
pub fn look_past(
    spot: Spot,
    plan: &Plan,
    workers: &mut [Worker],
    strict: &Finding,
    report: &mut Report,
) -> Result<Option<Minimised>> {
    progress::counting("tests with the debug prints overlooked");
    let searched = search(plan, workers)?;
    let number = spot.words();
    let Some(found) = searched.finding else {
        let tests = counted(searched.tally.tests, "input");
        if !interrupt::requested() {
            let message = format!(
                "The right answer is {number} of the output, and was on all {tests} tried. Remove the debug prints."
            );
            report.warn(WarningKind::DebugOutput, message);
        }
        return Ok(None);
    };
    // The prints fail undisputed inputs too, and a disputed one must not hide that.
    if found.dispute(plan.problem).is_some() && strict.dispute(plan.problem).is_none() {
        let message =
            format!("The right answer is {number} of the output on all but disputed inputs. Remove the debug prints.");
        report.warn(WarningKind::DebugOutput, message);
        return Ok(None);
    }
    let lone_numbers = [strict, &found].iter().all(|finding| Prediction::printed(&finding.failure.output).is_some());
    let beneath = minimise(plan, &mut workers[0], found)?;
    report.tally = searched.tally;
    let also = match beneath.finding.failure.verdict {
        Verdict::WrongAnswer | Verdict::Nondeterministic => format!("on this input {number} is wrong too"),
        Verdict::OutputLimit | Verdict::TimeLimit => {
            "the logic was not checked past this input, where they may be what passes the limit".to_owned()
        }
        _ => "this failure is another fault".to_owned(),
    };
    // Glued prints cannot be told from a wrong number for certain.
    let holds = if lone_numbers { "seems to hold" } else { "holds" };
    report.warn(
        WarningKind::DebugOutput,
        format!("The output {holds} more than the answer. Remove the debug prints; but {also}."),
    );
    Ok(Some(beneath))
}

struct Lenient<'a> {
    oracle: Box<dyn Oracle + 'a>,
    spot: Spot,
}

impl Oracle for Lenient<'_> {
    fn fixed(&mut self, index: u64) -> Result<Case> {
        self.oracle.fixed(index)
    }

    fn generate(&mut self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        self.oracle.generate(seed, indices)
    }

    fn admit(&mut self, file: &[u8]) -> Result<std::result::Result<Case, String>> {
        self.oracle.admit(file)
    }

    fn accepts(&mut self, case: &Case, output: &[u8]) -> Result<bool> {
        // Prints in a branch are missing from some outputs.
        Ok(self.spot.holds(&case.expected, output) || self.oracle.accepts(case, output)?)
    }

    fn vouch(&mut self, case: &Case) -> Result<()> {
        self.oracle.vouch(case)
    }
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
