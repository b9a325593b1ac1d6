//! Output with debug prints in it is a wrong answer, but the user wants to know whether the logic is wrong too.

use super::Report;
use crate::error::Result;
use crate::problem::builtin::mistake::Prediction;
use crate::problem::{Case, Oracle, Problem};
use crate::search::{Finding, Minimised, Plan, Tally, Worker, minimise, search};
use crate::text::{counted, tokens};
use crate::verdict::{Verdict, WarningKind};
use crate::{interrupt, progress};
use std::ops::Range;

/// Where in the output the answer stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    /// At the end, perhaps with a debug print running into it.
    Last,
    First,
}

impl Spot {
    fn holds(self, expected: &[u8], output: &[u8]) -> bool {
        let expected = expected.trim_ascii();
        let numbers = || output.split(|byte| !byte.is_ascii_digit()).filter(|number| !number.is_empty());
        match self {
            Self::Last => numbers().next_back().is_some_and(|number| number.ends_with(expected)),
            Self::First => numbers().next() == Some(expected),
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Last => "the last number",
            Self::First => "the first number",
        }
    }
}

/// Where the answer would be, if this failure looks like debug prints. Only built-in answers are a single number.
pub fn suspected(problem: &dyn Problem, finding: &Finding, tally: &Tally) -> Option<Spot> {
    let Finding { case, failure } = finding;
    problem.known().filter(|_| failure.verdict == Verdict::WrongAnswer)?;
    let ends_right = Spot::Last.holds(&case.expected, &failure.output);
    if Prediction::printed(&failure.output).is_some() {
        // A lone number is most likely just wrong, unless not even the first input passed.
        return (ends_right && tally.tests == 1).then_some(Spot::Last);
    }
    let has_number = failure.output.iter().any(u8::is_ascii_digit);
    let spot = if !ends_right && Spot::First.holds(&case.expected, &failure.output) { Spot::First } else { Spot::Last };
    (has_number && (tokens(&failure.output).nth(1).is_some() || ends_right)).then_some(spot)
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
    let lone_numbers = [strict, &found].iter().all(|finding| Prediction::printed(&finding.failure.output).is_some());
    let beneath = minimise(plan, &mut workers[0], found)?;
    report.tally = searched.tally;
    if lone_numbers {
        // Glued prints cannot be told from a wrong number, but this input fails either way.
        return Ok(Some(beneath));
    }
    let also = match beneath.finding.failure.verdict {
        Verdict::WrongAnswer => format!("on this input {number} is wrong too"),
        _ => "this failure is another fault".to_owned(),
    };
    report.warn(
        WarningKind::DebugOutput,
        format!("The output holds more than the answer. Remove the debug prints; but {also}."),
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
        Ok(self.spot.holds(&case.expected, output))
    }

    fn vouch(&mut self, case: &Case) -> Result<()> {
        self.oracle.vouch(case)
    }
}
