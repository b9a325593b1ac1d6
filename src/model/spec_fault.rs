//! What can be wrong with a spec.

/// A piece of a spec, with enough around it to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecPlace {
    /// Counted from 1.
    pub line: usize,
    /// The piece's line, in three parts.
    pub before: String,
    pub piece: String,
    pub after: String,
}

/// Why a spec was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecFault {
    pub place: SpecPlace,
    pub kind: SpecFaultKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpecFaultKind {
    Expected(SpecPart),
    /// The piece is not how a spec says what it was probably typed for.
    Slip {
        slip: Slip,
        /// What to write in place of the piece.
        meant: Box<str>,
        /// The second thing that the slip's message names, if it has one: mostly the spelling of the other meaning.
        other: Box<str>,
    },
    UnknownName {
        known: Vec<String>,
    },
    UnknownFunction {
        known: &'static [&'static str],
    },
    /// A name is declared again while its first meaning is still in use.
    NameTaken,
    /// A list stands where one number is needed.
    ListAsNumber,
    /// One number stands where a list is needed.
    NumberAsList,
    /// Letters or words stand where numbers are needed.
    WordAsNumber,
    /// Words are put in order, or compared with what they can never equal.
    NotComparable,
    /// An expression mixes lists whose items cannot be paired.
    UnrelatedLists,
    /// What is said of each item of a list uses a value that comes later in the input.
    LooksAhead,
    /// A promise is given something that it does not take. `usage` is an example of the right use.
    WrongArguments {
        usage: &'static str,
    },
    /// A count uses a field that the input does not show.
    HiddenCount,
    /// A list, or several fields, stand on one side of a `&`.
    NotOneToken,
    /// A word has two parts whose lengths vary.
    TwoLengths,
    /// A count or an exponent has decimal places.
    NotWhole,
    /// A number has more than `digits` digits.
    NumberTooLarge {
        digits: u32,
    },
    /// A division by zero, or a negative exponent.
    Undefined,
    /// The lower bound is above the upper one, whatever came before.
    EmptyRange,
    /// The spec is too long, or nests too deeply.
    TooComplex,
    /// No input was found that keeps this promise or range.
    Unsatisfiable,
    /// Even the smallest input has more than `most_bytes`.
    TooLarge {
        most_bytes: usize,
    },
}

/// A way in which a spec is often mistyped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// One likely meaning, which needs no explaining.
    Spelling,
    /// Two likely meanings, which need no explaining.
    Ambiguous,
    /// `sum(n) <= 2e5`
    NoWhere,
    /// `n <= 100`, `s:[a-z]+`
    NoLimits,
    /// `a[i]:1..9`, `a_i:1..9`
    NoCount,
    /// `n:1..9, a[n]:1..9`
    Comma,
    /// `n:1..9 # size; a[n]:1..9`
    HiddenLines,
    /// `n:[1,100]`
    RangeInBrackets,
    /// `n:1-100`
    DashForDots,
    /// `n:1,100`
    TwoValues,
    /// `n:1..100 000`, `k:1..n -1`
    SplitBound,
    /// `n:1..100.000`
    WholeOrDecimal,
    /// `h:00..23`
    LeadingZero,
    /// `1 ≤ n ≤ 105`
    LostPower,
    /// `10e5`
    TenE,
    /// `1 <= k <= n <= 100`
    OrderOfFields,
    /// `a[1..n]`
    IndexForCount,
    /// `s[0]`. Its `other` is the first index.
    NoSuchItem,
    /// `g[1][1]`
    Cell,
    /// `[^a]`
    Negation,
    /// `[a|b]`
    Separator,
    /// `{1..3}`, `{YES|NO}`
    NotWords,
    /// `n:1..9 d:0 or 1`
    OrBetweenValues,
}

impl Slip {
    pub fn write(self, meant: String) -> SpecFaultKind {
        self.either(meant, String::new())
    }

    pub fn either(self, meant: String, other: String) -> SpecFaultKind {
        SpecFaultKind::Slip { slip: self, meant: meant.into(), other: other.into() }
    }
}

/// What a spec should have had at some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecPart {
    Field,
    /// The `:` and the values after a field's name.
    Values,
    NumberOrName,
    Symbol(&'static str),
    /// A space or a line end, after a field.
    Separator,
    LineEnd,
    /// A word of a choice, or within quotes.
    Word,
    /// A character that is not white space, or a rising range of them.
    Letter,
    Comparison,
}
