//! Code that reads `input.txt`, or writes `output.txt`, in place of the standard streams.
//!
//! This only finds the calls and points them at the streams. Whether one is live, and not
//! behind `#ifndef ONLINE_JUDGE` or the like, is settled by running the program.

use super::forms::{self, Form, Part, Stream};
use super::mask;
use crate::program::Source;
use crate::verdict::{Warning, WarningKind};
use regex_lite::Regex;
use std::ops::Range;

/// A call that may stand in for a standard stream. One that may stand in for either is found twice.
pub struct Redirect {
    pub stream: Stream,
    form: Form,
    /// The text that a repair replaces.
    range: Range<usize>,
}

/// In the order of the text.
pub fn find(source: &Source) -> Vec<Redirect> {
    let Some(code) = &source.code else { return Vec::new() };
    let (text, family) = (&code.text, code.dialect.language.family);
    let masked = mask::code_only(text, family);
    let regex = |pattern| Regex::new(pattern).expect("the patterns are valid");
    let write_mode = regex(r#"["'][wa][bt+]*["']|::(?:out|app)\b|\bstdout\b"#);
    let read_mode = regex(r#"["']r[bt+]*["']|::in\b|\bstdin\b"#);

    let mut found = Vec::new();
    for form in forms::of(family, &masked) {
        for call in regex(form.pattern).find_iter(&masked) {
            let extent = if matches!(form.part, Part::String) { quoted } else { first_argument };
            let Some((first, end)) = extent(&masked, call.end()) else { continue };
            let rest = &text[first.end..end];
            if is_stream(text[first.clone()].trim()) || rest.contains("stderr") {
                continue;
            }
            let streams = match (write_mode.is_match(rest), read_mode.is_match(rest)) {
                (true, false) => &[Stream::Output],
                (false, true) => &[Stream::Input],
                _ => form.streams,
            };
            let range = match form.part {
                Part::FirstArgument | Part::String => first,
                Part::Arguments => first.start..end,
                Part::Call => call.start()..end + 1,
            };
            found.extend(streams.iter().map(|&stream| Redirect { stream, form, range: range.clone() }));
        }
    }
    found.sort_by_key(|redirect| redirect.range.start);
    found
}

/// Whether an argument is a standard stream already, or an object whose own call is found instead.
fn is_stream(argument: &str) -> bool {
    let starts = ["\"/dev/", "'/dev/", "`/dev/", "FileDescriptor.", "sys.std", "process.std", "new "];
    ["0", "1", "2", "", "NULL", "nullptr", "System.in", "System.out", "System.err"].contains(&argument)
        || starts.iter().any(|start| argument.starts_with(start))
}

/// The first argument of the call whose bracket ends at `start`, and where the call closes.
fn first_argument(masked: &str, start: usize) -> Option<(Range<usize>, usize)> {
    let (mut depth, mut comma) = (0, None);
    for (at, byte) in masked.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 0 => return Some((start..comma.unwrap_or(at), at)),
            b')' | b']' | b'}' => depth -= 1,
            b',' if depth == 0 => comma = comma.or(Some(at)),
            _ => {}
        }
    }
    None
}

/// The string whose opening quote ends at `start`, and where it ends.
fn quoted(masked: &str, start: usize) -> Option<(Range<usize>, usize)> {
    let end = start + masked[start..].find(&masked[start - 1..start])? + 1;
    Some((start - 1..end, end))
}

/// A copy of the source with these calls pointed at the standard streams. `None` if two of them overlap.
pub fn repaired(source: &Source, redirects: &[&Redirect]) -> Option<Source> {
    if redirects.windows(2).any(|pair| pair[0].range.end > pair[1].range.start) {
        return None;
    }
    let mut copy = source.clone();
    let text = &mut copy.code.as_mut()?.text;
    copy.warnings.extend(redirects.iter().map(|redirect| redirect.warning(text)));
    for redirect in redirects.iter().rev() {
        text.replace_range(redirect.range.clone(), &redirect.replacement(text));
    }
    Some(copy)
}

impl Redirect {
    /// It has as many lines as what it replaces.
    fn replacement(&self, text: &str) -> String {
        let old = &text[self.range.clone()];
        let device = if self.stream == Stream::Input { "\"/dev/stdin\"" } else { "\"/dev/stdout\"" };
        let mut new = self.form.replacement.replace("{device}", device).replace("{old}", old);
        let lost = old.matches('\n').count() - new.matches('\n').count();
        // In Python a line may only break inside brackets.
        new.insert_str(new.len() - usize::from(new.ends_with(')')), &"\n".repeat(lost));
        new
    }

    fn warning(&self, text: &str) -> Warning {
        let before = text[..self.range.start].matches('\n').count();
        let line = crate::text::clip(text.lines().nth(before).unwrap_or_default().trim(), 100);
        let (does, stream) = match self.stream {
            Stream::Input => ("reads", "input"),
            Stream::Output => ("writes", "output"),
        };
        WarningKind::NeedsRepair.says(format!(
            "Line {} {does} {}, so it was given standard {stream} in its place. Remove or change it before submitting: {line}",
            before + 1,
            self.form.object
        ))
    }
}
