//! What follows from a spec without being written in it: which fields are sizes, and which goals each must mind.

use super::expr::{Expr, FieldId, Lookup, LoopId};
use super::implied;
use super::number::Op;
use super::outline::{Domain, Graph, Key, LoopKind, Outline, Rule};
use std::collections::BTreeSet;

pub fn analyse(outline: &mut Outline) {
    hide_from_reader(outline);
    guess_edges(outline);
    mark_sizes(outline);
    mark_ordered(outline);
    implied::add_goals(outline);
    watch_goals(outline);
}

/// A reader cannot work out what depends on a hidden value. It skips such a promise, and takes such a bound at its widest.
fn hide_from_reader(outline: &mut Outline) {
    for id in 0..outline.fields.len() {
        let field = &outline.fields[id];
        let widest = field.declared.each_ref().map(|bound| outline.hull(bound));
        for (side, widest) in [widest[0].low, widest[1].high].into_iter().enumerate() {
            if outline.is_hidden(&outline.fields[id].declared[side]) {
                outline.fields[id].declared[side] = Expr::Number(widest);
            }
        }
    }
    for id in 0..outline.promises.len() {
        let is_hidden = |field: FieldId| outline.fields[field].is_hidden;
        outline.promises[id].is_hidden = match &outline.promises[id].rule {
            Rule::Holds(condition) => outline.is_hidden(condition),
            Rule::Order { keys, .. } => keys.iter().any(|key| match key {
                Key::Number(number) => outline.is_hidden(number),
                Key::Word(word) => is_hidden(*word),
            }),
            Rule::Graph(graph, _) => {
                let Graph { ends, first_node, last_node, .. } = &outline.graphs[*graph];
                ends.iter().any(|&end| is_hidden(end)) || outline.is_hidden(first_node) || outline.is_hidden(last_node)
            }
            Rule::Parents(field, _) => {
                let field = &outline.fields[*field];
                field.is_hidden || outline.is_hidden(&field.low) || outline.is_hidden(&field.high)
            }
            Rule::Among(among) => is_hidden(among.field) || is_hidden(among.source),
        };
    }
}

/// In `repeat m { u:1..n v:1..n }`, nothing is promised, but the shapes and the cuts of a graph still suit.
fn guess_edges(outline: &mut Outline) {
    for lines in outline.loops.iter().skip(1).filter(|block| block.kind != LoopKind::Word) {
        let are_edges = |pair: &&[FieldId]| {
            let [u, v] = [pair[0], pair[1]].map(|end| &outline.fields[end]);
            let is_plain = |end: &FieldId| {
                let field = &outline.fields[*end];
                let is_taken = field.root.is_some() || outline.graphs.iter().any(|graph| graph.ends.contains(end));
                matches!(field.domain, Domain::Number { places: 0 }) && !field.optional && !is_taken
            };
            let counts_nodes = !u.high.lookups().is_empty() && outline.is_steady(&u.high, lines.parent());
            let starts_low = matches!(u.declared[0], Expr::Number(0 | 1));
            let are_alike = u.declared[0] == v.declared[0] && (u.high == v.high || u.declared[1] == v.declared[1]);
            pair.iter().all(is_plain) && are_alike && counts_nodes && starts_low
        };
        if let Some(&[u, v]) = lines.fields.windows(2).find(are_edges) {
            let (first_node, last_node) = (outline.fields[u].declared[0].clone(), outline.fields[u].high.clone());
            outline.graphs.push(Graph { ends: [u, v], first_node, last_node, properties: Vec::new() });
        }
    }
}

fn mark_sizes(outline: &mut Outline) {
    let counts = outline.loops.iter().map(|inner| &inner.count);
    let sizes: Vec<_> = counts.chain(outline.graphs.iter().map(|graph| &graph.last_node)).collect();
    for field in &mut outline.fields {
        let is_whole = !field.is_symbolic() && field.places() == 0;
        field.is_size = is_whole && sizes.iter().any(|size| size.mentions(field.variable));
    }
}

fn mark_ordered(outline: &mut Outline) {
    for (id, promise) in outline.promises.iter().enumerate() {
        let Rule::Order { keys, .. } = &promise.rule else { continue };
        let Some(keys) = keys.iter().map(|key| Some(key.as_field()?.0)).collect::<Option<Vec<_>>>() else { continue };
        for field in outline.fields.iter_mut().filter(|field| keys.contains(&field.variable)) {
            // A promise about this field alone is the harder to keep by chance.
            if field.ordered_by.is_none() || keys.len() == 1 {
                field.ordered_by = Some(id);
            }
        }
    }
}

fn watch_goals(outline: &mut Outline) {
    let influences = Influences::of(outline);
    let mut watches = Vec::new();
    for (id, goal) in outline.goals.iter().enumerate() {
        let mut watchers = influences.on(outline, &goal.test);
        // A goal within a loop can be met by giving the loop no rows.
        watchers.extend(influences.on_rows(outline, goal.home));
        let limited = match &goal.test {
            Expr::Binary(op, more, limit) if matches!(op, Op::AtMost | Op::Less) || is_sum(*op, more) => {
                &influences.on(outline, more) - &influences.on(outline, limit)
            }
            Expr::Binary(op, limit, more) if is_sum(*op, more) => {
                &influences.on(outline, more) - &influences.on(outline, limit)
            }
            _ => BTreeSet::new(),
        };
        watches.push((id, watchers, limited));
    }
    for (goal, watchers, limited) in watches {
        for field in outline.fields.iter_mut().filter(|field| watchers.contains(&field.variable)) {
            field.goals.push(goal);
            if limited.contains(&field.variable) {
                field.limits.push(goal);
            }
        }
    }
}

/// A sum that must equal something is limited by it too.
fn is_sum(op: Op, side: &Expr) -> bool {
    op == Op::Equal && matches!(side, Expr::Lookup(Lookup::Total(_)))
}

/// The variables that have a say in each field and each total, however indirectly.
struct Influences {
    fields: Vec<BTreeSet<FieldId>>,
    totals: Vec<BTreeSet<FieldId>>,
}

impl Influences {
    fn of(outline: &Outline) -> Self {
        let fields = outline.fields.iter().map(|field| BTreeSet::from([field.variable])).collect();
        let mut influences = Self { fields, totals: vec![BTreeSet::new(); outline.totals.len()] };
        // Fields are in order, so one round settles them. A second carries totals into the bounds that use them.
        for _ in 0..2 {
            for (id, field) in outline.fields.iter().enumerate() {
                let on_bounds = [&field.low, &field.high].map(|bound| influences.on(outline, bound));
                influences.fields[id].extend(on_bounds.into_iter().flatten());
            }
            for (id, total) in outline.totals.iter().enumerate() {
                influences.totals[id] = &influences.on(outline, &total.term) | &influences.on_rows(outline, total.home);
            }
        }
        influences
    }

    fn on(&self, outline: &Outline, expr: &Expr) -> BTreeSet<FieldId> {
        let mut all = BTreeSet::new();
        for lookup in expr.lookups() {
            match *lookup {
                Lookup::Name(field) | Lookup::Item(field, _) | Lookup::Mirror(field) => all.extend(&self.fields[field]),
                Lookup::Total(total) => all.extend(&self.totals[total]),
                Lookup::Position(of) => {
                    let counts = outline.loops[of].count.lookups().into_iter();
                    all.extend(counts.filter_map(|count| Expr::from(count.clone()).as_name()));
                }
                Lookup::SameWord(..) | Lookup::SoFar(_) => {}
            }
        }
        all
    }

    fn on_rows(&self, outline: &Outline, of: LoopId) -> BTreeSet<FieldId> {
        outline.loops[of].path.iter().flat_map(|&outer| self.on(outline, &outline.loops[outer].count)).collect()
    }
}
