//! The program's variables, with as much of their scopes and types as keeps most edits from being compile errors.

use crate::lang::grammar::{Grammar, Parsed, Role, ancestors, children, is_field, parent_role, role, within};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use tree_sitter::Node;

/// The type of all numbers, which a compiler mostly converts.
const NUMBER: &str = "number";
const NUMERIC: [&str; 22] = [
    "int",
    "long",
    "short",
    "char",
    "double",
    "float",
    "signed",
    "unsigned",
    "size_t",
    "int64_t",
    "uint64_t",
    "int32_t",
    "ll",
    "LL",
    "ull",
    "lint",
    "i64",
    "ld",
    "Integer",
    "Long",
    "Double",
    "Character",
];

struct Variable {
    /// With `[]` for each dimension. It is empty where nothing is known.
    kind: String,
    scope: Range<usize>,
    /// Whether it is one of C's own arrays, and whether that holds containers.
    is_array: bool,
    holds_containers: bool,
}

impl Variable {
    fn new(kind: &str, scope: Range<usize>) -> Self {
        Self { kind: kind.into(), scope, is_array: false, holds_containers: false }
    }
}

pub struct Variables<'a> {
    parsed: &'a Parsed<'a>,
    declared: HashMap<&'a str, Vec<Variable>>,
    /// The ids of the names that declare them.
    declaring: HashSet<usize>,
}

impl<'a> Variables<'a> {
    pub fn of(parsed: &'a Parsed<'a>, nodes: &[Node<'a>]) -> Self {
        let mut variables = Self { parsed, declared: HashMap::new(), declaring: HashSet::new() };
        if parsed.grammar == Grammar::Python {
            variables.add_bound_names(nodes);
        } else {
            nodes.iter().for_each(|&node| variables.add_declared_names(node));
        }
        variables
    }

    /// Python says nothing of types, but a name that is ever subscripted is seldom meant for one that never is.
    fn add_bound_names(&mut self, nodes: &[Node<'a>]) {
        let names = || nodes.iter().copied().filter(|&node| role(node) == Role::Name);
        let containers: HashSet<_> =
            names().filter(|&name| is_container(name)).map(|name| self.parsed.of(name)).collect();
        for name in names() {
            let is_pattern = |node: &Node| node.kind().contains("pattern");
            let whole = ancestors(name).take_while(is_pattern).last().unwrap_or(name);
            let Some(binder) = whole.parent() else { continue };
            let is_parameter = binder.kind().contains("parameter") && !is_field(whole, &["value"]);
            let is_bound = is_field(whole, &["left"]) && role(binder) != Role::Binary;
            if !is_parameter && !is_bound {
                continue;
            }
            let is_scope = |node: &Node| {
                let is_comprehension = node.kind().ends_with("comprehension") || node.kind() == "generator_expression";
                role(*node) == Role::Function || node.kind() == "lambda" || is_comprehension
            };
            let scope = ancestors(name).find(is_scope).unwrap_or(self.parsed.root()).byte_range();
            let text = self.parsed.of(name);
            let kind = if containers.contains(text) { "[]" } else { "" };
            self.declared.entry(text).or_default().push(Variable::new(kind, scope));
            if is_parameter {
                self.declaring.insert(name.id());
            }
        }
    }

    fn add_declared_names(&mut self, node: Node<'a>) {
        let Some(written) = self.parsed.field(node, "type") else { return self.add_names_of_macro(node) };
        if role(node) == Role::Function {
            return;
        }
        let is_scope = |node: &Node| {
            matches!(role(*node), Role::Block | Role::Loop | Role::Function)
                || node.kind().ends_with("_body")
                || node.kind() == "field_declaration_list"
        };
        let scope = if role(node) == Role::Loop { Some(node) } else { ancestors(node).find(is_scope) };
        let scope = scope.unwrap_or(self.parsed.root()).byte_range();
        let start = if node.kind() == "field_declaration" { scope.start } else { node.start_byte() };
        let declarators: Vec<_> =
            children(node).into_iter().filter(|&child| is_field(child, &["declarator", "name"])).collect();
        for declarator in declarators {
            let end = declarator.child_by_field_name("value").map_or(declarator.end_byte(), |value| value.start_byte());
            let head = &self.parsed.text[declarator.start_byte()..end];
            let is_name = |part: &Node| part.kind().ends_with("identifier") && part.start_byte() < end;
            let names: Vec<_> = within(declarator).into_iter().filter(is_name).collect();
            // `auto [a, b]` declares several.
            let count = if head.trim_start_matches(['&', ' ']).starts_with('[') { names.len() } else { 1 };
            let dimensions = "[]".repeat(head.matches(['[', '*']).count());
            let kind =
                if written == "auto" || written == "var" { String::new() } else { kind_of(written) + &dimensions };
            for &name in names.iter().take(count) {
                self.declaring.insert(name.id());
                let variable = Variable {
                    is_array: !dimensions.is_empty(),
                    holds_containers: written.contains('<') && !written.starts_with("pair"),
                    ..Variable::new(&kind, start..scope.end)
                };
                self.declared.entry(self.parsed.of(name)).or_default().push(variable);
            }
        }
    }

    /// `rep(i, n)` looks like a call that lacks its semicolon, and declares `i` for the statement after it.
    fn add_names_of_macro(&mut self, node: Node<'a>) {
        let Some(statement) = node.parent().filter(|parent| role(node) == Role::Call && parent.has_error()) else {
            return;
        };
        let first = node.child_by_field_name("arguments").and_then(|arguments| arguments.named_child(0));
        let (Some(name), Some(body)) =
            (first.filter(|&first| role(first) == Role::Name), statement.next_named_sibling())
        else {
            return;
        };
        let last = std::iter::successors(Some(body), |body| {
            body.next_named_sibling().filter(|_| role(*body) == Role::Statement && body.has_error())
        })
        .last();
        self.declaring.insert(name.id());
        let variable = Variable::new(NUMBER, node.end_byte()..last.unwrap_or(body).end_byte());
        self.declared.entry(self.parsed.of(name)).or_default().push(variable);
    }

    fn visible(&self, name: &str, at: Node) -> Option<&Variable> {
        let in_scope = self.declared.get(name)?.iter().filter(|variable| variable.scope.contains(&at.start_byte()));
        in_scope.min_by_key(|variable| variable.scope.len())
    }

    /// Whether this node names a variable, other than to declare it.
    pub fn is_use(&self, node: Node) -> bool {
        role(node) == Role::Name
            && !self.declaring.contains(&node.id())
            && !is_field(node, &["function", "name", "attribute", "field"])
            && self.visible(self.parsed.of(node), node).is_some()
    }

    /// Whether every variable in an expression can be named at another place.
    pub fn are_visible_at(&self, expression: Node, place: Node) -> bool {
        within(expression)
            .into_iter()
            .filter(|&part| self.is_use(part))
            .all(|name| self.visible(self.parsed.of(name), place).is_some())
    }

    /// Whether another name could stand where this use does.
    pub fn can_replace(&self, node: Node, other: &str) -> bool {
        let (Some(own), Some(other)) = (self.visible(self.parsed.of(node), node), self.visible(other, node)) else {
            return false;
        };
        let is_unknown = own.kind.is_empty() || other.kind.is_empty();
        match self.parsed.grammar {
            Grammar::Python => own.kind == other.kind || parent_role(node) == Role::Arguments,
            Grammar::C | Grammar::Java => {
                own.kind == other.kind
                    || (is_unknown && !is_container(node) && [&own.kind, &other.kind].contains(&&NUMBER.to_owned()))
            }
        }
    }

    /// The type of a variable, or of an item of one. It is empty if that is not known.
    pub fn kind(&self, node: Node) -> &str {
        let (mut base, mut subscripts) = (node, 0);
        while let Some(inner) = base.named_child(0).filter(|_| role(base) == Role::Subscript) {
            (base, subscripts) = (inner, subscripts + 1);
        }
        let variable = self.visible(self.parsed.of(base), base).filter(|_| role(base) == Role::Name);
        let whole = variable.map_or("", |variable| &variable.kind);
        (0..subscripts).fold(whole, |kind, _| kind.strip_suffix("[]").unwrap_or(""))
    }

    pub fn may_be_number(&self, node: Node) -> bool {
        ["", NUMBER].contains(&self.kind(node))
    }

    pub fn may_be_object(&self, node: Node) -> bool {
        role(node) == Role::Call || !self.may_be_number(node)
    }

    pub fn is_array(&self, name: Node) -> bool {
        self.visible(self.parsed.of(name), name).is_some_and(|variable| variable.is_array)
    }

    pub fn holds_containers(&self, name: Node) -> bool {
        self.visible(self.parsed.of(name), name).is_some_and(|variable| variable.holds_containers)
    }

    /// Whether a variable outlasts the loop or the function that has this body.
    pub fn is_declared_outside(&self, name: Node, body: Node) -> bool {
        let start = body.parent().map_or(0, |owner| owner.start_byte());
        self.visible(self.parsed.of(name), name).is_some_and(|variable| variable.scope.start < start)
    }

    pub fn is_stream(&self, node: Node) -> bool {
        self.kind(node).ends_with("stream")
    }
}

/// Whether it is subscripted here, or asked for a member.
fn is_container(name: Node) -> bool {
    let is_first = name.prev_sibling().is_none();
    is_first && (matches!(parent_role(name), Role::Subscript | Role::Member) || is_field(name, &["object"]))
}

fn kind_of(written: &str) -> String {
    let written = written.replace("std::", "");
    let (mut item, mut dimensions) = (written.trim_end_matches(['[', ']', ' ']), written.matches('[').count());
    while let Some(inner) = item.strip_prefix("vector<").and_then(|inner| inner.strip_suffix('>')) {
        (item, dimensions) = (inner.trim(), dimensions + 1);
    }
    let is_numeric = item.split_whitespace().all(|word| NUMERIC.contains(&word));
    format!("{}{}", if is_numeric { NUMBER } else { item }, "[]".repeat(dimensions))
}
