//! Inputs that are yet to be made, for a search that chooses among them by what it has seen.

use super::Spec;
use super::expr::FieldId;
use super::generate::Recipe;
use super::generate::schedule::{Scale, scale_of};
use super::generate::sizes::Extent;
use super::number::HUGE;
use super::outline::{Field, ROOT};
use crate::format::dice::Dice;
use crate::format::shapes::{Family, Shape};

/// So many items or so great a value are within any brute force's reach.
const MODEST: i128 = 8;
const MOST_ALONE: usize = 2;
const SEVERAL_CASES: i128 = 4;

#[derive(Clone)]
pub struct Sketch {
    pub scale: Scale,
    pub recipe: Recipe,
    pub seed: u64,
}

impl Sketch {
    /// With about so many items, and values that are either as small or of any size.
    pub fn about(items: i128, shape: Shape, has_small_values: bool, seed: u64) -> Self {
        let magnitude = if has_small_values { items.max(MODEST) } else { HUGE };
        Self { scale: scale_of(items), recipe: Recipe { magnitude, ..Recipe::new(shape, Extent::About(items)) }, seed }
    }

    /// The same at about this share of its size.
    pub fn at_share(&self, share: f64) -> Self {
        Self { scale: Scale::Large, recipe: Recipe { share, ..self.recipe.clone() }, seed: self.seed }
    }

    pub fn dice(&self) -> Dice<'static> {
        Dice::seeded(self.seed, 0)
    }
}

impl Spec {
    /// The worst cases that suit it.
    pub fn worst_cases(&self) -> &[Shape] {
        &self.schedule.worst_cases
    }

    /// These worst cases at the largest size, and then the everyday shapes that a search does not begin by running there.
    pub fn largest_sketches(&self, worst_cases: &[Shape], seed: u64) -> Vec<Sketch> {
        let required = &self.schedule.required;
        let is_toured =
            |shape| required.iter().any(|(scale, recipe)| *scale == Scale::Largest && recipe.shape == shape);
        let mut sketches = Vec::new();
        // Among the greatest values, a number that stands alone may do the most harm at its least, as a count of parts does.
        let outline = self.outline();
        let is_alone = |&id: &FieldId| !outline.loops[outline.fields[id].home].children.is_empty();
        let alone = self.measured_fields().filter(|(_, field)| !field.is_size).map(|(id, _)| id).filter(is_alone);
        for field in alone.take(MOST_ALONE) {
            let recipe =
                Recipe { restyled: vec![(field, Shape::Least)], ..Recipe::new(Shape::Greatest, Extent::Largest) };
            sketches.push(Sketch { scale: Scale::Largest, recipe, seed });
        }
        for &shape in worst_cases.iter().chain(self.shapes().iter().filter(|&&shape| !is_toured(shape))) {
            sketches.push(Sketch { scale: Scale::Largest, recipe: Recipe::new(shape, Extent::Largest), seed });
            // In a list of as many words as there can be, each is short.
            if shape.family() == Family::Text {
                let longest =
                    self.schedule.each_size_greatest().filter(|(scale, _)| self.is_length_of_listed_words(*scale));
                sketches.extend(longest.map(|(scale, recipe)| Sketch {
                    scale,
                    recipe: Recipe { shape, ..recipe },
                    seed,
                }));
            }
        }
        sketches
    }

    fn is_length_of_listed_words(&self, scale: Scale) -> bool {
        let (Scale::Greatest(size), outline) = (scale, self.outline()) else { return false };
        let is_listed = |word: FieldId| outline.item_loop(word) != ROOT;
        let mut words = (0..outline.fields.len()).filter(|&id| outline.fields[id].is_word() && is_listed(id));
        words.any(|word| outline.loops[outline.fields[word].home].count.mentions(size))
    }

    /// A sketch like an input that had these names, if it was one of the largest worst cases.
    pub fn sketch_named(&self, shape: &str, scale: &str, seed: u64) -> Option<Sketch> {
        let (scale, _) = self.schedule.scales.iter().find(|(_, name)| name == scale)?;
        let extent = match *scale {
            Scale::Greatest(size) => Extent::Greatest(size),
            Scale::Largest | Scale::Large => Extent::Largest,
            _ => return None,
        };
        Some(Sketch {
            scale: *scale,
            recipe: Recipe::new(Shape::named(shape).filter(|shape| shape.is_worst_case())?, extent),
            seed,
        })
    }

    /// One of its quantities goes up to twice the greatest that has been `answered`, and the other sizes stay small.
    /// The other values are each small or of any size.
    pub fn sketch_near_edge(&self, answered: &[i64], dice: &mut Dice) -> Option<Sketch> {
        let fields: Vec<FieldId> = self.measured_fields().map(|(id, _)| id).collect();
        let chosen = dice.below(fields.len().max(1));
        let (field, most) = (*fields.get(chosen)?, 2 * i128::from(answered.get(chosen).copied().unwrap_or(0)) + 1);
        let mut recipe = Recipe { is_mixed: true, ..Recipe::new(dice.pick(self.shapes()), Extent::UpTo(MODEST)) };
        recipe.magnitudes =
            fields.iter().filter(|&&other| other != field && dice.flip()).map(|&other| (other, MODEST)).collect();
        let mut scale = Scale::Small;
        if self.outline().fields[field].is_size {
            // Most stay far below it, or a reference that answers every size would get only large inputs.
            let most = most.min(1 << dice.range(4..=14));
            (scale, recipe.extent) = (Scale::Stretched, Extent::Stretched(field, most));
        } else {
            recipe.magnitudes.push((field, most));
        }
        Some(Sketch { scale, recipe, seed: dice.below(u32::MAX as usize) as u64 })
    }

    /// A few test cases of about so many items each, if its inputs have test cases. Each size is at most one part in
    /// `parts` of its bound.
    pub fn sketch_of_cases(&self, items: i128, parts: i128, seed: u64) -> Option<Sketch> {
        let cases = self.count_of_cases()?;
        let size = |(id, field): (FieldId, &Field)| {
            if id == cases { SEVERAL_CASES } else { (field.hull.high / parts).min(items) }
        };
        let sizes = self.outline().fields.iter().enumerate().map(size).collect();
        Some(Sketch { scale: scale_of(items), recipe: Recipe::new(Shape::Uniform, Extent::Exactly(sizes)), seed })
    }

    /// The field that counts its test cases.
    pub fn count_of_cases(&self) -> Option<FieldId> {
        self.schedule.sizes.iter().copied().find(|&size| self.profiles[size].size.counts_cases)
    }
}
