//! The wishes for the fields that decide how large an input is.

use super::Generator;
use crate::format::shapes::words::COLLIDING_POWER;
use crate::format::shapes::{Family, Shape};
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::{Outline, ROOT};
use crate::format::spec::outlook::{Assume, Outlook, greatest};
use crate::format::spec::walk::Walk;

/// The sizes beside the one that is at its greatest go up to this.
const BESIDE_GREATEST: i128 = 24;
/// A fault that needs several test cases seldom needs more than these.
const FEW_CASES: i128 = 3;

/// How large the sizes of an input are. A number is about how many items the largest table has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extent {
    Least,
    UpTo(i128),
    About(i128),
    /// This size anywhere up to the number, and the others tiny.
    Stretched(FieldId, i128),
    /// This size at its greatest, and the others small.
    Greatest(FieldId),
    Largest,
    /// The greatest value of each size, by field.
    Exactly(Vec<i128>),
}

impl Extent {
    /// About how many items it asks for. `None` is for as many as can be.
    pub fn items(&self) -> Option<i128> {
        match self {
            Self::Least => Some(0),
            Self::UpTo(items) | Self::About(items) | Self::Stretched(_, items) => Some(*items),
            Self::Exactly(sizes) => sizes.iter().max().copied(),
            Self::Greatest(_) | Self::Largest => None,
        }
    }
}

impl Generator<'_, '_> {
    pub(super) fn size(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128 {
        let wanted = range.nearest(self.wanted_size(walk, field, range).min(self.recipe.ceiling_of(field)));
        let counts_cases = self.profiles[field].size.counts_cases;
        // The cases that have just their share of a sum leave room for each other.
        let assume = match self.recipe.extent {
            Extent::Exactly(_) | Extent::Least => return wanted,
            Extent::Greatest(chosen) if chosen == field && walk.outline.fields[field].home == ROOT => Assume::Anything,
            Extent::Largest if counts_cases => Assume::Greatest,
            _ if counts_cases => Assume::Anything,
            _ => Assume::Alike,
        };
        let [promised, fitting] =
            [false, true].map(|with_room| share(walk, field, Interval::new(range.low, wanted), assume, with_room));
        self.is_trimmed |= fitting < promised;
        // Cases that differ only in their number are not worth the whole room in every shape.
        let size = if fitting < promised && assume == Assume::Greatest { range.nearest(1) } else { fitting };
        let size = range.nearest(self.reduced(walk, field, size));
        self.greatest_sizes[field] = self.greatest_sizes[field].max(size);
        size
    }

    /// What is left of a size in the recipe's share of an input, and as its worst case needs it.
    fn reduced(&self, walk: &Walk, field: FieldId, size: i128) -> i128 {
        if self.recipe.share >= 1.0 && !self.recipe.shape.is_worst_case() {
            return size;
        }
        let (declared, profile) = (&walk.outline.fields[field], &self.profiles[field]);
        let mut share = self.recipe.share.powf(1.0 / f64::from(profile.size.dimensions));
        // A naive search does the most work on a pattern that is half as long as its text.
        let word = word_with_length(walk.outline, field);
        if matches!(self.recipe.shape, Shape::NearMatch | Shape::AllMatch) && word.is_some_and(|word| word > 0) {
            share /= 2.0;
        }
        // One that follows another size has shrunk with that already.
        let whole = if profile.follows_size || profile.size.edges_of.is_some() { declared.hull.high } else { size };
        let size = if share < 1.0 { size.min(((whole as f64 * share) as i128).max(BESIDE_GREATEST)) } else { size };
        // With this length, the middle item is the same however a program rounds.
        if self.recipe.shape == Shape::AntiQuicksort && size > 4 {
            return size - (size - 1) % 4;
        }
        // With an odd power of two, the halves of the word are complements, and so are the word and its reverse.
        if self.recipe.shape == Shape::ThueMorse && word.is_some() && size >= 2 {
            let power = size.ilog2();
            return 1 << if power > COLLIDING_POWER { (power - 1) | 1 } else { power };
        }
        size
    }

    fn wanted_size(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128 {
        let profile = &self.profiles[field].size;
        let (items, is_exact) = match self.recipe.extent {
            Extent::Least => return range.low.max(self.retries(walk, field) as i128 / 4),
            Extent::Exactly(ref sizes) => {
                let (size, home) = (range.nearest(sizes[field]), walk.outline.fields[field].home);
                let is_one_of_several = home != ROOT && self.dice.flip();
                return if is_one_of_several { self.dice.wide(range.low..=size) } else { size };
            }
            Extent::Greatest(chosen) if chosen == field => return range.high,
            Extent::Stretched(chosen, most) if chosen == field => {
                return self.tame(walk, field, Interval::new(range.low, range.nearest(most)), most, false);
            }
            Extent::Largest => return self.for_graph(walk, field, range.high).unwrap_or(range.high),
            Extent::Greatest(_) => (BESIDE_GREATEST, false),
            Extent::Stretched(..) => (FEW_CASES, false),
            Extent::UpTo(items) => (items, false),
            Extent::About(items) => (items, true),
        };
        if profile.counts_cases {
            let is_single = is_exact || matches!(self.recipe.extent, Extent::Greatest(_)) || !self.dice.flip();
            return if is_single { 1 } else { range.low.max(1) + self.dice.wide(0..=FEW_CASES - 1) };
        }
        // Words that must differ need more letters when the short ones are used up.
        let side = side(items, profile.dimensions) + self.retries(walk, field) as i128 / 2;
        if let Some(size) = self.for_graph(walk, field, side) {
            return size;
        }
        let side = if self.profiles[field].size.edges_of.is_some() { 2 * side } else { side };
        let top = range.nearest(side.max(range.low + (side / 2).min(BESIDE_GREATEST)));
        self.tame(walk, field, Interval::new(range.low, top), items, is_exact)
    }

    /// A size of this range, at which no loop has many times more than `items` rows.
    fn tame(&mut self, walk: &Walk, field: FieldId, range: Interval, items: i128, is_exact: bool) -> i128 {
        let is_tame = |size| {
            let outlook = Outlook::new(walk).choosing(field, Interval::point(size));
            let rows = |&steep: &usize| outlook.estimate(&walk.outline.loops[steep].count).low;
            self.profiles[field].size.steep_loops.iter().map(rows).all(|rows| rows <= items.saturating_mul(4))
        };
        let top = greatest(range, is_tame);
        if is_exact { top } else { self.dice.wide(range.low..=top) }
    }

    /// The count of nodes or of edges that the shape asks for, if it does. Other sizes are about `side`.
    fn for_graph(&mut self, walk: &Walk, field: FieldId, side: i128) -> Option<i128> {
        let (outline, profile, shape) = (walk.outline, &self.profiles[field].size, self.recipe.shape);
        if let (Some(graph), Shape::Dense) = (profile.nodes_of, shape) {
            let most_edges = outline.loops[outline.fields[outline.graphs[graph].ends[0]].home].most_rows;
            let edges = if self.recipe.extent == Extent::Largest { most_edges } else { most_edges.min(3 * side) };
            let nodes = side.min((2 * edges).isqrt() + 1);
            return Some(if matches!(self.recipe.extent, Extent::UpTo(_)) {
                self.dice.wide(nodes / 2..=nodes)
            } else {
                nodes
            });
        }
        if let (Some(graph), Family::Edges | Family::Weighted) = (profile.nodes_of, shape.family()) {
            let most_edges = outline.loops[outline.fields[outline.graphs[graph].ends[0]].home].most_rows;
            // These need spare edges for their spokes.
            let nodes = if shape.family() == Family::Weighted { most_edges * 2 / 3 } else { most_edges + 1 };
            return (nodes < side).then_some(nodes);
        }
        let graph = &outline.graphs[profile.edges_of?];
        let nodes = Outlook::new(walk).estimate(&Expr::span(graph.first_node.clone(), graph.last_node.clone()));
        let nodes = nodes.only_value().unwrap_or(nodes.high.min(side)).clamp(1, u32::MAX.into());
        let edges = match shape {
            Shape::Diamonds => (nodes - 1) * 4 / 3,
            Shape::Sparse => self.dice.wide(nodes / 2..=nodes + nodes / 4),
            Shape::Dense => nodes * (nodes - 1) / 2 - self.dice.pick(&[0, 0, 1, 2]),
            _ if shape.family() == Family::Tree || shape == Shape::HeavyPath => nodes - 1,
            _ => return None,
        };
        Some(edges.min(side.saturating_mul(4)))
    }
}

/// Which of the words, counted from 0, is the first whose length this size is.
fn word_with_length(outline: &Outline, size: FieldId) -> Option<usize> {
    let mut words = outline.fields.iter().filter(|field| field.is_word());
    words.position(|word| outline.loops[word.home].count.mentions(outline.fields[size].variable))
}

/// The greatest value of a range that keeps a field within its limits, under an assumption on what comes later.
pub fn share(walk: &Walk, field: FieldId, range: Interval, assume: Assume, with_room: bool) -> i128 {
    let outline = walk.outline;
    greatest(range, |value| {
        let outlook = Outlook::new(walk).choosing(field, Interval::point(value)).assuming(assume);
        let limits = outline.fields[field].limits.iter().map(|&limit| &outline.goals[limit]);
        limits.filter(|limit| with_room || !limit.is_room).all(|limit| outlook.is_within(limit))
    })
}

/// The side of a table of about this many items. Each further dimension triples them, or a small grid would be 2 by 2.
fn side(items: i128, dimensions: u32) -> i128 {
    if dimensions == 1 {
        return items;
    }
    let cells = items.saturating_mul(3_i128.pow(dimensions - 1));
    greatest(Interval::new(1, items.max(1)), |side| (side - 1).saturating_pow(dimensions) < cells)
}
