//! The expressions in bounds, counts and promises, with their names resolved.

use super::interval::Interval;
use super::number::{Op, log2};
use crate::format::shapes::numbers::is_prime;

pub type FieldId = usize;
pub type LoopId = usize;
pub type TotalId = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i128),
    Lookup(Lookup),
    Abs(Box<Expr>),
    Prime(Box<Expr>),
    Log2(Box<Expr>),
    /// The second, in the rows where the first holds. Other rows lack it, as they lack a name of another alternative.
    Only(Box<Expr>, Box<Expr>),
    /// Zero in a row whose alternative lacks one of the names.
    OrZero(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// The part of an expression that depends on the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// A variable's value in the present row.
    Name(FieldId),
    /// How many rows of this run of a loop came before the present one.
    Position(LoopId),
    /// A field's value at some position in the latest run of its loop.
    Item(FieldId, Box<Expr>),
    /// The cell across a square's diagonal from the present one, if that came earlier.
    Mirror(FieldId),
    /// Whether two fields of letters spell the same word.
    SameWord(FieldId, FieldId),
    /// A total over all of its rows.
    Total(TotalId),
    /// A total over the rows before the present one.
    SoFar(TotalId),
}

impl From<Lookup> for Expr {
    fn from(lookup: Lookup) -> Self {
        Self::Lookup(lookup)
    }
}

impl Expr {
    pub fn name(field: FieldId) -> Self {
        Lookup::Name(field).into()
    }

    /// `self op right`, worked out at once where that is possible.
    pub fn with(self, op: Op, right: Self) -> Self {
        if let (Self::Number(left), Self::Number(right)) = (&self, &right)
            && let Some(result) = op.apply(*left, *right)
        {
            return Self::Number(result);
        }
        match (op, self, right) {
            (Op::Add | Op::Subtract, kept, Self::Number(0)) | (Op::Multiply, kept, Self::Number(1)) => kept,
            (Op::Add, Self::Number(0), kept) => kept,
            (op, left, right) => Self::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    /// How many whole numbers lie from `low` to `high`.
    pub fn span(low: Self, high: Self) -> Self {
        high.with(Op::Subtract, low.with(Op::Subtract, Self::Number(1)))
    }

    pub fn as_name(&self) -> Option<FieldId> {
        match self {
            Self::Lookup(Lookup::Name(field)) => Some(*field),
            _ => None,
        }
    }

    /// Calls `visit` with this expression and each of its parts.
    pub fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Abs(inner) | Self::Prime(inner) | Self::Log2(inner) | Self::OrZero(inner) => inner.visit(visit),
            Self::Lookup(Lookup::Item(_, position)) => position.visit(visit),
            Self::Binary(_, left, right) | Self::Only(left, right) => {
                left.visit(visit);
                right.visit(visit);
            }
            Self::Number(_) | Self::Lookup(_) => {}
        }
    }

    pub fn parts(&self) -> usize {
        let mut parts = 0;
        self.visit(&mut |_| parts += 1);
        parts
    }

    pub fn lookups(&self) -> Vec<&Lookup> {
        let mut lookups = Vec::new();
        self.visit(&mut |part| {
            if let Self::Lookup(lookup) = part {
                lookups.push(lookup);
            }
        });
        lookups
    }

    pub fn mentions(&self, field: FieldId) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= part.as_name() == Some(field));
        found
    }

    /// Lets `change` edit each lookup.
    pub fn rewrite(&mut self, change: &impl Fn(&mut Lookup)) {
        match self {
            Self::Number(_) => {}
            Self::Lookup(lookup) => {
                if let Lookup::Item(_, position) = lookup {
                    position.rewrite(change);
                }
                change(lookup);
            }
            Self::Abs(inner) | Self::Prime(inner) | Self::Log2(inner) | Self::OrZero(inner) => inner.rewrite(change),
            Self::Binary(_, left, right) | Self::Only(left, right) => {
                left.rewrite(change);
                right.rewrite(change);
            }
        }
    }

    /// The values that this may have, given those of each lookup.
    pub fn estimate(&self, look_up: &impl Fn(&Lookup) -> Interval) -> Interval {
        match self {
            Self::Number(number) => Interval::point(*number),
            Self::Lookup(lookup) => look_up(lookup),
            Self::Abs(inner) => inner.estimate(look_up).abs(),
            Self::Prime(inner) => match inner.estimate(look_up).only_value() {
                Some(number) => Interval::point(is_prime(number).into()),
                None => Interval::MAYBE,
            },
            Self::Log2(inner) => {
                let inner = inner.estimate(look_up);
                Interval::new(log2(inner.low), log2(inner.high))
            }
            Self::Only(condition, inner) if condition.estimate(look_up).low > 0 => inner.estimate(look_up),
            Self::Only(..) => Interval::ANY,
            Self::OrZero(inner) => inner.estimate(look_up).union(Interval::ZERO),
            Self::Binary(op, left, right) => left.estimate(look_up).apply(*op, right.estimate(look_up)),
        }
    }
}
