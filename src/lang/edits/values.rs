//! A value that needs something done to it: one more or less, a modulo, or a call around it.

use super::Odds::{self, Common, Occasional, Rare, Usual};
use super::operators::{gives_truth, is_stream, operator};
use super::{Editor, Effect, LONGEST_PIECE, distinct, literals, statements};
use crate::lang::grammar::{Grammar, Role, ancestors, children, is_field, parent_role, role, within};
use tree_sitter::Node;

/// Where a value stands, if it can be changed there without brackets.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// It is assigned, returned or printed.
    Result,
    /// An index, an argument or one side of a comparison.
    Use,
}

pub fn propose(editor: &mut Editor) {
    let moduli = moduli(editor);
    for &node in editor.nodes {
        if role(node) == Role::Call {
            unwrap(editor, node);
        }
        if role(node) == Role::Assignment {
            change_assignment(editor, node, &moduli);
        }
        let place = place(editor, node);
        if place == Some(Place::Result) && editor.is(Grammar::Python) {
            convert(editor, node);
        }
        if place == Some(Place::Use)
            && editor.is(Grammar::Python)
            && role(node) == Role::Name
            && parent_role(node) == Role::Binary
        {
            editor.replace(node, format!("len({})", editor.text(node)), Rare);
        }
        if !may_be_number(editor, node) || role(node) == Role::Number || is_stored_as_other(editor, node) {
            continue;
        }
        match place {
            Some(place) => change(editor, node, place, &moduli),
            None if is_factor(node) => {
                for sign in ["+", "-"] {
                    editor.replace(node, format!("({} {sign} 1)", editor.text(node)), Rare);
                }
            }
            None => {}
        }
    }
}

/// What the file reduces by, or names as a modulus, and then what the answers seem to be reduced by.
fn moduli(editor: &Editor) -> Vec<String> {
    let is_modulus = |node: &&Node| {
        let is_divisor =
            is_field(**node, &["right"]) && node.parent().is_some_and(|parent| operator(parent).starts_with('%'));
        let is_named = role(**node) == Role::Name && ["mod", "modulo"].contains(&&*editor.text(**node).to_lowercase());
        is_named
            || (is_divisor
                && (role(**node) == Role::Name || literals::value(editor, **node).is_some_and(|value| value > 10)))
    };
    let mut moduli = distinct(editor.nodes.iter().filter(is_modulus).map(|&node| editor.text(node).to_owned()), 2);
    moduli.extend(editor.clues.modulus.map(|modulus| modulus.to_string()));
    moduli
}

fn place(editor: &Editor, node: Node) -> Option<Place> {
    let parent = node.parent()?;
    match (role(parent), parent.kind()) {
        (Role::Binary, _) if is_stream(editor, parent) => {
            (operator(parent) == "<<" && is_field(node, &["right"]) && editor.text(node) != "endl")
                .then_some(Place::Result)
        }
        (Role::Binary, _) => {
            (gives_truth(parent) && !operator(parent).starts_with(['&', '|', 'a', 'o'])).then_some(Place::Use)
        }
        (Role::Assignment, _) => is_field(node, &["right"]).then_some(Place::Result),
        (_, "init_declarator" | "variable_declarator") => is_field(node, &["value"]).then_some(Place::Result),
        (_, "return_statement") => Some(Place::Result),
        (Role::Arguments, _) if parent.parent().is_some_and(|call| statements::prints(editor, call)) => {
            Some(Place::Result)
        }
        (Role::Subscript, _) => {
            (node.prev_sibling().is_some() && node.kind() != "subscript_argument_list").then_some(Place::Use)
        }
        (Role::Items, kind) if kind != "pattern_list" => Some(Place::Use),
        (Role::Arguments, _) | (_, "subscript_argument_list" | "slice" | "dimensions_expr") => Some(Place::Use),
        (_, "array_declarator") => is_field(node, &["size"]).then_some(Place::Use),
        (Role::Ternary, _) => (!is_field(node, &["condition"])).then_some(Place::Use),
        _ => None,
    }
}

fn is_factor(node: Node) -> bool {
    role(node) != Role::Binary
        && node.parent().is_some_and(|parent| {
            role(parent) == Role::Binary && ["*", "/", "//", "%", "**"].contains(&operator(parent))
        })
}

pub fn may_be_number(editor: &Editor, node: Node) -> bool {
    match role(node) {
        Role::Number | Role::Member | Role::Brackets | Role::Ternary => true,
        Role::Name => editor.variables.may_be_number(node) && !["int", "str", "self"].contains(&editor.text(node)),
        Role::Subscript => editor.variables.may_be_number(node),
        Role::Binary | Role::Unary => {
            !gives_truth(node) && !is_stream(editor, node) && !editor.text(node).contains('"')
        }
        Role::Call => !["input", "map", "list", "sorted", "range", "[", "'", "\""]
            .iter()
            .any(|start| editor.text(node).starts_with(start)),
        _ => node.kind() == "cast_expression",
    }
}

fn change(editor: &mut Editor, node: Node, place: Place, moduli: &[String]) {
    let (text, operand) = (editor.text(node), editor.as_operand(node));
    let is_sum = role(node) == Role::Binary && ["+", "-"].contains(&operator(node));
    let is_product = role(node) == Role::Binary && ["*", "/", "//", "%", "**"].contains(&operator(node));
    let term = if is_sum || is_product { text } else { &operand };
    let is_bound = ancestors(node).take(3).any(|outer| role(outer) == Role::Loop);
    // Where it ends in a number, changing that says the same more simply.
    if !is_sum || children(node).last().is_none_or(|&last| role(last) != Role::Number) {
        for sign in ["+", "-"] {
            editor.replace(node, format!("{term} {sign} 1"), if is_bound { Usual } else { Common });
        }
    }
    let odds = |of_result: Odds| if place == Place::Result { of_result } else { Rare };
    let is_computed = place == Place::Result || role(node) == Role::Binary;
    for modulus in moduli.iter().filter(|modulus| is_computed && !text.ends_with(&format!(" {modulus}"))) {
        editor.replace(node, format!("{operand} % {modulus}"), odds(Common));
    }
    let may_be_negative = place == Place::Result && !editor.is(Grammar::Python);
    for modulus in moduli.iter().filter(|_| may_be_negative) {
        let reduced = if operator(node) == "%" { text.into() } else { format!("{operand} % {modulus}") };
        editor.replace(node, format!("({reduced} + {modulus}) % {modulus}"), Occasional);
    }
    if is_computed {
        editor.replace(node, format!("{}({text})", editor.mathematical("abs")), odds(Occasional));
        for least in 0..=1 {
            editor.replace(node, format!("{}({text}, {least})", editor.mathematical("max")), Rare);
        }
    }
    editor.replace(node, format!("2 * {operand}"), Rare);
    if role(node) == Role::Name {
        for (constant, odds) in [("0", if is_bound { Common } else { Rare }), ("1", Rare), ("2", Rare)] {
            editor.replace(node, constant, odds);
        }
    }
    if place == Place::Use {
        borrow_index(editor, node);
    }
}

/// Whether it goes into a variable that is known to be no number.
fn is_stored_as_other(editor: &Editor, node: Node) -> bool {
    let is_stored =
        !editor.is(Grammar::Python) && is_field(node, &["value", "right"]) && parent_role(node) != Role::Binary;
    is_stored
        && node
            .parent()
            .and_then(|parent| parent.named_child(0))
            .is_some_and(|target| !editor.variables.may_be_number(target))
}

/// An index takes the place of another in the same statement, as `n - 1 - i` may that of `i`.
fn borrow_index(editor: &mut Editor, node: Node) {
    let whole = ancestors(node)
        .take_while(|&outer| role(outer) != Role::Block && editor.text(outer).len() < LONGEST_PIECE)
        .last();
    let is_index = |other: &Node| {
        other.parent().map(|parent| parent.kind()) == node.parent().map(|parent| parent.kind())
            && place(editor, *other) == Some(Place::Use)
    };
    let others = whole
        .map(within)
        .unwrap_or_default()
        .into_iter()
        .filter(|other| role(*other) == Role::Binary && !gives_truth(*other) && is_index(other));
    let others = others.filter(|&other| editor.variables.are_visible_at(other, node));
    for other in distinct(others.map(|other| editor.text(other)), 3) {
        editor.replace(node, other, Occasional);
    }
}

/// Python lets a value of the wrong type go far.
fn convert(editor: &mut Editor, node: Node) {
    let text = editor.text(node);
    if !matches!(role(node), Role::Name | Role::Call | Role::Binary | Role::Subscript) {
        return;
    }
    if parent_role(node) == Role::Arguments {
        editor.replace(node, format!("*{}", editor.as_operand(node)), Occasional);
        editor.replace(node, format!("len({text})"), Rare);
    }
    editor.replace(node, format!("int({text})"), Rare);
    if !may_be_number(editor, node) {
        editor.replace(node, format!("sorted({text})"), Occasional);
    }
    // `readline` keeps the end of the line.
    if text.ends_with("input()") || text.ends_with("readline()") {
        editor.replace(node, format!("{text}.rstrip()"), Common);
        editor.replace(node, format!("{text}.split()"), Occasional);
    }
}

/// A call gives way to one of its arguments.
fn unwrap(editor: &mut Editor, call: Node) {
    let arguments = call.child_by_field_name("arguments").map(children).unwrap_or_default();
    if arguments.len() > 2
        || parent_role(call) == Role::Statement
        || call.parent().is_some_and(|parent| parent.has_error())
    {
        return;
    }
    let callee = editor.parsed.field(call, "function").or(editor.parsed.field(call, "name")).unwrap_or_default();
    let keeps_the_type = ["abs", "min", "max", "round", "ceil", "floor", "sorted", "set", "reversed", "int"]
        .iter()
        .any(|name| callee.ends_with(name));
    if callee == "input" && editor.is(Grammar::Python) {
        editor.add(call.byte_range(), "input()".into(), Common, Effect::DropsPrint);
    }
    for argument in arguments.into_iter().filter(|_| keeps_the_type) {
        if let Some(items) = editor.text(argument).strip_prefix('*').filter(|_| argument.kind() == "list_splat") {
            editor.replace(call, format!("{callee}({items})"), Occasional);
            continue;
        }
        let is_operand = matches!(parent_role(call), Role::Binary | Role::Unary);
        editor.replace(
            call,
            if is_operand { editor.as_operand(argument) } else { editor.text(argument).into() },
            Occasional,
        );
    }
}

/// `best = x` may be meant to keep the best so far, and `sum += x` to stay reduced.
fn change_assignment(editor: &mut Editor, node: Node, moduli: &[String]) {
    let (Some(left), Some(right)) = (node.child_by_field_name("left"), node.child_by_field_name("right")) else {
        return;
    };
    if !may_be_number(editor, left)
        || !may_be_number(editor, right)
        || !ancestors(node).any(|outer| role(outer) == Role::Loop)
    {
        return;
    }
    let (target, value) = (editor.text(left), editor.text(right));
    match operator(node) {
        "=" => {
            for function in ["min", "max"] {
                editor.replace(right, format!("{}({target}, {value})", editor.mathematical(function)), Occasional);
            }
        }
        compound @ ("+=" | "-=" | "*=") => {
            for modulus in moduli {
                let whole =
                    format!("{target} = ({target} {} {}) % {modulus}", &compound[..1], editor.as_operand(right));
                editor.replace(node, whole, Occasional);
            }
        }
        _ => {}
    }
}
