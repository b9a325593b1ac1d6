//! Holds a candidate for a promise to the examples, and weighs it against chance.

use crate::format::learn::text::{Edit, added_lines, block_around, edited, name_of};
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::generate::profile::cases;
use crate::format::spec::outline::{Domain, LoopKind, Outline, ROOT};
use crate::format::spec::{Checker, Input};

/// A promise is no accident if this many decoys break it.
pub const SURPRISE: usize = 4;
/// How seldom chance may have kept a comparison in every example. Dozens are tried, so one in twenty would be too often.
const RARE: f64 = 0.01;
/// Nearly all false candidates fail in the first few examples, which are the shortest.
const FIRST_EXAMPLES: usize = 12;
/// What validators call the number of test cases.
const CASE_NAMES: [&str; 8] = ["t", "tc", "z", "tests", "cases", "testcases", "test_cases", "test_count"];
const STRUCTURES: &str = "tree simple connected reachable acyclic parents distinct sorted increasing balanced symmetric \
    diagonal off_diagonal border";

#[derive(Clone, Debug)]
pub struct Promise {
    /// As it follows `where`.
    pub text: String,
    /// The block at whose end it stands.
    pub block: LoopId,
    pub strength: Strength,
}

impl Promise {
    /// Whether it says how values fit together, as `tree(u, v)` and `u != v` do, and not how great or how many they are.
    pub fn is_structure(&self) -> bool {
        let is_named =
            self.text.split_once('(').is_some_and(|(name, _)| STRUCTURES.split(' ').any(|known| known == name));
        let other_side = self.text.split_once(" != ").or(self.text.split_once(" in ")).map(|(_, other)| other);
        is_named || other_side.is_some_and(|other| other.starts_with(char::is_alphabetic))
    }

    pub fn is_upper_bound(&self) -> bool {
        self.text.contains('<')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Only a few small inputs let it go.
    Firm,
    /// The examples would most likely have kept it anyway, as large random values are distinct. Shapes may break it.
    Chance,
    /// A limit on the number of test cases, which the largest inputs go beyond.
    FewCases,
    /// No input of any size could be made with it. It only casts doubt on a failure.
    Unkept,
}

/// What it takes to believe a candidate that every example keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Support {
    /// Nothing more.
    Kept,
    /// Some decoys break it.
    Unusual,
    /// So many decoys break it that chance would hardly have kept it in all the examples.
    Surprising,
    /// It is `Chance` unless it is unusual.
    Distinctness,
}

/// The spec's text with these promises, each marked as learnt, and with some further edits.
pub fn with_promises<'a>(
    outline: &Outline,
    promises: impl Iterator<Item = &'a Promise>,
    mut edits: Vec<Edit>,
) -> String {
    let lines: Vec<_> = promises.map(|promise| (promise.block, format!("where {}  # learnt", promise.text))).collect();
    // The lines come before any that the other edits add at the same place.
    edits.splice(0..0, added_lines(outline, &lines));
    edited(&outline.text, edits)
}

/// The loop of test cases, and the field that counts them.
pub fn test_cases(outline: &Outline) -> Option<(LoopId, FieldId)> {
    let (&[block], &[count, ..]) = (&outline.loops[ROOT].children[..], &outline.loops[ROOT].fields[..]) else {
        return None;
    };
    let declared = &outline.loops[block];
    let is_named = CASE_NAMES.contains(&outline.fields[count].name.to_lowercase().as_str());
    let is_counted = declared.kind == LoopKind::Lines && declared.count.as_name() == Some(count);
    (is_counted && (is_named || declared.length.is_some() || cases(outline).is_some())).then_some((block, count))
}

pub struct Noticer<'a> {
    pub outline: &'a Outline,
    pub inputs: &'a [Input],
    decoys: Vec<Vec<u8>>,
    pub promises: Vec<Promise>,
}

impl<'a> Noticer<'a> {
    pub fn new(outline: &'a Outline, inputs: &'a [Input], decoys: Vec<Vec<u8>>) -> Self {
        Self { outline, inputs, decoys, promises: Vec::new() }
    }

    /// Each variable that a promise can speak of.
    pub fn named_fields(&self) -> Vec<FieldId> {
        let is_named = |&id: &FieldId| {
            let field = &self.outline.fields[id];
            field.variable == id && !matches!(field.domain, Domain::Alternative) && name_of(self.outline, id).is_some()
        };
        (0..self.outline.fields.len()).filter(is_named).collect()
    }

    pub fn name(&self, field: FieldId) -> String {
        name_of(self.outline, field).unwrap_or_default()
    }

    /// What a variable stands for, in every row that has it.
    pub fn meanings(&self, field: FieldId) -> Vec<i128> {
        let home = self.outline.fields[field].home;
        let of_input = |input: &'a Input| {
            (0..input.values.rows(home)).filter_map(|row| input.values.meaning(self.outline, field, row))
        };
        self.inputs.iter().flat_map(of_input).collect()
    }

    pub fn run_lengths(&self, of: LoopId) -> impl Iterator<Item = usize> {
        let parent = self.outline.loops[of].parent();
        let of_input =
            move |input: &'a Input| (0..input.values.rows(parent)).map(move |row| input.values.run(of, row).len());
        self.inputs.iter().flat_map(of_input)
    }

    /// Where a promise about the rows of a loop stands.
    pub fn block_for(&self, list: LoopId) -> LoopId {
        block_around(self.outline, self.outline.loops[list].parent())
    }

    pub fn has(&self, text: &str) -> bool {
        self.promises.iter().any(|promise| promise.text == text)
    }

    /// Whether every example keeps it, beside what has been learnt so far.
    pub fn holds(&self, text: &str, block: LoopId) -> bool {
        let candidate = Promise { text: text.to_owned(), block, strength: Strength::Firm };
        // A comparison may be what makes two fields the ends of edges.
        let comparisons = self.promises.iter().filter(|promise| promise.is_upper_bound());
        let checker = Checker::of(&with_promises(self.outline, comparisons.chain([&candidate]), Vec::new()));
        checker.is_some_and(|checker| self.inputs.iter().all(|input| checker.accepts(input.text())))
    }

    /// Learns a candidate if it holds and there is enough support for it. Returns whether it was learnt.
    pub fn consider(&mut self, text: String, block: LoopId, support: Support) -> bool {
        let mut promise = Promise { text, block, strength: Strength::Firm };
        let is_believed = match support {
            Support::Kept => self.holds(&promise.text, block),
            _ => self.weigh(&mut promise, support).is_some(),
        };
        if is_believed {
            self.promises.push(promise);
        }
        is_believed
    }

    /// Learns the first that there is support for.
    pub fn consider_first(&mut self, texts: impl IntoIterator<Item = String>, block: LoopId, support: Support) -> bool {
        texts.into_iter().any(|text| self.consider(text, block, support))
    }

    fn weigh(&self, promise: &mut Promise, support: Support) -> Option<()> {
        let checker = Checker::of(&with_promises(self.outline, [&*promise].into_iter(), Vec::new()))?;
        let (first, others) = self.inputs.split_at(FIRST_EXAMPLES.min(self.inputs.len()));
        let all_keep = |inputs: &[Input]| inputs.iter().all(|input| checker.accepts(input.text()));
        if !all_keep(first) {
            return None;
        }
        let needed = match support {
            Support::Surprising => {
                let share_keeping = RARE.powf(1.0 / self.inputs.len() as f64);
                ((1.0 - share_keeping) * self.decoys.len() as f64).ceil() as usize
            }
            _ => 0,
        };
        let is_unusual =
            self.decoys.iter().filter(|decoy| !checker.accepts(decoy)).nth(needed.max(SURPRISE) - 1).is_some();
        if !is_unusual {
            promise.strength = Strength::Chance;
        }
        ((is_unusual || support == Support::Distinctness) && all_keep(others)).then_some(())
    }
}
