//! A statement too many, or one that is missing: a way out of a loop, or a reset.

use super::Odds::{self, Common, Occasional, Rare};
use super::{Editor, Effect, distinct};
use crate::lang::grammar::{Grammar, Role, ancestors, children, is_field, parent_role, role, within};
use tree_sitter::Node;

/// How many variables are reset at the start of each loop or function.
const RESETS: usize = 8;
/// The methods that fill a container.
const FILLING: [&str; 10] =
    ["push_back", "push", "insert", "emplace_back", "emplace", "append", "add", "put", "offer", "pb"];

pub fn propose(editor: &mut Editor) {
    for statement in editor.all(Role::Statement).into_iter().filter(|statement| !statement.has_error()) {
        delete(editor, statement);
        change_way_out(editor, statement);
    }
    for block in editor.all(Role::Block) {
        if matches!(parent_role(block), Role::Loop | Role::Function) {
            reset(editor, block);
        }
        if editor.is(Grammar::Python) {
            change_indent(editor, block);
        }
    }
}

/// Whether a call or a statement writes to standard output, by the names that are usual for that.
pub fn prints(editor: &Editor, node: Node) -> bool {
    let head = editor.text(node).split(['(', '<']).next().unwrap_or_default().to_lowercase();
    let is_named = ["print", "cout", "puts", "putchar", "write", "debug", "dbg"].iter().any(|name| head.contains(name));
    is_named && !head.contains('=') && !head.contains("err")
}

fn delete(editor: &mut Editor, statement: Node) {
    let returns_a_value = statement.kind() == "return_statement" && statement.named_child_count() > 0;
    if returns_a_value && editor.is(Grammar::Java) {
        return;
    }
    let is_in_block = parent_role(statement) == Role::Block;
    let shares_its_line = statement.next_sibling().is_some_and(|next| next.kind() == ";");
    let is_alone = statement.parent().is_some_and(|block| children(block).len() == 1);
    let nothing = match editor.parsed.grammar {
        Grammar::Python if is_alone || shares_its_line => "pass",
        Grammar::C | Grammar::Java if !is_in_block => "{}",
        _ => "",
    };
    let effect = if prints(editor, statement) { Effect::DropsPrint } else { Effect::OnFlow };
    editor.add(statement.byte_range(), nothing.into(), Common, effect);
}

/// The statements that leave the code around this one.
fn ways_out(editor: &Editor, statement: Node) -> Vec<&'static str> {
    let function = ancestors(statement).find(|&outer| role(outer) == Role::Function);
    let mut inside = ancestors(statement).take_while(|&outer| role(outer) != Role::Function);
    let mut ways = Vec::new();
    if inside.any(|outer| role(outer) == Role::Loop) {
        ways.extend(if editor.is(Grammar::Python) { ["break", "continue"] } else { ["break;", "continue;"] });
    }
    let is_main = function
        .and_then(|function| editor.parsed.field(function, "declarator"))
        .is_some_and(|name| name.starts_with("main"));
    ways.extend(match (editor.parsed.grammar, function) {
        (Grammar::Python, Some(_)) => Some("return"),
        (Grammar::Python, None) => Some("exit()"),
        (Grammar::C, _) if is_main => Some("return 0;"),
        (_, Some(function)) if editor.parsed.field(function, "type") == Some("void") => Some("return;"),
        _ => None,
    });
    ways
}

fn change_way_out(editor: &mut Editor, statement: Node) {
    let (text, ways) = (editor.text(statement), ways_out(editor, statement));
    if ways.contains(&text) {
        for way in ways {
            editor.add(statement.byte_range(), way.into(), Common, Effect::OnFlow);
        }
        return;
    }
    let branch = if parent_role(statement) == Role::Block { statement.parent() } else { Some(statement) };
    let is_branch = branch.is_some_and(|branch| {
        is_field(branch, &["consequence", "alternative"])
            || branch.parent().is_some_and(|parent| parent.kind() == "else_clause")
    });
    let is_last = branch == Some(statement) || branch.and_then(|branch| children(branch).pop()) == Some(statement);
    if is_branch && is_last && statement.kind() == "expression_statement" {
        let odds = if prints(editor, statement) { Common } else { Occasional };
        for way in ways {
            let both = format!("{text}{}{way}", separator(editor, statement));
            let needs_braces = branch == Some(statement);
            editor.add(
                statement.byte_range(),
                if needs_braces { format!("{{ {both} }}") } else { both },
                odds,
                Effect::OnFlow,
            );
        }
    }
}

/// What stands before a statement on its line.
fn indent<'a>(editor: &Editor<'a>, statement: Node) -> &'a str {
    &editor.parsed.text[statement.start_byte() - statement.start_position().column..statement.start_byte()]
}

/// What goes between a statement and a new one beside it.
fn separator(editor: &Editor, statement: Node) -> String {
    match indent(editor, statement) {
        indent if indent.trim().is_empty() => format!("\n{indent}"),
        _ if editor.is(Grammar::Python) => "; ".into(),
        _ => " ".into(),
    }
}

/// What this body changes, and finds as the last round left it, is set back as it starts.
fn reset(editor: &mut Editor, body: Node) {
    let Some(&first) = children(body).first() else { return };
    let name = body
        .parent()
        .and_then(|function| editor.parsed.field(function, "declarator").or(editor.parsed.field(function, "name")));
    if name.is_some_and(|name| name.starts_with("main")) {
        return;
    }
    let is_outer = |name: Node| editor.variables.is_use(name) && editor.variables.is_declared_outside(name, body);
    let changed = within(body).into_iter().filter_map(|node| changed_name(editor, node)).filter(|&name| is_outer(name));
    let resets = distinct(changed.flat_map(|name| resets_of(editor, name, body)), RESETS);
    let odds = if parent_role(body) == Role::Loop { Occasional } else { Rare };
    for reset in resets {
        let start = first.start_byte();
        editor.add(start..start, format!("{reset}{}", separator(editor, first)), odds, Effect::OnFlow);
    }
}

/// The variable that a node assigns to or fills.
fn changed_name<'n>(editor: &Editor, node: Node<'n>) -> Option<Node<'n>> {
    let mut target = match role(node) {
        Role::Assignment | Role::Step => node.named_child(0)?,
        Role::Call
            if FILLING.iter().any(|method| {
                editor.text(node).split('(').next().is_some_and(|callee| callee.ends_with(&format!(".{method}")))
            }) =>
        {
            node.named_child(0)?
        }
        _ => return None,
    };
    while matches!(role(target), Role::Subscript | Role::Member) {
        target = target.named_child(0)?;
    }
    Some(target)
}

fn resets_of(editor: &Editor, name: Node, body: Node) -> Vec<String> {
    let (text, kind) = (editor.text(name), editor.variables.kind(name));
    // The way in which it was first set is the likeliest.
    let sets_it = |node: &&Node| {
        let is_setting = node.kind().ends_with("_declarator") || node.kind() == "assignment";
        is_setting
            && node.end_byte() <= body.start_byte()
            && node.named_child(0).is_some_and(|first| editor.text(first) == text)
    };
    let earlier = editor.nodes.iter().rfind(sets_it);
    let value = earlier.and_then(|&node| editor.parsed.field(node, "value").or(editor.parsed.field(node, "right")));
    let value = value.filter(|value| !value.starts_with('(') && !value.contains('\n'));
    match (editor.parsed.grammar, value) {
        (Grammar::Python, value) => value.map(|value| format!("{text} = {value}")).into_iter().collect(),
        (Grammar::Java, Some(value)) => vec![format!("{text} = {value};")],
        (Grammar::C, Some(value)) if !kind.ends_with("[]") => vec![format!("{text} = {value};")],
        (_, _) if editor.variables.may_be_number(name) => vec![format!("{text} = 0;")],
        (Grammar::Java, _) if kind.ends_with("[]") => vec![format!("java.util.Arrays.fill({text}, 0);")],
        (Grammar::Java, _) => vec![format!("{text}.clear();")],
        (Grammar::C, _) if !editor.variables.is_array(name) => {
            vec![format!("{text}.clear();"), format!("{text} = {{}};")]
        }
        (Grammar::C, _) if editor.variables.holds_containers(name) => {
            vec![format!("for (auto &each : {text}) each.clear();")]
        }
        (Grammar::C, _) => vec![format!("memset({text}, 0, sizeof {text});")],
    }
}

/// The last statement of a block moves out of it, or the one after it moves in.
fn change_indent(editor: &mut Editor, block: Node) {
    let (inner, Some(whole)) = (children(block), ancestors(block).find(|&outer| parent_role(outer) == Role::Block))
    else {
        return;
    };
    let Some(&last) = inner.last().filter(|_| whole.end_byte() == block.end_byte() && role(whole) != Role::Function)
    else {
        return;
    };
    let (inner_indent, outer_indent) = (indent(editor, last), indent(editor, whole));
    if inner.len() > 1 {
        reindent(editor, last, outer_indent, Occasional);
    }
    if let Some(next) = whole.next_named_sibling().filter(|_| inner_indent.trim().is_empty()) {
        reindent(editor, next, inner_indent, Rare);
    }
}

fn reindent(editor: &mut Editor, statement: Node, new: &str, odds: Odds) {
    let old = indent(editor, statement);
    if old.trim().is_empty() && role(statement) != Role::Inert {
        let text = format!("{new}{}", editor.text(statement).replace(&format!("\n{old}"), &format!("\n{new}")));
        editor.add(statement.start_byte() - old.len()..statement.end_byte(), text, odds, Effect::OnFlow);
    }
}
