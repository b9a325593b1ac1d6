//! The small changes to a program that most often mend one: a file for each kind. They know nothing of the problem but
//! what the `Clues` say.

mod literals;
mod names;
mod operators;
mod statements;
#[cfg(test)]
mod tests;
mod types;
mod values;
mod variables;

use super::grammar::{Grammar, Parsed, Role, role};
use std::collections::HashSet;
use std::ops::Range;
use tree_sitter::Node;
use variables::Variables;

/// An edit of a longer piece of code would hardly be a small one, and costs as much as many to build.
const LONGEST_PIECE: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// Bytes of the text.
    pub span: Range<usize>,
    pub new: String,
    /// Where the span starts.
    pub line: u32,
    pub odds: Odds,
    pub effect: Effect,
}

/// How often an edit of its kind is the one that is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    Usual,
    Common,
    Occasional,
    Rare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    OnValue,
    /// It gives one declaration or operand wider integers.
    WidensOne,
    WidensAll,
    /// It changes which statements run or what they assign, so a compiler may object at some other line.
    OnFlow,
    DropsPrint,
}

/// What the failures suggest.
#[derive(Default)]
pub struct Clues {
    /// The words of the right answers.
    pub words: Vec<String>,
    /// The letters of the inputs.
    pub letters: Vec<char>,
    /// Whether the numbers are large enough to overflow.
    pub has_large_numbers: bool,
    /// The answers are the outputs modulo this.
    pub modulus: Option<i128>,
}

impl Edit {
    /// A line that the edit leaves blank is taken out.
    pub fn applied_to(&self, text: &str) -> String {
        let (before, after) = (&text[..self.span.start], &text[self.span.end..]);
        let (line_start, line_end) = (before.rfind('\n').map_or(0, |end| end + 1), after.find('\n'));
        match line_end {
            Some(end)
                if [&before[line_start..], &self.new, &after[..end]].iter().all(|part| part.trim().is_empty()) =>
            {
                [&before[..line_start], &after[end + 1..]].concat()
            }
            _ => [before, &self.new, after].concat(),
        }
    }
}

/// Every edit of a program, the likeliest kinds first. No two make the same text.
pub fn edits_of(parsed: &Parsed, clues: &Clues) -> Vec<Edit> {
    let nodes = parsed.nodes();
    let variables = Variables::of(parsed, &nodes);
    let mut editor = Editor { parsed, nodes: &nodes, clues, variables: &variables, edits: Vec::new() };
    // Of two that are as likely the earlier is offered, and a wrong name can do by accident what the others do plainly.
    for propose in [operators::propose, literals::propose, values::propose, statements::propose, names::propose] {
        propose(&mut editor);
    }
    if parsed.grammar != Grammar::Python {
        types::propose(&mut editor);
    }
    let (mut edits, mut seen) = (editor.edits, HashSet::new());
    edits.sort_by_key(|edit| edit.odds);
    edits.retain(|edit| seen.insert(trimmed(parsed.text, edit)));
    edits
}

/// What an edit comes to, without the text that it leaves as it was.
fn trimmed(text: &str, edit: &Edit) -> (Range<usize>, Vec<u8>) {
    let (old, new) = (&text.as_bytes()[edit.span.clone()], edit.new.as_bytes());
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    (edit.span.start + start..edit.span.end - end, new[start..new.len() - end].to_vec())
}

struct Editor<'a> {
    parsed: &'a Parsed<'a>,
    nodes: &'a [Node<'a>],
    clues: &'a Clues,
    variables: &'a Variables<'a>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn text(&self, node: Node) -> &'a str {
        self.parsed.of(node)
    }

    fn is(&self, grammar: Grammar) -> bool {
        self.parsed.grammar == grammar
    }

    fn all(&self, wanted: Role) -> Vec<Node<'a>> {
        self.nodes.iter().copied().filter(|&node| role(node) == wanted).collect()
    }

    fn replace(&mut self, node: Node, new: impl Into<String>, odds: Odds) {
        self.add(node.byte_range(), new.into(), odds, Effect::OnValue);
    }

    fn add(&mut self, span: Range<usize>, new: String, odds: Odds, effect: Effect) {
        let text = self.parsed.text;
        if span.len() <= LONGEST_PIECE && text[span.clone()] != new {
            let line = text.as_bytes()[..span.start].iter().filter(|&&byte| byte == b'\n').count() as u32 + 1;
            self.edits.push(Edit { span, new, line, odds, effect });
        }
    }

    /// Exchanges two parts of a node.
    fn swap(&mut self, node: Node, [first, second]: [Node; 2], odds: Odds) {
        let parts = [(first.byte_range(), self.text(second)), (second.byte_range(), self.text(first))];
        self.replace(node, self.parsed.replaced(node, &parts), odds);
    }

    /// Its text, in brackets unless any operator could take it as it is.
    fn as_operand(&self, node: Node) -> String {
        let is_loose = matches!(role(node), Role::Binary | Role::Ternary | Role::Assignment | Role::Unary);
        if is_loose { format!("({})", self.text(node)) } else { self.text(node).into() }
    }

    /// As the language spells a function of its mathematics, such as `max`.
    fn mathematical(&self, function: &str) -> String {
        if self.is(Grammar::Java) { format!("Math.{function}") } else { function.into() }
    }
}

/// The first so many that differ.
fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() == most {
            break;
        }
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// The nodes in the order of their distance from one.
fn nearest<'n>(nodes: &[Node<'n>], to: Node) -> Vec<Node<'n>> {
    let mut sorted = nodes.to_vec();
    sorted.sort_by_key(|node| node.start_byte().abs_diff(to.start_byte()));
    sorted
}
