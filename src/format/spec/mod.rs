//! Specs: an input format in a line or two. docs/specs.md describes the language.
//!
//! `parse` makes an `outline`. An input is a set of `values`, which `read` takes from a text and
//! `print` turns into one. `build` makes valid values from wishes, which come from `generate` for
//! a new input and from `edit` for a changed one. `vetted` keeps to a validator that knows more than the spec.

mod among;
mod analyse;
mod attempt;
pub(super) mod build;
mod checker;
mod columns;
mod conditions;
mod draw;
mod edit;
mod exercise;
pub(super) mod expr;
pub(super) mod generate;
mod grow;
mod implied;
pub(super) mod interval;
mod joined;
mod keep;
mod memory;
pub(super) mod number;
pub(super) mod outline;
mod outlook;
mod parse;
mod pattern;
mod plain_reading;
pub(super) mod print;
mod quantities;
mod reach;
mod read;
mod rejections;
mod sketch;
mod terminator;
#[cfg(test)]
mod tests;
mod tokens;
pub(super) mod values;
mod vetted;
pub(super) mod walk;
mod witnesses;

pub use checker::Checker;
pub use columns::Columns;
pub use conditions::Condition;
pub use draw::Drawn;
pub use edit::Expert;
pub use exercise::{documented, exercise};
pub use generate::schedule::Request;
pub use print::Input;
pub use rejections::Rejections;
pub use sketch::Sketch;
pub use vetted::{Accepts, Vetted};

use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::model::{InputFault, InputFaultKind, SpecFault, SpecFaultKind, SpecPlace};
use crate::shrink::{Shrinker, passes};
use build::Blueprint;
use draw::Stock;
use generate::Recipe;
use generate::profile::FieldProfile;
use generate::schedule::{Scale, Schedule};
use outline::{Outline, Span};
use std::sync::OnceLock;
use terminator::Likeness;

/// No generated input is longer.
pub const MOST_BYTES: usize = 64 << 20;

/// An input format, with its generator, validator, mutator and shrinker. It has at least one valid input.
#[derive(Debug)]
pub struct Spec {
    pub(super) blueprint: Blueprint,
    pub(super) profiles: Vec<FieldProfile>,
    pub(super) schedule: Schedule,
    simplest: Input,
    stock: OnceLock<Stock>,
}

impl Spec {
    /// Refuses a spec that is not well formed, that no input is found for, or whose inputs are all too large.
    pub fn parse(text: &str) -> Result<Self, SpecFault> {
        Self::parse_within(text, MOST_BYTES)
    }

    /// Like `parse`, with another limit on the bytes of a generated input. The work that is spent follows it.
    pub fn parse_within(text: &str, most_bytes: usize) -> Result<Self, SpecFault> {
        let fault = |span, kind| SpecFault { place: place(text, span), kind };
        let outline = parse::parse(text).map_err(|(span, kind)| fault(span, kind))?;
        let (blueprint, profiles) = prepared(outline, most_bytes);
        let simplest = attempt::first_input(&blueprint, &profiles).map_err(|stuck| {
            let kind =
                if stuck.is_too_large { SpecFaultKind::TooLarge { most_bytes } } else { SpecFaultKind::Unsatisfiable };
            fault(stuck.at.0..stuck.at.1, kind)
        })?;
        Ok(Self::of(blueprint, profiles, simplest))
    }

    /// A spec that banrye has written. It needs no search for a first input, since it must accept this one.
    ///
    /// One that only adds promises to the `original` shares what that knows of hidden values.
    pub(super) fn for_example(text: &str, most_bytes: usize, example: &[u8], original: Option<&Self>) -> Option<Self> {
        let (mut blueprint, profiles) = prepared(parse::parse_as_written(text).ok()?, most_bytes);
        if let Some(original) = original {
            blueprint.witnesses.clone_from(&original.blueprint.witnesses);
        }
        let values = read::read(&blueprint.outline, &String::from_utf8_lossy(example), Likeness::SameStart).ok()?;
        let example = print::print(&blueprint.outline, values, usize::MAX)?;
        Some(Self::of(blueprint, profiles, example))
    }

    fn of(blueprint: Blueprint, profiles: Vec<FieldProfile>, simplest: Input) -> Self {
        let schedule = Schedule::new(&blueprint.outline, &profiles);
        Self { blueprint, profiles, schedule, simplest, stock: OnceLock::new() }
    }

    /// The spec as it was written.
    pub fn text(&self) -> &str {
        &self.outline().text
    }

    pub(super) fn outline(&self) -> &Outline {
        &self.blueprint.outline
    }

    /// How many inputs it takes to climb the ladder and finish the tour of the largest sizes.
    pub fn required(&self) -> u64 {
        self.schedule.required.len() as u64
    }

    /// Input number `index` of a search. It depends on nothing but the seed and the index.
    pub fn nth(&self, seed: u64, index: u64) -> Drawn<'_> {
        let (scale, recipe, mut dice) = self.nth_recipe(seed, index);
        self.follow_nth(index, scale, &recipe, &mut dice)
    }

    fn nth_recipe(&self, seed: u64, index: u64) -> (Scale, Recipe, Dice<'static>) {
        let mut dice = Dice::seeded(seed, index);
        let (scale, recipe) = match usize::try_from(index).ok().and_then(|index| self.schedule.required.get(index)) {
            Some(required) => required.clone(),
            None => self.schedule.draw(&mut dice, index, Request::default()),
        };
        (scale, recipe, dice)
    }

    fn follow_nth(&self, index: u64, scale: Scale, recipe: &Recipe, dice: &mut Dice) -> Drawn<'_> {
        if index == 0 {
            return self.drawn_simplest();
        }
        Drawn { is_largest: scale.is_largest() && index < self.required(), ..self.follow(scale, recipe, dice) }
    }

    /// An input from the mix that a search has at `index`. The dice may be seeded or made of bytes.
    pub fn draw(&self, dice: &mut Dice, index: u64, request: Request) -> Drawn<'_> {
        let (scale, recipe) = self.schedule.draw(dice, index, request);
        self.follow(scale, &recipe, dice)
    }

    /// The everyday shapes that suit this spec.
    pub fn shapes(&self) -> &[Shape] {
        &self.schedule.shapes
    }

    /// Those, and then the worst cases.
    pub fn all_shapes(&self) -> Vec<Shape> {
        [self.shapes(), self.worst_cases()].concat()
    }

    /// The names of its sizes.
    pub fn scales(&self) -> Vec<&str> {
        self.schedule.scales.iter().map(|(_, name)| name.as_str()).collect()
    }

    /// Asks for a shape or a scale by its position among `all_shapes` or the `scales`.
    pub fn request(&self, shape: Option<usize>, scale: Option<usize>) -> Request {
        Request { shape: shape.map(|at| self.all_shapes()[at]), scale: scale.map(|at| self.schedule.scales[at].0) }
    }

    /// Reads UTF-8 as a person may have typed it: with any blank lines and spacing.
    pub fn read(&self, file: &[u8]) -> Result<Input, InputFault> {
        self.read_up_to(file, Likeness::SameStart)
    }

    /// Refuses a row that looks more like its terminator than `allowed`.
    fn read_up_to(&self, file: &[u8], allowed: Likeness) -> Result<Input, InputFault> {
        let values = read::read(self.outline(), &String::from_utf8_lossy(file), allowed)?;
        let most_bytes = MOST_BYTES.max(2 * file.len());
        let too_long = InputFault { line: 1, kind: InputFaultKind::TooLong };
        let input = print::print(self.outline(), values, most_bytes).ok_or(too_long)?;
        Ok(self.witness(input.text()).unwrap_or(input))
    }

    fn witness(&self, text: &[u8]) -> Option<Input> {
        self.blueprint.witnesses.as_ref()?.find(text)
    }

    pub fn has_hidden_fields(&self) -> bool {
        self.blueprint.witnesses.is_some()
    }

    /// Whether an input that this spec can read is valid for certain. With hidden fields, only one that it built is.
    pub fn is_sure_of(&self, input: &Input) -> bool {
        !self.has_hidden_fields() || self.witness(input.text()).is_some()
    }

    /// Like `read`, but quicker where the text is not needed.
    pub fn columns(&self, file: &[u8]) -> Result<Columns<'_>, InputFault> {
        let values = read::read(self.outline(), &String::from_utf8_lossy(file), Likeness::SameStart)?;
        Ok(Columns { outline: self.outline(), values })
    }

    /// Reads an input that must be as this spec would make it: in the judge's exact layout, with no row that starts
    /// like its terminator.
    pub fn check(&self, text: &[u8]) -> Result<Input, InputFault> {
        let input = self.read_up_to(text, Likeness::None)?;
        if input.text() == text {
            return Ok(input);
        }
        let same = text.iter().zip(input.text()).take_while(|(given, exact)| given == exact);
        let line = 1 + same.filter(|(byte, _)| **byte == b'\n').count();
        Err(InputFault { line, kind: InputFaultKind::Layout })
    }

    /// A valid input near this one. It is the same only if no change was found.
    pub fn mutate(&self, input: &Input, dice: &mut Dice) -> Input {
        edit::mutate(self, input, dice)
    }

    /// The input with one of its sizes changed as `wanted`, if that can be valid.
    pub fn stretch(&self, input: &Input, wanted: &dyn Fn(usize) -> usize, dice: &mut Dice) -> Option<Input> {
        edit::stretch(self, input, wanted, dice)
    }

    /// Proposes smaller inputs, all valid, until none is kept. It leaves alone an input that is not valid.
    pub fn shrink(&self, shrinker: &mut Shrinker, seed: u64, expert: Option<&dyn Expert>) {
        self.shrink_within(shrinker, seed, expert, usize::MAX);
    }

    /// The same, where each search among fresh inputs gives up after so many.
    pub fn shrink_within(&self, shrinker: &mut Shrinker, seed: u64, expert: Option<&dyn Expert>, most_fresh: usize) {
        if let Ok(failing) = self.read(shrinker.best()) {
            let editing = edit::Editing { spec: self, expert };
            passes::shrink(shrinker, failing, &editing, &mut edit::Fresh::new(editing, seed), most_fresh);
        }
    }
}

fn prepared(mut outline: Outline, most_bytes: usize) -> (Blueprint, Vec<FieldProfile>) {
    outline.most_bytes = most_bytes.min(MOST_BYTES);
    analyse::analyse(&mut outline);
    let profiles = (0..outline.fields.len()).map(|field| FieldProfile::of(&outline, field)).collect();
    (Blueprint::new(outline), profiles)
}

/// The line of a spec on which a span starts, split around it.
fn place(text: &str, span: Span) -> SpecPlace {
    let line_start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[span.start..].find('\n').map_or(text.len(), |end| span.start + end);
    let piece_end = span.end.min(line_end);
    SpecPlace {
        line: 1 + text[..line_start].matches('\n').count(),
        before: text[line_start..span.start].to_owned(),
        piece: text[span.start..piece_end].to_owned(),
        after: text[piece_end..line_end].trim_end().to_owned(),
    }
}
