//! Drafts a spec from a statement's sentences and its samples.
//!
//! Each `sentence` gives `facts` about names, by the tables of `phrases`. The layout comes from a `picture`, or from a
//! `search` that holds the `clauses` about lines to the samples. The facts are then fitted to it in a `plan`. Whatever
//! could not be fitted, or has been guessed, stays open, since it may hide a promise.

mod claims;
mod clauses;
mod domains;
mod facts;
mod formula;
mod layout;
mod phrases;
mod picture;
mod plan;
mod relations;
mod search;
mod sentence;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod write;

use crate::base::text::decode;
use crate::format::learn::sampled;
use crate::format::spec::{Checker, Spec};
use claims::Fitted;
use facts::{Claim, Fact};
use layout::{Block, Layout, Repeats, Sample};
use phrases::Phrase;
use plan::{Plan, Promise};
use sentence::{Section, Sentence};
use std::collections::BTreeSet;
use text::Text;
use write::{Writer, comment};

/// More open points than this would not be read, and would not fit in a spec.
const MOST_OPEN: usize = 12;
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
    let short = samples.iter().filter(|sample| sample.len() <= LONGEST_SAMPLE);
    let lines: Vec<Sample> = short
        .map(|sample| {
            sample
                .lines()
                .map(|line| line.split_whitespace().collect::<Vec<_>>())
                .filter(|line| !line.is_empty())
                .collect()
        })
        .collect();
    let readings: Vec<_> =
        text.sentences.iter().enumerate().map(|(number, sentence)| facts::read(sentence, number)).collect();
    let facts: Vec<Fact> = readings.iter().flat_map(|reading| reading.facts.clone()).collect();

    let (layout, is_borne_out) = choose_layout(text, &facts, &lines)?;
    let seen = layout.read(&lines)?;
    let mut plan = Plan::new(layout, seen);
    if !is_borne_out {
        plan.guesses.push("the layout".to_owned());
    }
    if plan.layout.blocks.iter().any(|block| matches!(block, Block::Repeat(Repeats::Until(_), _))) {
        plan.guesses.push("the number of cases".to_owned());
    }
    claims::find_words(&mut plan, &facts);
    let fitted = fit_all(&mut plan, &text.sentences, &facts);
    let domains = domains::all(&mut plan);

    let accepts = |promises: &[Promise]| {
        let spec = Writer { plan: &plan, domains: &domains, promises, sentences: &[] }.text();
        spec.and_then(|spec| Checker::of(&spec))
            .is_some_and(|checker| samples.iter().all(|sample| checker.accepts(sample.as_bytes())))
    };
    let (mut promises, mut unread) = (Vec::<Promise>::new(), BTreeSet::new());
    for promise in plan.promises.iter().filter(|_| accepts(&[])) {
        if promises.iter().any(|known| known.text == promise.text) {
            continue;
        }
        promises.push(promise.clone());
        if !accepts(&promises) {
            unread.extend(promises.pop().and_then(|promise| promise.sentence));
        }
    }
    for (number, sentence) in text.sentences.iter().enumerate() {
        let own: Vec<_> =
            facts.iter().zip(&fitted).filter(|(fact, _)| fact.sentence == number).map(|(_, fitted)| *fitted).collect();
        if !is_understood(sentence, &readings[number].rest, &own) {
            unread.insert(number);
        }
    }

    // Promises that no input is found for go too, the last first.
    loop {
        let sentences: Vec<_> =
            unread.iter().map(|&number| text.sentences[number].text.clone()).take(MOST_OPEN).collect();
        let guesses: Vec<_> = text.guesses.iter().chain(&plan.guesses).take(MOST_OPEN).cloned().collect();
        let body = Writer { plan: &plan, domains: &domains, promises: &promises, sentences: &text.sentences }.text()?;
        let spec = body + &listed(&sentences, &guesses);
        if Spec::parse(&spec).is_ok_and(|spec| samples.iter().all(|sample| spec.read(sample.as_bytes()).is_ok())) {
            return Some(Draft { text: spec, open: [sentences, guesses].concat(), is_read: true });
        }
        unread.extend(promises.pop()?.sentence);
    }
}

/// And whether the statement bears it out.
fn choose_layout(text: &Text, facts: &[Fact], samples: &[Sample]) -> Option<(Layout, bool)> {
    if let Some(drawn) = picture::layout(&text.pictures, &text.forms).filter(|drawn| drawn.read(samples).is_some()) {
        return Some((drawn, true));
    }
    let mut bounded = Vec::new();
    for fact in facts {
        match &fact.claim {
            Claim::Relations(chain) => bounded.extend(chain.subjects().into_iter().cloned()),
            Claim::Range { .. } if !fact.is_of_length || fact.lead.contains("길이") => {
                bounded.extend(fact.subjects.clone())
            }
            _ => {}
        }
    }
    let clauses = clauses::clauses(&text.sentences);
    let has_ending = text
        .sentences
        .iter()
        .any(|sentence| sentence.section == Section::Input && Phrase::Ending.is_in(&sentence.pattern));
    let (layout, cost) = search::layout(
        &search::Hints { clauses: &clauses, bounded: &bounded, forms: &text.forms, has_ending },
        samples,
    )?;
    Some((layout, cost <= search::BORNE_OUT && !samples.is_empty()))
}

/// Formulas go first, so that a phrase with no name finds the fields that they have left open. The story only fills gaps.
fn fit_all(plan: &mut Plan, sentences: &[Sentence], facts: &[Fact]) -> Vec<Fitted> {
    let mut order: Vec<_> = (0..facts.len()).collect();
    let is_story = |fact: &Fact| sentences[fact.sentence].section == Section::Story;
    order.sort_by_key(|&at| {
        let fact = &facts[at];
        let rank = match fact.claim {
            Claim::Relations(_) => 0,
            Claim::Range { .. } if fact.subjects.iter().any(|name| !plan.called(name).is_empty()) => 1,
            Claim::Letters(_) => 2,
            Claim::Range { .. } | Claim::OneOf(_) | Claim::Has(Phrase::Permutation) => 3,
            _ => 4,
        };
        (rank.min(2), is_story(fact), rank)
    });
    let mut fitted = vec![Fitted::Not; facts.len()];
    for at in order {
        let fact = &facts[at];
        if !is_story(fact) || fills_a_gap(plan, fact, &sentences[fact.sentence]) {
            fitted[at] = claims::fit(plan, fact);
        }
    }
    fitted
}

/// A story is full of relations and phrases that are about the task, and not about the input.
fn fills_a_gap(plan: &Plan, fact: &Fact, sentence: &Sentence) -> bool {
    let is_open = |id: usize| {
        plan.values[id].highs.is_empty() && plan.values[id].listed.is_empty() && plan.layout.fields[id].length.is_none()
    };
    let names_an_open_one =
        |names: Vec<&formula::Name>| names.into_iter().flat_map(|name| plan.called(name)).any(is_open);
    Phrase::Guarantees.is_in(&sentence.pattern)
        || match &fact.claim {
            Claim::Relations(chain) => chain.groups.len() > 2 && names_an_open_one(chain.subjects()),
            Claim::Range { .. } => {
                names_an_open_one(fact.subjects.iter().collect())
                    || (!sentence.pattern.is_ascii() && fact.subjects.is_empty() && plan.ids().any(is_open))
            }
            Claim::Letters(_) => {
                plan.values.iter().any(|values| values.is_word && values.classes.is_empty() && values.listed.is_empty())
            }
            Claim::Has(Phrase::Tree) => true,
            Claim::Has(Phrase::Connected) => claims::edges(plan)
                .is_some_and(|[u, _]| matches!(&plan.places[u].rows, Some(rows) if rows.count.as_name().is_none())),
            _ => false,
        }
}

/// `rest` is what no phrase has taken of it, and `fitted` is for each of its facts.
fn is_understood(sentence: &Sentence, rest: &str, fitted: &[Fitted]) -> bool {
    let is_taken_in = fitted.iter().all(|fitted| *fitted == Fitted::Surely) && !sentence.is_cut;
    let mut words = rest.to_owned();
    for found in phrases::all(Phrase::Filler, rest).into_iter().rev() {
        words.replace_range(found.place, "");
    }
    let has_only_fillers = !words.contains(|letter: char| letter.is_ascii_lowercase());
    let restricts = Phrase::Restricts.is_in(&words.replace("보장", ""));
    match sentence.section {
        Section::Story => {
            !Phrase::Guarantees.is_in(&sentence.pattern) || (is_taken_in && !fitted.is_empty() && !restricts)
        }
        _ if !is_taken_in || restricts => false,
        // Words that only fill say nothing without a phrase, as in "the answer is an integer".
        _ if Phrase::Guarantees.is_in(&sentence.pattern) => {
            !fitted.is_empty()
                && (has_only_fillers || !sentence.pattern.contains("guarante") || words.split_whitespace().count() <= 8)
        }
        Section::Constraints if sentence.pattern.is_ascii() => has_only_fillers,
        Section::Constraints => !fitted.is_empty() || rest.len() < sentence.pattern.len(),
        Section::Input => {
            !fitted.is_empty()
                || has_only_fillers
                || clauses::speaks_of_a_line(sentence)
                || Phrase::Explains.is_in(rest)
                || rest.len() < sentence.pattern.len()
        }
    }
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
