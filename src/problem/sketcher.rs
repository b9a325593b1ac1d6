//! Inputs of a chosen shape and size, from the problem's own spec or else from the one that is learnt.

use super::{Generator, Problem};
use crate::format::derive::Deriver;
use crate::format::spec::{Sketch, Spec};
use crate::judge::Effort;
use crate::model::{Case, Result};

#[derive(Clone, Copy)]
pub struct Sketcher<'a> {
    problem: &'a Problem,
    pub spec: &'a Spec,
    maker: Maker<'a>,
}

#[derive(Clone, Copy)]
enum Maker<'a> {
    Own(&'a dyn Generator),
    Derived(&'a Deriver),
}

impl Problem {
    /// Whether its own inputs come from a spec.
    pub fn is_generated_by_spec(&self) -> bool {
        self.generator.as_ref().is_some_and(|generator| generator.spec().is_some())
    }

    /// With `may_derive`, this learns a spec where the problem needs that.
    pub fn sketcher(&self, may_derive: bool) -> Result<Option<Sketcher<'_>>> {
        if let Some(generator) = self.generator.as_deref()
            && let Some(spec) = generator.spec()
        {
            return Ok(Some(Sketcher { problem: self, spec, maker: Maker::Own(generator) }));
        }
        let deriver = if may_derive { self.deriver()? } else { None };
        Ok(deriver.map(|deriver| Sketcher { problem: self, spec: deriver.spec(), maker: Maker::Derived(deriver) }))
    }
}

impl Sketcher<'_> {
    pub fn derives(&self) -> bool {
        matches!(self.maker, Maker::Derived(_))
    }

    /// A valid input with no answer yet, if one can be made.
    pub fn make(&self, sketch: &Sketch) -> Result<Option<Case>> {
        let case = match self.maker {
            Maker::Own(generator) => generator.follow(sketch)?,
            Maker::Derived(deriver) => deriver.make(sketch)?,
        };
        // What is meant to be large is wanted for its time and memory, however few bytes it has.
        let is_measured = sketch.recipe.extent.items().is_none();
        Ok(case.map(|case| Case { needs_fresh_process: case.needs_fresh_process || is_measured, ..case }))
    }

    /// Answers these inputs where it can. It keeps them up to the first derived one that the references drop.
    pub fn answer(&self, mut cases: Vec<Case>, effort: Effort) -> Result<Vec<Case>> {
        if !self.derives() {
            self.problem.answer_with(&mut cases, effort)?;
            return Ok(cases);
        }
        cases.into_iter().map_while(|case| self.problem.answer_derived(case).transpose()).collect()
    }
}
