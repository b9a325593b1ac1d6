//! The state of one pass through an input, from its first value to its last.
//!
//! Reading and building both record what they meet here, and ask here what an expression comes to.

use super::expr::{Expr, FieldId, Lookup, LoopId};
use super::interval::Interval;
use super::memory::Memory;
use super::number::{HUGE, Op, log2};
use super::outline::{Outline, PromiseId, ROOT, Step};
use super::values::Values;
use crate::format::shapes::numbers::is_prime;
use std::cell::Cell;

/// A test for a prime costs about as much as this many other steps.
const PRIME_WORK: u64 = 100;

pub struct Walk<'a> {
    pub outline: &'a Outline,
    pub values: Values,
    /// What each variable stands for in the present row of its loop.
    pub current: Vec<Option<i128>>,
    pub runs: Vec<Progress>,
    pub totals: Vec<i128>,
    /// For each promise, what it must remember of earlier rows.
    pub memories: Vec<Memory>,
    /// The innermost loop with a row under way.
    pub inside: LoopId,
    /// A reader never learns the hidden values.
    pub is_reading: bool,
    /// Roughly how many steps were taken. Giving up by this, and not by the clock, keeps results repeatable.
    pub work: Cell<u64>,
}

/// How far a loop has come within the present row of its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Waiting,
    Open {
        position: usize,
        count: usize,
    },
    /// A row has ended, and this many are to come.
    Between {
        later: usize,
    },
    Done,
}

impl Progress {
    pub fn after_row(self) -> Self {
        match self {
            Self::Open { position, count } => Self::Between { later: count - position - 1 },
            other => other,
        }
    }
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// It uses a name that this row lacks, or an item that its list lacks.
    Absent,
    Undefined,
}

impl<'a> Walk<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        Self {
            outline,
            values: Values::new(outline),
            current: vec![None; outline.fields.len()],
            runs: vec![Progress::Waiting; outline.loops.len()],
            totals: vec![0; outline.totals.len()],
            memories: outline.promises.iter().map(|_| Memory::default()).collect(),
            inside: ROOT,
            is_reading: false,
            work: Cell::new(0),
        }
    }

    pub fn charge(&self, work: u64) {
        self.work.set(self.work.get() + work);
    }

    /// Whether more work was done than an input of the greatest size should take.
    pub fn is_out_of_work(&self) -> bool {
        self.work.get() > self.outline.most_work()
    }

    pub fn begin_row(&mut self, of: LoopId, position: usize, count: usize) {
        let declared = &self.outline.loops[of];
        self.charge(1 + (declared.fields.len() + declared.children.len()) as u64);
        self.values.push_row(self.outline, of);
        (self.runs[of], self.inside) = (Progress::Open { position, count }, of);
        for &field in &declared.fields {
            self.current[field] = None;
        }
        for &child in &declared.children {
            self.runs[child] = Progress::Waiting;
        }
        for &total in &declared.own_totals {
            self.totals[total] = if self.outline.totals[total].op == Op::Add { 0 } else { -HUGE };
        }
        for &promise in &declared.own_orders {
            self.memories[promise] = Memory::default();
        }
    }

    /// Compares the row with earlier ones, and adds it to its totals. An error is the promise that it breaks.
    pub fn end_row(&mut self, of: LoopId) -> Result<(), PromiseId> {
        let declared = &self.outline.loops[of];
        if let Some(&broken) = declared.orders.iter().find(|&&promise| !self.keeps(promise)) {
            return Err(broken);
        }
        // A total may use the `running` sum of an earlier one, which must not yet include this row.
        for &id in declared.adds_to.iter().rev() {
            let total = &self.outline.totals[id];
            if let Some(sum) = self.value(&total.term).ok().and_then(|term| total.op.apply(self.totals[id], term)) {
                self.totals[id] = sum;
            }
        }
        Ok(())
    }

    pub fn end_run(&mut self, of: LoopId) {
        (self.runs[of], self.inside) = (Progress::Done, self.outline.loops[of].parent());
    }

    /// Takes back the latest row of a loop. The caller restores the totals.
    pub fn drop_row(&mut self, of: LoopId) {
        self.values.truncate(self.outline, of, self.values.rows(of) - 1);
    }

    /// Takes back what these steps of the present row recorded. The caller restores the totals.
    pub fn forget(&mut self, steps: &[Step], home: LoopId) {
        let rows = self.values.rows(home);
        for step in steps {
            match *step {
                Step::Value(field) => {
                    self.values.columns[field].resize(rows - 1);
                    self.values.columns[field].resize(rows);
                    self.current[self.outline.fields[field].variable] = None;
                }
                Step::Loop(inner) => {
                    self.values.truncate(self.outline, inner, self.values.latest_run(inner).start);
                    self.runs[inner] = Progress::Waiting;
                }
                Step::Joined(ref parts) => self.forget(parts, home),
                _ => {}
            }
        }
        self.inside = home;
    }

    pub fn set(&mut self, field: FieldId, value: i128) {
        let declared = &self.outline.fields[field];
        let row = self.values.rows(declared.home) - 1;
        self.values.columns[field].set(row, value);
        self.current[declared.variable] = Some(declared.meaning(value));
    }

    /// How many rows of the present run came before the present one.
    pub fn position(&self, of: LoopId) -> usize {
        if let Progress::Open { position, .. } = self.runs[of] { position } else { 0 }
    }

    /// The values that a field may have here, if there are any.
    pub fn range(&self, field: FieldId) -> Option<Interval> {
        let field = &self.outline.fields[field];
        Interval::of_field(self.value(&field.low).ok()?, self.value(&field.high).ok()?)
    }

    /// The letter that may stand in the present row of its word: this one, unless the word's pattern forbids it.
    pub fn fitted(&self, field: FieldId, letter: i128) -> i128 {
        let declared = &self.outline.fields[field];
        match (declared.pattern(), self.runs[declared.home]) {
            (Some(pattern), Progress::Open { position, count }) => pattern.fitted(letter, position, count),
            _ => letter,
        }
    }

    pub fn count(&self, of: LoopId) -> Option<usize> {
        let count = self.value(&self.outline.loops[of].count).ok()?;
        Some(usize::try_from(count.max(0)).unwrap_or(usize::MAX))
    }

    pub fn value(&self, expr: &Expr) -> Result<i128, Gap> {
        match expr {
            Expr::Number(number) => Ok(*number),
            Expr::Lookup(lookup) => self.look_up(lookup).ok_or(Gap::Absent),
            Expr::Abs(inner) => Ok(self.value(inner)?.abs()),
            Expr::Prime(inner) => {
                self.charge(PRIME_WORK);
                Ok(is_prime(self.value(inner)?).into())
            }
            Expr::Log2(inner) => Ok(log2(self.value(inner)?)),
            Expr::Only(condition, _) if self.value(condition)? == 0 => Err(Gap::Absent),
            Expr::Only(_, inner) => self.value(inner),
            Expr::OrZero(inner) => Ok(self.value(inner).unwrap_or(0)),
            Expr::Binary(op, left, right) => {
                self.charge(1);
                match (op, self.value(left)) {
                    (Op::And, Ok(0)) => Ok(0),
                    (Op::Or, Ok(truth)) if truth != 0 => Ok(1),
                    // What is promised of a name in another alternative does not excuse the rest.
                    (Op::And, Err(Gap::Absent)) => self.value(right),
                    (_, left) => op.apply(left?, self.value(right)?).ok_or(Gap::Undefined),
                }
            }
        }
    }

    pub fn look_up(&self, lookup: &Lookup) -> Option<i128> {
        match *lookup {
            Lookup::Name(variable) => self.current[variable],
            Lookup::Position(of) => Some(self.position(of) as i128),
            Lookup::Item(field, ref position) => self.item(field, self.value(position).ok()?),
            Lookup::Mirror(field) => self.mirror(field),
            Lookup::SameWord(one, other) => {
                let is_there = |word: FieldId| self.runs[self.outline.fields[word].home] == Progress::Done;
                (is_there(one) && is_there(other)).then(|| self.word(one).eq(self.word(other)).into())
            }
            Lookup::SoFar(total) => Some(self.totals[total]),
            Lookup::Total(id) => {
                let total = &self.outline.totals[id];
                let outermost = self.outline.below(total.scope, total.home)[0];
                (self.runs[outermost] != Progress::Waiting).then_some(self.totals[id])
            }
        }
    }

    pub fn item(&self, field: FieldId, position: i128) -> Option<i128> {
        let row = self.values.latest_run(self.outline.fields[field].home).nth(usize::try_from(position).ok()?)?;
        self.values.meaning(self.outline, field, row)
    }

    fn mirror(&self, field: FieldId) -> Option<i128> {
        let declared = &self.outline.fields[field];
        let lines = self.outline.loops[declared.home].parent();
        let (line, column) = (self.position(lines), self.position(declared.home));
        let earlier_line = self.values.latest_run(lines).start + Some(column).filter(|&column| column < line)?;
        let row = self.values.run(declared.home, earlier_line).nth(line)?;
        Some(declared.meaning(self.values.columns[field].get(row)?))
    }

    /// What the letters of the latest word stand for.
    pub fn word(&self, field: FieldId) -> impl Iterator<Item = i128> {
        let declared = &self.outline.fields[field];
        let letters = self.values.cells(field, self.values.latest_run(declared.home));
        letters.map(|(_, letter)| declared.meaning(letter)).inspect(|_| self.charge(1))
    }
}
