//! `banrye compare`

use super::exit::Exit;
use super::flags::{Engine, FuzzFlag, SearchFlags, SubmissionFlags, option};
use super::loose::LooseFlags;
use super::output;
use super::package::PackageFlags;
use super::target::Target;
use crate::base::control::Control;
use crate::jobs::compare::compare;
use crate::lang::Builder;
use crate::model::Result;
use crate::report::{self, commands};
use clap::ArgGroup;
use std::path::PathBuf;

/// Find the smallest input on which solutions differ, when none of them is trusted
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye compare greedy.cpp dp.py -s 'n:1..100; a[n]:1..1e4'
  banrye compare a.py b.py c.cpp -g gen.py --validator valid.py

The exit code is 1 if they differ or one crashes, 4 if only the last digits of numbers differ, and 2 if
no two outputs could be compared.")]
#[command(group = ArgGroup::new("inputs").args(["spec", "statement", "generator", "sample"]).required(true).multiple(true))]
#[command(mut_arg("interactor", |flag| flag.hide(true).conflicts_with("files")))]
pub struct Args {
    /// Two or more source files or executables
    #[arg(required = true, num_args = 2.., value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    loose: LooseFlags,
    /// How programs are run
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    #[command(flatten)]
    package: PackageFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    fuzz: FuzzFlag,
}

impl Args {
    pub fn run(mut self, control: &Control) -> Result<Exit> {
        let package = self.loose.package(&[], &self.package, &control.cancel)?;
        let setup = self.package.setup(Some(&package), self.engine == Engine::Auto, self.search.jobs());
        let settings = SubmissionFlags::with_engine(self.engine).settings(&mut self.search, setup.includes.clone())?;
        let settings = self.fuzz.apply(&self.search, settings);
        let is_timed = settings.budget.time.is_some();
        let (limits, patience) = (package.generous_limits(), package.patience(self.package.reference_time, is_timed));
        let (target, builder) = (Target::Package(Box::new(package)), Builder::new(control));
        let comparison =
            compare(&*target.open(&setup, &builder)?, &self.files, &builder, &settings, (limits, patience))?;

        if self.search.json {
            output::json(|| report::compare::json(&comparison))?;
        } else {
            let again = [
                vec!["compare".into()],
                comparison.names.clone(),
                self.loose.words(&[], &self.package),
                self.fuzz.words(),
                option("--seed", [settings.seed]),
            ];
            output::print(&report::compare::text(&comparison, &commands::command_line(&again.concat())))?;
        }
        Ok(if comparison.has_compared_nothing() { Exit::NotDone } else { Exit::of_verdict(comparison.verdict()) })
    }
}
