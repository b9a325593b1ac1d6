//! The fixed tokens that end an uncounted loop, and whether a row could be taken for them.

use super::expr::{FieldId, LoopId};
use super::number;
use super::outline::{Domain, LoopKind, Outline, Step, Terminator};
use super::print::joined_token;
use super::values::Values;

/// How much a row looks like the end of its loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// Such as `0 5` before the line `0`. It is valid, but a program that reads token by token stops at it.
    SameStart,
    Same,
}

/// Gives each uncounted block and list the terminators that follow it.
pub fn mark(outline: &mut Outline) {
    let mut found = Vec::new();
    for outer in &outline.loops {
        find(outline, &outer.body, &mut found);
    }
    for (of, terminator) in found {
        outline.loops[of].terminators.push(terminator);
    }
}

fn find(outline: &Outline, steps: &[Step], found: &mut Vec<(LoopId, Terminator)>) {
    for (at, step) in steps.iter().enumerate() {
        match step {
            Step::Either(_, alternatives) => alternatives.iter().for_each(|steps| find(outline, steps, found)),
            &Step::Loop(of) if outline.loops[of].length.is_some() && outline.loops[of].kind != LoopKind::Word => {
                let checks =
                    steps[at + 1..].iter().take_while(|step| matches!(step, Step::Check(_) | Step::Hidden(_))).count();
                let after = &steps[at + 1 + checks..];
                let endings = match after.first() {
                    Some(Step::Either(_, alternatives)) => alternatives.iter().map(Vec::as_slice).collect(),
                    _ => vec![after],
                };
                found.extend(endings.into_iter().filter_map(|steps| Some((of, opening(outline, steps)?))));
            }
            _ => {}
        }
    }
}

/// The fixed tokens with which these steps start, if there are any.
fn opening(outline: &Outline, steps: &[Step]) -> Option<Terminator> {
    let tokens: Vec<_> = steps.iter().map_while(|step| fixed_token(outline, step)).collect();
    let is_whole_line = matches!(steps.get(tokens.len()), None | Some(Step::EndLine));
    (!tokens.is_empty()).then_some(Terminator { tokens, is_whole_line })
}

fn fixed_token(outline: &Outline, step: &Step) -> Option<String> {
    match step {
        Step::Fixed(token) => Some(token.clone()),
        Step::Value(field) => outline.only_token(*field),
        Step::Joined(parts) => parts.iter().map(|part| fixed_token(outline, part)).collect(),
        _ => None,
    }
}

/// How much the latest row of a loop looks like one of its terminators.
pub fn likeness(outline: &Outline, values: &Values, of: LoopId) -> Likeness {
    let declared = &outline.loops[of];
    let mut closest = Likeness::None;
    for terminator in &declared.terminators {
        let mut row = Comparison { outline, values, wanted: &terminator.tokens, has_free_value: false };
        let stop = row.steps(&declared.body, values.rows(of) - 1).err();
        if stop == Some(Stop::Differs) || !row.wanted.is_empty() {
            continue;
        }
        // Within a line, only the tokens themselves show where a list ends.
        if declared.kind == LoopKind::List || (terminator.is_whole_line && stop != Some(Stop::GoesOn)) {
            return Likeness::Same;
        }
        // A row such as `0 x:1..9` has no other way to start.
        if row.has_free_value {
            closest = Likeness::SameStart;
        }
    }
    closest
}

/// Goes through the first line of a row for as long as its tokens are the `wanted` ones.
struct Comparison<'a> {
    outline: &'a Outline,
    values: &'a Values,
    wanted: &'a [String],
    /// Whether one of the tokens that matched could have been another.
    has_free_value: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Differs,
    /// The line has more tokens than the terminator.
    GoesOn,
    LineEnd,
}

impl Comparison<'_> {
    fn steps(&mut self, steps: &[Step], row: usize) -> Result<(), Stop> {
        for step in steps {
            match step {
                Step::Fixed(token) => self.token(false, |wanted| wanted == token)?,
                Step::Value(field) => self.value(*field, row)?,
                Step::Loop(inner) => self.run(*inner, row)?,
                Step::Either(selector, alternatives) => {
                    let chosen = self.values.columns[*selector].get(row).ok_or(Stop::Differs)?;
                    self.steps(&alternatives[chosen as usize], row)?;
                }
                Step::Joined(parts) => {
                    let token = joined_token(self.outline, self.values, parts, row).ok_or(Stop::Differs)?;
                    self.token(true, |wanted| wanted.as_bytes() == token)?;
                }
                Step::EndLine => return Err(Stop::LineEnd),
                Step::Check(_) | Step::Hidden(_) => {}
            }
        }
        Ok(())
    }

    fn value(&mut self, field: FieldId, row: usize) -> Result<(), Stop> {
        let declared = &self.outline.fields[field];
        let Some(value) = self.values.columns[field].get(row) else { return Ok(()) };
        let is_free = declared.hull.only_value().is_none();
        match &declared.domain {
            Domain::Number { places } => self.token(is_free, |wanted| value_of(wanted, *places) == Some(value)),
            Domain::Choice(words) => self.token(is_free, |wanted| wanted == words[value as usize].0),
            Domain::Letter { .. } | Domain::Length | Domain::Alternative => Ok(()),
        }
    }

    fn run(&mut self, of: LoopId, parent_row: usize) -> Result<(), Stop> {
        let (outline, values) = (self.outline, self.values);
        let (declared, mut rows) = (&outline.loops[of], values.run(of, parent_row));
        if declared.kind != LoopKind::Word || rows.is_empty() {
            return rows.try_for_each(|row| self.steps(&declared.body, row));
        }
        let field = declared.fields[0];
        let Domain::Letter { letters, .. } = &outline.fields[field].domain else { return Ok(()) };
        let word = values.cells(field, rows).map(|(_, letter)| letters[letter as usize]);
        self.token(true, |wanted| wanted.chars().eq(word))
    }

    fn token(&mut self, is_free: bool, is_same: impl FnOnce(&str) -> bool) -> Result<(), Stop> {
        let (wanted, later) = self.wanted.split_first().ok_or(Stop::GoesOn)?;
        if !is_same(wanted) {
            return Err(Stop::Differs);
        }
        self.wanted = later;
        self.has_free_value |= is_free;
        Ok(())
    }
}

/// A terminator's token as a value with these places. A program that reads numbers cannot tell `0` from `0.0`.
pub fn value_of(token: &str, places: u32) -> Option<i128> {
    let shortest = if token.contains('.') { token.trim_end_matches('0').trim_end_matches('.') } else { token };
    number::read(shortest, places)
}
