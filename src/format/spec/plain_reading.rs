//! A second reader, for the fuzzer and the tests. It reads an input as a contestant's program would.
//!
//! It shares no code with `read` or `terminator`. It goes line by line, never looks back, and stops a loop at the
//! first thing that looks like its end. It checks no promises, and has no opinion where a format needs more wit.

use super::expr::{Expr, Lookup, LoopId};
use super::outline::{Domain, LoopKind, Outline, ROOT, Step};
use super::print::Input;

#[derive(Debug, PartialEq, Eq)]
pub enum Reading {
    Agrees,
    Differs,
    NoOpinion,
}

/// Whether a plain reading takes the whole text, and finds as many rows in each loop as the input has.
pub fn plain_reading(outline: &Outline, input: &Input) -> Reading {
    let text = String::from_utf8_lossy(input.text());
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    let mut reader = Reader {
        outline,
        lines: &lines,
        column: 0,
        numbers: vec![None; outline.fields.len()],
        positions: vec![0; outline.loops.len()],
        rows: vec![0; outline.loops.len()],
    };
    if let Err(reading) = reader.steps(&outline.loops[ROOT].body, ROOT) {
        return reading;
    }
    let has_same_rows = (1..outline.loops.len()).all(|of| reader.rows[of] == input.values.rows(of));
    if reader.lines.is_empty() && has_same_rows { Reading::Agrees } else { Reading::Differs }
}

#[derive(Clone)]
struct Reader<'a> {
    outline: &'a Outline,
    /// The present line and those after it.
    lines: &'a [Vec<&'a str>],
    column: usize,
    /// The latest value of each number.
    numbers: Vec<Option<i128>>,
    positions: Vec<usize>,
    rows: Vec<usize>,
}

fn require(condition: bool) -> Result<(), Reading> {
    if condition { Ok(()) } else { Err(Reading::Differs) }
}

impl<'a> Reader<'a> {
    fn rest_of_line(&self) -> &'a [&'a str] {
        self.lines.first().map_or(&[], |line| &line[self.column..])
    }

    fn token(&mut self) -> Result<&'a str, Reading> {
        let token = self.rest_of_line().first().ok_or(Reading::Differs)?;
        self.column += 1;
        Ok(token)
    }

    fn value(&self, expr: &Expr) -> Result<i128, Reading> {
        let value = match expr {
            Expr::Number(number) => Some(*number),
            Expr::Lookup(Lookup::Name(field)) if !self.outline.fields[*field].optional => self.numbers[*field],
            Expr::Lookup(Lookup::Position(of)) => Some(self.positions[*of] as i128),
            Expr::Binary(op, left, right) => op.apply(self.value(left)?, self.value(right)?),
            _ => None,
        };
        value.ok_or(Reading::NoOpinion)
    }

    /// Whether a value is within a field's bounds, as far as they can be worked out.
    fn check_bounds(&self, field: usize, value: i128) -> Result<(), Reading> {
        let field = &self.outline.fields[field];
        let low = self.value(&field.low).unwrap_or(field.hull.low);
        let high = self.value(&field.high).unwrap_or(field.hull.high);
        require(low <= value && value <= high)
    }

    fn steps(&mut self, steps: &[Step], home: LoopId) -> Result<(), Reading> {
        for (at, step) in steps.iter().enumerate() {
            match step {
                Step::Fixed(fixed) => require(self.token()? == fixed)?,
                Step::Value(field) => self.field(*field)?,
                Step::Loop(of) if self.outline.loops[*of].kind == LoopKind::Word => {
                    let is_last = matches!(steps.get(at + 1), None | Some(Step::EndLine));
                    self.word(*of, is_last && self.outline.loops[home].kind == LoopKind::Lines)?;
                }
                Step::Loop(of) => self.run(*of, &steps[at + 1..], home)?,
                Step::Either(_, alternatives) => self.either(alternatives, home)?,
                Step::Joined(_) | Step::Hidden(_) => return Err(Reading::NoOpinion),
                Step::EndLine => {
                    require(!self.lines.is_empty() && self.rest_of_line().is_empty())?;
                    (self.lines, self.column) = (&self.lines[1..], 0);
                }
                Step::Check(_) => {}
            }
        }
        Ok(())
    }

    fn field(&mut self, field: usize) -> Result<(), Reading> {
        match &self.outline.fields[field].domain {
            Domain::Number { .. } => {
                let value = self.token()?.replace('.', "").parse().map_err(|_| Reading::Differs)?;
                self.numbers[field] = Some(value);
                self.check_bounds(field, value)
            }
            Domain::Choice(words) => {
                let token = self.token()?;
                require(words.iter().any(|(word, _)| word == token))
            }
            _ => Ok(()),
        }
    }

    fn word(&mut self, of: LoopId, may_be_empty: bool) -> Result<(), Reading> {
        let declared = &self.outline.loops[of];
        let word = if may_be_empty && self.rest_of_line().is_empty() { "" } else { self.token()? };
        if let Domain::Letter { letters, .. } = &self.outline.fields[declared.fields[0]].domain {
            require(word.chars().all(|letter| letters.contains(&letter)))?;
        }
        let length = word.chars().count();
        self.rows[of] += length;
        match declared.length {
            Some(field) => {
                self.numbers[field] = Some(length as i128);
                self.check_bounds(field, length as i128)
            }
            None => require(self.value(&declared.count)?.max(0) == length as i128),
        }
    }

    fn run(&mut self, of: LoopId, after: &[Step], home: LoopId) -> Result<(), Reading> {
        let declared = &self.outline.loops[of];
        let mut count = 0;
        loop {
            let is_over = match declared.length {
                Some(_) => self.is_over(declared.kind, after, home)?,
                None => count as i128 >= self.value(&declared.count)?,
            };
            if is_over {
                break;
            }
            let before = (self.lines.len(), self.column);
            self.positions[of] = count;
            self.steps(&declared.body, of)?;
            if before == (self.lines.len(), self.column) {
                return Err(Reading::NoOpinion);
            }
            count += 1;
        }
        self.rows[of] += count;
        let Some(field) = declared.length else { return Ok(()) };
        self.numbers[field] = Some(count as i128);
        self.check_bounds(field, count as i128)
    }

    /// An uncounted loop ends at the fixed tokens that follow it, or else with its line or with the input.
    fn is_over(&self, kind: LoopKind, after: &[Step], home: LoopId) -> Result<bool, Reading> {
        let after: Vec<_> = after.iter().filter(|step| !matches!(step, Step::Check(_))).collect();
        let mut fixed = Vec::new();
        while let Some(Step::Fixed(token)) = after.get(fixed.len()) {
            fixed.push(token.as_str());
        }
        let ends_line = matches!(after.get(fixed.len()), Some(Step::EndLine));
        match kind {
            LoopKind::Lines if after.is_empty() && home == ROOT => Ok(self.lines.is_empty()),
            LoopKind::Lines if !fixed.is_empty() && ends_line => Ok(self.rest_of_line() == fixed),
            LoopKind::List if !fixed.is_empty() => Ok(self.rest_of_line().starts_with(&fixed)),
            LoopKind::List if ends_line => Ok(self.rest_of_line().is_empty()),
            _ => Err(Reading::NoOpinion),
        }
    }

    fn either(&mut self, alternatives: &[Vec<Step>], home: LoopId) -> Result<(), Reading> {
        let mut fitting = Vec::new();
        for steps in alternatives {
            let mut reader = self.clone();
            match reader.steps(steps, home) {
                Ok(()) if reader.rest_of_line().is_empty() => fitting.push(reader),
                Err(Reading::NoOpinion) => return Err(Reading::NoOpinion),
                _ => {}
            }
        }
        // Only the promises could tell two that fit apart.
        if fitting.len() > 1 {
            return Err(Reading::NoOpinion);
        }
        *self = fitting.pop().ok_or(Reading::Differs)?;
        Ok(())
    }
}
