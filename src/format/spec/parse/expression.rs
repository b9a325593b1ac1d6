//! Expressions: arithmetic, comparisons, `and`, `or` and `not`.

use super::Parser;
use super::cursor::Parsed;
use super::numbers::Setting;
use crate::format::spec::expr::{Expr, FieldId, Lookup, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::number::{GREATEST, MOST_DIGITS, Op};
use crate::format::spec::outline::{FIRST_SYMBOL, Span};
use crate::model::{Slip, SpecFaultKind, SpecPart};

/// These bound the depth of recursion, in parsing and in working out.
const MOST_BRACKETS: usize = 24;
const MOST_PARTS: usize = 200;

/// Each comparison, and whether its sides change places. Longer symbols come first.
const COMPARISONS: [(&str, Op, bool); 7] = [
    ("==", Op::Equal, false),
    ("!=", Op::Unequal, false),
    ("<=", Op::AtMost, false),
    (">=", Op::AtMost, true),
    ("<", Op::Less, false),
    (">", Op::Less, true),
    ("=", Op::Equal, false),
];

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Field(FieldId),
    Index(LoopId),
    /// Alternatives gave the name to fields that cannot be one variable.
    Ambiguous,
}

/// An expression, with what the parser must know of it.
#[derive(Clone)]
pub struct Term {
    pub expr: Expr,
    /// The value is in units of this decimal place.
    pub places: u32,
    /// The loops with whose rows it changes.
    pub homes: Vec<LoopId>,
    pub span: Span,
}

impl Term {
    pub fn whole(expr: Expr, homes: Vec<LoopId>, span: Span) -> Self {
        Self { expr, places: 0, homes, span }
    }

    /// The value in units of a decimal place that is at least as fine.
    pub fn scaled(self, places: u32) -> Expr {
        self.expr.with(Op::Multiply, Expr::Number(10_i128.saturating_pow(places - self.places).min(GREATEST + 1)))
    }

    pub fn is_condition(&self) -> bool {
        matches!(self.expr, Expr::Prime(_) | Expr::Lookup(Lookup::SameWord(..)))
            || matches!(self.expr, Expr::Binary(op, ..) if op.gives_truth())
    }

    /// `self op right`, with the decimal places of the two brought into line.
    pub fn with(self, op: Op, right: Self) -> Parsed<Self> {
        let span = self.span.start.min(right.span.start)..self.span.end.max(right.span.end);
        let mut homes = [&self.homes[..], &right.homes].concat();
        homes.sort_unstable();
        homes.dedup();
        let finest = self.places.max(right.places);
        let (places, left, right) = match op {
            Op::Power | Op::Gcd if finest > 0 => return Err((span, SpecFaultKind::NotWhole)),
            Op::Multiply => (self.places + right.places, self.expr, right.expr),
            Op::Divide => (finest, self.scaled(finest + right.places), right.expr),
            _ => (if op.gives_truth() { 0 } else { finest }, self.scaled(finest), right.scaled(finest)),
        };
        let is_constant = matches!((&left, &right), (Expr::Number(_), Expr::Number(_)));
        let expr = if op.gives_truth() { Expr::Binary(op, left.into(), right.into()) } else { left.with(op, right) };
        let too_large = SpecFaultKind::NumberTooLarge { digits: MOST_DIGITS };
        match expr {
            Expr::Number(number) if number.abs() > GREATEST => Err((span, too_large)),
            _ if places >= MOST_DIGITS => Err((span, too_large)),
            Expr::Binary(..) if is_constant && !op.gives_truth() => Err((span, SpecFaultKind::Undefined)),
            _ if expr.parts() > MOST_PARTS => Err((span, SpecFaultKind::TooComplex)),
            _ => Ok(Self { expr, places, homes, span }),
        }
    }
}

impl Parser<'_> {
    /// One end of a field's range.
    pub(super) fn bound(&mut self, setting: Setting) -> Parsed<Term> {
        self.setting = setting;
        let term = self.sum()?;
        self.one_number(term)
    }

    /// A count, a length or an index.
    pub(super) fn count(&mut self) -> Parsed<Term> {
        self.setting = Setting::Spaced;
        let term = self.sum()?;
        if term.places > 0 {
            return Err((term.span, SpecFaultKind::NotWhole));
        }
        self.one_number(term)
    }

    fn one_number(&self, term: Term) -> Parsed<Term> {
        let mut terms = [self.numeric(term)?];
        if !terms[0].homes.iter().all(|&home| self.is_open(home)) {
            return Err((terms[0].span.clone(), SpecFaultKind::ListAsNumber));
        }
        self.settle(&mut terms)?;
        let [term] = terms;
        Ok(term)
    }

    /// Refuses a letter or a word that stands for no number.
    pub(super) fn numeric(&self, term: Term) -> Parsed<Term> {
        if self.may_reach(&term, FIRST_SYMBOL) { Err((term.span, SpecFaultKind::WordAsNumber)) } else { Ok(term) }
    }

    /// Any expression, with spaces allowed.
    pub(super) fn expression(&mut self) -> Parsed<Term> {
        let setting = std::mem::replace(&mut self.setting, Setting::Spaced);
        let mut term = self.conjunction()?;
        while self.cursor.eat_keyword("or") || self.cursor.eat("||") {
            let right = self.conjunction()?;
            self.refuse_bare_value(&term, "or", &right)?;
            term = term.with(Op::Or, right)?;
        }
        self.setting = setting;
        Ok(term)
    }

    fn conjunction(&mut self) -> Parsed<Term> {
        let mut term = self.negation()?;
        while self.cursor.eat_keyword("and") || self.cursor.eat("&&") {
            let right = self.negation()?;
            self.refuse_bare_value(&term, "and", &right)?;
            term = term.with(Op::And, right)?;
        }
        Ok(term)
    }

    /// `x == 1 or 2` would always hold, and `a and b > 0` would not compare a.
    fn refuse_bare_value(&self, left: &Term, joint: &str, right: &Term) -> Parsed<()> {
        let (one, other) = (self.written(left), self.written(right));
        let is_sign = |c: char| "<>=!≤≥≠".contains(c);
        let meant = if matches!(right.expr, Expr::Number(_))
            && let Some(at) = one.find(is_sign)
        {
            let value = one[at..].trim_start_matches(is_sign).trim_start();
            format!("{one} {joint} {}{other}", &one[..one.len() - value.len()])
        } else if let Some(field) = left.expr.as_name()
            && self.outline.fields[field].meanings != Interval::MAYBE
            && let Some(at) = other.find(is_sign)
        {
            format!("{one} {} {joint} {other}", &other[at..])
        } else {
            return Ok(());
        };
        Err((left.span.start..right.span.end, Slip::Spelling.write(meant)))
    }

    fn negation(&mut self) -> Parsed<Term> {
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        if !self.cursor.eat_keyword("not") {
            return self.comparison();
        }
        Term::whole(Expr::Number(0), Vec::new(), self.cursor.since(start)).with(Op::Equal, self.comparison()?)
    }

    /// `a < b <= c` is `a < b and b <= c`.
    fn comparison(&mut self) -> Parsed<Term> {
        let mut left = self.sum()?;
        let mut chain: Option<Term> = None;
        // The left side of the link before, if that was a `!=`.
        let mut unequal: Option<Term> = None;
        while let Some((_, op, swapped)) = COMPARISONS.into_iter().find(|(symbol, ..)| self.cursor.eat(symbol)) {
            let right = self.sum()?;
            if let Some(first) = unequal.filter(|_| op == Op::Unequal) {
                let [a, b, c] = [&first, &left, &right].map(|term| self.written(term));
                let neighbours = format!("{a} != {b} and {b} != {c}");
                let slip = Slip::Ambiguous.either(format!("{neighbours} and {a} != {c}"), neighbours);
                return Err((first.span.start..right.span.end, slip));
            }
            unequal = (op == Op::Unequal).then(|| left.clone());
            let link =
                if swapped { self.compare(right.clone(), op, left) } else { self.compare(left, op, right.clone()) }?;
            chain = Some(match chain {
                Some(chain) => chain.with(Op::And, link)?,
                None => link,
            });
            left = right;
        }
        Ok(chain.unwrap_or(left))
    }

    pub(super) fn sum(&mut self) -> Parsed<Term> {
        self.chain(&[("+", Op::Add), ("-", Op::Subtract)], Self::product)
    }

    pub(super) fn product(&mut self) -> Parsed<Term> {
        self.chain(&[("*", Op::Multiply), ("/", Op::Divide), ("%", Op::Remainder)], Self::power)
    }

    fn chain(&mut self, operators: &[(&str, Op)], operand: fn(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let mut term = operand(self)?;
        while let Some(&(_, op)) = operators.iter().find(|(symbol, _)| self.eat_operator(symbol)) {
            let right = operand(self)?;
            term = self.numeric(term)?.with(op, self.numeric(right)?)?;
        }
        Ok(term)
    }

    /// In a bound, spaces may stand round an operator. But in `x:1..9 -1`, the `-1` is the next token.
    fn eat_operator(&mut self, symbol: &str) -> bool {
        let mut ahead = self.cursor;
        let is_apart = ahead.skip_blanks();
        if !ahead.eat(symbol) {
            return false;
        }
        if is_apart && symbol == "-" && !ahead.skip_blanks() {
            return false;
        }
        self.cursor = ahead;
        true
    }

    /// `-2^3^2` is `-(2^(3^2))`. Every nested expression passes through here.
    fn power(&mut self) -> Parsed<Term> {
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        self.depth += 1;
        if self.depth > MOST_BRACKETS {
            return Err((start..start, SpecFaultKind::TooComplex));
        }
        let term = if self.cursor.eat("-") {
            let zero = Term::whole(Expr::Number(0), Vec::new(), self.cursor.since(start));
            let negated = self.power()?;
            zero.with(Op::Subtract, self.numeric(negated)?)?
        } else {
            let base = self.atom()?;
            match self.exponent()? {
                Some(exponent) => self.numeric(base)?.with(Op::Power, self.numeric(exponent)?)?,
                None => base,
            }
        };
        self.allow_spaces();
        self.depth -= 1;
        Ok(term)
    }

    /// The `^5`, `^{5}` or `⁵` after a base, if there is one.
    fn exponent(&mut self) -> Parsed<Option<Term>> {
        let start = self.cursor.at;
        if let Some(raised) = self.cursor.raised() {
            return Ok(Some(Term::whole(Expr::Number(raised.into()), Vec::new(), self.cursor.since(start))));
        }
        if !self.eat_operator("^") {
            return Ok(None);
        }
        if !self.cursor.eat("{") {
            return self.power().map(Some);
        }
        let inner = self.expression()?;
        self.cursor.expect("}")?;
        Ok(Some(Term { span: self.cursor.since(start), ..inner }))
    }

    fn allow_spaces(&mut self) {
        if self.setting == Setting::Spaced {
            self.cursor.skip_spaces();
        }
    }

    fn atom(&mut self) -> Parsed<Term> {
        let start = self.cursor.at;
        if self.cursor.peek().is_some_and(|c| c.is_ascii_digit()) {
            let (units, places) = self.cursor.number(self.setting)?;
            return Ok(Term { expr: Expr::Number(units), places, homes: Vec::new(), span: self.cursor.since(start) });
        }
        if let Some(word) = self.cursor.quoted()? {
            return Ok(Term::whole(Expr::Number(self.word_meaning(word)), Vec::new(), self.cursor.since(start)));
        }
        if self.cursor.eat("(") {
            let inner = self.expression()?;
            self.cursor.expect(")")?;
            return Ok(Term { span: self.cursor.since(start), ..inner });
        }
        let Some(name) = self.cursor.name() else { return self.cursor.expected(SpecPart::NumberOrName) };
        let span = self.cursor.since(start);
        if self.cursor.eat("(") {
            return self.call(name, span);
        }
        let field = match self.resolve(name, span.clone())? {
            Meaning::Field(field) => field,
            Meaning::Index(home) => return Ok(Term::whole(self.index(home), vec![home], span)),
            Meaning::Ambiguous => return Err((span, SpecFaultKind::NameTaken)),
        };
        if self.cursor.eat("[") {
            return self.item(field, span);
        }
        let declared = &self.outline.fields[field];
        Ok(Term { expr: Expr::name(field), places: declared.places(), homes: vec![declared.home], span })
    }

    /// The rest of `a[i-1]`.
    fn item(&mut self, field: FieldId, name: Span) -> Parsed<Term> {
        let index = self.expression()?;
        self.cursor.expect("]")?;
        if self.cursor.eat("[") {
            self.expression()?;
            self.cursor.expect("]")?;
            let grid = self.cursor.text(name.clone());
            let slip = Slip::Cell.either(format!("first_cell({grid})"), format!("last_cell({grid})"));
            return Err((self.cursor.since(name.start), slip));
        }
        let declared = &self.outline.fields[field];
        let list = &self.outline.loops[declared.home];
        if list.path.len() == 1 {
            return Err((name, SpecFaultKind::NumberAsList));
        }
        if index.places > 0 {
            return Err((index.span, SpecFaultKind::NotWhole));
        }
        let first = Term::whole(list.first.clone(), vec![list.parent()], name.clone());
        let is_negative = matches!(index.expr, Expr::Number(..0));
        let position = self.numeric(index)?.with(Op::Subtract, first)?;
        // A promise about an item that a list lacks is kept, so this one would never say anything.
        if let (Expr::Number(at), Expr::Number(first)) = (&position.expr, &list.first)
            && !(0..list.most_rows).contains(at)
        {
            let list_name = self.cursor.text(name.clone());
            let last =
                if *first == 1 { format!("len({list_name})") } else { format!("len({list_name}){:+}", first - 1) };
            let index = if *at < 0 && !is_negative { first.to_string() } else { last };
            let slip = Slip::NoSuchItem.either(format!("{list_name}[{index}]"), first.to_string());
            return Err((self.cursor.since(name.start), slip));
        }
        let expr = Lookup::Item(field, Box::new(position.expr)).into();
        Ok(Term { expr, places: declared.places(), homes: position.homes, span: self.cursor.since(name.start) })
    }
}
