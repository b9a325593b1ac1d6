//! Looking for the cause of a failure that is in the report: a file for each way, and the order in which they run.

mod cases;
mod edit;
mod known_mistakes;
mod mismatch;
mod output;
mod overflow;
mod parts;
mod prints;
mod recursion;
mod rule;
mod sanitizers;
mod simplest;
mod spectrum;
mod survey;
mod variation;

use super::diagnose::Diagnosis;
use super::prepare::Built;
use super::report::Report;
use crate::jobs::trial::Round;
use crate::judge::Judge;
use crate::lang::{Copying, Parsed};
use crate::model::{Case, Cause, Mending, Result, Rule, Verdict, Warning, Why};
use crate::search::{Contestant, Finding};
use Explainer::{Fact, Hint};
use std::ops::Range;
use survey::Survey;

/// Those that prove a cause come before those that guess at one. The rule comes before the causes that go by the
/// survey, since it adds to that.
pub const ALL: &[Explainer] = &[
    Hint(recursion::explain),
    Fact(sanitizers::explain),
    Fact(overflow::explain),
    Hint(variation::explain),
    Hint(known_mistakes::explain),
    Fact(output::explain),
    Hint(simplest::explain),
    Hint(parts::explain),
    Hint(rule::explain),
    Hint(mismatch::explain_exactly),
    Hint(cases::explain),
    Hint(prints::explain),
    Hint(spectrum::explain),
    Hint(mismatch::explain_roughly),
    Hint(edit::explain),
];

/// Debug prints are the cause, so a hint at another would mislead.
pub const OF_PRINTS: &[Explainer] = &[
    Fact(sanitizers::explain),
    Fact(overflow::explain),
    Fact(output::explain),
    Hint(prints::explain),
    Hint(edit::explain),
];

/// For numbers that are nearly equal.
pub const OF_IMPRECISION: &[Explainer] = &[Hint(mismatch::explain_exactly), Hint(edit::explain)];

/// A failure that would not repeat is no ground for experiments on the submission.
pub const OF_UNREPEATED: &[Explainer] = &[Fact(sanitizers::explain), Hint(variation::explain), Hint(edit::decline)];

/// Nor is one that only another build or a clock has shown. It says its cause itself.
pub const OF_NOTED: &[Explainer] = &[Hint(sanitizers::repeat), Hint(edit::decline)];

type Explain = fn(&mut Failed) -> Result<Option<Clue>>;

#[derive(Clone, Copy)]
pub enum Explainer {
    /// It is part of the verdict, and always runs.
    Fact(Explain),
    /// `--no-hints` leaves it out.
    Hint(Explain),
}

/// What an explainer is given.
pub struct Failed<'a> {
    round: &'a Round<'a>,
    built: &'a Built<'a>,
    finding: &'a Finding,
    /// It has the submission, for experiments.
    survey: Survey<'a>,
    /// What the submission's outputs are held to.
    judge: &'a dyn Judge,
    /// By the earlier explainers.
    explained: Explained,
    why: Why,
}

/// What an explainer has found.
pub struct Clue {
    found: Found,
    explained: Explained,
}

enum Found {
    Warning(Warning),
    Diagnosis(Diagnosis),
    Cause(Cause),
    Rule(Rule),
    Parts { free: Vec<Range<usize>>, neighbour: Option<Case> },
    Mending(Mending),
}

/// How far a failure is accounted for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Explained {
    Not,
    /// More may be worth knowing, but a mere guess is not.
    Partly,
    Fully,
}

impl<'a> Failed<'a> {
    pub fn new(
        round: &'a Round,
        built: &'a Built,
        finding: &'a Finding,
        submission: &'a mut dyn Contestant,
        judge: &'a dyn Judge,
    ) -> Self {
        let survey = Survey::new(round, finding, submission);
        Self { round, built, finding, survey, judge, explained: Explained::Not, why: Why::default() }
    }

    fn needs_a_cause(&self) -> bool {
        self.why.cause.is_none()
    }

    /// Whether more runs could tell something new, and each would be quick and could be believed.
    fn allows_experiments(&self) -> bool {
        let verdict = self.finding.failure.verdict;
        self.explained != Explained::Fully && !verdict.is_limit() && verdict != Verdict::Nondeterministic
    }

    fn copying<'c>(&self, parsed: &'c Parsed) -> Copying<'c>
    where
        'a: 'c,
    {
        self.built.copying(parsed, self.round.trial.settings)
    }
}

impl Clue {
    fn new(found: Found, explained: Explained) -> Self {
        Self { found, explained }
    }

    fn warning(warning: Warning, explained: Explained) -> Self {
        Self::new(Found::Warning(warning), explained)
    }
}

/// Each clue goes into the report at once, so Ctrl-C loses only those that were still to come.
pub fn run(explainers: &[Explainer], mut failed: Failed, report: &mut Report) -> Result<()> {
    let show_hints = failed.round.trial.settings.hints;
    // Of several suspects, only the first is shown in full.
    let is_shown = report.shown().is_some_and(|shown| shown.finding.case.input == failed.finding.case.input);
    for &explainer in explainers {
        let explain = match explainer {
            Hint(_) if !show_hints || !is_shown => continue,
            Fact(explain) | Hint(explain) => explain,
        };
        let Some(Clue { found, explained }) = explain(&mut failed)? else { continue };
        failed.explained = failed.explained.max(explained);
        let why = &mut failed.why;
        match found {
            Found::Warning(warning) => {
                if explained > Explained::Not {
                    why.cause.get_or_insert_with(|| Cause::Warned(Box::new(warning.clone())));
                }
                report.warnings.push(warning);
            }
            Found::Diagnosis(diagnosis) => report.diagnosis = Some(diagnosis),
            Found::Cause(cause) => why.cause = Some(cause),
            Found::Rule(rule) => why.rule = Some(rule),
            Found::Parts { free, neighbour } => (why.free, why.neighbour) = (free, neighbour),
            Found::Mending(mending) => why.mending = Some(mending),
        }
        why.source = (!why.lines().is_empty()).then(|| failed.built.source.written().to_owned());
        if let Some(shown) = report.shown_mut().filter(|_| show_hints && is_shown) {
            shown.why = why.clone();
        }
    }
    Ok(())
}
