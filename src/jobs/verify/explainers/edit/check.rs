//! A whole fresh search of an edited program, with every stage that the submission faced. Nothing is shrunk or saved.

use crate::base::control::Control;
use crate::jobs::contestant::Record;
use crate::jobs::settings::Settings;
use crate::jobs::trial::{self, Ending, Evidence, Round, Subject, stages};
use crate::jobs::verify::noted;
use crate::jobs::verify::prepare::{Built, with_built};
use crate::judge::SpacingWatch;
use crate::lang::{Builder, Copying, Edit, optional};
use crate::model::{Case, Error, Result};
use crate::search::{Budget, Contestant};
use std::time::Duration;

/// With fewer answers than this to go by, as with the samples alone, an edit may only fit those.
const FEWEST_JUDGED: u64 = 20;

/// A few tests may be enough to find a failure, but not to believe an edit that was chosen to pass.
const LEAST_BUDGET: Budget = Budget { time: Some(Duration::from_secs(5)), tests: Some(2_000) };

pub enum Checked {
    Passes {
        tests: u64,
    },
    Fails(Box<Case>),
    /// The build that held it among others was more lenient.
    DoesNotCompile,
    /// It is too slow, or the problem has too few inputs. Another small edit would fare no better.
    IsNoUse,
}

pub fn check(round: &Round, copy: Copying, edit: &Edit) -> Result<Checked> {
    let (problem, own) = (round.trial.problem, round.trial.settings);
    let mut budget = own.explain.unwrap_or(own.budget);
    if budget.tests.is_some_and(|tests| tests < LEAST_BUDGET.tests.unwrap_or(0)) {
        budget = LEAST_BUDGET;
    }
    let settings = &Settings {
        seed: own.seed.wrapping_add(1),
        budget,
        corpus: own.corpus || !own.given.is_empty(),
        ..own.clone()
    };
    // Its progress would be taken for that of the user's own file.
    let builder = &Builder::new(&Control { cancel: round.trial.control.cancel.clone(), ..Control::default() });
    let source = copy.source.with_text(edit.applied_to(copy.source.text()));
    let checked = with_built(problem, source, round.trial.limits, builder, settings, |built| {
        built.on_trial(problem, settings, |trial| {
            trial::run(trial, stages::ALL, || Edited { built, judge: SpacingWatch::remembering(&*problem.judge) })
        })
    });
    round.trial.control.cancel.check()?;
    match checked {
        Err(Error::Compile(_)) => Ok(Checked::DoesNotCompile),
        checked => Ok(optional(checked)?.unwrap_or(Checked::IsNoUse)),
    }
}

struct Edited<'a> {
    built: &'a Built<'a>,
    judge: SpacingWatch<'a>,
}

impl Subject for Edited<'_> {
    type Report = Checked;

    fn contestant<'a>(&'a self, record: &'a Record) -> Box<dyn Contestant + 'a> {
        Box::new(self.built.submission(&self.judge, record))
    }

    fn conclude(&self, round: &Round, _: &mut dyn Contestant, evidence: Evidence) -> Result<Ending<Checked>> {
        let Evidence { mut finding, on_other_builds, tally, .. } = evidence;
        if finding.is_none() {
            finding = noted::failures(round, self.built, &self.judge, on_other_builds)?
                .into_iter()
                .next()
                .map(|noted| noted.finding);
        }
        let judged = if round.trial.problem.references.is_some() { tally.compared } else { tally.tests };
        Ok(Ending::Done(match finding {
            Some(found) if found.failure.verdict.is_limit() && !found.case.is_short() => Checked::IsNoUse,
            Some(found) => Checked::Fails(Box::new(found.case)),
            None if judged < FEWEST_JUDGED => Checked::IsNoUse,
            None => Checked::Passes { tests: tally.tests },
        }))
    }
}
