//! Which fields a phrase is about. It may name them, or else its nouns and its place in the text must tell.

use super::facts::{Claim, Fact};
use super::layout::FieldId;
use super::phrases::Phrase;
use super::plan::Plan;

/// How surely a fact has been taken in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitted {
    Not,
    /// It names no field, and has gone to the likeliest.
    ByGuess,
    Surely,
}

pub type Test<'a> = &'a dyn Fn(&Plan, FieldId) -> bool;

impl Fitted {
    pub fn sure_if(is_sure: bool) -> Self {
        if is_sure { Self::Surely } else { Self::Not }
    }
}

/// Of the fields that a fact `suits`. Unless it names them, they are also ones that `need` it.
pub fn targets(plan: &Plan, fact: &Fact, suits: Test, needs: Test) -> (Vec<FieldId>, Fitted) {
    let mut open: Vec<_> = plan.ids().filter(|&id| suits(plan, id) && needs(plan, id)).collect();
    let mut named: Vec<_> =
        fact.subjects.iter().flat_map(|name| plan.called(name)).filter(|&id| suits(plan, id)).collect();
    named.sort_unstable();
    named.dedup();
    // In "the length of the n words", the name is not the subject.
    named.retain(|&id| !fact.is_of_length || plan.values[id].is_word || needs(plan, id));
    if !named.is_empty() && (open.is_empty() || named.iter().any(|id| open.contains(id))) {
        return (named, Fitted::Surely);
    }

    let field = |id: FieldId| &plan.layout.fields[id];
    let is_everything = Phrase::Everything.is_in(&fact.lead);
    let is_of_letters = matches!(fact.claim, Claim::Letters(_));
    keep_best(&mut open, |id| fact.is_of_length && plan.values[id].is_word);
    if !is_everything {
        keep_best(&mut open, |id| {
            fact.other_names.iter().any(|name| field(id).is_called(name)) && !plan.is_a_count(id)
        });
        keep_best(&mut open, |id| field(id).sentence == Some(fact.sentence));
        keep_best(&mut open, |id| field(id).sentence <= Some(fact.sentence));
        keep_best(&mut open, |id| Phrase::HowMany.is_in(&fact.lead) && plan.is_a_count(id));
        keep_best(&mut open, |id| shared_nouns(&fact.lead, &plan.about[id]));

        keep_best(&mut open, |id| shared_nouns(&fact.lead, &field(id).clause));
    }
    let are_alike_words =
        open.iter().all(|&id| plan.values[id].is_word && shared_nouns(&fact.lead, &field(id).clause) > 0);
    if !fact.is_of_all && !is_everything && !are_alike_words {
        keep_best(&mut open, |id| field(id).sentence.filter(|&its| its <= fact.sentence));
    }
    let is_one_line = open.iter().all(|&id| plan.places[id].path == plan.places[open[0]].path);
    // "Four integers, at most 100."
    let are_counted =
        Phrase::FewItems.is_in(&fact.pattern) && open.iter().all(|&id| field(id).sentence == Some(fact.sentence));
    let fitted = match open.len() {
        0 => Fitted::Not,
        1 => Fitted::Surely,
        _ if are_counted && is_one_line => Fitted::Surely,
        _ if is_everything
            || is_of_letters
            || (fact.is_of_all && (is_one_line || open.iter().all(|&id| plan.values[id].is_word))) =>
        {
            Fitted::Surely
        }
        _ => Fitted::ByGuess,
    };
    (open, fitted)
}

fn keep_best<Score: Ord>(ids: &mut Vec<FieldId>, score: impl Fn(FieldId) -> Score) {
    let best = ids.iter().map(|&id| score(id)).max();
    ids.retain(|&id| Some(score(id)) == best);
}

/// A Korean noun is its word without the particle. The last is the head of the phrase, and counts double.
fn shared_nouns(lead: &str, other: &str) -> usize {
    let nouns = lead
        .split_whitespace()
        .map(|word| word.trim_end_matches(['은', '는', '의', '이', '가', '과', '와', '들', ',']));
    let nouns: Vec<_> =
        nouns.filter(|noun| noun.len() > 2 && !noun.is_ascii() && !["수", "그", "각"].contains(noun)).collect();
    nouns.iter().chain(nouns.last()).filter(|noun| other.contains(*noun)).count()
}
