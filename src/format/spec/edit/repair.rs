//! Ways to make a few fields of an input plainer, so that a validator may accept the rest of it as it is.

use super::replay::Replay;
use crate::format::dice::Dice;
use crate::format::spec::build::Wishes;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::interval::Interval;
use crate::format::spec::values::Values;
use crate::format::spec::walk::Walk;
use crate::format::spec::{Input, Spec};
use std::ops::Range;

/// A modest value is less than this far from the one nearest to zero.
const MODEST: i128 = 10;
/// A row to borrow from is sought in this many of the accepted inputs.
const LOOKS: usize = 4;

/// What becomes of the values of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// They are those of accepted inputs, which suits primes and dates. The fields of a row borrow from one row.
    Borrowed,
    /// This suits a limit on their sum.
    Modest,
    /// The value nearest to zero.
    Simplest,
    Greatest,
}

/// The remedies, from the one that leaves the most variety.
pub const REMEDIES: [Remedy; 4] = [Remedy::Borrowed, Remedy::Modest, Remedy::Simplest, Remedy::Greatest];

pub type Repair = Vec<(FieldId, Remedy)>;

/// An input to repair, with all that settles the result.
#[derive(Clone, Copy)]
pub struct Patient<'a> {
    pub spec: &'a Spec,
    pub input: &'a Input,
    pub accepted: &'a [Input],
    pub seed: u64,
}

/// The parts of each column that are left as they were, in 64ths of its length.
pub type Spared = Vec<Range<usize>>;
pub const WHOLE: usize = 64;

impl Patient<'_> {
    /// `None` if the repair breaks a promise of the spec, or changes nothing.
    pub fn repaired(self, repair: &Repair, spared: &Spared) -> Option<Input> {
        let outline = self.spec.outline();
        let mut wishes = Repairing {
            patient: self,
            replay: Replay::new(outline, &self.input.values),
            repair,
            spared,
            lenders: vec![None; outline.loops.len()],
            dice: Dice::seeded(self.seed, 0),
        };
        self.spec.blueprint.build(&mut wishes, &mut 0).ok().filter(|repaired| repaired.text != self.input.text)
    }
}

struct Repairing<'a> {
    patient: Patient<'a>,
    replay: Replay<'a>,
    repair: &'a Repair,
    spared: &'a Spared,
    /// For each loop, the accepted values and the row of them that its present row borrows from.
    lenders: Vec<Option<(&'a Values, usize)>>,
    dice: Dice<'static>,
}

impl Repairing<'_> {
    fn remedy(&self, walk: &Walk, field: FieldId) -> Option<Remedy> {
        let &(_, remedy) = self.repair.iter().find(|(repaired, _)| *repaired == field)?;
        let items = walk.outline.item_loop(field);
        let place = self.replay.rows[items].map(|row| row * WHOLE / self.patient.input.values.rows(items));
        let is_spared = place.is_some_and(|place| self.spared.iter().any(|part| part.contains(&place)));
        (!is_spared).then_some(remedy)
    }
}

impl Wishes for Repairing<'_> {
    const VARIES: bool = false;

    fn begin_row(&mut self, walk: &Walk, of: LoopId, tries: usize) {
        self.replay.begin_row(walk, of, tries);
        let borrows =
            |&(field, remedy): &(FieldId, Remedy)| remedy == Remedy::Borrowed && walk.outline.item_loop(field) == of;
        let accepted = self.patient.accepted;
        if accepted.is_empty() || !self.repair.iter().any(borrows) {
            return;
        }
        let mut lenders = (0..LOOKS).map(|_| &accepted[self.dice.below(accepted.len())].values);
        let lender = lenders.find(|lender| lender.rows(of) > 0);
        self.lenders[of] = lender.map(|lender| (lender, self.dice.below(lender.rows(of))));
    }

    fn value(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128 {
        let value = self.replay.value(walk, field, range);
        let (declared, origin) = (&walk.outline.fields[field], range.nearest(0));
        match self.remedy(walk, field) {
            Some(Remedy::Borrowed) if !declared.is_word() => {
                let lender = self.lenders[declared.home];
                lender.and_then(|(values, row)| values.columns[field].get(row)).unwrap_or(value)
            }
            Some(Remedy::Modest) => origin + (value - origin) % MODEST,
            Some(Remedy::Simplest) => origin,
            Some(Remedy::Greatest) => range.high,
            Some(Remedy::Borrowed) | None => value,
        }
    }

    fn whole(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<i128>> {
        if self.remedy(walk, field) != Some(Remedy::Borrowed) || walk.outline.fields[field].among.is_some() {
            return self.replay.whole(walk, field);
        }
        let (values, row) = self.lenders[walk.outline.item_loop(field)]?;
        let word = values.item(walk.outline, field, row)?;
        // A word whose length the input gives is the borrowed one, over and over.
        let home = walk.outline.fields[field].home;
        match walk.outline.loops[home].length {
            Some(_) => Some(word),
            None => Some(word.iter().copied().cycle().take(walk.count(home)?.min(walk.outline.most_bytes)).collect()),
        }
    }
}
