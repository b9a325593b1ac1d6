//! Each test plants a fault in a format, and asks for the minimum within so many trials.

mod arrays;
mod cases;
mod disk;
mod graphs;
mod grids;
mod reader;
mod robustness;
mod strings;

use crate::format::spec::Accepts;
use crate::shrink::{Bounds, Shrinker, Trial, Weight};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use reader::Reader;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

/// Reads an input strictly. `None` if it is invalid, or else whether it shows the fault.
type Judge = fn(&mut Reader) -> Option<bool>;

const BOUNDS: Bounds = Bounds { runs: 20_000, time: Duration::from_secs(600) };

fn verdict(judge: Judge, input: &[u8]) -> Trial {
    let mut reader = Reader::new(input);
    match judge(&mut reader).filter(|_| reader.is_done()) {
        Some(true) => Trial::Fails,
        Some(false) => Trial::Passes,
        None => Trial::Invalid,
    }
}

fn validator(judge: Judge) -> Accepts {
    Arc::new(move |input| Ok(verdict(judge, input) != Trial::Invalid))
}

/// The shrunk input, and how many trials it took, invalid ones included.
fn shrunk(judge: Judge, input: String) -> (String, usize) {
    let mut trials = 0;
    let mut test = |candidate: &[u8]| {
        trials += 1;
        verdict(judge, candidate)
    };
    let mut shrinker = Shrinker::new(input.into(), BOUNDS, &mut test);
    super::shrink(&mut shrinker, None, &validator(judge), 1).unwrap();
    (String::from_utf8_lossy(shrinker.best()).into(), trials)
}

/// Failing inputs from a generator, the same ones on every run.
fn failing(judge: Judge, generate: impl Fn(&mut Rng) -> String) -> impl Iterator<Item = String> {
    let inputs = (0..10_000).map(move |seed| generate(&mut Rng::seed_from_u64(seed)));
    inputs.filter(move |input| {
        let verdict = verdict(judge, input.as_bytes());
        assert_ne!(verdict, Trial::Invalid, "the generator made\n{input}");
        verdict == Trial::Fails
    })
}

#[track_caller]
fn reaches(minimum: &str, most_trials: usize, judge: Judge, generate: impl Fn(&mut Rng) -> String) {
    for best in minima(most_trials, judge, generate) {
        assert_eq!(best, minimum);
    }
}

/// For a fault with several minima of one weight.
#[track_caller]
fn reaches_one_like(minimum: &str, most_trials: usize, judge: Judge, generate: impl Fn(&mut Rng) -> String) {
    for best in minima(most_trials, judge, generate) {
        assert_eq!(Weight::of(best.as_bytes()), Weight::of(minimum.as_bytes()), "{best}");
    }
}

#[track_caller]
fn minima(most_trials: usize, judge: Judge, generate: impl Fn(&mut Rng) -> String) -> Vec<String> {
    let (minima, trials): (Vec<_>, Vec<_>) = failing(judge, generate).take(3).map(|input| shrunk(judge, input)).unzip();
    assert_eq!(minima.len(), 3, "the fault is too rare");
    assert!(trials.iter().all(|&trials| trials <= most_trials), "{trials:?} trials, for {minima:?}");
    minima
}

fn line(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ") + "\n"
}

fn numbers(rng: &mut Rng, len: i64, range: RangeInclusive<i64>) -> String {
    line((0..len).map(|_| rng.random_range(range.clone())))
}

fn word(rng: &mut Rng, len: i64, letters: &str) -> String {
    (0..len).map(|_| char::from(letters.as_bytes()[rng.random_range(0..letters.len())])).collect()
}

fn times(count: i64, make: impl FnMut(i64) -> String) -> String {
    (0..count).map(make).collect()
}

fn shuffled(rng: &mut Rng, range: RangeInclusive<i64>) -> Vec<i64> {
    let mut items: Vec<_> = range.collect();
    rand::seq::SliceRandom::shuffle(&mut items[..], rng);
    items
}
