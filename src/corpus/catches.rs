//! Which variants of which mistakes an input catches.

use crate::contestant::judge_model;
use crate::problem::Case;
use crate::problem::builtin::known::{Known, Model};
use crate::problem::builtin::mistake::Variant;

pub struct Catalogue<'a> {
    known: &'a dyn Known,
    pub variants: Vec<Variant>,
    models: Vec<Model>,
}

impl<'a> Catalogue<'a> {
    pub fn of(known: &'a dyn Known) -> Self {
        let variants = known.variants();
        Self { known, models: variants.iter().map(|&variant| known.model(variant)).collect(), variants }
    }

    /// A failure on a disputed input is only held, so it does not count against another mistake.
    pub fn catches(&self, case: &Case, variant: usize) -> bool {
        judge_model(self.models[variant](&case.input), case).is_some()
            && (self.known.is_reading(self.variants[variant]) || self.known.dispute(&case.input).is_none())
    }

    /// The mistake that an entry of this name is there to catch.
    pub fn purpose(&self, name: &str) -> Option<&'static str> {
        let unnumbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
        let base = unnumbered.map_or(name, |(base, _)| base);
        self.variants.iter().map(|variant| variant.id).find(|&id| id == base)
    }
}
