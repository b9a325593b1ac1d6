//! Whole lists of wishes, which keep by construction the promises that chance would not.

use super::Generator;
use super::sizes::{Extent, share};
use crate::format::shapes::{Family, Shape, grids, lists, words};
use crate::format::spec::expr::{FieldId, Lookup, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::{Domain, Key, Order, Rule};
use crate::format::spec::outlook::{Assume, Outlook, nearest};
use crate::format::spec::walk::{Progress, Walk};

/// A longer list repeats its plan, which would otherwise take several times the memory of the input.
const LONGEST_FREE_PLAN: usize = 1 << 22;
/// Distinct values that other goals may reject are drawn this many times over.
const SPARES: usize = 4;
/// Tuples from a larger space are left to chance.
const LARGEST_SPACE: i128 = 1 << 124;

pub struct PlannedValues {
    /// It holds until this loop starts a new run.
    pub over: LoopId,
    first_row: usize,
    /// Values beyond the first `count` are spares.
    values: Vec<i128>,
    count: usize,
}

impl PlannedValues {
    /// The value for the present row of a field's loop.
    pub fn in_row(&self, walk: &Walk, home: LoopId) -> Option<i128> {
        let at = (walk.values.rows(home) - 1).checked_sub(self.first_row)?.checked_rem(self.values.len())?;
        Some(self.values[at])
    }
}

impl Generator<'_, '_> {
    /// The planned value of a field in the present row, if it has one.
    pub(super) fn planned(&mut self, walk: &Walk, field: FieldId, range: Interval) -> Option<i128> {
        let (declared, profile) = (&walk.outline.fields[field], &self.profiles[field]);
        let graph = profile.graph.map(|graph| &walk.outline.graphs[graph]).filter(|graph| {
            let family = self.styles[graph.ends[0]].0.family();
            let has_graph_shape = matches!(family, Family::Tree | Family::Graph | Family::Edges | Family::Weighted);
            !graph.properties.is_empty() || has_graph_shape
        });
        let order = declared
            .ordered_by
            .map(|promise| &walk.outline.promises[promise].rule)
            .filter(|_| graph.is_none() && declared.root.is_none());
        let owner = if order.is_some() { declared.variable } else { field };
        if self.plans[owner].is_none() {
            match (graph, declared.root, order) {
                (Some(graph), ..) => self.plan_graph(walk, graph)?,
                (_, Some(root), _) => self.plan_parents(walk, field, root, range)?,
                (.., Some(Rule::Order { order, keys, .. })) => self.plan_order(walk, field, *order, keys)?,
                _ if profile.is_steady => self.plan_list(walk, field, range)?,
                _ => return None,
            }
        }
        let (value, tries) = (self.plans[owner].as_ref()?.in_row(walk, declared.home)?, self.tries[declared.home]);
        match order {
            _ if tries == 0 => Some(value),
            Some(Rule::Order { order: Order::Distinct, .. }) => Some(value),
            Some(Rule::Order { keys, .. }) if keys.len() == 1 => {
                let step = if keys[0].as_field()?.1 { -1 } else { 1 };
                let before = walk.item(declared.variable, walk.position(declared.home) as i128 - 1);
                Some(before.filter(|_| !declared.is_symbolic()).unwrap_or(value) + step * tries as i128)
            }
            _ => None,
        }
    }

    /// Gives a row that failed other distinct values: spare ones, or else those of a later row.
    pub(super) fn replan_row(&mut self, walk: &Walk, of: LoopId) {
        let outline = walk.outline;
        let roll = self.dice.below(u32::MAX as usize);
        for &field in &outline.loops[of].fields {
            let rule = outline.fields[field].ordered_by.map(|promise| &outline.promises[promise].rule);
            let (Some(Rule::Order { order: Order::Distinct, .. }), Some(plan)) = (rule, &mut self.plans[field]) else {
                continue;
            };
            let Some(at) = (walk.values.rows(of) - 1).checked_sub(plan.first_row) else { continue };
            match plan.values.len().saturating_sub(at) {
                0 | 1 => {}
                _ if plan.values.len() > plan.count => _ = plan.values.swap_remove(at),
                left => plan.values.swap(at, at + 1 + roll % (left - 1)),
            }
        }
    }

    pub(super) fn store(&mut self, walk: &Walk, field: FieldId, over: LoopId, values: Vec<i128>, count: usize) {
        let home = walk.outline.fields[field].home;
        // The other end of an edge may be in a list that has not begun.
        let first_row = if walk.runs[home] == Progress::Waiting {
            walk.values.rows(home)
        } else {
            walk.values.latest_run(home).start
        };
        walk.charge(values.len() as u64);
        self.plans[field] = Some(PlannedValues { over, first_row, values, count });
    }

    fn plan_list(&mut self, walk: &Walk, field: FieldId, range: Interval) -> Option<()> {
        let (declared, profile) = (&walk.outline.fields[field], &self.profiles[field]);
        let shape = if self.retries(walk, field) > 0 { Shape::Uniform } else { self.styles[field].0 };
        if profile.quotas.is_empty() && (shape == Shape::Wide || self.recipe.extent == Extent::Least) {
            return None;
        }
        let is_pattern = matches!(shape.family(), Family::Grid | Family::List);
        let is_whole_grid =
            matches!(shape.family(), Family::Grid | Family::Heights) || (is_pattern && self.dice.flip());
        let over = profile.planned_over.or(profile.grid.filter(|_| is_whole_grid)).unwrap_or(declared.home);
        let count = rows(walk, over, declared.home)?.min(LONGEST_FREE_PLAN);
        let window = self.paced(walk, field, range, shape);
        let mut values = if shape.family() == Family::Grid {
            let [open, wall] = self.open_and_wall(walk, field, range);
            let columns = rows(walk, declared.home, declared.home)?.clamp(1, LONGEST_FREE_PLAN);
            let walls = grids::walls(shape, self.dice, count / columns, columns);
            walls.into_iter().map(|is_wall| if is_wall { wall } else { open }).collect()
        } else if shape.family() == Family::Heights {
            let columns = rows(walk, declared.home, declared.home)?.clamp(1, LONGEST_FREE_PLAN);
            let places = grids::along_snake(count / columns, columns);
            places.map(|place| (window.low + place as i128).min(window.high)).collect()
        } else if shape.family() == Family::Text {
            self.words += 1;
            let word = words::word(shape, count, self.words - 1);
            word.into_iter().map(|is_second| range.low + i128::from(is_second)).collect()
        } else {
            lists::list(shape, self.dice, window.range(), count)
        };
        self.meet_quotas(walk, field, over, range, &mut values);
        self.store(walk, field, over, values, count);
        Some(())
    }

    /// The window, lowered so that the first values of a list do not use up a sum that bounds them all.
    fn paced(&mut self, walk: &Walk, field: FieldId, range: Interval, shape: Shape) -> Interval {
        let window = self.window(walk, field, range);
        let declared = &walk.outline.fields[field];
        if declared.limits.is_empty() || declared.is_symbolic() || (self.recipe.is_mixed && self.dice.one_in(4)) {
            return window;
        }
        let share = share(walk, field, window, Assume::Alike, false);
        let is_sum = declared.limits.iter().any(|&limit| walk.outline.goals[limit].home != declared.home);
        // Random values average half of their range.
        let reach = if is_sum && shape != Shape::Greatest { 2 * (share - window.low) } else { share - window.low };
        Interval::new(window.low, window.nearest(window.low + reach))
    }

    /// Two values that no promise counts, where there are such.
    fn open_and_wall(&self, walk: &Walk, field: FieldId, range: Interval) -> [i128; 2] {
        let quotas = &self.profiles[field].quotas;
        let is_uncounted = |value: &i128| quotas.iter().all(|(_, counted)| counted != value);
        let values = || range.range().take(quotas.len() + 2);
        let blank = match walk.outline.fields[field].domain {
            Domain::Letter { blank, .. } => blank as i128,
            _ => range.nearest(0),
        };
        let open = Some(blank).filter(is_uncounted).or_else(|| values().find(is_uncounted)).unwrap_or(blank);
        let others = || values().filter(|&value| value != open);
        [open, others().find(is_uncounted).or_else(|| others().next()).unwrap_or(open)]
    }

    /// Makes each counted value occur as often as its promises allow.
    fn meet_quotas(&mut self, walk: &Walk, field: FieldId, over: LoopId, range: Interval, values: &mut [i128]) {
        let (outline, quotas) = (walk.outline, &self.profiles[field].quotas);
        for &(total, counted) in quotas {
            if outline.totals[total].scope != outline.loops[over].parent() || values.is_empty() {
                continue;
            }
            let mut holders: Vec<_> = (0..values.len()).filter(|&at| values[at] == counted).collect();
            let allows = |counts| {
                outline.fields[field].goals.iter().map(|&goal| &outline.goals[goal]).all(|goal| {
                    let outlook = Outlook::new(walk).from(goal.home);
                    let look_up = |lookup: &Lookup| {
                        if *lookup == Lookup::Total(total) { counts } else { outlook.look_up(lookup) }
                    };
                    goal.test.estimate(&look_up).high > 0
                })
            };
            let Some(wanted) = nearest(Interval::new(0, values.len() as i128), holders.len() as i128, allows) else {
                continue;
            };
            let fillers = self.open_and_wall(walk, field, range);
            self.dice.shuffle(&mut holders);
            for &surplus in holders.iter().skip(wanted as usize) {
                values[surplus] = if fillers[1] != counted && self.dice.one_in(4) { fillers[1] } else { fillers[0] };
            }
            let missing = (wanted as usize).saturating_sub(holders.len());
            let mut free: Vec<_> =
                (0..values.len()).filter(|&at| quotas.iter().all(|quota| quota.1 != values[at])).collect();
            for _ in 0..missing.min(free.len()) {
                let chosen = lists::anywhere(self.dice, free.len());
                values[free.swap_remove(chosen)] = counted;
            }
        }
    }

    /// Plans the keys of `distinct`, `sorted` or `increasing` as the digits of one number.
    fn plan_order(&mut self, walk: &Walk, field: FieldId, order: Order, keys: &[Key]) -> Option<()> {
        let outline = walk.outline;
        let (home, shape) = (outline.fields[field].home, self.styles[field].0);
        let over = self.profiles[field].planned_over.unwrap_or(home);
        let count = rows(walk, over, home)?;
        let keys: Vec<_> = keys.iter().filter_map(Key::as_field).collect();
        let is_own = |&(key, _): &(FieldId, bool)| {
            outline.fields[key].home == home && outline.fields[key].ordered_by == outline.fields[field].ordered_by
        };
        if !keys.iter().all(is_own) {
            return None;
        }
        let is_picky =
            |&(key, _): &(FieldId, bool)| !outline.fields[key].goals.is_empty() || !self.profiles[key].is_steady;
        let drawn = if order == Order::Distinct && keys.iter().any(is_picky) { SPARES * count + 16 } else { count };
        let needed = if order == Order::Sorted { 1 } else { drawn as i128 };
        let windows = self.key_windows(walk, &keys, over, shape, needed);
        let space = windows.iter().try_fold(1_i128, |space, window| space.checked_mul(window.high - window.low + 1));
        let space = space.filter(|&space| space <= LARGEST_SPACE)?;

        let mut codes = match order {
            Order::Sorted => {
                let range = if let [only] = windows[..] { only } else { Interval::new(0, space - 1) };
                lists::list(shape, self.dice, range.range(), count).into_iter().map(|value| value - range.low).collect()
            }
            _ if windows.len() == 1 && matches!(shape.family(), Family::Sequence | Family::Keys) => {
                let values = lists::list(shape, self.dice, windows[0].range(), count);
                let codes = values.into_iter().map(|value| value - windows[0].low).collect();
                lists::without_repeats(codes, self.dice, space)
            }
            _ => lists::distinct(self.dice, space, drawn),
        };
        let is_arranged = order != Order::Distinct || matches!(shape, Shape::Sorted | Shape::Reversed | Shape::Least);
        if is_arranged {
            let spares = codes.split_off(if shape == Shape::Least { codes.len() } else { count.min(codes.len()) });
            codes = lists::arranged(if order == Order::Distinct { shape } else { Shape::Sorted }, codes);
            codes.extend(spares);
        }
        for (&(key, is_negated), window) in keys.iter().zip(windows).rev() {
            let base = window.high - window.low + 1;
            let digit = |code: &i128| if is_negated { window.high - code % base } else { window.low + code % base };
            self.store(walk, key, over, codes.iter().map(digit).collect(), count);
            codes.iter_mut().for_each(|code| *code /= base);
        }
        Some(())
    }

    /// A window for each key, which together have `needed` tuples if the ranges do.
    fn key_windows(
        &mut self,
        walk: &Walk,
        keys: &[(FieldId, bool)],
        over: LoopId,
        shape: Shape,
        needed: i128,
    ) -> Vec<Interval> {
        let outlook = Outlook::new(walk).from(walk.outline.loops[over].parent());
        let mut ranges = Vec::new();
        let mut windows = Vec::new();
        for &(key, _) in keys {
            let key_field = &walk.outline.fields[key];
            let low = key_field.hull.nearest(outlook.estimate(&key_field.low).low);
            let range = Interval::new(low, key_field.hull.nearest(outlook.estimate(&key_field.high).high).max(low));
            ranges.push(range);
            windows.push(match shape {
                Shape::Greatest => Interval::point(range.high),
                Shape::Least | Shape::Tiny => Interval::point(range.nearest(0)),
                _ => self.paced(walk, key, range, shape),
            });
        }
        let space =
            |windows: &[Interval]| windows.iter().fold(1_i128, |space, w| space.saturating_mul(w.high - w.low + 1));
        while space(&windows) < needed && windows != ranges {
            for (window, range) in windows.iter_mut().zip(&ranges) {
                let span = window.high - window.low + 1;
                let more = if keys.len() == 1 { needed - span } else { span };
                let high = range.nearest(window.high + more);
                *window = Interval::new(range.nearest(window.low - (more - (high - window.high))), high);
            }
        }
        windows
    }
}

/// How many rows `home` has in the present run of `over`.
pub(super) fn rows(walk: &Walk, over: LoopId, home: LoopId) -> Option<usize> {
    let outline = walk.outline;
    let mut counts = outline.below(outline.loops[over].parent(), home).iter().map(|&inner| walk.count(inner));
    counts.try_fold(1_usize, |rows, count| rows.checked_mul(count?)).filter(|&rows| rows <= outline.most_bytes)
}
