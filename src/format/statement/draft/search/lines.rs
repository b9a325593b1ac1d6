//! The choices for the next line of a layout, each with its cost.

use super::super::clauses::Clause;
use super::super::formula::{Expr, Name};
use super::super::layout::{Block, Count, Item, Repeats};
use super::super::picture::{self, Cell, Row};
use super::{AGAINST_THE_PROSE, DOUBT, SMALL_DOUBT, Search, State, name_of};
use std::collections::BTreeMap;

const MOST_ON_A_LINE: usize = 10;
const MOST_KINDS: usize = 8;

impl<'a, 's> Search<'a, 's> {
    /// The counts that the fields so far give, each with what it costs where the prose gives none.
    fn counts(&self, state: &State, said: Option<&Count>) -> Vec<(Count, u32)> {
        let is_known = |name: &&Name| state.layout.fields.iter().any(|field| field.is_called(name));
        let said = said.filter(|said| said.count.names().iter().all(is_known));
        let mut counts: Vec<_> = said.map(|said| (said.clone(), 0)).into_iter().collect();
        if self.samples.is_empty() {
            return counts;
        }
        let unsaid = if said.is_some() { AGAINST_THE_PROSE } else { SMALL_DOUBT };
        for (back, &(field, has_counted)) in (0..).zip(state.counts.iter().rev()) {
            let (name, cost) = (name_of(&state.layout, field), unsaid + back.min(2) + if has_counted { 4 } else { 0 });
            let doubled = Expr::binary('*', Expr::Number(2), name.clone());
            let near =
                [(name.clone(), 0), (name.clone().plus(-1), DOUBT), (name.plus(1), 2 * DOUBT), (doubled, 2 * DOUBT)];
            counts.extend(near.into_iter().map(|(count, more)| (Count::of(count), cost + more)));
        }
        counts
    }

    /// The states after each choice for the next line or block of lines.
    pub(super) fn lines(&self, state: &State<'a, 's>, clause: &Clause) -> Vec<State<'a, 's>> {
        let said = clause.lines.clone().map(Count::of);
        let has_a_name_each = clause.lines.as_ref().and_then(Expr::constant) == Some(clause.leading as i128);
        let once = if has_a_name_each {
            0
        } else if said.is_some() {
            AGAINST_THE_PROSE
        } else if clause.has_many_lines {
            2 * DOUBT
        } else {
            0
        };
        // Where each case is one line, the cases' lines are no further repetition.
        let is_of_cases =
            matches!((&state.frame, &said), (Some((Repeats::Cases(cases), _)), Some(said)) if cases == said);
        let mut repeats = vec![(None, if is_of_cases { 1 } else { once })];
        for (count, cost) in self.counts(state, said.as_ref().or(clause.items.as_ref())) {
            let is_unforeseen = said.is_none() && !clause.has_many_lines;
            repeats.push((Some(count), cost + if is_unforeseen { DOUBT } else { 0 }));
        }
        let mut rests = state.cursors.iter().map(|cursor| cursor.lines.len());
        if let Some(rest) =
            rests.next().filter(|&rest| rest > 1 && state.counts.is_empty() && rests.all(|other| other == rest))
        {
            repeats.push((Some(Count::of(Expr::Number(rest as i128))), AGAINST_THE_PROSE));
        }

        let mut chosen = Vec::new();
        for (repeat, cost) in repeats {
            let Some(rows) = rows_covered(state, repeat.as_ref()) else { continue };
            let state = State { cost: state.cost + cost, ..state.clone() };
            for (mut state, forms) in self.forms(&state, clause, &rows, repeat.as_ref()) {
                let line = Block::Line(forms);
                let block = match &repeat {
                    Some(count) => Block::Repeat(Repeats::Counted(count.clone()), vec![line]),
                    None => line,
                };
                if state.follow(block).is_some() {
                    chosen.push(state);
                }
            }
        }
        chosen
    }

    /// What these rows may each be made of.
    fn forms(
        &self,
        state: &State<'a, 's>,
        clause: &Clause,
        rows: &[&[&str]],
        repeat: Option<&Count>,
    ) -> Vec<(State<'a, 's>, Vec<Vec<Item>>)> {
        let mut names = self.fresh_names(state, clause);
        // "For each i (1 <= i <= n)" looks like a field.
        if names.first().is_some_and(|first| first.base == "i")
            && rows.first().is_some_and(|row| row.len().max(1) < names.len())
            && names[1].base != "j"
        {
            names.remove(0);
        }
        let bounded: Vec<_> = names.iter().filter(|name| self.is_bounded(name)).cloned().collect();
        let items = clause.items.as_ref().filter(|items| clause.lines.is_some() || repeat != Some(items));
        let start = |cost: u32| State { cost: state.cost + cost, ..state.clone() };
        // Of two that cost the same, the first is taken.
        let mut all: Vec<_> = repeat.and_then(|_| self.kinds(state, clause, rows)).into_iter().collect();

        let width = rows.first().map_or(bounded.len().max(1), |row| row.len());
        let is_even = rows.iter().all(|row| row.len() == width);
        if is_even && width <= MOST_ON_A_LINE {
            let leading = names.iter().filter(|name| clause.names[..clause.leading].contains(name)).count();
            // Edges and queries may both be `u v`.
            let is_a_count =
                |name: &&Name| state.counts.iter().any(|(id, _)| state.layout.fields[*id].name.as_ref() == Some(name));
            let reused: Vec<_> =
                clause.names[..clause.leading].iter().filter(|name| !is_a_count(name)).cloned().collect();
            let (chosen, cost) = if leading == width {
                (&names, 0)
            } else if reused.len() == width && repeat.is_some() && bounded.len() != width {
                (&reused, 2)
            } else if bounded.len() == width {
                (&bounded, 0)
            } else if names.len() == width {
                (&names, 1)
            } else if bounded.len() > width {
                (&bounded, SMALL_DOUBT)
            } else if names.len() > width || clause.width == Some(width) || (names.is_empty() && width == 1) {
                (&names, 3)
            } else {
                (&names, SMALL_DOUBT * width as u32)
            };
            // One token may be a word of so many letters.
            let is_word = width == 1 && !rows.is_empty() && rows.iter().any(|row| row[0].len() > 1);
            let mut state = start(
                cost + if items.is_some() && !is_word && (clause.width != Some(width) || names.len() < width) {
                    AGAINST_THE_PROSE
                } else {
                    0
                },
            );
            let form = (0..width).map(|at| Item::One(state.add(chosen.get(at), clause, repeat.is_some()))).collect();
            all.push((state, vec![form]));
        }

        let listed = names.iter().find(|name| !name.indices.is_empty()).or(bounded.first()).or(names.first());
        let mut counts = self.counts(state, items);
        counts.extend((is_even && width > 2).then(|| {
            (Count::of(Expr::Number(width as i128)), AGAINST_THE_PROSE + u32::from(items.is_some()) * 2 * DOUBT)
        }));
        for (count, cost) in counts {
            let is_against = cost > 0 && (bounded.len() > 1 || (is_even && clause.width == Some(width)));
            let mut state = start(1 + cost + if is_against { 2 * DOUBT } else { 0 });
            let form = vec![Item::List(vec![state.add(listed, clause, true)], count)];
            all.push((state, vec![form]));
        }
        for leading in (1..=3).filter(|_| !rows.is_empty()) {
            let is_count = |at: &usize| {
                rows.iter().all(|row| {
                    row.get(*at).and_then(|token| token.parse().ok()) == row.len().checked_sub(leading)
                        && row.len() >= leading
                })
            };
            let Some(counting) = (0..leading).rev().find(is_count) else { continue };
            let mut state = start(if is_even { AGAINST_THE_PROSE } else { SMALL_DOUBT });
            let fields: Vec<_> = (0..leading).map(|at| state.add(names.get(at), clause, repeat.is_some())).collect();
            let list = Item::List(
                vec![state.add(names.get(leading), clause, true)],
                Count::of(name_of(&state.layout, fields[counting])),
            );
            all.push((state, vec![fields.into_iter().map(Item::One).chain([list]).collect()]));
        }

        all
    }

    /// Queries of several kinds: as the statement draws them, or else as the samples have them.
    fn kinds(
        &self,
        state: &State<'a, 's>,
        clause: &Clause,
        rows: &[&[&str]],
    ) -> Option<(State<'a, 's>, Vec<Vec<Item>>)> {
        let mut state = state.clone();
        let fits = |row: &[&str], form: &Row| {
            form.len() == row.len() && matches!(&form[0], Cell::Fixed(kind) if kind == row[0])
        };
        // The rows of a grid that the story draws look like kinds with nothing after them.
        let has_kinds = self.hints.forms.len() > 1 && self.hints.forms.iter().any(|form| form.len() > 1);
        if has_kinds && rows.iter().all(|row| self.hints.forms.iter().any(|form| fits(row, form))) {
            // The samples may lack a kind, but a word before a colon is seldom one.
            let is_number = |token: &str| token.parse::<u8>().is_ok();
            let are_numbered = rows.iter().all(|row| is_number(row[0]));
            let is_meant = |form: &&Row| {
                let is_numbered = matches!(&form[0], Cell::Fixed(kind) if is_number(kind));
                rows.iter().any(|row| fits(row, form))
                    || (is_numbered == are_numbered && (is_numbered || form.len() > 1))
            };
            let before = state.layout.fields.len();
            let forms = self
                .hints
                .forms
                .iter()
                .filter(is_meant)
                .map(|form| picture::items(&mut state.layout, form, false))
                .collect();
            state.layout.fields[before..].iter_mut().for_each(|field| field.sentence = clause.sentence);
            return Some((state, forms));
        }
        let widths: BTreeMap<_, _> = rows.iter().map(|row| (row[0], row.len())).collect();
        let is_kind = |row: &&[&str]| {
            widths[row[0]] == row.len()
                && row.len() <= MOST_ON_A_LINE
                && !row[0].parse::<i128>().is_ok_and(|kind| kind > 9)
        };
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        if is_even || widths.len() > MOST_KINDS || !rows.iter().all(is_kind) {
            return None;
        }
        state.cost += AGAINST_THE_PROSE;
        let mut form = |(kind, width): (&str, usize)| {
            [Item::Fixed(kind.to_owned())]
                .into_iter()
                .chain((1..width).map(|_| Item::One(state.add(None, clause, true))))
                .collect()
        };
        let forms = widths.into_iter().map(&mut form).collect();
        Some((state, forms))
    }
}

/// The next line of each sample, or the next so many. `None` if one has too few, or all have none.
fn rows_covered<'a, 's>(state: &State<'a, 's>, repeat: Option<&Count>) -> Option<Vec<&'s [&'a str]>> {
    let mut rows = Vec::new();
    for cursor in &state.cursors {
        let count = match repeat {
            Some(count) => state.layout.value(&count.count, &cursor.numbers)?.try_into().ok()?,
            None => cursor.lines.len().min(1),
        };
        rows.extend(cursor.lines.get(..count)?.iter().map(Vec::as_slice));
    }
    (!rows.is_empty() || state.cursors.is_empty()).then_some(rows)
}
