//! Which recipe input number `i` gets.
//!
//! The simplest input comes first. A ladder then climbs in the values and in the sizes, so that a
//! slow reference shows how far it can follow. A tour of the largest inputs ends what is required.
//! From there on the mix is mostly small, since small inputs find most faults for the least time.

use super::Recipe;
use super::profile::FieldProfile;
use super::sizes::Extent;
use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::format::spec::expr::FieldId;
use crate::format::spec::number::HUGE;
use crate::format::spec::outline::{Domain, Outline, ROOT};
use crate::model::LARGEST;

/// How many items the largest table has, at most, in each named size.
const TINY: i128 = 4;
const SMALL: i128 = 10;
const MEDIUM: i128 = 60;
const LARGE: i128 = 3_000;

/// The rungs are close where an exponential reference gives out, and further apart for a polynomial one.
const SIZE_RUNGS: [i128; 11] = [6, 8, 11, 15, 20, 40, 100, 300, 1_000, 4_000, 20_000];
/// As powers of ten. The last rung is the whole range.
const MAGNITUDE_RUNGS: [u32; 7] = [2, 3, 5, 6, 7, 9, 12];
/// Tiny inputs come before the ladder, so that the tour starts no earlier than this.
const TOUR: usize = 24;
/// Each stop costs a run at the largest size.
const MOST_SHAPE_STOPS: usize = 11;
const MOST_SIZE_STOPS: usize = 4;
/// The shapes that most often break a solution at the largest size come first.
const TOUR_SHAPES: [Shape; 22] = {
    use Shape::*;
    [
        Uniform,
        Greatest,
        Path,
        Star,
        Diamonds,
        Dense,
        Snake,
        Empty,
        OneLetter,
        Wide,
        Caterpillar,
        Binary,
        Full,
        Periodic,
        Sorted,
        Reversed,
        Least,
        Palindrome,
        FewValues,
        Bounds,
        Tiny,
        Powers,
    ]
};
/// In the mix, a large input is drawn once for this many of its items, so that it adds little to the mean cost.
const ITEMS_PER_DRAW: i128 = 2;
const RAREST: i128 = 100_000;

/// A named way to choose how large an input is, apart from what fills it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Smallest,
    Tiny,
    Small,
    Medium,
    Large,
    /// One size anywhere up to a large one and the rest tiny: a cheap way to try every count.
    Stretched,
    Largest,
    /// One size at its greatest, and the rest small.
    Greatest(FieldId),
}

impl Scale {
    pub fn is_largest(self) -> bool {
        matches!(self, Self::Largest | Self::Greatest(_))
    }
}

/// Fixes the scale or the shape, which are otherwise drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub scale: Option<Scale>,
    pub shape: Option<Shape>,
}

#[derive(Debug)]
pub struct Schedule {
    /// The everyday shapes that suit some field. The first is `Uniform`.
    pub shapes: Vec<Shape>,
    pub worst_cases: Vec<Shape>,
    pub scales: Vec<(Scale, String)>,
    /// The sizes that can vary.
    pub sizes: Vec<FieldId>,
    pub required: Vec<(Scale, Recipe)>,
    /// No table has more rows.
    most_items: i128,
    most_magnitude: i128,
}

impl Schedule {
    pub fn new(outline: &Outline, profiles: &[FieldProfile]) -> Self {
        let suits =
            |shape: &Shape| *shape == Shape::Uniform || profiles.iter().any(|field| field.shapes.contains(shape));
        let fields = || outline.fields.iter().zip(profiles).enumerate();
        let sizes = fields().filter(|(_, (field, _))| field.is_size && field.hull.only_value().is_none());
        let rows =
            |path: &[usize]| path.iter().fold(1_i128, |rows, &of| rows.saturating_mul(outline.loops[of].most_rows));
        let numbers = fields().filter(|(_, (field, profile))| {
            matches!(field.domain, Domain::Number { .. }) && !field.is_size && !profile.follows_size
        });
        let is_worst_case = |shape: &Shape| profiles.iter().any(|field| field.worst_cases.contains(shape));
        let great = numbers.clone().filter(|(_, (field, _))| field.hull.abs().high > LARGE);
        let great: Vec<_> = great.map(|(id, _)| id).collect();
        let mut schedule = Self {
            shapes: Shape::ALL.into_iter().map(|(shape, ..)| shape).filter(suits).collect(),
            worst_cases: Shape::ALL.into_iter().map(|(shape, ..)| shape).filter(is_worst_case).collect(),
            scales: Vec::new(),
            sizes: sizes.map(|(id, _)| id).collect(),
            required: Vec::new(),
            most_items: outline.loops.iter().map(|inner| rows(&inner.path)).max().unwrap_or(1).min(HUGE),
            most_magnitude: numbers
                .map(|(_, (field, _))| field.hull.abs().high / 10_i128.pow(field.places()))
                .max()
                .unwrap_or(0),
        };
        schedule.name_scales(outline, profiles);
        schedule.required = [schedule.ladder(), each_value_greatest(&great), schedule.tour()].concat();
        schedule
    }

    fn name_scales(&mut self, outline: &Outline, profiles: &[FieldProfile]) {
        let plain = [
            (Scale::Smallest, "smallest"),
            (Scale::Tiny, "tiny"),
            (Scale::Small, "small"),
            (Scale::Medium, "medium"),
            (Scale::Large, "large"),
            (Scale::Stretched, "stretched"),
            (Scale::Largest, LARGEST),
        ];
        self.scales = plain.map(|(scale, name)| (scale, name.to_owned())).into();
        for &size in self.sizes.iter().filter(|_| self.sizes.len() > 1) {
            let field = &outline.fields[size];
            let name = match field.domain {
                _ if profiles[size].size.counts_cases => "many-cases".to_owned(),
                Domain::Length if field.name.starts_with(char::is_alphabetic) => format!("longest-{}", field.name),
                Domain::Length if field.home == ROOT => "most-lines".to_owned(),
                _ => format!("greatest-{}", field.name),
            };
            // The one size of a test case is at its greatest in the largest input already.
            let is_only_one_inside =
                self.sizes.len() == 2 && self.sizes[1] == size && profiles[self.sizes[0]].size.counts_cases;
            if !is_only_one_inside && self.scales.iter().all(|(_, taken)| *taken != name) {
                self.scales.push((Scale::Greatest(size), name));
            }
        }
    }

    pub fn name(&self, scale: Scale) -> &str {
        self.scales.iter().find(|(known, _)| *known == scale).map_or("", |(_, name)| name)
    }

    fn ladder(&self) -> Vec<(Scale, Recipe)> {
        let rung = |shape, extent, magnitude| Recipe { magnitude, ..Recipe::new(shape, extent) };
        let mut ladder = Vec::new();
        let magnitudes = MAGNITUDE_RUNGS.map(|power| 10_i128.pow(power)).into_iter();
        for magnitude in magnitudes.filter(|&magnitude| magnitude < self.most_magnitude) {
            ladder.push((Scale::Tiny, rung(Shape::Uniform, Extent::About(TINY), magnitude)));
        }
        ladder.push((Scale::Tiny, rung(Shape::Greatest, Extent::About(TINY), HUGE)));
        for items in SIZE_RUNGS.into_iter().filter(|&items| items < self.most_items && !self.sizes.is_empty()) {
            ladder.push((scale_of(items), rung(Shape::Uniform, Extent::About(items), items.max(SMALL))));
        }
        let tiny = (1..(TOUR - ladder.len()) as i128).map(|step| {
            let recipe = rung(Shape::Uniform, Extent::About((1 + step / 2).min(TINY)), (1 + step).min(2 * SMALL));
            (Scale::Tiny, Recipe { is_mixed: step > TINY, ..recipe })
        });
        [(Scale::Smallest, simplest())].into_iter().chain(tiny).chain(ladder).collect()
    }

    fn tour(&self) -> Vec<(Scale, Recipe)> {
        self.each_size_greatest()
            .take(MOST_SIZE_STOPS)
            .chain(self.each_shape_largest().take(MOST_SHAPE_STOPS))
            .collect()
    }

    pub fn each_size_greatest(&self) -> impl Iterator<Item = (Scale, Recipe)> {
        self.scales.iter().filter_map(|&(scale, _)| match scale {
            Scale::Greatest(size) => Some((scale, Recipe::new(Shape::Uniform, Extent::Greatest(size)))),
            _ => None,
        })
    }

    pub fn each_shape_largest(&self) -> impl Iterator<Item = (Scale, Recipe)> {
        let others = self.shapes.iter().copied().filter(|shape| !TOUR_SHAPES.contains(shape));
        let shapes = TOUR_SHAPES.into_iter().filter(|shape| self.shapes.contains(shape)).chain(others);
        shapes.map(|shape| (Scale::Largest, Recipe::new(shape, Extent::Largest)))
    }

    /// A recipe from the mix, as it is at position `index` of a search.
    pub fn draw(&self, dice: &mut Dice, index: u64, request: Request) -> (Scale, Recipe) {
        let (scale, extent) = match request.scale {
            Some(scale) => (scale, self.extent(scale, dice)),
            None => self.affordable(dice, index),
        };
        let shape =
            request.shape.unwrap_or_else(|| if dice.one_in(5) { Shape::Uniform } else { dice.pick(&self.shapes) });
        let is_named = request.shape.is_some() || request.scale == Some(Scale::Largest);
        let magnitude = if is_named { HUGE } else { self.magnitude(dice, shape) };
        (scale, Recipe { magnitude, is_mixed: request.shape.is_none(), ..Recipe::new(shape, extent) })
    }

    /// Small values make ties, and a slow reference can answer them. Great ones overflow.
    pub fn magnitude(&self, dice: &mut Dice, shape: Shape) -> i128 {
        let is_about_bounds =
            matches!(shape, Shape::Bounds | Shape::Least | Shape::Greatest | Shape::Powers | Shape::Squares);
        match dice.below(10) {
            roll if roll >= 2 && is_about_bounds => HUGE,
            0..=2 => SMALL,
            3 => 3 * SMALL,
            4 => SMALL * SMALL,
            5 | 6 => 1 << dice.range(1..=self.most_magnitude.max(2).ilog2() as usize),
            _ => HUGE,
        }
    }

    fn affordable(&self, dice: &mut Dice, index: u64) -> (Scale, Extent) {
        let scale = match dice.below(40) {
            0..=16 => Scale::Tiny,
            17..=31 => Scale::Small,
            32..=34 => Scale::Medium,
            35 => Scale::Smallest,
            36 => Scale::Stretched,
            37 | 38 => Scale::Large,
            _ => self.scales[dice.range(6..=self.scales.len() - 1)].0,
        };
        let extent = self.extent(scale, dice);
        let items = match extent {
            Extent::About(items) | Extent::Stretched(_, items) => items.min(self.most_items),
            Extent::Largest | Extent::Greatest(_) => self.most_items,
            _ => 0,
        };
        // A slow submission gets through only the early inputs, so those are the cheapest.
        let allowance = ITEMS_PER_DRAW * i128::from(index.clamp(10, 100));
        if dice.wide(0..=items.min(RAREST)) < allowance { (scale, extent) } else { (Scale::Small, Extent::UpTo(SMALL)) }
    }

    fn extent(&self, scale: Scale, dice: &mut Dice) -> Extent {
        // Each doubling is as likely as any other, and a power of two is a likely edge of a buffer or a table.
        let mut up_to = |most: i128| {
            let power = 1 << dice.range(6..=most.max(64).ilog2() as usize);
            let anywhere = dice.wide(power..=2 * power);
            dice.pick(&[anywhere, anywhere, anywhere, power - 1, power, power + 1])
        };
        match scale {
            Scale::Smallest => Extent::Least,
            Scale::Tiny => Extent::UpTo(TINY),
            Scale::Small => Extent::UpTo(SMALL),
            Scale::Medium => Extent::UpTo(MEDIUM),
            Scale::Large => Extent::About(up_to(self.most_items.min(RAREST))),
            Scale::Stretched if self.sizes.is_empty() => Extent::Least,
            Scale::Stretched => {
                let most = up_to(LARGE);
                Extent::Stretched(dice.pick(&self.sizes), most)
            }
            Scale::Largest => Extent::Largest,
            Scale::Greatest(size) => Extent::Greatest(size),
        }
    }
}

/// A reference that is slow in one value can still answer the greatest of another, where the sums overflow.
fn each_value_greatest(great: &[FieldId]) -> Vec<(Scale, Recipe)> {
    let alone = |&field: &FieldId| {
        let small = Recipe { magnitude: SMALL, ..Recipe::new(Shape::Greatest, Extent::About(2 * SMALL)) };
        (Scale::Medium, Recipe { magnitudes: vec![(field, HUGE)], ..small })
    };
    great.iter().filter(|_| great.len() > 1).take(MOST_SIZE_STOPS).map(alone).collect()
}

/// The smallest sizes, with every value as near to zero as it can be.
pub fn simplest() -> Recipe {
    Recipe { magnitude: 0, ..Recipe::new(Shape::Least, Extent::Least) }
}

pub fn scale_of(items: i128) -> Scale {
    match items {
        ..=SMALL => Scale::Small,
        _ if items <= MEDIUM => Scale::Medium,
        _ => Scale::Large,
    }
}
