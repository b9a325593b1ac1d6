//! Drafts a spec from a statement's sentences and its samples.
//!
//! Each `sentence` gives `facts` about names, by the tables of `phrases`. The layout comes from a `picture`, or from a
//! `search` that holds the `clauses` about lines to the samples. The facts are then fitted to it in a `plan`. Whatever
//! could not be fitted, or has been guessed, stays open, since it may hide a promise.

mod bounds;
mod claims;
mod clauses;
mod domains;
mod facts;
mod formula;
mod graphs;
mod layout;
mod phrases;
mod picture;
mod plan;
mod reader;
mod relations;
mod search;
mod sentence;
mod targets;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod understanding;
mod words;
mod write;

use crate::base::text::decode;
use crate::format::learn::sampled;
use crate::format::spec::{Checker, Spec};
use facts::{Claim, Fact};
use layout::{Block, Layout, Repeats, Sample};
use phrases::Phrase;
use plan::{Plan, Promise};
use sentence::Section;
use std::collections::BTreeSet;
use text::Text;
use write::{Writer, comment};

/// More open points than this would not be read, and would not fit in a spec.
const MOST_OPEN: usize = 12;
/// Each is held to the samples in turn, and no statement has as many.
const MOST_PROMISES: usize = 40;
/// A longer sample is only checked against the finished draft.
const LONGEST_SAMPLE: usize = 16 << 10;

/// Each has a paragraph on each line, with formulas between `$` and a drawn layout after `> `.
pub struct Sections<'a> {
    pub story: &'a str,
    pub input: &'a str,
    pub constraints: &'a str,
    pub output: &'a str,
}

pub struct Draft {
    /// It accepts every sample.
    pub text: String,
    /// The sentences that were not understood, and what was guessed.
    pub open: Vec<String>,
    /// If not, the layout is from the samples alone.
    pub is_read: bool,
}

pub fn draft(sections: &Sections, samples: &[&[u8]]) -> Option<Draft> {
    let text = Text::of(sections);
    let decoded: Vec<String> = samples.iter().map(|sample| decode(sample).text).collect();
    read(&text, &decoded).or_else(|| {
        let unread = text.sentences.iter().filter(|sentence| sentence.section != Section::Story);
        let open: Vec<_> =
            unread.map(|sentence| sentence.text.clone()).chain(["the layout".to_owned()]).take(MOST_OPEN).collect();
        Some(Draft { text: sampled::draft(samples)? + &listed(&open, &[]), open, is_read: false })
    })
}

fn read(text: &Text, samples: &[String]) -> Option<Draft> {
    let lines: Vec<Sample> =
        samples.iter().filter(|sample| sample.len() <= LONGEST_SAMPLE).map(|sample| layout::sample(sample)).collect();
    let readings: Vec<_> =
        text.sentences.iter().enumerate().map(|(number, sentence)| facts::read(sentence, number)).collect();
    let facts: Vec<&Fact> = readings.iter().flat_map(|reading| &reading.facts).collect();

    let (layout, is_borne_out) = choose_layout(text, &facts, &lines)?;
    let seen = layout.read(&lines)?;
    let mut plan = Plan::new(layout, seen, &text.sentences);
    if !is_borne_out {
        plan.guesses.push("the layout".to_owned());
    }
    if plan.layout.blocks.iter().any(|block| matches!(block, Block::Repeat(Repeats::Until(_), _))) {
        plan.guesses.push("the number of cases".to_owned());
    }
    let mut unread = understanding::fit_all(&mut plan, &text.sentences, &readings);
    let domains = domains::all(&mut plan, &text.sentences);
    let mut promises = kept_promises(&plan, &domains, samples, &mut unread);

    // Promises that no input is found for go too, the last first.
    loop {
        let sentences: Vec<_> =
            unread.iter().map(|&number| text.sentences[number].text.clone()).take(MOST_OPEN).collect();
        let supposed = promises.iter().filter(|promise| promise.sentence.is_none()).map(|promise| &promise.text);
        let guesses: Vec<_> =
            text.guesses.iter().chain(&plan.guesses).chain(supposed).take(MOST_OPEN).cloned().collect();
        let body = Writer { plan: &plan, domains: &domains, promises: &promises, sentences: &text.sentences }.text()?;
        let spec = body + &listed(&sentences, &guesses);
        if Spec::parse(&spec).is_ok_and(|spec| samples.iter().all(|sample| spec.read(sample.as_bytes()).is_ok())) {
            return Some(Draft { text: spec, open: [sentences, guesses].concat(), is_read: true });
        }
        unread.extend(promises.pop()?.sentence);
    }
}

/// Those that the samples keep, less any that another implies. The sentence of one that they break is `unread`.
fn kept_promises(plan: &Plan, domains: &[String], samples: &[String], unread: &mut BTreeSet<usize>) -> Vec<Promise> {
    let accepts = |promise: &Promise| {
        let spec = Writer { plan, domains, promises: std::slice::from_ref(promise), sentences: &[] }.text();
        spec.and_then(|spec| Checker::of(&spec))
            .is_some_and(|checker| samples.iter().all(|sample| checker.accepts(sample.as_bytes())))
    };
    let (stated, supposed): (Vec<_>, Vec<_>) = plan.promises.iter().partition(|promise| promise.sentence.is_some());
    let mut kept = Vec::<Promise>::new();
    for promise in stated.into_iter().take(MOST_PROMISES).chain(supposed.into_iter().filter(|_| !samples.is_empty())) {
        if kept.iter().any(|known| known.implies(promise)) {
            continue;
        }
        if accepts(promise) {
            kept.retain(|known| !promise.implies(known) || (promise.sentence.is_none() && known.sentence.is_some()));
            kept.push(promise.clone());
        } else {
            unread.extend(promise.sentence);
        }
    }
    unread.extend(plan.promises.iter().filter_map(|promise| promise.sentence).skip(MOST_PROMISES));
    kept
}

/// And whether the statement bears it out.
fn choose_layout(text: &Text, facts: &[&Fact], samples: &[Sample]) -> Option<(Layout, bool)> {
    let drawn = picture::layouts(&text.pictures, &text.forms).into_iter().find(|drawn| drawn.read(samples).is_some());
    if let Some(drawn) = drawn {
        // With no sample, nothing shows how a further picture belongs to the first.
        return Some((drawn, !samples.is_empty() || text.pictures.len() == 1));
    }
    let mut bounded = Vec::new();
    for fact in facts.iter().filter(|fact| text.sentences[fact.sentence].section != Section::Story) {
        match &fact.claim {
            Claim::Relations(chain) => bounded.extend(chain.subjects().into_iter().cloned()),
            Claim::Range { .. } if !fact.is_of_length || fact.lead.contains("길이") => {
                bounded.extend(fact.subjects.clone())
            }
            _ => {}
        }
    }
    let mut about_input = text.sentences.iter().filter(|sentence| sentence.section == Section::Input);
    let has_ending = about_input.any(|sentence| Phrase::Ending.is_in(&sentence.pattern));
    let clauses = clauses::clauses(&text.sentences);
    let hints = search::Hints { clauses: &clauses, bounded: &bounded, forms: &text.forms, has_ending };
    let (layout, cost) = search::layout(&hints, samples)?;
    Some((layout, cost <= search::BORNE_OUT && !samples.is_empty()))
}

fn listed(sentences: &[String], guesses: &[String]) -> String {
    let mut text = String::new();
    for (heading, points) in
        [("Not understood:", sentences), ("Guessed:", guesses)].into_iter().filter(|(_, points)| !points.is_empty())
    {
        text += &format!("\n# {heading}\n");
        text.extend(points.iter().map(|point| comment(&format!("- {point}")) + "\n"));
    }
    text
}
