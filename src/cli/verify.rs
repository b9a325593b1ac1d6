//! `banrye verify`

use super::batch::{Batch, BatchFlags};
use super::exit::Exit;
use super::target::DirectoryFlags;
use super::watch;
use crate::base::control::Control;
use crate::jobs::submissions::{left_out, submissions};
use crate::model::Result;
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
    pub flags: BatchFlags,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let mut batch = Batch::named(&self.problem, &self.directory, self.flags, &self.files[0], control)?;
        let paths = submissions(&self.files)?;
        batch.leave_out(left_out(&self.files)?);
        batch.use_corpus(self.corpus)?;
        if self.watch { watch::watch(batch, &self.files) } else { Ok(batch.run(&paths)?.0) }
    }
}
