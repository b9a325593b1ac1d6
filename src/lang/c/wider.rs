//! The same program with `long long` for each `int`. Every line stays where it is.

use crate::base::text::regex;
use crate::lang::repair::mask::Syntax;

/// `None` if it has no `int`, or has given that another meaning already.
pub fn widened(text: &str) -> Option<String> {
    let code = Syntax::LIKE_C.code_only(text);
    if regex(r"#\s*define\s+int\b").is_match(&code) {
        return None;
    }
    let mut edits = Vec::new();
    let types = regex(r"(?:\b(?:long|short|int|signed|unsigned)\b\s*)+(?P<kept>(?:main|argc)\b)?");
    for found in types.captures_iter(&code).filter(|found| found.name("kept").is_none() && found[0].trim() == "int") {
        let start = found.get(0)?.start();
        edits.push((start..start + "int".len(), "long long"));
    }
    if edits.is_empty() {
        return None;
    }
    for found in regex(r"%[-+#*.\d]*[di]").find_iter(&Syntax::LIKE_C.without_comments(text)) {
        // Outside a string, `x%d` is a remainder.
        if code.as_bytes()[found.start()] != b'%' {
            edits.push((found.end() - 1..found.end() - 1, "ll"));
        }
    }
    // Both arguments of `max` must have one type.
    for found in
        regex(r"\b(?:max|min)\s*\(\s*-?(\d+)\s*,|\b(?:max|min)\s*\([^(),]*,\s*-?(\d+)\s*\)").captures_iter(&code)
    {
        let end = found.get(1).or(found.get(2))?.end();
        edits.push((end..end, "LL"));
    }
    edits.sort_by_key(|(range, _)| range.start);
    let mut widened = text.to_owned();
    for (range, new) in edits.into_iter().rev() {
        widened.replace_range(range, new);
    }
    Some(widened)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_int_and_what_goes_with_it_is_widened() {
        let text = "int main() { unsigned int u; long long int w; vector<int> v; int d; // int\n\
                    scanf(\"%d %lld\", &d, &w); d = max(0, w%d); }";
        let wide = "int main() { unsigned int u; long long int w; vector<long long> v; long long d; // int\n\
                    scanf(\"%lld %lld\", &d, &w); d = max(0LL, w%d); }";
        assert_eq!(widened(text).unwrap(), wide);
        assert_eq!(widened("#define int long long\nint a;"), None);
    }
}
