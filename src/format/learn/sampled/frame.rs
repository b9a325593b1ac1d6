//! A layout that is free of the sample that it came from, so that other samples can be held to it.

use super::block_size::BlockSize;
use super::cases;
use super::doc::Doc;
use super::layout::Layout;
use std::ops::Range;

const LAYOUTS: usize = 8;
const SPLITS: usize = 4;
/// Only this many test cases of a sample suggest frames.
const SUGGESTING_CASES: usize = 3;

#[derive(PartialEq)]
pub struct Frame {
    pub cases: CaseCount,
    /// What one case is made of.
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CaseCount {
    One,
    /// The first line says how many.
    Counted,
    UntilTheEnd,
    UntilTheLastLine,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    Line,
    /// As many lines as the product of these.
    Counted(Vec<(TokenAt, BlockSize)>),
    Fixed(usize),
    Rest,
}

/// A token of a part that is one line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TokenAt {
    pub part: usize,
    pub column: usize,
}

/// One test case of a sample.
pub struct SampleCase<'a> {
    pub doc: &'a Doc,
    /// The lines of each part.
    pub parts: Vec<Range<usize>>,
}

impl SampleCase<'_> {
    pub fn count(&self, place: TokenAt) -> Option<usize> {
        self.doc.count(self.doc.line(self.parts[place.part].start).nth(place.column)?)
    }
}

impl Frame {
    pub fn suggested_by(doc: &Doc) -> Vec<Self> {
        let mut scopes = vec![(CaseCount::One, 0..doc.lines())];
        if doc.lines() > 1 {
            scopes.push((CaseCount::Counted, 1..doc.lines()));
        }
        for split in cases::splits(doc, SPLITS) {
            let cases = if split.is_counted {
                CaseCount::Counted
            } else if split.bounds.last() == Some(&(doc.lines() as u32)) {
                CaseCount::UntilTheEnd
            } else {
                CaseCount::UntilTheLastLine
            };
            let bounds = split.bounds.windows(2).take(SUGGESTING_CASES);
            scopes.extend(bounds.map(|case| (cases, case[0] as usize..case[1] as usize)));
        }
        let mut frames = Vec::new();
        for (cases, lines) in scopes {
            frames.extend(
                Layout::likeliest(doc, lines, LAYOUTS).iter().filter_map(|layout| Self::of(doc, cases, layout)),
            );
        }
        frames.push(Self { cases: CaseCount::UntilTheLastLine, parts: vec![Part::Line] });
        frames.push(Self { cases: CaseCount::One, parts: vec![Part::Rest] });
        frames
    }

    fn of(doc: &Doc, cases: CaseCount, layout: &Layout) -> Option<Self> {
        let place = |token: usize| {
            let line = doc.line_of(token);
            let part = layout.segments.iter().position(|segment| segment.lines.start == line)?;
            Some(TokenAt { part, column: token - doc.line(line).start })
        };
        let mut parts = Vec::new();
        for segment in &layout.segments {
            parts.push(match segment.counts[..] {
                [] if segment.is_lone() => Part::Line,
                [] if cases == CaseCount::One && segment.lines.end == doc.lines() => Part::Rest,
                [] => Part::Fixed(segment.lines.len()),
                ref counts => Part::Counted(
                    counts.iter().map(|&(token, rule)| Some((place(token)?, rule))).collect::<Option<_>>()?,
                ),
            });
        }
        Some(Self { cases, parts })
    }

    /// The test cases of a sample, if it fits.
    pub fn follow<'a>(&self, doc: &'a Doc) -> Option<Vec<SampleCase<'a>>> {
        let (mut line, end, count) = match self.cases {
            CaseCount::One => (0, doc.lines(), Some(1)),
            CaseCount::Counted => (1, doc.lines(), Some(doc.count(0).filter(|_| doc.width(0) == 1)?)),
            CaseCount::UntilTheEnd => (0, doc.lines(), None),
            CaseCount::UntilTheLastLine => (0, doc.lines() - 1, None),
        };
        let mut cases = Vec::new();
        while line < end {
            let mut case = SampleCase { doc, parts: Vec::new() };
            for part in &self.parts {
                let size = match part {
                    Part::Line => 1,
                    Part::Counted(counts) => (counts.iter())
                        .try_fold(1_usize, |size, &(place, rule)| size.checked_mul(rule.size(case.count(place)?)))?,
                    Part::Fixed(size) => *size,
                    Part::Rest => end - line,
                };
                case.parts.push(line..line.checked_add(size).filter(|&next| next <= end)?);
                line += size;
            }
            cases.push(case);
        }
        count.is_none_or(|count| count == cases.len()).then_some(cases)
    }
}
