//! Dropping nodes from a graph or a tree, and numbering what is left.

use super::axis::{Axis, Style, first_item};
use crate::format::graph::Pieces;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::generate::profile::is_parent;
use crate::format::spec::outline::{Graph, Outline, Property};
use crate::format::spec::values::Values;
use std::collections::{HashSet, VecDeque};

/// The graphs whose nodes a size counts. Those with promises come first.
pub fn graphs_on(outline: &Outline, size: FieldId) -> Vec<&Graph> {
    let size = &outline.fields[size];
    let is_beside = |graph: &&Graph| outline.loops[outline.fields[graph.ends[0]].home].parent() == size.home;
    outline.graphs.iter().filter(|graph| graph.last_node.mentions(size.variable)).filter(is_beside).collect()
}

/// The edges within one row of the loop around them, with nodes counted from 0.
fn edges(outline: &Outline, values: &Values, graph: &Graph, row: usize) -> Vec<Option<[usize; 2]>> {
    let first = outline.hull(&graph.first_node).low;
    let [us, vs] = graph.ends.map(|end| {
        let rows = values.run(outline.fields[end].home, row);
        rows.map(move |row| usize::try_from(values.columns[end].get(row)? - first).ok())
    });
    us.zip(vs).map(|(u, v)| Some([u?, v?])).collect()
}

/// If the items are the edges of a connected graph, adds those that it would fall apart without.
pub fn with_needed_edges(outline: &Outline, values: &Values, axis: &Axis, items: &[usize]) -> Vec<usize> {
    let is_counted = |graph: &&Graph| {
        let list = &outline.loops[outline.fields[graph.ends[0]].home];
        let is_own_size = list.count.as_name() == Some(axis.field) && !graph.last_node.mentions(axis.field);
        is_own_size && list.parent() == outline.fields[axis.field].home && graph.is(Property::Connected)
    };
    let mut items = items.to_vec();
    let Some(graph) = outline.graphs.iter().find(is_counted).filter(|_| items.len() < axis.count) else { return items };
    let edges = edges(outline, values, graph, axis.row);
    // A connected graph has at most one node more than it has edges.
    let mut pieces = Pieces::new(edges.len() + 1);
    let mut joins = |edge: usize| edges[edge].is_some_and(|[u, v]| u.max(v) <= edges.len() && pieces.join(u, v));
    items.iter().for_each(|&kept| _ = joins(kept));
    items.extend((0..edges.len()).filter(|&edge| joins(edge)));
    items.sort_unstable();
    items
}

/// Where each item goes.
pub struct Renumbering {
    /// An item's new position, if it is kept.
    kept: Vec<Option<usize>>,
    /// Its new position, or that of the item that takes its place.
    merged: Vec<usize>,
    /// Each further copy of an item, with the position of the first.
    copies: Vec<[usize; 2]>,
}

impl Renumbering {
    pub fn new(outline: &Outline, values: &Values, axis: &Axis, items: &[usize]) -> Self {
        let mut kept = vec![None; axis.count];
        let mut copies = Vec::new();
        for (position, &item) in items.iter().enumerate() {
            match kept[item] {
                Some(first) => copies.push([first, position]),
                None => kept[item] = Some(position),
            }
        }
        let mut merged = kept.clone();
        if let Some(graph) = graphs_on(outline, axis.field).first() {
            merge_into_neighbours(&mut merged, edges(outline, values, graph, axis.row));
        }
        merge_into_parents(&mut merged, outline, values, axis);
        // Anything else gives way to the item before it.
        let mut before = 0;
        let merged = merged.into_iter().map(|position| {
            before = position.unwrap_or(before);
            before
        });
        Self { kept, merged: merged.collect(), copies }
    }

    /// The new value of a pointer that calls the first item `first`.
    pub fn of(&self, pointer: i128, first: i128) -> i128 {
        let merged = usize::try_from(pointer - first).ok().and_then(|item| self.merged.get(item));
        merged.map_or(pointer, |&position| first + position as i128)
    }

    /// Renumbers a graph's edges and drops those that are gone. Returns the loops whose rows it chose.
    pub fn cut_edges(&self, outline: &Outline, values: &mut Values, axis: &Axis, graph: &Graph) -> Vec<LoopId> {
        let is_query = graph.properties.is_empty() && !std::ptr::eq(graph, graphs_on(outline, axis.field)[0]);
        let is_simple = graph.is(Property::Simple) || outline.fields[graph.ends[0]].ordered_by.is_some();
        let mut seen = HashSet::new();
        let mut left = Vec::new();
        for (position, edge) in edges(outline, values, graph, axis.row).into_iter().enumerate() {
            let Some([u, v]) = edge.filter(|edge| edge.iter().all(|&node| node < axis.count)) else {
                left.push((position, None));
                continue;
            };
            let [new_u, new_v] = [self.merged[u], self.merged[v]];
            let is_whole = self.kept[u].is_some() && self.kept[v].is_some();
            let stays = is_whole || (axis.style == Style::Merge && (is_query || new_u != new_v));
            let key = if graph.is(Property::Simple) { [new_u.min(new_v), new_u.max(new_v)] } else { [new_u, new_v] };
            if stays && (!is_simple || seen.insert(key)) {
                // Edges that all went one way may be promised to.
                left.push((
                    position,
                    Some(if graph.is(Property::Simple) && (u < v) != (new_u < new_v) {
                        [new_v, new_u]
                    } else {
                        [new_u, new_v]
                    }),
                ));
            }
        }
        if graph.is(Property::Connected) && !left.is_empty() {
            left.extend(self.copies.iter().map(|&leaf| (0, Some(leaf))));
        }
        replace_edges(outline, values, axis, graph, &left)
    }
}

/// `edges` has the old position of each row, and its new ends if they change.
fn replace_edges(
    outline: &Outline,
    values: &mut Values,
    axis: &Axis,
    graph: &Graph,
    edges: &[(usize, Option<[usize; 2]>)],
) -> Vec<LoopId> {
    let list = &outline.loops[outline.fields[graph.ends[0]].home];
    // The weights may be in a list of their own.
    let is_parallel = |&of: &LoopId| {
        let holds_end = graph.ends.iter().any(|&end| outline.fields[end].home == of);
        holds_end || (outline.loops[of].count == list.count && list.count.as_name() != Some(axis.field))
    };
    let lists: Vec<_> = outline.loops[list.parent()].children.iter().copied().filter(is_parallel).collect();
    for &of in &lists {
        let positions =
            |length| edges.iter().map(|&(position, _)| position).filter(|&position| position < length).collect();
        values.select(outline, of, axis.row..axis.row + 1, positions);
    }
    let first = outline.hull(&graph.first_node).low;
    for (side, &end) in graph.ends.iter().enumerate() {
        for (row, (_, ends)) in values.run(outline.fields[end].home, axis.row).zip(edges) {
            if let Some(ends) = ends {
                values.columns[end].set(row, first + ends[side] as i128);
            }
        }
    }
    if let Some(count) = list.count.as_name().filter(|&count| outline.fields[count].home == list.parent()) {
        values.columns[count].set(axis.row, edges.len() as i128);
    }
    lists
}

/// Gives each dropped node to the nearest node that is kept, so that a tree stays a tree.
fn merge_into_neighbours(merged: &mut [Option<usize>], edges: Vec<Option<[usize; 2]>>) {
    let mut neighbours = vec![Vec::new(); merged.len()];
    for [u, v] in edges.into_iter().flatten().filter(|edge| edge.iter().all(|&node| node < merged.len())) {
        for (from, to) in [(u, v), (v, u)].into_iter().filter(|&(_, to)| merged[to].is_none()) {
            neighbours[from].push(to);
        }
    }
    let mut queue: VecDeque<_> = (0..merged.len()).filter(|&node| merged[node].is_some()).collect();
    while let Some(node) = queue.pop_front() {
        for &next in &neighbours[node] {
            if merged[next].is_none() {
                merged[next] = merged[node];
                queue.push_back(next);
            }
        }
    }
}

/// In a list of parents, the children of a dropped node go to its nearest ancestor that is kept.
fn merge_into_parents(merged: &mut [Option<usize>], outline: &Outline, values: &Values, axis: &Axis) {
    let size = &outline.fields[axis.field];
    let is_parent_list = |&field: &FieldId| {
        let list = &outline.loops[outline.fields[field].home];
        let is_parent = is_parent(outline, field) || outline.fields[field].root.is_some();
        is_parent && list.count.mentions(size.variable) && list.parent() == size.home
    };
    let Some(field) = (0..outline.fields.len()).find(is_parent_list) else { return };
    let rows = values.run(outline.fields[field].home, axis.row);
    let mut parents = vec![None; axis.count];
    for (node, row) in (axis.count.saturating_sub(rows.len())..axis.count).zip(rows) {
        let parent = values.columns[field].get(row).map(|parent| parent - first_item(outline, field));
        parents[node] = parent.and_then(|parent| usize::try_from(parent).ok()).filter(|&parent| parent < axis.count);
    }
    for start in 0..axis.count {
        let (mut node, mut dropped) = (start, Vec::new());
        // Each link is taken as it is followed, so that no chain is climbed twice.
        while merged[node].is_none()
            && let Some(parent) = parents[node].take()
        {
            dropped.push(node);
            node = parent;
        }
        for child in dropped {
            merged[child] = merged[node];
        }
    }
}
