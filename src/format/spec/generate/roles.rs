//! What a field seems to stand for, as far as the worst cases need to know. A wrong guess only gives a duller input.

use crate::format::spec::expr::{FieldId, Lookup};
use crate::format::spec::outline::{Domain, LoopKind, Outline, ROOT, Step};

/// A field with more values than this is no kind of query.
const MOST_KINDS: i128 = 6;

/// The graph that the problem is about. Other pairs of nodes are queries.
pub fn main_graph(outline: &Outline) -> Option<usize> {
    let promised = outline.graphs.iter().position(|graph| !graph.properties.is_empty());
    promised.or((!outline.graphs.is_empty()).then_some(0))
}

/// The weight of the main graph's edges: the first free number after their ends.
pub fn weight(outline: &Outline) -> Option<FieldId> {
    let [u, v] = outline.graphs[main_graph(outline)?].ends;
    let home = &outline.loops[outline.fields[u].home];
    home.fields.iter().copied().find(|&id| {
        let field = &outline.fields[id];
        let is_free = field.ordered_by.is_none() && !field.optional && field.hull.only_value().is_none();
        id > u.max(v) && is_free && is_amount(outline, id)
    })
}

/// The fields that come with this one, itself included, that name a position or a node, as `l` and `r` do.
/// The ends of the main graph's edges are left out.
pub fn positions_beside(outline: &Outline, id: FieldId) -> Vec<FieldId> {
    // A count of places need not be that of any list.
    let is_count = |name: FieldId| outline.fields[name].is_size || outline.fields[name].home != outline.fields[id].home;
    let is_size = |lookup: &Lookup| matches!(*lookup, Lookup::Name(name) if is_count(name));
    let edges = main_graph(outline).map(|graph| &outline.graphs[graph]);
    let is_position = |&other: &FieldId| {
        let field = &outline.fields[other];
        matches!(field.domain, Domain::Number { places: 0 })
            && !field.is_size
            && field.root.is_none()
            && field.high.lookups().into_iter().any(is_size)
            && !edges.is_some_and(|edges| edges.ends.contains(&other))
    };
    beside(outline, id).into_iter().filter(is_position).collect()
}

/// The fields of its row, or of its side of an `or`.
fn beside(outline: &Outline, id: FieldId) -> Vec<FieldId> {
    let values = |steps: &[Step]| -> Vec<FieldId> {
        steps.iter().filter_map(|step| if let Step::Value(field) = step { Some(*field) } else { None }).collect()
    };
    let body = &outline.loops[outline.fields[id].home].body;
    let mut groups = vec![values(body)];
    for step in body {
        if let Step::Either(_, alternatives) = step {
            groups.extend(alternatives.iter().map(|steps| values(steps)));
        }
    }
    groups.into_iter().find(|group| group.contains(&id)).unwrap_or_default()
}

/// Whether it says which kind of query a line is.
pub fn is_kind(outline: &Outline, id: FieldId) -> bool {
    let field = &outline.fields[id];
    let (lines, kinds) = (&outline.loops[field.home], field.hull.high - field.hull.low + 1);
    let is_first_of_few = lines.fields[0] == id && (2..=MOST_KINDS).contains(&kinds) && has_fixed_bounds(outline, id);
    field.home != ROOT
        && lines.kind == LoopKind::Lines
        && (is_first_of_few || matches!(field.domain, Domain::Alternative))
}

/// Where the kinds are words, the value of the one that the spec names at this place. What adds is mostly named first.
pub fn kind_in_turn(outline: &Outline, id: FieldId, turn: i128) -> Option<i128> {
    let field = &outline.fields[id];
    let Domain::Choice(words) = &field.domain else { return None };
    let written = outline.text[field.span.clone()].split(|letter: char| "{},\" ".contains(letter));
    let mut values = written.filter_map(|name| words.iter().position(|(word, _)| word == name));
    Some(values.nth(usize::try_from(turn).ok()?)? as i128)
}

/// The fields that come with this one and pair up as x and y: neighbours with the same fixed bounds.
pub fn coordinates_beside(outline: &Outline, id: FieldId) -> Vec<FieldId> {
    let home = outline.fields[id].home;
    let (mut coordinates, mut rest) = (Vec::new(), &beside(outline, id)[..]);
    while let [x, y, ..] = *rest {
        let [one, other] = [x, y].map(|field| &outline.fields[field]);
        let are_alike = one.hull == other.hull && one.hull.high - one.hull.low > 1 && !one.optional && !other.optional;
        let is_pair = are_alike && is_amount(outline, x) && is_amount(outline, y);
        if is_pair {
            coordinates.extend([x, y]);
        }
        rest = &rest[1 + usize::from(is_pair)..];
    }
    // One point alone is in no position.
    if home == ROOT && coordinates.len() < 4 { Vec::new() } else { coordinates }
}

/// A number with fixed bounds.
fn is_amount(outline: &Outline, id: FieldId) -> bool {
    matches!(outline.fields[id].domain, Domain::Number { .. }) && has_fixed_bounds(outline, id)
}

/// A size is not counted, whatever its bounds.
fn has_fixed_bounds(outline: &Outline, id: FieldId) -> bool {
    let field = &outline.fields[id];
    !field.is_size && field.low.lookups().is_empty() && field.high.lookups().is_empty()
}
