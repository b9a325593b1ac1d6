//! The pieces of a program that can be watched, and in a compiled one the pieces that can have alternatives.

use crate::lang::edits::Edit;
use crate::lang::grammar::{
    Grammar, Parsed, Role, ancestors, children, is_condition, is_field, line_of, parent_role, role, within,
};
use std::collections::BTreeSet;
use std::ops::Range;
use tree_sitter::Node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Statement,
    /// The place before a block's first statement.
    Opening,
    Condition,
    Value,
    /// A line of a script.
    Line,
}

pub(super) struct Site {
    pub span: Range<usize>,
    /// The code that runs only if this does.
    extent: Range<usize>,
    pub form: Form,
    /// What a value is passed through. javac then names the line of an alternative that is too wide.
    pub typed_by: &'static str,
    pub line: u32,
    /// The compiler has refused it, as where a macro makes the code mean something else.
    pub is_broken: bool,
}

/// Each is before those inside it. A mark gives a position in this list.
pub struct Sites(pub(super) Vec<Site>);

impl Sites {
    pub fn of(parsed: &Parsed) -> Self {
        let site = |span, form, line| Site { span, extent: 0..0, form, typed_by: "", line, is_broken: false };
        let mut sites = Vec::new();
        if parsed.grammar == Grammar::Python {
            // Lines are counted from 1.
            let mut start = 0;
            for (number, line) in (0..).zip([""].into_iter().chain(parsed.text.split_inclusive('\n'))) {
                sites.push(site(start..start + line.len(), Form::Line, number));
                start += line.len();
            }
            for statement in parsed.nodes().into_iter().filter(|&node| role(node) == Role::Statement) {
                sites[line_of(statement) as usize].extent = statement.byte_range();
            }
            return Self(sites);
        }
        for node in parsed.nodes() {
            let Some(form) = form(parsed, node).filter(|_| runs_after_the_start(parsed, node)) else { continue };
            match children(node).first() {
                Some(first) if form == Form::Opening => sites.push(Site {
                    extent: node.byte_range(),
                    ..site(first.start_byte()..first.start_byte(), form, line_of(*first))
                }),
                None if form == Form::Opening => {}
                _ => sites
                    .push(Site { typed_by: typed_by(parsed, node), ..site(node.byte_range(), form, line_of(node)) }),
            }
        }
        Self(sites)
    }

    /// The innermost one that holds an edit.
    pub(super) fn holding(&self, edit: &Edit) -> Option<usize> {
        self.0.iter().rposition(|site| {
            let holds = site.span.start <= edit.span.start && edit.span.end <= site.span.end;
            holds && !site.is_broken && site.span.is_empty() == edit.span.is_empty()
        })
    }

    /// Whether an edit can share a build with others.
    pub fn can_switch(&self, edit: &Edit) -> bool {
        self.0.first().is_some_and(|site| site.form == Form::Line) || self.holding(edit).is_some()
    }

    /// The one that has to run for an edit to matter, if that is known.
    pub fn of_edit(&self, edit: &Edit) -> Option<usize> {
        let around = self.0.iter().rposition(|site| !site.is_broken && site.extent.contains(&edit.span.start));
        match self.0.first()?.form {
            Form::Line => around.or(Some(edit.line as usize)),
            _ => self.holding(edit).or(around),
        }
    }

    /// The line and the text of the first of these that is a statement or a line.
    pub fn first_statement<'t>(&self, among: &BTreeSet<usize>, text: &'t str) -> Option<(u32, &'t str)> {
        let mut sites = among.iter().filter_map(|&site| self.0.get(site));
        let site = sites.find(|site| matches!(site.form, Form::Statement | Form::Line))?;
        Some((site.line, text[site.span.clone()].trim()))
    }
}

fn form(parsed: &Parsed, node: Node) -> Option<Form> {
    let parent = node.parent()?;
    if role(node) == Role::Block {
        return matches!(role(parent), Role::Loop | Role::Function).then_some(Form::Opening);
    }
    if node.has_error() {
        return None;
    }
    if role(node) == Role::Statement {
        return (parent.kind() != "switch_rule").then_some(Form::Statement);
    }
    // Java knows that `while (true)` never ends, and must go on knowing it.
    if is_condition(node) && role(parent) != Role::Ternary && !matches!(role(node), Role::Truth | Role::Declaration) {
        return Some(Form::Condition);
    }
    let has_lambda = || within(node).into_iter().any(|part| role(part) == Role::Function);
    (is_value(parsed, node) && !has_lambda()).then_some(Form::Value)
}

fn typed_by(parsed: &Parsed, node: Node) -> &'static str {
    let declaration =
        ancestors(node).find(|&outer| !matches!(role(outer), Role::Items)).and_then(|declarator| declarator.parent());
    let written = declaration.and_then(|declaration| parsed.field(declaration, "type")).unwrap_or_default();
    let is_number = matches!(role(node), Role::Number | Role::Unary | Role::Binary)
        || (!written.contains('[') && !parsed.of(node).starts_with("new "));
    match written.trim_end_matches(['[', ']', ' ']) {
        "int" if parsed.grammar == Grammar::Java && is_number => "Banrye.asInt",
        "long" if parsed.grammar == Grammar::Java && is_number => "Banrye.asLong",
        _ => "",
    }
}

/// Whether it is an expression that no statement or condition holds.
fn is_value(parsed: &Parsed, node: Node) -> bool {
    if matches!(role(node), Role::Items | Role::Arguments) {
        return false;
    }
    let whole = ancestors(node)
        .take_while(|&outer| matches!(role(outer), Role::Items | Role::Arguments))
        .last()
        .unwrap_or(node);
    let Some(owner) = whole.parent() else { return false };
    match role(owner) {
        Role::Loop if parsed.grammar == Grammar::C => {
            is_field(whole, &["initializer", "update"]) && role(node) != Role::Declaration
        }
        // The arguments of a macro such as `rep(i, n)`.
        Role::Call => {
            whole != node
                && node.prev_named_sibling().is_some()
                && owner.parent().is_some_and(|outer| outer.has_error())
        }
        _ if is_field(whole, &["value"]) && parent_role(owner) == Role::Declaration => {
            let declaration =
                owner.parent().map_or("", |declaration| &parsed.text[declaration.start_byte()..owner.start_byte()]);
            // A constant may be needed as one. A choice between boxed numbers would unbox a `null`.
            let is_fixed = |word: &str| ["const", "constexpr", "static", "Integer", "Long"].contains(&word);
            !declaration.split_whitespace().any(is_fixed)
        }
        _ => false,
    }
}

/// Whether it is in a function that the compiler does not run itself.
fn runs_after_the_start(parsed: &Parsed, node: Node) -> bool {
    let Some(function) = ancestors(node).filter(|&outer| role(outer) == Role::Function).last() else { return false };
    let Some(body) = function.child_by_field_name("body") else { return false };
    let is_constructor = function.kind() == "constructor_declaration" && node == body;
    node.start_byte() >= body.start_byte()
        && !is_constructor
        && !parsed.text[function.start_byte()..body.start_byte()].contains("constexpr")
}
