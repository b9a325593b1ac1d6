//! The validators' reader. Like testlib's, it wants single spaces and no stray lines.

use std::ops::RangeInclusive;

pub struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a [u8]) -> Self {
        Self { rest: input }
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn line(&mut self) -> Option<&'a str> {
        let end = self.rest.iter().position(|&byte| byte == b'\n')?;
        let line = str::from_utf8(&self.rest[..end]).ok();
        self.rest = &self.rest[end + 1..];
        line
    }

    /// A line of at least one of these letters.
    pub fn word(&mut self, letters: &str) -> Option<&'a str> {
        self.line().filter(|word| !word.is_empty() && word.chars().all(|c| letters.contains(c)))
    }

    /// A line of any number of integers.
    pub fn any(&mut self, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let line = self.line()?;
        let tokens = line.split(' ').filter(|_| !line.is_empty());
        tokens.map(|token| integer(token).filter(|value| range.contains(value))).collect()
    }

    pub fn array(&mut self, len: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.any(range).filter(|values| values.len() as i64 == len)
    }

    pub fn ints<const N: usize>(&mut self, range: RangeInclusive<i64>) -> Option<[i64; N]> {
        self.any(range)?.try_into().ok()
    }

    pub fn times<T>(&mut self, count: i64, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..count).map(|_| read(self)).collect()
    }
}

pub fn integer(token: &str) -> Option<i64> {
    let is_odd = token != "0" && token.trim_start_matches('-').starts_with(['0', '+']);
    token.parse().ok().filter(|_| !is_odd)
}

pub fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
