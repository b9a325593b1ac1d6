//! The fields that hold words, and their letters and lengths as a spec writes them.

use super::bounds::{ceiling, stated, suppose_marks};
use super::facts::{Claim, Fact};
use super::formula::{Chain, Expr};
use super::layout::FieldId;
use super::phrases::Phrase;
use super::plan::Plan;
use super::sentence::{Mark, Section, Sentence};
use crate::format::learn::text::{letter_set, quoted};
use std::collections::BTreeSet;

/// With so many different letters of a class in the samples, it is taken to have them all.
const MANY_LETTERS: usize = 6;
/// An integer field has no more.
const MOST_DIGITS: usize = 36;
/// Samples with no more words than this, which all recur, have shown a field's few values.
const FEW_WORDS: usize = 6;

/// Marks them. It depends on that what `|s|` and "at most 100" mean.
pub fn find(plan: &mut Plan, facts: &[&Fact]) {
    let chains: Vec<&Chain> = facts
        .iter()
        .filter_map(|fact| if let Claim::Relations(chain) = &fact.claim { Some(chain) } else { None })
        .collect();
    for id in plan.ids() {
        let is_it = |expr: &Expr| expr.as_name().is_some_and(|name| plan.called(name).contains(&id));
        let mut bounding = chains.iter().filter(|chain| chain.groups.iter().flatten().any(is_it)).peekable();
        let is_bounded = bounding.peek().is_some() || plan.is_a_count(id);
        let digits = bounding.flat_map(|chain| chain.groups.iter().flatten()).find_map(Expr::huge_power_of_ten);
        // A magnitude has no lower bound above 0.
        let has_length = chains.iter().any(|chain| {
            let is_length = |expr: &Expr| matches!(expr, Expr::Bars(inner) if is_it(inner));
            chain.groups.iter().skip(1).flatten().any(is_length)
                && chain.groups[0][0].constant().is_some_and(|least| least > 0)
        });
        let is_spelt = facts.iter().any(|fact| {
            let is_of_it = fact.subjects.iter().any(|name| plan.called(name).contains(&id));
            is_of_it
                && (matches!(fact.claim, Claim::Letters(_)) || (fact.is_of_length && Phrase::Word.is_in(&fact.pattern)))
        });
        let is_alone = plan.places.iter().filter(|other| other.path == plan.places[id].path).count() == 1
            && plan.places[id].list.is_none();
        let clause = &plan.layout.fields[id].clause;
        let is_said = is_alone
            && ((Phrase::Word.is_in(clause) && !Phrase::HowMany.is_in(clause) && !clause.contains("길이"))
                || length_in_samples(plan, id).is_some());
        let is_seen = plan.seen[id].iter().any(|seen| !is_number(seen.token));
        let is_signed = plan.seen[id].iter().any(|seen| seen.token.starts_with('-'));
        plan.values[id].digits = digits;
        plan.values[id].is_word |=
            is_seen || (has_length && !is_signed) || digits.is_some() || (!is_bounded && (is_spelt || is_said));
    }
}

fn is_number(token: &str) -> bool {
    let (whole, fraction) = token
        .strip_prefix('-')
        .unwrap_or(token)
        .split_once('.')
        .unwrap_or((token.strip_prefix('-').unwrap_or(token), "0"));
    let has_only_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    has_only_digits(whole)
        && has_only_digits(fraction)
        && whole.len() <= MOST_DIGITS
        && (whole == "0" || !whole.starts_with('0'))
}

/// An earlier field that is the length of each of a field's tokens.
fn length_in_samples(plan: &Plan, id: FieldId) -> Option<FieldId> {
    let seen = &plan.seen[id];
    let fits = |other: &FieldId| {
        seen.iter().all(|seen| seen.numbers.get(*other) == Some(&Some(seen.token.chars().count() as i128)))
    };
    let all: Vec<_> = plan.ids().filter(|&other| plan.can_see(id, other)).filter(fits).collect();
    let has_long = seen.iter().any(|seen| seen.token.len() > 2);
    all.iter().copied().rfind(|&other| !plan.is_a_count(other)).or(all.last().copied()).filter(|_| has_long)
}

pub fn domain(plan: &mut Plan, id: FieldId, sentences: &[Sentence]) -> String {
    let values = plan.values[id].clone();
    let seen: BTreeSet<_> = plan.seen[id].iter().map(|seen| seen.token).collect();
    if let Some(digits) = values.digits {
        if seen.iter().all(|number| !number.starts_with('0') && number.len() as i128 <= digits) {
            return format!("[1-9][0-9]{{0,{}}}", digits - 1);
        }
        plan.guesses.push(format!("{} may have leading zeros", plan.names[id]));
        return format!("[0-9]{{1,{}}}", digits + 1);
    }
    let set = |words: Vec<&str>| {
        format!(
            "{{{}}}",
            words.into_iter().filter_map(quoted).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(",")
        )
    };
    if values.classes.is_empty()
        && values.listed.iter().any(|word| word.chars().count() > 1)
        && seen.iter().all(|word| values.listed.iter().any(|listed| listed == word))
    {
        return set(values.listed.iter().map(String::as_str).collect());
    }
    let is_bare = values.classes.is_empty()
        && values.listed.is_empty()
        && values.highs.is_empty()
        && plan.layout.fields[id].length.is_none();
    let recur =
        seen.len() <= FEW_WORDS && plan.seen[id].len() > 2 * seen.len() && seen.iter().any(|word| word.len() > 1);
    if is_bare && recur && length_in_samples(plan, id).is_none() {
        let words = set(seen.into_iter().collect());
        plan.guesses.push(format!("{}:{words}", plan.names[id]));
        return words;
    }
    let letters = letters(plan, id, sentences);
    suppose_marks(plan, id, letters.iter().filter_map(|letter| quoted(&letter.to_string())).collect());
    format!("{}{}", letter_set(&letters), length(plan, id, &seen))
}

fn class(ranges: &str) -> Vec<char> {
    ranges.as_bytes().chunks(3).flat_map(|range| range[0]..=range[range.len() - 1]).map(char::from).collect()
}

fn quoted_letters<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> BTreeSet<char> {
    let quoted = sentences
        .flat_map(|sentence| &sentence.marks)
        .filter_map(|mark| if let Mark::Quoted(text) = mark { text.parse().ok() } else { None });
    quoted.filter(|letter: &char| !letter.is_whitespace()).collect()
}

fn letters(plan: &mut Plan, id: FieldId, sentences: &[Sentence]) -> BTreeSet<char> {
    let values = &plan.values[id];
    let seen: BTreeSet<char> = plan.seen[id].iter().flat_map(|seen| seen.token.chars()).collect();
    let mut listed: BTreeSet<char> =
        values.listed.iter().flat_map(|word| word.chars()).filter(|letter| !letter.is_whitespace()).collect();
    let mut letters: BTreeSet<char> = values.classes.iter().flat_map(|ranges| class(ranges)).collect();
    if listed.is_empty() {
        listed = quoted_letters(values.sentences.iter().map(|&number| &sentences[number]));
        listed.retain(|letter| letters.contains(letter) || (!letters.is_empty() && letter.is_ascii_punctuation()));
    }
    // In "the capital letters P and A", the class only describes them.
    if listed.len() > 1 && listed.is_subset(&letters) && seen.is_subset(&listed) {
        return listed;
    }
    letters.extend(listed);
    if !letters.is_empty() && seen.is_subset(&letters) {
        return letters;
    }
    // A grid's letters are often given one by one, each with its meaning.
    for (with_story, is_sure) in [(false, true), (true, false)] {
        let all = &quoted_letters(sentences.iter().filter(|sentence| with_story || sentence.section != Section::Story))
            | &letters;
        let has_other_words = plan.ids().any(|other| other != id && plan.values[other].is_word);
        if !seen.is_empty() && seen.is_subset(&all) && (is_sure || all == seen) {
            return if has_other_words && letters.is_empty() { seen } else { all };
        }
    }
    let unstated: BTreeSet<_> = seen.difference(&letters).copied().collect();
    if seen.is_empty() {
        letters.extend(class("a-z"));
    }
    for whole in ["a-z", "A-Z", "0-9"].map(class) {
        if whole.iter().filter(|letter| unstated.contains(letter)).count() >= MANY_LETTERS {
            letters.extend(whole);
        }
    }
    letters.extend(unstated);
    plan.guesses.push(format!("{}:{}", plan.names[id], letter_set(&letters)));
    letters
}

fn length(plan: &mut Plan, id: FieldId, seen: &BTreeSet<&str>) -> String {
    if let Some(drawn) = plan.layout.fields[id].length.as_ref().and_then(|length| plan.bound_for(id, &length.count)) {
        return format!("{{{drawn}}}");
    }
    let [low, high] = [true, false].map(|is_low| stated(plan, id, is_low));
    let by_samples = length_in_samples(plan, id).map(|other| plan.names[other].clone());
    if let Some(exact) = by_samples.filter(|_| high.is_none()) {
        return format!("{{{exact}}}");
    }
    if let Some(high) = high.or_else(|| ceiling(plan, id)) {
        let low = low.unwrap_or_else(|| "1".to_owned());
        return if low == high { format!("{{{high}}}") } else { format!("{{{low},{high}}}") };
    }
    let lengths = || seen.iter().map(|word| word.chars().count());
    let (least, most) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
    if most == 1 && !seen.is_empty() {
        return String::new();
    }
    let range = if least == most { format!("{{{most}}}") } else { format!("{{{least},{most}}}") };
    plan.guesses.push(format!("len({}) in {range}", plan.names[id]));
    range
}
