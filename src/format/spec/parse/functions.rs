//! The functions that an expression can call.

use super::Parser;
use super::cursor::Parsed;
use super::expression::Term;
use crate::format::spec::expr::{Expr, Lookup};
use crate::format::spec::number::Op;
use crate::format::spec::outline::{ROOT, Span};
use crate::model::SpecFaultKind;

/// Each function and promise, as it is used.
const USAGES: &[&str] = &[
    "min(a, b)",
    "max(a, b)",
    "abs(x)",
    "gcd(a, b)",
    "prime(p)",
    "log2(n)",
    "len(s)",
    "sum(n)",
    "count(a, 0)",
    "running(x)",
    "distinct(a)",
    "sorted(a)",
    "increasing(a)",
    "balanced(s)",
    "symmetric(a)",
    "diagonal(grid)",
    "off_diagonal(grid)",
    "border(grid)",
    "first_cell(grid)",
    "last_cell(grid)",
    "parents(p)",
    "tree(u, v)",
    "simple(u, v)",
    "connected(u, v)",
    "acyclic(u, v)",
    "reachable(u, v)",
];

/// The fault of calling `name` in a way that it does not take, or of calling what does not exist.
pub fn misused<T>(name: &str, span: Span) -> Parsed<T> {
    let kind = match USAGES.iter().find(|usage| usage.split('(').next() == Some(name)) {
        Some(usage) => SpecFaultKind::WrongArguments { usage },
        None => SpecFaultKind::UnknownFunction { known: USAGES },
    };
    Err((span, kind))
}

impl Parser<'_> {
    /// What follows the opening bracket of a call. There is at least one argument.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Term>> {
        let mut arguments = vec![self.expression()?];
        while self.cursor.eat(",") {
            arguments.push(self.expression()?);
        }
        self.cursor.expect(")")?;
        Ok(arguments)
    }

    pub(super) fn call(&mut self, name: &str, name_span: Span) -> Parsed<Term> {
        let mut others = self.arguments()?;
        let span = self.cursor.since(name_span.start);
        let first = others.remove(0);
        let term = match (name, others.len()) {
            ("min", 1..) => self.fold(Op::Min, first, others)?,
            ("max", 1..) => self.fold(Op::Max, first, others)?,
            ("gcd", 1..) => self.fold(Op::Gcd, first, others)?,
            ("min", 0) => {
                let negated = negate(self.numeric(first)?)?;
                negate(self.total(Op::Max, negated)?)?
            }
            ("max", 0) => self.total(Op::Max, first)?,
            ("sum", 0) => self.total(Op::Add, first)?,
            ("count", 0) if first.is_condition() => self.total(Op::Add, first)?,
            ("count", 1) => self.total(Op::Add, self.compare(first, Op::Equal, others.remove(0))?)?,
            ("running", 0) => self.running(first)?,
            ("len", 0) if first.expr.as_name().is_some() => self.length(first)?,
            ("abs", 0) => {
                let first = self.numeric(first)?;
                Term { expr: Expr::Abs(Box::new(first.expr)), ..first }
            }
            ("prime", 0) if first.places == 0 => Term { expr: Expr::Prime(Box::new(first.expr)), ..first },
            ("log2", 0) if first.places == 0 => {
                let first = self.numeric(first)?;
                Term { expr: Expr::Log2(Box::new(first.expr)), ..first }
            }
            (_, 0) => match self.region(name, first) {
                Some(cells) => cells,
                None => return misused(name, name_span),
            },
            _ => return misused(name, name_span),
        };
        Ok(Term { span, ..term })
    }

    fn fold(&self, op: Op, first: Term, others: Vec<Term>) -> Parsed<Term> {
        others.into_iter().try_fold(self.numeric(first)?, |folded, next| folded.with(op, self.numeric(next)?))
    }

    /// The sum or the maximum of a term over the list that it is about.
    pub(super) fn total(&mut self, op: Op, term: Term) -> Parsed<Term> {
        let mut terms = [self.numeric(term)?];
        let home = self.settle(&mut terms)?;
        let [term] = terms;
        if self.is_open(home) {
            return Err((term.span, SpecFaultKind::NumberAsList));
        }
        let scope = self.outline.common(home, self.scope);
        let total = self.outline.add_total(op, term.expr, home, scope);
        Ok(Term { expr: Lookup::Total(total).into(), homes: vec![scope], ..term })
    }

    /// The sum of a term over the rows of its loop, up to and with the present one.
    pub(super) fn running(&mut self, term: Term) -> Parsed<Term> {
        let mut terms = [self.numeric(term)?];
        let home = self.settle(&mut terms)?;
        let [term] = terms;
        if home == ROOT {
            return Err((term.span, SpecFaultKind::NumberAsList));
        }
        let total = self.outline.add_total(Op::Add, term.expr.clone(), home, self.outline.loops[home].parent());
        let so_far = Term { expr: Lookup::SoFar(total).into(), homes: vec![home], ..term.clone() };
        if !self.outline.may_be_absent(&term.expr) {
            return so_far.with(Op::Add, term);
        }
        so_far.with(Op::Add, Term { expr: Expr::OrZero(Box::new(term.expr)), ..term })
    }

    /// How many items or letters a name has in one run of its loop.
    pub(super) fn length(&self, name: Term) -> Parsed<Term> {
        let list = &self.outline.loops[name.homes[0]];
        if name.homes[0] == ROOT {
            return Err((name.span, SpecFaultKind::NumberAsList));
        }
        let may_be_negative = self.outline.hull(&list.count).low < 0;
        let count =
            if may_be_negative { list.count.clone().with(Op::Max, Expr::Number(0)) } else { list.count.clone() };
        Ok(Term::whole(count, vec![list.parent()], name.span))
    }
}

fn negate(term: Term) -> Parsed<Term> {
    Term::whole(Expr::Number(0), Vec::new(), term.span.clone()).with(Op::Subtract, term)
}
