//! A learnt spec: a base that the validator vouches for, and promises that may be let go.

use super::bounds::{Bounded, bounded};
use super::promises::{Promise, Strength, notice, test_cases, with_promises};
use super::text::{Edit, Skeleton, bound, name_of};
use crate::format::dice::Dice;
use crate::format::shapes::Shape;
use crate::format::spec::expr::{Expr, FieldId};
use crate::format::spec::generate::Recipe;
use crate::format::spec::generate::schedule::Scale;
use crate::format::spec::generate::sizes::Extent;
use crate::format::spec::outline::{Domain, Outline};
use crate::format::spec::{Accepts, Checker, Input, Spec, Vetted};
use crate::model::{InputFaultKind, Result};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The sizes of the draws that show how well a spec fits its validator.
const TRIAL_ITEMS: [i128; 12] = [3, 3, 4, 4, 6, 6, 8, 8, 12, 12, 20, 40];
/// The promises must leave inputs of this many items. Otherwise one of them only holds in small inputs.
const ROOMY_ITEMS: i128 = 40;
/// Enough for those, and it bounds the work on a promise that cannot be kept.
const TRIAL_BYTES: usize = 64 << 10;
const SHRINKING_BYTES: usize = 16 << 10;

pub struct Learnt {
    pub base: Arc<Spec>,
    pub(in crate::format) promises: Vec<Promise>,
    /// The fields whose upper bounds are banrye's own.
    pub(in crate::format) guessed: BTreeSet<FieldId>,
    /// The fields whose lower bounds are only as low as some edit of an example was seen to go.
    probed: Vec<FieldId>,
    /// Whether the base is the user's, whose text is only ever added to.
    pub(super) is_typed: bool,
    pub(super) inputs: Vec<Input>,
    examples: Arc<[Vec<u8>]>,
    accepts: Accepts,
}

impl Learnt {
    /// `None` if the skeleton does not accept every example.
    pub(super) fn of_skeleton(
        skeleton: &Skeleton,
        examples: &Arc<[Vec<u8>]>,
        accepts: &Accepts,
    ) -> Result<Option<Self>> {
        let Some(Bounded { spec, inputs, guessed }) = bounded(skeleton, examples, accepts)? else { return Ok(None) };
        let fields = &spec.outline().fields;
        let probed = (0..fields.len()).filter(|&field| !skeleton.declared.contains(&fields[field].name)).collect();
        Ok(Some(Self { guessed, probed, is_typed: false, ..Self::of(Arc::new(spec), inputs, examples, accepts)? }))
    }

    pub(super) fn beside(typed: Arc<Spec>, examples: &Arc<[Vec<u8>]>, accepts: &Accepts) -> Result<Option<Self>> {
        let Some(inputs) = examples.iter().map(|example| typed.read(example).ok()).collect() else { return Ok(None) };
        Ok(Some(Self::of(typed, inputs, examples, accepts)?))
    }

    fn of(base: Arc<Spec>, inputs: Vec<Input>, examples: &Arc<[Vec<u8>]>, accepts: &Accepts) -> Result<Self> {
        let (promises, examples, accepts) = (notice(&base, &inputs), Arc::clone(examples), Arc::clone(accepts));
        let mut learnt = Self {
            base,
            promises,
            guessed: BTreeSet::new(),
            probed: Vec::new(),
            is_typed: true,
            inputs,
            examples,
            accepts,
        };
        learnt.set_aside_what_cannot_be_kept();
        learnt.ask_about_repeats()?;
        Ok(learnt)
    }

    pub(in crate::format) fn outline(&self) -> &Outline {
        self.base.outline()
    }

    /// Whether every bound is the validator's own, and the examples are printed again with all their blank lines.
    pub(super) fn is_wholly_declared(&self) -> bool {
        self.probed.is_empty()
            && self.inputs.iter().zip(self.examples.iter()).all(|(input, example)| input.text() == example)
    }

    pub(in crate::format) fn name_of(&self, field: FieldId) -> Option<String> {
        name_of(self.outline(), field)
    }

    pub(in crate::format) fn greatest_seen(&self, field: FieldId) -> i128 {
        self.inputs.iter().map(|input| self.base.greatest(input, field)).max().unwrap_or(0)
    }

    /// The spec with some of the promises, by their positions, and with further edits of the base.
    pub(in crate::format) fn spec(
        &self,
        keeps: impl Fn(usize, &Promise) -> bool,
        edits: Vec<Edit>,
        most_bytes: usize,
    ) -> Option<Spec> {
        let kept = self
            .promises
            .iter()
            .enumerate()
            .filter(|(at, promise)| promise.strength != Strength::Unkept && keeps(*at, promise));
        let text = with_promises(self.outline(), kept.map(|(_, promise)| promise), edits);
        Spec::for_example(&text, most_bytes, self.inputs[0].text(), Some(&self.base))
    }

    /// Without a spec, it draws from the base.
    pub(in crate::format) fn vetted(&self, spec: Option<Spec>) -> Vetted {
        let spec = spec.map_or_else(|| Arc::clone(&self.base), Arc::new);
        Vetted::new(spec, Arc::clone(&self.accepts), Arc::clone(&self.examples))
    }

    /// How many of some small draws the validator accepts as they are, and how many there were.
    pub(in crate::format) fn accepted_draws(&self) -> Result<(usize, usize)> {
        let Some(spec) = self.spec(|_, _| true, Vec::new(), TRIAL_BYTES) else { return Ok((0, TRIAL_ITEMS.len())) };
        let mut accepted = 0;
        for (number, items) in (0..).zip(TRIAL_ITEMS) {
            let recipe = Recipe::new(Shape::Uniform, Extent::About(items));
            let drawn = spec.follow(Scale::Small, &recipe, &mut Dice::seeded(0, number));
            accepted += usize::from((self.accepts)(drawn.input.text())?);
        }
        Ok((accepted, TRIAL_ITEMS.len()))
    }

    /// Promises that each hold may together leave nothing that the generator can find. The later ones then give way.
    fn set_aside_what_cannot_be_kept(&mut self) {
        let can_draw = |learnt: &Self, count: usize| {
            let recipe = Recipe::new(Shape::Uniform, Extent::About(ROOMY_ITEMS));
            let Some(spec) = learnt.spec(|at, _| at < count, Vec::new(), TRIAL_BYTES) else { return false };
            (0..3).any(|number| spec.follow(Scale::Medium, &recipe, &mut Dice::seeded(0, number)).obstacle.is_none())
        };
        if can_draw(self, self.promises.len()) || !can_draw(self, 0) {
            return;
        }
        for at in 0..self.promises.len() {
            if !can_draw(self, at + 1) {
                self.promises[at].strength = Strength::Unkept;
            }
        }
    }

    /// A promise of distinct values that may be chance becomes firm, unless the validator is seen to accept a repeat.
    fn ask_about_repeats(&mut self) -> Result<()> {
        for at in (0..self.promises.len())
            .rev()
            .filter(|&at| self.promises[at].strength == Strength::Chance)
            .collect::<Vec<_>>()
        {
            let is_let_go = |other: usize, promise: &Promise| other >= at && promise.strength == Strength::Chance;
            let without = self.spec(|other, promise| !is_let_go(other, promise), Vec::new(), TRIAL_BYTES);
            let only_this = Checker::of(&with_promises(self.outline(), self.promises[at..=at].iter(), Vec::new()));
            let mut accepts_a_repeat = false;
            if let (Some(without), Some(only_this)) = (without, only_this) {
                for (number, items) in (0..).zip(TRIAL_ITEMS) {
                    let shape = if number % 2 == 0 { Shape::FewValues } else { Shape::Tiny };
                    let recipe = Recipe::new(shape, Extent::About(items));
                    let input = without.follow(Scale::Small, &recipe, &mut Dice::seeded(0, number)).input;
                    accepts_a_repeat =
                        accepts_a_repeat || (!only_this.accepts(input.text()) && (self.accepts)(input.text())?);
                }
            }
            if !accepts_a_repeat {
                self.promises[at].strength = Strength::Firm;
            }
        }
        Ok(())
    }

    /// The first promise that an input breaks. An error is for an input that even the base does not accept.
    pub(in crate::format) fn broken_promise(&self, input: &[u8]) -> std::result::Result<Option<String>, Unread> {
        let checker = Checker::of(&with_promises(self.outline(), self.promises.iter(), Vec::new())).ok_or(Unread)?;
        match checker.fault(input).map(|fault| fault.kind) {
            None => Ok(None),
            Some(InputFaultKind::Broken { promise }) if self.promises.iter().any(|learnt| learnt.text == promise) => {
                Ok(Some(promise))
            }
            Some(_) => Err(Unread),
        }
    }

    /// The specs by which to shrink an input: one with the firm promises that it keeps, and then a loose one, since the
    /// validator may let it go below those. There are none if it does not have this format.
    pub fn specs_to_shrink(&self, input: &[u8]) -> Vec<Spec> {
        // The work on a promise that is hard to keep follows the room.
        let (room, mut broken) = (SHRINKING_BYTES.max(2 * input.len()), Vec::new());
        let promised = loop {
            let keeps = |_, promise: &Promise| promise.strength == Strength::Firm && !broken.contains(&promise.text);
            let Some(spec) = self.spec(keeps, self.lowered(1), room) else { return Vec::new() };
            match spec.read(input).map_err(|fault| fault.kind) {
                Ok(_) => break spec,
                Err(InputFaultKind::Broken { promise }) if !broken.contains(&promise) => broken.push(promise),
                Err(_) => return Vec::new(),
            }
        };
        let loose = self.spec(|_, _| false, self.lowered(0), room).filter(|loose| loose.text() != promised.text());
        [promised].into_iter().chain(loose).collect()
    }

    /// Says whether a smaller input still has each structure that was learnt, of those that this one has. A validator that
    /// does not check for a tree would let shrinking leave it.
    pub fn structure_of(&self, input: &[u8]) -> impl Fn(&[u8]) -> bool + use<> {
        let checker =
            |promise: &Promise| Checker::of(&with_promises(self.outline(), self.premises_of(promise), self.lowered(0)));
        let structures =
            self.promises.iter().filter(|promise| promise.strength == Strength::Firm && promise.is_structure());
        let mut kept: Vec<_> =
            structures.filter_map(|promise| Some((promise.text.clone(), checker(promise)?))).collect();
        kept.retain(|(_, checker)| checker.accepts(input));
        move |smaller| {
            let breaks = |(text, checker): &(String, Checker)| {
                checker
                    .fault(smaller)
                    .is_some_and(|fault| fault.kind == InputFaultKind::Broken { promise: text.clone() })
            };
            !kept.iter().any(breaks)
        }
    }

    /// A promise, after the comparisons that may be what makes its fields the ends of edges.
    fn premises_of<'a>(&'a self, promise: &'a Promise) -> impl Iterator<Item = &'a Promise> {
        self.promises.iter().filter(|other| other.is_upper_bound()).chain([promise])
    }

    /// The edits that let probed sizes go down to `least`, and values to 1. A promise may have stopped the probe early.
    fn lowered(&self, least: i128) -> Vec<Edit> {
        let (outline, mut edits) = (self.outline(), Vec::new());
        for field in self.probed.iter().map(|&field| &outline.fields[field]) {
            let (Domain::Number { places }, &Expr::Number(low)) = (&field.domain, &field.low) else { continue };
            let floor = if field.is_size { least } else { i128::from(*places == 0) };
            if let Some((_, high)) = outline.text[field.span.clone()].split_once("..").filter(|_| low > floor) {
                edits.push(Edit { span: field.span.clone(), text: format!("{}..{high}", bound(floor, *places)) });
            }
        }
        edits
    }

    /// The first count that is of the same order as the greatest, such as the nodes of a graph. Failing a count, it is
    /// the longest word, the number of cases or the greatest number.
    pub(in crate::format) fn main_field(&self) -> Option<FieldId> {
        let (outline, cases) = (self.outline(), test_cases(self.outline()).map(|(_, count)| count));
        // Only the narrowed spec knows that a number which counts no list is a count of nodes.
        let narrowed = self.spec(|_, promise| promise.strength == Strength::Firm, Vec::new(), TRIAL_BYTES);
        let sizes = &narrowed.as_ref().unwrap_or(&self.base).schedule.sizes;
        let high = |field: FieldId| outline.fields[field].hull.high;
        let is_number = |&field: &FieldId| matches!(outline.fields[field].domain, Domain::Number { places: 0 });
        let (counts, lengths): (Vec<_>, Vec<_>) =
            sizes.iter().filter(|&&size| Some(size) != cases).partition(|size| is_number(size));

        let most = counts.iter().map(|&count| high(count)).max().unwrap_or(0);
        let count = counts.into_iter().find(|&count| high(count) >= most / 10);
        let longest = || lengths.into_iter().rev().max_by_key(|&length| self.greatest_seen(length));
        let greatest = || (0..outline.fields.len()).rev().filter(is_number).max_by_key(|&field| high(field));
        count.or_else(longest).or(cases).or_else(greatest)
    }
}

/// An input does not have the format that was learnt.
pub struct Unread;
