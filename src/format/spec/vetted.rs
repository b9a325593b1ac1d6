//! A spec's inputs, where a validator knows promises that the spec does not.
//!
//! Drawing afresh until the validator is content would leave only the smallest and the dullest inputs, and would pay
//! for each large one many times over. So a rejected input has the fields repaired that the validator minds. Failing
//! that, another is grown from one that it has accepted. What works on a large input is found on a small one like it.

use super::Spec;
use super::draw::Drawn;
use super::edit::Pump;
use super::edit::repair::{Patient, REMEDIES, Remedy, Repair, Spared, WHOLE};
use super::expr::FieldId;
use super::generate::Recipe;
use super::generate::schedule::Scale;
use super::generate::sizes::Extent;
use super::grow::grown;
use super::print::Input;
use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::model::{Obstacle, Result};
use std::sync::{Arc, OnceLock};

/// The sizes of the inputs that show which repairs work. A repair that works on the first is no accident.
const LESSON_ITEMS: [i128; 8] = [200, 60, 20, 20, 8, 8, 4, 4];
/// Each is tried on every rejected input.
const MOST_REPAIRS: usize = 4;
/// How many are tried in the search for one. The rest would be for a spec of very many fields.
const MOST_CANDIDATES: usize = 60;
/// How often a part of a repair is taken back. Each time costs a run of the validator, and leaves more variety.
const SPARINGS: usize = 3;
/// With no accepted input to begin with, up to this many are drawn to find a few.
const FIRST_DRAWS: u64 = 300;
const ENOUGH_ACCEPTED: usize = 6;
/// Beyond this, each run of the validator counts.
const LARGE_BYTES: usize = 16 << 10;
const REHEARSAL_ITEMS: i128 = 200;
/// A large input that cannot be repaired is drawn again at an eighth of its size, this often.
const REDUCTIONS: usize = 3;
const REDUCTION: i128 = 8;

/// Whether a validator accepts an input.
pub type Accepts = Arc<dyn Fn(&[u8]) -> Result<bool> + Send + Sync>;

/// An error is an input that was rejected, where none at all has been accepted.
pub type Vetting<'a> = std::result::Result<Drawn<'a>, Drawn<'a>>;

pub struct Vetted {
    spec: Arc<Spec>,
    accepts: Accepts,
    /// Inputs that the validator is known to accept.
    examples: Arc<[Vec<u8>]>,
    lessons: OnceLock<Result<Lessons>>,
}

/// They come from fixed seeds, so that no input depends on which came before it.
struct Lessons {
    accepted: Vec<Input>,
    repairs: Vec<Repair>,
}

impl Vetted {
    pub fn new(spec: Arc<Spec>, accepts: Accepts, examples: Arc<[Vec<u8>]>) -> Self {
        Self { spec, accepts, examples, lessons: OnceLock::new() }
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Input number `index` of a search.
    pub fn nth(&self, seed: u64, index: u64) -> Result<Vetting<'_>> {
        let (scale, recipe, mut dice) = self.spec.nth_recipe(seed, index);
        let drawn = self.spec.follow_nth(index, scale, &recipe, &mut dice);
        let is_largest = drawn.is_largest;
        Ok(self.vet(drawn, &recipe, &mut dice)?.map(|drawn| Drawn { is_largest, ..drawn }))
    }

    /// `None` if the validator has accepted no input at all.
    pub fn follow(&self, scale: Scale, recipe: &Recipe, dice: &mut Dice) -> Result<Option<Drawn<'_>>> {
        Ok(self.vet(self.spec.follow(scale, recipe, dice), recipe, dice)?.ok())
    }

    fn vet<'a>(&'a self, drawn: Drawn<'a>, recipe: &Recipe, dice: &mut Dice) -> Result<Vetting<'a>> {
        // The largest input is wanted for its size, however few bytes that takes.
        if drawn.input.text.len() > LARGE_BYTES
            || (recipe.extent.items().is_none() && !self.spec.schedule.sizes.is_empty())
        {
            self.vet_large(drawn, recipe, dice)
        } else if self.accepts(&drawn.input)? {
            Ok(Ok(drawn))
        } else {
            self.mend_small(drawn, recipe, dice)
        }
    }

    /// One of the examples with a few changes, if the validator accepts that.
    pub fn mutated_example(&self, dice: &mut Dice) -> Result<Option<Input>> {
        let example = self.examples.get(dice.below(self.examples.len().max(1)));
        let Some(example) = example.and_then(|example| self.spec.read(example).ok()) else { return Ok(None) };
        let mutant = self.spec.mutate(&example, dice);
        Ok((mutant != example && self.accepts(&mutant)?).then_some(mutant))
    }

    /// An input that was drawn from this recipe, as it is or repaired, if the validator accepts it. It runs on at most
    /// two inputs of that size.
    pub fn at_full_size(&self, input: &Input, recipe: &Recipe, dice: &mut Dice) -> Result<Option<Input>> {
        let rehearsal = Recipe { extent: Extent::About(REHEARSAL_ITEMS), ..recipe.clone() };
        let rehearsal = self.spec.follow(Scale::Medium, &rehearsal, dice).input;
        let rehearsal = if rehearsal.text.len() < input.text.len() { &rehearsal } else { input };
        let mut repair = Repair::new();
        if !self.accepts(rehearsal)? {
            let Lessons { accepted, repairs } = self.lessons()?;
            repair = self.find_repair(self.patient(rehearsal, accepted, dice), repairs)?.unwrap_or_default();
        }
        let accepted = if repair.is_empty() { &[][..] } else { &self.lessons()?.accepted };
        let patient = self.patient(input, accepted, dice);
        // A repair that cuts the greatest size back does not give what was asked for.
        let repaired = |repair: &Repair| {
            let repaired = patient.repaired(repair, &Spared::new())?;
            (self.spec.greatest_size(&repaired) == self.spec.greatest_size(input)).then_some(repaired)
        };
        let first = if repair.is_empty() { None } else { repaired(&repair) }.unwrap_or_else(|| input.clone());
        if self.accepts(&first)? {
            return Ok(Some(first));
        }
        // A limit on a sum of values shows only in a long list.
        let is_amount = |&field: &usize| {
            let (declared, profile) = (&self.spec.outline().fields[field], &self.spec.profiles[field]);
            !declared.is_symbolic() && !profile.follows_size && declared.ordered_by.is_none()
        };
        repair.extend(self.value_fields().filter(is_amount).map(|field| (field, Remedy::Modest)));
        match repaired(&repair) {
            Some(modest) if modest != first && self.accepts(&modest)? => Ok(Some(modest)),
            _ => Ok(None),
        }
    }

    /// A way to make an accepted input as long as is wanted in one size.
    pub(in crate::format) fn pump_for(&self, size: FieldId, dice: &mut Dice) -> Result<Option<Pump<'_>>> {
        let most = |field| if field == size { usize::MAX } else { 0 };
        // The longer an input is, the more places it has.
        let Some(input) = self.lessons()?.accepted.iter().max_by_key(|input| input.text.len()) else { return Ok(None) };
        Pump::find(&self.spec, input, &most, dice, &|longer| self.accepts(longer))
    }

    pub fn accepts(&self, input: &Input) -> Result<bool> {
        (self.accepts)(input.text())
    }

    fn patient<'a>(&'a self, input: &'a Input, accepted: &'a [Input], dice: &mut Dice) -> Patient<'a> {
        Patient { spec: &self.spec, input, accepted, seed: dice.below(u32::MAX as usize) as u64 }
    }

    fn vet_large<'a>(&'a self, mut drawn: Drawn<'a>, recipe: &Recipe, dice: &mut Dice) -> Result<Vetting<'a>> {
        let (asked, mut recipe) = (recipe, recipe.clone());
        for _ in 0..=REDUCTIONS {
            if let Some(input) = self.at_full_size(&drawn.input, &recipe, dice)? {
                let obstacle = if input == drawn.input { drawn.obstacle } else { Some(Obstacle::Validator) };
                return Ok(Ok(Drawn { input, obstacle, ..drawn }));
            }
            if drawn.input.text.len() <= LARGE_BYTES {
                break;
            }
            recipe.ceiling = self.spec.greatest_size(&drawn.input) / REDUCTION;
            drawn = Drawn { obstacle: Some(Obstacle::Validator), ..self.spec.follow(Scale::Large, &recipe, dice) };
        }
        self.grow_instead(drawn, asked, dice)
    }

    fn mend_small<'a>(&'a self, drawn: Drawn<'a>, recipe: &Recipe, dice: &mut Dice) -> Result<Vetting<'a>> {
        let Lessons { accepted, repairs } = self.lessons()?;
        let patient = self.patient(&drawn.input, accepted, dice);
        for repair in repairs {
            if let Some(repaired) = self.try_repair(patient, repair, &Spared::new())? {
                let input = self.spare_what_can_be(patient, repair, repaired, dice)?;
                return Ok(Ok(Drawn { input, obstacle: Some(Obstacle::Validator), ..drawn }));
            }
        }
        self.grow_instead(drawn, recipe, dice)
    }

    /// Only some of a field's values may have been at fault.
    fn spare_what_can_be(&self, patient: Patient, repair: &Repair, mut best: Input, dice: &mut Dice) -> Result<Input> {
        let mut spared = Spared::new();
        for halvings in 1..=SPARINGS {
            let (length, start) = (WHOLE >> halvings, dice.below(1 << halvings));
            spared.push(start * length..(start + 1) * length);
            match patient.repaired(repair, &spared) {
                Some(input) if input == best || self.accepts(&input)? => best = input,
                _ => spared.truncate(spared.len() - 1),
            }
        }
        Ok(best)
    }

    fn grow_instead<'a>(&'a self, rejected: Drawn<'a>, recipe: &Recipe, dice: &mut Dice) -> Result<Vetting<'a>> {
        let accepted = &self.lessons()?.accepted;
        if accepted.is_empty() {
            return Ok(Err(rejected));
        }
        let start = accepted[dice.below(accepted.len())].clone();
        let input = grown(&self.spec, start, recipe, dice, &|input| self.accepts(input))?;
        Ok(Ok(self.spec.drawn_by_growing(input, Some(Obstacle::Validator))))
    }

    fn try_repair(&self, patient: Patient, repair: &Repair, spared: &Spared) -> Result<Option<Input>> {
        match patient.repaired(repair, spared) {
            Some(repaired) if self.accepts(&repaired)? => Ok(Some(repaired)),
            _ => Ok(None),
        }
    }

    fn value_fields(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let fields = &self.spec.outline().fields;
        (0..fields.len()).filter(|&field| !fields[field].is_size && fields[field].hull.only_value().is_none())
    }

    /// A repair that the validator accepts, of as few fields as can be. One that leaves the sizes alone comes first.
    fn find_repair(&self, patient: Patient, known: &[Repair]) -> Result<Option<Repair>> {
        let values = self.value_fields().rev();
        let sizes = self.spec.schedule.sizes.iter().rev().copied();
        let of_all = |remedy: Remedy| values.clone().map(move |field| (field, remedy));
        let changes_a_size =
            |repair: &&Repair| repair.iter().any(|&(field, _)| self.spec.outline().fields[field].is_size);

        let mut candidates: Vec<Repair> = known.iter().filter(|repair| !changes_a_size(repair)).cloned().collect();
        candidates.extend(REMEDIES.into_iter().flat_map(of_all).take(MOST_CANDIDATES).map(|single| vec![single]));
        candidates.extend(REMEDIES.map(|remedy| of_all(remedy).collect()));
        for remedy in [Remedy::Borrowed, Remedy::Simplest] {
            candidates.extend(sizes.clone().map(|size| vec![(size, remedy)]));
        }
        for mut repair in candidates {
            if self.try_repair(patient, &repair, &Spared::new())?.is_none() {
                continue;
            }
            for at in (0..repair.len()).rev() {
                let without = [&repair[..at], &repair[at + 1..]].concat();
                if self.try_repair(patient, &without, &Spared::new())?.is_some() {
                    repair = without;
                }
            }
            return Ok(Some(repair));
        }
        Ok(None)
    }

    fn lessons(&self) -> Result<&Lessons> {
        self.lessons.get_or_init(|| self.learn_lessons()).as_ref().map_err(Clone::clone)
    }

    fn learn_lessons(&self) -> Result<Lessons> {
        let small = self.examples.iter().filter(|example| example.len() <= LARGE_BYTES);
        let mut accepted = Vec::new();
        for example in small {
            // The spec prints what it has read in its own way, as without blank lines, and the validator may mind.
            let Ok(input) = self.spec.read(example) else { continue };
            if input.text() == &example[..] || self.accepts(&input)? {
                accepted.push(input);
            }
        }
        for number in 0..FIRST_DRAWS {
            if accepted.len() >= ENOUGH_ACCEPTED || (!accepted.is_empty() && !self.examples.is_empty()) {
                break;
            }
            let input = self.spec.draw(&mut Dice::seeded(0, number), number, Default::default()).input;
            if input.text.len() <= LARGE_BYTES && !accepted.contains(&input) && self.accepts(&input)? {
                accepted.push(input);
            }
        }

        let (mut repairs, mut mended) = (Vec::new(), Vec::new());
        for (number, items) in (0..).zip(LESSON_ITEMS) {
            let dice = &mut Dice::seeded(1, number);
            let input = self.spec.follow(Scale::Small, &Recipe::new(Shape::Uniform, Extent::About(items)), dice).input;
            if input.text.len() > LARGE_BYTES || repairs.len() == MOST_REPAIRS {
                continue;
            }
            if self.accepts(&input)? {
                mended.push(input);
                continue;
            }
            let patient = self.patient(&input, &accepted, dice);
            if let Some(repair) = self.find_repair(patient, &repairs)? {
                mended.extend(self.try_repair(patient, &repair, &Spared::new())?);
                if !repairs.contains(&repair) {
                    repairs.push(repair);
                }
            }
        }
        accepted.extend(mended);
        Ok(Lessons { accepted, repairs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_that_the_spec_prints_otherwise_is_not_taken_as_accepted() {
        let accepts: Accepts = Arc::new(|input| Ok(input.windows(2).any(|pair| pair == b"\n\n")));
        let spec = Arc::new(Spec::parse("n:1..9; m:1..9").unwrap());
        let vetted = Vetted::new(spec, accepts, [b"1\n\n2\n".to_vec()].into());
        assert!((0..20).all(|index| vetted.nth(1, index).unwrap().is_err()));
    }
}
