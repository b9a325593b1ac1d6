//! Valid inputs near a given one, by whichever means the problem has: a spec, or what its validator has taught.

use super::{Problem, Validity};
use crate::format::derive::Deriver;
use crate::format::dice::Dice;
use crate::format::spec::{Input, Spec};
use crate::format::steer;
use crate::model::{Case, Derivation, FUZZED, Operands, Origin, Result};

/// How many edits are drawn for one mutant.
const TRIES: usize = 6;
/// An operand of more than this is not taken for a count.
const MOST_ITEMS: i64 = 2_000;

#[derive(Clone, Copy)]
pub struct Mutator<'a> {
    problem: &'a Problem,
    pub spec: &'a Spec,
    /// With one, the spec is learnt and the mutants are derived inputs.
    deriver: Option<&'a Deriver>,
}

impl Problem {
    /// `None` if nothing can say that a mutant is valid, or if it would be a derived input and those are unwanted.
    pub fn mutator(&self, with_derived: bool) -> Result<Option<Mutator<'_>>> {
        let deriver = if with_derived { self.deriver()? } else { None };
        let spec = match &self.deriving {
            Some(_) => deriver.map(Deriver::spec),
            None => self.format.as_ref().and_then(|format| format.spec()),
        };
        Ok(spec.map(|spec| Mutator { problem: self, spec, deriver }))
    }
}

impl Mutator<'_> {
    /// A small random change.
    pub fn nearby(&self, parent: &[u8], dice: &mut Dice) -> Result<Option<Vec<u8>>> {
        self.allowed(self.spec.read(parent).ok().map(|input| self.spec.mutate(&input, dice)))
    }

    /// A change of any kind. Most are meant to bring the `operands` together, if there are any.
    pub fn mutant(&self, parent: &[u8], operands: Option<&Operands>, dice: &mut Dice) -> Result<Option<Vec<u8>>> {
        for _ in 0..TRIES {
            let mutant = match (operands, dice.below(if operands.is_some() { 16 } else { 6 })) {
                (_, 0..=2) => self.nearby(parent, dice)?,
                (_, 3 | 4) => self.edited(steer::patterned(parent, dice))?,
                (Some(&Operands::Numbers { seen, wanted, .. }), 5..=7)
                    if wanted.abs_diff(seen) <= MOST_ITEMS as u64 =>
                {
                    let gap = (wanted - seen).saturating_mul(dice.pick(&[1, 1, 1, 2, -1])) + dice.pick(&[0, 0, 1]);
                    self.resized(parent, gap, wanted.saturating_add(dice.pick(&[0, 0, 1])), dice)?
                }
                (Some(operands), _) => self.edited(steer::towards(parent, operands, dice))?,
                (None, _) => self.resized(parent, dice.pick(&[1, 2, 3, 8, 20]), dice.range(1..=40) as i64, dice)?,
            };
            if mutant.as_ref().is_some_and(|mutant| mutant != parent) {
                return Ok(mutant);
            }
        }
        Ok(None)
    }

    /// One count changes by `gap`, or becomes `count`.
    fn resized(&self, parent: &[u8], gap: i64, count: i64, dice: &mut Dice) -> Result<Option<Vec<u8>>> {
        let is_exact = (1..=MOST_ITEMS).contains(&count) && dice.one_in(3);
        let wanted = |old: usize| if is_exact { count as usize } else { old.saturating_add_signed(gap as isize) };
        match self.spec.read(parent).ok().and_then(|input| self.spec.stretch(&input, &wanted, dice)) {
            Some(grown) if grown.text().len() > parent.len() && dice.one_in(3) => {
                self.edited(steer::renumbered(parent, grown.text(), dice))
            }
            stretched => self.allowed(stretched),
        }
    }

    /// An input that was changed with no regard for the format, in the judge's layout, if it is valid.
    pub fn edited(&self, input: Option<Vec<u8>>) -> Result<Option<Vec<u8>>> {
        self.allowed(input.and_then(|input| self.spec.read(&input).ok()))
    }

    fn allowed(&self, input: Option<Input>) -> Result<Option<Vec<u8>>> {
        let Some(input) = input.filter(|input| self.spec.is_sure_of(input)) else { return Ok(None) };
        let validator = self.problem.validator.as_ref().filter(|validator| validator.validity() != Validity::Certain);
        let is_allowed = validator.map_or(Ok(true), |validator| validator.allows_edit(input.text()))?;
        Ok(is_allowed.then(|| input.into_text()))
    }

    /// A new small input that the problem's own generator might never make.
    pub fn beyond_the_generator(&self, dice: &mut Dice) -> Result<Option<Vec<u8>>> {
        self.deriver.map_or(Ok(None), |deriver| deriver.of_size(dice.pick(&[1, 2, 3, 5, 8, 20, 60]), dice))
    }

    /// A mutant, as yet unanswered.
    pub fn case(&self, input: Vec<u8>) -> Case {
        let origin = match self.deriver {
            Some(_) => Origin::Derived(Derivation { shape: FUZZED, scale: None }),
            None => Origin::Generated { shape: FUZZED.into(), scale: None },
        };
        Case::unanswered(input, origin)
    }

    /// The same with its answer, unless the references show that it is not a fair one.
    pub fn answered(&self, input: Vec<u8>) -> Result<Option<Case>> {
        let mut case = self.case(input);
        if self.deriver.is_some() {
            return self.problem.answer_derived(case);
        }
        let references = self.problem.references.as_ref();
        Ok(references.map_or(Ok(true), |references| references.answer_edited(&mut case))?.then_some(case))
    }
}
