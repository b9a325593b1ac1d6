//! `banrye crosscheck`

use super::exit::Exit;
use super::flags::{Engine, SearchFlags, SubmissionFlags};
use super::output;
use super::target::{DirectoryFlags, Target};
use crate::base::control::Control;
use crate::jobs::crosscheck::implementations::{exhaust, sample};
use crate::jobs::crosscheck::package::{Crosscheck, Role};
use crate::lang::Builder;
use crate::model::{Lack, Result, Usage, Verdict};
use crate::problem::package::{Package, Setup};
use crate::problem::{Problem, builtin};
use crate::report::commands;
use crate::report::crosscheck::{catches_text, checked_json, checked_text, compared_json, compared_text};
use std::path::PathBuf;
use std::sync::Arc;

/// Run a problem's implementations against each other
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye crosscheck --tests 100000
  banrye crosscheck election --exhaustive
  banrye crosscheck my-problem/

For a directory, the references must agree and each rejected solution must be caught.
A table shows which test catches which.")]
pub struct Args {
    /// gears, disk or election, or a problem directory [default: all three built-ins]
    problem: Option<PathBuf>,
    /// Compare every case of a class, in place of a sample. For gears this takes minutes
    #[arg(long)]
    exhaustive: bool,
    /// How a problem directory's programs are run
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(mut self, control: &Control) -> Result<Exit> {
        let Some(name) = &self.problem else { return self.implementations(builtin::all(), control) };
        let target = self.directory.find(name, &control.cancel)?;
        let setup = self.directory.package.setup(target.package(), self.engine == Engine::Auto, self.search.jobs());
        match target {
            Target::BuiltIn(problem) => self.implementations(&[problem], control),
            Target::Package(package) if self.exhaustive => {
                Err(Usage::Lacks { problem: package.name, lack: Lack::TwoImplementations, oversights: Vec::new() }
                    .into())
            }
            Target::Package(package) => self.solutions(*package, &setup, control),
        }
    }

    fn implementations(&mut self, problems: &[Arc<Problem>], control: &Control) -> Result<Exit> {
        let (mut exit, jobs) = (Exit::Fine, self.search.jobs());
        for problem in problems.iter().take_while(|_| !control.cancel.is_requested()) {
            let compared = if self.exhaustive {
                exhaust(problem, jobs, control)?
            } else {
                sample(&self.search.schedule(problem), jobs, control)?
            };
            output::either(self.search.json, &compared, compared_json, compared_text)?;
            exit = exit.unless(compared.divergence.is_none(), Exit::JudgeAtFault);
        }
        Ok(exit)
    }

    fn solutions(&mut self, package: Package, setup: &Setup, control: &Control) -> Result<Exit> {
        let settings = SubmissionFlags::with_engine(self.engine).settings(&mut self.search, setup.includes.clone())?;
        let builder = Builder::new(control);
        let crosscheck = Crosscheck::open(package, setup, settings, &builder)?;
        if !self.search.json {
            crosscheck.warnings().iter().for_each(|warning| output::aside(&commands::warning(warning)));
        }
        let (mut exit, mut rejected) = (Exit::Fine, Vec::new());
        for checked in crosscheck.results() {
            let checked = checked?;
            output::either(self.search.json, &checked, checked_json, checked_text)?;
            let is_suspect = checked.role != Role::Rejected && checked.report.verdict() == Verdict::Suspect;
            exit = exit.unless(checked.is_as_expected(), if is_suspect { Exit::Suspect } else { Exit::JudgeAtFault });
            rejected.extend((checked.role == Role::Rejected).then_some(checked));
        }
        if !self.search.json && !rejected.is_empty() {
            output::print(&catches_text(&rejected, &crosscheck.table(&rejected)?))?;
        }
        Ok(exit)
    }
}
