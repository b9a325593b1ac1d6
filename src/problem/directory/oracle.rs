//! One worker's generators, validator, references and checker, working as an `Oracle`.

use super::checker::{self, check};
use super::compare::{doubt, same_output, tidy};
use super::tool::{Tool, request, seed_argument};
use super::{Directory, LARGEST_INPUT};
use crate::error::{Error, Result};
use crate::files::{self, name_of};
use crate::problem::{Case, Oracle, Origin};
use crate::run::End;
use crate::text::{clip, decode};
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

/// Time and memory are measured on generated inputs of more bytes than this.
const LARGE: usize = 64 << 10;
/// A shrink candidate that keeps one of the judge's programs busy for longer is not worth having.
const CANDIDATE_TIME: Duration = Duration::from_secs(3);

pub struct Judge<'a> {
    problem: &'a Directory,
    references: Vec<Tool<'a>>,
    generators: Vec<Tool<'a>>,
    validator: Option<Tool<'a>>,
    checker: Option<Tool<'a>>,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Directory) -> Self {
        let tools = &problem.tools;
        Self {
            problem,
            references: tools.references.iter().map(Tool::new).collect(),
            generators: tools.generators.iter().map(Tool::new).collect(),
            validator: tools.validator.as_ref().map(Tool::new),
            checker: tools.checker.as_ref().map(Tool::new),
        }
    }

    /// The generators take turns. Every input that is returned is valid.
    pub fn generate_inputs(&mut self, seed: u64, indices: Range<u64>) -> Result<Vec<Vec<u8>>> {
        let turns = self.generators.len() as u64;
        let mut inputs = vec![Vec::new(); (indices.end - indices.start) as usize];
        for (generator, turn) in self.generators.iter_mut().zip(0..) {
            let own: Vec<_> = indices
                .clone()
                .filter(|index| index % turns == turn)
                .map(|index| (index, seed_argument(seed, index)))
                .collect();
            let requests: Vec<_> = own.iter().map(|(_, args)| request(&[], args)).collect();
            for ((outcome, request), (index, _)) in generator.all(&requests)?.into_iter().zip(requests).zip(&own) {
                inputs[(index - indices.start) as usize] = generator.clean(outcome, request)?;
            }
        }

        let Some(validator) = &mut self.validator else { return Ok(inputs) };
        let verdicts = validator.all(&Vec::from_iter(inputs.iter().map(|input| request(input, &[]))))?;
        for ((input, verdict), index) in inputs.iter().zip(verdicts).zip(indices) {
            if let Some(why) = self.problem.approval.complaint(validator, &verdict, input)? {
                let (generator, [seed]) =
                    (self.generators[(index % turns) as usize].program(), seed_argument(seed, index));
                let hint = match self.complaint_about(&tidy(input)) {
                    Ok(None) => {
                        "\nOnly white space is at fault: no line may end with a space, and the input must end with one line end."
                    }
                    _ => "",
                };
                let message = format!("the input from {} with seed {seed} is invalid: {why}{hint}", generator.name);
                return Err(Error::judge(message, input));
            }
        }
        Ok(inputs)
    }

    fn generate_cases(&mut self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        let inputs = self.generate_inputs(seed, indices.clone())?;
        let requests: Vec<_> = inputs.iter().map(|input| request(input, &[])).collect();
        let mut answers = Vec::new();
        for reference in &mut self.references {
            let outcomes = reference.all(&requests)?.into_iter().zip(&requests);
            let outputs: Result<Vec<_>> =
                outcomes.map(|(outcome, &request)| reference.clean(outcome, request)).collect();
            answers.push(outputs?.into_iter());
        }

        let mut cases = Vec::with_capacity(inputs.len());
        for (input, index) in inputs.into_iter().zip(indices) {
            let generator = self.generators[index as usize % self.generators.len()].program();
            let origin = Origin::Generated { shape: name_of(Path::new(&generator.name)).into(), scale: None };
            let mut outputs = answers.iter_mut().filter_map(Iterator::next);
            let case =
                Case { largest: input.len() > LARGE, input, expected: outputs.next().unwrap_or_default(), origin };
            for output in outputs {
                if !self.accepts(&case, &output)? {
                    self.vouch(&case)?;
                }
            }
            cases.push(case);
        }
        Ok(cases)
    }

    /// Asks the validator in a fresh process.
    fn complaint_about(&mut self, input: &[u8]) -> Result<Option<String>> {
        let Some(validator) = &mut self.validator else { return Ok(None) };
        let outcome = validator.fresh(request(input, &[]))?;
        self.problem.approval.complaint(validator, &outcome, input)
    }

    /// A file's input in a form that the validator accepts, or the validator's complaint.
    fn validated(&mut self, file: Vec<u8>) -> Result<std::result::Result<Vec<u8>, String>> {
        let input = as_text(file);
        if self.complaint_about(&input)?.is_none() {
            return Ok(Ok(input));
        }
        let tidied = tidy(&input);
        Ok(self.complaint_about(&tidied)?.map_or(Ok(tidied), Err))
    }

    /// Answers a valid input in fresh processes, with every reference.
    fn answered(&mut self, input: Vec<u8>, origin: Origin) -> Result<Case> {
        let case = Case { expected: self.references[0].output(&input, &[])?, input, origin, largest: true };
        for other in 1..self.references.len() {
            let output = self.references[other].output(&case.input, &[])?;
            self.agree(&case, &output, &self.references[other].program().name.clone())?;
        }
        Ok(case)
    }

    fn agree(&mut self, case: &Case, output: &[u8], other: &str) -> Result<()> {
        if self.accepts(case, output)? {
            return Ok(());
        }
        if let Some(checker) = &mut self.checker {
            checker::accepts_the_answer(checker, case)?;
        }
        let [first, second] =
            [&case.expected[..], output].map(|output| clip(String::from_utf8_lossy(output).trim_end(), 200));
        let reference = &self.references[0].program().name;
        Err(Error::judge(
            format!("{reference} and {other} disagree\n  {reference}: {first}\n  {other}: {second}"),
            &case.input,
        ))
    }
}

impl Oracle for Judge<'_> {
    fn fixed(&mut self, index: u64) -> Result<Case> {
        let Directory { layout, tools, .. } = self.problem;
        let (name, raw, answer) = match layout.fixed.get(index as usize) {
            _ if layout.output_only => ("no input".to_owned(), Vec::new(), &None),
            Some(fixed) => (name_of(&fixed.path), files::read(&fixed.path, LARGEST_INPUT)?, &fixed.answer),
            None => {
                let (singlegen, answer) = &tools.singlegens[index as usize - layout.fixed.len()];
                (name_of(Path::new(&singlegen.name)), Tool::new(singlegen).output(&[], &[])?, answer)
            }
        };
        let invalid = |why| Error::judge(format!("the input from {name} is invalid: {why}"), &raw);
        let input = self.validated(raw.clone())?.map_err(invalid)?;
        let case = self.answered(input, Origin::Fixed(name.clone())).map_err(|error| match error {
            Error::Judge { message, input } => Error::Judge { message: format!("on {name}, {message}"), input },
            other => other,
        })?;
        if let Some(answer) = answer {
            self.agree(&case, &as_text(files::read(answer, LARGEST_INPUT)?), &answer.display().to_string())?;
        }
        Ok(case)
    }

    fn generate(&mut self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        let half = indices.start..indices.start.midpoint(indices.end);
        match self.generate_cases(seed, indices) {
            // The inputs before a fault still run first.
            Err(Error::Judge { .. }) if !half.is_empty() => self.generate(seed, half),
            generated => generated,
        }
    }

    fn admit(&mut self, file: &[u8]) -> Result<std::result::Result<Case, String>> {
        match self.validated(file.to_vec())? {
            Ok(input) => self.answered(input, Origin::Given).map(Ok),
            Err(why) => Ok(Err(why)),
        }
    }

    fn candidate(&mut self, input: &[u8]) -> Result<Option<Case>> {
        if let Some(validator) = &mut self.validator
            && !self.problem.approval.is_given(&validator.quick(request(input, &[]), CANDIDATE_TIME)?)
        {
            return Ok(None);
        }
        let mut outputs = Vec::new();
        for reference in &mut self.references {
            let outcome = reference.quick(request(input, &[]), CANDIDATE_TIME)?;
            if outcome.end != End::CLEAN {
                return Ok(None);
            }
            outputs.push(outcome.stdout);
        }
        let mut outputs = outputs.into_iter();
        let case = Case {
            input: input.to_vec(),
            expected: outputs.next().unwrap_or_default(),
            origin: Origin::Given,
            largest: false,
        };
        // A checker that cannot accept the reference's own answer shows a promise that the validator does not check.
        let own = self.checker.is_some().then(|| case.expected.clone());
        for output in own.into_iter().chain(outputs) {
            match self.accepts(&case, &output) {
                Ok(true) => {}
                Ok(false) | Err(Error::Judge { .. }) => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        Ok(Some(case))
    }

    fn accepts(&mut self, case: &Case, output: &[u8]) -> Result<bool> {
        match &mut self.checker {
            Some(checker) => Ok(check(checker, case, output)?.is_none()),
            None => Ok(same_output(&case.expected, output, self.problem.tolerance)),
        }
    }

    fn objection(&mut self, case: &Case, output: &[u8]) -> Result<Option<String>> {
        let Some(checker) = &mut self.checker else {
            return Ok(doubt(&case.expected, output, self.problem.tolerance).map(str::to_owned));
        };
        let remarks = check(checker, case, output)?.map(|outcome| checker.remarks(&outcome));
        Ok(remarks.filter(|remarks| !remarks.is_empty()).map(|remarks| format!("The checker says: {remarks}")))
    }

    fn vouch(&mut self, case: &Case) -> Result<()> {
        let validator = self.validator.as_ref().map(Tool::program);
        if self.complaint_about(&case.input)?.is_some()
            && let Some(validator) = validator
        {
            let fickle = || Error::judge(format!("{} accepts and rejects the same input", validator.name), &case.input);
            return Err(if validator.runs_resident() { validator.engines_differ() } else { fickle() });
        }
        let fresh = self.answered(case.input.clone(), Origin::Given)?;
        let reference = self.references[0].program();
        if reference.runs_resident() && fresh.expected != case.expected {
            return Err(reference.engines_differ());
        }
        self.agree(&fresh, &case.expected, "its own earlier answer")
    }
}

/// A file from Windows as a program on the judge would get it. Other bytes are left as they are.
fn as_text(file: Vec<u8>) -> Vec<u8> {
    let marked = encoding_rs::Encoding::for_bom(&file).is_some();
    if marked || (file.contains(&b'\r') && str::from_utf8(&file).is_ok()) {
        decode(&file).text.into_bytes()
    } else {
        file
    }
}
