//! A known mistake, as rules for a problem's model.

use super::Builtin;
use crate::text::tokens;
use crate::verdict::{Failure, Verdict};
use std::fmt::{self, Display};

pub struct Mistake<R> {
    pub id: &'static str,
    /// One sentence for a student.
    pub explanation: &'static str,
    /// The natural ways to make it, the most common first.
    pub variants: fn() -> Vec<R>,
}

/// What a solution does on an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Answer(i64),
    Crash,
}

impl Prediction {
    /// What a program printed, if it is one integer.
    pub fn printed(output: &[u8]) -> Option<Self> {
        let mut tokens = tokens(output);
        let answer = str::from_utf8(tokens.next()?).ok()?.parse().ok()?;
        tokens.next().is_none().then_some(Self::Answer(answer))
    }

    /// What a program did when it failed, if a model could have predicted it.
    pub fn of_failure(failure: &Failure) -> Option<Self> {
        match failure.verdict {
            Verdict::RuntimeError => Some(Self::Crash),
            Verdict::WrongAnswer => Self::printed(&failure.output),
            _ => None,
        }
    }
}

impl Display for Prediction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Answer(answer) => answer.fmt(f),
            Self::Crash => f.write_str("a crash"),
        }
    }
}

/// One way to make one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub id: &'static str,
    pub explanation: &'static str,
    /// Its position among the variants of its mistake.
    pub number: usize,
    /// How the statement is read apart from the mistake. 0 is the right way.
    pub reading: usize,
}

impl Variant {
    pub fn rules<B: Builtin>(self) -> B::Rules {
        let mistake = B::MISTAKES.iter().find(|mistake| mistake.id == self.id);
        let mistake = mistake.expect("a variant is only used with the problem that listed it");
        B::readings((mistake.variants)()[self.number])[self.reading]
    }
}

/// Every variant of every mistake, under every reading.
pub fn variants<B: Builtin>() -> Vec<Variant> {
    let mut all = Vec::new();
    for &Mistake { id, explanation, variants } in B::MISTAKES {
        for (number, rules) in variants().into_iter().enumerate() {
            let readings = 0..B::readings(rules).len();
            all.extend(readings.map(|reading| Variant { id, explanation, number, reading }));
        }
    }
    all
}
