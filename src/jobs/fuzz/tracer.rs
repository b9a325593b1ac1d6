//! The traced builds that guide a search, and one worker's engines for them.

use super::Campaign;
use crate::lang::{Aim, Source, Traced};
use crate::model::{End, Error, MIB, Operands, Result, Trace, Untraced, Warning};
use crate::problem::Problem;
use crate::run::os;
use crate::run::{Request, Resident, take_trace};
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A slower input goes untraced.
const CUTOFF: Duration = Duration::from_secs(1);
const MOST_OUTPUT: u64 = 16 * MIB;

/// The programs under test, and then the reference if it is a program.
pub struct Guides<'a> {
    pub all: Vec<Guide<'a>>,
    pub under_test: usize,
}

pub struct Guide<'a> {
    pub source: &'a Source,
    /// `None` for a language that cannot be traced.
    built: Result<Option<Traced>>,
    has_reported: AtomicBool,
}

impl<'a> Guides<'a> {
    pub fn build(campaign: &Campaign<'a>, problem: &'a Problem) -> Result<Self> {
        let reference = problem.references.as_ref().and_then(|references| references.sources().first().copied());
        let sources = Vec::from_iter(campaign.sources.iter().copied().chain(reference));
        let all = sources.into_par_iter().map(|source| Guide::build(campaign, source, Aim::Guidance));
        Ok(Self { all: all.collect::<Result<_>>()?, under_test: campaign.sources.len() })
    }

    pub fn constants(&self) -> Vec<Operands> {
        self.all.iter().flat_map(|guide| guide.source.constants()).collect()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let unguided = self.all[..self.under_test].iter().filter(|guide| !guide.has_reported());
        let warning = |guide: &Guide| {
            let cause = match &guide.built {
                Ok(_) if guide.source.talks() => Some(Untraced::Interactive),
                Ok(_) if !os::ABILITIES.can_fork => Some(Untraced::OnThisSystem),
                Ok(traced) => traced.as_ref().map(|_| Untraced::Silent),
                Err(error) => Some(Untraced::NotBuilt(error.clone())),
            };
            Warning::Unguided { program: guide.source.name(), cause }
        };
        unguided.map(warning).collect()
    }
}

impl<'a> Guide<'a> {
    pub fn build(campaign: &Campaign, source: &'a Source, aim: Aim) -> Result<Self> {
        match campaign.builder.build_traced(source, campaign.limits, aim) {
            Err(Error::Interrupted) => Err(Error::Interrupted),
            built => Ok(Self { source, built, has_reported: AtomicBool::new(false) }),
        }
    }

    pub fn traced(&self) -> Option<&Traced> {
        self.built.as_ref().ok()?.as_ref()
    }

    pub fn has_reported(&self) -> bool {
        self.has_reported.load(Ordering::Relaxed)
    }
}

/// A run that ended cleanly, and reported.
pub struct TracedRun {
    pub output: Vec<u8>,
    pub trace: Trace,
}

pub struct Tracer<'a> {
    pub guide: &'a Guide<'a>,
    /// `None` if there is no traced build, or once its runner has failed to start.
    resident: Option<Resident>,
}

impl<'a> Tracer<'a> {
    pub fn new(guide: &'a Guide) -> Self {
        Self { guide, resident: guide.traced().map(|traced| Resident::new(traced.launch.clone())) }
    }

    /// For the first one or more inputs. It ends with any that crashes or is too slow, since more of those may follow.
    pub fn run(&mut self, inputs: &[&[u8]]) -> Result<Vec<Option<TracedRun>>> {
        let requests =
            Vec::from_iter(inputs.iter().map(|input| Request { input, args: &[], output_limit: MOST_OUTPUT }));
        let mut runs = Vec::new();
        while runs.len() < inputs.len() {
            let outcomes = self.resident.as_mut().map(|resident| resident.run(&requests[runs.len()..], CUTOFF));
            let Some(outcomes) = outcomes.transpose()?.filter(|outcomes| !outcomes.is_empty()) else {
                self.resident = None;
                runs.resize_with(inputs.len(), || None);
                break;
            };
            for mut outcome in outcomes {
                if outcome.end != End::CLEAN {
                    runs.push(None);
                    return Ok(runs);
                }
                let run = take_trace(&mut outcome.stdout).map(|trace| TracedRun { output: outcome.stdout, trace });
                self.guide.has_reported.fetch_or(run.is_some(), Ordering::Relaxed);
                runs.push(run);
            }
        }
        Ok(runs)
    }

    pub fn run_one(&mut self, input: &[u8]) -> Result<Option<TracedRun>> {
        Ok(self.run(&[input])?.pop().flatten())
    }
}
