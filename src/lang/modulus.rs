//! Whether a program takes its remainders by one of the well-known primes, or has the end of 32 bits in mind.

use crate::base::text::regex;

/// `code` has its comments and strings blanked.
pub fn reduces_by(code: &str, modulus: i128) -> bool {
    let code: String = code.chars().filter(|&letter| letter != '\'').collect();
    let digits = modulus.to_string().chars().map(String::from).collect::<Vec<_>>().join("_?");
    let above = modulus - 1_000_000_000;
    let number = format!(r"(?:{digits}|(?:1e9|10\s*\*\*\s*9)\)?\s*\+\s*{above})");
    let naming = regex(&format!(r"(?:#\s*define\s+(\w+)|\b(\w+)\s*(?::\s*\w+\s*)?=)[^=;,\n\d]*{number}"));
    let names =
        naming.captures_iter(&code).filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str().to_owned()));
    let spellings = names.map(|name| format!(r"{name}\b")).chain([number]).collect::<Vec<_>>().join("|");
    regex(&format!(r"%=?[\s(]*(?:int[\s()]+)?(?:{spellings})")).is_match(&code)
}

/// Whether it names 2^32, or has an integer that wraps there.
pub fn names_unsigned_edge(code: &str) -> bool {
    let number = r"(?:\*\*|<<)\s*32\b|\b429496729[56]|(?i:0xf{8}[ul]*\b)";
    regex(&format!(r"{number}|\b(?:uint32|u32\b|UINT_MAX)|toUnsigned|\bunsigned\s+(?:int\b|\w+\s*[=;,])"))
        .is_match(code)
}

/// Whether it names 2^31.
pub fn names_signed_edge(code: &str) -> bool {
    let number = r"(?:\*\*|<<)\s*31\b|\b214748364[78]|(?i:0x7f{7}[ul]*\b)";
    regex(&format!(r"{number}|\bINT(?:32)?_M(?:AX|IN)|\b(?:Integer|Int)\.M(?:AX|IN)_VALUE|\bi32::M(?:AX|IN)"))
        .is_match(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modulus_counts_where_it_is_used_and_not_where_it_is_only_named() {
        for code in [
            "M = 10**9 + 7\nprint(x % M)",
            "#define MOD 1'000'000'007\nx %= MOD;",
            "x % 1_000_000_007",
            "x % (int)(1e9+7)",
        ] {
            assert!(reduces_by(code, 1_000_000_007), "{code}");
            assert!(!reduces_by(code, 998_244_353), "{code}");
        }
        assert!(!reduces_by("const int MOD = 1e9 + 7; x = y % MODE;", 1_000_000_007));
    }

    #[test]
    fn the_ends_of_32_bits_are_known_in_their_usual_spellings() {
        for code in ["s % 2**32", "s & 0xFFFFFFFFL", "1LL << 32", "unsigned s = 0;", "uint32_t s;"] {
            assert!(names_unsigned_edge(code) && !names_signed_edge(code), "{code}");
        }
        for code in ["s >= 2 ** 31", "s > INT_MAX", "Integer.MAX_VALUE", "2147483647"] {
            assert!(names_signed_edge(code) && !names_unsigned_edge(code), "{code}");
        }
        assert!(!names_unsigned_edge("unsigned long long s = 1 << 320, t = 0xFFFFFFFFFFFFFFFF;"));
    }
}
