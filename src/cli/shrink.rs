//! `banrye shrink`

use super::batch::{Batch, BatchFlags};
use super::exit::Exit;
use super::loose::LooseFlags;
use super::target::{DirectoryFlags, read_case};
use crate::base::control::Control;
use crate::jobs::settings::Settings;
use crate::model::{Case, Result, Usage};
use crate::search::Budget;
use clap::ArgGroup;
use std::path::PathBuf;

/// Make an input on which a submission fails as small as it can be
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye shrink disk my_solution.py big_input.txt
  banrye shrink my-problem/ a.cpp failing.in --json
  banrye shrink a.cpp failing.in -r brute.py -s input.spec

Only the given input is run, so the budget does not apply. If it passes, the exit code is 0.")]
#[command(group = ArgGroup::new("format").args(["spec", "statement"]).multiple(true))]
pub struct Args {
    /// gears, disk or election, or a problem directory. Leave it out where --spec or --statement describes the problem
    problem: PathBuf,
    /// The submission: a source file or an executable
    #[arg(required_unless_present = "format")]
    file: Option<PathBuf>,
    /// The failing input [default: standard input]
    input: Option<PathBuf>,
    /// With no directory: is given INPUT OUTPUT ANSWER, and exits with 0 to accept
    #[arg(long, value_name = "FILE", requires = "format", conflicts_with = "input")]
    checker: Option<PathBuf>,
    #[command(flatten)]
    pub flags: BatchFlags,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let package = &self.directory.package;
        let (mut batch, file, input) = if package.describes_inputs() && self.input.is_none() && !self.problem.is_dir() {
            let (loose, references) = (LooseFlags::with_checker(self.checker), self.directory.reference_files());
            let (problem, words) =
                (loose.package(&references, package, &control.cancel)?, loose.words(&references, package));
            (Batch::loose(problem, words, package, self.flags, &self.problem, control)?, self.problem, self.file)
        } else {
            let file = self.file.ok_or(Usage::NoSubmission)?;
            (Batch::named(&self.problem, &self.directory, self.flags, &file, control)?, file, self.input)
        };
        let case = read_case(&batch.problem, input.as_deref(), &control.cancel)?;
        let given = vec![Case { needs_fresh_process: true, ..case }];
        batch.settings =
            Settings { given, saved: false, corpus: false, budget: Budget::tests(0), fuzz: None, ..batch.settings };
        Ok(batch.run(&[file])?.0)
    }
}
