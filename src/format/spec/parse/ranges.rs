//! The values of a number, such as `1..100`, and the count of a loop.
//!
//! Much that is typed for a range is valid arithmetic or a valid line with another meaning. That is refused here.

use super::Parser;
use super::cursor::Parsed;
use super::expression::Term;
use super::numbers::Setting;
use super::signs::plain;
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::number;
use crate::format::spec::outline::{Domain, LoopKind, Span};
use crate::model::Slip;

impl Parser<'_> {
    /// The field that has `low` as its one value, or as the start of its range.
    pub(super) fn range(&mut self, name: &str, low: Term) -> Parsed<FieldId> {
        let high = if self.eat_dots() {
            let high = self.bound(Setting::Range)?;
            self.refuse_odd_bounds(&low, &high)?;
            self.refuse_split_bound(&high)?;
            high
        } else {
            self.refuse_two_values(&low)?;
            self.refuse_split_bound(&low)?;
            low.clone()
        };
        let (span, places) = (self.cursor.since(low.span.start), low.places.max(high.places));
        self.add_field(name, Domain::Number { places }, [low.scaled(places), high.scaled(places)], span)
    }

    /// The token that a number without a name stands for, unless it starts a range.
    pub(super) fn fixed_number(&self, term: &Term) -> Parsed<Option<String>> {
        let Expr::Number(units) = term.expr else { return Ok(None) };
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        if ahead.eat("..") {
            return Ok(None);
        }
        self.refuse_dash_for_dots(term)?;
        self.refuse_list_of_values(term)?;
        let written = self.written(term);
        let is_plain = written.is_ascii() && number::read(written, term.places).is_some();
        Ok(Some(if is_plain { written.to_owned() } else { number::written(units, term.places) }))
    }

    fn eat_dots(&mut self) -> bool {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let found = ahead.eat("..") || ahead.eat_keyword("to");
        if found {
            self.cursor = ahead;
        }
        found
    }

    /// `1-100` is a difference, and one that starts with a number and is never positive is seldom meant.
    pub(super) fn refuse_dash_for_dots(&self, term: &Term) -> Parsed<()> {
        let written: String = self.written(term).chars().map(plain).collect();
        let values = self.outline.hull(&term.expr);
        let starts_with_number = written.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
        if values.high > 0 || values.low == 0 || !starts_with_number {
            return Ok(());
        }
        let follows_digit = |&at: &usize| written[..at].trim_end().ends_with(char::is_numeric);
        let Some(at) = written.match_indices('-').map(|(at, _)| at).find(follows_digit) else { return Ok(()) };
        let meant = format!("{}..{}", written[..at].trim_end(), written[at + 1..].trim_start());
        Err((term.span.clone(), Slip::DashForDots.either(meant, format!("({written})"))))
    }

    /// `1,100` would be 1100, and `0/1` would be 0.
    fn refuse_list_of_values(&self, term: &Term) -> Parsed<()> {
        let written: String = self.written(term).chars().map(plain).collect();
        let parts: Vec<_> = written.split([',', '/']).map(str::trim).collect();
        let is_own_number = |part: &&str| part.parse::<i128>().is_ok_and(|number| number.to_string() == *part);
        if parts.len() < 2 || !parts.iter().all(is_own_number) {
            return Ok(());
        }
        // `7/2` is a division, which nobody would write to get 0 or 1.
        if !written.contains(',') && !matches!(term.expr, Expr::Number(-1..=1)) {
            return Ok(());
        }
        let choice = format!("{{{}}}", parts.join(","));
        let slip = match parts[..] {
            [low, high] if written.contains(',') => Slip::TwoValues.either(format!("{low}..{high}"), choice),
            _ => Slip::Spelling.write(choice),
        };
        Err((term.span.clone(), slip))
    }

    /// Refuses a field's one value where two were meant, as in `n:1-100`, `n:1,100` and `n:1 100`.
    fn refuse_two_values(&mut self, value: &Term) -> Parsed<()> {
        self.refuse_dash_for_dots(value)?;
        self.refuse_list_of_values(value)?;
        let next = self.look_ahead(|parser| {
            let is_apart = parser.cursor.skip_blanks();
            let next = parser.bound(Setting::Range).ok()?;
            let is_alone = !parser.cursor.sees_comparison() && !parser.eat_dots() && parser.cursor.peek() != Some(':');
            (is_apart && is_alone).then_some(next)
        });
        let (Expr::Number(_), Some(next)) = (&value.expr, next) else { return Ok(()) };
        let (low, high) = (self.written(value), self.written(&next));
        let slip = Slip::Ambiguous.either(format!("{low}..{high}"), format!("{low} \"{high}\""));
        Err((value.span.start..next.span.end, slip))
    }

    /// Refuses bounds whose look says something of the numbers that the range does not.
    fn refuse_odd_bounds(&self, low: &Term, high: &Term) -> Parsed<()> {
        let span = low.span.start..high.span.end;
        let (from, to) = (self.written(low), self.written(high));
        let (Expr::Number(least), Expr::Number(most)) = (&low.expr, &high.expr) else { return Ok(()) };
        if from.len() > 1 && from.starts_with('0') && from.bytes().all(|byte| byte.is_ascii_digit()) {
            let slip = Slip::LeadingZero.either(format!("{least}..{to}"), format!("[0-9]{{{}}}", from.len()));
            return Err((span, slip));
        }
        if low.places > 0 || high.places == 0 || self.cursor.sees(".") {
            return Ok(());
        }
        // Some countries write 100.000 for 100000. A range from 0 is the usual one for decimals, so it is left alone.
        let scale = 10_i128.pow(high.places);
        let whole = if *least > 0 && to.ends_with(".000") && to.len() <= "100.000".len() {
            *most
        } else if to.contains("*10^") && most % scale == 0 {
            most / scale
        } else {
            return Ok(());
        };
        let decimals = format!("{from}.{}..{to}", "0".repeat(high.places as usize));
        Err((span, Slip::WholeOrDecimal.either(format!("{from}..{whole}"), decimals)))
    }

    /// In `1..100 000` and `1..n -1`, the end of the bound would be a fixed token.
    pub(super) fn refuse_split_bound(&self, high: &Term) -> Parsed<()> {
        let written = self.written(high);
        let mut ahead = self.cursor;
        let mut groups = Vec::new();
        let mut end = ahead.at;
        while ahead.skip_blanks()
            && let Some(group) = ahead.digit_group()
            && !ahead.sees_comparison()
            && !ahead.sees("..")
        {
            groups.push(group);
            end = ahead.at;
        }
        let are_thousands = groups.len() > 1 || groups.iter().any(|group| group.starts_with('0'));
        if are_thousands && written.ends_with(|c: char| c.is_ascii_digit()) {
            let (joined, tokens) = (groups.concat(), groups.join(" "));
            let slip = Slip::SplitBound.either(format!("{written}{joined}"), format!("{written} \"{tokens}\""));
            return Err((high.span.start..end, slip));
        }
        // A list is often ended by -1, and a single number hardly ever.
        let is_item = self.outline.loops[self.scope].kind == LoopKind::List;
        let may_go_on = !matches!(high.expr, Expr::Number(_)) || written.contains('^');
        let Some(span) = self.negative_token().filter(|_| may_go_on && !is_item) else { return Ok(()) };
        let token = self.cursor.text(span.clone());
        let slip = Slip::SplitBound.either(format!("{written}{token}"), format!("{written} \"{token}\""));
        Err((high.span.start..span.end, slip))
    }

    /// The next token, if it is a fixed one such as `-1`.
    fn negative_token(&self) -> Option<Span> {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let start = ahead.at;
        if !ahead.eat("-") || ahead.take_while(|c| c.is_ascii_digit()).is_empty() {
            return None;
        }
        let span = ahead.since(start);
        let is_apart = ahead.skip_spaces() || ahead.at_line_end();
        (is_apart && !ahead.sees_comparison() && !ahead.sees("..")).then_some(span)
    }
}
