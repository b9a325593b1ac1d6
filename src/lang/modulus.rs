//! Whether a program takes its remainders by one of the well-known primes.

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
}
