//! Draws large inputs for the validator, within a budget.

use crate::format::dice::Dice;
use crate::format::learn::farthest::Probe;
use crate::format::learn::learnt::Learnt;
use crate::format::learn::text::round;
use crate::format::shapes::Shape;
use crate::format::spec::expr::FieldId;
use crate::format::spec::generate::Recipe;
use crate::format::spec::generate::schedule::Scale;
use crate::format::spec::generate::sizes::Extent;
use crate::format::spec::{Input, Vetted};
use crate::model::Result;
use std::cell::Cell;

/// Once the tries have taken this many bytes, only far smaller inputs are tried. Limits are round as a rule, and so
/// are found well before that.
const MOST_SPENT: usize = 40 << 20;
const LAST_ROOM: usize = 256 << 10;
/// A size that is not being raised is at its least, or at this if the validator wants more than that.
pub const SMALL: i128 = 6;

#[derive(Clone, Copy)]
pub struct Limit {
    pub most: i128,
    pub stop: Stop,
}

/// Why a size or a total goes no further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    ValidatorsLimit,
    /// A larger input was refused, perhaps for a promise that it broke.
    Refusal,
    /// No larger input was tried.
    Untried,
}

impl Limit {
    pub fn promise(self, name: &str) -> String {
        format!("where {name} <= {}  # limit", round(self.most))
    }

    pub fn caveat(self, name: &str) -> Option<String> {
        let most = round(self.most);
        (self.stop != Stop::ValidatorsLimit)
            .then(|| format!("# {most} is only as far as {name} was tried. Take its limit from the statement."))
    }
}

/// A size may also stop growing because our larger inputs break a promise. That happens at no round number.
pub fn is_round(size: i128) -> bool {
    let is_round = |size: i128| size.count_ones() == 1 || size.to_string().trim_end_matches('0').len() <= 2;
    is_round(size) || (size >= 99 && is_round(size + 1))
}

pub struct SizeProber<'a> {
    pub learnt: &'a Learnt,
    pub vetted: Vetted,
    /// The bytes of the inputs that the validator was given.
    spent: Cell<usize>,
}

impl<'a> SizeProber<'a> {
    pub fn new(learnt: &'a Learnt, vetted: Vetted) -> Self {
        Self { learnt, vetted, spent: Cell::new(0) }
    }

    pub fn counts_cases(&self, size: FieldId) -> bool {
        self.vetted.spec().profiles[size].size.counts_cases
    }

    /// Every size at its greatest, in one test case if there are any.
    pub fn largest_case(&self) -> (Input, Recipe) {
        let sizes = self.vetted.spec().schedule.sizes.iter();
        self.draw(sizes.filter(|&&size| self.counts_cases(size)).map(|&cases| (cases, 1)).collect())
    }

    pub fn draw(&self, caps: Vec<(FieldId, i128)>) -> (Input, Recipe) {
        // The largest input has few test cases, so as to leave room for what is in them.
        let many_cases = caps.iter().find(|&&(size, cap)| self.counts_cases(size) && cap > SMALL);
        let extent = many_cases.map_or(Extent::Largest, |&(cases, _)| Extent::Greatest(cases));
        let recipe = Recipe { caps, ..Recipe::new(Shape::Uniform, extent) };
        let dice = &mut Dice::seeded(0, self.spent.get() as u64);
        (self.vetted.spec().follow(Scale::Largest, &recipe, dice).input, recipe)
    }

    /// Returns whether the budget allows a try at this input.
    pub fn spend(&self, input: &Input) -> bool {
        let (bytes, spent) = (input.text().len(), self.spent.get());
        let is_allowed = spent <= MOST_SPENT || bytes <= LAST_ROOM;
        if is_allowed {
            self.spent.set(spent + bytes + 1);
        }
        is_allowed
    }

    pub fn accepts(&self, (input, recipe): &(Input, Recipe)) -> Result<Probe> {
        let dice = &mut Dice::seeded(1, self.spent.get() as u64);
        if !self.spend(input) {
            return Ok(Probe::Unknown);
        }
        Ok(self.vetted.at_full_size(input, recipe, dice)?.is_some().into())
    }
}
