//! Code that reads `input.txt`, or writes `output.txt`, in place of the standard streams.
//!
//! This only finds the calls and points them at the streams. Whether one is live, and not
//! behind `#ifndef ONLINE_JUDGE` or the like, is settled by running the program.

use super::mask;
use crate::program::Source;
use crate::program::language::Family;
use crate::verdict::{Warning, WarningKind};
use regex_lite::Regex;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
}

/// A call that opens a file.
#[derive(Debug)]
pub struct Redirect {
    pub stream: Stream,
    /// The argument that names the file.
    argument: Range<usize>,
    line: usize,
}

/// Patterns for calls up to their opening bracket. In group 1 are those that always write.
fn calls(family: Family) -> &'static str {
    match family {
        Family::Native => r"\b(ofstream\s+\w+)\s*[({]|\b(?:freopen|fopen|i?fstream\s+\w+)\s*[({]|\.\s*open\s*\(",
        Family::Python => r"\bopen\s*\(",
        Family::Java => {
            r"\bnew\s+(?:java\.io\.)?(?:(FileOutputStream|FileWriter)|FileInputStream|FileReader|File)\s*\(|\b(?:Paths\.get|Path\.of)\s*\(|\bnew\s+(?:java\.io\.)?(PrintStream|PrintWriter)\s*\("
        }
        Family::JavaScript => r"\b(?:(writeFileSync|createWriteStream)|readFileSync|createReadStream)\s*\(",
        Family::Go => r"\bos\.(?:(Create)|Open|ReadFile)\s*\(|\bioutil\.ReadFile\s*\(",
        Family::Rust => r"\b(?:(File::create)|File::open|fs::read_to_string)\s*\(",
    }
}

pub fn find(source: &Source) -> Vec<Redirect> {
    let Some(code) = &source.code else { return Vec::new() };
    let (text, family) = (&code.text, code.dialect.language.family);
    let masked = mask::code_only(text, family);
    let mut found: Vec<Redirect> = Vec::new();

    for call in Regex::new(calls(family)).expect("the patterns are valid").captures_iter(&masked) {
        let start = call.get(0).map_or(0, |call| call.end());
        let Some((argument, end)) = first_argument(&masked, start) else { continue };
        let (file, rest) = (text[argument.clone()].trim(), &text[argument.end..end]);
        let is_stream = ["0", "1", "2", "", "NULL", "nullptr"].contains(&file)
            || ["\"/dev/", "'/dev/", "FileDescriptor.", "sys.std", "process.std"]
                .iter()
                .any(|start| file.starts_with(start));
        // `new PrintWriter` takes a stream as well as a file name.
        let wraps_a_stream = call.get(2).is_some() && !file.starts_with('"');
        let inside_another = found.last().is_some_and(|outer| outer.argument.contains(&start));
        if is_stream || wraps_a_stream || inside_another || rest.contains("stderr") {
            continue;
        }
        let write_mode = ["\"w", "'w", "\"a", "'a", "ios::out"].iter().any(|mode| rest.contains(mode));
        let writes = write_mode || call.get(1).or(call.get(2)).is_some() || (rest.is_empty() && names_output(file));
        let stream = if writes { Stream::Output } else { Stream::Input };
        found.push(Redirect { stream, argument, line: 1 + text[..start].matches('\n').count() });
    }
    found
}

/// For `new File("output.txt")` and `out.open("a.out")`, where only the name tells.
fn names_output(file: &str) -> bool {
    file.contains("output") || file.contains(".out\"") || file.contains("out.txt")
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

/// A copy of the source with these calls pointed at the standard streams.
pub fn repaired(source: &Source, redirects: &[&Redirect]) -> Source {
    let mut copy = source.clone();
    let Some(code) = &mut copy.code else { return copy };
    let warnings: Vec<_> = redirects.iter().map(|redirect| redirect.warning(&code.text)).collect();
    for Redirect { stream, argument, .. } in redirects.iter().rev() {
        let device = if *stream == Stream::Input { "stdin" } else { "stdout" };
        let line_ends = "\n".repeat(code.text[argument.clone()].matches('\n').count());
        code.text.replace_range(argument.clone(), &format!("\"/dev/{device}\"{line_ends}"));
    }
    copy.warnings.extend(warnings);
    copy
}

impl Redirect {
    fn warning(&self, text: &str) -> Warning {
        let line = crate::text::clip(text.lines().nth(self.line - 1).unwrap_or_default().trim(), 100);
        let (does, stream) = match self.stream {
            Stream::Input => ("reads", "input"),
            Stream::Output => ("writes", "output"),
        };
        WarningKind::NeedsRepair.says(format!(
            "Line {} {does} a file, so it was given standard {stream} in its place. Remove it before submitting: {line}",
            self.line
        ))
    }
}
