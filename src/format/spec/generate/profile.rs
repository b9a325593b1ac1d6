//! What each field is like, as far as that decides which shapes and sizes suit it.

use super::roles;
use crate::format::shapes::numbers::LAST_EXACT;
use crate::format::shapes::{Family, Shape};
use crate::format::spec::expr::{Expr, FieldId, Lookup, LoopId, TotalId};
use crate::format::spec::number::Op;
use crate::format::spec::outline::{Domain, Key, LoopKind, Order, Outline, Property, ROOT, Rule};

/// With more values than this, a grid holds quantities, and not walls.
const MOST_KINDS_OF_CELL: i128 = 10;
/// With fewer values or letters than these, a worst case is no worse than any other.
const ROOM_FOR_AN_ORDER: i128 = 8;
const ROOM_FOR_FACTORS: i128 = 1_000;
const ROOM_FOR_COLLISIONS: i128 = 2_000;

#[derive(Debug)]
pub struct FieldProfile {
    /// The everyday shapes that suit it, and the worst cases.
    pub shapes: Vec<Shape>,
    pub worst_cases: Vec<Shape>,
    /// If it names a position or a node: 0 where a range or a route starts, and 1 where it ends.
    pub end: Option<usize>,
    /// Whether it says which kind of query its line is.
    pub is_kind: bool,
    /// Whether its bounds are the same throughout a run.
    pub is_steady: bool,
    /// Whether its bounds follow a size, so that it is small whenever the input is.
    pub follows_size: bool,
    /// Whether it bounds a size or a list, so that the largest input needs it at its greatest.
    pub is_ceiling: bool,
    /// Whether a later field of its row is bounded from below by it, as `l` is in `l:1..n r:l..n`.
    pub starts_range: bool,
    /// Whether it is the parent in `p[i=2..n]:1..i-1`.
    pub is_parent: bool,
    /// Whether it spells the words of a sorted list.
    pub is_sorted_word: bool,
    /// The loop of lines, if the field fills a rectangle.
    pub grid: Option<LoopId>,
    /// The outermost loop over which a promise about it must be planned.
    pub planned_over: Option<LoopId>,
    /// The graph of whose edges it is an end.
    pub graph: Option<usize>,
    /// The totals that count one of its values, with that value.
    pub quotas: Vec<(TotalId, i128)>,
    /// Whether its goals are about nothing but those counts.
    pub has_only_quotas: bool,
    pub size: SizeProfile,
}

#[derive(Debug, Default)]
pub struct SizeProfile {
    /// How many sizes multiply in the largest table that this one has a say in.
    pub dimensions: u32,
    /// Whether it counts test cases that have sizes of their own.
    pub counts_cases: bool,
    /// The graph whose edges it counts, and the one whose nodes it counts.
    pub edges_of: Option<usize>,
    pub nodes_of: Option<usize>,
    /// The loops that grow faster than it does, such as `a[2^k]`.
    pub steep_loops: Vec<LoopId>,
}

impl FieldProfile {
    pub fn of(outline: &Outline, id: FieldId) -> Self {
        let field = &outline.fields[id];
        let (home, variable) = (&outline.loops[field.home], field.variable);
        let bounds = [&field.low, &field.high];
        let is_size = |lookup: &Lookup| matches!(*lookup, Lookup::Name(name) if outline.fields[name].is_size);
        let is_index = |lookup: &Lookup| matches!(lookup, Lookup::Position(_));
        let bounded = || outline.fields.iter().filter(|other| other.high.mentions(variable));
        let quotas = quotas(outline, id);
        let mut profile = Self {
            shapes: Vec::new(),
            worst_cases: Vec::new(),
            end: roles::positions_beside(outline, id).iter().position(|&other| other == id).map(|at| at % 2),
            is_kind: roles::is_kind(outline, id),
            is_steady: bounds.iter().all(|bound| outline.is_steady(bound, home.parent())),
            follows_size: field.high.lookups().into_iter().any(|lookup| is_size(lookup) || is_index(lookup)),
            is_ceiling: bounded().any(|other| other.is_size || other.home != field.home),
            starts_range: outline.fields.iter().any(|other| other.home == field.home && other.low.mentions(variable)),
            is_parent: is_parent(outline, id),
            is_sorted_word: is_ordered(outline, id, Order::Sorted) || is_ordered(outline, id, Order::Increasing),
            grid: steady_loops(outline, outline.loops[home.parent()].parent(), field.home)
                .filter(|_| home.path.len() > 2),
            planned_over: promise_scope(outline, id, &quotas)
                .and_then(|scope| steady_loops(outline, scope, field.home)),
            graph: outline.graphs.iter().position(|graph| graph.ends.contains(&id)),
            has_only_quotas: has_only_quotas(outline, id, &quotas),
            quotas,
            size: if field.is_size { SizeProfile::of(outline, id) } else { SizeProfile::default() },
        };
        let suitable =
            Shape::ALL.into_iter().filter(|&(_, _, family, _)| !field.is_size && profile.suits(outline, id, family));
        (profile.worst_cases, profile.shapes) =
            suitable.map(|(shape, ..)| shape).partition(|shape| shape.is_worst_case());
        profile
    }

    fn suits(&self, outline: &Outline, id: FieldId, family: Family) -> bool {
        let field = &outline.fields[id];
        let graph = self.graph.map(|graph| &outline.graphs[graph]);
        let is_promised_edge = graph.is_some_and(|graph| !graph.properties.is_empty());
        let (is_listed, span) = (field.home != ROOT, field.hull.high - field.hull.low);
        let is_main_edge = self.graph.is_some() && self.graph == roles::main_graph(outline);
        let is_one_of_two_ends = is_listed && self.end.is_some() && roles::positions_beside(outline, id).len() >= 2;
        let is_whole = matches!(field.domain, Domain::Number { places: 0 }) && self.is_steady && !self.is_ceiling;
        let most_rows = outline.loops[field.home].most_rows;
        match family {
            Family::Tree => graph.is_some() || self.is_parent || field.root.is_some(),
            Family::Graph => graph.is_some_and(|graph| !graph.is(Property::Tree)),
            Family::Edges => is_main_edge || (is_one_of_two_ends && field.optional && outline.graphs.is_empty()),
            Family::Weighted => {
                is_main_edge && roles::weight(outline).is_some() && graph.is_some_and(|graph| !graph.is(Property::Tree))
            }
            _ if is_promised_edge || field.root.is_some() => false,
            Family::Value => true,
            Family::Number => matches!(field.domain, Domain::Number { .. }) && span > 16,
            Family::List => is_listed && self.is_steady,
            Family::Range => {
                is_listed && (self.starts_range || !outline.is_steady(&field.low, outline.loops[field.home].parent()))
            }
            Family::Word => matches!(field.domain, Domain::Letter { .. }),
            Family::Grid => self.grid.is_some() && self.is_steady && span < MOST_KINDS_OF_CELL,
            Family::Text => field.is_word() && span > 0 && most_rows >= ROOM_FOR_AN_ORDER,
            Family::Ends => is_one_of_two_ends || is_main_edge,
            Family::Kinds => self.is_kind,
            Family::Points => roles::coordinates_beside(outline, id).contains(&id),
            Family::Sequence => is_listed && is_whole && span.min(most_rows) >= ROOM_FOR_AN_ORDER - 1,
            Family::Keys => is_listed && is_whole && span.min(most_rows) >= ROOM_FOR_COLLISIONS,
            Family::Heights => self.grid.is_some() && is_whole && span >= ROOM_FOR_COLLISIONS,
            Family::Signed => is_listed && is_whole && field.hull.low < 0 && field.hull.high > 0,
            Family::Factors => is_whole && !self.follows_size && field.hull.high >= ROOM_FOR_FACTORS,
            Family::Huge => is_whole && field.hull.high > LAST_EXACT,
        }
    }
}

/// Whether a field's upper bound is its row's index, give or take a constant.
pub fn is_parent(outline: &Outline, id: FieldId) -> bool {
    let field = &outline.fields[id];
    matches!(field.low, Expr::Number(_)) && field.high.lookups() == [&Lookup::Position(field.home)]
}

/// Whether the whole words of a field are promised to be in this order, before any other key.
pub fn is_ordered(outline: &Outline, field: FieldId, wanted: Order) -> bool {
    outline.promises.iter().any(|promise| match &promise.rule {
        Rule::Order { order, keys, .. } => *order == wanted && matches!(keys[0], Key::Word(word) if word == field),
        _ => false,
    })
}

/// The outermost loop within `scope`, if the counts down to `home` stay the same throughout.
fn steady_loops(outline: &Outline, scope: LoopId, home: LoopId) -> Option<LoopId> {
    let loops = outline.below(scope, home);
    let is_steady = |&inner: &LoopId| outline.is_steady(&outline.loops[inner].count, scope);
    loops.first().copied().filter(|_| loops.iter().all(is_steady))
}

fn promise_scope(outline: &Outline, id: FieldId, quotas: &[(TotalId, i128)]) -> Option<LoopId> {
    match outline.fields[id].ordered_by.map(|promise| &outline.promises[promise].rule) {
        Some(&Rule::Order { scope, .. }) => Some(scope),
        _ => quotas.iter().map(|&(total, _)| outline.totals[total].scope).min(),
    }
}

fn has_only_quotas(outline: &Outline, id: FieldId, quotas: &[(TotalId, i128)]) -> bool {
    let is_quota = |lookup: &Lookup| quotas.iter().any(|&(total, _)| *lookup == Lookup::Total(total));
    let mut goals = outline.fields[id].goals.iter().map(|&goal| &outline.goals[goal]);
    !quotas.is_empty() && goals.all(|goal| goal.test.lookups().into_iter().all(is_quota))
}

fn quotas(outline: &Outline, id: FieldId) -> Vec<(TotalId, i128)> {
    let field = &outline.fields[id];
    let counted = |&total: &TotalId| {
        let Expr::Binary(Op::Equal, name, meaning) = &outline.totals[total].term else { return None };
        let (true, &Expr::Number(meaning)) = (name.as_name() == Some(id), &**meaning) else { return None };
        let value =
            if field.is_symbolic() { field.hull.range().find(|&v| field.meaning(v) == meaning)? } else { meaning };
        Some((total, value))
    };
    outline.loops[field.home].adds_to.iter().filter(|_| !field.optional).filter_map(counted).collect()
}

impl SizeProfile {
    fn of(outline: &Outline, id: FieldId) -> Self {
        let variable = outline.fields[id].variable;
        let is_counted = |of: &LoopId| outline.loops[*of].count.mentions(variable);
        let cases = cases(outline);
        let varies = |of: &&LoopId| Some(**of) != cases && !matches!(outline.loops[**of].count, Expr::Number(_));
        let tables = outline.loops.iter().filter(|inner| inner.path.iter().any(is_counted));
        let is_steep = |of: &LoopId| {
            let mut is_steep = false;
            outline.loops[*of]
                .count
                .visit(&mut |part| is_steep |= matches!(part, Expr::Binary(Op::Multiply | Op::Power, ..)));
            is_steep
        };
        // Pairs of nodes beside a promised graph are queries.
        let has_promises = outline.graphs.iter().any(|graph| !graph.properties.is_empty());
        let graphs =
            || outline.graphs.iter().enumerate().filter(|(_, graph)| graph.properties.is_empty() != has_promises);
        let nodes_of = graphs().find(|(_, graph)| graph.last_node.mentions(variable)).map(|(graph, _)| graph);
        let edges_of =
            graphs().find(|(_, graph)| outline.loops[outline.fields[graph.ends[0]].home].count == Expr::name(id));
        Self {
            dimensions: tables.map(|table| table.path.iter().filter(varies).count() as u32).max().unwrap_or(1).max(1),
            counts_cases: cases.as_ref().is_some_and(is_counted),
            edges_of: edges_of.map(|(graph, _)| graph).filter(|_| nodes_of.is_none()),
            nodes_of,
            steep_loops: (0..outline.loops.len()).filter(is_counted).filter(is_steep).collect(),
        }
    }
}

/// The block of test cases: all that the input holds beside its count, and with written sizes of its own.
pub fn cases(outline: &Outline) -> Option<LoopId> {
    let root = &outline.loops[ROOT];
    let (&[block], &[count]) = (&root.children[..], &root.fields[..]) else { return None };
    let inside = || outline.fields.iter().filter(|field| field.home != ROOT);
    let has_sizes = inside().any(|field| field.is_size && !matches!(field.domain, Domain::Length));
    let is_used_inside = inside().any(|field| field.high.mentions(count))
        || outline.loops[block + 1..].iter().any(|inner| inner.count.mentions(count));
    (outline.loops[block].kind == LoopKind::Lines && has_sizes && !is_used_inside).then_some(block)
}
