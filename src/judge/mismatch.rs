//! The one way in which some wrong outputs all differ from their answers.

use super::numbers::{is_integer, number};
use crate::base::text::tokens;
use crate::model::Mismatch;
use std::collections::BTreeSet;

/// Fewer outputs than these are too high, too low or off by the same amount by chance.
const FOR_A_DIRECTION: usize = 12;
const FOR_A_PATTERN: usize = 4;
/// So many different differences must share a divisor at least this large, before that is taken for a modulus.
const FOR_A_MODULUS: usize = 8;
const LEAST_MODULUS: i128 = 100;
/// A real number that is further off than this is wrong in more than its precision.
const IMPRECISE: f64 = 1e-2;

type Test = fn(&Wrong) -> bool;

/// An answer, and an output that was not accepted for it.
pub struct Wrong<'a> {
    answer: Vec<&'a [u8]>,
    output: Vec<&'a [u8]>,
}

impl<'a> Wrong<'a> {
    pub fn new(answer: &'a [u8], output: &'a [u8]) -> Self {
        Self { answer: tokens(answer).collect(), output: tokens(output).collect() }
    }

    /// `None` unless they have as many tokens, and differ in some.
    fn differences(&self) -> Option<Vec<(&[u8], &[u8])>> {
        let pairs = self.answer.iter().copied().zip(self.output.iter().copied());
        let differing: Vec<_> = pairs.filter(|(answer, output)| answer != output).collect();
        (self.answer.len() == self.output.len() && !differing.is_empty()).then_some(differing)
    }

    /// Whether the answer's tokens are among the output's in their order, and there are others.
    pub fn has_extras(&self) -> bool {
        let mut output = self.output.iter();
        self.output.len() > self.answer.len() && self.answer.iter().all(|token| output.any(|other| other == token))
    }

    fn is_reordered(&self) -> bool {
        let [mut answer, mut output] = [self.answer.clone(), self.output.clone()];
        answer.sort_unstable();
        output.sort_unstable();
        answer == output && self.answer != self.output
    }
}

/// `moduli` are those that the answers may be reduced by.
pub fn mismatch(all: &[Wrong], moduli: &[i128]) -> Option<Mismatch> {
    let is_pattern = all.len() >= FOR_A_PATTERN;
    let shapes: [(Mismatch, bool, Test); 4] = [
        (Mismatch::Spacing, true, |wrong| {
            wrong.answer != wrong.output && wrong.answer.concat() == wrong.output.concat()
        }),
        (Mismatch::Order, is_pattern, |wrong| wrong.is_reordered()),
        (Mismatch::StopsShort, is_pattern, |wrong| {
            !wrong.output.is_empty()
                && wrong.output.len() < wrong.answer.len()
                && wrong.answer.starts_with(&wrong.output)
        }),
        (Mismatch::GoesOn, is_pattern, |wrong| {
            wrong.output.len() > wrong.answer.len() && wrong.output.starts_with(&wrong.answer)
        }),
    ];
    if let Some((shape, ..)) = shapes.into_iter().find(|(_, is_enough, has)| *is_enough && all.iter().all(has)) {
        return Some(shape);
    }
    let pairs = all.iter().map(Wrong::differences).collect::<Option<Vec<_>>>()?.concat();
    if pairs.iter().all(|(answer, output)| answer.eq_ignore_ascii_case(output)) {
        return Some(Mismatch::Case);
    }
    if pairs.iter().all(|&(answer, output)| is_imprecise(answer, output)) {
        return Some(Mismatch::Precision);
    }
    if let Some(modular) = of_modulus(&pairs, moduli) {
        return Some(modular);
    }
    let pairs: Vec<_> =
        pairs.iter().map(|&(answer, output)| whole(answer).zip(whole(output))).collect::<Option<_>>()?;
    of_integers(&pairs, all.len())
}

/// Two integers count only if they are too long for a double to tell apart.
fn is_imprecise(answer: &[u8], output: &[u8]) -> bool {
    let (Some(one), Some(other)) = (number(answer), number(output)) else { return false };
    let error = (one - other).abs() / one.abs().max(1.0);
    if is_integer(answer) && is_integer(output) { error < 1e-14 && one.abs() > 9e15 } else { error <= IMPRECISE }
}

fn whole(token: &[u8]) -> Option<i128> {
    str::from_utf8(token).ok()?.parse().ok()
}

/// An output that was never reduced may have any length. Beside the `known` moduli, it tries the one that the
/// differences suggest.
fn of_modulus(pairs: &[(&[u8], &[u8])], known: &[i128]) -> Option<Mismatch> {
    let difference = |&(answer, output): &(&[u8], &[u8])| whole(output)?.checked_sub(whole(answer)?)?.checked_abs();
    let differences: BTreeSet<_> = pairs.iter().filter_map(difference).collect();
    let mut divisor = 0;
    for mut other in differences.iter().copied() {
        while other != 0 {
            (divisor, other) = (other, divisor % other);
        }
    }
    // A power of two is an overflow.
    let is_suggested =
        differences.len() >= FOR_A_MODULUS && (LEAST_MODULUS..1 << 62).contains(&divisor) && divisor.count_ones() > 1;
    let reduces = |modulus: i128, &(answer, output): &(&[u8], &[u8])| {
        let digits = output.iter().filter(|byte| byte.is_ascii_digit());
        let rest = digits.fold(0, |rest, digit| (10 * rest + i128::from(digit - b'0')) % modulus);
        let rest = if output.starts_with(b"-") { -rest } else { rest };
        is_integer(output) && whole(answer) == Some(rest.rem_euclid(modulus)) && whole(answer) != whole(output)
    };
    let mut moduli = known.iter().copied().chain(is_suggested.then_some(divisor));
    let modulus = moduli.find(|&modulus| pairs.iter().all(|pair| reduces(modulus, pair)))?;
    let is_near = pairs.iter().all(|&(_, output)| output.starts_with(b"-") || whole(output) == Some(modulus));
    Some(if is_near { Mismatch::OffByModulus(modulus) } else { Mismatch::LacksModulo(modulus) })
}

/// Each pair is an answer and an output, from so many `outputs`.
fn of_integers(pairs: &[(i128, i128)], outputs: usize) -> Option<Mismatch> {
    let differences: BTreeSet<i128> =
        pairs.iter().map(|(answer, output)| output.checked_sub(*answer)).collect::<Option<_>>()?;
    if differences.contains(&0) {
        return None;
    }
    let divides_all = |modulus: i128| differences.iter().all(|difference| difference % modulus == 0);

    let fits = |bits: u32| pairs.iter().all(|&(_, output)| (-(1 << (bits - 1))..1 << bits).contains(&output));
    if let Some(bits) = [64, 32].into_iter().find(|&bits| divides_all(1 << bits) && fits(bits)) {
        return Some(Mismatch::Wrapped { bits });
    }
    // `-1` for `0` is one wrong answer, however often it comes.
    let answers: BTreeSet<_> = pairs.iter().map(|(answer, _)| answer).collect();
    let (&least, &greatest) = (differences.first()?, differences.last()?);
    if least == greatest {
        return (outputs >= FOR_A_PATTERN && answers.len() > 1).then_some(Mismatch::OffBy(least));
    }
    match (least > 0, greatest < 0) {
        _ if outputs < FOR_A_DIRECTION => None,
        (true, _) => Some(Mismatch::TooHigh),
        (_, true) => Some(Mismatch::TooLow),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(pairs: &[(&str, &str)]) -> Option<Mismatch> {
        let all: Vec<_> =
            pairs.iter().map(|(answer, output)| Wrong::new(answer.as_bytes(), output.as_bytes())).collect();
        mismatch(&all, &[998_244_353])
    }

    #[test]
    fn one_output_can_show_a_wrap_a_modulus_or_a_spelling() {
        for (answer, output, expected) in [
            ("2147483648", "-2147483648", Mismatch::Wrapped { bits: 32 }),
            ("1 18446744073709551617", "1 1", Mismatch::Wrapped { bits: 64 }),
            ("5", "998244358", Mismatch::LacksModulo(998_244_353)),
            ("1", "9982443530000000000000000000000000000000000000001", Mismatch::LacksModulo(998_244_353)),
            ("998244352", "-1", Mismatch::OffByModulus(998_244_353)),
            ("Yes", "YES", Mismatch::Case),
            ("1 2", "12", Mismatch::Spacing),
            ("0.333333", "0.33", Mismatch::Precision),
            ("9007199254740993", "9007199254740992", Mismatch::Precision),
        ] {
            assert_eq!(of(&[(answer, output)]), Some(expected), "{answer} and {output}");
        }
    }

    #[test]
    fn a_modulus_that_nobody_names_is_read_from_the_differences() {
        let numbers: Vec<_> =
            (20..30).map(|power| [(1 << power) % 10_007, 1 << power].map(|number: i64| number.to_string())).collect();
        let pairs: Vec<_> = numbers.iter().map(|[answer, output]| (&answer[..], &output[..])).collect();
        assert_eq!((of(&pairs), of(&pairs[..3])), (Some(Mismatch::LacksModulo(10_007)), None));
    }

    #[test]
    fn what_chance_could_explain_takes_many_outputs_and_all_must_agree() {
        let high = [("1", "2"), ("5", "6"), ("7 7", "7 8"), ("0", "1")];
        assert_eq!((of(&high[..3]), of(&high)), (None, Some(Mismatch::OffBy(1))));
        assert_eq!(of(&[&high.repeat(3)[..], &[("1", "9")]].concat()), Some(Mismatch::TooHigh));
        assert_eq!(of(&[&high.repeat(3)[..], &[("1", "0")]].concat()), None);
        assert_eq!(of(&[("0", "-1"); 20]), None);
        assert_eq!((of(&[("1 2", "2 1")]), of(&[("1 2", "2 1"); 4])), (None, Some(Mismatch::Order)));
        assert_eq!(of(&[("1000", "1001")]), None);
    }
}
