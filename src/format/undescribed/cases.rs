//! Drops whole test cases from a file, which needs no validator.

use crate::format::learn::sampled::CaseFile;
use crate::shrink::Shrinker;
use crate::shrink::passes::{self, InputEditor, Slot};
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Kept {
    cases: Vec<usize>,
    text: Vec<u8>,
}

/// `file` is the shrinker's best input.
pub fn drop_cases(shrinker: &mut Shrinker, file: &CaseFile) {
    let whole = Kept { cases: (0..file.count()).collect(), text: shrinker.best().to_vec() };
    passes::drop_items(shrinker, whole, file);
}

impl InputEditor for CaseFile {
    type Value = Kept;
    /// How many cases are left.
    type Axis = usize;

    fn text(kept: &Kept) -> &[u8] {
        &kept.text
    }

    fn slots(&self, _: &Kept) -> Vec<Slot> {
        Vec::new()
    }

    fn refill(&self, _: &Kept, _: &[i128]) -> Option<Kept> {
        None
    }

    fn axes(&self, kept: &Kept) -> Vec<usize> {
        vec![kept.cases.len()]
    }

    fn items(count: &usize) -> RangeInclusive<usize> {
        1..=*count
    }

    fn select(&self, kept: &Kept, _: &usize, items: &[usize]) -> Option<Kept> {
        let cases: Vec<_> = items.iter().map(|&item| kept.cases[item]).collect();
        Some(Kept { text: self.only(&cases), cases })
    }

    fn moves(&self, _: &Kept) -> Vec<Kept> {
        Vec::new()
    }
}
