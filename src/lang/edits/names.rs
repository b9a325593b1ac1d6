//! A wrong name, or two in the wrong order.

use super::Odds::{Common, Occasional, Rare, Usual};
use super::{Editor, Effect, distinct, nearest};
use crate::lang::grammar::{Role, children, is_field, parent_role, role, within};
use std::collections::HashSet;
use tree_sitter::Node;

/// How many other variables are tried for each use, and how many of the nearest count as likely.
const OTHERS: usize = 9;
const LIKELY: usize = 4;

/// Names of the libraries that are taken for each other.
const COUNTERPARTS: &[[&str; 2]] = &[
    ["min", "max"],
    ["min_element", "max_element"],
    ["lower_bound", "upper_bound"],
    ["bisect_left", "bisect_right"],
    ["floor", "ceil"],
    ["floor", "round"],
    ["ceil", "round"],
    ["any", "all"],
    ["gcd", "lcm"],
    ["sum", "len"],
    ["int", "round"],
    ["list", "set"],
    ["list", "sorted"],
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["find", "rfind"],
    ["index", "rindex"],
    ["front", "back"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["begin", "rbegin"],
    ["first", "second"],
    ["first", "last"],
    ["sort", "stable_sort"],
    ["sqrt", "sqrtl"],
    ["print", "println"],
    ["indexOf", "lastIndexOf"],
    ["floor", "lower"],
    ["ceiling", "higher"],
    ["floorKey", "lowerKey"],
    ["ceilingKey", "higherKey"],
    ["pollFirst", "pollLast"],
    ["peekFirst", "peekLast"],
    ["addFirst", "addLast"],
    ["getKey", "getValue"],
    ["MIN_VALUE", "MAX_VALUE"],
    ["nextInt", "nextLong"],
];

/// A file that has a name with one of these often has the same with the other.
const OPPOSITES: &[[&str; 2]] =
    &[["left", "right"], ["min", "max"], ["Min", "Max"], ["lower", "upper"], ["Left", "Right"]];

pub fn propose(editor: &mut Editor) {
    let names: Vec<_> =
        editor.nodes.iter().copied().filter(|node| matches!(node.kind(), "identifier" | "field_identifier")).collect();
    let known: HashSet<_> = names.iter().map(|&name| editor.text(name)).collect();
    let members: Vec<_> = names.iter().copied().filter(|&name| is_data_member(name)).collect();
    for &name in &names {
        if editor.variables.is_use(name) {
            change_variable(editor, name, &names);
        } else if is_called(name) || parent_role(name) == Role::Member {
            change_to_counterpart(editor, name, &known);
        }
    }
    for &member in &members {
        for other in distinct(nearest(&members, member).into_iter().map(|other| editor.text(other)), LIKELY) {
            editor.replace(member, other, Occasional);
        }
    }
    for &node in editor.nodes {
        match role(node) {
            Role::Arguments | Role::Items => swap_items(editor, node),
            Role::Statement => change_throughout(editor, node),
            _ if is_field(node, &["condition"]) => change_throughout(editor, node),
            _ => {}
        }
    }
}

fn is_called(name: Node) -> bool {
    let is_qualified = name.parent().is_some_and(|parent| parent.kind() == "qualified_identifier");
    is_qualified || (parent_role(name) == Role::Call && is_field(name, &["function", "name"]))
}

fn is_data_member(name: Node) -> bool {
    is_field(name, &["attribute", "field"]) && name.parent().is_some_and(|member| parent_role(member) != Role::Call)
}

fn effect_of_changing(name: Node) -> Effect {
    let is_assigned =
        parent_role(name) == Role::Step || (parent_role(name) == Role::Assignment && is_field(name, &["left"]));
    if is_assigned { Effect::OnFlow } else { Effect::OnValue }
}

fn change_variable(editor: &mut Editor, name: Node, names: &[Node]) {
    let others = nearest(names, name).into_iter().map(|other| editor.text(other));
    let others = others.filter(|other| *other != editor.text(name) && editor.variables.can_replace(name, other));
    for (distance, other) in distinct(others, OTHERS).into_iter().enumerate() {
        editor.add(
            name.byte_range(),
            other.into(),
            if distance < LIKELY { Common } else { Occasional },
            effect_of_changing(name),
        );
    }
}

fn change_to_counterpart(editor: &mut Editor, name: Node, known: &HashSet<&str>) {
    let old = editor.text(name);
    let both_ways = |pairs: &'static [[&str; 2]]| pairs.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
    for (_, new) in both_ways(COUNTERPARTS).filter(|(one, _)| *one == old) {
        editor.replace(name, new, if ["min", "max"].contains(&old) { Usual } else { Common });
    }
    for new in both_ways(OPPOSITES).map(|(one, other)| old.replace(one, other)).filter(|new| known.contains(&**new)) {
        editor.replace(name, new, Common);
    }
}

fn swap_items(editor: &mut Editor, node: Node) {
    let items = children(node);
    if items.len() > 5 {
        return;
    }
    for (at, &first) in items.iter().enumerate() {
        for &second in &items[at + 1..] {
            let kinds = [first, second].map(|item| editor.variables.kind(item));
            let are_alike = kinds[0] == kinds[1] || kinds.contains(&"");
            if are_alike
                && [first, second].iter().all(|&item| role(item) != Role::Text && item.kind() != "keyword_argument")
            {
                editor.swap(node, [first, second], Occasional);
            }
        }
    }
}

/// Two variables trade places in all of a statement, or one takes every place of another.
fn change_throughout(editor: &mut Editor, node: Node) {
    let uses: Vec<_> = within(node).into_iter().filter(|&part| editor.variables.is_use(part)).collect();
    let names = distinct(uses.iter().map(|&name| editor.text(name)), 6);
    let renamed = |editor: &Editor, pairs: &[(&str, &str)]| {
        let new = |name: &Node| Some((name.byte_range(), pairs.iter().find(|(old, _)| *old == editor.text(*name))?.1));
        editor.parsed.replaced(node, &uses.iter().filter_map(new).collect::<Vec<_>>())
    };
    for &one in &names {
        let Some(&first_use) = uses.iter().find(|&&name| editor.text(name) == one) else { continue };
        for &other in names.iter().filter(|&&other| other != one && editor.variables.can_replace(first_use, other)) {
            editor.add(node.byte_range(), renamed(editor, &[(one, other), (other, one)]), Occasional, Effect::OnFlow);
            editor.add(node.byte_range(), renamed(editor, &[(one, other)]), Rare, Effect::OnFlow);
        }
    }
}
