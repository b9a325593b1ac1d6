//! A file as a list of test cases, each kept byte for byte.

use super::doc::{Doc, MOST_BYTES};
use super::frame::{CaseCount, Frame, Part};
use super::{SUGGESTING, lines};
use crate::base::text::tokens;
use std::collections::BTreeMap;
use std::ops::Range;

/// The lines and columns of a case from these on are taken together, as the items of a list.
const LISTED: usize = 2;

pub struct CaseFile {
    text: Vec<u8>,
    /// The first token, if it says how many cases there are.
    count_at: Option<Range<usize>>,
    /// From the first token of each case to the end of its last.
    cases: Vec<Range<usize>>,
}

impl CaseFile {
    /// The ways to split all of these inputs alike, the plainest first. Each has a file for each input.
    pub fn splits(inputs: &[&[u8]]) -> Vec<Vec<Self>> {
        if inputs.iter().any(|input| input.len() > MOST_BYTES || input.trim_ascii().is_empty()) {
            return Vec::new();
        }
        let docs: Vec<_> = inputs.iter().map(|input| Doc::new(input.to_vec())).collect();
        let of_one_line =
            [CaseCount::Counted, CaseCount::UntilTheEnd].map(|cases| Frame { cases, parts: vec![Part::Line] });
        let mut frames = Vec::from(of_one_line);
        for frame in docs.iter().take(SUGGESTING).flat_map(Frame::suggested_by) {
            if frame.cases != CaseCount::One && !frames.contains(&frame) {
                frames.push(frame);
            }
        }
        // A last line that all the inputs share is a terminator, which must not be dropped as a case.
        let last_lines: Vec<_> =
            inputs.iter().map(|input| input.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()).collect();
        if last_lines.iter().all(|line| *line == last_lines[0]) {
            frames.retain(|frame| frame.cases != CaseCount::UntilTheEnd);
        }
        let mut costed: Vec<_> =
            frames.iter().filter_map(|frame| Some((lines::write(frame, &docs)?.cost, frame))).collect();
        costed.sort_by_key(|&(cost, _)| cost);

        let mut splits: Vec<Vec<Self>> = Vec::new();
        for (_, frame) in costed {
            let files: Option<Vec<_>> =
                inputs.iter().zip(&docs).map(|(input, doc)| Self::of(input, doc, frame)).collect();
            let is_new = |files: &Vec<Self>| splits.iter().all(|known| known[0].cases != files[0].cases);
            splits.extend(files.filter(|files| is_new(files) && !point_at_cases(files)));
        }
        splits
    }

    fn of(text: &[u8], doc: &Doc, frame: &Frame) -> Option<Self> {
        let mut cases = Vec::new();
        for case in frame.follow(doc)? {
            let (first, last) =
                (doc.line(case.parts.first()?.start).start, doc.line(case.parts.last()?.end - 1).end - 1);
            cases.push(doc.span(first).start..doc.span(last).end);
        }
        Some(Self { text: text.to_vec(), count_at: (frame.cases == CaseCount::Counted).then(|| doc.span(0)), cases })
    }

    pub fn count(&self) -> usize {
        self.cases.len()
    }

    /// The file with only these cases, of which there is at least one.
    pub fn only(&self, kept: &[usize]) -> Vec<u8> {
        let (start, end) = (self.cases[0].start, self.cases[self.count() - 1].end);
        let mut text = self.text[..start].to_vec();
        if let Some(count_at) = self.count_at.clone() {
            text.splice(count_at, kept.len().to_string().into_bytes());
        }
        for (at, &case) in kept.iter().enumerate() {
            // The white space between two cases may hold a blank line.
            if at > 0 {
                text.extend(&self.text[self.cases[case - 1].end..self.cases[case].start]);
            }
            text.extend(&self.text[self.cases[case].clone()]);
        }
        text.extend(&self.text[end..]);
        text
    }
}

/// Whether the numbers at some place of each case come near the count of cases and never pass it. They then number the
/// cases, or are vertices, and a cut would leave them pointing at nothing.
fn point_at_cases(files: &[CaseFile]) -> bool {
    // By line and column: the greatest number, unless one was beyond its file's count.
    let mut greatest = BTreeMap::<_, Option<usize>>::new();
    for file in files {
        let lines = file.cases.iter().flat_map(|case| file.text[case.clone()].split(|&byte| byte == b'\n').enumerate());
        for (line, text) in lines {
            for (column, token) in tokens(text).enumerate() {
                let digits =
                    String::from_utf8_lossy(token).trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>();
                let within = digits.ok().filter(|&number| number <= file.count());
                let known = greatest.entry((line.min(LISTED), column.min(LISTED))).or_insert(Some(0));
                *known = known.zip(within).map(|(known, number)| known.max(number));
            }
        }
    }
    let most_cases = files.iter().map(CaseFile::count).max().unwrap_or(0);
    greatest.into_values().flatten().any(|number| 2 * (number + 1) > most_cases)
}
