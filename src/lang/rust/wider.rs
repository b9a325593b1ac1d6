//! The same program with `i64` for each `i32`. Every line stays where it is.

use crate::base::text::regex;
use crate::lang::repair::mask::Syntax;

/// A variable with no type and a plain number for its value is most often an `i32` too. Those that are named on the
/// `line` that overflows are widened, since others may be indices. `None` if there is nothing to widen.
pub fn widened(text: &str, line: Option<u32>) -> Option<String> {
    let code = Syntax::LIKE_C.code_only(text);
    let mut edits = Vec::new();
    for found in regex(r"(?:\b|\d|_)(?P<type>i32)\b(?P<bound>::M(?:AX|IN)\b)?").captures_iter(&code) {
        let range = found.name("type")?.range();
        match found.name("bound") {
            // An infinity keeps its value.
            Some(bound) => edits.push((range.start..bound.end(), format!("(i32{} as i64)", bound.as_str()))),
            None => edits.push((range, "i64".to_owned())),
        }
    }
    let faulty = line.and_then(|line| code.lines().nth((line as usize).checked_sub(1)?)).unwrap_or_default();
    let is_named = |name: &str| faulty.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
    for found in regex(r"\blet\s+(?:mut\s+)?(\w+)\s*=\s*(?:vec!\s*\[\s*|\[\s*)*-?([\d_]+)\s*;").captures_iter(&code) {
        let end = found.get(2)?.end();
        edits.extend(is_named(&found[1]).then(|| (end..end, "i64".to_owned())));
    }
    edits.sort_by_key(|(range, _)| range.start);
    let mut widened = text.to_owned();
    for (range, new) in edits.into_iter().rev() {
        widened.replace_range(range, &new);
    }
    (widened != text).then_some(widened)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_suffixes_and_the_untyped_variables_of_the_faulty_line_are_widened() {
        let text = "let mut sum = 0; let mut at = 0; let best: i32 = i32::MAX;\nsum += 1i32; // i32";
        let wide = "let mut sum = 0i64; let mut at = 0; let best: i64 = (i32::MAX as i64);\nsum += 1i64; // i32";
        assert_eq!(widened(text, Some(2)).unwrap(), wide);
        assert_eq!(widened("let a: u64 = 1;", Some(1)), None);
    }
}
