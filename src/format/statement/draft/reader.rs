//! Reads the formulas of a statement from its tokens.

use super::formula::{Chain, Expr, Name};
use super::tokens::{DOTS, Kind, SET, Token};

/// Deeper brackets are no formula of a statement, and each level is tried several times.
const DEEPEST: usize = 8;
/// After these, an `a` is a name and no article.
const AFTER_A_NAME: &[&str] =
    &["and", "or", "is", "are", "of", "as", "in", "with", "that", "consisting", "which", "to"];

/// Reads as much of a formula as it can. Each function leaves `at` where it was if it reads nothing.
pub struct Reader<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
    depth: usize,
    /// Only in a relation is `H W` a product.
    is_in_a_bound: bool,
}

impl<'a> Reader<'a> {
    pub fn new(tokens: &'a [Token], at: usize) -> Self {
        Self { tokens, at, depth: 0, is_in_a_bound: false }
    }

    fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at)
    }

    fn take_sign(&mut self, signs: &[&str]) -> Option<&'a str> {
        let token = self.peek().filter(|token| token.kind == Kind::Sign && signs.contains(&&*token.text))?;
        self.at += 1;
        Some(&token.text)
    }

    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let read = read(self);
        if read.is_none() {
            self.at = start;
        }
        read
    }

    /// Chains that are parted by commas, if any of them has a relation.
    pub fn chains(&mut self) -> Option<Vec<Chain>> {
        self.attempt(|reader| {
            let (mut chains, mut end) = (Vec::<Chain>::new(), None);
            while let Some(chain) = reader.chain() {
                match chains.last_mut().filter(|open| open.goes_on_with(&chain)) {
                    Some(open) => open.join(chain),
                    None => chains.push(chain),
                }
                if chains.iter().all(|chain| !chain.signs.is_empty()) {
                    end = Some((reader.at, chains.clone()));
                }
                // What follows "if i != j," is a relation of its own.
                if chains[0].only_picks_items() || reader.take_sign(&[","]).is_none() {
                    break;
                }
            }
            let (at, chains) = end?;
            reader.at = at;
            Some(chains)
        })
    }

    /// What follows `last` after "or": other relations, or other values for its name, as in `c = 0 or 1`.
    pub fn alternatives(&mut self, last: &Chain) -> Vec<Chain> {
        let alternative = |reader: &mut Self| {
            let has_comma = reader.take_sign(&[","]).is_some();
            let link = ["or", "또는"].iter().find_map(|word| {
                let spelt = |length: &usize| {
                    reader.tokens.iter().skip(reader.at).take(*length).map(|token| &*token.text).collect::<String>()
                        == *word
                };
                (1..=2).find(spelt)
            });
            reader.at += link.or(has_comma.then_some(0))?;
            let next = reader.chain()?;
            if !next.signs.is_empty() {
                return link.map(|_| next);
            }
            let is_a_value = last.signs == ["="] && next.groups[0][0].names().is_empty();
            is_a_value.then(|| Chain { groups: vec![last.groups[0].clone(), next.groups[0].clone()], ..last.clone() })
        };
        std::iter::from_fn(|| self.attempt(alternative)).collect()
    }

    fn chain(&mut self) -> Option<Chain> {
        let mut chain = Chain { groups: vec![vec![self.side()?]], signs: Vec::new() };
        let relation = |reader: &mut Self| {
            let sign = reader.take_sign(&["<=", "<", ">=", ">", "=", "!=", "in"])?;
            Some((sign, reader.side()?))
        };
        while let Some((sign, next)) = self.attempt(relation) {
            chain.signs.push(sign.to_owned());
            chain.groups.push(vec![next]);
        }
        Some(chain)
    }

    fn side(&mut self) -> Option<Expr> {
        self.is_in_a_bound = true;
        let side = self.term_of_chain();
        self.is_in_a_bound = false;
        side
    }

    fn term_of_chain(&mut self) -> Option<Expr> {
        if let Some(quoted) = self.peek().filter(|token| token.kind == Kind::Quoted) {
            self.at += 1;
            return Some(Expr::Text(quoted.text.clone()));
        }
        self.take_sign(&[DOTS]).map(|_| Expr::Dots).or_else(|| self.sum())
    }

    pub fn sum(&mut self) -> Option<Expr> {
        let negated = |reader: &mut Self| {
            reader.take_sign(&["-"])?;
            Some(match reader.product()? {
                Expr::Decimal(text) => Expr::Decimal(format!("-{text}")),
                other => Expr::binary('-', Expr::Number(0), other),
            })
        };
        let mut sum = self.attempt(negated).or_else(|| self.product())?;
        let addend = |reader: &mut Self| {
            let sign = reader.take_sign(&["+", "-"])?.chars().next()?;
            Some((sign, reader.take_sign(&[DOTS]).map(|_| Expr::Dots).or_else(|| reader.product())?))
        };
        let mut has_dots = false;
        while let Some((sign, next)) = self.attempt(addend) {
            // `a_1 + ... + a_n` is the sum of its last term.
            has_dots |= next == Expr::Dots;
            sum = if has_dots { Expr::Sum(Box::new(next)) } else { Expr::binary(sign, sum, next) };
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expr> {
        let mut product = self.power()?;
        let factor = |reader: &mut Self| match reader.take_sign(&["*", "/", "%"]) {
            Some(sign) => Some((sign.chars().next()?, reader.power()?)),
            None => {
                let next = reader.peek()?;
                let is_a_letter = next.kind == Kind::Latin && next.text.len() == 1;
                let goes_on = reader.is_in_a_bound
                    && (is_a_letter || next.text == "(")
                    && next.is_in_formula
                    && !next.opens_a_formula;
                let is_joined = goes_on || (!next.is_after_space && (next.kind == Kind::Latin || next.text == "("));
                // In `N(10)`, the bracket gives the value.
                Some(('*', reader.power().filter(|factor| is_joined && !factor.names().is_empty())?))
            }
        };
        while let Some((sign, next)) = self.attempt(factor) {
            product = Expr::binary(sign, product, next);
        }
        Some(product)
    }

    fn power(&mut self) -> Option<Expr> {
        let base = self.atom()?;
        let exponent = self.attempt(|reader| reader.take_sign(&["^"]).and_then(|_| reader.atom()));
        Some(match exponent {
            Some(exponent) => Expr::binary('^', base, exponent),
            None => base,
        })
    }

    pub fn atom(&mut self) -> Option<Expr> {
        if self.depth >= DEEPEST {
            return None;
        }
        self.depth += 1;
        let atom = self.attempt(Self::any_atom);
        self.depth -= 1;
        atom
    }

    fn any_atom(&mut self) -> Option<Expr> {
        let (token, is_name) = (self.peek()?, self.is_name());
        self.at += 1;
        match (&token.kind, &*token.text) {
            (Kind::Number, digits) if digits.contains('.') => Some(Expr::Decimal(digits.to_owned())),
            (Kind::Number, digits) => digits.parse().ok().map(Expr::Number),
            (Kind::Latin, "min" | "max" | "gcd") => {
                let close = if self.take_sign(&["(", SET[0]])? == "(" { ")" } else { SET[1] };
                Some(Expr::Call(token.text.clone(), self.up_to(close)?))
            }
            (Kind::Latin, base) if is_name => Some(Expr::Name(Name { base: base.to_owned(), indices: self.indices() })),
            (Kind::Sign, "(" | "{") => {
                let mut parts = self.up_to(if token.text == "(" { ")" } else { "}" })?;
                if parts.len() == 1 {
                    parts.pop()
                } else {
                    Some(if token.text == "(" { Expr::Tuple(parts) } else { Expr::Set(parts) })
                }
            }
            (Kind::Sign, "|") => Some(Expr::Bars(Box::new(self.up_to("|")?.pop()?))),
            (Kind::Sign, "frac") => Some(Expr::binary('/', self.atom()?, self.atom()?)),
            (Kind::Sign, "sum") => {
                while self.take_sign(&["_", "^"]).is_some() {
                    self.skip_group();
                }
                Some(Expr::Sum(Box::new(self.product()?)))
            }
            (Kind::Sign, open) if open == SET[0] => Some(Expr::Set(self.up_to(SET[1])?)),
            _ => None,
        }
    }

    fn skip_group(&mut self) {
        let mut open = 0;
        while let Some(token) = self.peek() {
            open += i32::from(token.text == "{") - i32::from(token.text == "}");
            self.at += 1;
            if open <= 0 {
                break;
            }
        }
    }

    /// Expressions that are parted by commas, and the sign that closes them.
    fn up_to(&mut self, close: &str) -> Option<Vec<Expr>> {
        let mut parts = vec![self.term_of_chain()?];
        while self.take_sign(&[","]).is_some() {
            parts.push(self.term_of_chain()?);
        }
        self.take_sign(&[close]).map(|_| parts)
    }

    fn indices(&mut self) -> Vec<Expr> {
        let index = |reader: &mut Self| {
            let is_joined = !reader.peek()?.is_after_space;
            if reader.take_sign(&["_", "["])? == "[" {
                return reader.up_to("]").filter(|_| is_joined);
            }
            if reader.take_sign(&["{"]).is_some() {
                return reader.up_to("}");
            }
            let token = reader.peek()?;
            reader.at += 1;
            match token.kind {
                Kind::Number => Some(vec![Expr::Number(token.text.parse().ok()?)]),
                Kind::Latin => Some(vec![Expr::Name(Name::plain(&token.text))]),
                _ => None,
            }
        };
        std::iter::from_fn(|| self.attempt(index)).flatten().collect()
    }

    /// Outside a formula, English words look like names too.
    fn is_name(&self) -> bool {
        let Some(token) = self.peek().filter(|token| token.kind == Kind::Latin) else { return false };
        let (before, after) = (self.at.checked_sub(1).map(|at| &self.tokens[at]), self.tokens.get(self.at + 1));
        let is_sign = |other: Option<&Token>, signs: &[&str]| {
            other.is_some_and(|other| other.kind == Kind::Sign && signs.contains(&&*other.text))
        };
        let relations = ["<=", "<", ">=", ">", "!="];
        if token.is_in_formula || is_sign(after, &["_"]) || is_sign(after, &relations) || is_sign(before, &relations) {
            return true;
        }
        let is_word = |other: &&Token| other.kind == Kind::Latin && other.text.len() > 1;
        let is_article = matches!(&*token.text, "a" | "A" | "I")
            && after.is_some_and(|after| {
                after.is_after_space
                    && (matches!(after.kind, Kind::Number | Kind::Quoted)
                        || (is_word(&after) && !AFTER_A_NAME.contains(&&*after.text)))
            });
        let is_an_ending = !token.is_after_space && before.is_some_and(|before| "'’".contains(&before.text));
        token.text[1..].bytes().all(|byte| byte.is_ascii_digit()) && !is_article && !is_an_ending
    }
}

impl Chain {
    /// Whether the comma between this and the next parts two names of one group, as in `1 <= n, m <= 9`.
    fn goes_on_with(&self, next: &Self) -> bool {
        let is_subject = |expr: &Expr| matches!(expr, Expr::Name(_) | Expr::Bars(_) | Expr::Dots);
        let is_open = match self.groups.len() {
            1 => true,
            2 => {
                self.groups[0].iter().all(|bound| !is_subject(bound))
                    || (next.signs.is_empty() && self.signs[0] != "!=")
            }
            _ => false,
        };
        let ends_in_subject = self.groups.last().is_some_and(|group| group.iter().all(is_subject));
        is_open
            && ends_in_subject
            && is_subject(&next.groups[0][0])
            && (next.groups.len() <= 2 || self.groups.len() == 1 || self.groups[0][0].constant().is_some())
    }

    fn join(&mut self, next: Self) {
        let mut groups = next.groups.into_iter();
        if let Some(last) = self.groups.last_mut() {
            last.extend(groups.next().unwrap_or_default());
        }
        self.groups.extend(groups);
        self.signs.extend(next.signs);
    }
}
