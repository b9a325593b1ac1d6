//! A wider type, in a language whose integers have a width.

use super::Odds::{self, Common, Occasional, Rare, Usual};
use super::operators::operator;
use super::{Edit, Editor, Effect, values};
use crate::base::text::regex;
use crate::lang::grammar::{Grammar, Role, children, parent_role, role, within};
use tree_sitter::Node;

pub fn propose(editor: &mut Editor) {
    // An overflow needs large numbers, and most of these edits take a build each.
    let odds = if editor.clues.has_large_numbers { Usual } else { Rare };
    for &node in editor.nodes {
        match role(node) {
            Role::Binary => cast_operand(editor, node, odds),
            Role::Declaration => widen_declaration(editor, node, odds),
            Role::Call => cast_real(editor, node),
            _ => {}
        }
    }
}

impl Edit {
    /// The edit that puts a `new` text, with wider integers, in place of the whole.
    pub fn widening_all(text: &str, new: String) -> Self {
        let same = text.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
        Self { span: 0..text.len(), new, line: same as u32 + 1, odds: Usual, effect: Effect::WidensAll }
    }
}

fn long(editor: &Editor) -> &'static str {
    if editor.is(Grammar::Java) { "long" } else { "long long" }
}

fn widen(editor: &mut Editor, node: Node, new: String, odds: Odds) {
    editor.add(node.byte_range(), new, odds, Effect::WidensOne);
}

fn cast_operand(editor: &mut Editor, node: Node, odds: Odds) {
    let [left, _] = children(node)[..] else { return };
    if !values::may_be_number(editor, node) || (role(left) == Role::Binary && operator(left) == operator(node)) {
        return;
    }
    let operand = editor.as_operand(left);
    match operator(node) {
        "*" | "<<" | "+" if operand.bytes().all(|byte| byte.is_ascii_digit()) => {
            widen(editor, left, format!("{operand}{}", if editor.is(Grammar::Java) { "L" } else { "LL" }), odds);
        }
        "*" | "<<" | "+" => widen(editor, left, format!("({}){operand}", long(editor)), odds),
        "/" => editor.replace(left, format!("(double){operand}"), Occasional),
        _ => {}
    }
}

/// A power that is printed as it is comes out as `8.0` or `1e+06`.
fn cast_real(editor: &mut Editor, call: Node) {
    let callee = editor.parsed.field(call, "function").or(editor.parsed.field(call, "name")).unwrap_or_default();
    if ["pow", "ceil", "floor", "sqrt"].contains(&callee) && matches!(parent_role(call), Role::Arguments | Role::Binary)
    {
        editor.replace(call, format!("({}){}", long(editor), editor.text(call)), Common);
    }
}

fn widen_declaration(editor: &mut Editor, declaration: Node, odds: Odds) {
    let text = editor.text(declaration);
    let names: Vec<_> = children(declaration)
        .into_iter()
        .skip(1)
        .filter_map(|declarator| within(declarator).into_iter().find(|&part| role(part) == Role::Name))
        .collect();
    // `%d` would no longer fit, and the whole file is widened instead.
    let is_formatted = |call: &Node| {
        let callee = editor.parsed.field(*call, "function").unwrap_or_default();
        ["scanf", "printf"].contains(&callee)
            && within(*call).into_iter().any(|part| names.iter().any(|&name| editor.text(name) == editor.text(part)))
    };
    if editor.all(Role::Call).iter().any(is_formatted) || (odds == Rare && parent_role(declaration) == Role::Loop) {
        return;
    }
    let wider = regex(r"(?:\b(?:long|short)\s+)*\bint\b")
        .replace_all(text, long(editor))
        .replace("Integer.parseInt", "Long.parseLong");
    widen(editor, declaration, wider.replace("nextInt", "nextLong").replace("Integer", "Long"), odds);
    editor.replace(declaration, regex(r"\bfloat\b").replace_all(text, "double"), Common);
}
