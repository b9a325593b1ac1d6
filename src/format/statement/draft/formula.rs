//! The expressions and relations of a statement, and how a spec writes them.

use crate::format::learn::text::{quoted, round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub base: String,
    pub indices: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i128),
    Decimal(String),
    Name(Name),
    Binary(char, Box<Expr>, Box<Expr>),
    /// `min`, `max` or `gcd`.
    Call(String, Vec<Expr>),
    /// A magnitude, or the length of a word.
    Bars(Box<Expr>),
    Sum(Box<Expr>),
    Tuple(Vec<Expr>),
    Set(Vec<Expr>),
    Text(String),
    Dots,
}

/// Such as `1 <= l, r <= n`: groups of expressions, with a sign between each two.
#[derive(Clone, Debug)]
pub struct Chain {
    pub groups: Vec<Vec<Expr>>,
    pub signs: Vec<String>,
}

impl Name {
    pub fn plain(base: &str) -> Self {
        Self { base: base.to_owned(), indices: Vec::new() }
    }

    /// The name of any of its items.
    pub fn any(&self) -> Self {
        Self { base: self.base.clone(), indices: vec![Expr::Name(Self::plain("i"))] }
    }

    /// Whether it is a letter that statements keep for indices, perhaps with a prime.
    pub fn is_an_index(&self) -> bool {
        self.indices.is_empty() && matches!(self.base.trim_end_matches('2'), "i" | "j" | "k" | "p")
    }

    /// `NM`, where no such name is known.
    pub fn as_product(&self) -> Option<Expr> {
        let letters = self.base.chars().map(|letter| Expr::Name(Self::plain(&letter.to_string())));
        letters.reduce(|all, next| Expr::binary('*', all, next)).filter(|_| matches!(self.base.len(), 2 | 3))
    }
}

impl Expr {
    pub fn binary(sign: char, left: Self, right: Self) -> Self {
        // `2.5 * 10^5` is a whole number.
        if let ('*', Self::Decimal(text), Some(factor)) = (sign, &left, right.constant())
            && let Some(product) = whole_product(text, factor)
        {
            return Self::Number(product);
        }
        Self::Binary(sign, Box::new(left), Box::new(right))
    }

    pub fn plus(self, constant: i128) -> Self {
        match (self.constant(), self) {
            (Some(number), _) => Self::Number(number.saturating_add(constant)),
            (_, same) if constant == 0 => same,
            (_, Self::Binary(sign @ ('+' | '-'), left, right)) if right.constant().is_some() => {
                let added = right.constant().unwrap_or(0);
                left.plus(constant.saturating_add(if sign == '+' { added } else { added.saturating_neg() }))
            }
            (_, decimal @ Self::Decimal(_)) => decimal,
            (_, other) => {
                Self::binary(if constant > 0 { '+' } else { '-' }, other, Self::Number(constant.saturating_abs()))
            }
        }
    }

    /// As the input would have it, where it stands for a letter, a word or a number.
    pub fn as_token(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.clone()),
            Self::Name(name) if name.indices.is_empty() => Some(name.base.clone()),
            other => other.constant().map(|number| number.to_string()),
        }
    }

    /// A spec rounds a fraction down, which is too little for a lower bound.
    pub fn rounded_up(self) -> Self {
        match self {
            Self::Binary('/', above, below) => match below.constant() {
                Some(divisor) => Self::binary('/', above.plus(divisor.saturating_sub(1)), *below),
                None => Self::Binary('/', above, below),
            },
            whole => whole,
        }
    }

    pub fn as_name(&self) -> Option<&Name> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    /// How many zeros a power of ten has that is too great for an integer field.
    pub fn huge_power_of_ten(&self) -> Option<i128> {
        match self {
            Self::Binary('^', base, exponent) if base.constant() == Some(10) => {
                exponent.constant().filter(|zeros| (36..1 << 26).contains(zeros))
            }
            Self::Binary('-', power, _) => power.huge_power_of_ten(),
            _ => None,
        }
    }

    pub fn constant(&self) -> Option<i128> {
        self.value(&|_| None)
    }

    pub fn value(&self, of: &dyn Fn(&Name) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(name) => of(name).or_else(|| name.as_product()?.value(of)),
            Self::Binary(sign, left, right) => {
                let (left, right) = (left.value(of)?, right.value(of)?);
                match sign {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '/' => left.checked_div(right),
                    '%' => left.checked_rem_euclid(right),
                    _ => left.checked_pow(right.try_into().ok()?),
                }
            }
            Self::Call(function, arguments) => {
                let values = arguments.iter().map(|argument| argument.value(of)).collect::<Option<Vec<_>>>()?;
                match &**function {
                    "min" => values.into_iter().min(),
                    "max" => values.into_iter().max(),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        match self {
            Self::Name(name) if name == old => *name = new.clone(),
            Self::Binary(_, left, right) => [left, right].into_iter().for_each(|side| side.rename(old, new)),
            _ => {}
        }
    }

    /// The names in it, but not those in their indices.
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Self::Name(name) => vec![name],
            Self::Binary(_, left, right) => [left.names(), right.names()].concat(),
            Self::Call(_, parts) | Self::Tuple(parts) | Self::Set(parts) => {
                parts.iter().flat_map(Self::names).collect()
            }
            Self::Bars(inner) | Self::Sum(inner) => inner.names(),
            _ => Vec::new(),
        }
    }

    /// As a spec writes it. `called` gives a name's spelling there, and whether it is a word's.
    pub fn written(&self, called: &dyn Fn(&Name) -> Option<(String, bool)>) -> Option<String> {
        if let Some(number) = self.constant() {
            return Some(round(number));
        }
        Some(match self {
            Self::Decimal(text) => text.clone(),
            Self::Name(name) => match called(name) {
                Some((spelling, _)) => spelling,
                None => name.as_product()?.written(called)?,
            },
            Self::Binary(sign, left, right) => {
                let side = |part: &Self, least: u8| {
                    let text = part.written(called)?;
                    Some(if part.binding() < least || text.starts_with('-') { format!("({text})") } else { text })
                };
                let own = self.binding();
                let left = if *sign == '-' && left.constant() == Some(0) { String::new() } else { side(left, own)? };
                format!("{left}{sign}{}", side(right, own + 1)?)
            }
            Self::Call(function, arguments) => {
                let arguments =
                    arguments.iter().map(|argument| argument.written(called)).collect::<Option<Vec<_>>>()?;
                arguments.into_iter().reduce(|all, next| format!("{function}({all},{next})"))?
            }
            Self::Bars(inner) => {
                let is_word = inner.as_name().and_then(called).is_some_and(|(_, is_word)| is_word);
                format!("{}({})", if is_word { "len" } else { "abs" }, inner.written(called)?)
            }
            Self::Sum(inner) => format!("sum({})", inner.written(called)?),
            Self::Text(text) => quoted(text)?,
            Self::Number(_) | Self::Tuple(_) | Self::Set(_) | Self::Dots => return None,
        })
    }

    fn binding(&self) -> u8 {
        match self {
            _ if self.constant().is_some() => 4,
            Self::Binary('+' | '-', ..) => 1,
            Self::Binary('*' | '/' | '%', ..) => 2,
            Self::Binary(..) => 3,
            _ => 4,
        }
    }
}

fn whole_product(decimal: &str, factor: i128) -> Option<i128> {
    let (whole, fraction) = decimal.split_once('.')?;
    let product = format!("{whole}{fraction}").parse::<i128>().ok()?.checked_mul(factor)?;
    let scale = 10_i128.checked_pow(fraction.len().try_into().ok()?)?;
    (product % scale == 0).then(|| product / scale)
}

impl Chain {
    /// `low <= subject <= high`, with the bounds that there are.
    pub fn between(low: Option<&Expr>, subject: &Expr, high: Option<&Expr>) -> Self {
        let groups: Vec<_> = [low, Some(subject), high].into_iter().flatten().map(|side| vec![side.clone()]).collect();
        Self { signs: vec!["<=".to_owned(); groups.len() - 1], groups }
    }

    /// As `i != j` does.
    pub fn only_picks_items(&self) -> bool {
        self.signs == ["!="]
            && self.names().iter().all(|name| {
                Name::plain(&name.base).is_an_index() && name.indices.iter().all(|index| index.constant().is_some())
            })
    }

    pub fn names(&self) -> Vec<&Name> {
        self.groups.iter().flatten().flat_map(Expr::names).collect()
    }

    /// The names that it gives bounds to.
    pub fn subjects(&self) -> Vec<&Name> {
        let inner = if self.groups.len() > 2 { &self.groups[1..self.groups.len() - 1] } else { &self.groups[..] };
        inner
            .iter()
            .flatten()
            .filter(|expr| matches!(expr, Expr::Name(_) | Expr::Bars(_)))
            .flat_map(Expr::names)
            .collect()
    }
}
