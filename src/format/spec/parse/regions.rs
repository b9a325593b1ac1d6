//! Parts of a grid, as in `diagonal(d) == 0`. What is promised of one says nothing of the other cells.

use super::Parser;
use super::expression::Term;
use crate::format::spec::expr::{Expr, Lookup, LoopId};
use crate::format::spec::number::Op;

impl Parser<'_> {
    /// `None` if there is no region of this name, or if the argument is no grid.
    pub(super) fn region(&self, name: &str, grid: Term) -> Option<Term> {
        let columns = self.outline.fields[grid.expr.as_name()?].home;
        if self.outline.loops[columns].path.len() < 3 {
            return None;
        }
        let lines = self.outline.loops[columns].parent();
        let position = |of: LoopId| Expr::from(Lookup::Position(of));
        let is_first = |of: LoopId| position(of).with(Op::Equal, Expr::Number(0));
        let is_last = |of: LoopId| {
            position(of).with(Op::Add, Expr::Number(1)).with(Op::Equal, self.outline.loops[of].count.clone())
        };
        let is_at_an_end = |of: LoopId| is_first(of).with(Op::Or, is_last(of));
        let is_inside = match name {
            "diagonal" => position(lines).with(Op::Equal, position(columns)),
            "off_diagonal" => position(lines).with(Op::Unequal, position(columns)),
            "border" => is_at_an_end(lines).with(Op::Or, is_at_an_end(columns)),
            "first_cell" => position(lines).with(Op::Add, position(columns)).with(Op::Equal, Expr::Number(0)),
            "last_cell" => is_last(lines).with(Op::And, is_last(columns)),
            _ => return None,
        };
        Some(Term { expr: Expr::Only(Box::new(is_inside), Box::new(grid.expr)), ..grid })
    }
}
