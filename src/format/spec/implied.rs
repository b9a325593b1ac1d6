//! Goals that a spec implies: ranges must not be empty, there must be enough values and nodes, and the input must fit.

use super::expr::{Expr, Lookup, LoopId};
use super::number::{self, HUGE, Op};
use super::outline::{
    Domain, Goal, Key, LoopKind, Order, Outline, Property, ROOT, Root, Rule, Span, Step, letter_meaning,
};
use super::terminator::value_of;

pub fn add_goals(outline: &mut Outline) {
    for field in 0..outline.fields.len() {
        let field = &outline.fields[field];
        if !field.optional {
            let test = at_most(field.low.clone(), field.high.clone());
            add(outline, field.span.clone(), field.home, test);
        }
    }
    for promise in 0..outline.promises.len() {
        enough_values(outline, promise);
        enough_nodes(outline, promise);
        enough_parents(outline, promise);
    }
    for block in 0..outline.loops.len() {
        avoid_terminators(outline, block);
        avoid_empty_word(outline, block);
    }
    stay_within_room(outline);
}

/// Skips a goal that no input could miss.
fn add(outline: &mut Outline, span: Span, home: LoopId, test: Expr) {
    if outline.hull(&test).low <= 0 {
        outline.goals.push(Goal { span, home, test, is_room: false });
    }
}

fn at_most(left: Expr, right: Expr) -> Expr {
    left.with(Op::AtMost, right)
}

/// `each` for every row of `home` within a row of `scope`.
fn per_row(outline: &mut Outline, each: i128, home: LoopId, scope: LoopId) -> Expr {
    Lookup::Total(outline.add_total(Op::Add, Expr::Number(each), home, scope)).into()
}

/// Distinct rows cannot outnumber the keys.
fn enough_values(outline: &mut Outline, promise: usize) {
    let Rule::Order { order: Order::Distinct | Order::Increasing, ref keys, home, scope } =
        outline.promises[promise].rule
    else {
        return;
    };
    let choices = |key: &Key| {
        let field = &outline.fields[key.as_field()?.0];
        let is_steady = outline.is_steady(&field.low, scope) && outline.is_steady(&field.high, scope);
        (is_steady && !field.optional).then(|| Expr::span(field.low.clone(), field.high.clone()))
    };
    let Some(choices) = keys.iter().map(choices).collect::<Option<Vec<_>>>() else { return };
    let capacity = choices.into_iter().fold(Expr::Number(1), |product, more| more.with(Op::Multiply, product));
    let test = at_most(per_row(outline, 1, home, scope), capacity.with(Op::Max, Expr::Number(0)));
    add(outline, outline.promises[promise].span.clone(), scope, test);
}

fn enough_nodes(outline: &mut Outline, promise: usize) {
    let Rule::Graph(graph, property) = outline.promises[promise].rule else { return };
    let graph = &outline.graphs[graph];
    let end = &outline.fields[graph.ends[0]];
    let list = &outline.loops[end.home];
    if end.optional || list.optional {
        return;
    }
    let (edges, scope) = (list.count.clone().with(Op::Max, Expr::Number(0)), list.parent());
    let nodes = Expr::span(graph.first_node.clone(), graph.last_node.clone());
    let others = nodes.clone().with(Op::Subtract, Expr::Number(1));
    let test = match property {
        Property::Tree => edges.with(Op::Equal, others),
        Property::Connected | Property::Reachable => at_most(others, edges),
        Property::Simple => at_most(edges, nodes.with(Op::Multiply, others).with(Op::Divide, Expr::Number(2))),
        Property::Acyclic => {
            at_most(edges, others.with(Op::Max, Expr::Number(0)).with(Op::Multiply, Expr::Number(HUGE)))
        }
    };
    add(outline, outline.promises[promise].span.clone(), scope, test);
}

fn enough_parents(outline: &mut Outline, promise: usize) {
    let Rule::Parents(field, root) = outline.promises[promise].rule else { return };
    let field = &outline.fields[field];
    let list = &outline.loops[field.home];
    let test = match root {
        Root::Lowest => {
            list.count.clone().with(Op::Equal, field.high.clone().with(Op::Subtract, field.declared[0].clone()))
        }
        Root::Marked(_) => at_most(Expr::Number(1), list.count.clone()),
    };
    add(outline, outline.promises[promise].span.clone(), list.parent(), test);
}

fn avoid_empty_word(outline: &mut Outline, word: LoopId) {
    let word = &outline.loops[word];
    if word.is_never_empty && word.length.is_none() && !word.optional {
        let (span, home, test) = (word.span.clone(), word.parent(), at_most(Expr::Number(1), word.count.clone()));
        add(outline, span, home, test);
    }
}

/// The builder refuses any row that starts like its terminator. For the usual rows, these goals steer it to the
/// nearest one that does not.
fn avoid_terminators(outline: &mut Outline, block: LoopId) {
    let endings = outline.loops[block].terminators.iter();
    let tests: Vec<_> = endings.filter_map(|ending| differs_from(outline, block, &ending.tokens)).collect();
    for test in tests {
        if outline.hull(&test).high > 0 {
            add(outline, outline.loops[block].span.clone(), block, test);
        }
    }
}

/// The condition that a row does not start with these tokens, if it could.
fn differs_from(outline: &Outline, block: LoopId, tokens: &[String]) -> Option<Expr> {
    let line = outline.loops[block].body.iter().take_while(|step| !matches!(step, Step::EndLine));
    let mut tokens = tokens.iter();
    let mut parts = Vec::new();
    for step in line {
        match *step {
            _ if tokens.len() == 0 => break,
            Step::Check(_) => {}
            Step::Value(field) => match outline.fields[field].domain {
                Domain::Length => {}
                Domain::Number { places } => parts.push((Expr::name(field), value_of(tokens.next()?, places)?)),
                _ => return None,
            },
            Step::Loop(word) if outline.loops[word].kind == LoopKind::Word => {
                let (word, token) = (&outline.loops[word], tokens.next().filter(|token| token.len() < 20)?);
                parts.push((word.count.clone(), token.chars().count() as i128));
                for (position, letter) in (0..).zip(token.chars()) {
                    let item = Lookup::Item(word.fields[0], Box::new(Expr::Number(position)));
                    parts.push((item.into(), letter_meaning(letter)));
                }
            }
            _ => return None,
        }
    }
    let differences = parts.into_iter().take(40).map(|(part, fixed)| part.with(Op::Unequal, Expr::Number(fixed)));
    differences.reduce(|one, other| one.with(Op::Or, other)).filter(|_| tokens.next().is_none())
}

/// Keeps the sizes so low that the input fits, even if every value is of the greatest width.
fn stay_within_room(outline: &mut Outline) {
    let widths: Vec<_> = (0..outline.loops.len()).map(|of| row_bytes(outline, of, Width::Greatest)).collect();
    let bytes_with = |rows: &dyn Fn(LoopId) -> i128| {
        let of_loop = |(of, &width): (LoopId, &usize)| {
            outline.loops[of].path.iter().fold(width as i128, |bytes, &outer| bytes.saturating_mul(rows(outer)))
        };
        widths.iter().enumerate().map(of_loop).fold(0, i128::saturating_add)
    };
    let room = outline.most_bytes as i128;
    let least_rows = |of: LoopId| outline.hull(&outline.loops[of].count).low.max(0);
    if bytes_with(&|of| outline.loops[of].most_rows) <= room || bytes_with(&least_rows) > room {
        return;
    }
    let mut bytes = Expr::Number(widths[ROOT] as i128);
    for (of, &width) in widths.iter().enumerate().skip(1) {
        bytes = bytes.with(Op::Add, per_row(outline, width as i128, of, ROOT));
    }
    outline.goals.push(Goal { span: 0..0, home: ROOT, test: at_most(bytes, Expr::Number(room)), is_room: true });
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Least,
    Greatest,
}

/// The bytes of one row of a loop, without those of the loops in it. It is at least 1.
pub fn row_bytes(outline: &Outline, of: LoopId, width: Width) -> usize {
    steps_bytes(outline, &outline.loops[of].body, width).max(1)
}

/// Each token is counted with the space or the line end after it.
fn steps_bytes(outline: &Outline, steps: &[Step], width: Width) -> usize {
    let extreme = |all: &mut dyn Iterator<Item = usize>| if width == Width::Least { all.min() } else { all.max() };
    let bytes = |step: &Step| match step {
        Step::Fixed(token) => Some(token.len() + 1),
        Step::Either(_, alternatives) => {
            extreme(&mut alternatives.iter().map(|steps| steps_bytes(outline, steps, width)))
        }
        Step::Value(field) => {
            let field = &outline.fields[*field];
            match &field.domain {
                Domain::Number { places } => {
                    let values = [field.hull.low, field.hull.nearest(0), field.hull.high];
                    extreme(&mut values.into_iter().map(|value| number::written(value, *places).len() + 1))
                }
                Domain::Choice(words) => extreme(&mut words.iter().map(|(word, _)| word.len() + 1)),
                Domain::Letter { letters, .. } => extreme(&mut letters.iter().map(|letter| letter.len_utf8())),
                Domain::Length | Domain::Alternative => None,
            }
        }
        // The end of a word, or of a line that turns out to be empty.
        Step::Loop(_) => Some(usize::from(width == Width::Greatest)),
        Step::Joined(parts) if width == Width::Greatest => Some(steps_bytes(outline, parts, width)),
        Step::Joined(_) => Some(1),
        Step::EndLine | Step::Check(_) | Step::Hidden(_) => None,
    };
    steps.iter().filter_map(bytes).sum()
}
