//! A line of a statement as tokens, in which LaTeX and typeset signs have one spelling.

use crate::base::text::regex;
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Digits, perhaps with a decimal point.
    Number,
    /// Latin letters and digits: a name, or an English word.
    Latin,
    Sign,
    /// A letter or a word of the input, without its quotes.
    Quoted,
    /// Any other character.
    Other,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub is_in_formula: bool,
    pub is_after_space: bool,
    pub opens_a_formula: bool,
}

pub const DOTS: &str = "...";
/// The braces of a set. Plain braces only group.
pub const SET: [&str; 2] = ["[:", ":]"];

/// Each sign, with its other spellings. A longer spelling comes before any that it starts with.
const SIGNS: &[(&str, &[&str])] = &[
    ("<=", &["<=", "≤", "≦", "⩽", r"\leqslant", r"\leqq", r"\leq", r"\le"]),
    (">=", &[">=", "≥", "≧", "⩾", r"\geqslant", r"\geqq", r"\geq", r"\ge"]),
    ("!=", &["!=", "≠", r"\neq", r"\ne", r"\not=", r"\not ="]),
    ("<", &["<", "＜", r"\lt"]),
    (">", &[">", "＞", r"\gt"]),
    ("=", &["==", "=", "＝"]),
    ("=>", &["⇒", "⟹", r"\implies", r"\Rightarrow", r"\Longrightarrow", r"\rightarrow", r"\to"]),
    ("%", &[r"\%", r"\bmod", r"\mod"]),
    ("in", &["∈", r"\in"]),
    ("*", &["*", "×", "·", "⋅", "∙", r"\times", r"\cdot"]),
    ("-", &["-", "−"]),
    ("|", &["|", "∣", r"\lvert", r"\rvert", r"\vert", r"\mid"]),
    (DOTS, &["...", "..", "…", "⋯", "⋮", "︙", r"\ldots", r"\cdots", r"\vdots", r"\ddots", r"\dotsc", r"\dots"]),
    (SET[0], &[r"\{", r"\lbrace"]),
    (SET[1], &[r"\}", r"\rbrace"]),
    ("frac", &[r"\frac", r"\dfrac", r"\tfrac"]),
    ("sum", &[r"\sum", "∑", "Σ"]),
    ("(", &["(", "（", r"\lfloor"]),
    (")", &[")", "）", r"\rfloor"]),
    (",", &[",", "，"]),
];
const SPACES: &[&str] = &[r"\,", r"\;", r"\:", r"\!", r"\ ", r"\quad", r"\qquad"];
/// These change only the look of what follows.
const LOOKS: &str =
    r"\\(?:(?:text)?color\s*\{\w+\}|hspace\s*\{[^}]*\}|(?:left|right|displaystyle|limits|bigl?|bigr|rm|bf|it)\b)";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Knows the names that stand alone in a statement, and so tells an index, as in `a_n`, from a label, as in `x_s`.
#[derive(Default)]
pub struct Lexer {
    names: BTreeSet<String>,
}

impl Lexer {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut names: BTreeSet<_> = ["i", "j", "k"].map(String::from).into();
        for tokens in lines.map(tokens) {
            let is = |at: Option<usize>, sign: &str| {
                at.and_then(|at| tokens.get(at)).is_some_and(|token| token.text == sign)
            };
            for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Latin) {
                let is_below = is(at.checked_sub(1), "_") || (is(at.checked_sub(1), "{") && is(at.checked_sub(2), "_"));
                let is_name =
                    token.is_in_formula || (token.text.len() == 1 && token.is_after_space && token.text != "a");
                if is_name && !is_below && !is(Some(at + 1), "_") {
                    names.insert(token.text.clone());
                }
            }
        }
        Self { names }
    }

    /// A name with a label is one token.
    pub fn tokens(&self, line: &str) -> Vec<Token> {
        let (all, mut joined, mut at) = (tokens(line), Vec::new(), 0);
        while let Some(token) = all.get(at) {
            let label = match &all[at + 1..] {
                [below, open, label, close, ..] if below.text == "_" && open.text == "{" && close.text == "}" => {
                    Some((label, 4))
                }
                [below, label, ..] if below.text == "_" => Some((label, 2)),
                _ => None,
            };
            match label.filter(|(label, _)| token.kind == Kind::Latin && self.is_label(label)) {
                Some((label, length)) => {
                    joined.push(Token {
                        text: format!("{}_{}", token.text, label.text),
                        is_in_formula: true,
                        ..token.clone()
                    });
                    at += length;
                }
                None => joined.push(token.clone()),
            }
            at += 1;
        }
        joined
    }

    fn is_label(&self, token: &Token) -> bool {
        let is_index = |letter: char| letter.is_ascii_digit() || self.names.contains(&letter.to_string());
        token.kind == Kind::Latin && !self.names.contains(&token.text) && !token.text.chars().all(is_index)
    }
}

fn tokens(line: &str) -> Vec<Token> {
    let line = plainer(line);
    let (mut tokens, mut rest) = (Vec::<Token>::new(), &*line);
    let (mut is_in_formula, mut is_after_space, mut opens_a_formula) = (false, true, false);
    while let Some(first) = rest.chars().next() {
        let space = SPACES.iter().find(|space| starts_with_whole(rest, space)).map(|space| space.len());
        if first == '$' {
            is_in_formula = !is_in_formula;
            (rest, opens_a_formula) = (&rest[1..], is_in_formula);
        } else if let Some(primed) =
            tokens.last_mut().filter(|last| first == '\'' && is_in_formula && last.kind == Kind::Latin)
        {
            primed.text.push('2');
            rest = &rest[1..];
        } else if let Some(length) = space.or(first.is_whitespace().then_some(first.len_utf8())) {
            is_after_space = true;
            rest = &rest[length..];
        } else {
            let follows_a_word =
                !is_after_space && tokens.last().is_some_and(|last| matches!(last.kind, Kind::Latin | Kind::Number));
            let (kind, text, length) = next_token(rest, follows_a_word);
            tokens.push(Token { kind, text, is_in_formula, is_after_space, opens_a_formula });
            (rest, is_after_space, opens_a_formula) = (&rest[length..], false, false);
        }
    }
    tokens
}

/// A command ends where its letters do, so `\le` is not the start of `\left`.
fn starts_with_whole(text: &str, spelling: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    text.strip_prefix(spelling).is_some_and(|rest| !(spelling.ends_with(is_letter) && rest.starts_with(is_letter)))
}

/// With the bytes that it takes.
fn next_token(text: &str, follows_a_word: bool) -> (Kind, String, usize) {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
        regex(r#"^(?:["«“'‘]?`([^`]{1,40})`["»”'’]?|["“]([^"“”]{1,40})["”]|«([^»]{1,40})»|['‘]([^'‘’]{1,12}|')['’])"#)
    });
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"^\d+(?:\.\d+)?"));
    static LATIN: LazyLock<Regex> = LazyLock::new(|| regex(r"^\\?([A-Za-z][A-Za-z0-9]*)"));

    let first = text.chars().next().unwrap_or(' ');
    // After a word, an apostrophe is no quote.
    if "`\"“«'‘".contains(first)
        && !(follows_a_word && first == '\'')
        && let Some(found) = QUOTED.captures(&text[..text.floor_char_boundary(200)])
    {
        let inside = found.iter().skip(1).flatten().next().map_or("", |inside| inside.as_str());
        // Pages that were turned into Markdown keep these inside their backticks.
        let inside = inside.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        return (Kind::Quoted, inside, found[0].len());
    }
    for (sign, spellings) in SIGNS {
        if let Some(spelling) = spellings.iter().find(|spelling| starts_with_whole(text, spelling)) {
            return (Kind::Sign, (*sign).to_owned(), spelling.len());
        }
    }
    let start = &text[..text.floor_char_boundary(60)];
    if let Some(number) = first.is_ascii_digit().then(|| NUMBER.find(start)).flatten() {
        return (Kind::Number, number.as_str().to_owned(), number.len());
    }
    if let Some(found) = (first.is_ascii_alphabetic() || first == '\\').then(|| LATIN.captures(start)).flatten() {
        return (Kind::Latin, found[1].to_owned(), found[0].len());
    }
    (if "+/^_{}[]".contains(first) { Kind::Sign } else { Kind::Other }, first.to_string(), first.len_utf8())
}

/// Without the commands for looks, and with each number in one piece.
fn plainer(line: &str) -> String {
    type Rewrite = fn(&Captures) -> String;
    static REWRITES: LazyLock<Vec<(Regex, Rewrite)>> = LazyLock::new(|| {
        let rewrites: [(&str, Rewrite); _] = [
            (r"_\{([^{}]*)\}_\{", |found| format!("_{{{}", &found[1])),
            (r"\{([^{}]*)\\over\b([^{}]*)\}", |found| format!(r"\frac{{{}}}{{{}}}", &found[1], &found[2])),
            (r"\b(\d(?:\.\d+)?)e(\d\d?)\b", |found| format!("{}*10^{{{}}}", &found[1], &found[2])),
            (r"\{\\(?:rm|bf|it) ?(\w+)\}", |found| found[1].into()),
            (LOOKS, |_| String::new()),
            (r"\\(?:texttt|mathtt|tt|t)\s*\{([^{}]*)\}", |found| format!("`{}`", found[1].replace('\\', ""))),
            (r"\\(?:mathrm|text|textrm|mathit|textit|operatorname|mathbf|textbf)\s*\{([^{}]*)\}", |found| {
                found[1].into()
            }),
            (r"\b\d{1,3}(?:(?:,|\\,|\\ |\\;|\{,\}|[\u{2009}\u{202f}\u{a0}])\s?\d{3}\b)+", thousands),
            (r"\b\d{1,3}(?:(?:\$ +\$|\\? )+\d{3})*(?:\$ +\$|\\? )+000\b", |found| {
                found[0].replace([' ', '$', '\\'], "")
            }),
            (r"\$\$_", |_| "_".to_owned()),
            // The bullets of a list within a list are no minus.
            (r"(?:- ){2,}", |_| " ".to_owned()),
            (r"\.{4,}", |_| DOTS.to_owned()),
            (r"\b\d+ ?(?:[천백십]?만|억|천)(?: ?\d+ ?(?:[천백십]?만|천|백))*", korean_number),
            (r"\b(\d+) (thousand|million|billion)\b", |found| {
                let groups =
                    ["thousand", "million", "billion"].iter().take_while(|word| **word != &found[2]).count() + 1;
                format!("{}{}", &found[1], "000".repeat(groups))
            }),
            (r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+", |found| {
                let digit = |letter| SUPERSCRIPTS.chars().position(|known| known == letter).unwrap_or(0).to_string();
                format!("^{{{}}}", found[0].chars().map(digit).collect::<String>())
            }),
            (r"([<≤] ?)\$?([A-Za-z]\w*)\$?의 길이", |found| format!("{}|{}|", &found[1], &found[2])),
            (r"\$?\b([A-Za-z]\w*)\$?의 길이( ?[<≤])", |found| format!("|{}|{}", &found[1], &found[2])),
        ];
        rewrites.into_iter().map(|(pattern, rewrite)| (regex(pattern), rewrite)).collect()
    });
    REWRITES.iter().fold(line.to_owned(), |line, (pattern, rewrite)| pattern.replace_all(&line, *rewrite).into_owned())
}

/// `1, 100` is two numbers, but `1, 000` can only be one.
fn thousands(found: &Captures) -> String {
    let text = &found[0];
    if text.contains(", ") && !text.contains(r"\, ") && !text.ends_with("000") {
        return text.to_owned();
    }
    text.chars().filter(char::is_ascii_digit).collect()
}

/// As in 1억 5천만.
fn korean_number(found: &Captures) -> String {
    let (mut whole, mut group, mut digits) = (0_u128, 0_u128, 0_u128);
    for letter in found[0].chars() {
        match letter {
            '십' | '백' | '천' => {
                let factor = if letter == '십' {
                    10
                } else if letter == '백' {
                    100
                } else {
                    1_000
                };
                (group, digits) = (group.saturating_add(digits.saturating_mul(factor)), 0);
            }
            '만' | '억' => {
                let factor = if letter == '만' { 10_000 } else { 100_000_000 };
                (whole, group, digits) =
                    (whole.saturating_add(group.saturating_add(digits).saturating_mul(factor)), 0, 0);
            }
            other => {
                digits =
                    other.to_digit(10).map_or(digits, |digit| digits.saturating_mul(10).saturating_add(digit.into()))
            }
        }
    }
    // After 0, 만 is the particle for "only".
    if whole == 0 && group == 0 { found[0].to_owned() } else { whole.saturating_add(group).to_string() }
}
