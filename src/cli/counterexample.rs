//! `banrye counterexample`

use super::exit::Exit;
use super::flags::{SearchFlags, SubmissionFlags};
use super::output;
use super::target::DirectoryFlags;
use crate::base::control::Control;
use crate::jobs::counterexample::{chosen, counterexample};
use crate::lang::Builder;
use crate::model::Result;
use crate::report::{self, commands};
use std::path::PathBuf;

/// Print a minimal input, with its answer, for each known mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye counterexample disk
  banrye counterexample election overlap-first-wins --no-corpus --json
  banrye counterexample my-problem/

A directory's known mistakes are its rejected solutions.")]
pub struct Args {
    /// gears, disk or election, or a problem directory
    problem: PathBuf,
    /// Only this mistake; `banrye list` names them
    mistake: Option<String>,
    /// One input for each natural variant of a mistake, and not just the most common
    #[arg(long)]
    every_variant: bool,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(mut self, control: &Control) -> Result<Exit> {
        let (target, builder) = (self.directory.find(&self.problem, &control.cancel)?, Builder::new(control));
        let setup = self.directory.package.setup(target.package(), true, self.search.jobs());
        let settings = SubmissionFlags::default().settings(&mut self.search, setup.includes.clone())?;
        let problem = target.open(&setup, &builder)?;
        let variants = chosen(&problem, self.mistake.as_deref(), self.every_variant)?;
        let mut exit = Exit::Fine;
        for variant in variants.into_iter().take_while(|_| !control.cancel.is_requested()) {
            let example = counterexample(&problem, variant, &settings, &builder)?;
            output::either(self.search.json, &example, report::counterexample::json, report::counterexample::text)?;
            exit = exit.unless(example.finding.is_some(), Exit::NotDone);
        }
        if !self.search.json {
            output::print(&(commands::seed(settings.seed) + "\n"))?;
        }
        Ok(exit)
    }
}
