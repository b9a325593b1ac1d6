//! What numbers and words share: the bounds of a value or of a length, and the marks in a grid.

use super::formula::Expr;
use super::layout::{Count, FieldId};
use super::plan::Plan;
use crate::format::learn::text::round;

/// In fewer, a value comes once by chance.
const MANY_CELLS: usize = 12;

/// All of a field's lower or upper bounds in one, less any that a sample breaks.
pub fn stated(plan: &mut Plan, id: FieldId, is_low: bool) -> Option<String> {
    let values = &plan.values[id];
    let (mut constants, mut others, mut broken) = (Vec::new(), Vec::new(), Vec::new());
    let exact = values
        .lows
        .iter()
        .find(|low| low.constant().is_none() && values.highs.contains(low) && plan.holds(id, Some(low), Some(low)));
    if let Some(exact) = exact.and_then(|exact| plan.bound_for(id, exact)) {
        return Some(exact);
    }
    for bound in if is_low { &values.lows } else { &values.highs } {
        let Some(text) = plan.bound_for(id, bound) else { continue };
        if !plan.holds(id, is_low.then_some(bound), (!is_low).then_some(bound)) {
            broken.push(format!("{} {} {text}", plan.names[id], if is_low { "<" } else { ">" }));
        } else if let Some(number) = bound.constant() {
            constants.push(number);
        } else if !others.contains(&text) {
            others.push(text);
        }
    }
    plan.guesses.extend(broken);
    let (function, constant) =
        if is_low { ("max", constants.into_iter().max()) } else { ("min", constants.into_iter().min()) };
    constant.map(round).into_iter().chain(others).reduce(|all, next| format!("{function}({all},{next})"))
}

/// A bound that follows from a total, or from a later field, as that of `k` does from `k <= n` and `n <= 100`.
pub fn ceiling(plan: &Plan, id: FieldId) -> Option<String> {
    let is_above = |later: &FieldId| {
        plan.values[*later].lows.iter().flat_map(Expr::names).any(|name| plan.layout.fields[id].is_called(name))
    };
    let of_later = plan.ids().filter(|&later| later > id).filter(is_above).flat_map(|later| &plan.values[later].highs);
    let own = plan.values[id].ceiling.iter().flat_map(|ceiling| match ceiling {
        Expr::Call(function, arguments) if function == "min" => &arguments[..],
        Expr::Binary('-', whole, _) if plan.bound_for(id, ceiling).is_none() => std::slice::from_ref(&**whole),
        other => std::slice::from_ref(other),
    });
    // There are no more items than their total, as long as each is at least 1.
    let is_counted = |&item: &FieldId| {
        let (place, is_it) = (&plan.places[item], |count: &Count| count.count == plan.name_of(id));
        plan.values[item].has_a_total
            && (place.list.iter().chain(&place.rows).any(is_it) || (plan.counts_cases(id) && !plan.has_many(item)))
    };
    let of_items = plan
        .ids()
        .filter(is_counted)
        .filter(|&item| plan.values[item].is_word || plan.holds(item, Some(&Expr::Number(1)), None));
    own.chain(of_later)
        .chain(of_items.flat_map(|item| &plan.values[item].ceiling))
        .find_map(|high| plan.bound_for(id, high))
}

/// A value that a grid has once in each sample is most likely a start or a goal, whether or not a phrase has said so.
pub fn suppose_marks(plan: &mut Plan, id: FieldId, values: Vec<String>) {
    let place = &plan.places[id];
    let is_a_grid =
        place.rows.is_some() && (place.list.is_some() || plan.seen[id].iter().any(|seen| seen.token.len() > 1));
    let cells: usize = plan.seen[id].iter().map(|seen| seen.token.len()).sum();
    if is_a_grid && cells >= MANY_CELLS && !place.is_in_cases && (3..=8).contains(&values.len()) {
        for value in values {
            plan.promise(format!("count({}, {value}) == 1", plan.names[id]), plan.scope_of_all(id), None);
        }
    }
}
