//! What is known of a built-in problem beyond `Problem`, free of its input type.

use super::adapter::{Adapter, generated};
use super::compare::{Disagreement, Exhaustive};
use super::dice::Dice;
use super::mistake::{self, Prediction, Variant};
use super::mutate::mutate;
use super::picture::Picture;
use super::reader::ParseError;
use super::scale::Scale;
use super::schedule::{self, Wish};
use super::{Builtin, Info};
use crate::error::{Error, Result};
use crate::problem::registry::suggest;
use crate::problem::{Case, Problem};

/// Predicts what a mistaken solution does. It has nothing to say of an invalid input.
pub type Model = Box<dyn Fn(&[u8]) -> Option<Prediction> + Send + Sync>;

pub trait Known: Problem {
    fn info(&self) -> &'static Info;

    /// The name and description of each shape.
    fn shapes(&self) -> Vec<(&'static str, &'static str)>;

    fn scales(&self) -> Vec<&'static str>;

    /// Reads the names of a shape, a scale or one of each.
    fn wish(&self, names: &[String]) -> Result<Wish>;

    /// An input from the mix that a search has at `index`.
    fn draw(&self, dice: &mut Dice, index: u64, wish: Wish) -> Case;

    /// A valid input near this one.
    fn mutate(&self, input: &[u8], dice: &mut Dice) -> Option<Vec<u8>>;

    /// A valid input in the judge's exact layout.
    fn reprint(&self, file: &[u8]) -> Option<Vec<u8>>;

    /// Whether a valid input is the same after it has been printed and read again.
    fn survives_printing(&self, file: &[u8]) -> Option<bool>;

    fn compare(&self, input: &[u8]) -> std::result::Result<Option<Disagreement>, ParseError>;

    fn exhaustive(&self) -> Exhaustive;

    /// Every variant of every mistake, under every reading of the statement.
    fn suspects(&self) -> Vec<Variant>;

    /// Every variant of every mistake, in a solution that is otherwise right.
    fn variants(&self) -> Vec<Variant> {
        let suspects = self.suspects().into_iter();
        suspects.filter(|variant| variant.reading == 0).collect()
    }

    /// The first variant of each mistake.
    fn mistakes(&self) -> Vec<Variant> {
        let variants = self.variants().into_iter();
        variants.filter(|variant| variant.number == 0).collect()
    }

    fn model(&self, variant: Variant) -> Model;

    /// Whether the mistake is just another reading of the statement, so that it only shows on disputed inputs.
    fn is_reading(&self, variant: Variant) -> bool;

    /// The model of a solution that reads the statement as `variant` does, without its mistake.
    fn model_without(&self, variant: Variant) -> Model;

    /// The oracle's working on a valid input, marked where the mistake first departs from it.
    fn trace(&self, input: &[u8], mistake: Option<Variant>) -> Option<String>;

    /// Like `trace`, for a web page.
    fn picture(&self, input: &[u8], mistake: Option<Variant>) -> Option<Picture>;
}

impl<B: Builtin> Known for Adapter<B> {
    fn info(&self) -> &'static Info {
        &B::INFO
    }

    fn shapes(&self) -> Vec<(&'static str, &'static str)> {
        B::SHAPES.iter().map(|shape| (shape.name, shape.about)).collect()
    }

    fn scales(&self) -> Vec<&'static str> {
        let scales = Scale::all(B::DIMENSIONS).into_iter();
        scales.map(|scale| scale.name(B::DIMENSIONS)).collect()
    }

    fn wish(&self, names: &[String]) -> Result<Wish> {
        let shapes: Vec<_> = B::SHAPES.iter().map(|shape| shape.name).collect();
        let mut wish = Wish::default();
        for name in names {
            if let Some(shape) = shapes.iter().position(|shape| shape == name) {
                wish.shape = Some(shape);
            } else if let Some(scale) = self.scales().iter().position(|scale| scale == name) {
                wish.scale = Some(Scale::all(B::DIMENSIONS)[scale]);
            } else {
                let all = [shapes, self.scales()].concat();
                let hint = suggest(name, &all, &all);
                return Err(Error::Usage(format!("{} has no shape '{name}'. {hint}", B::INFO.name)));
            }
        }
        Ok(wish)
    }

    fn draw(&self, dice: &mut Dice, index: u64, wish: Wish) -> Case {
        generated::<B>(schedule::draw::<B>(dice, index, wish))
    }

    fn mutate(&self, input: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
        Some(B::print(&mutate::<B>(&B::parse(input).ok()?, dice)))
    }

    fn reprint(&self, file: &[u8]) -> Option<Vec<u8>> {
        Some(B::print(&B::parse(file).ok()?))
    }

    fn survives_printing(&self, file: &[u8]) -> Option<bool> {
        let input = B::parse(file).ok()?;
        Some(B::parse(&B::print(&input)) == Ok(input))
    }

    fn compare(&self, input: &[u8]) -> std::result::Result<Option<Disagreement>, ParseError> {
        Ok(B::compare(&B::parse(input)?))
    }

    fn exhaustive(&self) -> Exhaustive {
        B::EXHAUSTIVE
    }

    fn suspects(&self) -> Vec<Variant> {
        mistake::variants::<B>()
    }

    fn model(&self, variant: Variant) -> Model {
        model::<B>(variant.rules::<B>())
    }

    fn is_reading(&self, variant: Variant) -> bool {
        B::readings(B::Rules::default()).contains(&variant.rules::<B>())
    }

    fn model_without(&self, variant: Variant) -> Model {
        model::<B>(B::readings(B::Rules::default())[variant.reading])
    }

    fn trace(&self, input: &[u8], mistake: Option<Variant>) -> Option<String> {
        Some(B::trace(&B::parse(input).ok()?, mistake.map(Variant::rules::<B>).unwrap_or_default()))
    }

    fn picture(&self, input: &[u8], mistake: Option<Variant>) -> Option<Picture> {
        Some(B::picture(&B::parse(input).ok()?, mistake.map(Variant::rules::<B>).unwrap_or_default()))
    }
}

fn model<B: Builtin>(rules: B::Rules) -> Model {
    Box::new(move |input| Some(B::predict(rules, &B::parse(input).ok()?)))
}
