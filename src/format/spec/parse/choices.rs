//! One of several words, such as `{push,pop}`, and what is often typed between braces with another meaning.

use super::Parser;
use super::counts::positions;
use super::cursor::Parsed;
use super::signs::plain;
use crate::base::text::{is_blank, regex};
use crate::format::spec::expr::FieldId;
use crate::format::spec::outline::Domain;
use crate::model::{Slip, SpecFaultKind, SpecPart};
use crate::shrink::Weight;
use regex_lite::Regex;
use std::sync::LazyLock;

static LETTER_RANGES: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:[a-zA-Z](?:-|\.\.|~)[a-zA-Z]|0-9[a-zA-Z]-.)+$"));
static DOTTED_RANGE: LazyLock<Regex> = LazyLock::new(|| regex(r"^(.*\w)(?:\.\.\.?|~|…)(-?\w.*)$"));
static DASHED_RANGE: LazyLock<Regex> = LazyLock::new(|| regex(r"^(-?\d+)-(\w.*)$"));
static POWER: LazyLock<Regex> = LazyLock::new(|| regex(r"^-?[\d.*]+[e^]\d+$"));

impl Parser<'_> {
    /// The rest of `{push,pop}`, whose brace is at `start`.
    pub(super) fn choice(&mut self, name: &str, start: usize) -> Parsed<FieldId> {
        let mut words = Vec::new();
        let mut has_quotes = false;
        while words.is_empty() || self.cursor.eat(",") {
            self.cursor.skip_spaces();
            let word = match self.cursor.quoted()? {
                Some(quoted) => {
                    has_quotes = true;
                    quoted.to_owned()
                }
                None => typed_number(self.cursor.take_while(|c| !is_blank(c) && !",;#}，｝".contains(c))),
            };
            if word.is_empty() {
                return self.cursor.expected(SpecPart::Word);
            }
            words.push(word);
            self.cursor.skip_spaces();
        }
        self.cursor.expect("}")?;
        if !has_quotes && let Some(meant) = self.other_meaning(&words) {
            let quoted = format!("{{\"{}\"}}", words.join("\",\""));
            return Err((self.cursor.since(start), Slip::NotWords.either(meant, quoted)));
        }
        self.add_choice(name, words, start)
    }

    pub(super) fn add_choice(&mut self, name: &str, mut words: Vec<String>, start: usize) -> Parsed<FieldId> {
        let span = self.cursor.since(start);
        if words.iter().any(|word| word.contains(is_blank)) {
            return Err((span, SpecFaultKind::Expected(SpecPart::Word)));
        }
        words.sort_by_cached_key(|word| (Weight::of(word.as_bytes()), word.clone()));
        words.dedup();
        let words: Vec<_> = words.iter().map(|word| (word.clone(), self.word_meaning(word))).collect();
        let bounds = positions(words.len());
        self.add_field(name, Domain::Choice(words), bounds, span)
    }

    /// The spelling of what `{1..3}`, `{YES|NO}`, `{1,...,9}` or `{1,n}` was typed for.
    fn other_meaning(&self, words: &[String]) -> Option<String> {
        let is_number = |word: &str| word.parse::<i128>().is_ok();
        let is_thousands = |word: &str| word == "000";
        if words.iter().all(|word| is_number(word))
            && words.windows(2).any(|pair| is_thousands(&pair[1]) && !pair[0].starts_with('0'))
        {
            return Some(format!("{{{}}}", words.join(",").replace(",000", "000")));
        }
        match words {
            [word] => return meaning_of_one(&word.chars().map(plain).collect::<String>()),
            [first, between @ .., last] if between.iter().any(|word| ["..", "...", "…", "⋯"].contains(&&word[..])) =>
            {
                if is_number(first) {
                    return Some(format!("{first}..{last}"));
                }
                if first.starts_with(char::is_alphabetic) && first.len() == 1 && last.len() == 1 {
                    return Some(format!("[{first}-{last}]"));
                }
            }
            [low, high] if is_number(low) || POWER.is_match(low) => {
                let name = high.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
                if POWER.is_match(high) || self.is_taken(name) {
                    return Some(format!("{low}..{high}"));
                }
            }
            _ => {}
        }
        let range = words.iter().find_map(|word| DOTTED_RANGE.captures(word))?;
        Some(format!("{}..{}", &range[1], &range[2]))
    }
}

/// One word is no choice, so a sign in it is likelier to stand between several.
fn meaning_of_one(word: &str) -> Option<String> {
    if LETTER_RANGES.is_match(word) {
        return Some(format!("[{}]", word.replace("..", "-").replace('~', "-")));
    }
    if let Some(range) = DOTTED_RANGE.captures(word).or_else(|| DASHED_RANGE.captures(word)) {
        return Some(format!("{}..{}", &range[1], &range[2]));
    }
    if let Some(number) = word.strip_prefix('±').filter(|number| !number.is_empty()) {
        return Some(format!("{{-{number},{number}}}"));
    }
    for separator in ['|', '/'] {
        let parts: Vec<_> = word.split(separator).collect();
        if parts.len() > 1 && !parts.contains(&"") {
            return Some(format!("{{{}}}", parts.join(",")));
        }
    }
    None
}

/// A typeset number such as `−1` as an input has it. Any other word stays as it is.
fn typed_number(word: &str) -> String {
    let typed: String = word.chars().map(plain).collect();
    if typed.parse::<i128>().is_ok() { typed } else { word.to_owned() }
}
