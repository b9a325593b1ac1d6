//! Smaller inputs, by the best means that a problem has: its format, its validator, or only its references.

use super::Problem;
use super::deriving::accepts_of;
use crate::base::text::tokens;
use crate::format::derive::Deriver;
use crate::format::learn::sampled::CaseFile;
use crate::format::undescribed;
use crate::model::{Case, Origin, Result};
use crate::shrink::Shrinker;

/// So many generated inputs must fit a way to split a file into cases.
const EXAMPLES: u64 = 8;
/// Each way that is tried runs the references on the halves of some files.
const SPLITS_TRIED: usize = 4;
const FILES_HALVED: usize = 3;

impl Problem {
    /// Whether a value of an input can be changed, and the result still be known to be valid.
    pub fn can_edit(&self) -> bool {
        self.format.is_some() || self.validator.is_some()
    }

    /// Proposes smaller inputs until none is left to try.
    pub fn shrink(&self, shrinker: &mut Shrinker, seed: u64) -> Result<()> {
        if let Some(format) = &self.format {
            format.shrink(shrinker, seed);
        } else if let Some(validator) = &self.validator {
            let learnt = self.deriver()?.map(Deriver::learnt);
            undescribed::shrink(shrinker, learnt, &accepts_of(validator), seed)?;
        } else if let Some(file) = self.independent_cases(shrinker.best(), seed)? {
            undescribed::drop_cases(shrinker, &file);
        }
        Ok(())
    }

    /// The first test cases of an input and its others, each as a valid input, and how many the first are.
    pub fn halves_of_cases(&self, input: &[u8], seed: u64) -> Result<Option<([Vec<u8>; 2], usize)>> {
        if !self.can_edit() {
            let Some(file) = self.independent_cases(input, seed)? else { return Ok(None) };
            let (all, middle): (Vec<_>, _) = ((0..file.count()).collect(), file.count() / 2);
            return Ok(Some(([file.only(&all[..middle]), file.only(&all[middle..])], middle)));
        }
        let Some(mutator) = self.mutator(true)? else { return Ok(None) };
        let halves = mutator.spec.read(input).ok().and_then(|input| mutator.spec.halves_of_cases(&input));
        let Some(([first, second], before)) = halves else { return Ok(None) };
        let (first, second) = (mutator.edited(Some(first.into_text()))?, mutator.edited(Some(second.into_text()))?);
        Ok(first.zip(second).map(|halves| (halves.into(), before)))
    }

    /// With no validator, a part of a file is only known to be fair if the references treat each case by itself.
    fn independent_cases(&self, input: &[u8], seed: u64) -> Result<Option<CaseFile>> {
        let Some(generator) = self.generator.as_ref().filter(|_| self.references.is_some() && !self.is_interactive())
        else {
            return Ok(None);
        };
        // A generator that fails is for the search to report.
        let examples = generator.generate(seed, 0..EXAMPLES).unwrap_or_default();
        let inputs: Vec<_> = [input].into_iter().chain(examples.iter().map(|case| &case.input[..])).collect();
        'splits: for mut files in CaseFile::splits(&inputs).into_iter().take(SPLITS_TRIED) {
            if files[0].count() < 2 {
                continue;
            }
            for file in files.iter().filter(|file| file.count() >= 2).take(FILES_HALVED) {
                if !self.halves_are_answered_alike(file)? {
                    continue 'splits;
                }
            }
            return Ok(Some(files.swap_remove(0)));
        }
        Ok(None)
    }

    fn halves_are_answered_alike(&self, file: &CaseFile) -> Result<bool> {
        let (all, middle): (Vec<_>, _) = ((0..file.count()).collect(), file.count() / 2);
        let mut answers = Vec::new();
        for cases in [&all[..], &all[..middle], &all[middle..]] {
            let mut case = Case::unanswered(file.only(cases), Origin::Given);
            let is_answered = self.references.as_ref().map_or(Ok(false), |them| them.answer_edited(&mut case))?;
            match case.expected.filter(|answer| is_answered && !answer.trim_ascii().is_empty()) {
                Some(answer) => answers.push(answer),
                None => return Ok(false),
            }
        }
        Ok(is_joined(&answers[0], &answers[1], &answers[2], middle))
    }
}

/// Whether an answer is the `first` and then the `second`, whose cases are numbered on from `cases_before`.
pub fn is_joined(whole: &[u8], first: &[u8], second: &[u8], cases_before: usize) -> bool {
    let mut whole = tokens(whole);
    tokens(first).all(|token| whole.next() == Some(token))
        && tokens(second)
            .all(|token| whole.next().is_some_and(|its| its == token || is_renumbered(token, its, cases_before)))
        && whole.next().is_none()
}

/// As `#1:` is in `#4:`, after three cases.
fn is_renumbered(alone: &[u8], later: &[u8], cases_before: usize) -> bool {
    let split = |token: &[u8]| {
        let (digits, rest): (Vec<u8>, Vec<u8>) = token.iter().partition(|byte| byte.is_ascii_digit());
        Some((String::from_utf8_lossy(&digits).parse::<usize>().ok()?, rest))
    };
    let (Some((number, rest)), Some((later_number, later_rest))) = (split(alone), split(later)) else { return false };
    later_number.checked_sub(number) == Some(cases_before) && rest == later_rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_joined_only_if_nothing_but_the_numbering_differs() {
        assert!(is_joined(b"5\n7\n9\n", b"5\n", b"7\n9\n", 1));
        assert!(is_joined(b"Case #1: 5\nCase #2: 7\nCase #3: 9\n", b"Case #1: 5\nCase #2: 7\n", b"Case #1: 9\n", 2));
        assert!(!is_joined(b"5\n12\n21\n", b"5\n", b"7\n16\n", 1), "running sums");
        assert!(!is_joined(b"21\n", b"5\n", b"16\n", 1), "one total");
        assert!(!is_joined(b"5\n7\n9\n", b"5\n", b"7\n", 1));
    }
}
