//! The layout that all the samples have, and that departs least from what the prose says.
//!
//! Lines are chosen one after another, among those that the samples allow there. Each choice costs what it assumes.

use super::clauses::Clause;
use super::formula::{Expr, Name};
use super::layout::{Block, Count, Cursor, Field, FieldId, Item, Layout, Repeats, Sample};
use super::picture::{self, Cell, Row};
use crate::format::learn::text::is_ending_mark;
use std::collections::BTreeMap;

/// A layout that costs more has a part that the prose does not bear out.
pub const BORNE_OUT: u32 = 29;
const SMALL_DOUBT: u32 = 5;
const DOUBT: u32 = 10;
const AGAINST_THE_PROSE: u32 = 30;
/// More would take a noticeable time, on a statement that is past reading anyway.
const MOST_STEPS: usize = 300;
const MOST_COST: u32 = 3 * AGAINST_THE_PROSE;
const MOST_LINES: usize = 12;
const MOST_ON_A_LINE: usize = 10;
const MOST_KINDS: usize = 8;

/// What the statement says that bears on the layout.
pub struct Hints<'a> {
    pub clauses: &'a [Clause],

    /// The names that have bounds, and so are surely fields.
    pub bounded: &'a [Name],
    pub forms: &'a [Row],
    pub has_ending: bool,
}

#[derive(Clone)]
struct State<'a, 's> {
    layout: Layout,
    /// If the rest of the input repeats: how, and how many blocks come before it.
    frame: Option<(Repeats, usize)>,
    cursors: Vec<Cursor<'a, 's>>,
    clause: usize,
    cost: u32,
    /// The fields that could count something, and whether each has.
    counts: Vec<(FieldId, bool)>,
}

struct Search<'a, 's> {
    hints: &'s Hints<'s>,
    samples: &'s [Sample<'a>],
    best: Option<(Layout, u32)>,
}

/// With its cost.
pub fn layout(hints: &Hints, samples: &[Sample]) -> Option<(Layout, u32)> {
    let cursors = samples.iter().map(|sample| Cursor { lines: sample, numbers: Vec::new() }).collect();
    let start = State { layout: Layout::default(), frame: None, cursors, clause: 0, cost: 0, counts: Vec::new() };
    let mut search = Search { hints, samples, best: None };
    // The cheapest comes first, and of those the oldest.
    let (mut waiting, mut made) = (BTreeMap::from([((0, 0), start)]), 0);
    for _ in 0..MOST_STEPS {
        let Some((_, state)) = waiting.pop_first() else { break };
        if search.best.as_ref().is_some_and(|(_, cost)| *cost <= state.cost) {
            break;
        }
        search.try_to_end(&state);
        for next in search.after(&state).into_iter().filter(|next| next.cost <= MOST_COST) {
            made += 1;
            waiting.insert((next.cost, made), next);
        }
    }
    search.best
}

impl<'a, 's> Search<'a, 's> {
    fn after(&self, state: &State<'a, 's>) -> Vec<State<'a, 's>> {
        if state.layout.blocks.len() >= MOST_LINES {
            return Vec::new();
        }
        let mut next = self.frames(state);
        if let Some(clause) = self.hints.clauses.get(state.clause) {
            for mut chosen in self.lines(state, clause) {
                // Its other names may be on the next line.
                if self.fresh_names(&chosen, clause).iter().any(|name| self.is_bounded(name)) {
                    next.push(State { cost: chosen.cost + SMALL_DOUBT, ..chosen.clone() });
                }
                chosen.clause += 1;
                next.push(chosen);
            }
            next.push(State {
                clause: state.clause + 1,
                cost: state.cost + self.cost_to_skip(state, clause),
                ..state.clone()
            });
        }
        if !self.samples.is_empty() {
            next.extend(
                self.lines(&State { cost: state.cost + AGAINST_THE_PROSE, ..state.clone() }, &Clause::default()),
            );
        }
        next
    }

    fn try_to_end(&mut self, state: &State) {
        let mut layout = state.layout.clone();
        if let Some((repeats, before)) = state.frame.clone() {
            let body = layout.blocks.split_off(before);
            if body.is_empty() {
                return;
            }
            layout.blocks.push(Block::Repeat(repeats, body));
        } else if state.cursors.iter().any(|cursor| !cursor.lines.is_empty()) {
            return;
        }
        let skipped: u32 =
            self.hints.clauses.iter().skip(state.clause).map(|clause| self.cost_to_skip(state, clause)).sum();
        let lacks_cases = state.frame.is_none()
            && self.hints.clauses.iter().any(|clause| clause.counts_cases)
            && state.counts.first().is_some_and(|(_, has)| !has);
        let lacks_ending = state.frame.is_none() && self.hints.has_ending;
        let is_unplaced = |name: &&Name| {
            !name.is_an_index() && self.is_bounded(name) && !layout.fields.iter().any(|field| field.is_called(name))
        };
        let unplaced = self
            .hints
            .clauses
            .iter()
            .take(state.clause)
            .flat_map(|clause| &clause.names[..clause.leading])
            .filter(is_unplaced)
            .count() as u32;
        let cost = state.cost
            + skipped
            + unplaced * DOUBT
            + if lacks_cases { AGAINST_THE_PROSE } else { u32::from(lacks_ending) * SMALL_DOUBT };
        if !layout.blocks.is_empty()
            && self.best.as_ref().is_none_or(|(_, best)| cost < *best)
            && layout.read(self.samples).is_some()
        {
            self.best = Some((layout, cost));
        }
    }

    fn cost_to_skip(&self, state: &State, clause: &Clause) -> u32 {
        if self.fresh_names(state, clause).iter().any(|name| self.is_bounded(name)) {
            2 * AGAINST_THE_PROSE
        } else {
            SMALL_DOUBT + 2
        }
    }

    /// The ways in which all the rest of the input may repeat.
    fn frames(&self, state: &State<'a, 's>) -> Vec<State<'a, 's>> {
        let before = state.layout.blocks.len();
        let framed = |repeats, cost| State { frame: Some((repeats, before)), cost: state.cost + cost, ..state.clone() };
        let mut frames = Vec::new();
        if state.frame.is_some() || before > 1 {
            return frames;
        }
        if let [(field, _), ..] = state.counts[..] {
            let is_said = self.hints.clauses.iter().take(state.clause).any(|clause| clause.counts_cases);
            frames.push(framed(
                Repeats::Cases(Count::of(name_of(&state.layout, field))),
                if is_said { 0 } else { AGAINST_THE_PROSE },
            ));
        }
        if self.hints.has_ending && !self.hints.clauses.iter().any(|clause| clause.counts_cases) {
            let mut last_lines = self.samples.iter().map(|sample| sample.last());
            let last = last_lines.next().flatten().filter(|&last| last_lines.all(|other| other == Some(last)));
            let ending = last.filter(|last| last.iter().all(|token| is_ending_mark(token)));
            let tokens = ending.map(|last| last.iter().map(|&token| token.to_owned()).collect());
            frames.push(framed(Repeats::Until(tokens.unwrap_or_default()), 0));
        }
        frames
    }

    fn is_bounded(&self, name: &Name) -> bool {
        let field = Field::named(Some(name.clone()));
        self.hints.bounded.iter().any(|bounded| field.is_called(bounded))
    }

    /// The clause's names that no field has yet.
    fn fresh_names(&self, state: &State, clause: &Clause) -> Vec<Name> {
        let is_taken = |name: &Name| {
            let is_listed = |field: &Field| {
                field.name.as_ref().is_some_and(|own| {
                    own.base == name.base && own.indices.iter().any(|index| index.constant().is_none())
                })
            };
            // `x_i` is new after a plain `x`.
            let is_plain = |field: &Field| {
                field
                    .name
                    .as_ref()
                    .is_some_and(|own| own.indices.is_empty() && own.base == name.base && !name.indices.is_empty())
            };
            state.layout.fields.iter().any(|field| (field.is_called(name) && !is_plain(field)) || is_listed(field))
        };
        let mut fresh = Vec::<Name>::new();
        for name in clause.names.iter().filter(|name| !is_taken(name)) {
            let is_index = matches!(&*name.base, "i" | "j") && name.indices.is_empty() && !self.is_bounded(name);
            if !is_index && !fresh.iter().any(|known| Field::named(Some(known.clone())).is_called(name)) {
                fresh.push(name.clone());
            }
        }
        fresh
    }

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
    fn lines(&self, state: &State<'a, 's>, clause: &Clause) -> Vec<State<'a, 's>> {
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
        if self.hints.forms.len() > 1 && rows.iter().all(|row| self.hints.forms.iter().any(|form| fits(row, form))) {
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
                .map(|form| picture::items(&mut state.layout, form, true))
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

impl State<'_, '_> {
    /// A field with no name gets one that no statement has, by which counts can speak of it.
    fn add(&mut self, name: Option<&Name>, clause: &Clause, is_repeated: bool) -> FieldId {
        let mut name = name.cloned().unwrap_or_else(|| Name::plain(&format!("#{:03}", self.layout.fields.len())));
        if is_repeated && !name.indices.is_empty() && name.indices.iter().all(|index| index.constant().is_none()) {
            name = name.any();
        }
        self.layout.add(Field { sentence: clause.sentence, clause: clause.pattern.clone(), ..Field::named(Some(name)) })
    }

    /// Adds a block, if each sample goes on with it.
    fn follow(&mut self, block: Block) -> Option<()> {
        for cursor in &mut self.cursors {
            self.layout.advance(std::slice::from_ref(&block), cursor, &mut |_, _, _| {})?;
        }
        let (mut used, mut line) = (Vec::new(), &block);
        if let Block::Repeat(Repeats::Counted(count), body) = &block {
            used.extend(count.count.names());
            line = &body[0];
        }
        let Block::Line(forms) = line else { return None };
        for item in &forms[0] {
            match item {
                Item::List(_, count) => used.extend(count.count.names()),
                Item::One(field)
                    if matches!(block, Block::Line(_))
                        && self.cursors.iter().all(|cursor| cursor.numbers[*field].is_some()) =>
                {
                    self.counts.push((*field, false));
                }
                _ => {}
            }
        }
        for (field, has_counted) in &mut self.counts {
            *has_counted |= used.iter().any(|name| self.layout.fields[*field].is_called(name));
        }
        self.layout.blocks.push(block);
        Some(())
    }
}

fn name_of(layout: &Layout, field: FieldId) -> Expr {
    layout.fields[field].name.clone().map_or(Expr::Dots, Expr::Name)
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
