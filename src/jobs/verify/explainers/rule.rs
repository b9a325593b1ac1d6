//! What the failing inputs have in common. A rule is chosen on the inputs so far, and must then survive a search for a
//! failing input that breaks it.

use super::survey::{Survey, Tried};
use super::{Clue, Explained, Failed, Found};
use crate::format::spec::{Condition, Input, Spec};
use crate::model::{Claim, Result, Rule};

/// So many rules are tried, each after the last was broken.
const ROUNDS: usize = 4;
/// Fewer failing inputs share many things by chance.
const FEWEST_FAILING: usize = 5;
/// So many inputs must have passed that a rule clears,
const FEWEST_CLEARED: usize = 20;
/// and of those near a failing one, so many would have failed if the rule had nothing to do with it.
const FEWEST_EXPECTED: f64 = 4.0;
/// At least one in so many of the inputs that meet a rule must fail, or it says little.
const LOOSEST: usize = 4;
/// An answer is worth naming if it is as short as `Yes` or `-1`.
const LONGEST_ANSWER: usize = 12;

#[derive(Clone, PartialEq)]
enum Candidate {
    OfInput(Condition),
    Answer(Vec<u8>),
}

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    if !failed.allows_experiments() {
        return Ok(None);
    }
    let survey = &mut failed.survey;
    survey.begin()?;
    let clue = |rule| Ok(Some(Clue::new(Found::Rule(rule), Explained::Not)));
    if survey.passing().next().is_none() {
        let rule = Rule {
            claim: Claim::Always,
            failing: survey.tried.len(),
            passing_with: 0,
            passing_without: 0,
            has_learnt_names: false,
        };
        return if rule.failing >= FEWEST_CLEARED { clue(rule) } else { Ok(None) };
    }
    let (spec, is_learnt) = (survey.spec(), failed.round.trial.problem.format.is_none());
    for _ in 0..ROUNDS {
        let Some(candidate) = best(survey) else { return Ok(None) };
        let is_a_test = |input: &[u8]| match (&candidate, spec) {
            (Candidate::OfInput(condition), Some(spec)) => {
                spec.read(input).is_ok_and(|input| !spec.meets(&input, condition))
            }
            _ => true,
        };
        survey.add_near(survey.allowance(200, 70), is_a_test)?;
        survey.add_fresh(survey.allowance(60, 40))?;
        let sides = Sides::of(survey, &candidate);
        if sides.failing_without == 0 {
            return if sides.is_convincing(survey) { clue(sides.rule(&candidate, spec, is_learnt)) } else { Ok(None) };
        }
    }
    Ok(None)
}

fn read(spec: Option<&Spec>, tried: &Tried) -> Option<Input> {
    spec?.read(&tried.case.input).ok()
}

fn meets(candidate: &Candidate, spec: Option<&Spec>, tried: &Tried, input: Option<&Input>) -> Option<bool> {
    match candidate {
        Candidate::OfInput(condition) => Some(spec?.meets(input?, condition)),
        Candidate::Answer(answer) => Some(tried.case.expected.as_ref()?.trim_ascii() == answer),
    }
}

/// Of those that all failing inputs meet, the one that clears the most passing ones.
fn best(survey: &Survey) -> Option<Candidate> {
    let (spec, mut candidates) = (survey.spec(), Vec::new());
    let failing: Option<Vec<_>> = survey.failing().map(|tried| read(spec, tried)).collect();
    if let Some((spec, failing)) = spec.zip(failing) {
        candidates
            .extend(spec.shared_conditions(&failing.iter().collect::<Vec<_>>()).into_iter().map(Candidate::OfInput));
    }
    let answer = survey.tried[0].case.answer().trim_ascii();
    let is_short = (1..=LONGEST_ANSWER).contains(&answer.len()) && !answer.contains(&b'\n');
    if is_short && survey.failing().all(|tried| tried.case.answer().trim_ascii() == answer) {
        candidates.push(Candidate::Answer(answer.into()));
    }
    let passing: Vec<_> = survey.passing().map(|tried| (tried, read(spec, tried))).collect();
    let cleared = |candidate: &Candidate| {
        passing.iter().filter(|(tried, input)| meets(candidate, spec, tried, input.as_ref()) == Some(false)).count()
    };
    // Of equals, the last is kept.
    candidates
        .into_iter()
        .rev()
        .map(|candidate| (cleared(&candidate), candidate))
        .max_by_key(|(cleared, _)| *cleared)
        .filter(|(cleared, _)| *cleared > 0)
        .map(|(_, candidate)| candidate)
}

/// How the inputs so far fall on either side of a rule.
#[derive(Default)]
struct Sides {
    failing: usize,
    failing_without: usize,
    passing_with: usize,
    passing_without: usize,
    /// Of those, the ones that were made from a failing input.
    near_without: usize,
}

impl Sides {
    fn of(survey: &Survey, candidate: &Candidate) -> Self {
        let (mut sides, spec) = (Self::default(), survey.spec());
        for tried in &survey.tried {
            match (tried.failure.is_some(), meets(candidate, spec, tried, read(spec, tried).as_ref())) {
                (true, Some(true)) => sides.failing += 1,
                (true, _) => sides.failing_without += 1,
                (false, Some(true)) => sides.passing_with += 1,
                (false, Some(false)) => {
                    sides.passing_without += 1;
                    sides.near_without += usize::from(tried.is_near);
                }
                (false, None) => {}
            }
        }
        sides
    }

    fn is_convincing(&self, survey: &Survey) -> bool {
        let with = self.failing + self.passing_with;
        // With nothing to make near inputs by, all are alike.
        let comparable = if survey.spec().is_some() { self.near_without } else { self.passing_without };
        let expected = comparable as f64 * self.failing as f64 / with as f64;
        // An input of one number has only one way to be `n = 1`.
        let is_all_there_is =
            self.passing_with == 0 && !survey.tried[0].case.input.trim_ascii().iter().any(u8::is_ascii_whitespace);
        (self.failing >= FEWEST_FAILING || is_all_there_is)
            && self.passing_without >= FEWEST_CLEARED
            && expected >= FEWEST_EXPECTED
            && LOOSEST * self.failing >= with
    }

    fn rule(&self, candidate: &Candidate, spec: Option<&Spec>, is_learnt: bool) -> Rule {
        let claim = match (candidate, spec) {
            (Candidate::OfInput(condition), Some(spec)) => spec.claim(condition),
            (Candidate::OfInput(_), None) => Claim::Always,
            (Candidate::Answer(answer), _) => Claim::AnswerIs(String::from_utf8_lossy(answer).into()),
        };
        let Self { failing, passing_with, passing_without, .. } = *self;
        Rule {
            has_learnt_names: is_learnt && !matches!(claim, Claim::AnswerIs(_)),
            claim,
            failing,
            passing_with,
            passing_without,
        }
    }
}
