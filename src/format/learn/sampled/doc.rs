//! An input, indexed by token and by line.
//!
//! The index costs four bytes a token and four a line. Blank lines are not
//! lines here: like all white space, they are the gaps between tokens.

use super::number::Number;
use std::ops::Range;

/// Offsets are stored in 32 bits.
pub const MOST_BYTES: usize = u32::MAX as usize;

pub struct Doc {
    bytes: Vec<u8>,
    /// Where each token starts, and then the length of the input.
    starts: Vec<u32>,
    /// The first token of each line, and then the number of tokens.
    firsts: Vec<u32>,
}

impl Doc {
    pub fn new(bytes: Vec<u8>) -> Self {
        let (mut starts, mut firsts) = (Vec::new(), Vec::new());
        let (mut in_token, mut in_line) = (false, false);
        for (at, &byte) in bytes.iter().enumerate() {
            if byte.is_ascii_whitespace() {
                in_token = false;
                in_line &= byte != b'\n';
            } else if !in_token {
                if !in_line {
                    firsts.push(starts.len() as u32);
                }
                starts.push(at as u32);
                (in_token, in_line) = (true, true);
            }
        }
        firsts.push(starts.len() as u32);
        starts.push(bytes.len() as u32);
        Self { bytes, starts, firsts }
    }

    pub fn lines(&self) -> usize {
        self.firsts.len() - 1
    }

    pub fn token(&self, token: usize) -> &[u8] {
        self.bytes[self.starts[token] as usize..self.starts[token + 1] as usize].trim_ascii_end()
    }

    /// Where a token lies among the bytes.
    pub fn span(&self, token: usize) -> Range<usize> {
        let start = self.starts[token] as usize;
        start..start + self.token(token).len()
    }

    /// Where the white space before a token lies.
    fn gap(&self, token: usize) -> Range<usize> {
        let start = token.checked_sub(1).map_or(0, |last| self.span(last).end);
        start..self.starts[token] as usize
    }

    pub fn follows_blank_line(&self, line: usize) -> bool {
        let gap = &self.bytes[self.gap(self.line(line).start)];
        gap.iter().filter(|&&byte| byte == b'\n').count() > usize::from(line > 0)
    }

    /// The tokens of a line.
    pub fn line(&self, line: usize) -> Range<usize> {
        self.tokens_in(line..line + 1)
    }

    fn tokens_in(&self, lines: Range<usize>) -> Range<usize> {
        self.firsts[lines.start] as usize..self.firsts[lines.end] as usize
    }

    pub fn width(&self, line: usize) -> usize {
        (self.firsts[line + 1] - self.firsts[line]) as usize
    }

    pub fn line_of(&self, token: usize) -> usize {
        self.firsts.partition_point(|&first| first as usize <= token) - 1
    }

    fn number(&self, token: usize) -> Option<Number> {
        Number::parse(self.token(token))
    }

    fn integer(&self, token: usize) -> Option<i64> {
        let number = self.number(token)?;
        (number.decimals == 0).then_some(number.units)
    }

    /// A token's value, if it could be a count.
    pub fn count(&self, token: usize) -> Option<usize> {
        Some(u32::try_from(self.integer(token)?).ok()? as usize)
    }

    /// The width that the lines share, as far as a sample shows.
    pub fn common_width(&self, lines: Range<usize>) -> Option<usize> {
        let mut widths = sample(lines).map(|line| self.width(line));
        let first = widths.next()?;
        widths.all(|width| width == first).then_some(first)
    }
}

/// All of a short range, or both ends and a spread of a long one.
///
/// Guessing from samples keeps its cost apart from the input's size. The ends are
/// taken whole because that is where a misplaced block shows.
fn sample(range: Range<usize>) -> impl Iterator<Item = usize> {
    const PART: usize = 24;
    let head = range.end.min(range.start + PART);
    let tail = range.end.saturating_sub(PART).max(head);
    // An odd step does not fall in with lines that alternate.
    let middle = (head..tail).step_by(((tail - head) / PART) | 1);
    (range.start..head).chain(middle).chain(tail..range.end)
}
