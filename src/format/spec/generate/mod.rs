//! The generator: wishes for a builder, from a shape, an extent and a magnitude.
//!
//! A list is planned as a whole when its first value is asked for. A value whose bounds change from
//! row to row is drawn on its own.

mod edges;
mod plans;
pub mod profile;
mod roles;
pub mod schedule;
pub mod sizes;
mod words;
mod worst_cases;

use super::build::Wishes;
use super::expr::{FieldId, LoopId};
use super::interval::Interval;
use super::number::HUGE;
use super::outline::{Domain, Outline, ROOT};
use super::walk::Walk;
use crate::format::dice::Dice;
use crate::format::shapes::{Family, Shape, graphs, lists};
use plans::PlannedValues;
use profile::FieldProfile;
use sizes::Extent;

/// With more letters than this, words seldom match unless they keep to a few.
const FEW_LETTERS: i128 = 4;

/// What kind of input is wanted.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub shape: Shape,
    pub extent: Extent,
    /// How far a value may be from the one nearest to zero.
    pub magnitude: i128,
    /// The same for some of the fields, in its place.
    pub magnitudes: Vec<(FieldId, i128)>,
    /// The input is about this share of the size that its extent would give it.
    pub share: f64,
    /// No size is wished to be greater.
    pub ceiling: i128,
    /// Lower ceilings for some of the sizes.
    pub caps: Vec<(FieldId, i128)>,
    /// Fields that have a shape of their own.
    pub restyled: Vec<(FieldId, Shape)>,
    /// Whether other shapes may be mixed in.
    pub is_mixed: bool,
    /// Whether a plan that meets counts is followed without looking ahead, which is many times quicker on a maze.
    pub trusts_plans: bool,
}

impl Recipe {
    pub fn new(shape: Shape, extent: Extent) -> Self {
        Self {
            shape,
            extent,
            magnitude: HUGE,
            magnitudes: Vec::new(),
            share: 1.0,
            ceiling: HUGE,
            caps: Vec::new(),
            restyled: Vec::new(),
            is_mixed: false,
            trusts_plans: false,
        }
    }

    fn magnitude_of(&self, field: FieldId) -> i128 {
        self.magnitudes.iter().find(|(own, _)| *own == field).map_or(self.magnitude, |&(_, magnitude)| magnitude)
    }

    pub fn ceiling_of(&self, size: FieldId) -> i128 {
        self.caps.iter().filter(|(capped, _)| *capped == size).fold(self.ceiling, |ceiling, &(_, cap)| ceiling.min(cap))
    }
}

pub struct Generator<'a, 'd> {
    profiles: &'a [FieldProfile],
    recipe: &'a Recipe,
    dice: &'a mut Dice<'d>,
    /// Each field's own shape, and whether it echoes the values of earlier fields.
    styles: Vec<(Shape, bool)>,
    plans: Vec<Option<PlannedValues>>,
    /// By field, for the present run of its list.
    sorted_words: Vec<Vec<Vec<i128>>>,
    /// By field, the numbers that a worst case picks from.
    palettes: Vec<Option<Vec<i128>>>,
    /// How many words a worst case has planned.
    words: usize,
    /// For each loop, how often its present row has failed.
    tries: Vec<usize>,
    /// The range in which the latest value was drawn, if another draw would do as well.
    redraw: Option<Interval>,
    /// By field.
    pub greatest_sizes: Vec<i128>,
    /// Whether a size was lowered so that the input fits.
    pub is_trimmed: bool,
    /// The input is given up after this many more rows.
    pub rows_left: usize,
}

impl<'a, 'd> Generator<'a, 'd> {
    pub fn new(profiles: &'a [FieldProfile], loops: usize, recipe: &'a Recipe, dice: &'a mut Dice<'d>) -> Self {
        let suited = profiles.iter().filter(|field| field.shapes.contains(&recipe.shape)).count();
        // A range or an edge takes two fields, which must agree.
        let is_shared = matches!(recipe.shape.family(), Family::Range | Family::Tree | Family::Graph);
        let is_everywhere = !recipe.is_mixed || is_shared || suited == 1 || dice.flip();
        let style = |field: &FieldProfile| {
            let shape = match recipe.shape {
                shape if field.shapes.contains(&shape) && (is_everywhere || dice.flip()) => shape,
                shape if field.worst_cases.contains(&shape) => shape,
                _ if recipe.is_mixed && !field.shapes.is_empty() && dice.flip() => dice.pick(&field.shapes),
                // Equal weights make the many paths tie, and great ones make the long path overflow.
                Shape::Diamonds => Shape::Equal,
                Shape::Path | Shape::HeavyPath if !recipe.is_mixed && !field.follows_size => Shape::Greatest,
                _ => Shape::Uniform,
            };
            (shape, recipe.is_mixed && dice.one_in(6))
        };
        let mut styles: Vec<_> = profiles.iter().map(style).collect();
        for &(field, shape) in &recipe.restyled {
            styles[field].0 = shape;
        }
        let plans = profiles.iter().map(|_| None).collect();
        Self {
            profiles,
            recipe,
            dice,
            styles,
            plans,
            sorted_words: vec![Vec::new(); profiles.len()],
            palettes: vec![None; profiles.len()],
            words: 0,
            tries: vec![0; loops],
            redraw: None,
            greatest_sizes: vec![0; profiles.len()],
            is_trimmed: false,
            rows_left: usize::MAX,
        }
    }

    /// The sizes that count a loop whose latest row has failed.
    pub fn failing_sizes(&self, outline: &Outline) -> Vec<FieldId> {
        let failing = || outline.loops.iter().zip(&self.tries).filter(|(_, tries)| **tries > 0);
        (0..outline.fields.len()).filter(|&field| failing().any(|(rows, _)| rows.count.mentions(field))).collect()
    }

    /// How often the rows around a field have failed.
    fn retries(&self, walk: &Walk, field: FieldId) -> usize {
        walk.outline.loops[walk.outline.fields[field].home].path.iter().map(|&outer| self.tries[outer]).sum()
    }

    /// The part of a range that the recipe's magnitude allows. It widens when rows fail.
    fn window(&mut self, walk: &Walk, field: FieldId, range: Interval) -> Interval {
        let (declared, retries) = (&walk.outline.fields[field], self.retries(walk, field));
        let magnitude = self.recipe.magnitude_of(field);
        let reach = match declared.domain {
            Domain::Number { places } if !self.profiles[field].follows_size && magnitude < HUGE => {
                magnitude.saturating_mul(10_i128.pow(places)).saturating_mul(1 << (retries / 2).min(64))
            }
            Domain::Letter { .. } if self.recipe.is_mixed && retries == 0 && range.high >= FEW_LETTERS => {
                let first = if self.dice.one_in(4) { self.dice.wide(0..=range.high - 2) } else { 0 };
                return self.dice.pick(&[range, Interval::new(first, first + 1), Interval::new(first, first + 2)]);
            }
            _ => return range,
        };
        let (origin, reach) = (range.nearest(0), reach.min(HUGE));
        Interval::new(range.nearest(origin - reach), range.nearest(origin + reach))
    }

    /// A value that no plan holds.
    fn single(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128 {
        let (profile, (shape, _)) = (&self.profiles[field], self.styles[field]);
        let window = self.window(walk, field, range);
        match shape {
            _ if self.retries(walk, field) > 0 => self.dice.wide(window.range()),
            _ if profile.is_ceiling && self.recipe.extent == Extent::Largest => range.high,
            // A lone number beside the largest lists is often an amount of work, such as a number of steps.
            Shape::Uniform if self.is_beside_largest(walk, field) && self.dice.flip() => window.high,
            _ if profile.is_parent && shape.family() == Family::Tree => {
                let nodes = walk.count(walk.outline.fields[field].home).unwrap_or(0);
                range.low + graphs::parent(shape, self.dice, range.high - range.low + 1, nodes)
            }
            Shape::Wide => {
                let slack = self.dice.wide(0..=(range.high - range.low) / 16);
                if profile.starts_range { range.low + slack } else { range.high - slack }
            }
            Shape::Least if self.recipe.extent == Extent::Least => range.nearest(0),
            _ => lists::one(shape, self.dice, window.range()),
        }
    }

    fn is_beside_largest(&self, walk: &Walk, field: FieldId) -> bool {
        let has_lists = walk.outline.loops.len() > 1;
        self.recipe.extent == Extent::Largest && has_lists && walk.outline.fields[field].home == ROOT
    }

    /// A value that an earlier field has, or its neighbour: a query should sometimes find what it asks for.
    fn echo(&mut self, walk: &Walk, field: FieldId, range: Interval) -> Option<i128> {
        let earlier = self.dice.below(field.max(1));
        let [source, target] = [earlier, field].map(|field| &walk.outline.fields[field]);
        let rows = walk.values.latest_run(source.home);
        if rows.is_empty() || source.is_symbolic() != target.is_symbolic() || self.dice.one_in(4) {
            return None;
        }
        let row = if source.home == target.home { rows.end - 1 } else { rows.start + self.dice.below(rows.len()) };
        let value = walk.values.columns[earlier].get(row)? + self.dice.pick(&[0, 0, 0, 0, 1, -1]);
        range.contains(value).then_some(value)
    }
}

/// The letter at the same place in the latest word of another field, read round and round. A pattern then occurs in its text.
fn letter_of_earlier_word(walk: &Walk, field: FieldId) -> Option<i128> {
    let fields = &walk.outline.fields;
    let earlier = (0..field).rfind(|&earlier| matches!(fields[earlier].domain, Domain::Letter { .. }))?;
    let word = walk.values.latest_run(fields[earlier].home);
    walk.values.columns[earlier].get(word.start + walk.position(fields[field].home).checked_rem(word.len())?)
}

impl Wishes for Generator<'_, '_> {
    const VARIES: bool = true;

    fn begin_row(&mut self, walk: &Walk, of: LoopId, tries: usize) {
        self.tries[of] = tries;
        self.rows_left -= 1;
        if tries > 0 {
            self.replan_row(walk, of);
        } else if walk.position(of) == 0 {
            for plan in &mut self.plans {
                plan.take_if(|plan| plan.over == of);
            }
        }
    }

    fn value(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128 {
        let (declared, profile) = (&walk.outline.fields[field], &self.profiles[field]);
        self.redraw = None;
        if declared.is_size {
            return self.size(walk, field, range);
        }
        if self.recipe.shape.is_worst_case()
            && self.retries(walk, field) == 0
            && let Some(worst) = self.worst_value(walk, field, range)
        {
            return worst;
        }
        let is_planned_whole = declared.ordered_by.is_some() || declared.root.is_some() || profile.graph.is_some();
        let is_free = !is_planned_whole && profile.quotas.is_empty();
        if is_free
            && self.styles[field].1
            && let Some(echo) = self.echo(walk, field, range)
        {
            return echo;
        }
        if is_free
            && self.styles[field].0 == Shape::Overlapping
            && let Some(letter) = letter_of_earlier_word(walk, field).filter(|&letter| range.contains(letter))
        {
            return letter;
        }
        if is_free && self.styles[field].0 == Shape::Uniform && !declared.goals.is_empty() {
            self.redraw = Some(self.window(walk, field, range));
        }
        let planned = if declared.home == ROOT { None } else { self.planned(walk, field, range) };
        planned.unwrap_or_else(|| self.single(walk, field, range))
    }

    fn whole(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<i128>> {
        match walk.outline.fields[field].among {
            Some(promise) => self.earlier_value(walk, field, promise),
            None if self.profiles[field].is_sorted_word => self.sorted_word(walk, field),
            None => None,
        }
    }

    fn is_sure(&self, walk: &Walk, field: FieldId) -> bool {
        let is_planned = self.profiles[field].has_only_quotas && self.plans[field].is_some();
        self.recipe.trusts_plans && is_planned && self.retries(walk, field) == 0
    }

    fn gives_up(&self) -> bool {
        self.rows_left == 0
    }

    /// Without a second draw, `where l <= r` would make half of all ranges one item long.
    fn instead(&mut self, _: FieldId, _: Interval) -> Option<i128> {
        Some(self.dice.wide(self.redraw?.range()))
    }
}
