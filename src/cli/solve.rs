//! `banrye solve`

use super::target::{Own, read_case};
use super::{Exit, output};
use crate::error::Result;
use crate::parallel;
use crate::program::Builder;
use std::path::PathBuf;

/// Print the oracle's answer to an input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye solve disk input.txt
  banrye solve gears input.txt --trace")]
pub struct Args {
    /// gears, disk or election, or a problem directory
    problem: PathBuf,
    /// The input file [default: standard input]
    input: Option<PathBuf>,
    /// Draw each step before the answer
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    own: Own,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let builder = Builder::new();
        let problem = &*self.own.tools.open(self.own.find(&self.problem)?, &builder, false, parallel::cores())?;
        let case = read_case(problem, self.input.as_deref())?;
        output::raw(&case.expected)?;
        Ok(Exit::Fine)
    }
}
