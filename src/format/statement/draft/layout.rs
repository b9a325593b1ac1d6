//! The lines of an input and the fields on them, before anything is known of their values.

use super::formula::{Expr, Name};

pub type FieldId = usize;

#[derive(Clone, Debug)]
pub struct Field {
    /// As the statement calls it, if it does. An index that is no constant stands for any.
    pub name: Option<Name>,
    /// The sentence that brings it in, and the part of its pattern that is about this line.
    pub sentence: Option<usize>,
    pub clause: String,
    /// Whether the layout shows it to be a word, and with how many letters.
    pub is_word: bool,
    pub length: Option<Count>,
}

/// How many of something there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub count: Expr,
    /// The index of the first.
    pub first: i128,
}

#[derive(Clone, Debug)]
pub enum Item {
    One(FieldId),
    Fixed(String),
    /// So many groups of these fields.
    List(Vec<FieldId>, Count),
}

#[derive(Clone, Debug)]
pub enum Block {
    /// A line has any one of these forms.
    Line(Vec<Vec<Item>>),
    Repeat(Repeats, Vec<Block>),
}

#[derive(Clone, Debug)]
pub enum Repeats {
    Counted(Count),
    Cases(Count),
    /// Up to the input's last line, which has these tokens, or with none to its end.
    Until(Vec<String>),
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub fields: Vec<Field>,
    pub blocks: Vec<Block>,
}

/// The tokens of each line that has any.
pub type Sample<'a> = Vec<Vec<&'a str>>;

pub fn sample(text: &str) -> Sample<'_> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).filter(|line| !line.is_empty()).collect()
}

/// A token of a sample, with the latest number that each field had there.
pub struct Seen<'a> {
    pub token: &'a str,
    pub numbers: Vec<Option<i128>>,
}

/// It is told each token that is read, with its field and the numbers so far.
type Note<'a, 'n> = &'n mut dyn FnMut(FieldId, &'a str, &[Option<i128>]);

/// How far a sample has been read.
#[derive(Clone)]
pub struct Cursor<'a, 's> {
    pub lines: &'s [Vec<&'a str>],
    pub numbers: Vec<Option<i128>>,
}

impl Field {
    pub fn named(name: Option<Name>) -> Self {
        Self { name, sentence: None, clause: String::new(), is_word: false, length: None }
    }

    /// Whether a formula that has this name speaks of it. `x_i` does of `x_1`, and `a_1` does not of the list `a`.
    pub fn is_called(&self, name: &Name) -> bool {
        let Some(own) = &self.name else { return false };
        let constants = |name: &Name| name.indices.iter().map(Expr::constant).collect::<Option<Vec<_>>>();
        let joined =
            |name: &Name| Some(constants(name)?.iter().fold(name.base.clone(), |all, index| format!("{all}{index}")));
        match (joined(own), joined(name)) {
            (Some(own_whole), Some(whole)) => own_whole == whole || (own.base == name.base && name.indices.is_empty()),
            (None, Some(_)) => own.base == name.base && name.indices.is_empty(),
            (_, None) => {
                let differ = |(one, other): (&Expr, &Expr)| {
                    one.constant().zip(other.constant()).is_some_and(|(one, other)| one != other)
                };
                own.base == name.base && !own.indices.iter().zip(&name.indices).any(differ)
            }
        }
    }
}

impl Count {
    pub fn of(count: Expr) -> Self {
        Self { count, first: 1 }
    }

    /// From the first index to the last.
    pub fn between(first: &Expr, last: &Expr) -> Option<Self> {
        let first = first.constant().filter(|first| first.abs() < 10)?;
        Some(Self { count: last.clone().plus(1 - first), first })
    }
}

impl Item {
    pub fn fields(&self) -> &[FieldId] {
        match self {
            Self::One(field) => std::slice::from_ref(field),
            Self::Fixed(_) => &[],
            Self::List(fields, _) => fields,
        }
    }
}

impl Layout {
    pub fn add(&mut self, field: Field) -> FieldId {
        self.fields.push(field);
        self.fields.len() - 1
    }

    /// The value of an expression, where each field has had these numbers last.
    pub fn value(&self, expr: &Expr, numbers: &[Option<i128>]) -> Option<i128> {
        expr.value(&|name| {
            let called = self.fields.iter().zip(numbers).rev().filter(|(field, _)| field.is_called(name));
            called.filter_map(|(_, number)| *number).next()
        })
    }

    /// Each field's tokens in all the samples, if they all have this layout.
    pub fn read<'a>(&self, samples: &[Sample<'a>]) -> Option<Vec<Vec<Seen<'a>>>> {
        let mut seen: Vec<_> = self.fields.iter().map(|_| Vec::new()).collect();
        for sample in samples {
            let mut cursor = Cursor { lines: sample, numbers: vec![None; self.fields.len()] };
            self.advance(&self.blocks, &mut cursor, &mut |field, token, numbers| {
                seen[field].push(Seen { token, numbers: numbers.to_vec() });
            })?;
            if !cursor.lines.is_empty() {
                return None;
            }
        }
        Some(seen)
    }

    pub fn advance<'a>(&self, blocks: &[Block], cursor: &mut Cursor<'a, '_>, note: Note<'a, '_>) -> Option<()> {
        cursor.numbers.resize(self.fields.len(), None);
        for block in blocks {
            match block {
                Block::Line(forms) => self.advance_line(forms, cursor, note)?,
                Block::Repeat(Repeats::Counted(count) | Repeats::Cases(count), body) => {
                    let times = self
                        .value(&count.count, &cursor.numbers)
                        .filter(|&times| times <= cursor.lines.len() as i128)?;
                    (0..times).try_for_each(|_| self.advance(body, cursor, note))?;
                }
                Block::Repeat(Repeats::Until(last), body) => {
                    let left = usize::from(!last.is_empty());
                    while cursor.lines.len() > left {
                        let before = cursor.lines.len();
                        self.advance(body, cursor, note).filter(|()| cursor.lines.len() < before)?;
                    }
                    cursor.lines = cursor.lines.get(left..)?;
                }
            }
        }
        Some(())
    }

    fn advance_line<'a>(&self, forms: &[Vec<Item>], cursor: &mut Cursor<'a, '_>, note: Note<'a, '_>) -> Option<()> {
        // An empty list leaves a blank line or none, and the samples have lost their blank lines.
        if self.take(forms.first()?, &[], &mut cursor.numbers.clone(), &mut |_, _, _| {}).is_some() {
            return Some(());
        }
        let (line, rest) = cursor.lines.split_first()?;
        let fits = |form: &&Vec<Item>| self.take(form, line, &mut cursor.numbers.clone(), &mut |_, _, _| {}).is_some();
        let form = if let [only] = forms { only } else { forms.iter().find(fits)? };
        cursor.lines = rest;
        self.take(form, line, &mut cursor.numbers, note)
    }

    fn take<'a>(
        &self,
        form: &[Item],
        line: &[&'a str],
        numbers: &mut [Option<i128>],
        note: Note<'a, '_>,
    ) -> Option<()> {
        let mut tokens = line.iter();
        for item in form {
            let times = match item {
                Item::Fixed(fixed) => tokens.next().filter(|token| *token == fixed).map(|_| 0)?,
                Item::One(_) => 1,
                Item::List(_, count) => self.value(&count.count, numbers)?,
            };
            for &field in (0..times).flat_map(|_| item.fields()) {
                let token = tokens.next()?;
                note(field, token, numbers);
                numbers[field] = token.parse().ok();
            }
        }
        tokens.next().is_none().then_some(())
    }
}
