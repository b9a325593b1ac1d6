//! Keeping some of the items that a size counts: cases, rows, columns, letters, queries, edges or nodes.
//!
//! Every list of that size loses the same items, and what points at an item follows it.

use super::axis::{Axis, Style, first_item};
use super::{nodes, parents};
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::generate::profile::is_parent;
use crate::format::spec::outline::{Order, Outline, Property, Rule};
use crate::format::spec::print::Input;
use crate::format::spec::values::Values;
use std::cmp::Reverse;

/// A size may count things that the input does not list, such as nodes. Beyond this it is lowered as a number.
const MOST_UNLISTED: usize = 1 << 18;

pub fn can_cut(input: &Input, size: i128) -> bool {
    usize::try_from(size).is_ok_and(|size| size <= MOST_UNLISTED.max(input.text.len()))
}

/// Outer sizes come first, since dropping a case drops all that is in it. Of one row's sizes, the last comes first.
pub fn axes(outline: &Outline, input: &Input) -> Vec<Axis> {
    let mut sizes: Vec<_> = (0..outline.fields.len()).filter(|&field| outline.fields[field].is_size).collect();
    sizes.sort_by_key(|&field| (outline.loops[outline.fields[field].home].path.len(), Reverse(field)));
    let mut axes = Vec::new();
    for field in sizes {
        let (styles, least) = (styles(outline, field), outline.fields[field].hull.low.max(0) as usize);
        for (row, count) in input.values.all_cells(outline, field).filter(|&(_, count)| can_cut(input, count)) {
            axes.extend(styles.iter().map(|&style| Axis { field, row, count: count as usize, least, style }));
        }
    }
    axes
}

fn styles(outline: &Outline, size: FieldId) -> Vec<Style> {
    let graphs = nodes::graphs_on(outline, size);
    let is_pointed_at = (0..outline.fields.len()).any(|field| points_at(outline, field, size));
    let is_connected = graphs.iter().any(|graph| graph.is(Property::Connected));
    let suitable = [
        (Style::Renumber, !is_connected),
        (Style::Merge, !graphs.is_empty()),
        (Style::Keep, is_pointed_at && !is_connected),
    ];
    suitable.into_iter().filter(|(_, suits)| *suits).map(|(style, _)| style).collect()
}

fn points_at(outline: &Outline, field: FieldId, size: FieldId) -> bool {
    let (declared, size) = (&outline.fields[field], outline.fields[size].variable);
    let is_parent = is_parent(outline, field) && outline.loops[declared.home].count.mentions(size);
    !declared.is_size && (declared.high.mentions(size) || is_parent)
}

/// The values with only these items, in this order. An item may be listed twice. The result may not be valid.
pub fn select(outline: &Outline, source: &Values, axis: &Axis, items: &[usize]) -> Values {
    let mut values = source.clone();
    let size = &outline.fields[axis.field];
    let scope = (size.home, axis.row);
    let items = &nodes::with_needed_edges(outline, source, axis, items);
    let is_counted = |of: LoopId| outline.loops[of].count.mentions(size.variable) && outline.encloses(size.home, of);

    let mut edge_lists = Vec::new();
    let mut ranked = Vec::new();
    if axis.style != Style::Keep {
        let renumbering = nodes::Renumbering::new(outline, source, axis, items);
        let graphs = nodes::graphs_on(outline, axis.field);
        for field in (0..outline.fields.len()).filter(|&field| points_at(outline, field, axis.field)) {
            let declared = &outline.fields[field];
            if graphs.iter().any(|graph| graph.ends.contains(&field)) || !outline.encloses(size.home, declared.home) {
                continue;
            }
            if declared.ordered_by.is_some() && is_counted(declared.home) {
                ranked.push(field);
                continue;
            }
            for (row, value) in source.cells(field, source.rows_within(outline, scope, declared.home)) {
                values.columns[field].set(row, renumbering.of(value, first_item(outline, field)));
            }
        }
        for graph in graphs {
            edge_lists.extend(renumbering.cut_edges(outline, &mut values, axis, graph));
        }
    }
    for of in (0..outline.loops.len()).filter(|&of| is_counted(of) && !edge_lists.contains(&of)) {
        let outer = values.rows_within(outline, scope, outline.loops[of].parent());
        values.select(outline, of, outer, |length| positions(length, axis.count, items));
    }
    for field in ranked {
        rank(outline, &mut values, scope, field);
    }
    for (field, declared) in outline.fields.iter().enumerate() {
        if let Some(root) = declared.root.filter(|_| is_counted(declared.home)) {
            for row in values.rows_within(outline, scope, outline.loops[declared.home].parent()) {
                parents::rejoin(outline, &mut values, field, root, row);
            }
        }
    }
    values.columns[axis.field].set(axis.row, items.len() as i128);
    values
}

/// The rows to keep of a run of `length`, when `items` are kept of `count`.
fn positions(length: usize, count: usize, items: &[usize]) -> Vec<usize> {
    match count.checked_sub(length) {
        // In a list of n-1, such as the parents in a tree, the first item has no row.
        Some(missing @ 0..=2) if length > 0 => {
            items.iter().skip(missing).map(|item| item.saturating_sub(missing)).collect()
        }
        None if count > 0 && length.is_multiple_of(count) => {
            let each = length / count;
            items.iter().flat_map(|item| item * each..(item + 1) * each).collect()
        }
        None => items.iter().copied().chain(count..length).collect(),
        Some(_) => (0..length).collect(),
    }
}

/// Closes the gaps in a permutation: without its 2, the list 3 1 4 becomes 2 1 3.
fn rank(outline: &Outline, values: &mut Values, within: (LoopId, usize), field: FieldId) {
    let declared = &outline.fields[field];
    let Some(Rule::Order { scope, keys, order, .. }) = declared.ordered_by.map(|id| &outline.promises[id].rule) else {
        return;
    };
    if keys.len() > 1 || *order == Order::Sorted || !outline.encloses(within.0, *scope) {
        return;
    }
    for row in values.rows_within(outline, within, *scope) {
        let mut cells: Vec<_> =
            values.cells(field, values.rows_within(outline, (*scope, row), declared.home)).collect();
        cells.sort_by_key(|&(_, value)| value);
        for (rank, (row, _)) in (declared.hull.low..).zip(cells) {
            values.columns[field].set(row, rank);
        }
    }
}
