//! Makes a list of parents one tree again, after a cut has dropped its root or repeated it.

use super::axis::first_item;
use crate::format::graph::Pieces;
use crate::format::spec::expr::FieldId;
use crate::format::spec::outline::{Outline, Root};
use crate::format::spec::values::Values;

/// Mends the run of a field in one row of the loop around it. Whatever hangs loose is hung from the root.
pub fn rejoin(outline: &Outline, values: &mut Values, field: FieldId, root: Root, row: usize) {
    let (rows, first) = (values.run(outline.fields[field].home, row), first_item(outline, field));
    // The lowest node has no item if it is the root.
    let unlisted = usize::from(root == Root::Lowest);
    let nodes = rows.len() + unlisted;
    let mut pieces = Pieces::new(nodes);
    let mut loose = Vec::new();
    for (node, row) in (unlisted..).zip(rows) {
        let parent = values.columns[field].get(row).and_then(|parent| usize::try_from(parent - first).ok());
        if !parent.is_some_and(|parent| parent < nodes && pieces.join(node, parent)) {
            loose.push((node, row));
        }
    }
    let mut loose = loose.into_iter();
    let mut top = 0;
    if let Root::Marked(mark) = root
        && let Some((node, row)) = loose.next()
    {
        values.columns[field].set(row, mark);
        top = node;
    }
    for (_, row) in loose {
        values.columns[field].set(row, first + top as i128);
    }
}
