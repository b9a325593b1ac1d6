//! From sentences to what they say of names. Nothing here knows the layout.

use super::formula::{Chain, Expr, Name};
use super::phrases::{self, Found, Phrase};
use super::sentence::{Mark, Sentence};
use std::ops::Range;

#[derive(Clone, Debug)]
pub enum Claim {
    Relations(Chain),
    /// The least and the greatest value, or length.
    Range {
        low: Option<Expr>,
        high: Option<Expr>,
    },
    /// As `Range`, from a word such as "positive", which any stated bound outranks.
    Floor(i128),
    SumAtMost(Expr),
    /// Whole classes of letters, as a spec writes them.
    Letters(&'static str),
    OneOf(Vec<String>),
    ExactlyOnce(String),
    Has(Phrase),
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub sentence: usize,
    pub claim: Claim,
    /// The names that it is most likely about, and then any others of its sentence.
    pub subjects: Vec<Name>,
    pub other_names: Vec<Name>,
    /// The words that lead up to it, for a value that has no name.
    pub lead: String,
    /// What is summed, if that is more than a name.
    pub summed: Option<Expr>,
    pub is_of_length: bool,
    pub is_of_all: bool,
}

pub struct Reading {
    pub facts: Vec<Fact>,
    /// What is left of the pattern.
    pub rest: String,
}

pub fn read(sentence: &Sentence, number: usize) -> Reading {
    let pattern = &sentence.pattern;
    let mut found = Vec::<(Phrase, Found)>::new();
    for phrase in Phrase::of_values() {
        for next in phrases::all(phrase, pattern) {
            // What is harmless may still hold a count that another phrase needs.
            let is_free = |(earlier, other): &(Phrase, Found)| {
                *earlier == Phrase::Harmless && phrase == Phrase::LengthIs || !overlap(&other.place, &next.place)
            };
            if found.iter().all(is_free) {
                found.push((phrase, next));
            }
        }
    }
    found.sort_by_key(|(_, found)| found.place.start);

    let fact = |claim, subjects, lead: &str, is_of_length| Fact {
        sentence: number,
        claim,
        subjects,
        other_names: sentence.names_in(pattern),
        lead: lead.to_owned(),
        summed: None,
        is_of_length,
        is_of_all: Phrase::All.is_in(lead),
    };
    let mut facts: Vec<_> =
        sentence.chains().map(|chain| fact(Claim::Relations(chain.clone()), Vec::new(), "", false)).collect();
    let (mut rest, mut copied) = (String::new(), 0);
    let (mut subjects, mut lead) = (Vec::new(), "");
    for (phrase, Found { place, parts }) in &found {
        let between = &pattern[copied.min(place.start)..place.start];
        rest += &format!("{between} ");
        copied = copied.max(place.end);
        // "At least 1 and at most 9" has one subject.
        let named = last_names(sentence, between);
        if !named.is_empty()
            || lead.is_empty()
            || between.chars().filter(|letter| letter.is_alphabetic()).count() > LINKING_LETTERS
        {
            let has_noun = between.contains(['은', '는']) && !between.contains("있는");
            if !named.is_empty() || has_noun {
                subjects = named;
            }
            lead = between;
        }
        let (whole, part) = (&pattern[place.clone()], |at: usize| sentence.expr_in(&pattern[parts.get(at)?.clone()]));
        let Some(claim) = claim(*phrase, sentence, parts.first().map(|part| &pattern[part.clone()]), part) else {
            continue;
        };
        let mut its_subjects = subjects.clone();
        if matches!(phrase, Phrase::SumAtMost | Phrase::LengthIs) {
            let inside = &pattern[place.start..parts.first().map_or(place.end, |part| part.start)];
            let names: Vec<_> = sentence.marks_in(inside).flat_map(|(mark, _)| subjects_of(mark)).collect();
            its_subjects = if names.is_empty() { its_subjects } else { names };
        } else if let Some(after) =
            name_just_after(sentence, &pattern[place.end..]).filter(|_| *phrase != Phrase::OneOf)
        {
            its_subjects = after;
        }
        let is_of_length = *phrase == Phrase::LengthIs || Phrase::Length.is_in(lead) || Phrase::Length.is_in(whole);
        if *phrase == Phrase::SumAtMost {
            let summed = sentence
                .expr_in(&pattern[place.start..parts[0].start])
                .filter(|summed| matches!(summed, Expr::Binary(..)));
            facts.push(Fact { summed, ..fact(claim, its_subjects, pattern, is_of_length) });
        } else {
            facts.push(fact(claim, its_subjects, lead, is_of_length));
        }
    }
    Reading { facts, rest: rest + &pattern[copied..] }
}

/// With more letters than this between two phrases, the second has a subject of its own.
const LINKING_LETTERS: usize = 6;

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

fn claim(
    phrase: Phrase,
    sentence: &Sentence,
    listed: Option<&str>,
    part: impl Fn(usize) -> Option<Expr>,
) -> Option<Claim> {
    let range = |low, high| Some(Claim::Range { low, high });
    let listed =
        || sentence.marks_in(listed.unwrap_or_default()).filter_map(|(mark, _)| token_of(mark)).collect::<Vec<_>>();
    match phrase {
        Phrase::Harmless => None,
        Phrase::Between => range(part(0), part(1)),
        Phrase::LengthIs => range(part(0), part(0)),
        Phrase::AtLeast => range(part(0), None),
        Phrase::AtMost => range(None, part(0)),
        Phrase::Above => range(Some(part(0)?.plus(1)), None),
        Phrase::Below => range(None, Some(part(0)?.plus(-1))),
        Phrase::NotNegative => Some(Claim::Floor(0)),
        Phrase::Positive => Some(Claim::Floor(1)),
        Phrase::SumAtMost => part(0).map(Claim::SumAtMost),
        Phrase::Letters(letters) => Some(Claim::Letters(letters)),
        Phrase::OneOf => Some(Claim::OneOf(listed())),
        Phrase::ExactlyOnce => listed().pop().map(Claim::ExactlyOnce),
        other => Some(Claim::Has(other)),
    }
}

/// A letter, a word or a number, as the input would have it.
pub fn token_of(mark: &Mark) -> Option<String> {
    match mark {
        Mark::Quoted(text) => Some(text.clone()),
        Mark::Expr(Expr::Name(name)) if name.indices.is_empty() => Some(name.base.clone()),
        Mark::Expr(expr) => expr.constant().map(|number| number.to_string()),
        _ => None,
    }
}

/// Also those of `|s|` and of `n * m`, as in a sum.
fn subjects_of(mark: &Mark) -> Vec<Name> {
    match mark {
        Mark::Expr(expr) => expr.names().into_iter().cloned().collect(),
        other => other.names(),
    }
}

/// The last names in a part of a pattern that stand together, as in "a, b and c".
fn last_names(sentence: &Sentence, part: &str) -> Vec<Name> {
    let (mut names, mut last_end) = (Vec::new(), 0);
    for (mark, end) in sentence.marks_in(part) {
        let is_mention = Phrase::AfterAMention.is_in(&part[end..]) && !part[end..].starts_with("의 ");
        let own = if matches!(mark, Mark::Expr(Expr::Bars(_))) { subjects_of(mark) } else { mark.names() };
        if own.is_empty() || is_mention {
            continue;
        }
        let link =
            part[last_end..end].trim_end_matches(|letter: char| letter.is_ascii_digit() || letter.is_ascii_uppercase());
        if !["", ",", "and", ", and", "와", "과", "or"].contains(&link.trim()) {
            names.clear();
        }
        names.extend(own);
        last_end = end;
    }
    names
}

/// In "distinct integers a, b" and "자연수 N", the names follow.
fn name_just_after(sentence: &Sentence, rest: &str) -> Option<Vec<Name>> {
    let start = rest.find(['V', 'L'])?;
    let is_near = rest[..start].split_whitespace().count() <= 3
        && !rest[..start].contains([',', '(', 'R', 'E', '.'])
        && !rest[..start].contains("고 ");
    let end = rest[start..]
        .find(|letter: char| !"VL0123456789, and와과".contains(letter))
        .map_or(rest.len(), |length| start + length);
    let is_topic = rest[end..].starts_with(['은', '는']);
    (is_near && !is_topic && !Phrase::AfterAMention.is_in(&rest[end..])).then(|| sentence.names_in(&rest[start..end]))
}
