//! Mending the formulas in text that was copied from a browser.
//!
//! A drawn formula has a second form for screen readers, and a copy may hold both: `1≤n≤91≤n≤9`, or the formula
//! and then each of its symbols on a line. KaTeX also puts every exponent and index on a line of its own. MathJax
//! ends the line after each formula, and leaves an index beside its name: `a1,a2,…,an`.

use crate::base::text::regex;
use std::collections::BTreeSet;

/// What a sentence may go on with, straight after a formula.
const AFTER_A_FORMULA: [char; 7] = [' ', ')', ',', '.', '-', ':', ';'];
const RELATIONS: [char; 6] = ['≤', '≥', '<', '>', '⩽', '≠'];
/// The most symbols in one formula that are put together again.
const MOST_SYMBOLS: usize = 100;

/// What a copy has done to a page. A doubled relation is no accident, and so speaks for the page's other formulas.
pub struct Copied {
    doubles_in_line: bool,
    lists_symbols: bool,
    breaks_before_formulas: bool,
    breaks_after_formulas: bool,
    /// The letters that are seen to be the names of lists.
    lists: BTreeSet<char>,
}

impl Copied {
    pub fn new(text: &str) -> Self {
        let text = upright(text);
        let is_doubled = |word| half(core(word)).is_some_and(|half| half.len() > 3 && half.contains(RELATIONS));
        let breaks_before_formulas = text.lines().any(|line| line.starts_with('\u{200b}'))
            || regex(r"(?m)^Time Limit: ").is_match(&text) && regex(r"(?m)[a-z] \r?\n[A-Z]\b").is_match(&text);
        let lists = regex(r"\b([A-Za-z])[01], ?([A-Za-z])[12], ?(?:…|\.\.\.)");
        let lists = lists.captures_iter(&text).filter(|found| found[1] == found[2]);
        Self {
            breaks_before_formulas,
            breaks_after_formulas: !breaks_before_formulas && text.lines().any(|line| line.starts_with(')')),
            lists: lists.filter_map(|found| found[1].chars().next()).collect(),
            doubles_in_line: text.split_whitespace().any(is_doubled),
            lists_symbols: text.lines().any(|line| line == "≤"),
        }
    }

    pub fn mend(&self, lines: &[&str]) -> Vec<String> {
        let lines: Vec<_> = lines.iter().map(|line| upright(line)).collect();
        let lines = if self.lists_symbols { without_listed_symbols(&lines) } else { lines };
        let lines = if self.breaks_after_formulas { joined_after_formulas(lines) } else { lines };
        let lines = with_scripts_in_line(&lines, self.breaks_before_formulas);
        let lines = if self.doubles_in_line { lines.iter().map(|line| undoubled(line)).collect() } else { lines };
        self.with_indices(lines)
    }

    /// Only at the end of the list itself is `an` surely an item, and no word.
    fn with_indices(&self, lines: Vec<String>) -> Vec<String> {
        if self.lists.is_empty() {
            return lines;
        }
        let names: String = self.lists.iter().collect();
        let last = regex(&format!(r"((?:…|\.\.\.), ?[{names}])([a-zA-Z](?:[−-]1)?)\b"));
        let other = regex(&format!(r"\b([{names}])([0-3ij])\b"));
        let indexed = "${1}_{${2}}";
        lines.iter().map(|line| other.replace_all(&last.replace_all(line, indexed), indexed).into_owned()).collect()
    }

    /// Whether a formula comes next, in a sentence that this line begins.
    pub fn breaks_off(&self, line: &str) -> bool {
        self.breaks_before_formulas && line.ends_with(' ') && line.contains(|c: char| c.is_ascii_lowercase())
    }

    /// `11` may be eleven, or a formula that is 1.
    pub fn may_double_a_number(&self, line: &str) -> bool {
        self.doubles_in_line && line.split_whitespace().any(|word| half(core(word)).is_some_and(is_number))
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Unicode's mathematical italics as ordinary letters.
fn upright(text: &str) -> String {
    let letter = |first: u8, offset: u32| char::from(first + offset as u8);
    let upright = |c: char| match c {
        '𝐴'..='𝑍' => letter(b'A', c as u32 - '𝐴' as u32),
        '𝑎'..='𝑧' => letter(b'a', c as u32 - '𝑎' as u32),
        'ℎ' => 'h',
        _ => c,
    };
    text.chars().map(upright).collect()
}

/// A word without the punctuation around it, or a Korean particle after it.
fn core(word: &str) -> &str {
    let word = word.strip_suffix("-th").unwrap_or(word);
    word.trim_start_matches('(').trim_end_matches(|c| matches!(c, ')' | ',' | '.' | ';' | ':' | '가'..='힣'))
}

fn half(text: &str) -> Option<&str> {
    let (first, second) = text.split_at_checked(text.len() / 2)?;
    (!first.is_empty() && first == second).then_some(first)
}

fn undoubled(line: &str) -> String {
    let undo = |word: &str| match half(core(word)) {
        Some(half) if !is_number(half) => word.replacen(half, "", 1),
        _ => word.into(),
    };
    let words: Vec<_> = line.split(' ').map(undo).collect();
    words.join(" ")
}

/// Drops each run of lines that only spells out the formula before it, and joins what it parted.
fn without_listed_symbols(lines: &[String]) -> Vec<String> {
    let mut mended: Vec<String> = Vec::new();
    let mut rest = lines;
    while let Some((first, after)) = rest.split_first() {
        let Some(last) = mended.last_mut() else {
            mended.push(first.clone());
            rest = after;
            continue;
        };
        let symbols = rest.iter().take(MOST_SYMBOLS).take_while(|line| !line.is_empty() && !line.contains(' ')).count();
        let Some(count) = (1..=symbols).rev().find(|&count| ends_with_all(last, &rest[..count])) else {
            mended.push(first.clone());
            rest = after;
            continue;
        };
        let symbols;
        (symbols, rest) = rest.split_at(count);
        last.truncate(last.len() - symbols.concat().len());
        *last += &formula(symbols);
        if let Some((next, after)) = rest.split_first()
            && next.starts_with(AFTER_A_FORMULA)
        {
            *last += next;
            rest = after;
        }
    }
    mended
}

fn joined_after_formulas(lines: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines {
        let goes_on = line.starts_with(AFTER_A_FORMULA) && !line.starts_with("- ");
        match joined.last_mut().filter(|last| goes_on && !last.is_empty()) {
            Some(last) => *last += &line,
            None => joined.push(line),
        }
    }
    joined
}

fn ends_with_all(line: &str, symbols: &[String]) -> bool {
    symbols.iter().try_rfold(line, |rest, symbol| rest.strip_suffix(symbol.as_str())).is_some()
}

/// The symbols show what the formula alone hides: two numbers in a row are a power, and what follows a letter is its index.
fn formula(symbols: &[String]) -> String {
    let mut formula = symbols[0].clone();
    for (before, symbol) in symbols.iter().zip(&symbols[1..]) {
        let is_letter = |text: &str| text.len() == 1 && text.starts_with(|c: char| c.is_ascii_alphabetic());
        if is_number(before) && is_number(symbol) && !symbol.starts_with('0') {
            formula += &format!("^{{{symbol}}}");
        } else if is_letter(before) && (is_number(symbol) || is_letter(symbol)) {
            formula += &format!("_{{{symbol}}}");
        } else {
            formula += symbol;
        }
    }
    format!("${formula}$")
}

/// KaTeX ends a line with a space before an exponent or an index, and starts one with a space after it. After an
/// index there is also a line with a zero-width space.
fn with_scripts_in_line(lines: &[String], is_surely_katex: bool) -> Vec<String> {
    let is_script = |line: &str| !line.is_empty() && line.len() <= 12 && !line.contains(' ');
    let mut mended: Vec<String> = Vec::new();
    let mut rest = lines;
    while let Some((first, after)) = rest.split_first() {
        rest = after;
        let Some(last) = mended.last_mut().filter(|last| last.ends_with(' ') && !last.ends_with("  ")) else {
            mended.push(first.clone());
            continue;
        };
        let (mark, next) = match after {
            [gap, next, ..] if is_script(first) && gap.starts_with('\u{200b}') => {
                rest = &after[2..];
                ('_', next)
            }
            [next, ..] if is_number(first) && next.starts_with(' ') && is_number(last_character(last)) => {
                rest = &after[1..];
                ('^', next)
            }
            // An inline formula starts a line too.
            _ if is_surely_katex || last.trim_end().ends_with(|c: char| c.is_ascii_lowercase() || c == ',') => {
                *last += first;
                continue;
            }
            _ => {
                mended.push(first.clone());
                continue;
            }
        };
        last.pop();
        *last += &format!("{mark}{{{first}}}{}", next.strip_prefix(' ').unwrap_or(next));
    }
    mended
}

fn last_character(line: &str) -> &str {
    let line = line.trim_end();
    &line[line.char_indices().next_back().map_or(0, |(start, _)| start)..]
}
