//! The characters of a spec: spaces, comments, signs, names and quotes.

use super::signs::{self, plain, raised_digit};
use crate::base::text::is_blank;
use crate::format::spec::outline::Span;
use crate::model::{SpecFaultKind, SpecPart};

/// A fault, with the bytes of the spec that it is about.
pub type Parsed<T> = Result<T, (Span, SpecFaultKind)>;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    pub at: usize,
    /// Where the latest comment that was skipped starts and ends.
    comment: (usize, usize),
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, comment: (0, 0) }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.text[span]
    }

    /// The next character, as it would be typed.
    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    /// From `start` to here, without spaces or a comment at the end.
    pub fn since(&self, start: usize) -> Span {
        let end = if self.comment.1 == self.at { self.comment.0.max(start) } else { self.at };
        start..start + self.text[start..end].trim_end().len()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Whether a sign comes next, in any of its spellings.
    pub fn sees(&self, sign: &str) -> bool {
        signs::length(self.rest(), sign).is_some()
    }

    /// Whether `<`, `<=`, `>` or `>=` comes next, perhaps after spaces.
    pub fn sees_comparison(mut self) -> bool {
        self.skip_blanks();
        ["<", "<=", ">", ">="].iter().any(|sign| self.sees(sign))
    }

    /// Moves past a sign in any of its spellings.
    pub fn eat(&mut self, sign: &str) -> bool {
        let Some(length) = signs::length(self.rest(), sign) else { return false };
        self.at += length;
        true
    }

    /// Like `eat`, where a character that looks like the sign is a letter of the input.
    pub fn eat_exactly(&mut self, symbol: &str) -> bool {
        let found = self.rest().starts_with(symbol);
        if found {
            self.at += symbol.len();
        }
        found
    }

    pub fn expect(&mut self, symbol: &'static str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { self.expected(SpecPart::Symbol(symbol)) }
    }

    /// A fault at the next character.
    pub fn expected<T>(&self, part: SpecPart) -> Parsed<T> {
        let width = self.rest().chars().next().filter(|&c| c != '\n').map_or(0, char::len_utf8);
        Err((self.at..self.at + width, SpecFaultKind::Expected(part)))
    }

    /// Skips spaces, but no line end. Returns whether there were any.
    pub fn skip_blanks(&mut self) -> bool {
        !self.take_while(|c| c != '\n' && is_blank(c)).is_empty()
    }

    /// Skips spaces and a comment, but no line end. Returns whether there were any.
    pub fn skip_spaces(&mut self) -> bool {
        let start = self.at;
        self.skip_blanks();
        if self.rest().starts_with('#') {
            self.comment.0 = self.at;
            self.take_while(|c| c != '\n');
            self.comment.1 = self.at;
        }
        self.at > start
    }

    pub fn skip_line_ends(&mut self) {
        while self.skip_spaces() || self.eat("\n") || self.eat(";") {}
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.peek(), None | Some('\n' | ';' | '}'))
    }

    pub fn name(&mut self) -> Option<&'a str> {
        self.rest().chars().next().filter(|&c| c.is_alphabetic() || c == '_')?;
        Some(self.take_while(|c| (c.is_alphanumeric() && raised_digit(c).is_none()) || c == '_'))
    }

    /// Any number of names with commas between them.
    pub fn names(&mut self) -> Vec<(&'a str, Span)> {
        let mut names = Vec::new();
        let mut ahead = *self;
        loop {
            let start = ahead.at;
            let Some(name) = ahead.name() else { return names };
            names.push((name, start..ahead.at));
            *self = ahead;
            ahead.skip_blanks();
            if !ahead.eat(",") {
                return names;
            }
            ahead.skip_blanks();
        }
    }

    /// Eats `keyword`, unless it is only the start of a name or is itself the name of a field.
    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.name() == Some(keyword) && !matches!(ahead.peek(), Some(':' | '['));
        if found {
            *self = ahead;
        }
        found
    }

    /// What stands between quotes, if a quote comes next. It is never blank.
    pub fn quoted(&mut self) -> Parsed<Option<&'a str>> {
        let is_typeset = !self.rest().starts_with(['"', '\'']);
        let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.eat(quote)) else { return Ok(None) };
        let inside = self.take_while(|c| c != '\n' && !quote.starts_with(if is_typeset { plain(c) } else { c }));
        if inside.chars().all(is_blank) {
            return self.expected(SpecPart::Word);
        }
        self.expect(quote)?;
        Ok(Some(inside))
    }
}
