//! Splits lines into headers and the blocks that the headers' numbers count.
//!
//! Under `3 3 1`, four lines of three numbers split in several ways. So this is a
//! beam search that charges for whatever is unusual, and returns the cheapest few.

use super::block_size::BlockSize;
use super::doc::Doc;
use std::collections::BTreeMap;
use std::ops::Range;

/// A wider line is data, though it may begin with its own length.
pub const WIDEST_HEADER: usize = 7;
const MOST_SEGMENTS: usize = 24;
/// Only this many of the latest header numbers may count a block.
const MOST_COUNTS: usize = 10;
/// Bounds the work on an input in which nearly any number could be a count.
const MOST_STEPS: usize = 600;

const HEADER: u32 = 20;
const ARRAY: u32 = 10;
const BLOCK: u32 = 10;
const ONE_LINE: u32 = 12;
const MIXED_WIDTHS: u32 = 22;
const COUNT_USED_AGAIN: u32 = 6;
const COUNT_OUT_OF_ORDER: u32 = 3;
const COUNT_FROM_ARRAY: u32 = 25;
const COUNT_IS_ALSO_WIDTH: u32 = 1;
const PRODUCT: u32 = 20;
const UNCOUNTED_RUN: u32 = 55;
const UNREAD_REST: u32 = 150;

/// Lines that belong together.
#[derive(Clone)]
pub struct Segment {
    pub lines: Range<usize>,
    /// The tokens that count the lines: none, one, or two that are multiplied.
    pub counts: Vec<(usize, BlockSize)>,
}

impl Segment {
    /// Whether this is one line that nothing counts: a header, an array or a string.
    pub fn is_lone(&self) -> bool {
        self.lines.len() == 1 && self.counts.is_empty()
    }
}

#[derive(Clone, Default)]
pub struct Layout {
    pub segments: Vec<Segment>,
    /// The numbers in headers, which might count something.
    pub numbers: Vec<HeaderNumber>,
    cost: u32,
}

#[derive(Clone, Copy)]
pub struct HeaderNumber {
    pub token: usize,
    pub value: usize,
    /// Whether its line looks like an array, which makes it an unlikely count.
    pub in_array: bool,
}

impl Layout {
    /// The likeliest layouts of some lines, best first.
    pub fn likeliest(doc: &Doc, lines: Range<usize>, most: usize) -> Vec<Self> {
        let mut reached = BTreeMap::from([(lines.start, vec![Self::default()])]);
        let (mut steps, mut run_end) = (0, lines.start);
        while let Some((line, mut layouts)) = reached.pop_first() {
            layouts.sort_by_key(|layout| layout.cost);
            if line == lines.end {
                layouts.truncate(most);
                return layouts;
            }
            let rest = line..lines.end;
            let mut add = |layout: &Self, segment: Segment, cost| {
                let all = reached.entry(segment.lines.end).or_default();
                all.push(layout.then(doc, segment, cost));
            };
            let uncounted = |lines| Segment { lines, counts: Vec::new() };
            add(&layouts[0], uncounted(rest.clone()), UNREAD_REST);
            if steps > MOST_STEPS {
                continue;
            }
            if run_end <= line {
                run_end = line + rest.clone().take_while(|&next| doc.width(next) == doc.width(line)).count();
            }
            layouts.retain(|layout| layout.segments.len() < MOST_SEGMENTS);
            for layout in layouts.iter().take(most + 2) {
                steps += 1;
                let cost = if layout.is_array(doc, line) { ARRAY } else { HEADER };
                add(layout, uncounted(line..line + 1), cost);
                if run_end > line + 1 {
                    add(layout, uncounted(line..run_end), UNCOUNTED_RUN);
                }
                for (segment, cost) in layout.blocks(doc, &rest) {
                    add(layout, segment, cost);
                }
            }
        }
        Vec::new()
    }

    fn counts_lines(&self, token: usize) -> bool {
        self.line_counts().any(|count| count == token)
    }

    fn line_counts(&self) -> impl Iterator<Item = usize> {
        self.segments.iter().flat_map(|segment| &segment.counts).map(|&(token, _)| token)
    }

    fn recent(&self) -> &[HeaderNumber] {
        &self.numbers[self.numbers.len().saturating_sub(MOST_COUNTS)..]
    }

    /// Whether an earlier number gives the width of a line.
    fn is_array(&self, doc: &Doc, line: usize) -> bool {
        let width = doc.width(line);
        width > 1 && self.recent().iter().any(|number| number.value == width)
    }

    fn then(&self, doc: &Doc, segment: Segment, cost: u32) -> Self {
        let mut next = self.clone();
        if segment.is_lone() {
            let line = segment.lines.start;
            let is_wide = doc.width(line) > WIDEST_HEADER;
            let in_array = is_wide || self.is_array(doc, line);
            let tokens = doc.line(line).take(if is_wide { 1 } else { WIDEST_HEADER });
            next.numbers.extend(tokens.filter_map(|token| {
                let value = doc.count(token)?;
                Some(HeaderNumber { token, value, in_array })
            }));
        }
        next.segments.push(segment);
        next.cost += cost;
        next
    }

    /// The counted blocks that could begin `rest`, with their costs.
    fn blocks(&self, doc: &Doc, rest: &Range<usize>) -> Vec<(Segment, u32)> {
        let mut blocks = Vec::new();
        let mut add = |size: usize, counts: &[(usize, BlockSize)], cost: u32| {
            if (1..=rest.len()).contains(&size) {
                let lines = rest.start..rest.start + size;
                let cost = cost
                    + MIXED_WIDTHS * u32::from(doc.common_width(lines.clone()).is_none())
                    + ONE_LINE * u32::from(size == 1);
                blocks.push((Segment { lines, counts: counts.to_vec() }, BLOCK + cost));
            }
        };
        for (at, number) in self.recent().iter().enumerate() {
            let &HeaderNumber { token, value, in_array } = number;
            let is_width = value == doc.width(rest.start) && at > 0;
            let cost = COUNT_FROM_ARRAY * u32::from(in_array)
                + COUNT_IS_ALSO_WIDTH * u32::from(is_width)
                + COUNT_USED_AGAIN * u32::from(self.counts_lines(token))
                + COUNT_OUT_OF_ORDER * u32::from(self.line_counts().any(|used| used > token));
            for (rule, rarity) in BlockSize::USUAL.into_iter().filter(|_| value > 0) {
                add(rule.size(value), &[(token, rule)], cost + rarity);
            }
            // A box of H layers of N rows.
            for other in self.recent().iter().filter(|other| other.token != token) {
                if value > 1 && other.value > 1 && !other.in_array {
                    add(
                        value * other.value,
                        &[token, other.token].map(|count| (count, BlockSize::PLAIN)),
                        cost + PRODUCT,
                    );
                }
            }
        }
        blocks
    }
}
