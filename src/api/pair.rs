//! Checking a Rust function against another, on the inputs that a spec describes.

use super::check::{self, CheckError};
use crate::base::control::Control;
use crate::model::{Case, Result};
use crate::problem::{Function, Problem, package};
use crate::search::{Budget, Schedule};
use std::fmt::{self, Debug, Display};
use std::sync::Arc;

/// A solution and a reference for any problem, each a function from the input text to the answer.
///
/// Answers are compared token by token. The functions run on the calling thread, with no time or memory limit, so
/// narrow the spec for a reference that is very slow. The same pair serves `cargo test`, through [`run`](Self::run),
/// and `cargo fuzz`, through [`fuzz_pair!`](crate::fuzz_pair).
///
/// ```
/// use banrye::{CheckError, Pair};
///
/// fn numbers(input: &str) -> impl Iterator<Item = i32> {
///     input.split_whitespace().skip(1).map(|number| number.parse().unwrap())
/// }
///
/// let greatest = |input: &str| numbers(input).max().unwrap();
/// let from_zero = |input: &str| numbers(input).fold(0, i32::max);
/// let Err(CheckError::Failed(found)) = Pair::new("n:1..100; a[n]:-50..50", greatest, from_zero).run() else {
///     panic!("it should have been caught");
/// };
/// assert_eq!(found.input, "1\n-1\n");
/// ```
#[derive(Clone)]
#[must_use]
pub struct Pair {
    spec: String,
    pub(super) reference: Function,
    pub(super) solution: Function,
    seed: u64,
    tests: u64,
    most_bytes: usize,
}

impl Pair {
    /// A check of 2,000 inputs of up to 4,096 bytes, from seed 0. `spec` is in the language of `banrye stress --spec`.
    pub fn new<A: Display, B: Display>(
        spec: &str,
        reference: impl Fn(&str) -> A + Send + Sync + 'static,
        solution: impl Fn(&str) -> B + Send + Sync + 'static,
    ) -> Self {
        let reference = Function(Arc::new(move |input| reference(input).to_string()));
        let solution = Function(Arc::new(move |input| solution(input).to_string()));
        Self { spec: spec.to_owned(), reference, solution, seed: 0, tests: 2_000, most_bytes: 4_096 }
    }

    /// Sets the seed of the inputs that [`run`](Self::run) generates.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many inputs [`run`](Self::run) generates.
    pub fn tests(self, tests: u64) -> Self {
        Self { tests, ..self }
    }

    /// Sets the size of the largest input, up to 64 MiB. Under `cargo fuzz`, raise `-max_len` with it.
    pub fn most_bytes(self, most_bytes: usize) -> Self {
        Self { most_bytes, ..self }
    }

    /// Runs the check, and returns how many inputs passed.
    pub fn run(&self) -> std::result::Result<u64, CheckError> {
        self.search(&self.problem().map_err(check::not_checked)?, &[], self.tests)
    }

    pub(super) fn problem(&self) -> Result<Problem> {
        Ok(Problem {
            references: Some(Box::new(self.reference.clone())),
            ..package::of_spec(&self.spec, self.most_bytes)?
        })
    }

    pub(super) fn search(&self, problem: &Problem, first: &[Case], tests: u64) -> std::result::Result<u64, CheckError> {
        let schedule = Schedule { first, ..Schedule::of(problem, self.seed, Budget::tests(tests)) };
        check::search(&schedule.plan(&Control::default()), &*self.solution.0)
    }
}

impl Debug for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Pair").field("spec", &self.spec).field("seed", &self.seed).finish_non_exhaustive()
    }
}

/// Makes a [`Pair`] the target of `cargo fuzz`, in a crate that depends on `libfuzzer-sys`.
///
/// Every input keeps the spec, and the numbers and words that the two functions compare guide the mutator. A failure is
/// shrunk, printed, and saved as the artifact in the judge's layout. `banrye new --fuzz DIR` writes such a crate.
///
/// ```text
/// #![no_main]
///
/// banrye::fuzz_pair!(solutions::pair());
/// ```
#[macro_export]
macro_rules! fuzz_pair {
    ($pair:expr $(,)?) => {
        $crate::fuzz_with!($crate::fuzzing::Target::of_pair($pair));
    };
}
