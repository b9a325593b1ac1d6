//! Text as people save it, and text as programs print it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use regex_lite::Regex;
use std::ops::Range;

/// A file's text, with `\n` line ends, and how it was stored.
pub struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    pub had_bom: bool,
}

/// Decodes a file in whatever encoding it was saved. It is slow to set up, so call it once, where the file is read.
pub fn decode(bytes: &[u8]) -> Decoded {
    // A byte-order mark overrides the guess.
    let (text, encoding, _) = guess_encoding(bytes).decode(bytes);
    Decoded {
        text: if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() },
        encoding,
        had_bom: Encoding::for_bom(bytes).is_some(),
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but takes a second over a large page.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Most of our users' files that are not Unicode are Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// A file from Windows as a program on the judge would get it. Other bytes are left as they are.
pub fn as_on_judge(file: &[u8]) -> Vec<u8> {
    let marked = Encoding::for_bom(file).is_some();
    if marked || (file.contains(&b'\r') && str::from_utf8(file).is_ok()) {
        decode(file).text.into()
    } else {
        file.into()
    }
}

/// The text without white space at the ends of lines or of the whole, and with one final line end.
pub fn tidy(text: &[u8]) -> Vec<u8> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.trim_ascii_end().iter().chain(b"\n")).copied().collect()
}

/// White space, and the invisible marks that come with text from a web page or an old editor.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// The runs of bytes between ASCII white space.
pub fn tokens(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    (bytes.split(u8::is_ascii_whitespace)).filter(|token| !token.is_empty())
}

/// Where each of the `tokens` is.
pub fn token_spans(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let spans = bytes.split(u8::is_ascii_whitespace).map(move |piece| {
        let span = start..start + piece.len();
        start = span.end + 1;
        span
    });
    spans.filter(|span| !span.is_empty())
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

/// For a pattern that is written in banrye's own source, and never a user's.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::EUC_KR;

    #[test]
    fn korean_survives_every_encoding() {
        let text = "# 반례\nx\n";
        let crlf = text.replace('\n', "\r\n");
        let utf16 = |to: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to).collect();
        let files: [Vec<u8>; 4] = [
            format!("\u{feff}{crlf}").into(),
            EUC_KR.encode(&crlf).0.into_owned(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_be_bytes, &format!("\u{feff}{text}")),
        ];
        for file in files {
            assert_eq!(decode(&file).text, text, "{file:?}");
        }
    }

    #[test]
    fn tidying_keeps_leading_spaces_and_inner_blank_lines() {
        assert_eq!(tidy(b" 1 \r\n\n2 3\t\n\n"), b" 1\n\n2 3\n");
    }

    #[test]
    fn a_long_stack_trace_does_not_push_its_exception_out() {
        let stderr = format!("debug\nStackOverflowError\n{}", "\tat f\n".repeat(1024));
        assert_eq!(last_lines(&stderr, 4), "StackOverflowError\n\tat f\n\tat f\n\tat f");
    }

    #[test]
    fn even_one_korean_word_is_told_from_other_encodings() {
        for word in ["합", "입력", "똠", "시계 방향", "ㅋㅋ", "北"] {
            let text = format!("int a; // {word}\n");
            assert_eq!(decode(&EUC_KR.encode(&text).0).text, text);
        }
    }
}
