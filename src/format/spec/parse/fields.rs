//! The fields of a line: numbers, choices, words, fixed tokens and lists of them.

use super::counts::positions;
use super::cursor::Parsed;
use super::numbers::Setting;
use super::signs::plain;
use super::{MOST_FIELDS, MOST_NESTED_LOOPS, Parser};
use crate::base::text::is_blank;
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::interval::Interval;
use crate::format::spec::number::Op;
use crate::format::spec::outline::{Domain, Field, LoopKind, Span, Step};
use crate::model::{SpecFaultKind, SpecPart};

impl<'a> Parser<'a> {
    /// One field or more, up to the end of the line, of an alternative or of a group.
    pub(super) fn fields(&mut self) -> Parsed<Vec<Step>> {
        let mut steps = Vec::new();
        let mut separated = true;
        loop {
            separated |= self.cursor.skip_spaces();
            let at_keyword = ["or", "where"].iter().any(|keyword| self.cursor.clone().eat_keyword(keyword));
            if self.cursor.at_line_end() || self.cursor.peek() == Some(')') || at_keyword {
                return if steps.is_empty() { self.cursor.expected(SpecPart::Field) } else { Ok(steps) };
            }
            if self.cursor.sees(",") && matches!(steps.last(), Some(Step::Value(_))) {
                steps.extend(self.field_after_comma()?);
            } else if separated {
                steps.extend(self.token_or_list()?);
            } else {
                return self.cursor.expected(SpecPart::Separator);
            }
            separated = false;
        }
    }

    /// One field, or several with `&` between them, which make one token.
    fn token_or_list(&mut self) -> Parsed<Vec<Step>> {
        let mut start = self.cursor.at;
        let mut part = self.field()?;
        if !self.sees_joint() {
            return Ok(part);
        }
        let mut parts = Vec::new();
        loop {
            let is_one_token = match part[..] {
                [Step::Value(_) | Step::Fixed(_)] => true,
                [Step::Loop(inner)] | [Step::Value(_), Step::Loop(inner)] => {
                    self.outline.loops[inner].kind == LoopKind::Word
                }
                _ => false,
            };
            if !is_one_token {
                return Err((self.cursor.since(start), SpecFaultKind::NotOneToken));
            }
            parts.extend(part);
            if !self.sees_joint() {
                return Ok(vec![Step::Joined(parts)]);
            }
            self.cursor.skip_blanks();
            self.cursor.eat("&");
            self.cursor.skip_blanks();
            start = self.cursor.at;
            part = self.field()?;
        }
    }

    fn sees_joint(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        ahead.sees("&") && !ahead.sees("&&")
    }

    /// Single values with commas between them share a line. A list or a word after a comma may be meant to start one.
    fn field_after_comma(&mut self) -> Parsed<Vec<Step>> {
        let refusal = self.cursor.expected(SpecPart::Separator);
        self.cursor.eat(",");
        self.cursor.skip_blanks();
        if !self.at_names() && !self.at_inequality() {
            return refusal;
        }
        let steps = self.field()?;
        if steps.iter().all(|step| matches!(step, Step::Value(_))) { Ok(steps) } else { refusal }
    }

    /// Whether `n:` or `n, m:` comes next.
    fn at_names(&self) -> bool {
        let mut ahead = self.cursor;
        let names = ahead.names();
        ahead.skip_blanks();
        !names.is_empty() && ahead.sees(":")
    }

    fn field(&mut self) -> Parsed<Vec<Step>> {
        let start = self.cursor.at;
        if let Some(quoted) = self.cursor.quoted()? {
            let tokens = quoted.split(is_blank).filter(|token| !token.is_empty());
            return Ok(tokens.map(|token| Step::Fixed(token.to_owned())).collect());
        }
        if self.at_names() {
            return self.named_fields();
        }
        if self.at_inequality() {
            return self.inequality();
        }
        if self.cursor.peek() == Some('(') {
            return self.group();
        }
        let Some(name) = self.cursor.name() else {
            let is_values = |c: char| c.is_ascii_digit() || "-[{".contains(c);
            return if self.cursor.peek().is_some_and(is_values) {
                self.values(None)
            } else {
                self.cursor.expected(SpecPart::Field)
            };
        };
        let declared = (name, self.cursor.since(start));
        if !self.cursor.eat("[") {
            return self.cursor.expected(SpecPart::Values);
        }
        let rows = self.rows(name, start)?;
        self.cursor.expect("]")?;
        self.within(LoopKind::List, rows, |parser| parser.after_colon(declared))
    }

    /// `n:1..9`, or `n,m:1..9` for two fields with the same values.
    fn named_fields(&mut self) -> Parsed<Vec<Step>> {
        let names = self.cursor.names();
        let colon = self.cursor;
        let mut steps = Vec::new();
        for (name, span) in names {
            self.cursor = colon;
            steps.extend(self.after_colon((name, span.clone()))?);
            let values = self.cursor.text(self.cursor.since(colon.at)).trim_start_matches([' ', ':', '：']);
            self.refuse_subscript(name, None, values, self.cursor.since(span.start))?;
        }
        Ok(steps)
    }

    fn after_colon(&mut self, declared: (&'a str, Span)) -> Parsed<Vec<Step>> {
        self.cursor.skip_blanks();
        if !self.cursor.eat(":") {
            return self.cursor.expected(SpecPart::Values);
        }
        self.cursor.skip_blanks();
        self.values(Some(declared))
    }

    /// `(x:1..9 y:1..9)[n]`. The count is read first, since the fields may use its index.
    fn group(&mut self) -> Parsed<Vec<Step>> {
        self.cursor.expect("(")?;
        let inside = self.cursor;
        self.skip_group(0)?;
        let opening = self.cursor.at;
        self.cursor.expect("[")?;
        let rows = self.rows("", opening)?;
        self.cursor.expect("]")?;
        let after = std::mem::replace(&mut self.cursor, inside);
        let steps = self.within(LoopKind::List, rows, |parser| {
            let body = parser.fields()?;
            parser.cursor.expect(")")?;
            Ok(body)
        })?;
        self.cursor = after;
        Ok(steps)
    }

    /// Moves past the bracket that closes the present one.
    fn skip_group(&mut self, depth: usize) -> Parsed<()> {
        loop {
            self.cursor.take_while(|c| !"()\n\"':".contains(plain(c)));
            if self.cursor.eat(":") {
                self.cursor.skip_blanks();
                if self.cursor.eat("[") {
                    self.cursor.set_text()?;
                }
            } else if depth < MOST_NESTED_LOOPS && self.cursor.eat("(") {
                self.skip_group(depth + 1)?;
            } else if self.cursor.quoted()?.is_none() {
                return self.cursor.expect(")");
            }
        }
    }

    /// What follows a field's colon. Without a name, a lone number is a fixed token.
    fn values(&mut self, declared: Option<(&'a str, Span)>) -> Parsed<Vec<Step>> {
        let start = self.cursor.at;
        let name = declared.as_ref().map_or("", |(name, _)| name);
        let mut steps = None;
        let field = if self.at_word() {
            steps = Some(self.word(name)?);
            self.outline.fields.len() - 1
        } else if self.cursor.eat("{") {
            self.choice(name, start)?
        } else if let Some(word) = self.cursor.quoted()? {
            self.add_choice(name, vec![word.to_owned()], start)?
        } else {
            let low = self.bound(Setting::Range)?;
            if declared.is_none()
                && let Some(token) = self.fixed_number(&low)?
            {
                return Ok(vec![Step::Fixed(token)]);
            }
            self.range(name, low)?
        };
        if let Some((name, span)) = declared {
            self.declare_field(name, span, field)?;
        }
        Ok(steps.unwrap_or_else(|| vec![Step::Value(field)]))
    }

    pub(super) fn add_selector(&mut self, alternatives: usize, span: Span) -> Parsed<FieldId> {
        self.add_field("", Domain::Alternative, positions(alternatives), span)
    }

    pub(super) fn add_field(
        &mut self,
        name: &str,
        domain: Domain,
        [low, high]: [Expr; 2],
        span: Span,
    ) -> Parsed<FieldId> {
        let id = self.outline.fields.len();
        if id >= MOST_FIELDS {
            return Err((span, SpecFaultKind::TooComplex));
        }
        let Some(hull) = Interval::of_field(self.outline.hull(&low).low, self.outline.hull(&high).high) else {
            return Err((span, SpecFaultKind::EmptyRange));
        };
        let mut field = Field {
            name: if name.is_empty() { &self.outline.text[span.clone()] } else { name }.to_owned(),
            span,
            home: self.scope,
            variable: id,
            domain,
            declared: [low.clone(), high.clone()],
            low,
            high,
            hull,
            meanings: hull,
            optional: false,
            is_hidden: self.is_hiding,
            is_size: false,
            ordered_by: None,
            among: None,
            root: None,
            goals: Vec::new(),
            limits: Vec::new(),
        };
        field.meanings = field.meanings_of(hull);
        self.outline.fields.push(field);
        self.outline.loops[self.scope].fields.push(id);
        Ok(id)
    }

    /// Nobody could tell an empty word that has others after it on its line from no word at all.
    pub(super) fn allow_empty_word_only_last(&mut self, steps: &[Step]) {
        let mut pending = Vec::new();
        for (at, step) in steps.iter().enumerate() {
            if let Step::Loop(inner) = *step
                && (at + 1 < steps.len() || self.outline.loops[inner].kind != LoopKind::Word)
            {
                pending.push(inner);
            }
        }
        while let Some(inner) = pending.pop() {
            let inner = &mut self.outline.loops[inner];
            pending.extend(&inner.children);
            inner.is_never_empty = inner.kind == LoopKind::Word;
            if let (LoopKind::Word, Some(length)) = (inner.kind, inner.length) {
                let length = &mut self.outline.fields[length];
                length.low = length.low.clone().with(Op::Max, Expr::Number(1));
                length.declared[0] = length.low.clone();
            }
        }
    }
}
