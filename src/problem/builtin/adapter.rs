//! A typed built-in problem as a set of capabilities, which deal in text.

use super::scale::{Scale, Size};
use super::schedule::{self, Drawn};
use super::typed::{Builtin, Mistake, Modelled, Solved};
use super::{corpus, latest, writer};
use crate::base::text::decode;
use crate::format::dice::Dice;
use crate::format::spec::{Expert, Spec};
use crate::judge::OneInteger;
use crate::model::{
    BOJ, Case, Disagreement, Doubt, Error, Invalid, JudgeFault, KnownLimits, Limits, MIB, Origin, Result, Verdict,
};
use crate::problem::{
    Exhaustive, Format, Generator, Implementations, Languages, Mistakes, Model, Problem, References, ShapeChoice,
    Shapes, Validator, Validity, Variant, Vouched,
};
use crate::shrink::Shrinker;
use std::marker::PhantomData;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// All three problems have this memory limit.
const MEMORY: u64 = 512 * MIB;

struct Adapter<B>(PhantomData<B>);

pub fn problem<B: Solved + Modelled>() -> Problem {
    let adapter = || Adapter::<B>(PhantomData);
    let limits = Limits { time: Duration::from_secs(B::SECONDS), memory: MEMORY };
    Problem {
        languages: Languages { judge: Some(&BOJ), known_limits: KnownLimits::BOTH, ..Languages::default() },
        largest_file: MIB,
        fixed: corpus::embedded(B::NAME),
        generator: Some(Box::new(adapter())),
        shapes: Some(Box::new(adapter())),
        validator: Some(Arc::new(adapter())),
        format: Some(Box::new(adapter())),
        references: Some(Box::new(adapter())),
        implementations: Some(Box::new(adapter())),
        doubts: Some(doubt::<B>),
        mistakes: Some(Box::new(adapter())),
        drawing: Some(B::DRAWING),
        listing: Some(B::LISTING),
        ..Problem::new(B::NAME, limits, Arc::new(OneInteger))
    }
}

/// No reading of a statement excuses a crash or a time-out.
fn doubt<B: Solved>(case: &Case, verdict: Verdict) -> Option<Doubt> {
    (verdict == Verdict::WrongAnswer).then(|| B::doubt(&*latest::parse::<B>(&case.input).ok()?)).flatten()
}

/// It comes with its answer, which saves reading the text back.
fn generated<B: Solved>(drawn: Drawn<B::Input>) -> Case {
    Case {
        quantities: Vec::new(),
        input: B::print(&drawn.input),
        expected: Some(writer::answer(B::answer(&drawn.input))),
        origin: Origin::Generated { shape: drawn.shape.into(), scale: Some(drawn.scale.into()) },
        needs_fresh_process: drawn.required,
        group: None,
        is_unfair: false,
    }
}

impl<B: Solved> Generator for Adapter<B> {
    fn required(&self) -> u64 {
        schedule::required::<B>()
    }

    fn generate(&self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        Ok(indices.map(|index| generated::<B>(schedule::nth::<B>(seed, index))).collect())
    }
}

impl<B: Solved> Shapes for Adapter<B> {
    fn shapes(&self) -> Vec<(&'static str, &'static str)> {
        B::SHAPES.iter().map(|shape| (shape.name, shape.about)).collect()
    }

    fn scales(&self) -> Vec<&str> {
        Scale::all(B::DIMENSIONS).into_iter().map(|scale| scale.name(B::DIMENSIONS)).collect()
    }

    fn draw(&self, dice: &mut Dice, index: u64, choice: ShapeChoice) -> Case {
        let scale = choice.scale.map(|scale| Scale::all(B::DIMENSIONS)[scale]);
        generated::<B>(schedule::draw::<B>(dice, index, scale, choice.shape))
    }
}

impl<B: Builtin> Validator for Adapter<B> {
    fn validity(&self) -> Validity {
        Validity::Certain
    }

    fn admit(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>> {
        Ok(B::parse(decode(file).text.as_bytes()).map_err(Invalid::Format).map(|input| {
            let mut counts = B::DIMENSIONS.iter().zip(B::size(&input));
            let is_largest = counts.all(|(dimension, count)| count == *dimension.limits.end());
            Case { needs_fresh_process: is_largest, ..Case::unanswered(B::print(&input), Origin::Given) }
        }))
    }

    fn complaints(&self, inputs: &[&[u8]]) -> Result<Vec<Option<Invalid>>> {
        Ok(inputs.iter().map(|input| B::parse(input).err().map(Invalid::Format)).collect())
    }

    fn allows_edit(&self, input: &[u8]) -> Result<bool> {
        Ok(latest::parse::<B>(input).is_ok())
    }

    fn vouch(&self, input: &[u8]) -> Result<Vouched> {
        read_back::<B>(input).map(|_| Vouched::Yes)
    }
}

impl<B: Builtin> Format for Adapter<B> {
    fn shrink(&self, shrinker: &mut Shrinker, seed: u64) {
        B::spec().shrink(shrinker, seed, Some(self));
    }

    fn searches_smaller_sizes(&self) -> bool {
        true
    }

    fn spec(&self) -> Option<&Spec> {
        Some(B::spec())
    }
}

impl<B: Builtin> Expert for Adapter<B> {
    fn shapes(&self) -> usize {
        B::SHAPES.len()
    }

    fn shaped(&self, shape: usize, size: &[usize], dice: &mut Dice) -> Vec<u8> {
        B::print(&(B::SHAPES[shape].make)(dice, padded(size)))
    }

    fn cost(&self, size: &[usize]) -> usize {
        B::cost(padded(size))
    }

    fn select(&self, input: &[u8], dimension: usize, items: &[usize]) -> Option<Vec<u8>> {
        Some(B::print(&B::select(&*latest::parse::<B>(input).ok()?, dimension, items)?))
    }

    fn moves(&self, input: &[u8]) -> Vec<Vec<u8>> {
        B::parse(input).iter().flat_map(B::moves).map(|moved| B::print(&moved)).collect()
    }
}

fn padded(counts: &[usize]) -> Size {
    std::array::from_fn(|dimension| counts.get(dimension).copied().unwrap_or(0))
}

/// The first implementation answers every input. The second is asked before anyone is blamed.
impl<B: Solved> References for Adapter<B> {
    fn count(&self) -> usize {
        2
    }

    fn are_instant(&self) -> bool {
        true
    }

    fn answer(&self, cases: &mut [Case]) -> Result<()> {
        for case in cases.iter_mut().filter(|case| case.expected.is_none()) {
            case.expected = Some(writer::answer(B::answer(&*read_back::<B>(&case.input)?)));
        }
        Ok(())
    }

    /// The embedded corpus has no stored answers: `corpus check` holds its files to the oracle.
    fn answer_given(&self, case: &mut Case, _: Option<(String, Vec<u8>)>) -> Result<()> {
        self.answer(std::slice::from_mut(case))
    }

    fn answer_edited(&self, case: &mut Case) -> Result<bool> {
        self.answer(std::slice::from_mut(case)).map(|()| true)
    }

    fn vouch(&self, case: &Case) -> Result<Vouched> {
        match self.compare(&case.input) {
            Some(disagreement) => Err(Error::judge(JudgeFault::ImplementationsDiffer(disagreement), &case.input)),
            None => Ok(Vouched::Yes),
        }
    }
}

/// For an input that is known to be valid.
fn read_back<B: Builtin>(input: &[u8]) -> Result<Rc<B::Input>> {
    latest::parse::<B>(input)
        .map_err(|fault| Error::judge(JudgeFault::ImplementationsDiffer(Disagreement::Unreadable(fault)), input))
}

impl<B: Solved> Implementations for Adapter<B> {
    fn names(&self) -> [&'static str; 2] {
        B::IMPLEMENTATIONS
    }

    fn compare(&self, input: &[u8]) -> Option<Disagreement> {
        latest::parse::<B>(input).map_or_else(|fault| Some(Disagreement::Unreadable(fault)), |input| B::compare(&input))
    }

    fn exhaustive(&self) -> Exhaustive {
        B::EXHAUSTIVE
    }
}

impl<B: Modelled> Mistakes for Adapter<B> {
    fn variants(&self) -> Vec<Variant> {
        B::all_variants()
    }

    fn readings(&self) -> Vec<Variant> {
        let other = B::OTHER_READINGS;
        let all = B::MISTAKES.iter().chain([&other]).flat_map(Mistake::numbered);
        all.filter(|&(_, rules)| B::is_reading(rules)).map(|(variant, _)| variant).collect()
    }

    fn model(&self, made: &[Variant]) -> Result<Option<Model>> {
        let model = |rules| -> Model {
            Box::new(move |case| Ok(B::predict(rules, &*read_back::<B>(&case.input)?).failure(case)))
        };
        Ok(B::rules_of(made).map(model))
    }

    fn are_instant(&self) -> bool {
        true
    }
}
