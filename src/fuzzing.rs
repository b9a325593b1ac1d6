//! What the fuzz targets and the benchmark call. This is not public API, and may change in any release.
//!
//! The fuzzer's inputs are text in the judge's layout, and the mutator keeps them valid.
//! So no execution is wasted, and a crash artifact is an input that every command reads.

use crate::corpus;
use crate::files;
use crate::problem::builtin::Known;
use crate::problem::builtin::dice::Dice;
use crate::problem::builtin::schedule::Wish;
use crate::problem::registry::{self, BUILT_IN};
use std::path::Path;

/// Fresh inputs are drawn as at this position of a search: mostly small, now and then the largest.
const MIX: u64 = 3_000;
/// How often the mutator tries for an input that fits. Only `tmin` leaves so little room.
const TRIES: usize = 50;

fn problem(name: &str) -> &'static dyn Known {
    registry::find(name).expect("a target is named after its problem")
}

/// Panics if the two implementations differ at any step. Returns whether `data` was a valid input.
pub fn compare(name: &str, data: &[u8]) -> bool {
    let Ok(compared) = problem(name).compare(data) else { return false };
    if let Some(disagreement) = compared {
        panic!("{disagreement}\non this input:\n{}", String::from_utf8_lossy(data));
    }
    true
}

/// Panics unless whatever a parser accepts prints, and parses back, as the same input.
pub fn parse(data: &[u8]) {
    for known in BUILT_IN {
        assert_ne!(known.survives_printing(data), Some(false), "{} changed an input by printing it", known.name());
    }
}

/// Replaces the input in `data[..size]` by a valid one of at most `most` bytes, and returns its size.
///
/// `raw` is the fuzzer's own mutator, which knows the numbers that the code compares with.
pub fn mutate(
    name: &str,
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
    raw: fn(&mut [u8], usize, usize) -> usize,
) -> usize {
    let (known, mut dice) = (problem(name), Dice::seeded(seed.into(), 0));
    let parent = data[..size].to_vec();
    for _ in 0..TRIES {
        let child = match dice.below(8) {
            0 => None,
            1 => {
                let changed = raw(data, size.min(most), most);
                // Bytes that are no longer an input still drive the shapes.
                let bytes = &data[..changed];
                let reshaped = || known.draw(&mut Dice::from_bytes(bytes), MIX, Wish::default()).input;
                Some(known.reprint(bytes).unwrap_or_else(reshaped))
            }
            _ => known.mutate(&parent, &mut dice),
        };
        let child = child.unwrap_or_else(|| known.draw(&mut dice, MIX, Wish::default()).input);
        if let Some(room) = data[..most].get_mut(..child.len()) {
            room.copy_from_slice(&child);
            return child.len();
        }
    }
    size.min(most)
}

/// The generated input at `index` of a search, so that the benchmark can give a peer the same inputs.
pub fn generated(name: &str, seed: u64, index: u64) -> Vec<u8> {
    let cases = problem(name).oracle().generate(seed, index..index + 1);
    cases.expect("a built-in generator cannot fail").swap_remove(0).input
}

/// Copies the embedded corpus into the fuzzer's working corpus, unless `BANRYE_FUZZ_UNSEEDED` is set.
pub fn seed(target: &str, fuzz_folder: &str) {
    if std::env::var_os("BANRYE_FUZZ_UNSEEDED").is_some() {
        return;
    }
    let folder = Path::new(fuzz_folder).join("corpus").join(target);
    for known in BUILT_IN.into_iter().filter(|known| [known.name(), "parse"].contains(&target)) {
        for entry in corpus::embedded(known.name()) {
            let path = folder.join(format!("{}-{}", known.name(), entry.name));
            files::write(&path, &entry.input).expect("the fuzzer's corpus can be written");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flip_a_byte(data: &mut [u8], size: usize, _: usize) -> usize {
        data[size / 2] ^= 1;
        size
    }

    #[test]
    fn every_mutant_is_a_valid_input_that_fits() {
        for known in BUILT_IN {
            let (mut data, mut size) = (vec![0; 600], 0);
            assert!(!compare(known.name(), &data[..size]));
            for seed in 0..300 {
                size = mutate(known.name(), &mut data, size, 500, seed, flip_a_byte);
                assert!(size <= 500 && compare(known.name(), &data[..size]));
                parse(&data[..size]);
            }
        }
    }
}
