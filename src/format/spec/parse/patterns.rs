//! Words: a set of letters with a length, such as `[a-z]{1,100}`, or several in a row, such as `[1-9][0-9]{0,99}`.

use super::Parser;
use super::counts::{Rows, positions};
use super::cursor::Parsed;
use super::numbers::Setting;
use crate::base::text::is_blank;
use crate::format::spec::expr::Expr;
use crate::format::spec::number::Op;
use crate::format::spec::outline::{Domain, LoopKind, Span, Step};
use crate::format::spec::pattern::{Part, Pattern};
use crate::model::{SpecFaultKind, SpecPart};
use std::collections::BTreeSet;

/// Each letter of a word looks through the parts.
const MOST_PARTS: usize = 64;

/// One set of letters with its length.
struct Written {
    letters: Vec<char>,
    /// The letter that was written first.
    first: char,
    least: Expr,
    /// `None` if the length is exactly `least`.
    most: Option<Expr>,
    set_span: Span,
    length_span: Span,
}

impl Written {
    fn single(letters: Vec<char>, first: char, span: Span) -> Self {
        Self { letters, first, least: Expr::Number(1), most: None, set_span: span.clone(), length_span: span }
    }

    fn fixed_length(&self) -> Option<usize> {
        match (&self.least, &self.most) {
            (&Expr::Number(length), None) => Some(usize::try_from(length.max(0)).unwrap_or(usize::MAX / MOST_PARTS)),
            _ => None,
        }
    }
}

impl Parser<'_> {
    /// Whether a set comes next, perhaps after a fixed start.
    pub(super) fn at_word(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.quoted().is_ok() && ahead.sees("[")
    }

    /// Its field of letters is the last to be added.
    pub(super) fn word(&mut self, name: &str) -> Parsed<Vec<Step>> {
        let start = self.cursor.at;
        let mut parts = Vec::new();
        while parts.is_empty() || self.at_further_part() {
            self.word_part(&mut parts)?;
            if parts.len() > MOST_PARTS {
                return Err((self.cursor.since(start), SpecFaultKind::TooComplex));
            }
        }
        let whole = self.cursor.since(start);
        if parts.iter().filter(|part| part.fixed_length().is_none()).count() > 1 {
            return Err((whole, SpecFaultKind::TwoLengths));
        }
        let (span, length_span) = match &parts[..] {
            [only] => (only.set_span.clone(), only.length_span.clone()),
            _ => (whole.clone(), whole),
        };
        let sum = |lengths: &mut dyn Iterator<Item = &Expr>| {
            lengths.fold(Expr::Number(0), |sum, length| sum.with(Op::Add, length.clone()))
        };
        let least = sum(&mut parts.iter().map(|part| &part.least));
        let rows = if parts.iter().any(|part| part.most.is_some()) {
            let most = sum(&mut parts.iter().map(|part| part.most.as_ref().unwrap_or(&part.least)));
            self.uncounted(name, least, most, length_span)?
        } else {
            Rows::counted(least, length_span)
        };

        let letters: BTreeSet<char> = parts.iter().flat_map(|part| part.letters.iter().copied()).collect();
        let letters: Vec<char> = letters.into_iter().collect();
        let pattern = (parts.len() > 1).then(|| pattern(&parts, &letters));
        let blank = ['.', parts[0].first].iter().find_map(|letter| letters.binary_search(letter).ok()).unwrap_or(0);
        let bounds = positions(letters.len());
        self.within(LoopKind::Word, rows, |parser| {
            Ok(vec![Step::Value(parser.add_field(name, Domain::Letter { letters, blank, pattern }, bounds, span)?)])
        })
    }

    /// A text in quotes gives a part for each of its letters.
    fn word_part(&mut self, parts: &mut Vec<Written>) -> Parsed<()> {
        let start = self.cursor.at;
        if let Some(text) = self.cursor.quoted()? {
            let span = self.cursor.since(start);
            if text.contains(is_blank) {
                return Err((span, SpecFaultKind::Expected(SpecPart::Word)));
            }
            parts.extend(text.chars().map(|letter| Written::single(vec![letter], letter, span.clone())));
            return Ok(());
        }
        self.cursor.expect("[")?;
        let (letters, first) = self.letters(start)?;
        let mut part = Written::single(letters, first, self.cursor.since(start));
        if self.cursor.eat("{") {
            let least = self.count()?;
            let most = if self.cursor.eat(",") || self.cursor.eat("..") { Some(self.count()?) } else { None };
            self.cursor.expect("}")?;
            if most.is_none() {
                self.refuse_dash_for_dots(&least)?;
            }
            (part.least, part.most) = (least.expr, most.map(|most| most.expr));
            part.length_span = self.cursor.since(part.set_span.end);
        }
        parts.push(part);
        Ok(())
    }

    /// `[a-z][n]` and `[a-z][10]` are mistyped lengths, which are left to be refused with the right spelling.
    fn at_further_part(&mut self) -> bool {
        if !self.cursor.sees("[") {
            return matches!(self.cursor.peek(), Some('"' | '\''));
        }
        let length = self.look_ahead(|parser| {
            parser.cursor.eat("[");
            parser.setting = Setting::Spaced;
            let length = parser.sum().ok()?;
            let is_range = matches!(parser.written(&length).as_bytes(), [_, b'-', _]);
            (parser.cursor.eat("]") && !parser.cursor.sees("{") && !is_range).then_some(())
        });
        length.is_none()
    }
}

fn pattern(parts: &[Written], letters: &[char]) -> Pattern {
    let position = |letter: &char| letters.partition_point(|other| other < letter) as i128;
    let part =
        |part: &Written| Part { letters: part.letters.iter().map(position).collect(), length: part.fixed_length() };
    Pattern { parts: parts.iter().map(part).collect() }
}
