//! `banrye solve`

use super::exit::Exit;
use super::output;
use super::target::{DirectoryFlags, read_case};
use crate::base::control::Control;
use crate::lang::Builder;
use crate::model::{Lack, Result};
use crate::report::draw;
use std::path::PathBuf;
use std::time::Duration;

/// The answer is all that is wanted here, so a brute force is waited for.
const PATIENCE: Duration = Duration::from_secs(20);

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
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let builder = Builder::new(control);
        let problem = self.directory.open(Some(&self.problem), Some(PATIENCE), &builder)?;
        let drawing = self.trace.then(|| problem.drawing.ok_or_else(|| problem.lacks(Lack::Drawing))).transpose()?;
        let case = read_case(&problem, self.input.as_deref(), &control.cancel)?;
        let trace = || Some(draw::trace(drawing?, &case.input, &[])? + "\n");
        output::print_stable(|| trace().unwrap_or_default())?;
        output::raw(case.expected.as_ref().ok_or_else(|| problem.why_unanswered())?)?;
        Ok(Exit::Fine)
    }
}
