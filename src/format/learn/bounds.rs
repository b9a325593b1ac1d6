//! Finds the bounds that a skeleton does not declare, by changing a value of an example and asking the validator.

use super::farthest::{Probe, farthest};
use super::text::{Edit, Skeleton, UNKNOWN_SIZE, bound, edited, letter_set, plus, round};
use crate::format::spec::expr::{Expr, FieldId, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::{Domain, LoopKind, Outline, ROOT};
use crate::format::spec::print::print;
use crate::format::spec::values::Values;
use crate::format::spec::{Accepts, Input, MOST_BYTES, Spec};
use crate::model::Result;
use std::collections::BTreeSet;

/// No bound is sought beyond this, which leaves room for a sum of two.
const FARTHEST: i128 = 1_000_000_000_000_000_000;
/// A value is tried in this many examples, since in some another promise may stand in its way.
const PROBED_EXAMPLES: usize = 3;
/// An example is too dear to ask about dozens of times if it is longer.
const PROBED_BYTES: usize = 64 << 10;
/// With fewer items beyond the second of their lists, values stay below their positions by chance.
const ENOUGH_ITEMS: usize = 6;

/// A spec with no promises, and the examples as it reads them.
pub struct Bounded {
    pub spec: Spec,
    pub inputs: Vec<Input>,
    /// The fields whose upper bounds are banrye's own.
    pub guessed: BTreeSet<FieldId>,
}

/// `None` if the skeleton does not accept every example.
pub fn bounded(skeleton: &Skeleton, examples: &[Vec<u8>], accepts: &Accepts) -> Result<Option<Bounded>> {
    let Some(mut bounded) = read(&skeleton.text, examples) else { return Ok(None) };
    let fields = &bounded.spec.outline().fields;
    let open: Vec<_> = (0..fields.len()).filter(|&field| !skeleton.declared.contains(&fields[field].name)).collect();

    // A count of nodes is known for one only once the edges are bounded by it.
    let text = Prober { bounded: &bounded, accepts, reads_ints: skeleton.reads_ints }.with_dependent_bounds(&open)?;
    bounded = read(&text, examples).unwrap_or(bounded);
    let (text, guessed) =
        Prober { bounded: &bounded, accepts, reads_ints: skeleton.reads_ints }.with_constant_bounds(&open)?;
    Ok(Some(match read(&text, examples) {
        Some(probed) => Bounded { guessed, ..probed },
        None => Bounded { guessed: open.into_iter().collect(), ..bounded },
    }))
}

fn read(text: &str, examples: &[Vec<u8>]) -> Option<Bounded> {
    let spec = Spec::for_example(text, MOST_BYTES, examples.first()?, None)?;
    let inputs = examples.iter().map(|example| spec.read(example).ok()).collect::<Option<_>>()?;
    Some(Bounded { spec, inputs, guessed: BTreeSet::new() })
}

struct Prober<'a> {
    bounded: &'a Bounded,
    accepts: &'a Accepts,
    reads_ints: bool,
}

impl Prober<'_> {
    fn outline(&self) -> &Outline {
        self.bounded.spec.outline()
    }

    fn seen(&self, field: FieldId) -> Option<Interval> {
        let cells = self.bounded.inputs.iter().flat_map(|input| input.values.all_cells(self.outline(), field));
        cells.map(|(_, value)| Interval::point(value)).reduce(Interval::union)
    }

    fn is_count(&self, field: FieldId) -> bool {
        self.outline().loops.iter().any(|inner| inner.count.mentions(field))
    }

    /// Bounds a value by its own position, or by an earlier number. Any other that is open just holds the examples.
    fn with_dependent_bounds(&self, open: &[FieldId]) -> Result<String> {
        let outline = self.outline();
        let (mut edits, mut indexed) = (Vec::new(), BTreeSet::new());
        for (id, field) in outline.fields.iter().enumerate() {
            let (Domain::Number { places }, Some(seen)) = (&field.domain, self.seen(id)) else { continue };
            let is_plain = *places == 0 && !self.is_count(id);
            let is_steady = outline.is_steady(&field.high, outline.loops[field.home].parent());
            let low = if open.contains(&id) { Some(seen.low) } else { outline.hull(&field.low).only_value() };
            if let Some(low) = low.filter(|_| is_plain && is_steady)
                && let Some((range, index)) = self.bounded_by_position(id, low)?
            {
                edits.push(Edit { span: field.span.clone(), text: range });
                edits.extend(index.filter(|_| indexed.insert(field.home)));
            } else if open.contains(&id) {
                let high = if is_plain { self.earlier_bound(id)? } else { None };
                let high = high.unwrap_or_else(|| bound(seen.high, *places));
                edits.push(Edit { span: field.span.clone(), text: format!("{}..{high}", bound(seen.low, *places)) });
            }
        }
        Ok(edited(&outline.text, edits))
    }

    /// The range of a parent, as in `p[i=2..n]:1..i-1`, or of a row's own number. Its loop may need an index for that.
    fn bounded_by_position(&self, field: FieldId, low: i128) -> Result<Option<(String, Option<Edit>)>> {
        let outline = self.outline();
        let home = outline.fields[field].home;
        let list = &outline.loops[home];
        if home == ROOT || list.length.is_some() {
            return Ok(None);
        }
        // Each item, with its position and how far above that it is.
        let mut items = Vec::new();
        for Input { values, .. } in &self.bounded.inputs {
            for run in (0..values.rows(list.parent())).map(|row| values.run(home, row)) {
                for (row, value) in values.cells(field, run.clone()) {
                    let position = (row - run.start) as i128;
                    items.push((values, row, position, value - position));
                }
            }
        }
        let Some(gap) = items.iter().map(|&(.., gap)| gap).max().filter(|gap| (-1..=2).contains(gap)) else {
            return Ok(None);
        };
        let later: Vec<_> = items.iter().filter(|&&(_, _, position, _)| position >= 2).collect();
        if later.len() < ENOUGH_ITEMS || later.iter().all(|&&(.., its_gap)| its_gap < gap) {
            return Ok(None);
        }
        // It may be only the generator that keeps to it. One more would make a node its own parent, so two more are tried too.
        for &&(values, row, position, _) in later.iter().step_by(later.len() / ENOUGH_ITEMS) {
            for beyond in [1, 2] {
                if self.accepts_with(values, &[(field, row, position + gap + beyond)])? {
                    return Ok(None);
                }
            }
        }
        let is_own_number = items.iter().all(|&(.., its_gap)| its_gap == gap);
        Ok(self.range_by_position(home, if is_own_number { None } else { Some(low) }, gap))
    }

    /// From `low` to the position plus `gap`, or only the latter.
    fn range_by_position(&self, home: LoopId, low: Option<i128>, gap: i128) -> Option<(String, Option<Edit>)> {
        let (outline, list) = (self.outline(), &self.outline().loops[home]);
        let count = &outline.text[list.span.clone()];
        let (index, first, edit) = match (&list.index, &list.first) {
            (Some(index), &Expr::Number(first)) => (index.clone(), first, None),
            (Some(_), _) => return None,
            (None, _) => {
                let is_free = |name: &String| {
                    outline.fields.iter().all(|field| field.name != *name)
                        && outline.loops.iter().all(|other| other.index.as_ref() != Some(name))
                };
                let depth = list.path.len() - 2;
                let mut names =
                    ["i", "j", "at"].map(str::to_owned).into_iter().skip(depth).chain([format!("i_{home}")]);
                let index = names.find(is_free)?;
                let (first, last) = count.strip_suffix("-1").map_or((1, count), |last| (2, last));
                let text = format!("{index}={first}..{last}");
                (index, first, Some(Edit { span: list.span.clone(), text }))
            }
        };
        let high = plus(&index, gap - first);
        Some((format!("{}..{high}", low.map_or(high.clone(), round)), edit))
    }

    /// `n` or `n-1`, if the examples keep within that, it can be reached, and the validator refuses one more.
    fn earlier_bound(&self, field: FieldId) -> Result<Option<String>> {
        let outline = self.outline();
        let home = outline.fields[field].home;
        for (id, other) in outline.fields[..field].iter().enumerate() {
            let is_in_reach = outline.encloses(other.home, home) && (other.home != home || home == ROOT);
            if !is_in_reach || other.optional || !matches!(other.domain, Domain::Number { places: 0 }) {
                continue;
            }
            // Each value of the field, with its example, its row and the other's value there.
            let mut pairs = Vec::new();
            for Input { values, .. } in &self.bounded.inputs {
                for (other_row, limit) in values.all_cells(outline, id) {
                    let cells = values.cells(field, values.rows_within(outline, (other.home, other_row), home));
                    pairs.extend(cells.map(|(row, value)| (values, row, value, limit)));
                }
            }
            let Some(gap) = pairs.iter().map(|&(.., value, limit)| value - limit).max().filter(|&gap| gap <= 0) else {
                continue;
            };
            let accepts_gap = |gap: i128| -> Result<bool> {
                for &(values, row, _, limit) in pairs.iter().step_by(pairs.len().div_ceil(PROBED_EXAMPLES)) {
                    if self.accepts_with(values, &[(field, row, limit + gap)])? {
                        return Ok(true);
                    }
                }
                Ok(false)
            };
            if accepts_gap(1)? {
                continue;
            }
            if gap == 0 || accepts_gap(0)? {
                return Ok(Some(other.name.clone()));
            }
            if gap == -1 || accepts_gap(-1)? {
                return Ok(Some(plus(&other.name, -1)));
            }
        }
        Ok(None)
    }

    /// The text with the open bounds as wide as the validator allows. A size is left for `limits`.
    fn with_constant_bounds(&self, open: &[FieldId]) -> Result<(String, BTreeSet<FieldId>)> {
        let outline = self.outline();
        let (mut edits, mut guessed) = (Vec::new(), BTreeSet::new());
        for &id in open {
            let (field, Some(seen)) = (&outline.fields[id], self.seen(id)) else { continue };
            let written = &outline.text[field.span.clone()];
            let text = match &field.domain {
                Domain::Letter { letters, pattern: None, .. } => {
                    let cells = self.bounded.inputs.iter().flat_map(|input| input.values.all_cells(outline, id));
                    letter_set(&cells.map(|(_, letter)| letters[letter as usize]).collect())
                }
                Domain::Length => {
                    guessed.insert(id);
                    let (least, most) = (round(seen.low.min(1)), round(UNKNOWN_SIZE));
                    match outline.loops.iter().find(|inner| inner.length == Some(id)) {
                        Some(word) if word.kind != LoopKind::Word => format!("{least}..{most}"),
                        _ if written.starts_with('{') => format!("{{{least},{most}}}"),
                        _ => continue,
                    }
                }
                Domain::Number { .. } if field.is_size && matches!(field.high, Expr::Number(_)) => {
                    guessed.insert(id);
                    format!("{}..{}", round(self.least_size(id, seen.low)?), round(UNKNOWN_SIZE.max(seen.high)))
                }
                &Domain::Number { places } if matches!(field.low, Expr::Number(_)) => {
                    let low = self.outermost(id, seen.low, -1)?.unwrap_or(seen.low);
                    let high = match (&field.high, written.split_once("..")) {
                        (Expr::Number(_), _) | (_, None) => {
                            let high = self.outermost(id, seen.high, 1)?;
                            guessed.extend(high.is_none().then_some(id));
                            bound(high.unwrap_or(seen.high), places)
                        }
                        (_, Some((_, high))) => high.to_owned(),
                    };
                    format!("{}..{high}", bound(low, places))
                }
                _ => continue,
            };
            edits.push(Edit { span: field.span.clone(), text });
        }
        Ok((edited(&outline.text, edits), guessed))
    }

    /// The fewest items to which an example can be cut. An empty list is left out: few statements allow one.
    fn least_size(&self, size: FieldId, seen: i128) -> Result<i128> {
        let outline = self.outline();
        // The spec that is asked to cut must allow fewer than were seen.
        let anything = Edit { span: outline.fields[size].span.clone(), text: format!("0..{}", UNKNOWN_SIZE.max(seen)) };
        let (text, first) = (edited(&outline.text, vec![anything]), self.bounded.inputs[0].text());
        let Some(spec) = Spec::for_example(&text, MOST_BYTES, first, None) else { return Ok(seen) };
        let inputs: Vec<_> = self.probed(size).filter_map(|input| spec.read(input.text()).ok()).collect();
        let (mut refused, mut accepted) = (0, seen);
        while accepted - refused > 1 {
            let count = if refused == 0 { 1 } else { refused.midpoint(accepted) };
            let mut is_accepted = false;
            for cut in inputs.iter().filter_map(|input| spec.first_items(input, size, count as usize)) {
                is_accepted = is_accepted || (self.accepts)(cut.text())?;
            }
            *(if is_accepted { &mut accepted } else { &mut refused }) = count;
        }
        Ok(accepted)
    }

    /// The last value that is accepted, upwards or downwards. `None` if the validator does not check it at all, and so
    /// says nothing of how far it may go.
    fn outermost(&self, field: FieldId, known: i128, direction: i128) -> Result<Option<i128>> {
        let accepts = |distance: i128| self.accepts_value(field, direction * distance, direction);
        let mut known = direction * known;
        if known > FARTHEST || self.probed(field).next().is_none() || accepts(2 * FARTHEST)? {
            return Ok(None);
        }
        if known < 0 && !accepts(0)? {
            // A lower bound above zero, which is 1 more often than not.
            let mut refused = 0;
            while refused - known > 1 {
                let next = if refused == 0 { -1 } else { known.midpoint(refused) };
                *(if accepts(next)? { &mut known } else { &mut refused }) = next;
            }
            return Ok(Some(direction * known));
        }
        let edge = direction * farthest(known.max(0), FARTHEST, |distance| accepts(distance).map(Probe::from))?.value;
        let is_only_the_type = self.reads_ints && [i32::MIN, i32::MAX].map(i128::from).contains(&edge);
        Ok((!is_only_the_type).then_some(edge))
    }

    fn probed(&self, field: FieldId) -> impl Iterator<Item = &Input> {
        let has_it = move |input: &&Input| input.values.all_cells(self.outline(), field).next().is_some();
        self.bounded
            .inputs
            .iter()
            .filter(has_it)
            .filter(|input| input.text().len() <= PROBED_BYTES)
            .take(PROBED_EXAMPLES)
    }

    /// The value goes to the end of its list that a sorted one has free. An `l` that must stay below its `r` takes that along.
    fn accepts_value(&self, field: FieldId, value: i128, direction: i128) -> Result<bool> {
        let outline = self.outline();
        let is_beyond = |other: &FieldId| (*other as i128 - field as i128) * direction > 0;
        let is_number =
            |other: &FieldId| matches!(outline.fields[*other].domain, Domain::Number { .. }) && !self.is_count(*other);
        let siblings = &outline.loops[outline.fields[field].home].fields;
        let beyond: Vec<_> = siblings.iter().copied().filter(is_beyond).filter(is_number).collect();
        for Input { values, .. } in self.probed(field) {
            let mut rows = values.all_cells(outline, field).map(|(row, _)| row);
            let Some(row) = (if direction < 0 { rows.next() } else { rows.last() }) else { continue };
            if self.accepts_with(values, &[(field, row, value)])? {
                return Ok(true);
            }
            let neighbour = if direction < 0 { beyond.last() } else { beyond.first() };
            for (&other, gap) in neighbour.into_iter().flat_map(|other| [(other, 0), (other, direction)]) {
                if self.accepts_with(values, &[(field, row, value), (other, row, value + gap)])? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn accepts_with(&self, values: &Values, changes: &[(FieldId, usize, i128)]) -> Result<bool> {
        let mut values = values.clone();
        for &(field, row, value) in changes {
            values.columns[field].set(row, value);
        }
        match print(self.outline(), values, usize::MAX) {
            Some(input) => (self.accepts)(input.text()),
            None => Ok(false),
        }
    }
}
