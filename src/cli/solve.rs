//! `banrye solve`

use super::target::{Own, Target, read_case};
use super::{Exit, output};
use crate::error::{Error, Result};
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
        let target = self.own.find(&self.problem)?;
        if self.trace && matches!(target, Target::Own(_)) {
            return Err(Error::Usage(format!(
                "--trace draws only the built-in problems, and {} is a problem directory. Leave it out to get the answer.",
                self.problem.display()
            )));
        }
        let builder = Builder::new();
        let problem = &*self.own.tools.open(target, &builder, false, parallel::cores())?;
        let case = read_case(problem, self.input.as_deref())?;
        if let Some(trace) = problem.known().filter(|_| self.trace).and_then(|known| known.trace(&case.input, None)) {
            output::print(&(trace + "\n"))?;
        }
        output::raw(&case.expected)?;
        Ok(Exit::Fine)
    }
}
