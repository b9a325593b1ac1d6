//! Writes values in the judge's exact layout: single spaces, and a line end after each line.

use super::expr::LoopId;
use super::number;
use super::outline::{Domain, LoopKind, Outline, ROOT, Step};
use super::values::Values;

/// A valid input of some spec.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(in crate::format) values: Values,
    pub(super) text: Vec<u8>,
    pub(super) tokens: usize,
}

impl Input {
    /// The input in the judge's exact layout.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn into_text(self) -> Vec<u8> {
        self.text
    }
}

/// `None` if the text would have more than `most_bytes`.
pub fn print(outline: &Outline, values: Values, most_bytes: usize) -> Option<Input> {
    let mut printer =
        Printer { outline, values: &values, text: Vec::with_capacity(128), tokens: 0, is_joining: false, most_bytes };
    printer.run(ROOT, 0)?;
    let Printer { text, tokens, .. } = printer;
    Some(Input { values, text, tokens })
}

/// The token that some joined parts make in one row.
pub fn joined_token(outline: &Outline, values: &Values, parts: &[Step], row: usize) -> Option<Vec<u8>> {
    let mut printer =
        Printer { outline, values, text: Vec::new(), tokens: 0, is_joining: true, most_bytes: usize::MAX };
    printer.steps(parts, row)?;
    Some(printer.text)
}

struct Printer<'a> {
    outline: &'a Outline,
    values: &'a Values,
    text: Vec<u8>,
    tokens: usize,
    /// Whether the parts of one token are being written.
    is_joining: bool,
    most_bytes: usize,
}

impl Printer<'_> {
    fn run(&mut self, of: LoopId, parent_row: usize) -> Option<()> {
        let (declared, rows) = (&self.outline.loops[of], self.values.run(of, parent_row));
        if declared.kind == LoopKind::Word && !rows.is_empty() {
            self.begin_token();
        }
        for row in rows {
            self.steps(&declared.body, row)?;
            if self.text.len() > self.most_bytes {
                return None;
            }
        }
        Some(())
    }

    fn steps(&mut self, steps: &[Step], row: usize) -> Option<()> {
        for step in steps {
            match step {
                Step::Value(field) => {
                    self.value(&self.outline.fields[*field].domain, self.values.columns[*field].get(row)?)
                }
                Step::Fixed(token) => self.token(token),
                Step::Loop(inner) => self.run(*inner, row)?,
                Step::Either(selector, alternatives) => {
                    self.steps(&alternatives[self.values.columns[*selector].get(row)? as usize], row)?;
                }
                Step::Joined(parts) => {
                    self.begin_token();
                    self.is_joining = true;
                    self.steps(parts, row)?;
                    self.is_joining = false;
                }
                Step::EndLine => self.text.push(b'\n'),
                Step::Check(_) | Step::Hidden(_) => {}
            }
        }
        Some(())
    }

    fn value(&mut self, domain: &Domain, value: i128) {
        match domain {
            Domain::Number { places } => {
                self.begin_token();
                number::write(&mut self.text, value, *places);
            }
            Domain::Choice(words) => self.token(&words[value as usize].0),
            Domain::Letter { letters, .. } => {
                self.text.extend_from_slice(letters[value as usize].encode_utf8(&mut [0; 4]).as_bytes());
            }
            Domain::Length | Domain::Alternative => {}
        }
    }

    fn token(&mut self, token: &str) {
        self.begin_token();
        self.text.extend_from_slice(token.as_bytes());
    }

    fn begin_token(&mut self) {
        if self.is_joining {
            return;
        }
        self.tokens += 1;
        if self.text.last().is_some_and(|&last| last != b'\n') {
            self.text.push(b' ');
        }
    }
}
