//! Comparing the two implementations of a problem, step by step.

use super::Builtin;
use super::reader::ParseError;
use std::fmt::{self, Debug, Display};

/// The first place at which the two implementations differ.
#[derive(Debug, PartialEq, Eq)]
pub struct Disagreement {
    pub step: String,
    /// What each implementation has there.
    pub sides: [(&'static str, String); 2],
}

impl Disagreement {
    /// For an input that was printed and cannot be read back, which must not count as agreement.
    pub fn unreadable(error: &ParseError) -> Self {
        Self {
            step: "before they start".into(),
            sides: [("printer", "a valid input".into()), ("parser", error.to_string())],
        }
    }
}

impl Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the implementations first differ {}", self.step)?;
        (self.sides.iter()).try_for_each(|(name, state)| write!(f, "\n  {name}: {state}"))
    }
}

/// One implementation's working and answer.
pub struct Working<S> {
    pub steps: Vec<S>,
    pub answer: u32,
}

/// `step` is what a step is called, as in "after command".
pub fn first_difference<S: PartialEq + Debug>(
    names: [&'static str; 2],
    step: &str,
    [first, second]: [Working<S>; 2],
    show: impl Fn(&S) -> String,
) -> Option<Disagreement> {
    let steps = first.steps.len().max(second.steps.len());
    let differing = (0..steps).find(|&i| first.steps.get(i) != second.steps.get(i));
    let (step, [left, right]) = match differing {
        Some(i) => {
            let state = |side: &Working<S>| side.steps.get(i).map_or("no such step".into(), &show);
            (format!("{step} {}", i + 1), [state(&first), state(&second)])
        }
        None if first.answer == second.answer => return None,
        None => ("in the answer".into(), [first, second].map(|side| side.answer.to_string())),
    };
    Some(Disagreement { step, sides: [(names[0], left), (names[1], right)] })
}

/// A comparison of every case in some class, cut into parts that can run on any core.
pub struct Exhaustive {
    /// What one case is, such as "step".
    pub case: &'static str,
    pub proves: &'static str,
    pub leaves_open: &'static str,
    pub parts: u64,
    /// Compares one part, and counts its cases.
    pub part: fn(u64) -> Result<u64, Counter>,
}

/// What an exhaustive comparison found.
#[derive(Debug)]
pub struct Counter {
    pub message: String,
    pub input: Option<Vec<u8>>,
}

impl Counter {
    /// For an input on which the implementations were seen to differ.
    pub fn on<B: Builtin>(input: &B::Input) -> Self {
        let message = B::compare(input).map(|disagreement| disagreement.to_string());
        Self {
            message: message.unwrap_or_else(|| "the implementations differ only when their state is reused".into()),
            input: Some(B::print(input)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compare(first: (&[u8], u32), second: (&[u8], u32)) -> Option<String> {
        let sides = [first, second].map(|(steps, answer)| Working { steps: steps.to_vec(), answer });
        first_difference(["a", "b"], "at step", sides, u8::to_string).map(|found| found.to_string())
    }

    #[test]
    fn two_errors_that_cancel_are_still_seen() {
        let found = compare((&[1, 2, 3], 3), (&[1, 9, 3], 3));
        assert_eq!(found.unwrap(), "the implementations first differ at step 2\n  a: 2\n  b: 9");
    }

    #[test]
    fn a_missing_step_or_another_answer_is_a_disagreement() {
        assert!(compare((&[1, 2], 3), (&[1], 3)).unwrap().ends_with("b: no such step"));
        assert!(compare((&[1], 3), (&[1], 4)).unwrap().contains("in the answer"));
        assert_eq!(compare((&[1], 3), (&[1], 3)), None);
    }
}
