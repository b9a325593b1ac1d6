//! Reads an input line by line, and says exactly where it is not valid.

use crate::text::{clip, is_blank};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::{FromStr, Lines, Split};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}, found {found}")]
pub struct ParseError {
    line: usize,
    expected: String,
    found: String,
}

/// Blank lines and the kind of white space do not matter. Which line a token is on does.
pub struct Reader<'a> {
    lines: Lines<'a>,
    line: usize,
    words: Split<'a, fn(char) -> bool>,
    /// Whether the next token is the first of a line.
    between_lines: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: text.lines(), line: 0, words: "".split(is_blank), between_lines: true }
    }

    /// The next token of the line, as `convert` reads it.
    pub fn token<T>(
        &mut self,
        expected: impl Display,
        convert: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        match self.next_word() {
            Some(word) => convert(word).ok_or_else(|| self.unexpected(expected, word)),
            None if self.between_lines => Err(self.error(expected, "the end of the input")),
            None => Err(self.error(expected, "the end of the line")),
        }
    }

    pub fn number<T>(&mut self, what: impl Display, limits: RangeInclusive<T>) -> Result<T, ParseError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let expected = format_args!("{what} (from {} to {})", limits.start(), limits.end());
        self.token(expected, |word| word.parse().ok().filter(|number| limits.contains(number)))
    }

    /// `rows` lines of `columns` numbers each.
    pub fn grid(
        &mut self,
        (rows, columns): (usize, usize),
        limits: RangeInclusive<u16>,
    ) -> Result<Vec<Vec<u16>>, ParseError> {
        let mut grid = vec![Vec::with_capacity(columns); rows];
        for (row, r) in grid.iter_mut().zip(1..) {
            for c in 1..=columns {
                let what = format_args!("value {c} of {columns} in row {r}");
                row.push(self.number(what, limits.clone())?);
            }
            self.end_line()?;
        }
        Ok(grid)
    }

    pub fn end_line(&mut self) -> Result<(), ParseError> {
        if let Some(word) = self.next_word() {
            return Err(self.unexpected("the end of the line", word));
        }
        self.between_lines = true;
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), ParseError> {
        match self.next_word() {
            Some(word) => Err(self.unexpected("the end of the input", word)),
            None => Ok(()),
        }
    }

    /// The last word on validity is the input type's own.
    pub fn checked<T>(&self, input: Option<T>) -> Result<T, ParseError> {
        input.ok_or_else(|| self.error("an input within the limits", "one outside them"))
    }

    fn next_word(&mut self) -> Option<&'a str> {
        loop {
            if let Some(word) = self.words.find(|word| !word.is_empty()) {
                self.between_lines = false;
                return Some(word);
            }
            if !self.between_lines {
                return None;
            }
            self.line += 1;
            self.words = self.lines.next()?.split(is_blank);
        }
    }

    fn unexpected(&self, expected: impl Display, word: &str) -> ParseError {
        self.error(expected, &format!("'{}'", clip(word, 24).escape_debug()))
    }

    fn error(&self, expected: impl Display, found: &str) -> ParseError {
        ParseError { line: self.line, expected: expected.to_string(), found: found.to_owned() }
    }
}
