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
    let mut facts: Vec<&Fact> = readings.iter().flat_map(|reading| &reading.facts).collect();
    words::find(plan, &facts.iter().copied().filter(|fact| !is_story(fact)).collect::<Vec<_>>());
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
    suppose_ranges(plan);
    (0..sentences.len()).filter(|&at| !is_understood(&sentences[at], &readings[at], fitted[at])).collect()
}

/// "The left and right ends" need no formula for a reader.
fn suppose_ranges(plan: &mut Plan) {
    for [left, right] in plan.ids().skip(1).map(|id| [id - 1, id]) {
        let are_ends = plan.names[left].eq_ignore_ascii_case("l") && plan.names[right].eq_ignore_ascii_case("r");
        if are_ends && plan.can_see(right, left) && plan.values[right].lows.iter().all(|low| low.constant().is_some()) {
            plan.promise(format!("{} <= {}", plan.names[left], plan.names[right]), plan.scope_of_line(right), None);
        }
    }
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
    let is_introduced = introduces_the_data(&fact.pattern);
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
        Claim::Has(Phrase::Permutation) => names_a_list || is_introduced,
        Claim::Has(_) | Claim::Occurs(..) => is_guaranteed || is_introduced,
        _ => is_guaranteed,
    };
    // It most often says what the input section says again.
    let is_stated = |kinds: &[&str]| {
        plan.promises
            .iter()
            .any(|promise| promise.sentence.is_some() && kinds.iter().any(|kind| promise.text.starts_with(kind)))
    };
    if !is_guaranteed
        && matches!(fact.claim, Claim::Has(Phrase::Distinct | Phrase::Permutation))
        && is_stated(&["distinct", "increasing", "simple"])
    {
        return Fitted::Surely;
    }
    if !fills_a_gap {
        return Fitted::sure_if(!is_guaranteed && !matches!(fact.claim, Claim::Has(_) | Claim::Occurs(..)));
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

/// As "you are given a sorted array" does.
fn introduces_the_data(pattern: &str) -> bool {
    (Phrase::Introduces.is_in(pattern) && !Phrase::Task.is_in(pattern)) || Phrase::NamesTheData.is_in(pattern)
}

/// `fitted` is for the least sure of its facts.
fn is_understood(sentence: &Sentence, reading: &Reading, fitted: Fitted) -> bool {
    let (pattern, rest, has_facts) = (&sentence.pattern, &reading.rest, !reading.facts.is_empty());
    let is_guarantee = Phrase::Guarantees.is_in(pattern);
    if Phrase::Aside.is_in(pattern) || Phrase::FollowsFromTheRest.is_in(pattern) {
        return true;
    }
    if sentence.section == Section::Story && !is_guarantee {
        return !(introduces_the_data(pattern)
            && Phrase::Promises.is_in(pattern)
            && (fitted != Fitted::Surely || Phrase::Promises.is_in(rest)));
    }
    let is_conditional = reading.has_a_condition && (has_facts || sentence.section == Section::Constraints);
    if fitted != Fitted::Surely || sentence.is_damaged || is_conditional || says_more(sentence, reading) {
        return false;
    }
    let count = words_in(rest).len();
    let is_about_letters = |fact: &Fact| matches!(fact.claim, Claim::Letters(_) | Claim::OneOf(_) | Claim::Floor(_));
    let has_a_phrase = has_facts || rest.len() < pattern.len();
    match sentence.section {
        _ if is_guarantee && has_facts => {
            count == 0 || (count <= FEW_WORDS && !reading.facts.iter().all(is_about_letters))
        }
        // Words that only fill say nothing without a phrase, as in "the answer is an integer".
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

/// Whether it has words that may rule inputs out, beside its phrases.
fn says_more(sentence: &Sentence, reading: &Reading) -> bool {
    let (rest, core) = (&reading.rest, without(Phrase::Description, &reading.rest));
    // With a phrase, these only stress it.
    let stressing: &[_] =
        if reading.facts.is_empty() { &["guaranteed"] } else { &["guaranteed", "보장", "항상", "always"] };
    let words = stressing.iter().fold(rest.clone(), |words, stress| words.replace(stress, ""));
    let unknown = |part: &str| {
        words_in(&without(Phrase::Plain, part))
            .into_iter()
            .filter(|word| word.is_ascii() || !word.starts_with(['이', '정', '단']))
            .collect::<Vec<_>>()
    };
    let has_more_in_brackets =
        phrases::all(Phrase::BesideABound, rest).iter().any(|found| !unknown(&rest[found.place.clone()]).is_empty());
    // English puts what it says of the values before it explains them. Korean explains first, in any words.
    let brings_values =
        clauses::speaks_of_a_line(sentence) && !sentence.marks.is_empty() && !sentence.pattern.contains('다');
    let has_unknown_words = brings_values && !reading.facts.is_empty() && !unknown(&core).is_empty();
    has_more_in_brackets
        || has_unknown_words
        || Phrase::Misleads.is_in(&sentence.pattern)
        || Phrase::Restricts.is_in(&words)
        || Phrase::MayRestrict.is_in(&core)
}

/// Less the fillers. Marks are the only capitals, and a Korean word of one syllable is what a phrase has left of its ending.
fn words_in(pattern: &str) -> Vec<String> {
    let is_a_word = |word: &&str| {
        word.chars().filter(|letter| letter.is_alphabetic() && !letter.is_uppercase()).count()
            > usize::from(!word.is_ascii())
    };
    without(Phrase::Filler, pattern)
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(is_a_word)
        .map(|word| {
            word.trim_start_matches(|letter: char| letter.is_ascii_uppercase() || letter.is_ascii_digit()).to_owned()
        })
        .collect()
}

fn without(phrase: Phrase, pattern: &str) -> String {
    let mut rest = pattern.to_owned();
    for found in phrases::all(phrase, pattern).into_iter().rev() {
        rest.replace_range(found.place, "");
    }
    rest
}
