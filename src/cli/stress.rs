//! `banrye stress`

use super::batch::{Batch, Flags};
use super::flags::option;
use super::target::{Target, Tools};
use super::{Exit, watch};
use crate::error::Result;
use crate::problem::directory::Layout;
use std::path::PathBuf;

/// Test a submission against your own brute force and generator
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye stress fast.cpp --reference brute.py --generator gen.py
  banrye stress a.py --reference b.cpp --generator gen.py --validator valid.py --tolerance 1e-6")]
pub struct Args {
    /// The submission: a source file or an executable
    file: PathBuf,
    /// A solution that is right. Several are checked against each other
    #[arg(long, required = true, value_name = "FILE")]
    reference: Vec<PathBuf>,
    /// Prints an input; its one argument is a seed. Several take turns
    #[arg(long, required = true, value_name = "FILE")]
    generator: Vec<PathBuf>,
    /// Reads an input and exits with 0 if it is valid. Shrinking needs one
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Is given the files INPUT OUTPUT ANSWER; exits with 0 to accept, 1 or 2 to reject
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Run again whenever the submission is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    tools: Tools,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let files = [
            ("--reference", &self.reference[..]),
            ("--generator", &self.generator),
            ("--validator", self.validator.as_slice()),
            ("--checker", self.checker.as_slice()),
        ];
        let files = files.map(|(name, paths)| option(name, paths.iter().map(|path| path.display()))).concat();
        let command = [vec!["stress".to_owned()], [files, self.tools.words()].concat()];

        let mut layout = Layout::empty("stress".to_owned());
        (layout.references, layout.generators) = (self.reference, self.generator);
        (layout.validator, layout.checker) = (self.validator, self.checker);
        let batch = Batch::open(Target::Own(Box::new(layout)), &self.tools, self.flags, command)?;
        if self.watch { watch::watch(batch, &[self.file]) } else { Ok(batch.run(&[self.file])?.0) }
    }
}
