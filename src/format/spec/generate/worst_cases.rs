//! The wishes of the worst cases that are about several fields at once, or about one value at a time.

use super::Generator;
use super::plans::rows;
use super::roles;
use crate::format::shapes::{Family, Shape, numbers, points, routes};
use crate::format::spec::expr::FieldId;
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::{LoopKind, ROOT};
use crate::format::spec::walk::Walk;

impl Generator<'_, '_> {
    /// `None` where the worst case has no use for the field, or plans it as a list or as edges.
    pub(super) fn worst_value(&mut self, walk: &Walk, field: FieldId, range: Interval) -> Option<i128> {
        let (shape, profile) = (self.recipe.shape, &self.profiles[field]);
        let (home, is_suited) = (walk.outline.fields[field].home, self.styles[field].0 == shape);
        let is_range = profile.worst_cases.contains(&Shape::Widest);
        let is_query = home != ROOT && walk.outline.loops[home].kind == LoopKind::Lines;
        match shape.family() {
            Family::Factors | Family::Huge if is_suited => self.notable_number(walk, field, range),
            Family::Points if is_suited => {
                if self.plans[field].is_none() {
                    self.plan_points(walk, field)?;
                }
                self.plans[field].as_ref()?.in_row(walk, home)
            }
            Family::Kinds | Family::Edges if profile.is_kind => {
                let (row, kinds) = (walk.position(home) as i128, range.high - range.low + 1);
                let is_in_turn = shape == Shape::AlternatingKinds;
                let turn = if is_in_turn { row % kinds } else { row * kinds / walk.count(home)? as i128 };
                Some(roles::kind_in_turn(walk.outline, field, turn).unwrap_or(range.low + turn))
            }
            // These queries are the edges, which could not be planned as a graph's since only some rows have them.
            Family::Edges if is_suited && profile.graph.is_none() && shape == Shape::DeepUnion => {
                let nodes = usize::try_from(range.high - range.low + 1).ok()?.min(walk.count(home)? / 2);
                let (u, v) = routes::union(walk.position(home), nodes.max(3));
                Some(range.low + [u, v][profile.end?] as i128)
            }
            // Pairs that promise nothing may be ranges, and not edges.
            Family::Ends if is_suited && profile.end.is_none() => {
                let is_first = walk.outline.graphs[profile.graph?].ends[0] == field;
                Some(if is_first { range.low } else { range.high })
            }
            Family::Ends if is_suited => Some([range.low, range.high][profile.end?]),
            // A route is asked for from the first node to the last.
            Family::Edges | Family::Weighted if walk.outline.loops[home].kind != LoopKind::List => {
                Some([range.low, range.high][profile.end?])
            }
            // Each kind goes through the positions in order, so that what the first builds is one long run.
            Family::Kinds if shape == Shape::KindByKind && profile.end.is_some() && !is_range && is_query => {
                let in_a_turn = walk.count(home)?.div_ceil(2) as i128;
                Some(range.low + walk.position(home) as i128 % in_a_turn.min(range.high - range.low + 1))
            }
            Family::Kinds if is_range => {
                // Ranges that are all the same could be answered from memory.
                let slack = self.dice.wide(0..=(range.high - range.low) / 16);
                Some([range.low + slack, range.high - slack][profile.end?])
            }
            _ => None,
        }
    }

    fn notable_number(&mut self, walk: &Walk, field: FieldId, range: Interval) -> Option<i128> {
        if walk.outline.fields[field].ordered_by.is_some() {
            return None;
        }
        let window = self.window(walk, field, range);
        let shape = self.recipe.shape;
        let palette = self.palettes[field].get_or_insert_with(|| numbers::palette(shape, window.range()));
        (!palette.is_empty()).then(|| self.dice.pick(palette))
    }

    /// All the coordinates of a run of rows, so that the points of a row and of all rows lie alike.
    fn plan_points(&mut self, walk: &Walk, field: FieldId) -> Option<()> {
        let (fields, home) = (roles::coordinates_beside(walk.outline, field), walk.outline.fields[field].home);
        let (count, in_a_row) = (rows(walk, home, home)?, fields.len() / 2);
        let window = self.window(walk, field, walk.outline.fields[field].hull);
        let all = points::points(self.recipe.shape, self.dice, [window.range(), window.range()], count * in_a_row);
        for (at, &coordinate) in fields.iter().enumerate() {
            let values = all.iter().skip(at / 2).step_by(in_a_row).map(|point| point[at % 2]);
            self.store(walk, coordinate, home, values.collect(), count);
        }
        Some(())
    }
}
