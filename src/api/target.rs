//! Two implementations under libFuzzer.
//!
//! The fuzzer's inputs are text in the judge's layout, and the mutator keeps them valid. So no execution is wasted,
//! and an artifact is an input that every command reads.

use super::pair::Pair;
use crate::base::control::Control;
use crate::base::files;
use crate::format::dice::Dice;
use crate::jobs::crosscheck::implementations::sample;
use crate::model::{Case, Comparison, Operands, Origin, Result};
use crate::problem::{Problem, ShapeChoice};
use crate::report::{commands, crosscheck};
use crate::run::{os, take_trace};
use crate::search::{Budget, Schedule};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, panic, slice};

/// Fresh inputs are drawn as at this position of a search: mostly small, now and then the largest.
const MIX: u64 = 3_000;
/// One mutant in this many is a fresh input.
const FRESH: usize = 12;
/// How often the mutator tries for an input that fits. Only `tmin` leaves so little room.
const TRIES: usize = 50;
/// Of so many comparisons that are drawn, the most promising is followed.
const LEADS: usize = 4;
/// What libFuzzer exits with after a crash.
const FOUND: i32 = 77;

/// The entry points of a fuzz target.
#[doc(hidden)]
#[macro_export]
macro_rules! fuzz_with {
    ($target:expr) => {
        $crate::link_comparison_hooks!();

        fn banrye_target() -> ::std::sync::MutexGuard<'static, $crate::fuzzing::Target> {
            static TARGET: ::std::sync::OnceLock<::std::sync::Mutex<$crate::fuzzing::Target>> = ::std::sync::OnceLock::new();
            TARGET.get_or_init(|| ::std::sync::Mutex::new($target)).lock().unwrap()
        }

        ::libfuzzer_sys::fuzz_target!(init: banrye_target().catch_panics(), |data: &[u8]| -> ::libfuzzer_sys::Corpus {
            if banrye_target().run(data) { ::libfuzzer_sys::Corpus::Keep } else { ::libfuzzer_sys::Corpus::Reject }
        });

        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            banrye_target().mutate(data, size, most, seed)
        });
    };
}

/// What the entry points share.
pub struct Target {
    problem: Arc<Problem>,
    /// Without one, the problem's own two implementations are compared.
    pair: Option<Pair>,
    /// The input that ran last, and the comparisons that it failed.
    latest: (Vec<u8>, Vec<Comparison>),
    /// The sites whose operands have been equal.
    met: HashSet<u32>,
}

impl Target {
    /// Ends the process if the spec cannot be used.
    pub fn of_pair(pair: Pair) -> Self {
        let problem = pair.problem().unwrap_or_else(|error| {
            eprintln!("{}", commands::plain_error(&error));
            signal_hook::low_level::exit(2)
        });
        Self { pair: Some(pair), ..Self::of(Arc::new(problem)) }
    }

    pub(super) fn of(problem: Arc<Problem>) -> Self {
        Self { problem, pair: None, latest: Default::default(), met: HashSet::new() }
    }

    /// libfuzzer-sys aborts at a panic, which would leave no way to shrink it.
    pub fn catch_panics(&self) {
        if self.pair.is_some() {
            panic::set_hook(Box::new(|_| {}));
        }
    }

    /// Ends the process if the two differ. Returns whether `data` was a valid input.
    pub fn run(&mut self, data: &[u8]) -> bool {
        // A mutant is known to be valid, and reading it again would add the reader's code to what counts as new.
        let admitted = || self.problem.validator.as_ref()?.admit(data).ok()?.ok().map(|case| case.input);
        let Some(input) = (!data.is_empty() && data == self.latest.0).then(|| data.to_vec()).or_else(admitted) else {
            return false;
        };
        if !self.agree(&input) {
            self.report(&input);
        }
        true
    }

    fn agree(&mut self, input: &[u8]) -> bool {
        let (agree, mut trace) = match (&self.pair, &self.problem.implementations) {
            (Some(pair), _) => {
                let ([expected, output], trace) =
                    os::comparing(|| [&pair.reference, &pair.solution].map(|function| function.call(input)));
                let case = Case { expected, ..Case::unanswered(Vec::new(), Origin::Given) };
                let is_right = |output: Vec<u8>| self.problem.judge.accepts(&case, &output).unwrap_or(false);
                (case.expected.is_some() && output.is_some_and(is_right), trace)
            }
            (None, both) => {
                // This reads it, so that the reader's comparisons stay out of the trace.
                _ = self.problem.validator.as_ref().map(|validator| validator.allows_edit(input));
                os::comparing(|| both.as_ref().is_some_and(|both| both.compare(input).is_none()))
            }
        };
        let mut comparisons = take_trace(&mut trace).unwrap_or_default().comparisons;
        self.met.extend(comparisons.iter().filter(|comparison| comparison.equal > 0).map(|comparison| comparison.site));
        comparisons.retain(|comparison| comparison.unequal.is_some());
        self.latest = (input.to_vec(), comparisons);
        agree
    }

    /// Saves the shrunk input as the artifact. An abort would have libFuzzer save the unshrunk one.
    fn report(&self, input: &[u8]) -> ! {
        let (failure, input) =
            self.shrunk(input).unwrap_or_else(|error| (commands::plain_error(&error), input.to_vec()));
        if let Some(pair) = &self.pair {
            // Any panic is shown once, on the input that is reported.
            drop(panic::take_hook());
            _ = pair.reference.call(&input).and(pair.solution.call(&input));
        }
        let flag = |name: &str| env::args().rev().find_map(|argument| Some(argument.strip_prefix(name)?.to_owned()));
        let usual = || format!("{}crash-{}", flag("-artifact_prefix=").unwrap_or_default(), files::fingerprint(&input));
        let path = PathBuf::from(flag("-exact_artifact_path=").unwrap_or_else(usual));
        let saved = files::write(&path, &input);
        anstream::eprintln!("{}", commands::fuzzer_found(&failure, saved.as_ref().map(|()| &*path)));
        signal_hook::low_level::exit(FOUND)
    }

    /// What went wrong, and the smallest input on which it does.
    fn shrunk(&self, input: &[u8]) -> Result<(String, Vec<u8>)> {
        let mut case = Case::unanswered(input.to_vec(), Origin::Given);
        self.problem.answer(slice::from_mut(&mut case))?;
        let first = slice::from_ref(&case);
        let found = match &self.pair {
            Some(pair) => pair.search(&self.problem, first, 0).err().map(|error| {
                let shrunk = error.counterexample().map_or(input, |found| found.input.as_bytes());
                (error.to_string(), shrunk.to_vec())
            }),
            None => {
                let schedule = Schedule { first, ..Schedule::of(&self.problem, 0, Budget::tests(0)) };
                let compared = sample(&schedule, 1, &Control::default())?;
                let input = compared.divergence.as_ref().and_then(|divergence| divergence.input.clone());
                input.map(|input| (crosscheck::compared_text(&compared), input))
            }
        };
        Ok(found.unwrap_or_else(|| (commands::differed_once(input), input.to_vec())))
    }

    /// Replaces the input in `data[..size]` by a valid one of at most `most` bytes, and returns its size.
    pub fn mutate(&mut self, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
        let dice = &mut Dice::seeded(seed.into(), 0);
        let is_valid = data[..size] == self.latest.0 || self.run(&data[..size]);
        for _ in 0..TRIES {
            let mutant = (is_valid && !dice.one_in(FRESH)).then(|| self.mutant(dice)).flatten();
            let fresh = || Some(self.problem.shapes.as_ref()?.draw(dice, MIX, ShapeChoice::default()).input);
            if let Some(child) = mutant.or_else(fresh).filter(|child| child.len() <= most) {
                data[..child.len()].copy_from_slice(&child);
                self.latest = (child, Vec::new());
                return self.latest.0.len();
            }
        }
        size.min(most)
    }

    fn mutant(&self, dice: &mut Dice) -> Option<Vec<u8>> {
        let (parent, comparisons) = &self.latest;
        let promise = |comparison: &&Comparison| {
            let is_constant = !matches!(comparison.unequal, Some([Operands::Numbers { is_constant: false, .. }, _]));
            (comparison.equal == 0 && is_constant, !self.met.contains(&comparison.site))
        };
        let draws = if comparisons.is_empty() { 0 } else { dice.pick(&[0, 1, LEADS, 4 * LEADS]) };
        let lead = (0..draws).map(|_| &comparisons[dice.below(comparisons.len())]).max_by_key(promise);
        let operands = lead.and_then(|lead| lead.unequal.as_ref()).map(|unequal| &unequal[dice.below(2)]);
        self.problem.mutator(false).ok()??.mutant(parent, operands, dice).ok()?
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::builtin;

    #[test]
    fn every_mutant_is_a_valid_input_that_fits() {
        let pair = Pair::new("n:1..2e5; repeat n-1 { u:1..n v:1..n }; where tree(u, v)", str::len, str::len);
        for mut target in builtin::all().iter().cloned().map(Target::of).chain([Target::of_pair(pair)]) {
            let (mut data, mut size, mut different) = (vec![0; 600], 0, HashSet::new());
            assert!(!target.run(b"x"));
            for seed in 0..300 {
                size = target.mutate(&mut data, size, 500, seed);
                let validator = target.problem.validator.as_ref().unwrap();
                assert!(size <= 500 && validator.allows_edit(&data[..size]).unwrap() && target.run(&data[..size]));
                different.insert(data[..size].to_vec());
            }
            assert!(different.len() > 200);
        }
    }

    #[test]
    fn a_failure_is_shrunk_before_it_is_reported() {
        let has_seven = |input: &str| input.split_whitespace().skip(1).any(|number| number == "7");
        let mut target = Target::of_pair(Pair::new("n:1..9; a[n]:1..9", has_seven, |_| false));
        assert!(target.agree(b"2\n5 6\n") && !target.agree(b"3\n5 7 9\n"));
        let (failure, input) = target.shrunk(b"3\n5 7 9\n").unwrap();
        assert_eq!((&*failure, &*input), ("expected true, got false, on this input:\n1\n7\n", &b"1\n7\n"[..]));
    }
}
