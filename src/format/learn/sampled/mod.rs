//! Drafts a spec from sample inputs alone.
//!
//! The guessed layouts of each sample suggest `frame`s. One that all the samples fit is written down by `lines` and
//! `values`, and the plainest text that the spec's own reader accepts is the draft. Samples seldom reach a
//! statement's limits, so its bounds are only round numbers that hold them.

mod block_size;
mod case_file;
mod cases;
mod doc;
mod frame;
mod joined;
mod layout;
mod lines;
mod number;
#[cfg(test)]
mod tests;
mod values;

pub use case_file::CaseFile;

use super::text::Skeleton;
use crate::base::text::{decode, is_blank};
use crate::format::spec::{Checker, Spec};
use doc::{Doc, MOST_BYTES};
use frame::Frame;
use lines::Draft;
use std::collections::BTreeSet;

/// The longest samples have the fewest coincidences, so only this many suggest frames.
const SUGGESTING: usize = 3;

/// A spec that accepts every sample, for a person to edit. There is none for no samples, or if one is empty.
pub fn draft(samples: &[&[u8]]) -> Option<String> {
    let samples: Vec<String> = samples.iter().map(|sample| decode(sample).text).collect();
    let accepts_all = |text: &String| {
        Spec::parse(text).is_ok_and(|spec| samples.iter().all(|sample| spec.read(sample.as_bytes()).is_ok()))
    };
    drafts(&samples).into_iter().flat_map(|draft| [draft.text(true), draft.text(false)]).find(accepts_all)
}

/// The skeletons that accept every example, the likeliest first.
pub fn skeletons(examples: &[Vec<u8>]) -> impl Iterator<Item = Skeleton> + use<> {
    let texts = examples.iter().map(|example| String::from_utf8(example.clone()).ok());
    let texts: Vec<String> = texts.collect::<Option<_>>().unwrap_or_default();
    let mut seen = BTreeSet::new();
    let different =
        drafts(&texts).into_iter().map(|draft| draft.text(false)).filter(move |text| seen.insert(text.clone()));
    let accepts_all = move |text: &String| {
        Checker::of(text).is_some_and(|checker| texts.iter().all(|example| checker.accepts(example.as_bytes())))
    };
    different.filter(accepts_all).map(|text| Skeleton { text, declared: BTreeSet::new(), reads_ints: false })
}

/// The plainest first.
fn drafts(samples: &[String]) -> Vec<Draft> {
    let plain = |sample: &String| sample.replace(|c| c != '\n' && is_blank(c), " ").into_bytes();
    let texts = samples.iter().map(plain).map(|text| (text.len() <= MOST_BYTES).then(|| Doc::new(text)));
    let docs = texts.map(|doc| doc.filter(|doc| doc.lines() > 0)).collect::<Option<Vec<_>>>();
    let mut docs = docs.unwrap_or_default();
    docs.sort_by_key(|doc| std::cmp::Reverse(doc.lines()));

    let mut frames = Vec::new();
    for frame in docs.iter().take(SUGGESTING).flat_map(Frame::suggested_by) {
        if !frames.contains(&frame) {
            frames.push(frame);
        }
    }
    let mut drafts: Vec<_> = frames.iter().filter_map(|frame| lines::write(frame, &docs)).collect();
    drafts.sort_by_key(|draft| draft.cost);
    drafts
}
