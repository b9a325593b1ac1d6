//! A spec that is not the whole truth, because a generator or a validator program stands beside it.

use super::spec::{Specified, up_to_a_large_one};
use crate::format::spec::{Accepts, Drawn, Sketch, Spec, Vetted};
use crate::model::{Call, Case, Error, Invalid, JudgeFault, LARGE_INPUT, Quantity, Result, Warning};
use crate::problem::{Generator, Validator, Validity, Vouched};
use std::ops::Range;
use std::sync::Arc;

pub struct Narrowed {
    pub spec: Specified,
    pub program: Option<Arc<dyn Validator>>,
}

impl Validator for Narrowed {
    fn validity(&self) -> Validity {
        self.program.as_ref().map_or(Validity::Validator("--spec".into()), |program| program.validity())
    }

    fn admit(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>> {
        match (self.spec.admit(file)?, &self.program) {
            (Ok(case), Some(program)) => program.admit(&case.input),
            (admitted, _) => Ok(admitted),
        }
    }

    fn complaints(&self, inputs: &[&[u8]]) -> Result<Vec<Option<Invalid>>> {
        let first = self.spec.complaints(inputs)?;
        let Some(program) = &self.program else { return Ok(first) };
        Ok(first.into_iter().zip(program.complaints(inputs)?).map(|(first, second)| first.or(second)).collect())
    }

    fn allows_edit(&self, input: &[u8]) -> Result<bool> {
        Ok(self.spec.allows_edit(input)?
            && self.program.as_ref().map_or(Ok(true), |program| program.allows_edit(input))?)
    }

    fn vouch(&self, input: &[u8]) -> Result<Vouched> {
        let vouched = self.spec.vouch(input)?;
        self.program.as_ref().map_or(Ok(vouched), |program| program.vouch(input))
    }
}

/// The spec's inputs that keep the validator's further promises.
pub struct VettedGenerator {
    spec: Specified,
    program: Arc<dyn Validator>,
    vetted: Vetted,
}

impl VettedGenerator {
    /// `samples` are inputs that the validator accepts.
    pub fn new(spec: Specified, program: Arc<dyn Validator>, samples: Vec<Vec<u8>>) -> Self {
        let asked = Arc::clone(&program);
        // A complaint is confirmed in a fresh process, which would take most of the time where most draws are rejected.
        // But only it waits for a slow validator to read a large input.
        let accepts: Accepts = Arc::new(move |input| match input.len() {
            ..=LARGE_INPUT => asked.allows_edit(input),
            _ => Ok(asked.complaints(&[input])?.iter().all(Option::is_none)),
        });
        Self { vetted: Vetted::new(Arc::clone(&spec.spec), accepts, samples.into()), spec, program }
    }

    fn none_accepted(&self, rejected: Drawn) -> Result<Case> {
        // A validator that accepts it when asked again is taken at its later word, and `vouch` asks once more.
        let Some(why) = self.program.complaints(&[rejected.input.text()])?.pop().flatten() else {
            return Ok(self.spec.case(rejected));
        };
        let call = Call { program: "--spec".into(), arguments: Vec::new() };
        Err(Error::judge(JudgeFault::InvalidGenerated { call, why, only_white_space: false }, rejected.input.text()))
    }
}

impl Generator for VettedGenerator {
    fn required(&self) -> u64 {
        self.spec.required()
    }

    fn quantities(&self) -> Vec<Quantity> {
        self.spec.quantities()
    }

    fn quantities_of(&self, input: &[u8]) -> Vec<i64> {
        self.spec.quantities_of(input)
    }

    fn spec(&self) -> Option<&Arc<Spec>> {
        Some(&self.spec.spec)
    }

    fn follow(&self, sketch: &Sketch) -> Result<Option<Case>> {
        let drawn = self.vetted.follow(sketch.scale, &sketch.recipe, &mut sketch.dice())?;
        Ok(drawn.map(|drawn| self.spec.case(drawn)))
    }

    fn generate(&self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        up_to_a_large_one(indices, |index| match self.vetted.nth(seed, index)? {
            Ok(drawn) => Ok(self.spec.case(drawn)),
            Err(rejected) => self.none_accepted(rejected),
        })
    }

    fn warning(&self) -> Option<Warning> {
        self.spec.warning()
    }
}
