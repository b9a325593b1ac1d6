//! `banrye shrink`

use super::Exit;
use super::batch::Batch;
use super::flags::{Judging, Search};
use super::target::{Own, read_case};
use crate::error::Result;
use crate::program::Builder;
use crate::search::Budget;
use crate::verify::Settings;
use std::path::PathBuf;

/// Make an input on which a submission fails as small as it can be
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye shrink disk my_solution.py big_input.txt
  banrye shrink my-problem/ a.cpp failing.in --json

Only the given input is run, so the budget does not apply. If it passes, the exit code is 0.")]
pub struct Args {
    /// gears, disk or election, or a problem directory
    problem: PathBuf,
    /// The submission: a source file or an executable
    file: PathBuf,
    /// The failing input [default: standard input]
    input: Option<PathBuf>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    own: Own,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        let target = self.own.find(&self.problem)?;
        let settings = self.judging.settings(&mut self.search, self.own.tools.includes(&target))?;
        let command = [
            vec!["verify".to_owned(), self.problem.display().to_string()],
            [self.own.words(&target), self.judging.words()].concat(),
        ];

        let builder = &Builder::new();
        let problem = &*self.own.tools.open(target, builder, settings.resident, settings.jobs)?;
        // Marking it as the largest has it run, and measured, in a fresh process.
        let given = vec![crate::problem::Case { largest: true, ..read_case(problem, self.input.as_deref())? }];
        let settings = Settings { given, saved: false, corpus: false, budget: Budget::tests(0), ..settings };
        let batch = Batch { problem, builder, settings, json: self.search.json, page: self.judging.report, command };
        Ok(batch.run(&[self.file])?.0)
    }
}
