//! The layout that all the samples have, and that departs least from what the prose says.
//!
//! Lines are chosen one after another, among those that the samples allow there. Each choice costs what it assumes.

mod lines;

use super::clauses::Clause;
use super::formula::{Expr, Name};
use super::layout::{Block, Count, Cursor, Field, FieldId, Item, Layout, Repeats, Sample};
use super::picture::Row;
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
        for item in forms.first()? {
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
