//! Writes one field, from every call that its place has made.

use super::calls::{Call, Place};
use super::formula::{Sample, formula};
use super::pattern::{Part, Pattern};
use crate::format::learn::text::{UNKNOWN_SIZE, bound, letter_set, quoted, round};
use crate::format::spec::number;
use std::collections::BTreeSet;

/// A set of more letters than this allows nearly anything, which the statement most likely does not.
const MOST_LETTERS: usize = 70;
/// A place with no more different words than this, each seen a few times, has only those.
const MOST_CHOICES: usize = 12;
const TIMES_EACH: usize = 4;
/// Fewer words than this may be equally long by chance.
const ENOUGH_WORDS: usize = 6;
/// A word of more digits is no number that a program holds as one.
const MOST_DIGITS: usize = 20;

pub struct Occurrence<'a> {
    pub call: &'a Call,
    /// The value of each name in reach.
    pub numbers: &'a [i128],
    pub is_example: bool,
}

#[derive(Default)]
pub struct Written {
    pub text: String,
    /// Whether its bounds are the validator's.
    pub is_declared: bool,
    /// What a later formula calls its value or its length.
    pub number: Option<String>,
    /// The positions of the names that it uses.
    pub uses: Vec<usize>,
    /// Those of the later parts of its token.
    pub other_names: Vec<String>,
}

/// `greatest` is the call when every earlier number is at its greatest.
pub fn write(
    name: &str,
    place: &Place,
    names: &[String],
    occurrences: &[Occurrence],
    greatest: Option<Occurrence>,
) -> Option<Written> {
    if place.patterns.is_empty() {
        return number_field(name, names, occurrences, greatest);
    }
    let examples: Vec<_> = occurrences.iter().filter(|occurrence| occurrence.is_example).collect();
    let words: Vec<&str> = examples.iter().map(|occurrence| &occurrence.call.text[..]).collect();
    let patterns: Vec<_> = place.patterns.iter().filter_map(|pattern| Pattern::parse(pattern)).collect();
    let longest =
        patterns.iter().map(|pattern| pattern.lengths().1).reduce(|one, other| Some(one?.max(other?))).flatten();
    let seen: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).filter(|c| !c.is_whitespace()).collect();
    let open = |values: String| Some(Written { text: format!("{name}{values}"), ..Written::default() });
    if seen.is_empty() {
        return Some(Written { is_declared: true, ..open(":[.]{0}".into())? }).filter(|_| !words.is_empty());
    }
    if words.iter().any(|word| word.contains(char::is_whitespace)) {
        let (least, most) = (usize::from(words.iter().all(|word| !word.trim().is_empty())), round(UNKNOWN_SIZE));
        return open(format!("[{least}..{most}]:{}{{1,{most}}}", letter_set(&seen)));
    }

    let lengths: Vec<_> = examples
        .iter()
        .map(|at| Sample { target: at.call.text.chars().count() as i128, numbers: at.numbers })
        .collect();
    let length = formula(names, &lengths);
    let is_tied = length.as_ref().is_some_and(|length| !length.uses.is_empty());
    if let Some(choice) = choice(&patterns, &words).filter(|_| !is_tied) {
        return Some(Written { is_declared: true, ..open(format!(":{choice}"))? });
    }
    let has_all_digits = patterns
        .iter()
        .all(|pattern| pattern.letters().is_none_or(|letters| letters.contains(&'9') && letters.contains(&'0')));
    let is_row = is_tied || (length.is_some() && words.len() >= ENOUGH_WORDS);
    if let Some((range, places)) =
        numbers(&words).filter(|_| has_all_digits && !is_row && longest.is_none_or(|longest| longest <= MOST_DIGITS))
    {
        return Some(Written { number: (places == 0).then(|| name.to_owned()), ..open(format!(":{range}"))? });
    }

    if let [pattern] = &patterns[..]
        && let Some(parts) = pattern.parts().filter(|parts| parts.len() > 1 && !is_tied)
        && let Some(written) = patterned(name, &parts)
    {
        return Some(written);
    }
    let declared_letters = patterns.iter().map(Pattern::letters).reduce(|one, other| Some(&one? | &other?)).flatten();
    let letters = declared_letters.filter(|letters| letters.len() <= MOST_LETTERS).unwrap_or(seen);
    let letters = letter_set(&letters.into_iter().filter(|c| !c.is_whitespace()).collect());
    let shortest = patterns
        .iter()
        .map(|pattern| pattern.lengths().0)
        .min()
        .unwrap_or(1)
        .min(words.iter().map(|word| word.chars().count()).min()?);
    let number = Some(format!("len({name})"));
    let (text, is_declared, uses) = match (length, longest) {
        (Some(length), _) if is_row || longest == Some(shortest) => {
            (format!("{name}:{letters}{{{}}}", length.text), true, length.uses)
        }
        (_, Some(longest)) => (format!("{name}:{letters}{{{shortest},{}}}", round(longest as i128)), true, Vec::new()),
        (_, None) => (format!("{name}:{letters}{{{shortest},{}}}", round(UNKNOWN_SIZE)), false, Vec::new()),
    };
    Some(Written { text, is_declared, number: number.filter(|_| !is_row), uses, other_names: Vec::new() })
}

fn number_field<'a>(
    name: &str,
    names: &[String],
    occurrences: &[Occurrence<'a>],
    greatest: Option<Occurrence<'a>>,
) -> Option<Written> {
    let mut written = Written { is_declared: true, number: Some(name.to_owned()), ..Written::default() };
    // `readInt()` without bounds says nothing, and the validator then checks the value in its own way.
    let is_open = occurrences.iter().all(|occurrence| occurrence.call.bounds == [i64::MIN, i64::MAX]);
    if is_open {
        let values: Vec<&str> = occurrences.iter().map(|occurrence| &occurrence.call.text[..]).collect();
        return Some(Written { text: format!("{name}:{}", numbers(&values)?.0), is_declared: false, ..written });
    }
    let mut ends = Vec::new();
    for side in [0, 1] {
        let sample = |at: &Occurrence<'a>| Sample { target: at.call.bounds[side].into(), numbers: at.numbers };
        let bounds: Vec<_> = occurrences.iter().chain(&greatest).map(sample).collect();
        let found = formula(names, &bounds).or_else(|| formula(names, &bounds[..occurrences.len()]));
        // A bound that follows no formula, such as one above the previous item, is left to the promises.
        let targets = bounds.iter().map(|sample| sample.target);
        let widest = if side == 0 { targets.min() } else { targets.max() }?;
        let (text, uses) = found.map_or((round(widest), Vec::new()), |bound| (bound.text, bound.uses));
        ends.push(text);
        written.uses.extend(uses);
    }
    Some(Written { text: format!("{name}:{}..{}", ends[0], ends[1]), ..written })
}

/// The range of some words and their decimal places, if each is a number as a spec would print it.
fn numbers(words: &[&str]) -> Option<(String, u32)> {
    let places = words.first()?.split_once('.').map_or(0, |(_, fraction)| fraction.len()) as u32;
    let value = |word: &&str| {
        number::read(word, places)
            .filter(|&value| word.len() <= MOST_DIGITS && number::written(value, places) == **word)
    };
    let values: Vec<_> = words.iter().map(value).collect::<Option<_>>()?;
    Some((format!("{}..{}", bound(*values.iter().min()?, places), bound(*values.iter().max()?, places)), places))
}

/// `{L,R}`, if the pattern spells out each word, or if a few come again and again.
fn choice(patterns: &[Pattern], words: &[&str]) -> Option<String> {
    let seen: BTreeSet<String> = words.iter().map(|&word| word.to_owned()).collect();
    let is_one_letter = patterns.iter().all(|pattern| pattern.lengths().1 == Some(1) && pattern.letters().is_some());
    let are_few =
        seen.len() <= MOST_CHOICES && words.len() >= TIMES_EACH * seen.len() && !is_one_letter && !seen.contains("");
    let all = match patterns {
        [only] if only.words().is_some() => only.words()?,
        _ if are_few && numbers(words).is_none() => seen,
        _ => return None,
    };
    let is_plain = |word: &String| word.chars().all(char::is_alphabetic);
    let written = |word: &String| if all.iter().all(is_plain) { Some(word.clone()) } else { quoted(word) };
    Some(format!("{{{}}}", all.iter().map(written).collect::<Option<Vec<_>>>()?.join(",")))
}

/// A word may have one part whose length varies. Each further one starts a word of its own within the token.
fn patterned(name: &str, parts: &[Part]) -> Option<Written> {
    let (mut words, mut is_varying) = (vec![String::new()], false);
    let mut is_declared = true;
    for Part { letters, least, most } in parts {
        let letters = letters.as_ref().filter(|letters| !letters.iter().any(|letter| letter.is_whitespace()))?;
        if *most != Some(*least) && std::mem::replace(&mut is_varying, true) {
            words.push(String::new());
        }
        is_declared &= most.is_some();
        // With its length, a set such as `[01]` is not taken for a mistyped length itself.
        let length = match most {
            Some(most) if most == least => format!("{{{least}}}"),
            _ => format!("{{{least},{}}}", round(most.map_or(UNKNOWN_SIZE, |most| most as i128))),
        };
        *words.last_mut()? += &(letter_set(letters) + &length);
    }
    let other_names: Vec<_> = (2..=words.len()).map(|number| format!("{name}_part{number}")).collect();
    let fields: Vec<_> =
        [name.to_owned()].iter().chain(&other_names).zip(words).map(|(name, word)| format!("{name}:{word}")).collect();
    Some(Written { text: fields.join(" & "), is_declared, other_names, ..Written::default() })
}
