//! The edges of a graph among the fields, and what a statement says or implies of them.

use super::formula::Expr;
use super::layout::FieldId;
use super::phrases::Phrase;
use super::plan::Plan;
use super::sentence::{Section, Sentence};

/// The first two neighbours in repeated lines whose values go up to a count. Those that may be a tree come first.
pub fn edges(plan: &Plan) -> Option<[FieldId; 2]> {
    let is_a_node = |&end: &FieldId| plan.values[end].highs.iter().any(|high| high.constant().is_none());
    neighbours(plan).filter(|ends| ends.iter().all(is_a_node)).min_by_key(|&[u, _]| !has_one_edge_less(plan, u))
}

fn neighbours<'p>(plan: &'p Plan) -> impl Iterator<Item = [FieldId; 2]> + 'p {
    let may_be_an_end = |id: FieldId| {
        let place = &plan.places[id];
        place.rows.is_some()
            && place.list.is_none()
            && place.form.is_none()
            && !plan.values[id].is_word
            && plan.numbers(id).is_some()
    };
    let pairs = plan.ids().skip(1).map(|id| [id - 1, id]);
    pairs.filter(move |&[u, v]| may_be_an_end(u) && may_be_an_end(v) && plan.places[u].path == plan.places[v].path)
}

/// The ends of edges seldom have bounds of their own, and nor have other numbers of nodes.
pub fn imply_nodes(plan: &mut Plan, sentences: &[Sentence]) {
    let is_open =
        |plan: &Plan, id: FieldId| plan.values[id].highs.is_empty() && !plan.values[id].is_word && !plan.is_a_count(id);
    let is_said = |phrase: Phrase| {
        sentences.iter().any(|sentence| sentence.section != Section::Story && phrase.is_in(&sentence.pattern))
    };
    let is_named =
        |end: FieldId| Phrase::Node.is_in(&plan.layout.fields[end].clause) || Phrase::Node.is_in(&plan.about[end]);
    let open_ends = neighbours(plan)
        .filter(|ends| (is_said(Phrase::Edge) || is_named(ends[0])) && ends.iter().all(|&end| is_open(plan, end)));
    let found = open_ends.filter_map(|ends| Some((ends, range_of_nodes(plan, &ends)?))).next();
    if let Some(([u, v], range)) = found {
        [u, v].into_iter().for_each(|end| plan.set_range(end, range.clone()));
        // Where nothing is said, a loop is far more often forbidden than needed.
        if !is_said(Phrase::LoopsAllowed) {
            plan.promise(format!("{} != {}", plan.names[u], plan.names[v]), plan.scope_of_line(u), None);
        }
    }
    let Some([u, _]) = edges(plan) else { return };
    for id in plan.ids() {
        let words = if plan.about[id].is_empty() { &plan.layout.fields[id].clause } else { &plan.about[id] };
        let is_later_pair =
            id > u && neighbours(plan).any(|ends| ends.contains(&id)) && plan.places[id].path != plan.places[u].path;
        if !is_open(plan, id)
            || plan.places[id].path == plan.places[u].path
            || !(Phrase::Node.is_in(words) || is_later_pair)
        {
            continue;
        }
        if !Phrase::HowMany.is_in(words)
            && let Some(range) = range_of_nodes(plan, &[id, u])
        {
            plan.set_range(id, range);
            plan.guesses.extend(
                (!Phrase::Node.is_in(&plan.layout.fields[id].clause)).then(|| format!("{} is a node", plan.names[id])),
            );
        }
    }
}

/// The first count that these fields keep to in the samples.
fn range_of_nodes(plan: &Plan, ids: &[FieldId]) -> Option<[Expr; 2]> {
    let least = ids.iter().filter_map(|&id| plan.numbers(id)).flatten().min().unwrap_or(1).min(1);
    let counts =
        plan.ids().filter(|&count| plan.can_see(ids[0], count) && !plan.has_many(count) && !plan.counts_cases(count));
    let mut counts: Vec<_> = counts.collect();
    counts.sort_by_key(|&count| !Phrase::Node.is_in(&plan.about[count]));
    let ranges = counts.into_iter().map(|count| [Expr::Number(least), plan.name_of(count).plus(least - 1)]);
    ranges.filter(|_| least >= 0).find(|[low, high]| ids.iter().all(|&id| plan.holds(id, Some(low), Some(high))))
}

/// Whether the phrase has been taken in.
pub fn fit(plan: &mut Plan, phrase: Phrase, sentence: usize) -> bool {
    // The count of nodes may be a constant.
    let alike = |&[u, v]: &[FieldId; 2]| phrase != Phrase::Tree && plan.values[u].highs == plan.values[v].highs;
    let Some([u, v]) = edges(plan).or_else(|| neighbours(plan).find(alike)) else {
        return phrase == Phrase::Tree && fit_parents(plan, sentence);
    };
    let ends = format!("{}, {}", plan.names[u], plan.names[v]);
    let text = match phrase {
        Phrase::Tree | Phrase::Connected | Phrase::Acyclic if has_one_edge_less(plan, u) => format!("tree({ends})"),
        Phrase::Tree => return fit_parents(plan, sentence),
        Phrase::Connected => format!("connected({ends})"),
        // No promise says that an undirected graph is a forest.
        Phrase::Acyclic if !plan.is_directed => return false,
        Phrase::Acyclic => format!("acyclic({ends})"),
        Phrase::NoLoops => ends.replace(",", " !="),
        _ if plan.is_directed => {
            if phrase == Phrase::Simple {
                fit(plan, Phrase::NoLoops, sentence);
            }
            format!("distinct({ends})")
        }
        _ => format!("simple({ends})"),
    };
    plan.promise(text, plan.scope_of_all(u), Some(sentence));
    true
}

/// A statement may describe a tree in words that no phrase knows. The samples then show it.
pub fn suppose_a_tree(plan: &mut Plan) {
    if let Some([u, v]) = edges(plan).filter(|&[u, _]| has_one_edge_less(plan, u)) {
        plan.promise(format!("tree({}, {})", plan.names[u], plan.names[v]), plan.scope_of_all(u), None);
    }
}

fn has_one_edge_less(plan: &Plan, end: FieldId) -> bool {
    matches!(&plan.places[end].rows, Some(rows) if matches!(rows.count, Expr::Binary('-', ..)))
}

fn fit_parents(plan: &mut Plan, sentence: usize) -> bool {
    let has_high = |id: FieldId, is_index: bool| {
        plan.values[id].highs.iter().flat_map(Expr::names).any(|name| plan.called(name).is_empty() == is_index)
    };
    // Parents that come before their children make a tree of themselves.
    if plan.ids().any(|id| has_high(id, true)) {
        return true;
    }
    let Some(id) = plan.ids().find(|&id| plan.has_many(id) && has_high(id, false)) else {
        return plan.ids().all(|id| !plan.has_many(id));
    };
    let count = plan.places[id].count();
    let text = match plan.numbers(id).into_iter().flatten().min() {
        Some(mark) if count.is_some_and(|count| count.count.as_name().is_some()) => {
            format!("parents({}, {mark})", plan.names[id])
        }
        _ => format!("parents({})", plan.names[id]),
    };
    plan.promise(text, plan.scope_of_all(id), Some(sentence));
    true
}
