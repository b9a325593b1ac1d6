//! Reads integers and decimals, where they are written as strict validators want them.

/// `units` divided by ten to the power of `decimals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number {
    pub units: i64,
    pub decimals: usize,
}

impl Number {
    /// Reads `-12` or `3.50`. `007`, and what does not fit 64 bits, are left to be words.
    pub fn parse(token: &[u8]) -> Option<Self> {
        let digits = token.strip_prefix(b"-").unwrap_or(token);
        if matches!(digits, [] | [b'0', b'0'..=b'9', ..] | [b'.', ..] | [.., b'.']) || digits.len() > 20 {
            return None;
        }
        let (mut units, mut decimals) = (0_i64, 0);
        for (at, &byte) in digits.iter().enumerate() {
            match byte {
                b'0'..=b'9' => units = units.checked_mul(10)?.checked_add(i64::from(byte - b'0'))?,
                b'.' if decimals == 0 => decimals = digits.len() - at - 1,
                _ => return None,
            }
        }
        let units = if digits.len() < token.len() { -units } else { units };
        Some(Self { units, decimals })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_spellings_are_words() {
        for text in ["", "-", "007", "1.", ".5", "1.2.3", "+1", "9223372036854775808"] {
            assert_eq!(Number::parse(text.as_bytes()), None, "{text}");
        }
    }
}
