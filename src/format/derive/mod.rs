//! Derives inputs beyond a problem's own from its learnt spec: the largest, boundary values, and mutations.
//!
//! All this chooses is a recipe, and which of the learnt promises it keeps. The spec's generator makes the input, and
//! nothing leaves here that the validator has not accepted.

#[cfg(test)]
mod tests;

use super::dice::Dice;
use super::learn::{Learnt, Promise, SizeLimits, Strength, Unread, is_kept_when_large};
use super::shapes::Shape;
use super::spec::expr::FieldId;
use super::spec::generate::Recipe;
use super::spec::generate::schedule::{Request, Scale};
use super::spec::generate::sizes::Extent;
use super::spec::outline::Domain;
use super::spec::{Drawn, Input, Rejections, Sketch, Spec, Vetted};
use crate::model::{Case, Derivation, MUTATED, Origin, Quantity, Result, Warning};
use std::sync::OnceLock;

/// A scale is listed as often as it should be drawn.
const SMALL_SCALES: [Scale; 10] = {
    use Scale::*;
    [Tiny, Tiny, Tiny, Tiny, Small, Small, Small, Small, Medium, Stretched]
};
/// The one stretched size of a small input goes up to this.
const STRETCHED: i128 = 300;
const SMALL_ROOM: usize = 256 << 10;
/// Statements seldom allow many large cases at once, even where validators do.
const ROOM_FOR_CASES: usize = 2 << 20;
/// Small inputs keep every promise up to this one, so that a failure which needs no broken promise is found first.
pub const FAITHFUL: u64 = 150;
/// An input that is too much for the references is tried again this many times smaller.
const REDUCTION: i128 = 16;
/// Next to no statement bounds a count lower than this without a validator that checks it.
const SURELY_ALLOWED: i128 = 100;
/// The other scales come after this many shapes at the largest.
const SHAPES_FIRST: usize = 3;

pub struct Deriver {
    learnt: Learnt,
    main: Option<FieldId>,
    /// It keeps every promise.
    strict: Vetted,
    /// It keeps the firm ones.
    relaxed: Vetted,
    /// For each promise, the spec without it.
    letting_go: Vec<OnceLock<Vetted>>,
    largest: OnceLock<Result<Largest>>,
    rejections: Rejections,
}

/// The specs with the limits that the validator has been found to have.
struct Largest {
    limits: SizeLimits,
    /// It keeps values distinct that may be so only by chance.
    strict: Vetted,
    relaxed: Vetted,
    many_cases: Vetted,
}

impl Deriver {
    pub fn new(learnt: Learnt) -> Self {
        let small = |keeps: fn(usize, &Promise) -> bool| learnt.vetted(learnt.spec(keeps, Vec::new(), SMALL_ROOM));
        Self {
            main: learnt.main_field(),
            strict: small(|_, _| true),
            relaxed: small(|_, promise| promise.strength != Strength::Chance),
            letting_go: learnt.promises.iter().map(|_| OnceLock::new()).collect(),
            largest: OnceLock::new(),
            rejections: Rejections::default(),
            learnt,
        }
    }

    pub fn learnt(&self) -> &Learnt {
        &self.learnt
    }

    /// The spec by which a small input is mutated.
    pub fn spec(&self) -> &Spec {
        self.relaxed.spec()
    }

    /// The learnt spec with all its limits, as a person would save it.
    pub fn text(&self) -> Result<String> {
        let mut text = self.largest()?.limits.text(&self.learnt);
        let (accepted, drawn) = self.learnt.accepted_draws()?;
        if 2 * accepted < drawn {
            text += "# The validator rejects most inputs of this spec, so it checks a promise that is missing here.\n";
        }
        Ok(text)
    }

    pub fn warning(&self) -> Option<Warning> {
        self.rejections.warning()
    }

    /// Small input number `index`, if its draw gives a valid one. It depends on nothing but the seed and the index.
    pub fn small(&self, seed: u64, index: u64) -> Result<Option<Case>> {
        let dice = &mut Dice::seeded(!seed, index);
        if dice.one_in(5) {
            let Some(input) = self.strict.mutated_example(dice)? else { return Ok(None) };
            return Ok(Some(self.case(input, Derivation { shape: MUTATED, scale: None })));
        }
        let promises = &self.learnt.promises;
        let vetted = match dice.below(3) {
            _ if index < FAITHFUL || promises.is_empty() => &self.strict,
            0 => self.letting_go(dice.below(promises.len())),
            _ => &self.relaxed,
        };
        let request = Request { scale: Some(dice.pick(&SMALL_SCALES)), shape: None };
        let (scale, mut recipe) = vetted.spec().schedule.draw(dice, index, request);
        recipe.ceiling = STRETCHED;
        self.follow(vetted, scale, &recipe, dice)
    }

    fn letting_go(&self, let_go: usize) -> &Vetted {
        let keeps = |at: usize, promise: &Promise| at != let_go && promise.strength != Strength::Chance;
        self.letting_go[let_go].get_or_init(|| self.learnt.vetted(self.learnt.spec(keeps, Vec::new(), SMALL_ROOM)))
    }

    /// A new input of about this many items.
    pub fn of_size(&self, items: i128, dice: &mut Dice) -> Result<Option<Vec<u8>>> {
        let recipe = Recipe::new(dice.pick(self.spec().shapes()), Extent::About(items));
        Ok(self.relaxed.follow(Scale::Small, &recipe, dice)?.map(|drawn| drawn.input.into_text()))
    }

    /// Each shape at the largest size, and each size at its greatest.
    fn tour(&self) -> Vec<(Scale, Recipe)> {
        let schedule = &self.spec().schedule;
        let mut tour: Vec<_> = schedule.each_shape_largest().collect();
        // Where a sum keeps the sizes from all being at their greatest, the main count soon has its turn alone.
        let (main, others): (Vec<_>, Vec<_>) =
            schedule.each_size_greatest().partition(|&(scale, _)| self.main.map(Scale::Greatest) == Some(scale));
        let first = SHAPES_FIRST.min(tour.len());
        tour.splice(first..first, main.into_iter().chain(others));
        tour
    }

    /// Everything at its least, and everything at its greatest.
    pub fn bounds(seed: u64) -> [Sketch; 2] {
        [(Scale::Smallest, Shape::Least, Extent::Least), (Scale::Largest, Shape::Greatest, Extent::Largest)]
            .map(|(scale, shape, extent)| Sketch { scale, recipe: Recipe::new(shape, extent), seed })
    }

    pub fn tour_length(&self) -> u64 {
        self.tour().len() as u64
    }

    /// Large input number `index`. Beyond the tour, shapes and scales are drawn.
    pub fn large(&self, seed: u64, index: u64) -> Sketch {
        let (tour, dice) = (self.tour(), &mut Dice::seeded(seed.rotate_left(32), index));
        let (scale, recipe) = tour.get(index as usize).cloned().unwrap_or_else(|| {
            let (scale, recipe) = tour[dice.below(tour.len())].clone();
            (scale, Recipe { shape: dice.pick(self.spec().shapes()), is_mixed: true, ..recipe })
        });
        Sketch { scale, recipe, seed: dice.below(u32::MAX as usize) as u64 }
    }

    /// A neighbour of a large input, with another shape for one field.
    pub fn varied(&self, large: &Sketch, dice: &mut Dice) -> Sketch {
        let mut varied = Sketch { seed: dice.below(u32::MAX as usize) as u64, ..large.clone() };
        let profiles = &self.spec().profiles;
        let fields: Vec<_> = (0..profiles.len()).filter(|&field| !profiles[field].shapes.is_empty()).collect();
        if !fields.is_empty() {
            let field = dice.pick(&fields);
            varied.recipe.restyled.push((field, dice.pick(&profiles[field].shapes)));
        }
        varied
    }

    /// The same at a fraction of the size that it was `made` in, unless that would be a small input.
    pub fn reduced(&self, large: &Sketch, made: &[u8]) -> Option<Sketch> {
        let (spec, made) = (&self.learnt.base, self.learnt.base.read(made).ok()?);
        let mut reduced = Sketch { scale: Scale::Large, ..large.clone() };
        let mut is_large = false;
        for &size in &self.spec().schedule.sizes {
            let most = spec.greatest(&made, size);
            let cap = (most / REDUCTION).max(most.min(REDUCTION));
            reduced.recipe.caps.push((size, cap));
            is_large |= cap > REDUCTION;
        }
        is_large.then_some(reduced)
    }

    pub fn make(&self, sketch: &Sketch) -> Result<Option<Case>> {
        let (scale, mut recipe) = (sketch.scale, sketch.recipe.clone());
        if recipe.extent.items().is_some_and(|items| items <= STRETCHED) {
            return self.follow(&self.relaxed, scale, &recipe, &mut sketch.dice());
        }
        // One case of the largest size is what every statement allows.
        let cases = self.spec().count_of_cases().filter(|&cases| recipe.extent != Extent::Greatest(cases));
        recipe.caps.extend(cases.map(|cases| (cases, 1)));
        let largest = self.largest()?;
        let has_repeats =
            !matches!(recipe.shape, Shape::Uniform | Shape::Sorted | Shape::Reversed) || !recipe.restyled.is_empty();
        let vetted = match recipe.extent {
            Extent::Greatest(size) if self.spec().profiles[size].size.counts_cases => &largest.many_cases,
            _ if has_repeats => &largest.relaxed,
            _ => &largest.strict,
        };
        let case = self.follow(vetted, scale, &recipe, &mut sketch.dice())?;
        Ok(case.map(|case| Case { needs_fresh_process: true, ..case }))
    }

    /// A promise that an input breaks, and that all the examples keep.
    pub fn broken_promise(&self, input: &[u8]) -> std::result::Result<Option<String>, Unread> {
        if let Some(promise) = self.learnt.broken_promise(input)? {
            return Ok(Some(promise));
        }
        if self.learnt.guessed.is_empty() {
            return Ok(None);
        }
        // The statement bounds a size that the validator does not, and nothing says where.
        let input = self.learnt.base.read(input).map_err(|_| Unread)?;
        for &size in self.spec().schedule.sizes.iter().filter(|size| self.learnt.guessed.contains(size)) {
            let most = self.learnt.greatest_seen(size).max(SURELY_ALLOWED);
            if self.learnt.base.greatest(&input, size) > most
                && self.largest().map_err(|_| Unread)?.limits.is_unchecked(size)
            {
                return Ok(Some(format!("{} <= {most}", self.learnt.name_of(size).ok_or(Unread)?)));
            }
        }
        Ok(None)
    }

    /// The main count, with the greatest value that the validator is known to allow it.
    pub fn main_count(&self) -> Quantity {
        let Some(main) = self.main else {
            return Quantity { name: String::new(), is_length: false, is_size: true, allowed: None };
        };
        let field = &self.learnt.outline().fields[main];
        let found = self.largest.get().and_then(|largest| largest.as_ref().ok()?.limits.of_validator(main));
        let declared = (!self.learnt.guessed.contains(&main)).then_some(field.hull.high);
        let is_named = field.name.starts_with(char::is_alphabetic);
        Quantity {
            name: if is_named { field.name.clone() } else { String::new() },
            is_length: is_named && matches!(field.domain, Domain::Length),
            is_size: true,
            allowed: found.or(declared).and_then(|allowed| allowed.try_into().ok()),
        }
    }

    /// The greatest value of the main count in an input that was not derived.
    pub fn main_count_in(&self, input: &[u8]) -> Option<i64> {
        Some(self.main_count_of(&self.learnt.base.read(input).ok()?))
    }

    fn main_count_of(&self, input: &Input) -> i64 {
        let greatest = self.main.map_or(0, |main| self.learnt.base.greatest(input, main));
        greatest.try_into().unwrap_or(i64::MAX)
    }

    fn largest(&self) -> Result<&Largest> {
        let find = || {
            let (learnt, limits) = (&self.learnt, SizeLimits::find(&self.learnt)?);
            let vetted = |keeps: &dyn Fn(&Promise) -> bool, room| {
                learnt.vetted(learnt.spec(|_, promise| keeps(promise), limits.edits(learnt), room))
            };
            let relaxed = vetted(&is_kept_when_large, limits.room);
            let mut strict = vetted(&|promise| promise.strength != Strength::FewCases, limits.room);
            // Small values cannot be distinct in a long list, so there it was chance indeed.
            if strict.spec().is_cramped() && !relaxed.spec().is_cramped() {
                strict = vetted(&is_kept_when_large, limits.room);
            }
            Ok(Largest { strict, relaxed, many_cases: vetted(&is_kept_when_large, ROOM_FOR_CASES), limits })
        };
        self.largest.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    fn follow(&self, vetted: &Vetted, scale: Scale, recipe: &Recipe, dice: &mut Dice) -> Result<Option<Case>> {
        let Some(drawn) = vetted.follow(scale, recipe, dice)? else { return Ok(None) };
        self.rejections.note(&drawn);
        let Drawn { input, shape, scale, .. } = drawn;
        Ok(Some(self.case(input, Derivation { shape, scale: Some(scale.to_owned()) })))
    }

    fn case(&self, input: Input, derivation: Derivation) -> Case {
        let quantities = vec![self.main_count_of(&input)];
        Case { quantities, ..Case::measured_if_large(input.into_text(), Origin::Derived(derivation)) }
    }
}
