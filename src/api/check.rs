//! The public entry point: checking a Rust function against a built-in problem.

use crate::base::control::Control;
use crate::jobs::function;
use crate::model::{Doubt, Error, Verdict};
use crate::problem::builtin;
use crate::report::{commands, words};
use crate::search::{Budget, Finding, OnDoubt, Plan, Schedule};
use std::fmt::{self, Debug, Display};

/// Checks a solution that is a function from the input text to the answer.
///
/// The function runs on the calling thread, with no time or memory limit. The corpus comes
/// first, then generated inputs. The same settings give the same result, unless the function is so
/// slow that shrinking is stopped after 15 seconds.
///
/// ```
/// use banrye::{Check, CheckError};
///
/// // This "solution" to disk adds up the board and ignores the commands.
/// fn solve(input: &str) -> u32 {
///     let numbers: Vec<u32> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
///     let cells = (numbers[0] * numbers[1]) as usize;
///     numbers[3..3 + cells].iter().sum()
/// }
///
/// let Err(CheckError::Failed(found)) = Check::new("disk").run(solve) else {
///     panic!("it should have been caught");
/// };
/// assert_eq!(found.input, "2 2 1\n1 1\n1 1\n2 0 1\n");
/// assert_eq!((&*found.expected, found.actual.as_deref()), ("0", Some("4")));
/// ```
///
/// In a test of a real solution, write `Check::new("disk").run(solve).unwrap();`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    problem: String,
    seed: u64,
    tests: u64,
    skip_disputed: bool,
}

/// Why a [`Check`] or a [`Pair`](crate::Pair) did not pass. `Debug` prints it as `Display` does, so that `unwrap` is readable.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckError {
    /// The solution is wrong.
    Failed(Counterexample),
    /// There is evidence against the solution, short of proof: its numbers differ from the reference's only in their
    /// last digits, or the reference may have overflowed.
    #[non_exhaustive]
    Suspect {
        /// Where the two differ.
        counterexample: Counterexample,
        /// What is missing for proof.
        doubt: String,
    },
    /// The check could not be made, as when no problem has the given name, or a reference panics.
    #[non_exhaustive]
    NotChecked {
        /// What went wrong.
        reason: String,
    },
}

/// A minimal input on which a solution fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input, in the judge's layout.
    pub input: String,
    /// The right answer.
    pub expected: String,
    /// The solution's answer, or `None` if it panicked.
    pub actual: Option<String>,
    /// Whether a literal reading of the statement gives another answer. If so, nothing else failed.
    pub disputed: bool,
}

impl Check {
    /// A check of 2,000 generated inputs from seed 0. `problem` is a name, a BOJ number or a Korean title.
    pub fn new(problem: &str) -> Self {
        Self { problem: problem.to_owned(), seed: 0, tests: 2_000, skip_disputed: false }
    }

    /// Sets the seed of the generated inputs.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many inputs are generated.
    pub fn tests(self, tests: u64) -> Self {
        Self { tests, ..self }
    }

    /// Sets whether inputs whose answer depends on how the statement is read are left out.
    pub fn skip_disputed(self, skip_disputed: bool) -> Self {
        Self { skip_disputed, ..self }
    }

    /// Runs the check, and returns how many inputs passed.
    pub fn run<A: Display>(&self, mut solution: impl FnMut(&str) -> A + Send) -> Result<u64, CheckError> {
        let problem = builtin::require(&self.problem).map_err(not_checked)?;
        let schedule = Schedule::of(problem, self.seed, Budget::tests(self.tests));
        let on_doubt = if self.skip_disputed { OnDoubt::Skip } else { OnDoubt::Hold };
        search(&Plan { on_doubt, ..schedule.plan(&Control::default()) }, |input| solution(input).to_string())
    }
}

/// How many inputs passed.
pub(super) fn search(plan: &Plan, solution: impl FnMut(&str) -> String + Send) -> Result<u64, CheckError> {
    let searched = function::check(plan, solution).map_err(not_checked)?;
    let Some(found) = searched.finding else { return Ok(searched.tally.tests) };
    let (doubt, Finding { case, failure }) = (plan.doubt(&found), found);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let counterexample = Counterexample {
        input: text(&case.input),
        expected: text(case.answer().trim_ascii()),
        actual: (failure.verdict == Verdict::WrongAnswer).then(|| text(failure.output.trim_ascii())),
        disputed: matches!(doubt, Some(Doubt::Overlap { .. })),
    };
    match (Verdict::decide(&[Doubt::evidence(doubt.as_ref(), failure.verdict)], false, false), doubt) {
        (Verdict::Suspect, Some(doubt)) => Err(CheckError::Suspect { counterexample, doubt: words::doubt(&doubt) }),
        _ => Err(CheckError::Failed(counterexample)),
    }
}

pub(super) fn not_checked(error: Error) -> CheckError {
    CheckError::NotChecked { reason: commands::plain_error(&error) }
}

impl CheckError {
    pub(super) fn counterexample(&self) -> Option<&Counterexample> {
        match self {
            Self::Failed(counterexample) | Self::Suspect { counterexample, .. } => Some(counterexample),
            Self::NotChecked { .. } => None,
        }
    }
}

impl Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotChecked { reason } => f.write_str(reason),
            Self::Suspect { counterexample: Counterexample { input, expected, actual, .. }, doubt } => {
                f.write_str(&commands::function_suspected(input, expected, actual.as_deref(), doubt))
            }
            Self::Failed(Counterexample { input, expected, actual, disputed }) => {
                f.write_str(&commands::function_failed(input, expected, actual.as_deref(), *disputed))
            }
        }
    }
}

impl Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for CheckError {}
