//! Fits all the facts to a plan, and tells which sentences may still hide a promise.

use super::facts::{Claim, Fact, Reading};
use super::formula::Name;
use super::layout::FieldId;
use super::phrases::{self, Phrase};
use super::plan::Plan;
use super::sentence::{Section, Sentence};
use super::targets::Fitted;
use super::{claims, clauses, graphs, words};
use std::collections::BTreeSet;

/// A guarantee with more words than this beside its phrases says more than they do.
const FEW_WORDS: usize = 3;

/// Facts are fitted in this order, so that a phrase with no name finds the fields that the others have left open.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Formula,
    NamedRange,
    Letters,
    Range,
    Promise,
}

/// Returns the sentences that are not understood.
pub fn fit_all(plan: &mut Plan, sentences: &[Sentence], readings: &[Reading]) -> BTreeSet<usize> {
    let is_story = |fact: &Fact| sentences[fact.sentence].section == Section::Story;
    let mut facts: Vec<Fact> = readings.iter().flat_map(|reading| reading.facts.clone()).collect();
    words::find(plan, &facts.iter().filter(|fact| !is_story(fact)).collect::<Vec<_>>());
    facts.sort_by_key(|fact| (turn(plan, fact).min(Turn::Letters), is_story(fact), turn(plan, fact)));
    let named = facts.iter().take_while(|fact| turn(plan, fact) < Turn::Letters).count();

    let mut fitted = vec![Fitted::Surely; sentences.len()];
    let mut fit = |plan: &mut Plan, fact: &Fact| {
        plan.focus = (sentences[fact.sentence].section == Section::Input).then_some(fact.sentence);
        let own = if is_story(fact) { fit_from_story(plan, fact) } else { claims::fit(plan, fact) };
        fitted[fact.sentence] = fitted[fact.sentence].min(own);
    };
    facts[..named].iter().for_each(|fact| fit(plan, fact));
    plan.focus = None;
    graphs::imply_nodes(plan, sentences);
    facts[named..].iter().for_each(|fact| fit(plan, fact));
    plan.focus = None;
    graphs::suppose_a_tree(plan);
    (0..sentences.len()).filter(|&at| !is_understood(&sentences[at], &readings[at], fitted[at])).collect()
}

fn turn(plan: &Plan, fact: &Fact) -> Turn {
    match fact.claim {
        Claim::Relations(_) | Claim::Either(_) => Turn::Formula,
        Claim::Range { .. } if fact.subjects.iter().any(|name| !plan.called(name).is_empty()) => Turn::NamedRange,
        Claim::Letters(_) => Turn::Letters,
        Claim::Range { .. } | Claim::OneOf(_) | Claim::Has(Phrase::Permutation) => Turn::Range,
        _ => Turn::Promise,
    }
}

/// A story is full of relations and phrases that are about the task, and not about the input. So it only fills gaps.
fn fit_from_story(plan: &mut Plan, fact: &Fact) -> Fitted {
    let is_open = |id: FieldId| {
        let values = &plan.values[id];
        values.highs.is_empty() && values.listed.is_empty() && plan.layout.fields[id].length.is_none()
    };
    let names_an_open_one = |names: Vec<&Name>| {
        let ids: Vec<_> = names.into_iter().flat_map(|name| plan.called(name)).collect();
        !ids.is_empty() && ids.into_iter().all(is_open)
    };
    let names_a_list = fact.subjects.iter().flat_map(|name| plan.called(name)).any(|id| plan.has_many(id));
    let has_a_bare_word =
        plan.values.iter().any(|values| values.is_word && values.classes.is_empty() && values.listed.is_empty());
    let is_guaranteed = Phrase::Guarantees.is_in(&fact.pattern);
    let fills_a_gap = match &fact.claim {
        Claim::Relations(chain) if chain.signs == ["!="] => graphs::edges(plan)
            .is_some_and(|ends| chain.names().into_iter().flat_map(|name| plan.called(name)).eq(ends)),
        Claim::Relations(chain) => {
            is_guaranteed
                || (chain.groups.len() > 2
                    && chain.signs.iter().all(|sign| sign.starts_with('<'))
                    && names_an_open_one(chain.subjects()))
        }
        Claim::Range { high: Some(_), .. } => names_an_open_one(fact.subjects.iter().collect()),
        Claim::Letters(_) | Claim::OneOf(_) => has_a_bare_word,
        Claim::Has(phrase)
            if (Phrase::Tree..=Phrase::NoRepeatedEdges).contains(phrase) && graphs::edges(plan).is_none() =>
        {
            false
        }
        Claim::Has(Phrase::Tree) => true,
        Claim::Has(Phrase::Simple) => {
            !plan.promises.iter().any(|promise| promise.text.starts_with("distinct(") && promise.text.contains(','))
        }
        Claim::Has(Phrase::Connected | Phrase::NoLoops | Phrase::NoRepeatedEdges) => true,
        Claim::Has(Phrase::Permutation) => names_a_list,
        _ => is_guaranteed,
    };
    if !fills_a_gap {
        return Fitted::Not;
    }
    let known = plan.promises.len();
    let fitted = claims::fit(plan, fact);
    // "Print a permutation of a" reads much like "you are given a permutation a".
    for promise in
        plan.promises[known..].iter_mut().filter(|promise| !is_guaranteed && !promise.text.starts_with("tree("))
    {
        promise.sentence = None;
    }
    fitted
}

/// `fitted` is for the least sure of its facts.
fn is_understood(sentence: &Sentence, reading: &Reading, fitted: Fitted) -> bool {
    let (pattern, rest, has_facts) = (&sentence.pattern, &reading.rest, !reading.facts.is_empty());
    let is_guarantee = Phrase::Guarantees.is_in(pattern);
    if Phrase::Aside.is_in(pattern)
        || Phrase::FollowsFromTheRest.is_in(pattern)
        || (sentence.section == Section::Story && !is_guarantee)
    {
        return true;
    }
    // With a phrase, these only stress it.
    let stressing: &[_] = if has_facts { &["보장", "항상", "always"] } else { &[] };
    let words = stressing.iter().fold(without(Phrase::Filler, rest), |words, stress| words.replace(stress, ""));
    let restricts = Phrase::Restricts.is_in(&words) || Phrase::MayRestrict.is_in(&without(Phrase::Description, rest));
    let is_conditional = reading.has_a_condition && (has_facts || sentence.section == Section::Constraints);
    if fitted != Fitted::Surely || sentence.is_damaged || is_conditional || restricts {
        return false;
    }
    // Marks are the only capitals, and a Korean word of one syllable is what a phrase has left of its ending.
    let is_a_word = |word: &&str| {
        word.chars().filter(|letter| letter.is_alphabetic() && !letter.is_uppercase()).count()
            > usize::from(!word.is_ascii())
    };
    let count = words.split_whitespace().filter(is_a_word).count();
    let is_about_letters = |fact: &Fact| matches!(fact.claim, Claim::Letters(_) | Claim::OneOf(_) | Claim::Floor(_));
    let has_a_phrase = has_facts || rest.len() < pattern.len();
    match sentence.section {
        // Words that only fill say nothing without a phrase, as in "the answer is an integer".
        _ if is_guarantee && has_facts => {
            count == 0 || (count <= FEW_WORDS && !reading.facts.iter().all(is_about_letters))
        }
        _ if is_guarantee => count == 0 && pattern.ends_with(':') && sentence.section != Section::Story,
        Section::Constraints if pattern.is_ascii() => count == 0,
        Section::Constraints => has_a_phrase,
        _ => {
            has_a_phrase
                || reading.has_a_condition
                || (count == 0 && pattern.is_ascii())
                || clauses::speaks_of_a_line(sentence)
                || Phrase::Explains.is_in(rest)
        }
    }
}

fn without(phrase: Phrase, pattern: &str) -> String {
    let mut rest = pattern.to_owned();
    for found in phrases::all(phrase, pattern).into_iter().rev() {
        rest.replace_range(found.place, "");
    }
    rest
}
