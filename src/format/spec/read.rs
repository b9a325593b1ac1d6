//! The validator: reads a file by a spec, and says exactly where it is not valid.
//!
//! It shares no choice with the generator, so each is a check on the other.

use super::expr::{FieldId, LoopId};
use super::interval::Interval;
use super::joined::part_length;
use super::number;
use super::outline::{Domain, LoopKind, Outline, PromiseId, ROOT, Span, Step, Terminator};
use super::terminator::{Likeness, likeness};
use super::tokens::Tokens;
use super::values::Values;
use super::walk::{Progress, Walk};
use crate::model::{Allowed, Expectation, Found, InputFault, InputFaultKind, Position};

/// Empty lines may be missing from a file, so it may stand for this many more rows than its bytes explain.
const SPARE_ROWS: usize = 1 << 20;
/// A byte may begin a row of each loop around it, and may be read again for each alternative.
const ROWS_PER_BYTE: usize = 16;
/// The count of a loop that is read until something else comes.
const UNKNOWN: usize = usize::MAX;

type Read<T> = Result<T, InputFault>;

/// Refuses a row that looks more like its terminator than `allowed`.
pub fn read(outline: &Outline, text: &str, allowed: Likeness) -> Read<Values> {
    let rows_left = ROWS_PER_BYTE * text.len() + SPARE_ROWS;
    let walk = Walk { is_reading: true, ..Walk::new(outline) };
    let mut reader = Reader { walk, tokens: Tokens::new(text), allowed, rows_left, furthest: None };
    let result = reader.row(ROOT, 0, 1).and_then(|()| match reader.tokens.next() {
        Some(token) => Err(reader.mismatch(Expectation::InputEnd, Some(token))),
        None => Ok(()),
    });
    match (result, reader.furthest) {
        (Ok(()), _) => Ok(reader.walk.values),
        (Err(_), Some((taken, fault))) if taken >= reader.tokens.taken => Err(fault),
        (Err(fault), _) => Err(fault),
    }
}

struct Reader<'a> {
    walk: Walk<'a>,
    tokens: Tokens<'a>,
    allowed: Likeness,
    rows_left: usize,
    /// The fault that last ended an uncounted block, and after how many tokens. If what follows the block does
    /// not fit either, this is the likelier mistake.
    furthest: Option<(usize, InputFault)>,
}

impl<'a> Reader<'a> {
    fn row(&mut self, of: LoopId, position: usize, count: usize) -> Read<()> {
        self.walk.begin_row(of, position, count);
        self.rows_left = self.rows_left.checked_sub(1).ok_or_else(|| self.fault(InputFaultKind::TooLong))?;
        let mut start = self.tokens;
        self.steps(&self.walk.outline.loops[of].body)?;
        if likeness(self.walk.outline, &self.walk.values, of) > self.allowed || self.ends_list(of, start) {
            start.next();
            return Err(InputFault { line: start.line, kind: InputFaultKind::EarlyTerminator });
        }
        self.walk.end_row(of).map_err(|promise| self.broken(promise))
    }

    /// Whether the terminator of a list starts at `place`. It may be longer than one item.
    fn ends_list(&self, of: LoopId, place: Tokens) -> bool {
        let declared = &self.walk.outline.loops[of];
        declared.kind == LoopKind::List
            && declared.terminators.iter().any(|ending| place.past(&ending.tokens).is_some())
    }

    fn steps(&mut self, steps: &[Step]) -> Read<()> {
        for (at, step) in steps.iter().enumerate() {
            match step {
                Step::Value(field) => self.value(*field)?,
                Step::Fixed(fixed) => {
                    let token = self.tokens.next();
                    if token != Some(fixed) {
                        return Err(self.mismatch(Expectation::Tokens(vec![fixed.clone()]), token));
                    }
                }
                Step::Loop(inner) => self.run(*inner, &steps[at + 1..])?,
                Step::Either(selector, alternatives) => self.either(*selector, alternatives)?,
                Step::Joined(parts) => self.joined(parts)?,
                Step::Hidden(_) => {}
                Step::EndLine => self.end_line()?,
                Step::Check(promise) if self.walk.keeps(*promise) => {}
                Step::Check(promise) => return Err(self.broken(*promise)),
            }
        }
        Ok(())
    }

    /// Each part takes as much of the token as it can, and is then read as if that were a token.
    fn joined(&mut self, parts: &[Step]) -> Read<()> {
        let mut rest: &'a str = self.tokens.next().unwrap_or_default();
        let after = self.tokens;
        for (at, part) in parts.iter().enumerate() {
            let is_last = at + 1 == parts.len();
            let length = if is_last { rest.len() } else { part_length(&self.walk, part, &parts[at + 1..], rest) };
            self.tokens = after.with_only(&rest[..length]);
            self.steps(std::slice::from_ref(part))?;
            self.end_line()?;
            rest = &rest[length..];
        }
        self.tokens = after;
        Ok(())
    }

    fn end_line(&mut self) -> Read<()> {
        self.tokens.end_line().map_err(|token| self.mismatch(Expectation::LineEnd, Some(token)))
    }

    fn value(&mut self, field: FieldId) -> Read<()> {
        let declared = &self.walk.outline.fields[field];
        if matches!(declared.domain, Domain::Length) {
            return Ok(());
        }
        let range = self.range(field)?;
        let token = self.tokens.next();
        let value = token.and_then(|token| match &declared.domain {
            Domain::Choice(words) => {
                let find = |token: &str| words.iter().position(|(word, _)| word == token);
                // Web pages typeset a minus sign in place of the hyphen.
                find(token).or_else(|| find(&token.replace('\u{2212}', "-"))).map(|position| position as i128)
            }
            _ => number::read(token, declared.places()),
        });
        if let Some(value) = value.filter(|&value| range.contains(value)) {
            self.walk.set(field, value);
            return Ok(());
        }
        let [least, most] = [range.low, range.high].map(|bound| number::written(bound, declared.places()));
        let allowed = match &declared.domain {
            Domain::Choice(words) => Allowed::OneOf(words.iter().map(|(word, _)| word.clone()).collect()),
            _ => Allowed::Numbers { least, most },
        };
        Err(self.mismatch(self.expectation(field, declared.home, allowed), token))
    }

    /// Reads a run of a loop. `after` is what follows it in its parent.
    fn run(&mut self, of: LoopId, after: &[Step]) -> Read<()> {
        let declared = &self.walk.outline.loops[of];
        let counts = match declared.length {
            Some(length) => self.range(length)?,
            None => Interval::point(self.walk.count(of).ok_or_else(|| self.no_range(&declared.span))? as i128),
        };
        let [least, most] = [counts.low, counts.high].map(|count| usize::try_from(count).unwrap_or(usize::MAX));
        let count = if declared.kind == LoopKind::Word {
            self.word(of, least, most)?
        } else {
            for position in 0..least {
                self.row(of, position, if least == most { least } else { UNKNOWN })?;
            }
            (least..most).find(|&position| !self.optional_row(of, position, after)).unwrap_or(most)
        };
        self.walk.end_run(of);
        if let Some(length) = declared.length {
            self.walk.set(length, count as i128);
        }
        Ok(())
    }

    /// Reads one more row of an uncounted loop, if one comes.
    fn optional_row(&mut self, of: LoopId, position: usize, after: &[Step]) -> bool {
        if self.is_over(of, after) {
            return false;
        }
        let (tokens, totals) = (self.tokens, self.walk.totals.clone());
        let Err(fault) = self.row(of, position, UNKNOWN) else { return true };
        self.furthest = Some((self.tokens.taken, fault));
        self.walk.drop_row(of);
        (self.tokens, self.walk.totals) = (tokens, totals);
        false
    }

    /// Whether what comes next belongs to the steps `after` an uncounted loop, even if it could be one more row.
    fn is_over(&self, of: LoopId, after: &[Step]) -> bool {
        let declared = &self.walk.outline.loops[of];
        let is_next = |ending: &Terminator| {
            ending.is_whole_line && self.tokens.past(&ending.tokens).is_some_and(Tokens::at_line_end)
        };
        if declared.terminators.iter().any(is_next) || self.ends_list(of, self.tokens) {
            return true;
        }
        if declared.kind == LoopKind::List {
            let values_after = after.iter().take_while(|step| !matches!(step, Step::EndLine));
            let mut ahead = self.tokens;
            let values_after = values_after.filter(|step| self.is_token(step));
            for _ in values_after {
                ahead.next();
            }
            let may_be_empty = self.walk.values.latest_run(of).is_empty() && self.tokens.at_line_end();
            return may_be_empty || ahead.peek().is_none();
        }
        let lines_after = after.iter().filter(|step| matches!(step, Step::EndLine)).count();
        self.tokens.is_used_up() || (!self.tokens.has_more_lines_than(lines_after) && !self.may_be_blank(of))
    }

    fn is_token(&self, step: &Step) -> bool {
        match step {
            Step::Value(field) => !matches!(self.walk.outline.fields[*field].domain, Domain::Length),
            Step::Fixed(_) | Step::Joined(_) => true,
            _ => false,
        }
    }

    /// Whether a row of this block could be the blank line that comes next.
    fn may_be_blank(&self, of: LoopId) -> bool {
        let outline = self.walk.outline;
        let can_be_empty = |step: &Step| match step {
            Step::Loop(inner) => outline.hull(&outline.loops[*inner].count).low <= 0,
            _ => !matches!(step, Step::Either(..)) && !self.is_token(step),
        };
        self.tokens.at_line_end() && outline.loops[of].body.iter().all(can_be_empty)
    }

    /// Returns the word's length.
    fn word(&mut self, of: LoopId, shortest: usize, longest: usize) -> Read<usize> {
        let outline = self.walk.outline;
        let field = outline.loops[of].fields[0];
        let Domain::Letter { letters, pattern, .. } = &outline.fields[field].domain else { return Ok(0) };
        if longest == 0 && outline.loops[of].is_never_empty {
            return Err(self.no_range(&outline.loops[of].span));
        }
        if longest == 0 || (shortest == 0 && self.tokens.at_line_end()) {
            return Ok(0);
        }
        let token = self.tokens.next();
        let length = token.map_or(0, |token| token.chars().count());
        let is_allowed = |(position, letter): (usize, char)| match (letters.binary_search(&letter), pattern) {
            (Ok(letter), Some(pattern)) => pattern.allows(letter as i128, position, length),
            (found, _) => found.is_ok(),
        };
        let is_valid = |token: &&str| token.chars().enumerate().all(is_allowed);
        let Some(word) = token.filter(is_valid).filter(|_| (shortest..=longest).contains(&length)) else {
            let letters = outline.text[outline.fields[field].span.clone()].to_owned();
            let expected =
                self.expectation(field, outline.loops[of].parent(), Allowed::Word { letters, shortest, longest });
            return Err(self.mismatch(expected, token));
        };
        if let Some(field) = outline.loops[of].length {
            self.walk.set(field, length as i128);
        }
        for (position, letter) in word.chars().enumerate() {
            self.walk.begin_row(of, position, length);
            self.walk.set(field, letters.partition_point(|&other| other < letter) as i128);
            self.steps(&outline.loops[of].body[1..])?;
            self.walk.end_row(of).map_err(|promise| self.broken(promise))?;
        }
        Ok(length)
    }

    /// Takes the first alternative that fits the whole line. Otherwise the fault is that of the one that came furthest.
    fn either(&mut self, selector: FieldId, alternatives: &[Vec<Step>]) -> Read<()> {
        let (tokens, totals, home) = (self.tokens, self.walk.totals.clone(), self.walk.inside);
        let mut faults = Vec::new();
        for (number, steps) in alternatives.iter().enumerate() {
            let result = self.steps(steps).and_then(|()| {
                let after = self.tokens;
                self.end_line().map(|()| after)
            });
            match result {
                Ok(after) => {
                    self.tokens = after;
                    self.walk.set(selector, number as i128);
                    return Ok(());
                }
                Err(fault) => faults.push((self.tokens, fault)),
            }
            self.walk.forget(steps, home);
            self.tokens = tokens;
            self.walk.totals.clone_from(&totals);
        }
        let (tokens, fault) = likeliest(faults);
        self.tokens = tokens;
        Err(fault)
    }

    fn range(&self, field: FieldId) -> Read<Interval> {
        let field = &self.walk.outline.fields[field];
        let range = match field.declared.each_ref().map(|bound| self.walk.value(bound)) {
            [Ok(low), Ok(high)] => Interval::of_field(low, high),
            _ => None,
        };
        range.ok_or_else(|| self.no_range(&field.span))
    }

    fn expectation(&self, field: FieldId, within: LoopId, values: Allowed) -> Expectation {
        let outline = self.walk.outline;
        let position = |&of: &LoopId| {
            let Progress::Open { position, count } = self.walk.runs[of] else { return None };
            let declared = &outline.loops[of];
            let index = declared.index.clone().filter(|_| self.walk.value(&declared.first) == Ok(1));
            let (count, is_in_list) = (Some(count).filter(|&count| count != UNKNOWN), declared.kind == LoopKind::List);
            Some(Position { number: position + 1, count, index, is_in_list })
        };
        let positions = outline.below(ROOT, within).iter().filter_map(position).collect();
        Expectation::Field { name: outline.fields[field].name.clone(), positions, values }
    }

    fn mismatch(&self, expected: Expectation, token: Option<&str>) -> InputFault {
        self.fault(InputFaultKind::Mismatch { expected: Box::new(expected), found: self.tokens.found(token) })
    }

    fn broken(&self, promise: PromiseId) -> InputFault {
        let outline = self.walk.outline;
        self.fault(InputFaultKind::Broken { promise: outline.text[outline.promises[promise].span.clone()].to_owned() })
    }

    fn no_range(&self, span: &Span) -> InputFault {
        self.fault(InputFaultKind::NoRange { field: self.walk.outline.text[span.clone()].to_owned() })
    }

    fn fault(&self, kind: InputFaultKind) -> InputFault {
        InputFault { line: self.tokens.line.max(1), kind }
    }
}

/// The fault of the alternative that came furthest. Where several wanted a fixed token there, it lists them all.
fn likeliest(mut faults: Vec<(Tokens, InputFault)>) -> (Tokens, InputFault) {
    fn wanted(fault: &mut InputFault) -> Option<&mut Vec<String>> {
        let InputFaultKind::Mismatch { expected, .. } = &mut fault.kind else { return None };
        if let Expectation::Tokens(tokens) = &mut **expected { Some(tokens) } else { None }
    }
    // A token that is there and wrong was taken too, so a line that ends early counts one more.
    let reach = |(tokens, fault): &(Tokens, InputFault)| {
        let is_short = matches!(fault.kind, InputFaultKind::Mismatch { found: Found::LineEnd, .. });
        tokens.taken + usize::from(is_short)
    };
    let furthest = faults.iter().map(reach).max();
    faults.retain(|fault| Some(reach(fault)) == furthest);
    let (tokens, mut first) = faults.remove(0);
    if let Some(all) = wanted(&mut first) {
        all.extend(faults.iter_mut().filter_map(|(_, fault)| wanted(fault)).flat_map(std::mem::take));
        all.dedup();
    }
    (tokens, first)
}
