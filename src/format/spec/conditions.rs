//! Simple things that may be true of an input, in the spec's own names.

use super::expr::FieldId;
use super::number::written;
use super::outline::{Domain, Field, LoopKind, ROOT};
use super::{Input, Spec};
use crate::model::Claim;
use std::collections::BTreeSet;

/// A threshold from here on is rounded down to a power of ten, since its exact place is seldom found.
const ROUNDED_FROM: i128 = 1_000;
/// A field with this many values has rules that name each.
const FEW_VALUES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub struct Condition {
    field: FieldId,
    test: Test,
}

#[derive(Clone, Copy, PartialEq)]
enum Test {
    Any(OfValue),
    All(OfValue),
    AllEqual,
    Repeats,
    Sorted(bool),
}

#[derive(Clone, Copy, PartialEq)]
enum OfValue {
    Is(i128),
    AtLeast(i128),
    AtMost(i128),
    Negative,
    Parity(i128),
    Against(Relation, FieldId),
}

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Equal,
    Below,
    Above,
    Unequal,
    Multiple(bool),
}

impl Spec {
    /// The conditions that all of these inputs meet, the plainest first. The first input suggests the values.
    pub fn shared_conditions(&self, inputs: &[&Input]) -> Vec<Condition> {
        let fields = self.outline().fields.iter().enumerate().filter(|(_, field)| is_named(field));
        let mut all: Vec<_> = fields
            .flat_map(|(field, _)| self.tests_of(field, inputs).into_iter().map(move |test| Condition { field, test }))
            .collect();
        all.retain(|condition| inputs.iter().all(|input| self.meets(input, condition)));
        all.sort_by_key(|condition| match condition.test {
            Test::Any(OfValue::Is(_) | OfValue::Negative) => 0,
            Test::Any(OfValue::Against(Relation::Multiple(_), _)) => 2,
            _ => 1,
        });
        all
    }

    fn tests_of(&self, id: FieldId, inputs: &[&Input]) -> Vec<Test> {
        let (outline, field) = (self.outline(), &self.outline().fields[id]);
        let values =
            |input: &Input| input.values.all_cells(outline, id).map(|(_, value)| value).collect::<BTreeSet<_>>();
        // The failing inputs are mostly kin of the first, so a list of them shares some ordinary number by chance.
        let is_telling = |value: &i128| {
            field.home == ROOT
                || field.is_symbolic()
                || [0, field.hull.low, field.hull.high].contains(value)
                || field.hull.high - field.hull.low < FEW_VALUES as i128
        };
        let mut of_value: Vec<_> =
            values(inputs[0]).into_iter().filter(is_telling).take(FEW_VALUES).map(OfValue::Is).collect();
        if !field.is_symbolic() {
            let least_top = inputs.iter().filter_map(|input| values(input).last().copied()).min().unwrap_or(0);
            let greatest_bottom = inputs.iter().filter_map(|input| values(input).first().copied()).max().unwrap_or(0);
            of_value.push(OfValue::Negative);
            match least_top {
                ROUNDED_FROM.. => of_value.push(OfValue::AtLeast(10_i128.pow(least_top.ilog10()))),
                0.. => of_value.push(OfValue::AtLeast(least_top)),
                // That is only the least that happened to be drawn.
                _ => {}
            }
            // The inputs that are tried are small, so a greater bound would only describe them.
            if greatest_bottom <= field.hull.nearest(0) + 3 {
                of_value.push(OfValue::AtMost(greatest_bottom));
            }
            if field.places() == 0 {
                of_value.extend([OfValue::Parity(0), OfValue::Parity(1)]);
            }
            let is_comparable =
                |other: &Field| is_named(other) && !other.is_symbolic() && other.places() == field.places();
            for (other_id, other) in outline.fields.iter().enumerate().filter(|(_, other)| is_comparable(other)) {
                let is_sibling = other.home == field.home && other_id != id;
                if (is_sibling && other_id > id) || (other.home == ROOT && field.home != ROOT) {
                    let relations = [Relation::Equal, Relation::Below, Relation::Above, Relation::Unequal];
                    of_value.extend(relations.map(|relation| OfValue::Against(relation, other_id)));
                }
                if is_sibling && field.places() == 0 {
                    of_value.extend([true, false].map(|is| OfValue::Against(Relation::Multiple(is), other_id)));
                }
            }
        }
        let mut tests: Vec<_> = of_value.iter().copied().map(Test::Any).collect();
        // Whether all test cases are alike says nothing of one.
        let is_of_cases =
            self.count_of_cases().is_some_and(|cases| outline.loops[field.home].count.as_name() == Some(cases));
        if field.home != ROOT && !is_of_cases {
            // Nearly every list has an odd item and an even one, so this would only tell long lists from short ones.
            tests.retain(|test| !matches!(test, Test::Any(OfValue::Parity(_))));
            tests.extend(of_value.into_iter().map(Test::All));
            tests.extend([Test::AllEqual, Test::Repeats]);
            if !field.is_symbolic() {
                tests.extend([Test::Sorted(true), Test::Sorted(false)]);
            }
        }
        tests
    }

    /// Where a field has several runs, as in several test cases, one is enough.
    pub fn meets(&self, input: &Input, condition: &Condition) -> bool {
        let (outline, values) = (self.outline(), &input.values);
        let home = outline.fields[condition.field].home;
        let parent_rows = if home == ROOT { 1 } else { values.rows(outline.loops[home].parent()) };
        (0..parent_rows).any(|parent_row| {
            let cells: Vec<_> = values.cells(condition.field, values.run(home, parent_row)).collect();
            let holds = |test: OfValue, &(row, value): &(usize, i128)| match test {
                OfValue::Is(wanted) => value == wanted,
                OfValue::AtLeast(least) => value >= least,
                OfValue::AtMost(most) => value <= most,
                OfValue::Negative => value < 0,
                OfValue::Parity(rest) => value.rem_euclid(2) == rest,
                OfValue::Against(relation, other) => {
                    let row = if outline.fields[other].home == ROOT { 0 } else { row };
                    values.columns[other].get(row).is_some_and(|other| relation.holds(value, other))
                }
            };
            let distinct = || cells.iter().map(|(_, value)| value).collect::<BTreeSet<_>>().len();
            match condition.test {
                Test::Any(test) => cells.iter().any(|cell| holds(test, cell)),
                Test::All(test) => !cells.is_empty() && cells.iter().all(|cell| holds(test, cell)),
                Test::AllEqual => distinct() == 1,
                Test::Repeats => distinct() < cells.len(),
                Test::Sorted(is) => cells.is_sorted_by_key(|(_, value)| value) == is,
            }
        })
    }

    pub fn claim(&self, condition: &Condition) -> Claim {
        let field = &self.outline().fields[condition.field];
        let name = name_of(field);
        let is_word = self.outline().loops[field.home].kind == LoopKind::Word;
        match (condition.test, &field.domain) {
            (Test::Any(OfValue::Is(at)), Domain::Letter { letters, .. }) if is_word => {
                Claim::HasLetter { name, letter: letters[at as usize] }
            }
            (Test::All(OfValue::Is(at)), Domain::Letter { letters, .. }) if is_word => {
                Claim::HasOnly { name, letter: letters[at as usize] }
            }
            (Test::Any(test), _) if field.home == ROOT => Claim::Holds(self.formula(field, test)),
            (Test::Any(test), _) => Claim::Somewhere(self.formula(field, test)),
            (Test::All(test), _) => Claim::Throughout(self.formula(field, test)),
            (Test::AllEqual, _) => Claim::AllEqual(name),
            (Test::Repeats, _) => Claim::Repeats(name),
            (Test::Sorted(true), _) => Claim::Sorted(name),
            (Test::Sorted(false), _) => Claim::Unsorted(name),
        }
    }

    fn formula(&self, field: &Field, test: OfValue) -> String {
        let value = |value: i128| match &field.domain {
            Domain::Choice(words) => words[value as usize].0.clone(),
            Domain::Letter { letters, .. } => format!("'{}'", letters[value as usize]),
            _ => written(value, field.places()),
        };
        let rest = match test {
            OfValue::Is(wanted) => format!("= {}", value(wanted)),
            OfValue::AtLeast(least) => format!(">= {}", value(least)),
            OfValue::AtMost(most) => format!("<= {}", value(most)),
            OfValue::Negative => "< 0".into(),
            OfValue::Parity(rest) => format!("% 2 = {rest}"),
            OfValue::Against(relation, other) => {
                let other = name_of(&self.outline().fields[other]);
                match relation {
                    Relation::Equal => format!("= {other}"),
                    Relation::Below => format!("< {other}"),
                    Relation::Above => format!("> {other}"),
                    Relation::Unequal => format!("!= {other}"),
                    Relation::Multiple(true) => format!("% {other} = 0"),
                    Relation::Multiple(false) => format!("% {other} != 0"),
                }
            }
        };
        format!("{} {rest}", name_of(field))
    }
}

impl Relation {
    fn holds(self, value: i128, other: i128) -> bool {
        match self {
            Self::Equal => value == other,
            Self::Below => value < other,
            Self::Above => value > other,
            Self::Unequal => value != other,
            Self::Multiple(is) => value.checked_rem(other).is_some_and(|rest| (rest == 0) == is),
        }
    }
}

fn is_named(field: &Field) -> bool {
    let varies = field.hull.only_value().is_none();
    varies
        && !field.is_hidden
        && !matches!(field.domain, Domain::Alternative)
        && field.name.starts_with(char::is_alphabetic)
}

fn name_of(field: &Field) -> String {
    if matches!(field.domain, Domain::Length) { format!("len({})", field.name) } else { field.name.clone() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_most_inputs_share_by_chance_is_no_condition() {
        let spec = Spec::parse("n:1..9 k:-99..99; a[n]:1..99").unwrap();
        let inputs = ["3 -40\n2 5 7\n", "1 -7\n8\n"].map(|text| spec.read(text.as_bytes()).unwrap());
        let conditions = spec.shared_conditions(&[&inputs[0], &inputs[1]]);
        let claims: Vec<_> = conditions.iter().map(|condition| format!("{:?}", spec.claim(condition))).collect();
        let has = |formula: &str| claims.iter().any(|claim| claim.contains(formula));
        assert_eq!(["n % 2 = 1", "k < 0", "a % 2", "k >= "].map(has), [true, true, false, false], "{claims:?}");
    }
}
