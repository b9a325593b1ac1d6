//! What follows a field's colon, from the tokens that the samples have there.

use super::block_size::BlockSize;
use super::number::Number;
use crate::format::learn::text::letter_set;
use std::collections::BTreeSet;

/// A column with more different words than this holds any words.
const MOST_CHOICES: usize = 4;
/// Fewer zeros and ones than this may be any numbers.
const FEWEST_BITS: usize = 6;

/// `1..100`, if all are numbers.
pub fn numbers(tokens: &[&str]) -> Option<String> {
    let numbers: Vec<_> = tokens.iter().map(|token| Number::parse(token.as_bytes())).collect::<Option<_>>()?;
    let places = numbers.iter().map(|number| number.decimals).max()?;
    let whole = |number: &Number| u128::from(number.units.unsigned_abs()).div_ceil(10_u128.pow(number.decimals as u32));
    let (greatest, least) = (numbers.iter().map(whole).max()?, numbers.iter().map(|number| number.units).min()?);
    let high = if places > 0 { format!("{}.{}", round(greatest), "0".repeat(places)) } else { bound(greatest) };
    Some(match least {
        ..0 => format!("-{high}..{high}"),
        0 if places == 0 && greatest == 1 && tokens.len() >= FEWEST_BITS => "0..1".to_owned(),
        1.. if places == 0 => format!("1..{high}"),
        _ => format!("0..{high}"),
    })
}

/// `{L,R}`, if a few plain words come again and again.
pub fn choice(tokens: &[&str]) -> Option<String> {
    let words: BTreeSet<_> = tokens.iter().copied().collect();
    let are_plain = words.iter().all(|word| word.chars().all(char::is_alphabetic));
    let are_few = (2..=MOST_CHOICES).contains(&words.len()) && words.len() < tokens.len();
    (are_plain && are_few).then(|| format!("{{{}}}", Vec::from_iter(words).join(",")))
}

/// `[a-z]`. Among symbols, as in a maze, letters are marks too and are listed one by one.
pub fn letters(tokens: &[&str]) -> String {
    let mut seen: BTreeSet<_> = tokens.iter().flat_map(|token| token.chars()).collect();
    let are_words = seen.iter().all(|letter| letter.is_alphanumeric());
    for [first, last] in [['0', '9'], ['A', 'Z'], ['a', 'z'], ['가', '힣']] {
        let is_binary = first == '0' && seen.range('2'..='9').next().is_none();
        if are_words && seen.range(first..=last).next().is_some() {
            seen.extend(first..=if is_binary { '1' } else { last });
        }
    }
    letter_set(&seen)
}

/// A token that must stand as it is.
pub fn fixed(token: &str) -> String {
    match Number::parse(token.as_bytes()) {
        Some(_) => token.to_owned(),
        None => format!("\"{token}\""),
    }
}

/// A count, such as `2*n-1`.
pub fn count(name: &str, rule: BlockSize) -> String {
    let times = if rule.times == 1 { String::new() } else { format!("{}*", rule.times) };
    if rule.plus == 0 { format!("{times}{name}") } else { format!("{times}{name}{:+}", rule.plus) }
}

/// A round upper bound for `greatest`, as people write it.
pub fn bound(greatest: u128) -> String {
    match round(greatest) {
        small @ ..=1000 => small.to_string(),
        large => format!("1e{}", large.ilog10()),
    }
}

fn round(greatest: u128) -> u128 {
    10_u128.pow(greatest.saturating_sub(1).max(99).ilog10() + 1)
}
