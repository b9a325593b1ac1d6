//! What a stage is, and what it is given to work with.

use super::evidence::Evidence;
use super::sanitizer::Sanitizer;
use crate::base::control::Control;
use crate::jobs::contestant::Record;
use crate::jobs::saved::Stored;
use crate::jobs::settings::Settings;
use crate::lang::{Builder, Program, Source};
use crate::model::{Limits, Result};
use crate::problem::Problem;
use crate::search::{Contestant, Inputs, Plan, Schedule};
use std::sync::Arc;
use std::time::Duration;

/// Enough for the required inputs of every stage, where the programs are as quick as accepted ones mostly are.
const LEAST_OVERTIME: Duration = Duration::from_secs(3);

/// All that stays the same from round to round.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub control: &'a Control,
    /// What the progress line calls the subject.
    pub name: &'a str,
    /// What the subject is held to.
    pub limits: Limits,
    /// `None` for a subject that is not built from source. A stage that needs another build of it then finds nothing.
    pub programs: Option<Programs<'a>>,
    /// Whether the saved failures that banrye had derived are run along with the others.
    pub with_saved_derived: bool,
    /// The shrinker's runs, if not the usual number.
    pub shrink_runs: Option<u64>,
}

/// The programs that a subject is made of.
#[derive(Clone, Copy)]
pub struct Programs<'a> {
    pub sources: &'a [&'a Source],
    /// The build that the judge would run, where there is only one program.
    pub ordinary: Option<&'a Arc<Program>>,
    pub builder: &'a Builder,
    /// For each of them that is to be run with the sanitizers too.
    pub sanitizers: &'a [Sanitizer<'a>],
}

/// One go at a trial. Nothing in it outlasts a restart.
pub struct Round<'a> {
    pub trial: Trial<'a>,
    /// The usual inputs: those that were given or saved, and the problem's own.
    pub schedule: &'a Schedule<'a>,
    /// A search of that schedule. A stage puts its own inputs and time in a copy.
    pub plan: Plan<'a>,
    /// The saved inputs of the schedule, if they are wanted.
    pub stored: Option<&'a Stored<'a>>,
    /// What the crew has measured so far.
    pub record: &'a Record,
    /// By the plan's clock.
    pub started: Duration,
}

impl Round<'_> {
    /// A search of inputs of banrye's own making, for this long.
    pub fn plan_for<'p>(&'p self, inputs: &'p dyn Inputs, time: Option<Duration>) -> Plan<'p> {
        Plan { inputs, time, overtime: self.overtime(), times_required: true, ..self.plan }
    }

    /// How long a stage may spend on the inputs of banrye's own making that run however short its time is. With
    /// slow programs, those few would take many times the budget.
    pub fn overtime(&self) -> Option<Duration> {
        self.plan.time.map(|time| time.max(LEAST_OVERTIME))
    }
}

/// A copy of the subject for each worker. The stages share it, so that its resident runners start only once.
pub type Crew<'a> = [Box<dyn Contestant + 'a>];

/// It is given what the earlier stages have come to, and returns only what it adds.
pub type Search = fn(&Round, &mut Crew, &Evidence) -> Result<Evidence>;

#[derive(Clone, Copy)]
pub enum Stage {
    /// Runs unless an earlier stage has settled the verdict.
    Seek(Search),
    /// Runs only if one has. A failure that it finds is a better one to show, and takes the place of that one.
    Improve(Search),
}
