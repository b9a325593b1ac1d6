//! Candidates about lists: their order, the graphs that they make, and the values that they share.
//!
//! `narrowed` is the spec with the comparisons that have been learnt.

use super::noticer::{Noticer, SURPRISE, Support, test_cases};
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::outline::{Domain, LoopKind, Outline, ROOT};
use std::collections::BTreeSet;

fn is_whole_number(outline: &Outline, field: FieldId) -> bool {
    matches!(outline.fields[field].domain, Domain::Number { places: 0 })
}

/// Whether an earlier number is its upper bound, as the count of nodes is.
pub fn is_position(narrowed: &Outline, field: FieldId) -> bool {
    is_whole_number(narrowed, field) && !matches!(narrowed.fields[field].high, Expr::Number(_))
}

/// With the field before it in its row.
pub fn pairs(noticer: &mut Noticer, narrowed: &Outline, field: FieldId) {
    let (outline, home) = (noticer.outline, noticer.outline.fields[field].home);
    let siblings = &outline.loops[home].fields;
    let Some(at) = siblings.iter().position(|&sibling| sibling == field).filter(|&at| at > 0) else { return };
    let before = siblings[at - 1];
    let is_plain =
        |end: FieldId| is_whole_number(outline, end) && !outline.fields[end].is_size && !outline.fields[end].optional;
    let is_in_cases = test_cases(outline).is_some_and(|(cases, _)| cases == home);
    if !is_plain(before)
        || !is_plain(field)
        || is_in_cases
        || home == ROOT
        || noticer.run_lengths(home).all(|rows| rows < 3)
    {
        return;
    }
    let (u, v, block) = (noticer.name(before), noticer.name(field), noticer.block_for(home));
    let is_taken = noticer.promises.iter().any(|promise| promise.text.ends_with(&format!(", {u})")));
    if is_taken {
        return;
    }
    let [first_end, second_end] = [before, field].map(|end| &narrowed.fields[end]);
    let are_alike =
        first_end.high == second_end.high || second_end.high.mentions(before) || second_end.low.mentions(before);
    if !(is_position(narrowed, before) && is_position(narrowed, field) && are_alike) {
        if at == 1 {
            noticer.consider(format!("distinct({u}, {v})"), block, Support::Distinctness);
        }
        return;
    }

    let mut learn =
        |promise: &str, [u, v]: [&str; 2]| noticer.consider(format!("{promise}({u}, {v})"), block, Support::Kept);
    let (forwards, backwards) = ([&u[..], &v[..]], [&v[..], &u[..]]);
    let is_tree = learn("tree", forwards);
    if !is_tree && !learn("simple", forwards) {
        learn("distinct", forwards);
    }
    let is_rooted = learn("reachable", forwards) || (is_tree && learn("reachable", backwards));
    if !is_tree && !is_rooted {
        learn("connected", forwards);
    }
    // Edges that all go up have no cycle as it is.
    let is_ordered = second_end.high.mentions(before) || second_end.low.mentions(before);
    if !is_tree && !is_ordered {
        learn("acyclic", forwards);
    }
}

pub fn order(noticer: &mut Noticer, narrowed: &Outline, field: FieldId) {
    let (outline, declared) = (noticer.outline, &noticer.outline.fields[field]);
    let list = outline.item_loop(field);
    let is_in_cases = test_cases(outline).is_some_and(|(cases, _)| cases == list);
    if list == ROOT || is_in_cases || declared.is_size || declared.low == declared.high {
        return;
    }
    let neighbours: usize = noticer.run_lengths(list).map(|rows| rows.saturating_sub(1)).sum();
    let different: BTreeSet<_> = noticer.meanings(field).into_iter().collect();
    if neighbours < SURPRISE || (different.len() < 3 && !declared.is_word()) {
        return;
    }
    let (name, block) = (noticer.name(field), noticer.block_for(list));
    let is_end = noticer
        .promises
        .iter()
        .any(|promise| promise.text.contains(&format!("({name}, ")) || promise.text.ends_with(&format!(", {name})")));
    let is_steady = narrowed.is_steady(&narrowed.fields[field].high, outline.loops[list].parent());
    if is_position(narrowed, field) && is_steady && !is_end {
        let mark = different.first().copied().unwrap_or(0);
        // Without its mark, a list with -1 for the root would be read as a forest under a vertex -1.
        let marked = (mark <= 0).then(|| format!("parents({name}, {mark})"));
        if noticer.consider_first(marked.into_iter().chain([format!("parents({name})")]), block, Support::Kept) {
            return;
        }
    }

    let keys = [name.clone(), format!("-{name}")];
    if let Some(key) = keys.iter().find(|key| noticer.consider(format!("sorted({key})"), block, Support::Unusual)) {
        // It is as much chance that sorted values rise as that any are distinct.
        if noticer.consider(format!("distinct({name})"), block, Support::Distinctness) {
            noticer.promises.last_mut().expect("it was just learnt").text = format!("increasing({key})");
        }
        return;
    }
    // The cells of a grid may differ throughout, and not only within each line.
    let lines = outline.loops[list].parent();
    let is_grid = outline.loops[list].kind == LoopKind::List
        && lines != ROOT
        && test_cases(outline).is_none_or(|(cases, _)| cases != lines);
    if is_grid && noticer.consider(format!("distinct({name})"), noticer.block_for(lines), Support::Distinctness) {
        return;
    }
    noticer.consider(format!("distinct({name})"), block, Support::Distinctness);
}

/// "k occurs in a", whichever of the two comes first. Positions and nodes meet by their nature, and are left out.
pub fn members(noticer: &mut Noticer, narrowed: &Outline, field: FieldId, other: FieldId) {
    let outline = noticer.outline;
    let is_plain = |at: FieldId| {
        let declared = &outline.fields[at];
        declared.is_word() || (is_whole_number(outline, at) && !declared.is_size && !is_position(narrowed, at))
    };
    let (items, list) = (outline.item_loop(field), outline.item_loop(other));
    let are_alike = outline.fields[field].is_word() == outline.fields[other].is_word();
    if !is_plain(field) || !is_plain(other) || !are_alike || list == ROOT {
        return;
    }
    let (name, other_name, block) = (noticer.name(field), noticer.name(other), noticer.block_for(items));
    if other < field || items == list {
        let is_learnt = noticer.promises.iter().any(|promise| promise.text.starts_with(&format!("{name} in ")));
        if !is_learnt {
            noticer.consider(format!("{name} in {other_name}"), block, Support::Surprising);
        }
    } else if outline.encloses(items, list) && !outline.fields[field].is_word() {
        noticer.consider(format!("count({other_name} == {name}) >= 1"), noticer.block_for(list), Support::Surprising);
    }
}
