//! Tokens that are numbers with the same signs between them, such as `12:05` and `3/4`.

use super::number::Number;
use super::values;
use crate::format::learn::text::quoted;

/// More make a word with a grammar of its own.
const MOST_PARTS: usize = 7;

/// The parts as a spec writes them, with `&` between. `name` gives the name of each that is a field.
pub fn fields(tokens: &[&str], mut name: impl FnMut() -> String) -> Option<String> {
    let split: Vec<Vec<&str>> = tokens.iter().map(|token| parts(token)).collect();
    let first = split.first().filter(|first| (3..=MOST_PARTS).contains(&first.len()))?;
    let is_alike = |(one, other): (&&str, &&str)| if is_digits(one) { is_digits(other) } else { one == other };
    let has_signs = first.iter().all(|part| is_digits(part) || part.bytes().all(|byte| byte.is_ascii_punctuation()));
    if !has_signs || !split.iter().all(|parts| parts.len() == first.len() && first.iter().zip(parts).all(is_alike)) {
        return None;
    }
    let column = |at: usize| split.iter().map(|parts| parts[at]).collect::<Vec<_>>();
    let written = |at: usize| if is_digits(first[at]) { digits(&column(at)) } else { quoted(first[at]) };
    let written: Vec<_> = (0..first.len()).map(written).collect::<Option<_>>()?;
    let named = written
        .into_iter()
        .zip(first)
        .map(|(text, part)| if is_digits(part) { format!("{}:{text}", name()) } else { text });
    Some(named.collect::<Vec<_>>().join(" & "))
}

fn is_digits(part: &str) -> bool {
    part.bytes().all(|byte| byte.is_ascii_digit())
}

/// Runs of digits, and runs of anything else.
fn parts(token: &str) -> Vec<&str> {
    let runs = token.as_bytes().chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    runs.filter_map(|run| str::from_utf8(run).ok()).collect()
}

/// A number, or digits of a fixed width if any starts with a zero. The first of those goes only as high as it was seen to.
fn digits(column: &[&str]) -> Option<String> {
    if column.iter().all(|part| Number::parse(part.as_bytes()).is_some()) {
        return values::numbers(column);
    }
    let width = Some(column[0].len()).filter(|&width| column.iter().all(|part| part.len() == width))?;
    let highest = column.iter().map(|part| char::from(part.as_bytes()[0])).max()?.max('1');
    Some(format!("[0-{highest}][0-9]{{{}}}", width - 1))
}
