//! `banrye verify`

use super::batch::Batch;
use super::flags::{Judging, Search};
use super::submissions::submissions;
use super::target::Own;
use super::{Exit, watch};
use crate::corpus::Folder;
use crate::error::Result;
use crate::program::Builder;
use std::path::PathBuf;

/// Test submissions, and print the smallest input on which each is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye verify disk my_solution.py
  banrye verify 17779 Main.java --time 30 --report election.html
  banrye verify gears a.py b.cpp study-group/
  banrye verify 1753 dijkstra.cpp --problems ~/testcase-ac --watch")]
pub struct Args {
    /// gears, disk or election (or its BOJ number or Korean title), or a problem directory
    problem: PathBuf,
    /// Source files, executables, or folders of source files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Run again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// Also run the .in files of this corpus
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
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
        let paths = submissions(&self.files)?;
        let mut settings = self.judging.settings(&mut self.search, self.own.tools.includes(&target))?;
        let command = [
            vec!["verify".to_owned(), self.problem.display().to_string()],
            [self.own.words(&target), self.judging.words()].concat(),
        ];

        let builder = &Builder::new();
        let problem = &*self.own.tools.open(target, builder, settings.resident, settings.jobs)?;
        if let Some(corpus) = &self.corpus {
            settings.extra = Folder::cases(corpus, problem)?;
        }
        let batch = Batch { problem, builder, settings, json: self.search.json, page: self.judging.report, command };
        if self.watch { watch::watch(batch, &self.files) } else { Ok(batch.run(&paths)?.0) }
    }
}
