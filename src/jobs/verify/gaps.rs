//! What a pass has covered, and what it has left untested.

use super::report::{BlindSpot, Pass, Reached, Report};
use crate::jobs::contestant::Measured;
use crate::jobs::settings::Settings;
use crate::jobs::trial::Coverage;
use crate::judge::{Answers, OutOfReach};
use crate::lang::Source;
use crate::model::{LARGEST, Result, Untested, Usage, Warning};
use crate::problem::{Problem, Validity};
use crate::search::Tally;

/// Where the limits are not known, an input with this many tokens or letters is taken to test them.
const LARGE: usize = 10_000;
/// So does one that uses one part in this many of the time limit.
const BUSY: u32 = 4;
/// Fewer inputs may have one answer by chance.
const ENOUGH_ANSWERS: u64 = 20;

/// A submission on which no search has found proof of a fault.
pub struct Cleared<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub settings: &'a Settings,
    pub report: &'a Report,
}

impl Cleared<'_> {
    pub fn pass(&self, measured: Measured, coverage: Coverage) -> Result<(Pass, Vec<Warning>)> {
        let (problem, tally) = (self.problem, &self.report.tally);
        let (has_checker, is_interactive) = (problem.judge.answers() == Answers::Several, problem.is_interactive());
        // With an answer to compare, its silence would have been a wrong one.
        if tally.compared == 0
            && !has_checker
            && let Some(why) = self.source.uncalled()
        {
            return Err(Usage::Idle { program: self.source.name(), why }.into());
        }
        let reached = self.reached(&coverage, has_checker)?;

        let gaps = self.gaps(reached.first(), &measured)?;
        let blind_spot = gaps.blind_spot(tally, has_checker, &reached);
        let slow_references = gaps.slow_references.iter().cloned().map(OutOfReach::into_warning).collect();
        let mistakes = coverage.mistakes_caught(problem);
        let pass = Pass { measured, mistakes, has_checker, is_interactive, reached, slow_references, blind_spot };
        let mut warnings = gaps.warnings(tally);
        warnings.extend(problem.drafted.clone().map(Warning::Drafted));
        Ok((pass, warnings))
    }

    fn gaps(&self, main: Option<&Reached>, measured: &Measured) -> Result<Gaps> {
        let (problem, tally) = (self.problem, &self.report.tally);
        let mut gaps = Gaps { is_own_reference: self.is_own_reference(), ..Gaps::default() };
        if tally.compared < tally.tests && !problem.is_interactive() {
            match &problem.references {
                None => gaps.lacks_reference = problem.judge.answers() != Answers::Several,
                // A reference that answered nothing is of no use.
                Some(_) if tally.compared == 0 && tally.generated() > 0 && self.report.suspects.is_empty() => {
                    return Err(problem.why_unanswered());
                }
                Some(references) => {
                    (gaps.slow_references, gaps.failed_references) =
                        references.out_of_reach().into_iter().partition(OutOfReach::is_for_slowness);
                }
            }
        }
        if BUSY * measured.time < self.report.limits.time {
            gaps.limits_untested = self.untested(main);
        }
        if let [only] = &tally.answers[..]
            && tally.compared >= ENOUGH_ANSWERS
            && !problem.is_interactive()
        {
            gaps.same_answer = Some(only.clone());
        }
        Ok(gaps)
    }

    fn reached(&self, coverage: &Coverage, has_checker: bool) -> Result<Vec<Reached>> {
        let (problem, tally) = (self.problem, &self.report.tally);
        let deriver = if tally.derived() > 0 { problem.deriver()? } else { None };
        let quantities = match (deriver, &problem.generator) {
            (Some(deriver), _) => vec![deriver.main_count()],
            (None, Some(generator)) => generator.quantities(),
            (None, None) => Vec::new(),
        };
        let mut all = Vec::new();
        for (at, (quantity, &run)) in quantities.into_iter().zip(&tally.reached).enumerate() {
            let compared = tally.reached_compared.get(at).copied().unwrap_or(0);
            all.push(Reached { quantity, run, checked: if has_checker { run } else { compared } });
        }
        // One of the problem's own inputs may be larger than any that was derived.
        if let (Some(deriver), [main], Some(own)) = (deriver, &mut all[..], &coverage.longest)
            && main.quantity.allowed != Some(main.checked)
            && let Some(count) = deriver.main_count_in(&own.input)
        {
            main.run = main.run.max(count);
            if own.expected.is_some() || has_checker {
                main.checked = main.checked.max(count);
            }
        }
        // A limit that was found by asking the validator is no limit if an accepted input went beyond it.
        for reached in &mut all {
            reached.quantity.allowed.take_if(|allowed| *allowed < reached.run);
        }
        Ok(all)
    }

    /// Whether some answers came from nothing but the submission itself, or a copy of it.
    fn is_own_reference(&self) -> bool {
        let (problem, tally) = (self.problem, &self.report.tally);
        let sources = problem.references.as_ref().map(|references| references.sources()).unwrap_or_default();
        let has_only_stored_answers =
            tally.tests == tally.fixed && problem.fixed.iter().all(|fixed| fixed.answer.is_some());
        !sources.is_empty() && !has_only_stored_answers && sources.iter().all(|source| source.is_copy_of(self.source))
    }

    fn untested(&self, main: Option<&Reached>) -> Option<Untested> {
        let (problem, settings, tally) = (self.problem, self.settings, &self.report.tally);
        let size = tally.largest.tokens.max(tally.largest.longest);
        let is_reached = match main.and_then(|main| Some((main.run, main.quantity.allowed?))) {
            Some((run, allowed)) => run >= allowed / 2 || size as i64 >= allowed,
            None => size >= LARGE,
        };
        // A problem that knows all its limits always makes its largest inputs, and nobody asked for any with `--tests 0`.
        let knows_limits = problem.deriving.is_none() && problem.validity() != Validity::Unchecked;
        if is_reached || knows_limits || settings.budget.tests == Some(0) {
            None
        } else if problem.deriving.is_none() {
            Some(Untested::NoValidator)
        } else if !settings.derived {
            Some(Untested::TurnedOff)
        } else if tally.dropped > 0 && !tally.scales.contains_key(LARGEST) {
            Some(Untested::Dropped)
        } else {
            Some(Untested::NotMade)
        }
    }
}

/// All that a pass has left open. Its warnings and its blind spot are two views of this.
#[derive(Default)]
struct Gaps {
    lacks_reference: bool,
    /// Those that left larger inputs unanswered: by being slow, and in any other way.
    slow_references: Vec<OutOfReach>,
    failed_references: Vec<OutOfReach>,
    is_own_reference: bool,
    limits_untested: Option<Untested>,
    /// The answer that every input had.
    same_answer: Option<Vec<u8>>,
}

impl Gaps {
    fn warnings(self, tally: &Tally) -> Vec<Warning> {
        let mut warnings: Vec<_> = self.failed_references.into_iter().map(OutOfReach::into_warning).collect();
        if self.lacks_reference {
            warnings.push(Warning::NoReference);
        }
        if self.is_own_reference {
            warnings.push(Warning::OwnReference);
        }
        if let Some(why) = self.limits_untested {
            warnings.push(Warning::LimitsUntested { why, tokens: tally.largest.tokens });
        }
        if let Some(answer) = self.same_answer {
            warnings.push(Warning::SameAnswer(answer));
        }
        warnings
    }

    /// The gravest of them.
    fn blind_spot(&self, tally: &Tally, has_checker: bool, reached: &[Reached]) -> Option<BlindSpot> {
        let is_whole = has_checker || tally.compared == tally.tests;
        // Where the largest inputs were made, a count that stays below its bound is held there by some promise.
        let is_short = |main: &&Reached| {
            main.quantity.allowed.is_some_and(|allowed| main.checked < allowed / 2)
                && (tally.derived() > 0 || !tally.scales.contains_key(LARGEST))
        };
        let partly_checked = most_telling(reached.iter().filter(|reached| reached.is_partly_checked()).collect());
        if tally.compared == 0 && !has_checker {
            Some(BlindSpot::NoAnswers)
        } else if self.is_own_reference {
            Some(BlindSpot::OwnReference)
        } else if self.same_answer.is_some() {
            Some(BlindSpot::SameAnswer)
        } else if let Some(short) = partly_checked.or(reached.first().filter(is_short)) {
            Some(BlindSpot::CheckedUpTo(short.clone()))
        } else if !is_whole {
            Some(BlindSpot::LargerUnchecked)
        } else if self.limits_untested.is_some() {
            Some(BlindSpot::NoLargeInputs)
        } else {
            None
        }
    }
}

/// The first, unless a later count goes many times as high, as the size of a test case does after their number.
fn most_telling(all: Vec<&Reached>) -> Option<&Reached> {
    let first = *all.first()?;
    let far_greater = all.into_iter().find(|other| other.quantity.is_size && other.run / 10 >= first.run);
    Some(far_greater.unwrap_or(first))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Quantity;

    #[test]
    fn a_later_count_is_named_only_if_it_goes_ten_times_as_high() {
        let named = |all: &[(&str, bool, i64)]| {
            let reached = |&(name, is_size, run): &(&str, bool, i64)| {
                let quantity = Quantity { name: name.into(), is_length: false, is_size, allowed: None };
                Reached { quantity, run, checked: 1 }
            };
            let all: Vec<_> = all.iter().map(reached).collect();
            most_telling(all.iter().collect()).unwrap().quantity.name.clone()
        };
        assert_eq!(named(&[("t", true, 100), ("n", true, 1_000)]), "n");
        assert_eq!(named(&[("n", true, 100), ("m", true, 999)]), "n");
        assert_eq!(named(&[("n", true, 100), ("a", false, 1_000_000)]), "n");
    }
}
