//! From a recipe to an input.
//!
//! A recipe that breaks a promise is tried again, plainer and then smaller. Where a promise is so hard that this
//! seldom helps, the input is grown from one that keeps it.

use super::Spec;
use super::attempt::{PATIENCE, attempt};
use super::build::Stuck;
use super::generate::Recipe;
use super::generate::schedule::{self, Scale};
use super::generate::sizes::Extent;
use super::grow::grown;
use super::number::HUGE;
use super::print::Input;
use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::model::{MUTATED, Obstacle};
use std::convert::Infallible;

/// Recipes for one input: enough to halve any size down to its least.
const ATTEMPTS: usize = 30;
/// After this many the sizes are halved. More would keep a rare large input, and spend longer on an impossible one.
const FULL_SIZE_ATTEMPTS: usize = 3;
/// Before this attempt only the counts of the rows that failed are halved, so that the rest stays large.
const SPARING_ATTEMPTS: usize = 7;
/// How often an input whose promises take too much work is begun again at a quarter of the size.
const FRESH_STARTS: usize = 3;
/// So many small recipes, each with so much work, show whether the promises are hard. An easy spec needs a thousandth of it.
const TRIAL_RECIPES: u64 = 8;
const TRIAL_PATIENCE: u64 = 1_500_000;
const TRIAL_ITEMS: i128 = 10;
/// How many inputs are grown for others to grow from. More would vary them more, and delay the first.
const STOCK: u64 = 48;

/// A generated input, and what it is like.
pub struct Drawn<'a> {
    pub input: Input,
    pub shape: &'static str,
    pub scale: &'a str,
    /// Whether it is one of the largest inputs that every search runs.
    pub is_largest: bool,
    /// What kept it from being as its recipe asked.
    pub obstacle: Option<Obstacle>,
}

/// Inputs to grow others from.
#[derive(Debug)]
pub struct Stock {
    /// Whether most recipes fail, however often they are tried.
    is_hard: bool,
    inputs: Vec<Input>,
}

/// What the tries at a recipe came to.
struct Tried {
    built: Option<(Input, Shape)>,
    /// The first promise in the way, if nothing was built, or only far less than was asked for.
    stuck: Option<Stuck>,
}

impl Spec {
    /// Always gives an input.
    pub fn follow(&self, scale: Scale, recipe: &Recipe, dice: &mut Dice) -> Drawn<'_> {
        let patience = 4 * PATIENCE.min(4 * self.outline().most_bytes as u64);
        let Tried { built, stuck } = self.try_recipe(recipe.clone(), patience, &|| self.stock().is_hard, dice);
        let promise = stuck.filter(|stuck| !stuck.is_too_large).map(|stuck| &self.text()[stuck.at.0..stuck.at.1]);
        let obstacle = promise.map(|promise| Obstacle::Promise(promise.to_owned()));
        if let Some((input, shape)) = built {
            let scale = self.schedule.name(scale);
            return Drawn { input, shape: shape.name(), scale, is_largest: false, obstacle };
        }
        let inputs = &self.stock().inputs;
        let start = inputs[dice.below(inputs.len())].clone();
        let Ok(input) = grown(self, start, recipe, dice, &|_| Ok::<_, Infallible>(true));
        self.drawn_by_growing(input, obstacle)
    }

    /// It is named for the size that it has, which may not be the one that was asked for.
    pub(super) fn drawn_by_growing(&self, input: Input, obstacle: Option<Obstacle>) -> Drawn<'_> {
        let scale = self.schedule.name(schedule::scale_of(input.tokens as i128));
        Drawn { input, shape: MUTATED, scale, is_largest: false, obstacle }
    }

    /// `is_hopeless` is asked once the first try has failed.
    fn try_recipe(&self, mut recipe: Recipe, patience: u64, is_hopeless: &dyn Fn() -> bool, dice: &mut Dice) -> Tried {
        let (mut work, mut fresh_starts, mut halvings) = (0, FRESH_STARTS, 0);
        let (mut first_stuck, given_caps) = (None, recipe.caps.len());
        for number in 1..=ATTEMPTS {
            let before = work;
            recipe.trusts_plans = number == 1;
            let attempt = attempt(&self.blueprint, &self.profiles, &recipe, dice, &mut work);
            match attempt.built {
                Ok(input) => {
                    return Tried { built: Some((input, recipe.shape)), stuck: first_stuck.filter(|_| halvings > 1) };
                }
                Err(ref stuck) => first_stuck = first_stuck.or(Some(stuck.clone())),
            }
            if is_hopeless() {
                break;
            }
            if work - before > self.outline().most_work() && fresh_starts > 0 {
                recipe.ceiling = attempt.greatest(&[]) / 4;
                (work, fresh_starts) = (before, fresh_starts - 1);
                continue;
            }
            if number >= 2 {
                (recipe.shape, recipe.magnitude) =
                    (Shape::Uniform, recipe.magnitude.max(1).saturating_mul(4).min(HUGE));
            }
            if work > patience {
                // What is left of the patience goes to one small try.
                (recipe.extent, work, halvings) =
                    (Extent::UpTo(number as i128), patience - patience / 64, halvings + 2);
            } else if attempt.greatest(&[]) < number as i128 {
                // The input may be too small to keep its promises.
                (recipe.extent, recipe.ceiling) = (Extent::UpTo(2 + number as i128), HUGE);
                recipe.caps.truncate(given_caps);
            } else if number >= FULL_SIZE_ATTEMPTS {
                let failing = &attempt.failing_sizes;
                if number < SPARING_ATTEMPTS && !failing.is_empty() {
                    recipe.caps.extend(failing.iter().map(|&size| (size, attempt.greatest(failing) / 2)));
                } else {
                    recipe.ceiling = attempt.greatest(&[]) / 2;
                }
                halvings += 1;
            }
            if work + patience / 64 >= patience && number > FULL_SIZE_ATTEMPTS + 2 {
                break;
            }
        }
        Tried { built: None, stuck: first_stuck }
    }

    /// It is the same whenever it is first needed, so that no input depends on which came before it.
    fn stock(&self) -> &Stock {
        self.stock.get_or_init(|| {
            let recipe = |number: u64| {
                let magnitude = if number.is_multiple_of(2) { HUGE } else { 100 };
                Recipe { magnitude, ..Recipe::new(Shape::Uniform, Extent::About(TRIAL_ITEMS)) }
            };
            let mut inputs = vec![self.simplest.clone()];
            let mut failures = 0;
            for number in 0..TRIAL_RECIPES {
                let tried = self.try_recipe(recipe(number), TRIAL_PATIENCE, &|| false, &mut Dice::seeded(0, number));
                failures += u64::from(tried.stuck.is_some());
                inputs.extend(tried.built.map(|(input, _)| input));
            }
            for number in 0..STOCK {
                let dice = &mut Dice::seeded(1, number);
                let start = inputs[dice.below(inputs.len())].clone();
                let small = Recipe::new(Shape::Uniform, Extent::Least);
                let Ok(input) = grown(self, start, &small, dice, &|_| Ok::<_, Infallible>(true));
                inputs.push(input);
            }
            Stock { is_hard: 2 * failures > TRIAL_RECIPES, inputs }
        })
    }

    pub(super) fn drawn_simplest(&self) -> Drawn<'_> {
        let scale = self.schedule.name(Scale::Smallest);
        Drawn { input: self.simplest.clone(), shape: Shape::Least.name(), scale, is_largest: false, obstacle: None }
    }
}
