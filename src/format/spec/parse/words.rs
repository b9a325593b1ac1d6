//! Letters and words in expressions: the numbers that stand for them, and how they are compared.

use super::Parser;
use super::cursor::Parsed;
use super::expression::Term;
use crate::format::spec::expr::{Expr, FieldId, Lookup};
use crate::format::spec::number::{self, GREATEST, Op};
use crate::format::spec::outline::{Domain, FIRST_SYMBOL, letter_meaning};
use crate::model::SpecFaultKind;

/// Words are numbered from here as they are met, so their numbers say nothing of their order.
const FIRST_WORD: i128 = FIRST_SYMBOL + char::MAX as i128 + 1;

impl Parser<'_> {
    /// The number that a word stands for, which is the same wherever it is written.
    pub(super) fn word_meaning(&mut self, word: &str) -> i128 {
        let is_canonical = |&number: &i128| number.abs() <= GREATEST && number::written(number, 0) == word;
        if let Some(number) = number::read(word, 0).filter(is_canonical) {
            return number;
        }
        if let Ok(letter) = word.parse() {
            return letter_meaning(letter);
        }
        let known = self.words.iter().position(|known| known == word).unwrap_or_else(|| {
            self.words.push(word.to_owned());
            self.words.len() - 1
        });
        FIRST_WORD + known as i128
    }

    /// The field of letters that a term names.
    pub(super) fn as_word(&self, term: &Term) -> Option<FieldId> {
        term.expr.as_name().filter(|&field| matches!(self.outline.fields[field].domain, Domain::Letter { .. }))
    }

    /// Whether a term is a constant or a name that may stand for `least` or more.
    pub(super) fn may_reach(&self, term: &Term, least: i128) -> bool {
        let expr = if let Expr::Only(_, cell) = &term.expr { cell } else { &term.expr };
        match *expr {
            Expr::Number(number) => number >= least,
            Expr::Lookup(Lookup::Name(field) | Lookup::Item(field, _)) => {
                self.outline.fields[field].meanings.high >= least
            }
            _ => false,
        }
    }

    pub(super) fn has_no_order(&self, term: &Term) -> bool {
        self.may_reach(term, FIRST_WORD)
    }

    /// A field of letters is compared as a whole with another word, and letter by letter with one letter.
    pub(super) fn compare(&self, left: Term, op: Op, right: Term) -> Parsed<Term> {
        let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        let is_order = !matches!(op, Op::Equal | Op::Unequal);
        let same = match (self.as_word(&left), self.as_word(&right)) {
            (Some(one), Some(other)) if !is_order => Some(self.same_word([one, other], &left)),
            _ => self.spells(&left, &right).or_else(|| self.spells(&right, &left)),
        };
        let is_long = |term| self.as_word(term).is_some_and(|word| self.rows_around(word) > 1);
        let is_senseless = |one, other: &Term| {
            self.has_no_order(one) && (is_order || other.places > 0 || self.as_word(other).is_some())
        };
        match same {
            Some(same) if !is_order => {
                let same = same.map_err(|(_, kind)| (span.clone(), kind))?;
                same.with(op, Term::whole(Expr::Number(1), Vec::new(), span))
            }
            None if !(is_senseless(&left, &right)
                || is_senseless(&right, &left)
                || is_long(&left) && is_long(&right)) =>
            {
                left.with(op, right)
            }
            _ => Err((span, SpecFaultKind::NotComparable)),
        }
    }

    fn rows_around(&self, field: FieldId) -> i128 {
        self.outline.loops[self.outline.fields[field].home].most_rows
    }

    fn same_word(&self, words: [FieldId; 2], first: &Term) -> Parsed<Term> {
        let homes = words.map(|word| self.outline.loops[self.outline.fields[word].home].parent());
        if !self.outline.encloses(homes[0].min(homes[1]), homes[0].max(homes[1])) {
            return Err((first.span.clone(), SpecFaultKind::UnrelatedLists));
        }
        Ok(Term::whole(Lookup::SameWord(words[0], words[1]).into(), homes.into(), first.span.clone()))
    }

    /// The condition that a field of letters spells a constant, if that is not just one letter.
    fn spells(&self, name: &Term, constant: &Term) -> Option<Parsed<Term>> {
        let word = self.as_word(name)?;
        let text = match constant.expr {
            Expr::Number(meaning @ FIRST_WORD..) => self.words[(meaning - FIRST_WORD) as usize].clone(),
            Expr::Number(units @ ..FIRST_SYMBOL) => number::written(units, constant.places),
            _ => return None,
        };
        let letters =
            Some(text.chars().map(letter_meaning).collect::<Vec<_>>()).filter(|letters| letters.len() != 1)?;
        let number = |number| Term::whole(Expr::Number(number), Vec::new(), constant.span.clone());
        Some(self.length(name.clone()).and_then(|length| {
            let item = |at| Term { expr: Lookup::Item(word, Box::new(Expr::Number(at))).into(), ..length.clone() };
            let fits = length.clone().with(Op::Equal, number(letters.len() as i128))?;
            let and = |all: Term, (at, letter)| all.with(Op::And, item(at).with(Op::Equal, number(letter))?);
            (0..).zip(letters).try_fold(fits, and)
        }))
    }
}
