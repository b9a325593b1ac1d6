//! Another operator, an operand less, or the operands in another order.

use super::Editor;
use super::Odds::{self, Common, Occasional, Rare, Usual};
use crate::lang::grammar::{Grammar, Role, ancestors, children, is_condition, role};
use tree_sitter::Node;

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// What else each operator may have been meant to be.
const INSTEAD: &[(&str, &[(&str, Odds)])] = &[
    ("+", &[("-", Common), ("*", Occasional)]),
    ("-", &[("+", Common)]),
    ("*", &[("+", Occasional), ("/", Rare)]),
    ("/", &[("%", Occasional), ("*", Occasional)]),
    ("//", &[("/", Occasional), ("%", Occasional), ("*", Rare)]),
    ("%", &[("/", Occasional)]),
    ("**", &[("*", Rare)]),
    ("&", &[("|", Occasional), ("^", Rare)]),
    ("|", &[("&", Occasional), ("^", Occasional)]),
    ("^", &[("|", Occasional), ("&", Rare)]),
    ("<<", &[(">>", Rare)]),
    (">>", &[("<<", Rare)]),
    ("&&", &[("||", Usual)]),
    ("||", &[("&&", Usual)]),
    ("and", &[("or", Usual)]),
    ("or", &[("and", Usual)]),
    ("in", &[("not in", Occasional), ("==", Rare)]),
    ("not in", &[("in", Occasional)]),
    ("is", &[("==", Common)]),
    ("is not", &[("!=", Common)]),
    ("=", &[("+=", Common), ("-=", Rare), ("|=", Rare)]),
    ("+=", &[("=", Common), ("-=", Common), ("*=", Rare)]),
    ("-=", &[("+=", Common), ("=", Occasional)]),
    ("*=", &[("+=", Occasional), ("=", Occasional)]),
    ("|=", &[("=", Occasional), ("^=", Occasional), ("&=", Occasional)]),
    ("&=", &[("=", Occasional), ("|=", Occasional)]),
    ("^=", &[("|=", Occasional), ("=", Occasional)]),
    ("++", &[("--", Rare)]),
    ("--", &[("++", Rare)]),
];

const ONLY_IN_PYTHON: &[(&str, &str)] = &[("/", "//"), ("/=", "//="), ("^", "**"), ("%", "//")];

pub fn propose(editor: &mut Editor) {
    for &node in editor.nodes {
        match role(node) {
            Role::Binary if is_stream(editor, node) => {}
            Role::Binary => {
                replace_operators(editor, node);
                change_operands(editor, node);
            }
            Role::Assignment | Role::Step => replace_operators(editor, node),
            Role::Unary => {
                if let [operand] = children(node)[..] {
                    editor.replace(node, editor.text(operand), Occasional);
                }
            }
            Role::Ternary => {
                if let [first, second, third] = children(node)[..] {
                    editor.swap(node, [if editor.is(Grammar::Python) { first } else { second }, third], Occasional);
                }
            }
            _ => {}
        }
        // An `else if` may be meant as an `else`.
        if is_condition(node) && ancestors(node).take(2).all(|outer| role(outer) != Role::Loop) {
            for truth in if editor.is(Grammar::Python) { ["True", "False"] } else { ["true", "false"] } {
                editor.replace(node, truth, Rare);
            }
        }
        // A comparison is negated by another comparison.
        if is_condition(node) && !matches!(role(node), Role::Unary | Role::Truth) && !is_comparison(node) {
            let not = if editor.is(Grammar::Python) { "not " } else { "!" };
            editor.replace(node, format!("{not}{}", editor.as_operand(node)), Occasional);
        }
    }
}

/// A chain of comparisons has several.
fn operators(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).filter(|child| !child.is_named()).collect()
}

pub fn operator(node: Node<'_>) -> &str {
    operators(node).first().map_or("", |operator| operator.kind())
}

fn is_comparison(node: Node) -> bool {
    role(node) == Role::Binary && COMPARISONS.contains(&operator(node))
}

pub fn gives_truth(node: Node) -> bool {
    let is_logical = ["&&", "||", "and", "or", "!", "not"].contains(&operator(node));
    is_comparison(node) || node.kind() == "comparison_operator" || is_logical
}

/// Whether it is C++'s `cout << a << b`, or the same for reading.
pub fn is_stream(editor: &Editor, node: Node) -> bool {
    let mut first = node;
    while role(first) == Role::Binary && ["<<", ">>"].contains(&operator(first)) {
        let Some(left) = first.child_by_field_name("left") else { return false };
        first = left;
    }
    let name = editor.text(first).trim_start_matches("std::");
    first != node
        && editor.is(Grammar::C)
        && (["cin", "cout", "cerr"].contains(&name) || editor.variables.is_stream(first))
}

fn replace_operators(editor: &mut Editor, node: Node) {
    for operator in operators(node) {
        let old = operator.kind();
        if COMPARISONS.contains(&old) {
            for new in COMPARISONS {
                editor.replace(operator, new, odds_of_comparison(old, new));
            }
        }
        for &(new, odds) in INSTEAD.iter().filter(|(known, _)| *known == old).flat_map(|(_, others)| *others) {
            editor.replace(operator, new, odds);
        }
        if editor.is(Grammar::Python) {
            for &(_, new) in ONLY_IN_PYTHON.iter().filter(|(known, _)| *known == old) {
                editor.replace(operator, new, Common);
            }
        }
    }
}

fn odds_of_comparison(old: &str, new: &str) -> Odds {
    match [old.min(new), old.max(new)] {
        ["<", "<="] | [">", ">="] => Usual,
        ["<", ">"] | ["<=", ">="] | ["!=", "=="] | ["<=", "=="] | ["==", ">="] => Common,
        _ => Occasional,
    }
}

fn change_operands(editor: &mut Editor, node: Node) {
    let [left, right] = children(node)[..] else { return };
    let (operator, [left_text, right_text]) = (operator(node), [left, right].map(|side| editor.text(side)));
    if is_comparison(node) {
        // In Java `==` compares two strings or two boxed numbers by their identity.
        if editor.is(Grammar::Java) && ["==", "!="].contains(&operator) && editor.variables.may_be_object(left) {
            let not = if operator == "!=" { "!" } else { "" };
            editor.replace(node, format!("{not}{}.equals({right_text})", editor.as_operand(left)), Common);
        }
        return;
    }
    if node.kind() == "comparison_operator" {
        return;
    }
    editor.replace(node, left_text, if right_text == "1" { Usual } else { Occasional });
    editor.replace(node, right_text, Occasional);
    if ["-", "/", "//", "%", "**"].contains(&operator) && role(left) != Role::Binary {
        editor.swap(node, [left, right], Occasional);
    }
    if operator == "/" || operator == "//" {
        let divisor = editor.as_operand(right);
        editor.replace(node, format!("({left_text} + {divisor} - 1) {operator} {right_text}"), Occasional);
    }
    regroup(editor, node, [left, right]);
}

/// Brackets that change which operator comes first.
fn regroup(editor: &mut Editor, node: Node, [left, right]: [Node; 2]) {
    let [one, other] = [left, right].map(|side| Some(children(side)).filter(|_| role(side) == Role::Binary));
    for (first, last) in [
        (one.and_then(|parts| parts.last().copied()), Some(right)),
        (Some(left), other.and_then(|parts| parts.first().copied())),
    ] {
        let (Some(first), Some(last)) = (first, last) else { continue };
        let brackets = [(first.start_byte()..first.start_byte(), "("), (last.end_byte()..last.end_byte(), ")")];
        editor.replace(node, editor.parsed.replaced(node, &brackets), Occasional);
    }
}
