//! Derived inputs: what they are learnt from, and who must vouch for them.

use super::answer_habits::AnswerHabits;
use super::{Deriving, OwnRange, Problem};
use crate::format::derive::Deriver;
use crate::model::{Case, Origin, Phase, Result};
use std::time::{Duration, Instant};

/// More examples show rarer exceptions to a habit, and take longer to learn from.
const GENERATED_EXAMPLES: u64 = 96;
const FIXED_EXAMPLES: usize = 24;
const EXAMPLE_BYTES: usize = 400 << 10;
/// Under a budget in time, a slow generator gives as many as it can in this time.
const EXAMPLE_TIME: Duration = Duration::from_secs(2);
const AT_ONCE: u64 = 16;

impl Problem {
    /// `None` without a validator, or if nothing can be learnt of the inputs.
    pub fn deriver(&self) -> Result<Option<&Deriver>> {
        let Some(deriving) = &self.deriving else { return Ok(None) };
        deriving.deriver(self.examples(deriving)?)
    }

    /// The range of the problem's own inputs, of which `found` is one. `None` unless shrinking can leave it.
    pub fn own_range(&self, found: &[u8]) -> Result<Option<OwnRange>> {
        let Some(deriving) = self.deriving.as_ref().filter(|_| self.generator.is_some()) else { return Ok(None) };
        let examples: Vec<_> = self.examples(deriving)?.iter().map(Vec::as_slice).chain([found]).collect();
        Ok(Some(OwnRange::of(&examples)))
    }

    /// They are learnt only once a derived input has failed. A reference that fails is for the search to report.
    pub(super) fn answer_habits(&self) -> Option<&AnswerHabits> {
        let deriving = self.deriving.as_ref()?;
        let learn = || {
            let examples = self.examples(deriving).ok()?.iter();
            let mut cases: Vec<_> = examples.map(|input| Case::unanswered(input.clone(), Origin::Given)).collect();
            _ = self.answer(&mut cases);
            AnswerHabits::of(&cases.into_iter().filter_map(|case| case.expected).collect::<Vec<_>>())
        };
        deriving.answer_habits.get_or_init(learn).as_ref()
    }

    fn examples<'a>(&self, deriving: &'a Deriving) -> Result<&'a [Vec<u8>]> {
        deriving.examples.get_or_init(|| self.make_examples(deriving)).as_deref().map_err(Clone::clone)
    }

    /// The smallest of the problem's own inputs. Any fault in making them is left for the search to report.
    fn make_examples(&self, deriving: &Deriving) -> Result<Vec<Vec<u8>>> {
        deriving.control.progress.begin(Phase::Deriving);
        let admitted = |file: Vec<u8>| Some(self.validator.as_ref()?.admit(&file).ok()?.ok()?.input);
        let fixed = self.fixed.iter().take(FIXED_EXAMPLES).filter_map(|fixed| fixed.content.read().ok());
        let mut fixed = Vec::from_iter(fixed);
        fixed.sort_by_key(Vec::len);
        let fitting = fixed.partition_point(|file| file.len() <= EXAMPLE_BYTES).max(1);
        let mut examples = Vec::from_iter(fixed.into_iter().take(fitting).filter_map(admitted));
        let started = Instant::now();
        let has_time = |_: &u64| !deriving.is_timed || started.elapsed() < EXAMPLE_TIME;
        for first in (0..GENERATED_EXAMPLES).step_by(AT_ONCE as usize).take_while(has_time) {
            let cases = self.generator.iter().flat_map(|generator| generator.generate(0, first..first + AT_ONCE));
            examples.extend(cases.flatten().map(|case| case.input));
        }
        deriving.control.cancel.check()?;
        examples.retain(|example| !example.trim_ascii().is_empty());
        examples.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        examples.dedup();
        let mut bytes = 0;
        examples.retain(|example| {
            let is_first = bytes == 0;
            bytes += example.len();
            is_first || bytes <= EXAMPLE_BYTES
        });
        Ok(examples)
    }

    /// `None` unless every reference answers it cleanly, within the limits, and alike.
    pub fn answer_derived(&self, mut case: Case) -> Result<Option<Case>> {
        let is_fair = self.references.as_ref().map_or(Ok(true), |references| references.answer_derived(&mut case))?;
        Ok(is_fair.then_some(case))
    }

    /// Whether a failure on this case may be reported at all.
    pub fn may_report(&self, case: &Case) -> Result<bool> {
        self.references
            .as_ref()
            .filter(|_| case.origin.is_derived())
            .map_or(Ok(true), |references| references.confirm_derived(case))
    }
}
