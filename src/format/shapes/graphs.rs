//! Trees and graphs, on nodes that are numbered from 0.

use super::{Family, Shape, lists};
use crate::format::dice::Dice;
use std::collections::HashSet;

pub type Edge = (usize, usize);

/// What a graph must be like.
#[derive(Clone, Copy)]
pub struct Demands {
    pub nodes: usize,
    pub edges: usize,
    pub connected: bool,
    pub acyclic: bool,
    /// Whether the edges that reach every node must lead away from node 0.
    pub rooted: bool,
    /// Whether the nodes keep their numbers, by which each edge goes from a lower node to a higher one.
    pub in_order: bool,
    /// Whether an edge may join a node to itself, or repeat another.
    pub may_repeat: bool,
}

/// The parent of `node` among the nodes before it, in a tree of so many. `node` is at least 1.
pub fn parent(shape: Shape, dice: &mut Dice, node: i128, nodes: usize) -> i128 {
    match shape {
        Shape::Path | Shape::Diamonds => node - 1,
        Shape::Star => 0,
        Shape::Broom => (node - 1).min(nodes as i128 / 2),
        Shape::Binary => (node - 1) / 2,
        // The even nodes are the spine.
        Shape::Caterpillar => (node - 1) / 2 * 2,
        _ => dice.wide(0..=node - 1),
    }
}

/// The parent of each node of a tree. The root has none, and is node 0 unless it may be any.
pub fn parents(shape: Shape, dice: &mut Dice, nodes: usize, has_any_root: bool) -> Vec<Option<usize>> {
    let mut labels: Vec<usize> = (0..nodes).collect();
    if nodes > 0 && (shape.family() != Family::Tree || dice.flip()) {
        dice.shuffle(&mut labels[usize::from(!has_any_root)..]);
    }
    let mut parents = vec![None; nodes];
    for node in 1..nodes {
        parents[labels[node]] = Some(labels[parent(shape, dice, node as i128, nodes) as usize]);
    }
    parents
}

/// The edges of a graph. It has too few only where the demands cannot be met.
pub fn graph(shape: Shape, dice: &mut Dice, demands: Demands) -> Vec<Edge> {
    let mut edges = skeleton(shape, dice, demands);
    edges.truncate(demands.edges);
    let reaching = if demands.rooted { edges.len() } else { 0 };
    if matches!(shape, Shape::Path | Shape::Diamonds) {
        add_short_edges(&mut edges, demands);
    } else {
        add_random_edges(&mut edges, dice, demands);
    }
    add_repeats(&mut edges, dice, demands);
    disguise(shape, &mut edges, reaching, dice, demands);
    edges
}

/// Edges that reach every node, each from a lower node to a higher one.
fn skeleton(shape: Shape, dice: &mut Dice, Demands { nodes, edges, connected, .. }: Demands) -> Vec<Edge> {
    let mut skeleton = Vec::new();
    let mut reached = 1;
    if shape == Shape::Diamonds {
        // Each diamond takes one edge more than a path through its nodes would.
        let spare = if connected { (edges + 1).saturating_sub(nodes) } else { edges / 4 };
        for top in (0..spare.min(nodes.saturating_sub(1) / 3)).map(|diamond| 3 * diamond) {
            skeleton.extend([(top, top + 1), (top, top + 2), (top + 1, top + 3), (top + 2, top + 3)]);
            reached = top + 4;
        }
    }
    if connected || shape == Shape::Diamonds || shape.family() == Family::Tree {
        skeleton.extend((reached..nodes).map(|node| (parent(shape, dice, node as i128, nodes) as usize, node)));
    }
    skeleton
}

/// Edges between near nodes leave a long path long.
pub(super) fn add_short_edges(edges: &mut Vec<Edge>, Demands { nodes, edges: wanted, .. }: Demands) {
    if edges.len() < wanted {
        let taken: HashSet<Edge> = edges.iter().copied().collect();
        let short = (1..nodes).flat_map(|length| (length..nodes).map(move |high| (high - length, high)));
        edges.extend(short.filter(|edge| !taken.contains(edge)).take(wanted - taken.len()));
    }
}

fn add_random_edges(edges: &mut Vec<Edge>, dice: &mut Dice, Demands { nodes, edges: wanted, .. }: Demands) {
    if edges.len() < wanted {
        let taken: HashSet<Edge> = edges.iter().copied().collect();
        let pairs = nodes as i128 * (nodes as i128 - 1) / 2;
        let pair = |number: i128| {
            let high = ((8 * number + 1).isqrt() + 1) / 2;
            ((number - high * (high - 1) / 2) as usize, high as usize)
        };
        let random = lists::distinct(dice, pairs, wanted).into_iter().map(pair);
        edges.extend(random.filter(|edge| !taken.contains(edge)).take(wanted - taken.len()));
    }
}

/// Repeats edges where there are more than pairs of nodes, and now and then where that is allowed.
pub(super) fn add_repeats(edges: &mut Vec<Edge>, dice: &mut Dice, demands: Demands) {
    let Demands { nodes, edges: wanted, connected, acyclic, may_repeat, .. } = demands;
    if may_repeat && dice.one_in(3) {
        let needed = if connected { nodes.saturating_sub(1) } else { 0 };
        edges.truncate(needed.max(edges.len().saturating_sub(1 + wanted / 8)));
    }
    let simple = edges.len();
    for extra in 0..wanted - simple {
        let node = dice.below(nodes.max(1));
        let is_loop = simple == 0 || (may_repeat && !acyclic && dice.one_in(3));
        let (u, v) = if is_loop { (node, node) } else { edges[extra % simple] };
        edges.push(if acyclic { (u, v) } else { (v, u) });
    }
}

/// Renumbers the nodes, and changes the order and the direction of the edges.
///
/// A path keeps its first and last node, which most problems start from and go to. The first `reaching` edges keep
/// their direction.
fn disguise(shape: Shape, edges: &mut [Edge], reaching: usize, dice: &mut Dice, demands: Demands) {
    let is_long = matches!(shape, Shape::Path | Shape::Diamonds | Shape::Caterpillar | Shape::Broom);
    let is_structured = is_long || shape.family() == Family::Tree;
    if is_structured && !dice.flip() {
        return;
    }
    let mut labels: Vec<usize> = (0..demands.nodes.max(1)).collect();
    // In a small graph, the ends of a path should be anywhere.
    let kept = usize::from(is_long && demands.nodes > 20);
    if !demands.in_order {
        dice.shuffle(&mut labels[kept.max(demands.rooted.into())..demands.nodes.max(1) - kept]);
    }
    let turns = !demands.acyclic && (!is_structured || dice.flip());
    for (at, edge) in edges.iter_mut().enumerate() {
        let (u, v) = (labels[edge.0], labels[edge.1]);
        *edge = if turns && at >= reaching && dice.flip() { (v, u) } else { (u, v) };
    }
    dice.shuffle(edges);
}
