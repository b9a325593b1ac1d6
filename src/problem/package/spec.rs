//! A spec as a problem's generator, shapes, validator and format.

use super::files::{Package, SpecSource};
use crate::base::files;
use crate::base::text::decode;
use crate::format::dice::Dice;
use crate::format::spec::{Drawn, MOST_BYTES, Rejections, Sketch, Spec};
use crate::judge::Tokens;
use crate::model::{
    Call, Case, Error, Invalid, JudgeFault, LARGE_INPUT, MIB, Origin, Quantity, Result, ShownPath, Warning,
};
use crate::problem::{Format, Generator, Problem, ShapeChoice, Shapes, Validator, Validity, Vouched};
use crate::shrink::Shrinker;
use std::ops::Range;
use std::sync::Arc;

/// The inputs that a spec describes.
#[derive(Clone, Debug)]
pub struct Specified {
    pub(super) spec: Arc<Spec>,
    rejections: Arc<Rejections>,
}

impl Specified {
    pub fn read(source: &SpecSource) -> Result<Self> {
        match source {
            SpecSource::Text(text) => Self::parse(text, None, MOST_BYTES),
            SpecSource::File(path) => {
                Self::parse(&decode(&files::read(path, MIB)?).text, Some(path.shown()), MOST_BYTES)
            }
        }
    }

    fn parse(text: &str, file: Option<String>, most_bytes: usize) -> Result<Self> {
        let spec =
            Spec::parse_within(text, most_bytes).map_err(|fault| Error::Spec { file, fault: Box::new(fault) })?;
        Ok(Self { spec: Arc::new(spec), rejections: Arc::default() })
    }

    /// Nothing can check the hidden values of a saved input, so it is only vouched for while the spec stays the same.
    pub fn generator_version(&self) -> Option<String> {
        self.spec.has_hidden_fields().then(|| files::fingerprint(self.spec.text().as_bytes()))
    }

    pub(super) fn case(&self, drawn: Drawn) -> Case {
        self.rejections.note(&drawn);
        let origin = Origin::Generated { shape: drawn.shape.into(), scale: Some(drawn.scale.to_owned().into()) };
        let quantities = self.spec.quantities_of(&drawn.input);
        let case = Case::measured_if_large(drawn.input.into_text(), origin);
        Case { needs_fresh_process: case.needs_fresh_process || drawn.is_largest, quantities, ..case }
    }

    /// Becomes the problem's generator and its shapes.
    pub fn generate_for(&self, problem: &mut Problem) {
        problem.generator = Some(Box::new(self.clone()));
        problem.shapes = Some(Box::new(self.clone()));
        problem.warnings.extend(self.spec.is_trimmed().then_some(Warning::LargestTrimmed { most_bytes: MOST_BYTES }));
    }

    /// Becomes the problem's validator and its format.
    pub fn validate_for(&self, problem: &mut Problem) {
        problem.validator = Some(Arc::new(self.clone()));
        problem.format = Some(Box::new(self.clone()));
    }
}

/// A problem that has only a spec, whose generated inputs have at most so many bytes.
pub fn of_spec(text: &str, most_bytes: usize) -> Result<Problem> {
    let specified = Specified::parse(text, None, most_bytes)?;
    let mut problem = Problem::new("spec", Package::empty(String::new()).limits, Arc::new(Tokens::default()));
    specified.generate_for(&mut problem);
    specified.validate_for(&mut problem);
    Ok(problem)
}

/// A batch never holds several large inputs.
pub(super) fn up_to_a_large_one(indices: Range<u64>, nth: impl Fn(u64) -> Result<Case>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for index in indices {
        cases.push(nth(index)?);
        if cases.last().is_some_and(|case| case.input.len() > LARGE_INPUT) {
            break;
        }
    }
    Ok(cases)
}

impl Generator for Specified {
    fn required(&self) -> u64 {
        self.spec.required()
    }

    fn quantities(&self) -> Vec<Quantity> {
        self.spec.quantities()
    }

    fn quantities_of(&self, input: &[u8]) -> Vec<i64> {
        self.spec.quantities_of_text(input).unwrap_or_default()
    }

    fn spec(&self) -> Option<&Arc<Spec>> {
        Some(&self.spec)
    }

    fn follow(&self, sketch: &Sketch) -> Result<Option<Case>> {
        Ok(Some(self.case(self.spec.follow(sketch.scale, &sketch.recipe, &mut sketch.dice()))))
    }

    fn generate(&self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        up_to_a_large_one(indices, |index| Ok(self.case(self.spec.nth(seed, index))))
    }

    fn warning(&self) -> Option<Warning> {
        self.rejections.warning()
    }
}

impl Shapes for Specified {
    fn shapes(&self) -> Vec<(&'static str, &'static str)> {
        self.spec.all_shapes().into_iter().map(|shape| (shape.name(), shape.about())).collect()
    }

    fn scales(&self) -> Vec<&str> {
        self.spec.scales()
    }

    fn draw(&self, dice: &mut Dice, index: u64, choice: ShapeChoice) -> Case {
        self.case(self.spec.draw(dice, index, self.spec.request(choice.shape, choice.scale)))
    }
}

impl Validator for Specified {
    fn validity(&self) -> Validity {
        Validity::Certain
    }

    fn admit(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>> {
        let case = |input| Case { needs_fresh_process: true, ..Case::unanswered(input, Origin::Given) };
        Ok(self.spec.read(decode(file).text.as_bytes()).map(|input| case(input.into_text())).map_err(Invalid::Format))
    }

    /// Spacing is let pass, since a generator that was written in a hurry often ends its lines with a space.
    fn complaints(&self, inputs: &[&[u8]]) -> Result<Vec<Option<Invalid>>> {
        Ok(inputs.iter().map(|input| self.spec.read(input).err().map(Invalid::Format)).collect())
    }

    fn allows_edit(&self, input: &[u8]) -> Result<bool> {
        Ok(self.spec.check(input).is_ok_and(|input| self.spec.is_sure_of(&input)))
    }

    /// What the spec generates has not been read back before this.
    fn vouch(&self, input: &[u8]) -> Result<Vouched> {
        let Err(fault) = self.spec.read(input) else { return Ok(Vouched::Yes) };
        let call = Call { program: "banrye".to_owned(), arguments: Vec::new() };
        Err(Error::judge(
            JudgeFault::InvalidGenerated { call, why: Invalid::Format(fault), only_white_space: false },
            input,
        ))
    }
}

impl Format for Specified {
    fn shrink(&self, shrinker: &mut Shrinker, seed: u64) {
        self.spec.shrink(shrinker, seed, None);
    }

    fn searches_smaller_sizes(&self) -> bool {
        true
    }

    fn spec(&self) -> Option<&Spec> {
        Some(&self.spec)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shrink::{Bounds, Trial};
    use std::time::Duration;

    fn problem(spec: &str) -> Problem {
        of_spec(spec, MOST_BYTES).unwrap()
    }

    #[test]
    fn a_spec_alone_generates_admits_and_shrinks() {
        let problem = problem("n:1..2e4; a[n]:-1e9..1e9");
        assert_eq!(problem.first_case().unwrap().input, b"1\n0\n");
        assert_eq!(problem.admit(b"2 \r\n\r\n3  4").unwrap().unwrap().input, b"2\n3 4\n");
        assert!(problem.admit(b"2\n3\n").unwrap().is_err() && problem.warnings.is_empty());

        let required = problem.generator.as_ref().unwrap().required();
        let largest = problem.generated(1, 0..required).unwrap().pop().unwrap();
        assert!(largest.needs_fresh_process && largest.input.len() > LARGE_INPUT);
        let mut test = |input: &[u8]| match problem.edited(input).unwrap() {
            Some(case) if case.input.contains(&b'-') => Trial::Fails,
            _ => Trial::Passes,
        };
        let mut shrinker = Shrinker::new(b"3\n7 -90 2\n".into(), Bounds { runs: 500, time: Duration::MAX }, &mut test);
        problem.shrink(&mut shrinker, 1).unwrap();
        assert_eq!(shrinker.best(), b"1\n-1\n");
    }

    #[test]
    fn inputs_that_cannot_all_fit_get_a_warning() {
        assert!(matches!(problem("n:1..1e9; a[n]:1..9").warnings[..], [Warning::LargestTrimmed { .. }]));
    }
}
