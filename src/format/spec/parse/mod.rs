//! From the text of a spec to its outline. This file has the lines and the blocks.
//!
//! Names are resolved as they are met, since a spec may only use what came before. A spelling with one meaning
//! is accepted. One that may mean something else to its writer is refused as a `Slip`, with the spelling to use.

mod choices;
mod counts;
mod cursor;
mod expression;
mod fields;
mod functions;
mod inequalities;
mod letters;
mod names;
mod narrowing;
mod numbers;
mod patterns;
mod promises;
mod ranges;
mod regions;
mod respell;
mod signs;
mod words;

use super::expr::{Expr, LoopId};
use super::outline::{Loop, LoopKind, Outline, ROOT, Span, Step};
use super::terminator;
use crate::base::text::regex;
use crate::model::{Slip, SpecFaultKind, SpecPart};
use counts::{IndexLike, Rows};
use cursor::{Cursor, Parsed};
use expression::Term;
use names::Binding;
use numbers::Setting;

/// These limits are far beyond any statement. They bound the depth of recursion and the work per value.
const MOST_BYTES: usize = 16_384;
const MOST_NESTED_LOOPS: usize = 8;
const MOST_FIELDS: usize = 200;

struct Parser<'a> {
    cursor: Cursor<'a>,
    outline: Outline,
    /// The loop whose body is being read.
    scope: LoopId,
    /// Every declaration so far, in order.
    names: Vec<Binding<'a>>,
    /// The words of more than one letter that choices and quotes have used.
    words: Vec<String>,
    /// Where the present line and its present alternative start, in `names`.
    line_start: usize,
    alternative_start: usize,
    /// Where the present expression stands.
    setting: Setting,
    /// Whether the present line is a `let`.
    is_hiding: bool,
    /// How many expressions are open.
    depth: usize,
    /// Counts such as `1..n`, which are refused unless a terminator turns out to follow.
    index_like: Vec<IndexLike>,
}

pub fn parse(text: &str) -> Parsed<Outline> {
    if text.len() > MOST_BYTES {
        return Err((0..0, SpecFaultKind::TooComplex));
    }
    let (span, kind) = match parse_as_written(text) {
        Ok(outline) => return refuse_hidden_lines(text).map(|()| outline),
        Err(fault) => fault,
    };
    if matches!(kind, SpecFaultKind::Slip { .. } | SpecFaultKind::TooComplex) {
        return Err((span, kind));
    }
    Err(respell::respell(text, span.start, parse_as_written).unwrap_or((span, kind)))
}

/// Offers no other spelling, and so is quick to refuse.
pub fn parse_as_written(text: &str) -> Parsed<Outline> {
    let mut parser = Parser {
        cursor: Cursor::new(text),
        outline: Outline { text: text.to_owned(), ..Outline::default() },
        scope: ROOT,
        names: Vec::new(),
        words: Vec::new(),
        line_start: 0,
        alternative_start: 0,
        setting: Setting::Range,
        is_hiding: false,
        depth: 0,
        index_like: Vec::new(),
    };
    parser.outline.loops.push(new_loop(LoopKind::Lines, 0..0, vec![ROOT], Rows::counted(Expr::Number(1), 0..0), 1));
    parser.block()?;
    if parser.cursor.peek().is_some() {
        return parser.cursor.expected(SpecPart::Field);
    }
    parser.outline.loops[ROOT].end = text.len();
    parser.refuse_hidden_counts()?;
    terminator::mark(&mut parser.outline);
    parser.refuse_index_like()?;
    Ok(parser.outline)
}

/// In a spec of one line, a comment that is meant to end at the next `;` takes the rest of the spec with it.
fn refuse_hidden_lines(text: &str) -> Parsed<()> {
    if text.trim().contains('\n') || !text.contains('#') {
        return Ok(());
    }
    let pattern = r#"\s(#[^;"']*);\s*((?:\w+(?:\[[^\]]*\])?:\S|repeat \S+ \{|where \w+(?:\(| ?[<>=!])).*)"#;
    let found = regex(pattern).captures(text);
    let Some((comment, hidden)) = found.and_then(|found| found.get(1).zip(found.get(2))) else { return Ok(()) };
    let meant = format!("; {} {}", hidden.as_str().trim_end(), comment.as_str().trim_end());
    Err((comment.start()..hidden.end(), Slip::HiddenLines.write(meant)))
}

fn new_loop(kind: LoopKind, span: Span, path: Vec<LoopId>, rows: Rows, most_rows: i128) -> Loop {
    Loop {
        kind,
        span,
        path,
        count: rows.count,
        most_rows,
        length: rows.length,
        end: 0,
        is_hidden: false,
        index: rows.index.map(|(name, _)| name.to_owned()),
        first: rows.first,
        optional: false,
        is_never_empty: false,
        terminators: Vec::new(),
        body: Vec::new(),
        fields: Vec::new(),
        children: Vec::new(),
        adds_to: Vec::new(),
        orders: Vec::new(),
        own_totals: Vec::new(),
        own_orders: Vec::new(),
    }
}

impl<'a> Parser<'a> {
    /// What `read` makes of the text ahead. The parser stays where it is.
    fn look_ahead<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.cursor, self.setting, self.depth);
        let found = read(self);
        (self.cursor, self.setting, self.depth) = before;
        found
    }

    fn written(&self, term: &Term) -> &'a str {
        self.cursor.text(term.span.clone())
    }

    /// Reads statements into the present loop, up to a `}` or the end.
    fn block(&mut self) -> Parsed<()> {
        loop {
            self.cursor.skip_line_ends();
            if self.cursor.at_line_end() {
                let is_empty = self.outline.loops[self.scope]
                    .body
                    .iter()
                    .all(|step| matches!(step, Step::Check(_) | Step::Hidden(_)));
                return if is_empty { self.cursor.expected(SpecPart::Field) } else { Ok(()) };
            }
            let start = self.cursor.at;
            if self.cursor.eat_keyword("repeat") {
                self.repeat(start)?;
            } else if self.cursor.eat_keyword("where") {
                self.promises()?;
            } else if self.eat_let() {
                self.hidden_line()?;
            } else {
                self.line()?;
            }
        }
    }

    fn repeat(&mut self, start: usize) -> Parsed<()> {
        let rows = self.rows("", start)?;
        while self.cursor.skip_spaces() || self.cursor.eat("\n") {}
        self.cursor.expect("{")?;
        let steps = self.within(LoopKind::Lines, rows, |parser| {
            parser.block()?;
            parser.outline.loops[parser.scope].end = parser.cursor.at;
            parser.cursor.expect("}")?;
            Ok(Vec::new())
        })?;
        self.outline.loops[self.scope].body.extend(steps);
        Ok(())
    }

    /// A field may be called `let` too, as in `let, get:1..9`.
    fn eat_let(&mut self) -> bool {
        let mut ahead = self.cursor;
        let is_keyword = ahead.eat_keyword("let") && ahead.skip_blanks() && !matches!(ahead.peek(), Some(':' | ','));
        if is_keyword {
            self.cursor = ahead;
        }
        is_keyword
    }

    fn hidden_line(&mut self) -> Parsed<()> {
        (self.line_start, self.alternative_start) = (self.names.len(), self.names.len());
        self.is_hiding = true;
        let steps = self.fields()?;
        self.is_hiding = false;
        if !self.cursor.at_line_end() && !self.cursor.clone().eat_keyword("where") {
            return self.cursor.expected(SpecPart::LineEnd);
        }
        self.outline.loops[self.scope].body.push(Step::Hidden(steps));
        Ok(())
    }

    /// Nobody could read an input without knowing how many items its lists have.
    fn refuse_hidden_counts(&self) -> Parsed<()> {
        let outline = &self.outline;
        match outline.loops.iter().find(|inner| !inner.is_hidden && outline.is_hidden(&inner.count)) {
            Some(inner) => Err((inner.span.clone(), SpecFaultKind::HiddenCount)),
            None => Ok(()),
        }
    }

    fn line(&mut self) -> Parsed<()> {
        let start = self.cursor.at;
        let (first_field, first_loop) = (self.outline.fields.len(), self.outline.loops.len());
        self.line_start = self.names.len();
        let mut alternatives: Vec<Vec<Step>> = Vec::new();
        while alternatives.is_empty() || self.cursor.eat_keyword("or") {
            self.alternative_start = self.names.len();
            let after_or = self.cursor;
            let steps = self.fields()?;
            if let Some(earlier) = alternatives.last() {
                self.refuse_or_between_values(earlier, &steps, after_or)?;
            }
            self.allow_empty_word_only_last(&steps);
            alternatives.push(steps);
        }
        if self.cursor.peek() == Some(')') {
            return self.cursor.expected(SpecPart::Field);
        }
        self.end_alternatives();

        let mut steps = if alternatives.len() == 1 {
            alternatives.remove(0)
        } else {
            let scope = self.scope;
            for field in &mut self.outline.fields[first_field..] {
                field.optional = field.home == scope;
            }
            for inner in &mut self.outline.loops[first_loop..] {
                inner.optional = inner.parent() == scope;
            }
            let selector = self.add_selector(alternatives.len(), self.cursor.since(start))?;
            vec![Step::Either(selector, alternatives)]
        };
        steps.push(Step::EndLine);
        self.outline.loops[self.scope].body.extend(steps);
        Ok(())
    }

    /// In `n:1..9 d:0 or 1`, the `or` would stand between the whole of `n d` and a line with only `1`.
    fn refuse_or_between_values(&self, earlier: &[Step], later: &[Step], mut after_or: Cursor) -> Parsed<()> {
        let (Some(&Step::Value(field)), Some(Step::Fixed(other))) = (earlier.last(), later.first()) else {
            return Ok(());
        };
        let span = self.outline.fields[field].span.clone();
        let is_choice = self.cursor.text(span.clone()).starts_with('{');
        let Some(one) = self.outline.only_token(field) else { return Ok(()) };
        // `d:0 or 1` alone on its line makes the same inputs either way.
        if is_choice || earlier.len() + later.len() == 2 {
            return Ok(());
        }
        after_or.skip_blanks();
        let written = after_or.take_while(|c| !c.is_whitespace() && !";}".contains(c));
        let slip = Slip::OrBetweenValues.either(format!("{{{one},{other}}}"), format!("{{{one}}} or {written}"));
        Err((span.start..after_or.at, slip))
    }

    /// Adds a loop whose body `read_body` gives, and returns the steps that run it.
    fn within(
        &mut self,
        kind: LoopKind,
        rows: Rows<'a>,
        read_body: impl FnOnce(&mut Self) -> Parsed<Vec<Step>>,
    ) -> Parsed<Vec<Step>> {
        let (outer, inner) = (self.scope, self.outline.loops.len());
        let path = [&self.outline.loops[outer].path[..], &[inner]].concat();
        if path.len() > MOST_NESTED_LOOPS || inner > MOST_FIELDS {
            return Err((rows.span, SpecFaultKind::TooComplex));
        }
        let (index, length) = (rows.index.clone(), rows.length);
        let most_rows = self.outline.hull(&rows.count).high.max(0);
        let added = new_loop(kind, rows.span.clone(), path, rows, most_rows);
        self.outline.loops.push(Loop { is_hidden: self.is_hiding, ..added });
        self.outline.loops[outer].children.push(inner);

        self.scope = inner;
        if let Some((name, span)) = index {
            self.declare_index(name, span)?;
        }
        let body = read_body(self)?;
        self.outline.loops[inner].body.extend(body);
        self.scope = outer;
        Ok(length.map(Step::Value).into_iter().chain([Step::Loop(inner)]).collect())
    }
}
