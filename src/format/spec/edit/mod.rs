//! Changing an input while it stays valid, for the shrinker and the mutator.
//!
//! An edit changes the tables roughly, and a builder then replays them. That brings each value back
//! within its bounds, and gives up on what would break a promise.

mod axis;
mod cut;
mod editing;
mod fresh;
mod mutate;
mod nodes;
mod parents;
mod pump;
pub mod repair;
mod replay;
mod vary;

pub use editing::{Editing, Expert};
pub use fresh::Fresh;
pub use mutate::{doubled, mutate, stretch};
pub use pump::Pump;

use super::Spec;
use super::expr::FieldId;
use super::outline::Domain;
use super::print::Input;
use super::values::Values;
use crate::shrink::passes::Slot;
use axis::Axis;
use replay::Replay;

/// An input with more values than this is only cut, since a slot takes many times the memory of a value.
const MOST_SLOTS: usize = 1 << 21;

impl Spec {
    fn rebuild(&self, values: &Values) -> Option<Input> {
        self.blueprint.build(&mut Replay::new(self.outline(), values), &mut 0).ok()
    }

    /// The field, the row and the value of everything that is not changed by cutting.
    fn cells<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = (FieldId, usize, i128)> {
        let outline = self.outline();
        let of_field = move |field| input.values.all_cells(outline, field).map(move |(row, value)| (field, row, value));
        let cells = (0..outline.fields.len()).flat_map(of_field);
        cells.filter(|&(field, _, value)| !outline.fields[field].is_size || !cut::can_cut(input, value))
    }

    /// Fields of one kind have the same values, and can trade them.
    fn kind(&self, field: FieldId) -> usize {
        let fields = &self.outline().fields;
        let is_alike = |other: &FieldId| {
            let domains = (&fields[*other].domain, &fields[field].domain);
            let same_domain = std::mem::discriminant(domains.0) == std::mem::discriminant(domains.1);
            same_domain && fields[*other].hull == fields[field].hull && !matches!(domains.0, Domain::Alternative)
        };
        (0..field).find(is_alike).unwrap_or(field)
    }

    fn slots(&self, input: &Input) -> Vec<Slot> {
        let fields = &self.outline().fields;
        let kinds: Vec<_> = (0..fields.len()).map(|field| self.kind(field)).collect();
        let slot = |(field, _, value): (FieldId, _, _)| Slot {
            value,
            simplest: fields[field].hull.nearest(0),
            kind: kinds[field],
        };
        self.cells(input).take(MOST_SLOTS).map(slot).collect()
    }

    fn refill(&self, input: &Input, values: &[i128]) -> Option<Input> {
        let mut changed = input.values.clone();
        for ((field, row, _), &value) in self.cells(input).zip(values) {
            changed.columns[field].set(row, value);
        }
        self.rebuild(&changed)
    }

    fn axes(&self, input: &Input) -> Vec<Axis> {
        cut::axes(self.outline(), input)
    }

    fn most_items(&self, axis: &Axis) -> usize {
        usize::try_from(self.outline().fields[axis.field].hull.high).unwrap_or(usize::MAX)
    }

    /// The input with only the first `count` of the items that a size counts where it first comes.
    pub fn first_items(&self, input: &Input, size: FieldId, count: usize) -> Option<Input> {
        let kept: Vec<_> = (0..count).collect();
        let axes = self.axes(input);
        let mut own = axes.iter().filter(|axis| axis.field == size && axis.count >= count).take(3);
        own.find_map(|axis| self.select(input, axis, &kept))
    }

    /// The input with about this share of its items, as far as they can be cut.
    pub fn cut_to_share(&self, input: &Input, share: f64) -> Input {
        let mut cut = input.clone();
        for &size in &self.schedule.sizes {
            let its_share = share.powf(1.0 / f64::from(self.profiles[size].size.dimensions));
            let count = (self.greatest(input, size) as f64 * its_share).ceil() as usize;
            cut = self.first_items(&cut, size, count).unwrap_or(cut);
        }
        cut
    }

    /// The input's first test cases and its others, each as an input, and how many the first are.
    pub fn halves_of_cases(&self, input: &Input) -> Option<([Input; 2], usize)> {
        let cases = self.count_of_cases()?;
        let axis = self.axes(input).into_iter().find(|axis| axis.field == cases && axis.count >= 2)?;
        let (all, middle): (Vec<_>, _) = ((0..axis.count).collect(), axis.count / 2);
        Some(([self.select(input, &axis, &all[..middle])?, self.select(input, &axis, &all[middle..])?], middle))
    }

    fn select(&self, input: &Input, axis: &Axis, items: &[usize]) -> Option<Input> {
        self.rebuild(&cut::select(self.outline(), &input.values, axis, items))
    }
}
