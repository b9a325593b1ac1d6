//! A spec after parsing: loops, fields and promises that refer to each other by number.
//!
//! Whatever repeats is a loop: a block of lines, a list on a line, or the letters of a word. One
//! repetition is a row, and the rows that one row of the parent loop holds are a run. The whole
//! input is the one row of loop `ROOT`. Whatever varies is a field that holds a number, even if the
//! input does not write it: the length of a word, or which side of an `or` was taken.

use super::expr::{Expr, FieldId, Lookup, LoopId, TotalId};
use super::interval::Interval;
use super::number::{Op, written};
use super::pattern::Pattern;
use std::ops::Range;

pub const ROOT: LoopId = 0;
/// What a letter or a word stands for starts here, far from any number that it might be compared with.
pub const FIRST_SYMBOL: i128 = 1 << 124;
/// More allows more promises on the very largest inputs, and a longer wait before a spec is refused.
const WORK_PER_BYTE: u64 = 8;

pub type PromiseId = usize;
/// Bytes of the spec's text.
pub type Span = Range<usize>;

#[derive(Debug, Default)]
pub struct Outline {
    pub text: String,
    pub loops: Vec<Loop>,
    pub fields: Vec<Field>,
    pub totals: Vec<Total>,
    pub promises: Vec<Promise>,
    pub graphs: Vec<Graph>,
    pub goals: Vec<Goal>,
    /// No input that is made may be longer.
    pub most_bytes: usize,
}

#[derive(Debug)]
pub enum Step {
    Value(FieldId),
    Fixed(String),
    Loop(LoopId),
    /// The field says which of the alternatives follows.
    Either(FieldId, Vec<Vec<Step>>),
    /// Values, words and fixed texts that make one token.
    Joined(Vec<Step>),
    /// Fields that are drawn, and not printed.
    Hidden(Vec<Step>),
    EndLine,
    Check(PromiseId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopKind {
    Lines,
    List,
    Word,
}

#[derive(Debug)]
pub struct Loop {
    pub kind: LoopKind,
    pub span: Span,
    /// From `ROOT` down to this loop.
    pub path: Vec<LoopId>,
    /// A negative count means no rows.
    pub count: Expr,
    /// The greatest count in any input.
    pub most_rows: i128,
    /// The field that holds the count, if the input does not give it.
    pub length: Option<FieldId>,
    /// Where the body of a block ends, which is where a promise about each of its rows can be added.
    pub end: usize,
    /// The name of its index, if it has one.
    pub index: Option<String>,
    /// The index of the first row.
    pub first: Expr,
    /// Whether it stands in one alternative of an `or`.
    pub optional: bool,
    pub is_hidden: bool,
    /// Whether it is a word with more after it on its line, where an empty one could not be told from none.
    pub is_never_empty: bool,
    /// What may end it, if the input does not give its count. An `or` gives several.
    pub terminators: Vec<Terminator>,
    pub body: Vec<Step>,
    pub fields: Vec<FieldId>,
    pub children: Vec<LoopId>,
    /// The totals that each row adds to.
    pub adds_to: Vec<TotalId>,
    /// The promises that compare each row with earlier ones.
    pub orders: Vec<PromiseId>,
    /// The totals and the promises that start afresh with each row.
    pub own_totals: Vec<TotalId>,
    pub own_orders: Vec<PromiseId>,
}

/// The fixed tokens that come first after an uncounted block or list.
#[derive(Debug)]
pub struct Terminator {
    pub tokens: Vec<String>,
    /// Whether no other field follows them on their line.
    pub is_whole_line: bool,
}

#[derive(Debug)]
pub enum Domain {
    Number {
        places: u32,
    },
    /// The value is a position among these words, each with the number that it stands for. The simplest is first.
    Choice(Vec<(String, i128)>),
    /// The value is a position among these letters, which are sorted. `blank` is that of a grid's open cell.
    Letter {
        letters: Vec<char>,
        blank: usize,
        /// Which of them may stand where, unless any may stand anywhere.
        pattern: Option<Pattern>,
    },
    /// The count of a loop, which the input does not write.
    Length,
    /// Which alternative of an `or` is taken.
    Alternative,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    /// Where its values are given.
    pub span: Span,
    pub home: LoopId,
    /// Fields of one name in the alternatives of an `or` are one variable, known by the first of them.
    pub variable: FieldId,
    pub domain: Domain,
    /// The bounds that a reader holds it to.
    pub declared: [Expr; 2],
    /// The same, narrowed by promises such as `l <= r`, so that no value is drawn only to be moved.
    pub low: Expr,
    pub high: Expr,
    /// Its values in any input.
    pub hull: Interval,
    /// What the variable may stand for in an expression.
    pub meanings: Interval,
    /// Whether it stands in one alternative of an `or`.
    pub optional: bool,
    pub is_hidden: bool,
    /// Whether it decides how many rows or nodes there are.
    pub is_size: bool,
    /// The promise that compares its value with those of other rows.
    pub ordered_by: Option<PromiseId>,
    /// The promise that it repeats an earlier value.
    pub among: Option<PromiseId>,
    /// The root of the tree, if its values are the parents in one.
    pub root: Option<Root>,
    /// The goals that its value can put out of reach.
    pub goals: Vec<usize>,
    /// Those of its goals that have the form `more of this <= a limit`.
    pub limits: Vec<usize>,
}

/// A sum or a maximum over the rows of `home` that lie within one row of `scope`.
#[derive(Debug)]
pub struct Total {
    /// `Add` or `Max`.
    pub op: Op,
    pub term: Expr,
    pub home: LoopId,
    pub scope: LoopId,
    pub hull: Interval,
    /// Whether some rows may have no term.
    pub has_gaps: bool,
    pub is_hidden: bool,
}

#[derive(Debug)]
pub struct Promise {
    pub span: Span,
    pub rule: Rule,
    /// Whether it is about something hidden, so that a reader cannot check it.
    pub is_hidden: bool,
}

#[derive(Debug)]
pub enum Rule {
    Holds(Expr),
    /// Compares the keys of all rows of `home` within one row of `scope`.
    Order {
        order: Order,
        keys: Vec<Key>,
        home: LoopId,
        scope: LoopId,
    },
    Graph(usize, Property),
    /// The field's list has the parent of each node.
    Parents(FieldId, Root),
    Among(Among),
}

/// How a list of parents shows its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// It is the lowest node, and has no item.
    Lowest,
    /// It is any node, and its item is this value.
    Marked(i128),
}

/// `field` has a value that `source` has had within the present row of `scope`.
#[derive(Clone, Copy, Debug)]
pub struct Among {
    pub field: FieldId,
    pub source: FieldId,
    pub scope: LoopId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Distinct,
    Sorted,
    Increasing,
}

#[derive(Debug)]
pub enum Key {
    Number(Expr),
    /// The whole word that this field's letters spell.
    Word(FieldId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Tree,
    Simple,
    Connected,
    Acyclic,
    /// Edges lead from the first node to every other.
    Reachable,
}

/// Two fields that are the ends of edges.
#[derive(Debug)]
pub struct Graph {
    pub ends: [FieldId; 2],
    pub first_node: Expr,
    pub last_node: Expr,
    /// Empty if the fields only look like edges.
    pub properties: Vec<Property>,
}

/// A condition that is kept within reach while an input is built, long before it can be checked.
#[derive(Debug)]
pub struct Goal {
    pub span: Span,
    /// It must hold in each row of this loop.
    pub home: LoopId,
    pub test: Expr,
    /// Whether this is the limit on an input's bytes.
    pub is_room: bool,
}

impl Loop {
    /// `ROOT` is its own parent.
    pub fn parent(&self) -> LoopId {
        self.path[self.path.len().saturating_sub(2)]
    }
}

impl Field {
    /// The number that `value` stands for in an expression.
    pub fn meaning(&self, value: i128) -> i128 {
        match &self.domain {
            Domain::Choice(words) => words[value as usize].1,
            Domain::Letter { letters, .. } => letter_meaning(letters[value as usize]),
            _ => value,
        }
    }

    /// The value that stands for this number, if there is one.
    pub fn value_meaning(&self, meaning: i128) -> Option<i128> {
        let position = match &self.domain {
            Domain::Choice(words) => words.iter().position(|word| word.1 == meaning),
            Domain::Letter { letters, .. } => letters.binary_search(&letter_with_meaning(meaning)?).ok(),
            _ => return Some(meaning),
        };
        position.map(|position| position as i128)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.domain, Domain::Letter { .. })
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        if let Domain::Letter { pattern, .. } = &self.domain { pattern.as_ref() } else { None }
    }

    pub fn meanings_of(&self, values: Interval) -> Interval {
        if self.is_symbolic() { Interval::around(values.range().map(|value| self.meaning(value))) } else { values }
    }

    /// Whether its value is a position among letters or words.
    pub fn is_symbolic(&self) -> bool {
        matches!(self.domain, Domain::Choice(_) | Domain::Letter { .. })
    }

    pub fn places(&self) -> u32 {
        if let Domain::Number { places } = self.domain { places } else { 0 }
    }
}

/// A digit stands for its value.
pub fn letter_meaning(letter: char) -> i128 {
    letter.to_digit(10).map_or(FIRST_SYMBOL + i128::from(u32::from(letter)), i128::from)
}

fn letter_with_meaning(meaning: i128) -> Option<char> {
    match u32::try_from(meaning) {
        Ok(digit) => char::from_digit(digit, 10),
        Err(_) => char::from_u32(u32::try_from(meaning - FIRST_SYMBOL).ok()?),
    }
}

impl Key {
    /// The field that this key is, and whether it is negated.
    pub fn as_field(&self) -> Option<(FieldId, bool)> {
        match self {
            Self::Number(Expr::Binary(Op::Subtract, zero, name)) if **zero == Expr::Number(0) => {
                Some((name.as_name()?, true))
            }
            Self::Number(name) => Some((name.as_name()?, false)),
            Self::Word(_) => None,
        }
    }
}

impl Property {
    pub fn is_directed(self) -> bool {
        matches!(self, Self::Acyclic | Self::Reachable)
    }
}

impl Graph {
    pub fn is(&self, property: Property) -> bool {
        let implies = |promised: &Property| match promised {
            Property::Tree => matches!(property, Property::Simple | Property::Connected),
            Property::Reachable => property == Property::Connected,
            _ => false,
        };
        self.properties.contains(&property) || self.properties.iter().any(implies)
    }
}

impl Outline {
    /// The steps that one try at an input may take.
    pub fn most_work(&self) -> u64 {
        WORK_PER_BYTE * self.most_bytes as u64
    }

    /// The token of a field such as `end:0` or `end:{END}`. A range such as `5..5` is a value that was only narrowed.
    pub fn only_token(&self, field: FieldId) -> Option<String> {
        let field = &self.fields[field];
        let value = field.hull.only_value()?;
        match &field.domain {
            Domain::Number { places } if !self.text[field.span.clone()].contains("..") => Some(written(value, *places)),
            Domain::Choice(words) => Some(words[0].0.clone()),
            _ => None,
        }
    }

    /// Whether `inner` is `outer`, or lies within it.
    pub fn encloses(&self, outer: LoopId, inner: LoopId) -> bool {
        self.loops[inner].path.get(self.loops[outer].path.len() - 1) == Some(&outer)
    }

    /// The innermost loop that encloses both.
    pub fn common(&self, one: LoopId, other: LoopId) -> LoopId {
        let mut outwards = self.loops[one].path.iter().rev().copied();
        outwards.find(|&outer| self.encloses(outer, other)).unwrap_or(ROOT)
    }

    /// The loops inside `outer`, down to `inner`.
    pub fn below(&self, outer: LoopId, inner: LoopId) -> &[LoopId] {
        &self.loops[inner].path[self.loops[outer].path.len()..]
    }

    /// The loop that has one value of a field in each row. A word counts as one value.
    pub fn item_loop(&self, field: FieldId) -> LoopId {
        let field = &self.fields[field];
        if field.is_word() { self.loops[field.home].parent() } else { field.home }
    }

    /// Whether an expression needs something that the input does not show.
    pub fn is_hidden(&self, expr: &Expr) -> bool {
        expr.lookups().into_iter().any(|lookup| match *lookup {
            Lookup::Name(field) | Lookup::Item(field, _) | Lookup::Mirror(field) => self.fields[field].is_hidden,
            Lookup::SameWord(one, other) => self.fields[one].is_hidden || self.fields[other].is_hidden,
            Lookup::Position(of) => self.loops[of].is_hidden,
            Lookup::Total(total) | Lookup::SoFar(total) => self.totals[total].is_hidden,
        })
    }

    /// The loop with whose rows a lookup changes.
    pub fn home(&self, lookup: &Lookup) -> LoopId {
        let around = |field: FieldId| self.loops[self.fields[field].home].parent();
        match *lookup {
            Lookup::Name(field) | Lookup::Mirror(field) => self.fields[field].home,
            Lookup::Position(home) => home,
            Lookup::Item(field, _) => around(field),
            Lookup::SameWord(one, other) => around(one).max(around(other)),
            Lookup::Total(total) => self.totals[total].scope,
            Lookup::SoFar(total) => self.totals[total].home,
        }
    }

    /// Whether an expression stays the same throughout a row of `scope`.
    pub fn is_steady(&self, expr: &Expr, scope: LoopId) -> bool {
        expr.lookups().into_iter().all(|lookup| self.encloses(self.home(lookup), scope))
    }

    /// Whether an expression uses a name that only some alternatives have, or an item that a list may lack.
    pub fn may_be_absent(&self, expr: &Expr) -> bool {
        let mut may_be_absent = false;
        expr.visit(&mut |part| {
            may_be_absent |= match *part {
                Expr::Lookup(Lookup::Name(field)) => self.fields[field].optional,
                Expr::Lookup(Lookup::Item(..)) | Expr::Only(..) => true,
                _ => false,
            }
        });
        may_be_absent
    }

    /// The values of an expression in any input.
    pub fn hull(&self, expr: &Expr) -> Interval {
        expr.estimate(&|lookup| self.hull_of(lookup))
    }

    pub fn hull_of(&self, lookup: &Lookup) -> Interval {
        match *lookup {
            Lookup::Name(field) | Lookup::Item(field, _) | Lookup::Mirror(field) => self.fields[field].meanings,
            Lookup::SameWord(..) => Interval::MAYBE,
            Lookup::Total(total) => self.totals[total].hull,
            Lookup::SoFar(_) => Interval::ANY,
            Lookup::Position(home) => Interval::new(0, (self.loops[home].most_rows - 1).max(0)),
        }
    }

    /// Adds a total, which each row of `home` then keeps up to date.
    pub fn add_total(&mut self, op: Op, term: Expr, home: LoopId, scope: LoopId) -> TotalId {
        let most_rows = self.below(scope, home).iter().map(|&inner| Interval::new(0, self.loops[inner].most_rows));
        let hull = if op == Op::Add { most_rows.fold(self.hull(&term), Interval::times) } else { self.hull(&term) };
        let total = self.totals.len();
        let is_hidden = self.is_hidden(&term) || self.loops[home].is_hidden;
        self.totals.push(Total { has_gaps: self.may_be_absent(&term), is_hidden, op, term, home, scope, hull });
        self.loops[home].adds_to.push(total);
        self.loops[scope].own_totals.push(total);
        total
    }
}
