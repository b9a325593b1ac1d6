//! What the accepted outputs of a program have been like, with an answer to compare and without.
//!
//! The checks that need no answer start from here, so that they run the program again on only a few inputs.

use crate::base::text::tokens;
use crate::judge::USUAL_MODULI;
use crate::model::{Case, LARGEST, Origin};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A longer input would make each experiment on the checked ones slow.
const LONGEST_SAMPLE: usize = 1 << 20;
/// The unchecked inputs that are kept have at most so many bytes in all, but for the first.
const UNCHECKED_BYTES: usize = 128 << 20;
const MOST_DIGESTS: usize = 4_096;

#[derive(Default)]
pub struct Observed {
    /// How many outputs were compared with an answer, and the range of the integers in them.
    pub checked: u64,
    pub checked_range: Integers,
    /// The longest for each order of an input's length and of its answer.
    samples: BTreeMap<(u32, u32), Case>,
    /// The largest ones, and the longest of each other shape and size, with the greatest magnitude in its output.
    unchecked: BTreeMap<String, (Case, u128)>,
    unchecked_bytes: usize,
    /// The shortest unchecked input whose output is negative, and that for each of the usual moduli.
    pub negative: Option<Case>,
    pub past_modulus: [Option<Case>; USUAL_MODULI.len()],
    /// From an unchecked input to its output.
    digests: HashMap<u64, u64>,
    /// The shortest on which the build without optimisation printed something else.
    pub differs_unoptimised: Option<Case>,
}

/// The least and the greatest of some integers, and 0.
#[derive(Clone, Copy, Default)]
pub struct Integers {
    pub least: i128,
    pub greatest: i128,
}

impl Integers {
    pub fn in_text(text: &[u8]) -> Self {
        let integers = tokens(text).filter_map(|token| str::from_utf8(token).ok()?.parse::<i128>().ok());
        integers.fold(Self::default(), |range, integer| range.join(Self { least: integer, greatest: integer }))
    }

    fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), greatest: self.greatest.max(other.greatest) }
    }

    pub fn magnitude(self) -> u128 {
        self.least.unsigned_abs().max(self.greatest.unsigned_abs())
    }

    /// Many problems print -1 for "impossible", which may be rare.
    pub fn has_negative(self) -> bool {
        self.least < -1
    }
}

impl Observed {
    pub fn note(&mut self, case: &Case, output: &[u8], range: Integers) {
        if case.expected.is_some() {
            self.note_checked(case, range);
            return;
        }
        if self.digests.len() < MOST_DIGESTS {
            self.digests.insert(digest(&case.input), digest(output));
        }
        if range.has_negative() {
            keep_shorter(&mut self.negative, case);
        }
        for (kept, modulus) in self.past_modulus.iter_mut().zip(USUAL_MODULI) {
            if range.greatest >= modulus {
                keep_shorter(kept, case);
            }
        }
        self.keep_unchecked(case, range.magnitude());
    }

    fn note_checked(&mut self, case: &Case, range: Integers) {
        self.checked += 1;
        self.checked_range = self.checked_range.join(range);
        let orders = ((case.input.len() + 1).ilog2(), (range.magnitude() + 1).ilog2() / 8);
        let is_longest = self.samples.get(&orders).is_none_or(|kept| order(case) > order(kept));
        if is_longest && case.input.len() <= LONGEST_SAMPLE {
            self.samples.insert(orders, case.clone());
        }
    }

    fn keep_unchecked(&mut self, case: &Case, magnitude: u128) {
        let kind = match (case.origin.shape(), case.origin.scale()) {
            (Some(shape), scale) if scale != Some(LARGEST) => format!("{shape} {scale:?}"),
            _ => digest(&case.input).to_string(),
        };
        let replaced = self.unchecked.get(&kind).map(|(kept, _)| order(kept));
        let bytes = self.unchecked_bytes - replaced.map_or(0, |(length, _)| length) + case.input.len();
        if Some(order(case)) > replaced && (bytes <= UNCHECKED_BYTES || self.unchecked.is_empty()) {
            self.unchecked.insert(kind, (case.clone(), magnitude));
            self.unchecked_bytes = bytes;
        }
    }

    pub fn note_unoptimised(&mut self, case: &Case, output: &[u8]) {
        if self.digests.get(&digest(&case.input)).is_some_and(|usual| *usual != digest(output)) {
            keep_shorter(&mut self.differs_unoptimised, case);
        }
    }

    /// Inputs on which it was right, of every size, the longest first.
    pub fn samples(&self) -> Vec<Case> {
        self.samples.values().rev().cloned().collect()
    }

    pub fn has_unchecked(&self) -> bool {
        !self.unchecked.is_empty()
    }

    /// Inputs that had no answer, the likeliest to overflow first: in turn, the longest, which has the greatest
    /// values, and the one with the greatest output. Any that the user brought or saved come before those.
    pub fn unchecked(&self, most: usize) -> Vec<Case> {
        let mut rest: Vec<_> = self.unchecked.values().collect();
        let mut ordered: Vec<_> =
            rest.extract_if(.., |(case, _)| matches!(case.origin, Origin::Given | Origin::Saved(_))).collect();
        while !rest.is_empty() && ordered.len() < most {
            if ordered.len() % 2 == 1 {
                rest.sort_by_key(|(case, magnitude)| (magnitude, Reverse(case.input.len())));
            } else {
                rest.sort_by_key(|(case, _)| case.input.len());
            }
            ordered.extend(rest.pop());
        }
        ordered.into_iter().map(|(case, _)| case.clone()).collect()
    }
}

/// Workers come in no fixed order, so inputs of one length have an order too.
fn order(case: &Case) -> (usize, &[u8]) {
    (case.input.len(), &case.input)
}

fn keep_shorter(kept: &mut Option<Case>, case: &Case) {
    if kept.as_ref().is_none_or(|kept| order(case) < order(kept)) {
        *kept = Some(case.clone());
    }
}

pub fn digest(text: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
