//! A source file as a syntax tree. The parsers name their nodes differently, and a `Role` is what they have in common.

use std::iter;
use std::ops::Range;
use tree_sitter::{Node, Parser, Tree};

/// The languages that can be parsed. C is read as C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    Python,
    C,
    Java,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Number,
    /// A string or a character.
    Text,
    Truth,
    Binary,
    Unary,
    /// `++` or `--`.
    Step,
    Assignment,
    Ternary,
    Call,
    Arguments,
    Subscript,
    Member,
    Brackets,
    /// The items of a list, a tuple or an array.
    Items,
    /// One that holds no other, and declares nothing.
    Statement,
    Declaration,
    Block,
    Loop,
    Function,
    /// Nothing in it is the program's logic.
    Inert,
    Other,
}

pub struct Parsed<'a> {
    pub text: &'a str,
    pub grammar: Grammar,
    tree: Tree,
}

impl Grammar {
    #[cfg(feature = "cli")]
    fn language(self) -> Option<tree_sitter::Language> {
        Some(match self {
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::C => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
        })
    }

    /// The library tests only Rust functions, so it is spared the build of these.
    #[cfg(not(feature = "cli"))]
    fn language(self) -> Option<tree_sitter::Language> {
        None
    }

    /// What the parser cannot read, such as a loop that is a macro, is marked as an error, and the rest is kept.
    pub fn parse(self, text: &str) -> Option<Parsed<'_>> {
        let mut parser = Parser::new();
        parser.set_language(&self.language()?).ok()?;
        Some(Parsed { text, grammar: self, tree: parser.parse(text, None)? })
    }
}

impl<'a> Parsed<'a> {
    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Its named nodes, each before its children.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        within(self.root())
    }

    pub fn of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub fn field(&self, node: Node, name: &str) -> Option<&'a str> {
        Some(self.of(node.child_by_field_name(name)?))
    }

    /// The text of a node, with some parts of it replaced. They are in order.
    pub fn replaced(&self, node: Node, parts: &[(Range<usize>, &str)]) -> String {
        let mut text = self.of(node).to_owned();
        for (part, new) in parts.iter().rev() {
            text.replace_range(part.start - node.start_byte()..part.end - node.start_byte(), new);
        }
        text
    }
}

/// The node and the named nodes under it, but for inert ones.
pub fn within(node: Node) -> Vec<Node> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(next) = waiting.pop() {
        found.push(next);
        waiting.extend(children(next).into_iter().rev());
    }
    found
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|&child| role(child) != Role::Inert).collect()
}

/// The innermost first.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    iter::successors(node.parent(), Node::parent)
}

/// Whether a node is one of these fields of its parent.
pub fn is_field(node: Node, names: &[&str]) -> bool {
    let Some(parent) = node.parent() else { return false };
    names.iter().any(|name| parent.children_by_field_name(name, &mut parent.walk()).any(|child| child == node))
}

pub fn parent_role(node: Node) -> Role {
    node.parent().map_or(Role::Other, role)
}

/// Whether it is what an `if` or a loop tests, inside the brackets that the language demands.
pub fn is_condition(node: Node) -> bool {
    let is_test = |node: Node| {
        is_field(node, &["condition"]) && !node.parent().is_some_and(|parent| parent.kind().starts_with("switch"))
    };
    match node.parent() {
        Some(parent) if role(parent) == Role::Brackets => is_test(parent),
        _ => is_test(node) && role(node) != Role::Brackets,
    }
}

pub fn line_of(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}

pub fn role(node: Node) -> Role {
    match node.kind() {
        "identifier" => Role::Name,
        "integer" | "float" | "number_literal" | "decimal_integer_literal" | "decimal_floating_point_literal" => {
            Role::Number
        }
        "string" | "string_literal" | "char_literal" | "character_literal" => Role::Text,
        "true" | "false" => Role::Truth,
        "binary_operator" | "boolean_operator" | "comparison_operator" | "binary_expression" => Role::Binary,
        "unary_operator" | "not_operator" | "unary_expression" => Role::Unary,
        "update_expression" => Role::Step,
        "assignment" | "augmented_assignment" | "assignment_expression" => Role::Assignment,
        "conditional_expression" | "ternary_expression" => Role::Ternary,
        "call" | "call_expression" | "method_invocation" => Role::Call,
        "argument_list" => Role::Arguments,
        "subscript" | "subscript_expression" | "array_access" => Role::Subscript,
        "attribute" | "field_expression" | "field_access" => Role::Member,
        "parenthesized_expression" | "condition_clause" => Role::Brackets,
        "list" | "tuple" | "expression_list" | "pattern_list" | "initializer_list" | "array_initializer" => Role::Items,
        "expression_statement" | "return_statement" | "break_statement" | "continue_statement" => Role::Statement,
        "declaration" | "local_variable_declaration" | "field_declaration" => Role::Declaration,
        "module" | "block" | "compound_statement" | "constructor_body" => Role::Block,
        "for_statement" | "while_statement" | "do_statement" | "for_range_loop" | "enhanced_for_statement" => {
            Role::Loop
        }
        "function_definition" | "method_declaration" | "constructor_declaration" | "lambda_expression" => {
            Role::Function
        }
        "comment"
        | "line_comment"
        | "block_comment"
        | "line_continuation"
        | "import_statement"
        | "import_from_statement"
        | "future_import_statement"
        | "import_declaration"
        | "package_declaration"
        | "preproc_include"
        | "preproc_call"
        | "using_declaration"
        | "decorator"
        | "type"
        | "modifiers"
        | "global_statement"
        | "nonlocal_statement"
        | "assert_statement"
        | "throws" => Role::Inert,
        _ => Role::Other,
    }
}
