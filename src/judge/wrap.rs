//! Signs, in an answer and an output that differ, that it is the answer which has overflowed.

use super::numbers::{is_integer, number};
use crate::base::text::tokens;

/// An answer below this may be a `-1` or a count, and two input values below it cannot overflow as a product.
const SMALL: i128 = 1 << 15;
pub const USUAL_MODULI: [i128; 3] = [1_000_000_007, 998_244_353, 1_000_000_009];
/// The smallest input that overflows does so by a few turns of the integer, where chance would take millions.
const MOST_TURNS: i128 = 1024;
/// A double holds every integer of so many bits.
const DOUBLE_BITS: u32 = 53;
/// What rounding can do to the product of two 32-bit values.
const ROUNDING: i128 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrap {
    pub bits: u32,
    pub sign: WrapSign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrapSign {
    /// The answer is the output modulo 2^bits.
    Exact,
    /// It takes a rare chance to explain the two in another way.
    Strong,
    /// It counts only against a reference that cannot be checked.
    Weak,
}

/// Looks at the first token in which the two differ. `in_doubles` says that the reference has no integers.
pub fn wrap_in(input: &[u8], answer: &[u8], output: &[u8], in_doubles: bool) -> Option<Wrap> {
    let (expected, actual) = tokens(answer).zip(tokens(output)).find(|(expected, actual)| expected != actual)?;
    if !is_integer(actual) || !is_integer(expected) {
        return None;
    }
    let values = || tokens(input).filter(|token| is_integer(token)).map(saturated);
    let pair = Pair {
        answer: str::from_utf8(expected).ok()?.parse().ok()?,
        output: saturated(actual),
        low_bits: low_bits(actual),
        greatest_value: values().map(i128::saturating_abs).max().unwrap_or(0),
        has_negative_value: values().any(|value| value < 0),
    };
    let is_rounded = number(expected) == number(actual) && is_a_double(expected) && !is_a_double(actual);
    if is_rounded || (in_doubles && pair.is_a_rounded_product()) {
        return Some(Wrap { bits: DOUBLE_BITS, sign: WrapSign::Strong });
    }
    [32, 64].into_iter().find_map(|bits| Some(Wrap { bits, sign: pair.sign(bits)? }))
}

struct Pair {
    answer: i128,
    output: i128,
    /// Of the output, which may be too long for any integer.
    low_bits: u64,
    greatest_value: i128,
    has_negative_value: bool,
}

impl Pair {
    fn sign(&self, bits: u32) -> Option<WrapSign> {
        let Self { answer, output, .. } = *self;
        let (half, whole) = (1_i128 << (bits - 1), 1_i128 << bits);
        let fits = |value: i128| (-half..half).contains(&value);
        if !fits(answer) && !(0..whole).contains(&answer) {
            return None;
        }
        let has_small_values = self.greatest_value < SMALL;
        let has_outgrown = (fits(answer) && !fits(output)) || (answer >= 0 && output >= whole);
        if has_outgrown && (answer - i128::from(self.low_bits)) % whole == 0 {
            // `-1` against an infinity that was left in is a common fault, and their low bits are the same.
            let is_infinity = output / whole >= MOST_TURNS && i64::try_from(output).is_ok();
            return match (answer.abs() < SMALL, is_infinity, has_small_values) {
                (true, true, _) => None,
                (true, false, true) => Some(WrapSign::Weak),
                _ => Some(WrapSign::Exact),
            };
        }
        let difference = output.checked_sub(answer)?;
        // The output has only left its modulus out.
        if USUAL_MODULI.iter().any(|modulus| difference % modulus == 0) {
            return None;
        }
        let is_under = |modulus: &i128| {
            (0..*modulus).contains(&output)
                && answer.abs() < *modulus
                && (1..=MOST_TURNS).any(|turns| (difference - turns * whole) % modulus == 0)
        };
        let is_negative_from_nothing = !self.has_negative_value
            && answer < 0
            && output >= 0
            && (answer <= -half / MOST_TURNS || (self.greatest_value == half && answer != -1));
        // Shrinking ends here when an overflow changes a maximum or a comparison.
        let is_at_the_brink = fits(answer) && answer.abs() >= SMALL && (half..half + SMALL).contains(&output);
        if USUAL_MODULI.iter().any(is_under) || is_negative_from_nothing || is_at_the_brink {
            return Some(WrapSign::Strong);
        }
        (fits(answer) && !fits(output) && output.saturating_abs() < whole).then_some(WrapSign::Weak)
    }

    fn is_a_rounded_product(&self) -> bool {
        self.greatest_value.saturating_pow(2) >> DOUBLE_BITS > 0
            && self.answer.abs() >= SMALL
            && self.answer.abs_diff(self.output) <= ROUNDING.unsigned_abs()
    }
}

/// Whether a double prints so, with its fewest digits or with all of them.
fn is_a_double(integer: &[u8]) -> bool {
    number(integer)
        .is_some_and(|value| [format!("{value}"), format!("{value:.0}")].iter().any(|text| text.as_bytes() == integer))
}

fn saturated(integer: &[u8]) -> i128 {
    let beyond = if integer[0] == b'-' { i128::MIN } else { i128::MAX };
    String::from_utf8_lossy(integer).parse().unwrap_or(beyond)
}

/// An integer of any length, modulo 2^64.
fn low_bits(integer: &[u8]) -> u64 {
    let digits = integer.iter().filter(|byte| byte.is_ascii_digit());
    let magnitude = digits.fold(0_u64, |sum, digit| sum.wrapping_mul(10).wrapping_add(u64::from(digit - b'0')));
    if integer[0] == b'-' { magnitude.wrapping_neg() } else { magnitude }
}

#[cfg(test)]
mod tests {
    use super::WrapSign::{Exact, Strong, Weak};
    use super::*;

    fn wrap(input: &str, answer: &str, output: &str, in_doubles: bool) -> Option<(u32, WrapSign)> {
        wrap_in(input.as_bytes(), answer.as_bytes(), output.as_bytes(), in_doubles).map(|wrap| (wrap.bits, wrap.sign))
    }

    #[test]
    fn a_wrapped_answer_is_seen_through_a_modulus_a_division_or_a_maximum() {
        for (input, answer, output, expected) in [
            ("", "5 -2147483648", "5 2147483648", (32, Exact)),
            ("13", "1932053504", "6227020800", (32, Exact)),
            ("", "2147483647", "-2147483649", (32, Exact)),
            ("65536 65536", "0", "4294967296", (32, Exact)),
            ("40", "-70609262346240000", "815915283247897734345611269596115894272000000000", (64, Exact)),
            ("46341 46342", "-147451632", "147515636", (32, Strong)),
            ("65536 65536", "0", "294967268", (32, Strong)),
            ("3 147483648 1000000000 1000000000", "-715827882", "715827882", (32, Strong)),
            ("2147483648", "-2", "2", (32, Strong)),
            ("", "1431655765", "2147483648", (32, Strong)),
            ("", "1147483648", "3000000000", (32, Weak)),
            ("1 2", "-1", "4294967295", (32, Weak)),
            ("", "9007199343928796", "9007199343928797", (53, Strong)),
        ] {
            assert_eq!(wrap(input, answer, output, false), Some(expected), "{answer} and {output}");
        }
        assert_eq!(wrap("94906267 94906267", "276052607", "276052608", true), Some((53, Strong)));
    }

    #[test]
    fn the_submissions_own_overflow_or_infinity_is_no_sign() {
        for (input, answer, output) in [
            ("65536 65536", "4294967296", "0"),
            ("", "2147483648", "-2147483648"),
            ("46341 46342", "147515636", "-147451632"),
            ("65536 65536", "294967268", "0"),
            ("1 2", "-1", "1000000000000000000"),
            ("1 2", "-1", "9223372036854775807"),
            ("1 2", "0", "1152921504606846976"),
            ("2147483648", "-1", "2"),
            ("50000", "499999986", "2500000000"),
            ("-1000000000", "-1000000000", "0"),
            ("", "9007199343928797", "9007199343928796"),
            ("94906267 94906267", "276052607", "276052608"),
        ] {
            assert_eq!(wrap(input, answer, output, false), None, "{answer} and {output}");
        }
    }
}
