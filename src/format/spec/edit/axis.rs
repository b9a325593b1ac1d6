//! What an input can be cut along.

use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::outline::Outline;

/// The items that one size counts in one row.
#[derive(Clone, Debug)]
pub struct Axis {
    pub(super) field: FieldId,
    pub(super) row: usize,
    pub count: usize,
    pub(super) least: usize,
    pub(super) style: Style,
}

/// What becomes of the values that are bounded by the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// They point at items, and are renumbered. A node takes its edges with it.
    Renumber,
    /// The same, but a node is merged into a neighbour, which keeps a graph connected.
    Merge,
    /// They are quantities, and stay if they can.
    Keep,
}

/// The number by which a field points at the first item: 0 in `0..n-1` and `-1..n-1`, and otherwise 1.
pub fn first_item(outline: &Outline, field: FieldId) -> i128 {
    let field = &outline.fields[field];
    let ends_below_size = !matches!(field.high, Expr::Lookup(_));
    i128::from(!((-1..=0).contains(&field.hull.low) && ends_below_size))
}
