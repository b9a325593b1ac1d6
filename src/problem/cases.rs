//! The ways to a case, each through whichever capabilities the problem has: a source, the validator, the references.

use super::Problem;
use super::fixed::{Content, Fixed, group_of};
use super::references::Vouched;
use crate::base::text;
use crate::judge::Effort;
use crate::model::{Case, Drafted, Error, Invalid, JudgeFault, Lack, Origin, Result};
use std::ops::Range;
use std::sync::atomic::Ordering;

impl Problem {
    pub fn fixed_case(&self, index: usize) -> Result<Case> {
        let Fixed { name, content, answer, group } = &self.fixed[index];
        let file = content.read()?;
        let invalid = |why| Error::judge(JudgeFault::InvalidFixed { name: name.clone(), why }, &file);
        let mut case = self.validated(&file)?.map_err(invalid)?;
        case.group = *group;
        case.quantities =
            self.generator.as_ref().map(|generator| generator.quantities_of(&case.input)).unwrap_or_default();
        case.origin = if matches!(content, Content::Nothing) { Origin::NoInput } else { Origin::Fixed(name.clone()) };

        let stored = match answer {
            Some((place, answer)) => Some((place.clone(), text::as_on_judge(&answer.read()?))),
            None => None,
        };
        match &self.references {
            Some(references) => references.answer_given(&mut case, stored).map_err(|error| on_fixed(name, error))?,
            None => case.expected = stored.map(|(_, answer)| answer),
        }
        Ok(case)
    }

    /// The fixed inputs of at most so many bytes. Any fault in one is left for a search to report.
    pub fn small_fixed_cases(&self, most_bytes: usize) -> impl Iterator<Item = Case> {
        let small = (0..self.fixed.len()).filter(move |&index| self.fixed[index].content.fits(most_bytes));
        small.filter_map(|index| self.fixed_case(index).ok())
    }

    /// The first one or more of these generated inputs. Each depends only on `seed` and its index.
    pub fn generated(&self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        self.generated_with(seed, indices, Effort::Whole)
    }

    /// The same, with that much effort for their answers.
    pub fn generated_with(&self, seed: u64, indices: Range<u64>, effort: Effort) -> Result<Vec<Case>> {
        let generator = self.generator.as_ref().ok_or_else(|| self.lacks(Lack::Generator))?;
        let half = indices.start..indices.start.midpoint(indices.end);
        let answered = generator.generate(seed, indices).and_then(|mut cases| {
            self.answer_with(&mut cases, effort)?;
            Ok(cases)
        });
        match answered {
            // The inputs before a fault still run first.
            Err(Error::Judge { .. }) if !half.is_empty() => self.generated_with(seed, half, effort),
            answered => answered,
        }
    }

    /// Gives generated inputs their answers, if there are references.
    pub fn answer(&self, cases: &mut [Case]) -> Result<()> {
        self.answer_with(cases, Effort::Whole)
    }

    pub fn answer_with(&self, cases: &mut [Case], effort: Effort) -> Result<()> {
        let Some(references) = &self.references else { return Ok(()) };
        if !self.has_met_unfair_input.load(Ordering::Relaxed) {
            match references.answer_with(cases, effort) {
                // The input may break a promise that the draft has missed, so the reference is not blamed.
                Err(Error::Judge { .. }) if self.drafted.as_ref().is_some_and(Drafted::is_unsure) => {
                    self.has_met_unfair_input.store(true, Ordering::Relaxed);
                }
                answered => return answered,
            }
        }
        // One by one is slower than together, but waits less for each input on which a reference hangs.
        for case in cases {
            case.is_unfair = !references.answer_edited_with(case, effort)?;
        }
        Ok(())
    }

    /// How many of the first of these the references are not too slow for. A fault is left for a search to find.
    pub fn within_reach(&self, cases: &[Case]) -> usize {
        let mut copies: Vec<_> = cases.iter().map(|case| Case { expected: None, ..case.clone() }).collect();
        match self.answer_with(&mut copies, Effort::Rationed) {
            Ok(()) => copies.iter().take_while(|copy| copy.expected.is_some()).count(),
            Err(_) => cases.len(),
        }
    }

    /// An input to try a program on before the search.
    pub fn first_case(&self) -> Result<Case> {
        if self.fixed.is_empty() { Ok(self.generated(0, 0..1)?.swap_remove(0)) } else { self.fixed_case(0) }
    }

    /// Reads a file that a user brings.
    pub fn admit(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>> {
        let mut admitted = self.validated(file)?.map(|case| Case { group: group_of(file, &self.fixed), ..case });
        if let (Ok(case), Some(references)) = (&mut admitted, &self.references) {
            references.answer_given(case, None)?;
        }
        Ok(admitted)
    }

    /// Like `admit`, for many files in the fast engines. It ends before the first that is not valid as it stands.
    pub fn admit_many(&self, files: &[Vec<u8>]) -> Result<Vec<Case>> {
        if self.answers_instantly() {
            return Ok(files.iter().map_while(|file| self.admit(file).ok()?.ok()).collect());
        }
        let mut inputs: Vec<_> = files.iter().map(|file| text::as_on_judge(file)).collect();
        if let Some(validator) = &self.validator {
            let complaints = validator.complaints(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
            inputs.truncate(complaints.iter().take_while(|complaint| complaint.is_none()).count());
        }
        let case = |input: Vec<u8>| Case {
            group: group_of(&input, &self.fixed),
            ..Case::measured_if_large(input, Origin::Given)
        };
        let mut cases: Vec<_> = inputs.into_iter().map(case).collect();
        self.answer(&mut cases)?;
        Ok(cases)
    }

    /// Answers an input that banrye has edited, or returns `None` if it must not count.
    pub fn edited(&self, input: &[u8]) -> Result<Option<Case>> {
        let Some(mut case) = self.candidate(input, None, Effort::Whole)? else { return Ok(None) };
        Ok(self.can_be_solved(&mut case)?.then_some(case))
    }

    /// The first half of `edited`: all that must be done before a submission can be judged on the input.
    pub fn candidate(&self, input: &[u8], group: Option<usize>, effort: Effort) -> Result<Option<Case>> {
        if let Some(validator) = &self.validator
            && !validator.allows_edit(input)?
        {
            return Ok(None);
        }
        let mut case = Case { group, ..Case::unanswered(input.to_vec(), Origin::Given) };
        let is_fair = match &self.references {
            Some(references) if self.needs_answers() => references.answer_provisionally(&mut case, effort)?,
            _ => true,
        };
        Ok(is_fair.then_some(case))
    }

    /// The second half, which matters only where the submission has failed.
    pub fn can_be_solved(&self, candidate: &mut Case) -> Result<bool> {
        let is_blank = candidate.expected.as_ref().is_some_and(|answer| answer.trim_ascii().is_empty());
        match &self.references {
            Some(references) if is_blank || !self.needs_answers() => references.answer_edited(candidate),
            _ => Ok(true),
        }
    }

    /// What the answer to an input near this one is worth. Where this one is answered quickly, so are its parts, and
    /// any input that may take long is a far cry from it.
    pub fn effort_near(&self, input: &[u8]) -> Effort {
        let is_slow = self.references.as_ref().is_some_and(|references| references.may_be_slow_on(input));
        if is_slow { Effort::Whole } else { Effort::Rationed }
    }

    /// Checks a case once more, with the validator and every reference. This comes before anyone is blamed for it.
    pub fn vouch(&self, case: &Case) -> Result<Vouched> {
        let validated = self.validator.as_ref().map_or(Ok(Vouched::Yes), |validator| validator.vouch(&case.input))?;
        match &self.references {
            // They have stood behind a derived input when its failure was confirmed.
            Some(references) if validated == Vouched::Yes && !case.origin.is_derived() => references.vouch(case),
            _ => Ok(validated),
        }
    }

    pub(super) fn validated(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>> {
        match &self.validator {
            Some(validator) => validator.admit(file),
            None => {
                Ok(Ok(Case { needs_fresh_process: true, ..Case::unanswered(text::as_on_judge(file), Origin::Given) }))
            }
        }
    }
}

fn on_fixed(name: &str, error: Error) -> Error {
    let Error::Judge { fault, input } = error else { return error };
    Error::Judge { fault: Box::new(JudgeFault::OnFixed { name: name.to_owned(), fault }), input }
}
