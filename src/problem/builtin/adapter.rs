//! A typed built-in problem as a text-based `Problem`.

use super::schedule::{self, Drawn};
use super::{Builtin, Known, passes, writer};
use crate::corpus::{self, Entry};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::problem::{Case, Oracle, Origin, Problem};
use crate::run::Limits;
use crate::shrink::Shrinker;
use crate::text::tokens;
use std::marker::PhantomData;
use std::ops::Range;
use std::time::Duration;

/// All three problems have this memory limit.
const MEMORY: u64 = 512 * MIB;

pub struct Adapter<B>(pub B);

impl<B: Builtin> Problem for Adapter<B> {
    fn name(&self) -> &str {
        B::INFO.name
    }

    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(B::INFO.seconds), memory: MEMORY }
    }

    fn largest_file(&self) -> u64 {
        MIB
    }

    fn fixed_cases(&self) -> u64 {
        corpus::embedded(B::INFO.name).len() as u64
    }

    fn required_inputs(&self) -> Option<u64> {
        Some(schedule::required::<B>())
    }

    fn oracle(&self) -> Box<dyn Oracle> {
        Box::new(References::<B> { corpus: corpus::embedded(B::INFO.name), problem: PhantomData })
    }

    fn dispute(&self, input: &[u8]) -> Option<String> {
        B::dispute(&B::parse(input).ok()?)
    }

    fn shrink(&self, shrinker: &mut Shrinker, seed: u64) -> Result<()> {
        passes::shrink::<B>(shrinker, seed);
        Ok(())
    }

    fn known(&self) -> Option<&dyn Known> {
        Some(self)
    }
}

/// The first implementation answers every input. The second is asked before anyone is blamed.
struct References<B> {
    corpus: Vec<Entry>,
    problem: PhantomData<fn() -> B>,
}

fn case<B: Builtin>(input: &B::Input, origin: Origin) -> Case {
    let size = B::size(input);
    let mut dimensions = B::DIMENSIONS.iter().zip(size);
    Case {
        input: B::print(input),
        expected: writer::answer(B::answer(input)),
        origin,
        largest: dimensions.all(|(dimension, count)| count == *dimension.limits.end()),
    }
}

pub fn generated<B: Builtin>(drawn: Drawn<B::Input>) -> Case {
    let origin = Origin::Generated { shape: drawn.shape.into(), scale: Some(drawn.scale) };
    Case { largest: drawn.required, ..case::<B>(&drawn.input, origin) }
}

impl<B: Builtin> Oracle for References<B> {
    fn fixed(&mut self, index: u64) -> Result<Case> {
        let Entry { name, input, .. } = &self.corpus[index as usize];
        let invalid = |error| Error::judge(format!("corpus entry {name} is invalid: {error}"), input);
        Ok(case::<B>(&B::parse(input).map_err(invalid)?, Origin::Fixed(name.clone())))
    }

    fn generate(&mut self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        Ok(indices.map(|index| generated::<B>(schedule::nth::<B>(seed, index))).collect())
    }

    fn admit(&mut self, file: &[u8]) -> Result<std::result::Result<Case, String>> {
        let input = B::parse(file).map_err(|error| error.to_string());
        Ok(input.map(|input| case::<B>(&input, Origin::Given)))
    }

    fn accepts(&mut self, case: &Case, output: &[u8]) -> Result<bool> {
        Ok(tokens(&case.expected).eq(tokens(output)))
    }

    fn vouch(&mut self, case: &Case) -> Result<()> {
        let fault = match B::parse(&case.input) {
            Ok(input) => B::compare(&input).map(|disagreement| disagreement.to_string()),
            Err(error) => Some(format!("an invalid input was made: {error}")),
        };
        fault.map_or(Ok(()), |fault| Err(Error::judge(fault, &case.input)))
    }
}
