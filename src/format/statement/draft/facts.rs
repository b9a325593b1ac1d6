//! From sentences to what they say of names. Nothing here knows the layout.

use super::formula::{Chain, Expr, Name};
use super::phrases::{self, Found, Phrase, number_spelt};
use super::sentence::{Mark, Section, Sentence};
use std::ops::Range;

/// With more letters than this between two phrases, the second has a subject of its own.
const LINKING_LETTERS: usize = 6;

#[derive(Clone, Debug)]
pub enum Claim {
    Relations(Chain),
    Either(Vec<Chain>),
    /// The least and the greatest value, or length.
    Range {
        low: Option<Expr>,
        high: Option<Expr>,
    },
    /// As `Range`, from a word such as "positive", which any stated bound outranks.
    Floor(i128),
    SumAtMost(Expr),
    MultipleOf(Expr),
    /// Whole classes of letters, as a spec writes them.
    Letters(&'static str),
    OneOf(Vec<String>),
    /// How the count of each of these compares with a number.
    Occurs(Vec<String>, &'static str, Expr),
    OnTheBorder(String),
    Has(Phrase),
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub sentence: usize,
    pub claim: Claim,
    /// The names that it is most likely about, and then any others of its sentence.
    pub subjects: Vec<Name>,
    pub other_names: Vec<Name>,
    /// The words that lead up to it, for a value that has no name, and its whole sentence.
    pub lead: String,
    pub pattern: String,
    /// What is summed, if that is more than a name.
    pub summed: Option<Expr>,
    pub is_of_length: bool,
    pub is_of_all: bool,
    pub is_of_a_tuple: bool,
}

#[derive(Default)]
pub struct Reading {
    pub facts: Vec<Fact>,
    /// What is left of the pattern.
    pub rest: String,
    /// Whether it says what holds in some case only.
    pub has_a_condition: bool,
}

pub fn read(sentence: &Sentence, number: usize) -> Reading {
    let (pattern, found) = (&sentence.pattern, phrases_in(&sentence.pattern));
    let fact = |claim, subjects, lead: &str| Fact {
        sentence: number,
        claim,
        subjects,
        other_names: sentence.names_in(pattern),
        lead: lead.to_owned(),
        pattern: pattern.clone(),
        summed: None,
        is_of_length: Phrase::Length.is_in(lead),
        is_of_all: Phrase::All.is_in(lead) && !lead.contains("these"),
        is_of_a_tuple: sentence.marks_in(lead).any(|(mark, _)| matches!(mark, Mark::Expr(Expr::Tuple(_)))),
    };
    let mut reading = Reading::default();
    if Phrase::Aside.is_in(pattern) || (sentence.section == Section::Story && Phrase::FollowsFromTheRest.is_in(pattern))
    {
        return reading;
    }
    for (mark, end) in sentence.marks_in(pattern) {
        let is_counted = |(phrase, found): &(Phrase, Found)| {
            matches!(phrase, Phrase::AtLeastOnce | Phrase::ExactlyOnce) && found.place.contains(&(end - 1))
        };
        let claims = match mark {
            _ if found.iter().any(is_counted) => continue,
            Mark::Relations(chains) | Mark::Either(chains)
                if chains.iter().all(Chain::only_picks_items) && is_a_condition(pattern, end) =>
            {
                continue;
            }
            Mark::Relations(_) | Mark::Either(_) if is_a_condition(pattern, end) => {
                reading.has_a_condition = true;
                continue;
            }
            Mark::Relations(chains) => chains.iter().cloned().map(Claim::Relations).collect(),
            Mark::Either(chains) => vec![Claim::Either(chains.clone())],
            _ => continue,
        };
        reading.facts.extend(claims.into_iter().map(|claim| fact(claim, Vec::new(), "")));
    }

    let (mut copied, mut subjects, mut lead) = (0, Vec::new(), "");
    for (phrase, found) in &found {
        let (place, after) = (&found.place, &pattern[found.place.end..]);
        let between = &pattern[copied.min(place.start)..place.start];
        reading.rest += &format!("{between} ");
        // The particle for "only" adds nothing to a phrase.
        copied = copied.max(
            place.end
                + ["만", "로만", "으로만"].iter().find(|only| after.starts_with(*only)).map_or(0, |only| only.len()),
        );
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
        let Some(claim) = claim(*phrase, sentence, found) else { continue };
        let claim = of_a_formula(sentence, between, &claim).unwrap_or(claim);
        let mut fact = fact(claim, own_subjects(*phrase, sentence, found).unwrap_or_else(|| subjects.clone()), lead);
        fact.is_of_length |= *phrase == Phrase::LengthIs
            || Phrase::Length.is_in(&pattern[place.clone()])
            || Phrase::AfterALength.is_in(after);
        if *phrase == Phrase::SumAtMost {
            fact.summed = sentence
                .expr_in(&pattern[place.start..found.parts[0].start])
                .filter(|summed| matches!(summed, Expr::Binary(..)));
        }
        reading.facts.push(fact);
    }
    reading.rest += &pattern[copied..];
    reading
}

/// In their order in the pattern.
fn phrases_in(pattern: &str) -> Vec<(Phrase, Found)> {
    let overlap = |one: &Range<usize>, other: &Range<usize>| one.start < other.end && other.start < one.end;
    let mut found = Vec::<(Phrase, Found)>::new();
    for phrase in Phrase::of_values() {
        for next in phrases::all(phrase, pattern) {
            if found.iter().all(|(_, other)| !overlap(&other.place, &next.place)) {
                found.push((phrase, next));
            }
        }
    }
    found.sort_by_key(|(_, found)| found.place.start);
    found
}

/// `end` is that of a relation.
fn is_a_condition(pattern: &str, end: usize) -> bool {
    let start = pattern[..end].rfind('R').unwrap_or(0);
    Phrase::BeforeACondition.is_in(&pattern[..start]) || Phrase::AfterACondition.is_in(&pattern[end..])
}

fn claim(phrase: Phrase, sentence: &Sentence, found: &Found) -> Option<Claim> {
    let parts = || found.parts.iter().map(|part| &sentence.pattern[part.clone()]);
    let part = |at: usize| sentence.expr_in(parts().nth(at)?);
    let listed = || -> Vec<_> {
        let marked = parts().flat_map(|part| sentence.marks_in(part)).filter_map(|(mark, _)| token_of(mark));
        marked.chain(parts().filter_map(number_spelt).map(|number| number.to_string())).collect()
    };
    let range = |low, high| Some(Claim::Range { low, high });
    let at_most = |high: Expr| {
        let low = Phrase::Magnitude.is_in(&sentence.pattern).then(|| Expr::binary('-', Expr::Number(0), high.clone()));
        range(low, Some(high))
    };
    match phrase {
        Phrase::Harmless => None,
        Phrase::NotZero
            if sentence
                .expr_in(&sentence.pattern[found.place.clone()])
                .is_some_and(|value| value != Expr::Number(0)) =>
        {
            Some(Claim::OneOf(Vec::new()))
        }
        Phrase::Between => range(part(0), part(1)),
        Phrase::LengthIs => range(part(0), part(0)),
        Phrase::AtLeast => range(part(0), None),
        Phrase::AtMost => at_most(part(0)?),
        Phrase::Above => range(Some(part(0)?.plus(1)), None),
        Phrase::Below => at_most(part(0)?.plus(-1)),
        Phrase::NotNegative => Some(Claim::Floor(0)),
        Phrase::Positive => Some(Claim::Floor(1)),
        Phrase::SumAtMost => part(0).map(Claim::SumAtMost),
        Phrase::MultipleOf => part(0).map(Claim::MultipleOf),
        Phrase::Letters(letters) => Some(Claim::Letters(letters)),
        Phrase::OneOf => Some(Claim::OneOf(listed())),
        Phrase::LetterRange => {
            let ends: Vec<char> = listed().iter().filter_map(|end| end.parse().ok().filter(char::is_ascii)).collect();
            let [first, last] = ends[..] else { return Some(Claim::OneOf(Vec::new())) };
            Some(Claim::OneOf((first..=last).map(String::from).collect()))
        }
        Phrase::OnTheBorder => listed().pop().map(Claim::OnTheBorder),
        Phrase::ExactlyOnce => Some(Claim::Occurs(listed(), "==", Expr::Number(1))),
        Phrase::AtLeastOnce => Some(Claim::Occurs(listed(), ">=", Expr::Number(1))),
        Phrase::SoManyTimes => {
            let times = part(1).or_else(|| Some(Expr::Number(number_spelt(parts().nth(1)?)? as i128)))?;
            let sign = match parts().next()? {
                "at least" => ">=",
                "at most" => "<=",
                _ => "==",
            };
            Some(Claim::Occurs(
                sentence.marks_in(parts().nth(2)?).filter_map(|(mark, _)| token_of(mark)).collect(),
                sign,
                times,
            ))
        }
        other => Some(Claim::Has(other)),
    }
}

/// "A + B is at most 9" is a relation, in words.
fn of_a_formula(sentence: &Sentence, lead: &str, claim: &Claim) -> Option<Claim> {
    let (Claim::Range { low, high }, (Mark::Expr(formula @ Expr::Binary(..)), end)) =
        (claim, sentence.marks_in(lead).last()?)
    else {
        return None;
    };
    let is_its_subject = ["is", "does", "은", "는"].contains(&lead[end..].trim()) && formula.constant().is_none();
    is_its_subject.then(|| Claim::Relations(Chain::between(low.as_ref(), formula, high.as_ref())))
}

/// A letter, a word or a number, as the input would have it. That of `t = 2` is 2.
fn token_of(mark: &Mark) -> Option<String> {
    match mark {
        Mark::Quoted(text) => Some(text.clone()),
        Mark::Expr(expr) => expr.as_token(),
        Mark::Relations(chains) if chains[0].signs == ["="] => chains[0].groups[1][0].as_token(),
        _ => None,
    }
}

/// The names inside a phrase or just after it, which outrank those before it.
fn own_subjects(phrase: Phrase, sentence: &Sentence, found: &Found) -> Option<Vec<Name>> {
    let (pattern, place) = (&sentence.pattern, &found.place);
    let inside = match phrase {
        Phrase::OneOf | Phrase::LetterRange => return None,
        Phrase::SumAtMost | Phrase::LengthIs => place.start..found.parts.first()?.start,
        Phrase::AtLeastOnce | Phrase::ExactlyOnce => {
            found.parts.first().filter(|part| pattern[part.start..].starts_with('R'))?.clone()
        }
        Phrase::SameLength => place.clone(),
        _ => return name_just_after(sentence, &pattern[place.end..]),
    };
    let names: Vec<_> = sentence.marks_in(&pattern[inside]).flat_map(|(mark, _)| subjects_of(mark)).collect();
    Some(names).filter(|names| !names.is_empty())
}

/// Also those of `|s|` and of `n * m`, as in a sum.
fn subjects_of(mark: &Mark) -> Vec<Name> {
    match mark {
        Mark::Expr(expr) => expr.names().into_iter().cloned().collect(),
        Mark::Relations(chains) => chains[0].names().into_iter().cloned().collect(),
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
        if !["", ",", "and", ", and", "와", "과", "or", ", ...,"].contains(&link.trim().trim_start_matches("좌표"))
        {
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
    let before = &rest[..start];
    let is_near = before.split_whitespace().count() <= 3
        && !before.contains([',', '(', 'R', 'E', '.'])
        && !before.contains("고 ")
        && !before.contains(" and ");
    let end = rest[start..]
        .find(|letter: char| !"VL0123456789, and와과".contains(letter))
        .map_or(rest.len(), |length| start + length);
    let is_topic = rest[end..].starts_with(['은', '는']);
    (is_near && !is_topic && !Phrase::AfterAMention.is_in(&rest[end..]))
        .then(|| sentence.names_in(&rest[start..end]))
        .filter(|names| !names.is_empty())
}
