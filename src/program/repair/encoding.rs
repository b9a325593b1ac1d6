//! Source that was not saved as plain UTF-8.

use crate::program::language::Family;
use crate::text::decode;
use crate::verdict::{Warning, WarningKind};
use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};
use regex_lite::Regex;

pub fn to_utf8(bytes: &[u8], family: Family, warnings: &mut Vec<Warning>) -> String {
    let decoded = decode(bytes);
    let mut text = decoded.text;
    let declared = family == Family::Python && redeclare(&mut text);

    let (stored_as, accepted) = match decoded.encoding {
        encoding if encoding == UTF_8 && !decoded.had_bom => return text,
        encoding if encoding == UTF_8 => ("UTF-8 with a byte-order mark", family != Family::Java),
        encoding if encoding == UTF_16LE || encoding == UTF_16BE => ("UTF-16", false),
        encoding => {
            let name = if encoding == EUC_KR { "CP949" } else { "a legacy encoding" };
            (name, declared || matches!(family, Family::Native | Family::JavaScript))
        }
    };
    let read = format!("The file is saved as {stored_as}, and was built from a plain UTF-8 copy.");
    warnings.push(if accepted {
        WarningKind::Encoding.says(read)
    } else {
        WarningKind::NeedsRepair
            .says(format!("{read} This language does not accept it as it is: save it as plain UTF-8."))
    });
    text
}

/// Makes a Python coding line say UTF-8, as the copy is. Returns whether it named another encoding.
fn redeclare(text: &mut String) -> bool {
    let coding_line = Regex::new(r"\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)").expect("the pattern is valid");
    let head = text.split_inclusive('\n').take(2).map(str::len).sum();
    let Some(name) = coding_line.captures(&text[..head]).and_then(|found| found.get(1)) else { return false };
    let (range, other) = (name.range(), !name.as_str().to_lowercase().starts_with("utf"));
    text.replace_range(range, "utf-8");
    other
}
