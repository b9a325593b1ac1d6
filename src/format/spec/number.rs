//! The arithmetic of specs, and how their numbers are written.
//!
//! Numbers are exact. A decimal is held as a whole number of its last place.

/// No value in an input has more digits.
pub const MOST_DIGITS: u32 = 36;
pub const GREATEST: i128 = 10_i128.pow(MOST_DIGITS) - 1;
/// Arithmetic saturates here, so that `min(1e18,2^n)` means what it says and no sum of two overflows.
pub const HUGE: i128 = 1 << 125;

/// An operation on two numbers. A comparison gives 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    /// Rounds so that the remainder is never negative.
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
    Equal,
    Unequal,
    Less,
    AtMost,
    And,
    Or,
}

impl Op {
    /// `None` where the result is not defined.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        let result = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div_euclid(right)?,
            Self::Remainder if left.abs() == HUGE => return None,
            Self::Remainder => left.checked_rem_euclid(right)?,
            Self::Power if right < 0 => return None,
            // Beyond 128 only the exponent's parity can matter.
            Self::Power => left.saturating_pow(right.min(128 + right % 2) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Gcd => gcd(left.abs(), right.abs()),
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::And => (left != 0 && right != 0).into(),
            Self::Or => (left != 0 || right != 0).into(),
        };
        Some(result.clamp(-HUGE, HUGE))
    }

    pub fn gives_truth(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::And | Self::Or)
    }
}

fn gcd(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Rounded down, and 0 for what has no logarithm.
pub fn log2(number: i128) -> i128 {
    number.max(1).ilog2().into()
}

/// Reads a token such as `-12` or `3.5` as a number with `places` decimal places.
pub fn read(token: &str, places: u32) -> Option<i128> {
    // Web pages typeset a minus sign in place of the hyphen.
    let negative = token.strip_prefix(['-', '\u{2212}']);
    let digits = negative.or(token.strip_prefix('+')).unwrap_or(token);
    let (whole, fraction) = if places > 0 { digits.split_once('.').unwrap_or((digits, "")) } else { (digits, "") };
    if whole.is_empty() {
        return None;
    }
    let mut units = 0;
    for digit in whole.bytes().chain(fraction.bytes()) {
        if !digit.is_ascii_digit() || units > GREATEST {
            return None;
        }
        units = units * 10 + i128::from(digit - b'0');
    }
    let missing = (places as usize).checked_sub(fraction.len())?;
    if missing > 0 {
        units = units.checked_mul(10_i128.checked_pow(missing as u32)?)?;
    }
    Some(if negative.is_some() { -units } else { units })
}

/// Appends a number with exactly `places` decimal places.
pub fn write(text: &mut Vec<u8>, units: i128, places: u32) {
    let mut buffer = itoa::Buffer::new();
    if units < 0 {
        text.push(b'-');
    }
    // Every test pays for this, and 128-bit division is slow.
    let digits = match u64::try_from(units.unsigned_abs()) {
        Ok(magnitude) => buffer.format(magnitude),
        Err(_) => buffer.format(units.unsigned_abs()),
    };
    if places == 0 {
        return text.extend_from_slice(digits.as_bytes());
    }
    let padded = format!("{digits:0>0$}", places as usize + 1);
    let (whole, fraction) = padded.split_at(padded.len() - places as usize);
    text.extend_from_slice(format!("{whole}.{fraction}").as_bytes());
}

pub fn written(units: i128, places: u32) -> String {
    let mut text = Vec::new();
    write(&mut text, units, places);
    String::from_utf8_lossy(&text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_written_as_it_was_read() {
        for (text, places) in [("0", 0), ("-7", 0), ("0.05", 2), ("-12.500", 3), ("18446744073709551616", 0)] {
            assert_eq!(written(read(text, places).unwrap(), places), text);
        }
    }
}
