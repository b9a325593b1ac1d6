//! The tokens of a file. Blank lines and the kind of white space do not matter. Which line a token is on does.

use crate::base::text::{clip, is_blank};
use crate::model::Found;

/// How much of an unexpected token is kept.
const SHOWN: usize = 24;

/// A place in a file, which can be copied to look ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    later_lines: &'a str,
    rest_of_line: &'a str,
    /// Counted from 1.
    pub line: usize,
    /// Whether the next token is the first of a line.
    between_lines: bool,
    /// How many tokens were taken.
    pub taken: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { later_lines: text, rest_of_line: "", line: 0, between_lines: true, taken: 0 }
    }

    /// The next token of the line, or the first of the next line that has any.
    pub fn next(&mut self) -> Option<&'a str> {
        self.rest_of_line = self.rest_of_line.trim_start_matches(is_blank);
        while self.rest_of_line.is_empty() {
            if !self.between_lines || !self.next_line() {
                return None;
            }
        }
        let (token, rest) = self.rest_of_line.split_once(is_blank).unwrap_or((self.rest_of_line, ""));
        (self.rest_of_line, self.between_lines) = (rest, false);
        self.taken += 1;
        Some(token)
    }

    /// A place that has nothing but a piece of the latest token.
    pub fn with_only(self, piece: &'a str) -> Self {
        Self { later_lines: "", rest_of_line: piece, between_lines: false, ..self }
    }

    pub fn peek(mut self) -> Option<&'a str> {
        self.next()
    }

    /// The place after these tokens, if they come next.
    pub fn past(mut self, tokens: &[String]) -> Option<Self> {
        tokens.iter().all(|token| self.next() == Some(token)).then_some(self)
    }

    fn next_line(&mut self) -> bool {
        self.line += 1;
        let was_left = !self.later_lines.is_empty();
        let (line, later) = self.later_lines.split_once('\n').unwrap_or((self.later_lines, ""));
        (self.rest_of_line, self.later_lines) = (line.trim_start_matches(is_blank), later);
        was_left
    }

    /// Whether the line has no more tokens. Between lines, whether the next one is blank.
    pub fn at_line_end(mut self) -> bool {
        if self.between_lines {
            self.next_line();
        }
        self.rest_of_line.chars().all(is_blank)
    }

    /// Ends the line, or gives the token that is still on it. A line without tokens may be missing from the file.
    pub fn end_line(&mut self) -> Result<(), &'a str> {
        if !self.between_lines {
            self.next().map_or(Ok(()), Err)?;
        } else if self.at_line_end() && !self.later_lines.is_empty() {
            self.next_line();
        }
        self.between_lines = true;
        Ok(())
    }

    /// Between lines, whether more than `lines` with tokens are left.
    pub fn has_more_lines_than(self, lines: usize) -> bool {
        self.later_lines.lines().filter(|line| !line.chars().all(is_blank)).nth(lines).is_some()
    }

    pub fn is_used_up(self) -> bool {
        self.later_lines.is_empty()
    }

    /// What a result of `next` is, for a fault.
    pub fn found(&self, token: Option<&str>) -> Found {
        match token {
            Some(token) => Found::Word(clip(token, SHOWN)),
            None if self.between_lines => Found::InputEnd,
            None => Found::LineEnd,
        }
    }
}
