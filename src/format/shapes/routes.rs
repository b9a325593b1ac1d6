//! Graphs that are built against one algorithm, for which the weights and the order of the edges matter.
//!
//! Every edge goes from a lower node to a higher one, and a search for routes starts at node 0. So each is as bad
//! whether or not the problem's edges have a direction.

use super::Shape;
use super::graphs::{self, Demands, Edge};
use crate::format::dice::Dice;

/// With how far its weight is above the least.
pub type Weighted = (Edge, i128);

/// The edges of such a graph, whose weights are at most `span` above the least.
pub fn graph(shape: Shape, dice: &mut Dice, demands: Demands, span: i128) -> Vec<Weighted> {
    let Demands { nodes, edges: wanted, may_repeat, .. } = demands;
    let mut edges = match shape {
        _ if nodes < 3 => Vec::new(),
        Shape::AntiSpfa => chain_with_spokes(dice, demands, span),
        Shape::AntiDijkstra if may_repeat && wanted > 3 * nodes => parallel_improvements(demands, span),
        Shape::AntiDijkstra => hub_behind_spokes(demands, span),
        // Kruskal's algorithm takes them in this order too.
        Shape::DeepUnion => {
            let count = if may_repeat { wanted } else { nodes - 1 };
            (0..count).map(|at| (union(at, nodes), (at as i128).min(span))).collect()
        }
        _ => (1..nodes).map(|node| ((node - 1, node), span)).collect(),
    };
    edges.truncate(wanted);
    // What is still wanted is too heavy to be of use.
    let mut all: Vec<Edge> = edges.iter().map(|&(edge, _)| edge).collect();
    graphs::add_short_edges(&mut all, demands);
    graphs::add_repeats(&mut all, dice, Demands { may_repeat: false, acyclic: true, ..demands });
    let rest = all.split_off(edges.len());
    edges.extend(rest.into_iter().map(|edge| (edge, span)));
    edges
}

/// A light chain, and heavier edges from its start to its other nodes. Each of those starts a wave of improvements,
/// which runs down the rest of the chain just behind a worse one.
fn chain_with_spokes(dice: &mut Dice, Demands { nodes, edges, .. }: Demands, span: i128) -> Vec<Weighted> {
    let chain = (1..nodes).map(|node| ((node - 1, node), 0));
    let spokes = (2..nodes).map(|node| ((0, node), 2 * node as i128)).take_while(|&(_, weight)| weight <= span);
    let mut all: Vec<_> = chain.chain(spokes).take(edges).collect();
    dice.shuffle(&mut all);
    all
}

/// Each spoke improves the hub, which is thus queued once for each, and has an edge to every other node.
fn hub_behind_spokes(Demands { nodes, edges, .. }: Demands, span: i128) -> Vec<Weighted> {
    let spare = (edges + 2).saturating_sub(nodes);
    let spokes = ((nodes - 1) / 2).min(spare).min(usize::try_from(span / 2).unwrap_or(usize::MAX)).max(1);
    let hub = spokes + 1;
    let outward = (1..hub).map(|spoke| ((0, spoke), spoke as i128));
    let inward = (1..hub).map(|spoke| ((spoke, hub), 2 * (spokes - spoke) as i128));
    let onward = (hub + 1..nodes).map(|leaf| ((hub, leaf), span));
    outward.chain(inward).chain(onward).map(|(edge, weight)| (edge, weight.min(span))).collect()
}

/// The same among few nodes: each of many edges to the hub is lighter than the one before.
fn parallel_improvements(Demands { nodes, edges, .. }: Demands, span: i128) -> Vec<Weighted> {
    let improvements = (edges / 2).min(usize::try_from(span).unwrap_or(usize::MAX)).max(1);
    let inward = (0..improvements).rev().map(|weight| ((0, 1), weight as i128));
    let onward = (2..nodes).cycle().map(|leaf| ((1, leaf), span));
    inward.chain(onward).take(edges).collect()
}

/// Union number `at` among so many nodes, which are at least 3. The unions make a tree, and later ones join its ends.
///
/// Without ranks, the lower half grows deep if a union hangs its first root under its second, and the upper half if it
/// does the opposite. Each starts as a chain, which is deep even with compression, and goes on from the chain's far end.
pub fn union(at: usize, nodes: usize) -> Edge {
    let (lower, last) = (nodes / 2, nodes - 1);
    let from_deep_end = |step: usize, length: usize| if 2 * step <= length { step - 1 } else { 0 };
    if at + 1 < lower {
        (from_deep_end(at + 1, lower), at + 1)
    } else if at + 1 < last {
        let step = at + 2 - lower;
        (last - step, last - from_deep_end(step, nodes - lower))
    } else {
        (0, last)
    }
}
