//! A layout with all that has been fitted to it so far: each field's values, the promises, and what is still open.

use super::formula::{Expr, Name};
use super::layout::{Block, Count, Field, FieldId, Item, Layout, Repeats, Seen};
use super::phrases::Phrase;
use super::sentence::{Section, Sentence};
use std::collections::BTreeSet;

/// The name of a query's first token, where a promise needs one.
pub const KIND: &str = "kind";

/// These mean something of their own in a spec.
const RESERVED: &[&str] = &[
    "repeat", "where", "let", "or", "and", "not", "in", "to", "min", "max", "sum", "len", "count", "abs", "gcd",
    "prime", "tree", "parents", "sorted", "simple", "border", "diagonal", "e", KIND,
];

/// Where a field stands.
#[derive(Clone, Default)]
pub struct Place {
    /// The position of each block on the way down to its line.
    pub path: Vec<usize>,
    /// Which form of that line it is in, if there are several.
    pub form: Option<usize>,
    /// The count of its list.
    pub list: Option<Count>,
    /// That of the lines round it, unless they are test cases.
    pub rows: Option<Count>,
    pub is_in_cases: bool,
}

#[derive(Clone, Default)]
pub struct Values {
    pub is_word: bool,
    /// Of the value, or of a word's length. All of them hold.
    pub lows: Vec<Expr>,
    pub highs: Vec<Expr>,
    pub floor: Option<i128>,
    /// A bound that follows from a promise.
    pub ceiling: Option<Expr>,
    /// Whether that is a bound on the sum of all its values.
    pub has_a_total: bool,
    /// Of a number that is too great for an integer field.
    pub digits: Option<i128>,
    pub classes: BTreeSet<&'static str>,
    /// Its only values, or letters beside the classes.
    pub listed: Vec<String>,
    /// The sentences that all this comes from.
    pub sentences: BTreeSet<usize>,
}

#[derive(Clone)]
pub struct Promise {
    pub text: String,
    /// It is written after the blocks that are inside the one at this path.
    pub scope: Vec<usize>,
    /// With none, it is only supposed, and is a guess if the samples keep it.
    pub sentence: Option<usize>,
}

impl Place {
    /// That of its list, or else of the lines round it.
    pub fn count(&self) -> Option<&Count> {
        self.list.as_ref().or(self.rows.as_ref())
    }
}

impl Promise {
    pub fn implies(&self, other: &Self) -> bool {
        if let Some(list) = self.text.strip_prefix("increasing") {
            return ["increasing", "distinct", "sorted"]
                .iter()
                .any(|weaker| other.text.strip_prefix(weaker) == Some(list));
        }
        let Some((graph @ ("tree" | "simple"), ends)) = self.text.trim_end_matches(')').split_once('(') else {
            return self.text == other.text;
        };
        let weaker =
            [ends.replace(",", " !="), format!("distinct({ends})"), format!("simple({ends})"), self.text.clone()];
        weaker.contains(&other.text) || (graph == "tree" && other.text == format!("connected({ends})"))
    }
}

pub struct Plan<'a> {
    pub layout: Layout,
    pub seen: Vec<Vec<Seen<'a>>>,
    pub places: Vec<Place>,
    /// In the spec.
    pub names: Vec<String>,
    /// The words that stand before a field's name.
    pub about: Vec<String>,
    pub values: Vec<Values>,
    /// The sentence that is being fitted, where a name that two lines use means the later one before it.
    pub focus: Option<usize>,
    /// Whether the statement says that its edges have a direction.
    pub is_directed: bool,
    pub promises: Vec<Promise>,
    /// What has been guessed, each in a few words.
    pub guesses: Vec<String>,
}

impl<'a> Plan<'a> {
    pub fn new(layout: Layout, seen: Vec<Vec<Seen<'a>>>, sentences: &[Sentence]) -> Self {
        let mut places = vec![Place::default(); layout.fields.len()];
        place(&layout.blocks, &Place::default(), &mut places);
        let mut names = Vec::<String>::new();
        for (id, field) in layout.fields.iter().enumerate() {
            let given = field.name.as_ref().filter(|name| !name.base.starts_with('#')).map(|name| {
                name.indices
                    .iter()
                    .filter_map(Expr::constant)
                    .fold(name.base.clone(), |all, index| format!("{all}{}", index.abs()))
            });
            let is_taken = |name: &String| {
                // The forms of one line may share their names.
                let shares =
                    |other: usize| places[other].path == places[id].path && places[other].form != places[id].form;
                let is_stated = given.is_none()
                    && layout.fields.iter().any(|other| other.name.as_ref().is_some_and(|own| own.base == *name));
                RESERVED.contains(&&**name)
                    || is_stated
                    || names.iter().enumerate().any(|(other, known)| known == name && !shares(other))
            };
            let has_letters = seen[id].iter().any(|seen| seen.token.parse::<f64>().is_err());
            let usual = if has_letters {
                "stw"
            } else if places[id].path.len() == 1 && places[id].list.is_none() {
                "nmkqxyzw"
            } else {
                "abcdfghuvw"
            };
            let stem = given.clone().unwrap_or_else(|| "x".to_owned());
            let plain = given.clone().into_iter().chain(usual.chars().map(String::from).filter(|_| given.is_none()));
            let name = plain.chain((2..).map(|number| format!("{stem}_{number}"))).find(|name| !is_taken(name));
            names.extend(name);
        }
        let values = layout.fields.iter().map(|field| Values { is_word: field.is_word, ..Values::default() }).collect();
        let is_said = |phrase: Phrase| sentences.iter().any(|sentence| phrase.is_in(&sentence.pattern));
        let is_directed = is_said(Phrase::Directed) && !is_said(Phrase::Undirected);
        let about = layout.fields.iter().map(|field| words_before(field, sentences)).collect();
        Self {
            layout,
            seen,
            places,
            names,
            about,
            values,
            focus: None,
            is_directed,
            promises: Vec::new(),
            guesses: Vec::new(),
        }
    }

    pub fn ids(&self) -> std::ops::Range<FieldId> {
        0..self.names.len()
    }

    pub fn called(&self, name: &Name) -> Vec<FieldId> {
        let all: Vec<_> = self.ids().filter(|&id| self.layout.fields[id].is_called(name)).collect();
        // The `t` of `u_t` may have been taken for a label.
        if let Some((base, _)) = name.base.split_once('_').filter(|_| all.is_empty()) {
            return self.called(&Name::plain(base).any()).into_iter().filter(|&id| self.has_many(id)).collect();
        }
        // `T` and `T_i` may be two things.
        let has_index = |id: &FieldId| self.layout.fields[*id].name.as_ref().is_some_and(|own| !own.indices.is_empty());
        let alike: Vec<_> = all.iter().copied().filter(|id| has_index(id) != name.indices.is_empty()).collect();
        let mut ids = if alike.is_empty() { all } else { alike };
        let sentence = |id: &FieldId| self.layout.fields[*id].sentence;
        if let Some(latest) = ids.iter().filter_map(sentence).filter(|&its| Some(its) <= self.focus).max() {
            let is_same = |id: &FieldId| {
                ids.iter().any(|other| {
                    sentence(other) == Some(latest) && self.layout.fields[*other].name == self.layout.fields[*id].name
                })
            };
            ids = ids.iter().copied().filter(|id| sentence(id) == Some(latest) || !is_same(id)).collect();
        }
        ids
    }

    pub fn has_many(&self, id: FieldId) -> bool {
        self.places[id].count().is_some()
    }

    /// Whether the bounds of `field` can speak of `other`.
    pub fn can_see(&self, field: FieldId, other: FieldId) -> bool {
        let (own, its) = (&self.places[field], &self.places[other]);
        let is_around = own.path.starts_with(&its.path[..its.path.len() - 1]);
        other < field && is_around && (its.form.is_none() || its.form == own.form) && its.list.is_none()
    }

    /// An expression as a bound of this field, which has `i` for its index. `None` if it speaks of a later one.
    pub fn bound_for(&self, field: FieldId, expr: &Expr) -> Option<String> {
        let is_sum = matches!(expr, Expr::Sum(_));
        expr.written(&|name| {
            let all = self.called(name);
            if all.is_empty() {
                return (matches!(&*name.base, "i" | "j") && self.has_many(field) && !self.names.contains(&name.base))
                    .then(|| ("i".to_owned(), false));
            }
            let other = all.into_iter().rfind(|&other| self.can_see(field, other) || (is_sum && other < field))?;
            Some((self.names[other].clone(), self.values[other].is_word))
        })
    }

    /// An expression as a part of a promise.
    pub fn written(&self, expr: &Expr) -> Option<String> {
        expr.written(&|name| {
            let id = *self.called(name).first()?;
            Some((self.names[id].clone(), self.values[id].is_word))
        })
    }

    pub fn name_of(&self, id: FieldId) -> Expr {
        Expr::Name(self.layout.fields[id].name.clone().unwrap_or_else(|| Name::plain(&self.names[id])))
    }

    /// Its values in the samples, if they are all whole numbers.
    pub fn numbers(&self, id: FieldId) -> Option<Vec<i128>> {
        let plain = |token: &str| token.parse::<i128>().ok().filter(|number| number.to_string() == token);
        self.seen[id].iter().map(|seen| plain(seen.token)).collect()
    }

    /// Whether the samples keep to these bounds.
    pub fn holds(&self, id: FieldId, low: Option<&Expr>, high: Option<&Expr>) -> bool {
        self.seen[id].iter().all(|seen| {
            let own = if self.values[id].is_word {
                Some(seen.token.chars().count() as i128)
            } else {
                seen.token.parse().ok()
            };
            let [low, high] = [low, high].map(|bound| self.layout.value(bound?, &seen.numbers));
            own.is_none_or(|own| low.is_none_or(|low| own >= low) && high.is_none_or(|high| own <= high))
        })
    }

    pub fn set_range(&mut self, id: FieldId, [low, high]: [Expr; 2]) {
        (self.values[id].lows, self.values[id].highs) = (vec![low], vec![high]);
    }

    pub fn promise(&mut self, text: String, scope: Vec<usize>, sentence: Option<usize>) {
        self.promises.push(Promise { text, scope, sentence });
    }

    pub fn counts_cases(&self, id: FieldId) -> bool {
        id == 0 && self.places.iter().any(|place| place.is_in_cases) && !self.places[0].is_in_cases
    }

    /// Whether it counts lines or items.
    pub fn is_a_count(&self, id: FieldId) -> bool {
        let counts = self.places.iter().flat_map(|place| place.list.iter().chain(&place.rows));
        self.counts_cases(id)
            || counts.flat_map(|count| count.count.names()).any(|name| self.layout.fields[id].is_called(name))
    }

    /// The block that a promise about all of a field's values in one test case belongs to.
    pub fn scope_of_all(&self, id: FieldId) -> Vec<usize> {
        let place = &self.places[id];
        place.path[..place.path.len() - 1 - usize::from(place.rows.is_some())].to_vec()
    }

    /// The block of the line that a field is on.
    pub fn scope_of_line(&self, id: FieldId) -> Vec<usize> {
        let path = &self.places[id].path;
        path[..path.len() - 1].to_vec()
    }
}

fn words_before(field: &Field, sentences: &[Sentence]) -> String {
    let mut words = String::new();
    for sentence in sentences.iter().filter(|sentence| sentence.section == Section::Input) {
        let mut start = 0;
        for (mark, end) in sentence.marks_in(&sentence.pattern) {
            if mark.names().iter().any(|name| field.is_called(name)) {
                let before: Vec<_> = sentence.pattern[start..end].split_whitespace().rev().take(4).collect();
                words.extend(before.into_iter().rev().map(|word| format!("{word} ")));
            }
            start = end;
        }
    }
    words
}

fn place(blocks: &[Block], outer: &Place, places: &mut [Place]) {
    for (at, block) in blocks.iter().enumerate() {
        let path = [&outer.path[..], &[at]].concat();
        match block {
            Block::Repeat(Repeats::Counted(count), body) => {
                place(body, &Place { path, rows: Some(count.clone()), ..outer.clone() }, places)
            }
            Block::Repeat(_, body) => place(body, &Place { path, is_in_cases: true, ..outer.clone() }, places),
            Block::Line(forms) => {
                for (form, item) in
                    forms.iter().enumerate().flat_map(|(form, items)| items.iter().map(move |item| (form, item)))
                {
                    let list = if let Item::List(_, count) = item { Some(count.clone()) } else { None };
                    let form = (forms.len() > 1).then_some(form);
                    item.fields().iter().for_each(|&id| {
                        places[id] = Place { path: path.clone(), form, list: list.clone(), ..outer.clone() }
                    });
                }
            }
        }
    }
}
