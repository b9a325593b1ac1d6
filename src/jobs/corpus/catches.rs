//! Which variants of which mistakes an input catches.

use crate::model::{Case, Result, Verdict};
use crate::problem::{Model, Problem, Variant};
use rayon::prelude::*;

pub struct Catalogue<'a> {
    problem: &'a Problem,
    pub variants: Vec<Variant>,
    readings: Vec<Variant>,
    models: Vec<Model>,
}

impl<'a> Catalogue<'a> {
    /// It is empty for a problem with no known mistakes.
    pub fn of(problem: &'a Problem) -> Result<Self> {
        Self::of_some(problem, |_| true)
    }

    /// With only the mistake of this id, so that no other is built.
    pub fn of_one(problem: &'a Problem, id: &str) -> Result<Self> {
        Self::of_some(problem, |variant| variant.id == id)
    }

    fn of_some(problem: &'a Problem, is_wanted: impl Fn(&Variant) -> bool) -> Result<Self> {
        let Some(mistakes) = problem.mistakes.as_deref() else {
            return Ok(Self { problem, variants: Vec::new(), readings: Vec::new(), models: Vec::new() });
        };
        let mut variants = mistakes.variants();
        variants.retain(is_wanted);
        let models = Vec::from_par_iter(variants.par_iter().map(|variant| mistakes.model_of(variant)));
        Ok(Self {
            problem,
            readings: mistakes.readings(),
            models: models.into_iter().collect::<Result<_>>()?,
            variants,
        })
    }

    /// A failure that is in doubt is only held, so it counts only for a mistake that has no others.
    pub fn catches(&self, case: &Case, variant: usize) -> Result<Option<Verdict>> {
        let is_reading = || self.readings.contains(&self.variants[variant]);
        let verdict = self.models[variant](case)?.map(|failure| failure.verdict);
        Ok(verdict.filter(|&verdict| is_reading() || self.problem.doubt(case, verdict).is_none()))
    }

    /// The short name of the mistake that an entry of this name is there to catch.
    pub fn purpose(&self, name: &str) -> Option<&str> {
        let unnumbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
        let is_meant =
            |variant: &&Variant| variant.is_called(name) || unnumbered.is_some_and(|(base, _)| variant.is_called(base));
        self.variants.iter().find(is_meant).map(Variant::short_name)
    }
}
