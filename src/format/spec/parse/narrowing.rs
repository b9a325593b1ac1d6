//! A promise such as `l <= r` or `a >= 1` is a bound of the field that comes last in it.
//!
//! As a bound it costs nothing to keep, values are spread over what it leaves, and the shapes of ranges and of nodes
//! suit the field as they would if the bound had been written there.

use super::Parser;
use crate::format::spec::expr::{Expr, FieldId, Lookup, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::number::Op;

impl Parser<'_> {
    /// Narrows what it can by a condition on each row of `home`. Returns what is left for the earlier fields to mind.
    pub(super) fn narrow(&mut self, condition: &Expr, home: LoopId) -> Expr {
        let Expr::Binary(op, left, right) = condition else { return condition.clone() };
        let gap = match op {
            Op::And => return self.narrow(left, home).with(Op::And, self.narrow(right, home)),
            Op::AtMost => Expr::Number(0),
            Op::Less => Expr::Number(1),
            _ => return condition.clone(),
        };
        let narrowed = if let Some(field) = self.bounded_by(right, left, home) {
            let low = self.tighter(&self.outline.fields[field].low, (**left).clone().with(Op::Add, gap), Op::Max);
            self.set_bounds(field, low, self.outline.fields[field].high.clone())
        } else if let Some(field) = self.bounded_by(left, right, home) {
            let high =
                self.tighter(&self.outline.fields[field].high, (**right).clone().with(Op::Subtract, gap), Op::Min);
            self.set_bounds(field, self.outline.fields[field].low.clone(), high)
        } else {
            None
        };
        narrowed.unwrap_or_else(|| condition.clone())
    }

    /// The field that `side` names, if all of `bound` is known when its turn comes.
    fn bounded_by(&self, side: &Expr, bound: &Expr, home: LoopId) -> Option<FieldId> {
        let (outline, id) = (&self.outline, side.as_name()?);
        let field = &outline.fields[id];
        let is_known = |lookup: &Lookup| match *lookup {
            Lookup::Name(other) => other < id && outline.encloses(outline.fields[other].home, home),
            Lookup::Position(of) => outline.encloses(of, home),
            _ => false,
        };
        let is_computed = field.low == field.high;
        let is_plain = field.home == home && !field.optional && !field.is_symbolic() && !is_computed;
        (is_plain && bound.lookups().into_iter().all(is_known) && !outline.may_be_absent(bound)).then_some(id)
    }

    /// The greater or the lesser of two bounds, written as only one of them where that one always is.
    fn tighter(&self, old: &Expr, new: Expr, op: Op) -> Expr {
        let (old_values, new_values) = (self.outline.hull(old), self.outline.hull(&new));
        let always_wins =
            |one: Interval, other: Interval| if op == Op::Max { one.low >= other.high } else { one.high <= other.low };
        if *old == new || always_wins(old_values, new_values) {
            old.clone()
        } else if always_wins(new_values, old_values) {
            new
        } else {
            old.clone().with(op, new)
        }
    }

    /// Returns the condition that the range is not empty. One that always is stays as it was, to be refused later.
    fn set_bounds(&mut self, field: FieldId, low: Expr, high: Expr) -> Option<Expr> {
        let hull = Interval::of_field(self.outline.hull(&low).low, self.outline.hull(&high).high)?;
        let field = &mut self.outline.fields[field];
        (field.low, field.high, field.hull) = (low.clone(), high.clone(), hull);
        Some(low.with(Op::AtMost, high))
    }
}
