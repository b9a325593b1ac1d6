//! Plans for the ends of edges, and for lists of parents.

use super::Generator;
use super::plans::rows;
use super::roles;
use super::sizes::Extent;
use crate::format::shapes::graphs::{self, Demands, Edge};
use crate::format::shapes::{Family, Shape, lists, routes};
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::interval::Interval;
use crate::format::spec::number::Op;
use crate::format::spec::outline::{Graph, Order, Outline, Property, Root, Rule};
use crate::format::spec::walk::Walk;

impl Generator<'_, '_> {
    pub(super) fn plan_graph(&mut self, walk: &Walk, graph: &Graph) -> Option<()> {
        let outline = walk.outline;
        let [u, v] = graph.ends;
        let (first, last) = (walk.value(&graph.first_node).ok()?, walk.value(&graph.last_node).ok()?);
        let edges = rows(walk, walk.inside, walk.inside)?;
        // Of very many nodes, only as many as the edges can touch are numbered.
        let mut nodes = (last - first + 1).clamp(0, 2 * edges as i128 + 2) as usize;
        let shape = self.styles[u].0;
        let is_route = matches!(shape.family(), Family::Edges | Family::Weighted);
        if is_route && !graph.is(Property::Connected) {
            // Where there are kinds of query, those that join come in the first half.
            let has_kinds = outline.loops[outline.fields[u].home].fields.iter().any(|&id| self.profiles[id].is_kind);
            nodes = nodes.min(if has_kinds { edges / 2 } else { edges } + 1);
        }

        // In a tree, an end that never repeats is the child.
        let is_child = |end| graph.is(Property::Tree) && has_order(outline, end, &[Order::Distinct, Order::Increasing]);
        let is_child_first = is_child(u) && !graph.is(Property::Reachable);
        let is_rooted = graph.is(Property::Reachable) || is_child(u) || is_child(v);
        let is_picky = graph
            .ends
            .map(|end| &outline.fields[end])
            .iter()
            .any(|end| end.ordered_by.is_some() || !end.goals.is_empty());
        let is_rising = direction(outline, graph);
        // A search through the largest graph does the most work if it can reach all of it.
        let is_worth_connecting = self.recipe.extent == Extent::Largest && edges + 1 >= nodes;
        let demands = Demands {
            nodes,
            edges,
            connected: graph.is(Property::Connected) || is_worth_connecting,
            acyclic: graph.is(Property::Acyclic),
            rooted: is_rooted,
            in_order: is_rooted && is_rising.is_some(),
            may_repeat: !graph.is(Property::Simple) && !is_picky && is_rising.is_none(),
        };
        let mut pairs =
            if is_route { self.plan_weights(walk, demands) } else { graphs::graph(shape, self.dice, demands) };
        for (from, to) in &mut pairs {
            if is_rising.map_or(is_child_first, |is_rising| (from < to) != is_rising) {
                std::mem::swap(from, to);
            }
        }
        if has_order(outline, u, &[Order::Sorted, Order::Increasing]) {
            pairs.sort_unstable();
        } else if has_order(outline, v, &[Order::Sorted, Order::Increasing]) {
            pairs.sort_unstable_by_key(|&(_, to)| to);
        }

        let mut labels: Vec<_> = (first..).take(nodes.max(1)).collect();
        if last - first >= nodes as i128 && nodes > 2 {
            let inner = lists::arranged(Shape::Sorted, lists::distinct(self.dice, last - first - 1, nodes - 2));
            labels =
                [first].into_iter().chain(inner.into_iter().map(|offset| first + 1 + offset)).chain([last]).collect();
        }
        let (us, vs) = pairs.into_iter().map(|(u, v)| (labels[u], labels[v])).unzip();
        // Both plans end with the first list, so that the second list still finds its own.
        let over = outline.fields[u].home.min(outline.fields[v].home);
        self.store(walk, u, over, us, edges);
        self.store(walk, v, over, vs, edges);
        Some(())
    }

    /// The edges of a worst case, whose weights are planned with them.
    fn plan_weights(&mut self, walk: &Walk, demands: Demands) -> Vec<Edge> {
        let weight = roles::weight(walk.outline);
        let range = weight.map(|weight| self.window(walk, weight, walk.outline.fields[weight].hull));
        // A negative weight would change what the algorithms do, and zero would make ties.
        let (least, span) = range.map_or((0, 0), |range| (range.nearest(1), range.high - range.nearest(1)));
        let (edges, weights): (Vec<_>, Vec<_>) =
            routes::graph(self.recipe.shape, self.dice, demands, span).into_iter().unzip();
        if let Some(weight) = weight {
            let values = weights.into_iter().map(|above| least + above).collect();
            self.store(walk, weight, walk.outline.fields[weight].home, values, demands.edges);
        }
        edges
    }

    pub(super) fn plan_parents(&mut self, walk: &Walk, field: FieldId, root: Root, range: Interval) -> Option<()> {
        let home = walk.outline.fields[field].home;
        let items = rows(walk, home, home)?;
        let (nodes, mark) = match root {
            Root::Lowest => (items + 1, None),
            Root::Marked(mark) => (items, Some(mark)),
        };
        let first = range.high - nodes as i128 + 1;
        let parents = graphs::parents(self.styles[field].0, self.dice, nodes, mark.is_some());
        let values = parents.into_iter().filter_map(|parent| parent.map(|parent| first + parent as i128).or(mark));
        self.store(walk, field, home, values.collect(), items);
        Some(())
    }
}

/// Whether one of these promises is made of this field before any other.
fn has_order(outline: &Outline, field: FieldId, wanted: &[Order]) -> bool {
    outline.promises.iter().any(|promise| match &promise.rule {
        Rule::Order { order, keys, .. } => {
            let is_of_field =
                keys[0].as_field() == Some((field, false)) && (keys.len() == 1 || *order == Order::Sorted);
            is_of_field && wanted.contains(order)
        }
        _ => false,
    })
}

/// Whether each edge must go to a higher node, or to a lower one. `None` if either will do.
fn direction(outline: &Outline, graph: &Graph) -> Option<bool> {
    let is_below = |low: FieldId, high: FieldId| {
        let compares = |goal: &usize| match &outline.goals[*goal].test {
            Expr::Binary(Op::Less | Op::AtMost, left, right) => {
                left.as_name() == Some(low) && right.as_name() == Some(high)
            }
            _ => false,
        };
        let [lower, higher] = [low, high].map(|end| &outline.fields[end]);
        higher.low.mentions(low) || lower.high.mentions(high) || lower.goals.iter().any(compares)
    };
    let [u, v] = graph.ends;
    if is_below(u, v) { Some(true) } else { is_below(v, u).then_some(false) }
}
