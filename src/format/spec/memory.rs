//! What a promise about order, or about earlier values, remembers while an input is read or built.

use super::outline::Order;
use std::collections::HashSet;

/// The keys of earlier rows.
#[derive(Default)]
pub struct Memory {
    /// Nearly all keys are one or two numbers of 64 bits, which need no allocation.
    short_keys: HashSet<[i64; 2]>,
    long_keys: HashSet<Vec<i128>>,
    latest: Option<Vec<i128>>,
    /// How many rows of a list of earlier values it has been given.
    pub rows_given: usize,
}

impl Memory {
    pub fn add_earlier(&mut self, value: Vec<i128>) {
        self.long_keys.insert(value);
    }

    pub fn has_earlier(&self, value: &[i128]) -> bool {
        self.long_keys.contains(value)
    }

    /// Returns whether the key may come next, and then remembers it.
    pub fn admit(&mut self, order: Order, key: Vec<i128>) -> bool {
        if order == Order::Distinct {
            let mut short = key.iter().map(|&number| i64::try_from(number).ok());
            return match (key.len(), short.clone().next().flatten(), short.next_back().flatten()) {
                (1 | 2, Some(first), Some(last)) => self.short_keys.insert([first, last]),
                _ => self.long_keys.insert(key),
            };
        }
        let follows = |latest: &Vec<i128>| if order == Order::Sorted { *latest <= key } else { *latest < key };
        let admitted = self.latest.as_ref().is_none_or(follows);
        if admitted {
            self.latest = Some(key);
        }
        admitted
    }
}
