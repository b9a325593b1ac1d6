//! Text as people save it, and text as programs print it.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file's text, with `\n` line ends, and how it was stored.
pub struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    pub had_bom: bool,
}

/// Decodes UTF-8, UTF-16 or CP949. Anything else is read as Windows-1252, which never fails.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[bom..]);
    Decoded {
        text: if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() },
        encoding,
        had_bom: bom > 0,
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let is_cp949 = || (EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)).is_some();
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ if is_cp949() => EUC_KR,
        _ => WINDOWS_1252,
    }
}

/// White space, and the invisible marks that come with text from a web page or an old editor.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// The runs of bytes between ASCII white space.
pub fn tokens(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    (bytes.split(u8::is_ascii_whitespace)).filter(|token| !token.is_empty())
}

/// Escapes what could move the cursor, or reorder text, on a terminal. Keeps line ends and tabs.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (c.is_control() && c != '\n' && c != '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Like `printable`, for what must stay on one line.
pub fn printable_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// The first `most` characters, with an ellipsis if there are more.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The last `count` lines, each clipped to a screen's width or two.
///
/// Java and Node name the exception above its stack trace, so only a trace's innermost frames count.
pub fn last_lines(text: &str, count: usize) -> String {
    const FRAMES: usize = 3;
    let mut depth = 0;
    let is_shown = |line: &&str| {
        depth =
            if line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ") { depth + 1 } else { 0 };
        depth <= FRAMES
    };
    let lines: Vec<_> = text.trim_end().lines().filter(is_shown).collect();
    let last = lines[lines.len().saturating_sub(count)..].iter();
    last.map(|line| clip(line, 200)).collect::<Vec<_>>().join("\n")
}

/// `12345` as "12,345".
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// `(1, "input")` as "1 input", and `(2000, "input")` as "2,000 inputs".
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_survives_every_encoding() {
        let text = "# 반례\nx\n";
        let crlf = text.replace('\n', "\r\n");
        let utf16 = |to: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to).collect();
        let files: [Vec<u8>; 5] = [
            format!("\u{feff}{crlf}").into(),
            EUC_KR.encode(&crlf).0.into_owned(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_le_bytes, text),
            utf16(u16::to_be_bytes, text),
        ];
        for file in files {
            assert_eq!(decode(&file).text, text, "{file:?}");
        }
    }

    #[test]
    fn a_long_stack_trace_does_not_push_its_exception_out() {
        let stderr = format!("debug\nStackOverflowError\n{}", "\tat f\n".repeat(1024));
        assert_eq!(last_lines(&stderr, 4), "StackOverflowError\n\tat f\n\tat f\n\tat f");
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("a\x1b[2J\rb\r\n"), "a\\u{1b}[2J\\rb\n");
        assert_eq!(printable_line("a\nb\u{202e}"), "a\\nb\\u{202e}");
    }
}
