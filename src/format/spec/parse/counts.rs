//! How many rows a block, a list or a word has.

use super::Parser;
use super::cursor::Parsed;
use super::expression::Term;
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::number::Op;
use crate::format::spec::outline::{Domain, LoopKind, Span};
use crate::model::{Slip, SpecFaultKind};

/// How many rows a loop has, as a spec gives it.
pub struct Rows<'a> {
    pub span: Span,
    pub count: Expr,
    /// The field that holds the count, if the input does not give it.
    pub length: Option<FieldId>,
    pub index: Option<(&'a str, Span)>,
    pub first: Expr,
}

impl Rows<'_> {
    pub fn counted(count: Expr, span: Span) -> Self {
        Self { span, count, length: None, index: None, first: Expr::Number(1) }
    }
}

/// A range of counts that ends at a name. Most who write `a[1..n]` mean the indices of exactly n items.
pub struct IndexLike {
    length: FieldId,
    fault: (Span, SpecFaultKind),
}

impl<'a> Parser<'a> {
    /// `n`, `i=1..n`, or `1..100` for a count that the input does not give. That count is then called `name`.
    ///
    /// `opening` is where the `repeat` or the list's name starts.
    pub(super) fn rows(&mut self, name: &str, opening: usize) -> Parsed<Rows<'a>> {
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        let index = self.index_name();
        let low = self.count()?;
        if index.is_none() && !self.cursor.sees("..") {
            return self.exactly(low, self.cursor.since(start));
        }
        self.cursor.expect("..")?;
        let high = self.count()?;
        if index.is_some() {
            let (count, span) = (Expr::span(low.expr.clone(), high.expr), self.cursor.since(start));
            return Ok(Rows { count, length: None, index, first: low.expr, span });
        }
        let is_marked = self.cursor.eat("?");
        let is_plain_limit = matches!(high.expr, Expr::Number(_) | Expr::Binary(Op::Min, ..));
        let fault = self.index_like_fault(opening, &low, &high);
        let rows = self.uncounted(name, low.expr, high.expr, self.cursor.since(start))?;
        if let Some(length) = rows.length.filter(|_| !is_marked && !is_plain_limit) {
            self.index_like.push(IndexLike { length, fault });
        }
        Ok(rows)
    }

    pub(super) fn exactly(&self, count: Term, span: Span) -> Parsed<Rows<'a>> {
        self.refuse_dash_for_dots(&count)?;
        Ok(Rows::counted(count.expr, span))
    }

    /// Rows whose count the input does not give.
    pub(super) fn uncounted(&mut self, name: &str, low: Expr, high: Expr, span: Span) -> Parsed<Rows<'a>> {
        let length = self.add_field(name, Domain::Length, [low.with(Op::Max, Expr::Number(0)), high], span.clone())?;
        Ok(Rows { length: Some(length), ..Rows::counted(Expr::name(length), span) })
    }

    fn index_name(&mut self) -> Option<(&'a str, Span)> {
        let mut ahead = self.cursor;
        let index = (ahead.name()?, ahead.since(self.cursor.at));
        ahead.skip_spaces();
        if !ahead.eat("=") {
            return None;
        }
        self.cursor = ahead;
        Some(index)
    }

    fn index_like_fault(&self, opening: usize, low: &Term, high: &Term) -> (Span, SpecFaultKind) {
        let (from, to) = (self.written(low), self.written(high));
        let exact = match (from, to.strip_suffix("-1")) {
            ("1", _) => to.to_owned(),
            ("0", Some(count)) => count.to_owned(),
            _ => {
                let index = ["i", "j"].into_iter().find(|name| !self.is_taken(name)).unwrap_or("at");
                format!("{index}={from}..{to}")
            }
        };
        let mut ahead = self.cursor;
        let (before, after) = (self.cursor.text(opening..low.span.start), if ahead.eat("]") { "]" } else { "" });
        let slip =
            Slip::IndexForCount.either(format!("{before}{exact}{after}"), format!("{before}{from}..{to}?{after}"));
        (ahead.since(opening), slip)
    }

    /// A terminator shows that the count is meant to vary.
    pub(super) fn refuse_index_like(&mut self) -> Parsed<()> {
        for IndexLike { length, fault } in std::mem::take(&mut self.index_like) {
            let rows = self.outline.loops.iter().find(|rows| rows.length == Some(length));
            let Some(rows) = rows else { continue };
            if !rows.terminators.iter().any(|ending| ending.is_whole_line || rows.kind == LoopKind::List) {
                return Err(fault);
            }
        }
        Ok(())
    }
}

/// The bounds of a position among `count` things.
pub fn positions(count: usize) -> [Expr; 2] {
    [Expr::Number(0), Expr::Number(count as i128 - 1)]
}
