//! A sentence as a pattern can see it: in small letters, with a mark for each formula.
//!
//! A mark is a capital and a number: `V` for a name, `E` for any other expression, `L` for a list with dots, `R` for
//! relations, and `Q` for a quoted text. "Two integers $n$ and $m$" becomes "two integers V0 and V1".

use super::formula::{Chain, Expr, Name};
use super::reader::Reader;
use super::tokens::{DOTS, Kind, Lexer, Token};
use crate::base::text::{clip, regex};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The rest of a longer sentence is not read, and so it is not understood.
const LONGEST: usize = 1_500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Story,
    Input,
    Constraints,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Expr(Expr),
    /// Its first item and its last.
    List(Expr, Expr),
    Relations(Vec<Chain>),
    /// Relations of which one holds.
    Either(Vec<Chain>),
    Quoted(String),
}

pub struct Sentence {
    pub text: String,
    pub section: Section,
    pub pattern: String,
    pub marks: Vec<Mark>,
    pub is_damaged: bool,
}

impl Sentence {
    pub fn all_in(paragraph: &str, section: Section, lexer: &Lexer) -> Vec<Self> {
        split(paragraph).into_iter().map(|text| Self::new(text, section, lexer)).collect()
    }

    fn new(text: &str, section: Section, lexer: &Lexer) -> Self {
        let read = &text[..text.floor_char_boundary(LONGEST)];
        let tokens = lexer.tokens(read);
        let (pattern, marks) = marked(&tokens);
        // A number such as 10 000 may have come apart in a way that is not known.
        let has_a_broken_number = tokens.iter().any(|token| token.kind == Kind::Number && token.text == "000");
        Self {
            text: clip(text, 400),
            section,
            pattern,
            marks,
            is_damaged: read.len() < text.len() || has_a_broken_number,
        }
    }

    /// Each mark in a part of its pattern, with where it ends there.
    pub fn marks_in<'a>(&'a self, part: &'a str) -> impl Iterator<Item = (&'a Mark, usize)> {
        static MARK: LazyLock<Regex> = LazyLock::new(|| regex(r"[VELRQ](\d+)"));
        MARK.captures_iter(part)
            .filter_map(|found| Some((self.marks.get(found[1].parse::<usize>().ok()?)?, found.get(0)?.end())))
    }

    /// The first expression in a part of its pattern.
    pub fn expr_in(&self, part: &str) -> Option<Expr> {
        self.marks_in(part).find_map(|(mark, _)| if let Mark::Expr(expr) = mark { Some(expr.clone()) } else { None })
    }

    pub fn names_in(&self, part: &str) -> Vec<Name> {
        self.marks_in(part).flat_map(|(mark, _)| mark.names()).collect()
    }
}

impl Mark {
    /// The names that it puts forward: one, those of a point, or that of a list's items.
    pub fn names(&self) -> Vec<Name> {
        match self {
            Self::Expr(Expr::Name(name)) => vec![name.clone()],
            Self::Expr(Expr::Tuple(parts)) => parts.iter().filter_map(Expr::as_name).cloned().collect(),
            Self::List(_, Expr::Name(last)) if !last.indices.is_empty() => {
                vec![last.any()]
            }
            _ => Vec::new(),
        }
    }
}

/// A bracket after a full stop belongs to the sentence before it, as Korean statements give their bounds.
fn split(paragraph: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    let (mut is_in_formula, mut is_in_code, mut depth) = (false, false, 0_u32);
    for (at, letter) in paragraph.char_indices() {
        let (before, after) = (&paragraph[start..at], &paragraph[at + letter.len_utf8()..]);
        let is_stop = match letter {
            '$' if !is_in_code => {
                is_in_formula = !is_in_formula;
                false
            }
            '`' => {
                is_in_code = !is_in_code;
                false
            }
            _ if is_in_code => false,
            '(' => {
                depth += u32::from(!after.starts_with(['\'', '"', '’']));
                false
            }
            ')' => {
                depth = depth.saturating_sub(1);
                before.contains("다. (") || before.contains("다.(")
            }
            '.' | '．' | '。' if !is_in_formula => {
                !["i.e", "e.g", " i", "(i", "i. e", "e. g", "."].iter().any(|ending| before.ends_with(ending))
            }
            _ => false,
        };
        let next = after.trim_start();
        let is_parted = after.starts_with(char::is_whitespace) || (before.ends_with('다') && letter == '.');
        if is_stop && depth == 0 && is_parted && !next.starts_with(['(', '.']) && !next.starts_with("$(") {
            sentences.push(&paragraph[start..at + letter.len_utf8()]);
            start = at + letter.len_utf8();
        }
    }
    sentences.push(&paragraph[start..]);
    sentences.into_iter().map(str::trim).filter(|sentence| sentence.chars().any(char::is_alphanumeric)).collect()
}

fn marked(tokens: &[Token]) -> (String, Vec<Mark>) {
    let (mut pattern, mut marks, mut at) = (String::new(), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        if token.is_after_space && at > 0 {
            pattern.push(' ');
        }
        let reader = &mut Reader::new(tokens, at);
        let Some(mark) = next_mark(reader) else {
            pattern += &token.text.to_lowercase();
            at += 1;
            continue;
        };
        let letter = match mark {
            Mark::Expr(Expr::Name(_)) => 'V',
            Mark::Expr(_) => 'E',
            Mark::List(..) => 'L',
            Mark::Relations(_) | Mark::Either(_) => 'R',
            Mark::Quoted(_) => 'Q',
        };
        pattern += &format!("{letter}{}", marks.len());
        marks.push(mark);
        at = reader.at;
    }
    (pattern, marks)
}

fn next_mark(reader: &mut Reader) -> Option<Mark> {
    let (start, token) = (reader.at, &reader.tokens[reader.at]);
    if let Some(chains) = reader.chains() {
        if let [only] = &chains[..] {
            let others = reader.alternatives(only);
            if !others.is_empty() {
                return Some(Mark::Either([chains, others].concat()));
            }
        }
        return Some(Mark::Relations(chains));
    }
    if token.kind == Kind::Quoted {
        reader.at += 1;
        return Some(Mark::Quoted(token.text.clone()));
    }
    if let Some(list) = list(reader) {
        return Some(list);
    }
    reader.at = start;
    // The dash of "0-based" or "n - the count" is no minus.
    let follows_a_word = !token.is_after_space && start > 0 && reader.tokens[start - 1].kind == Kind::Latin;
    if token.text == "-"
        && (follows_a_word || reader.tokens.get(start + 1).is_none_or(|next| next.kind != Kind::Number))
    {
        return None;
    }
    match reader.sum()? {
        Expr::Tuple(parts) if parts.contains(&Expr::Dots) => {
            Some(Mark::List(parts.first()?.clone(), parts.last()?.clone()))
        }
        expr => Some(Mark::Expr(expr)),
    }
}

/// `a_1, a_2, ..., a_n`, with or without its commas.
fn list(reader: &mut Reader) -> Option<Mark> {
    let skip = |reader: &mut Reader, sign: &str| {
        let is_there = reader.tokens.get(reader.at).is_some_and(|token| token.text == sign);
        reader.at += usize::from(is_there);
        is_there
    };
    let base = |expr: &Expr| expr.as_name().filter(|name| !name.indices.is_empty()).map(|name| name.base.clone());
    let first = reader.atom().filter(|first| base(first).is_some() || first.constant().is_some())?;
    loop {
        skip(reader, ",");
        if skip(reader, DOTS) {
            break;
        }
        reader.atom().filter(|next| base(next) == base(&first))?;
    }
    skip(reader, ",");
    let mut last = if base(&first).is_some() { reader.atom()? } else { reader.sum()? };
    // There may be two items after the dots.
    let end = reader.at;
    skip(reader, ",");
    match reader.atom().filter(|next| base(next).is_some() && base(next) == base(&last)) {
        Some(next) => last = next,
        None => reader.at = end,
    }
    Some(Mark::List(first, last))
}
