//! `banrye spec`

use super::exit::Exit;
use super::output;
use super::target::DirectoryFlags;
use crate::base::control::Control;
use crate::base::parallel;
use crate::jobs::spec::{self, SpecText};
use crate::lang::Builder;
use crate::model::Result;
use crate::report::commands;
use std::path::PathBuf;

/// Print a spec that is learnt from a problem directory, or drafted from a statement or from sample inputs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye spec --statement problem.html > a.spec
  banrye spec 1.in 2.in > input.spec
  banrye spec my-problem/")]
pub struct Args {
    /// A problem, or input files. The more files there are, the better the guess
    #[arg(required_unless_present = "statement", value_name = "PROBLEM|SAMPLE")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let text = match &self.paths[..] {
            [name] if self.directory.may_name_a_problem(name) => {
                let target = self.directory.find(name, &control.cancel)?;
                let setup = self.directory.package.setup(target.package(), true, parallel::cores());
                spec::of_problem(&*target.open(&setup, &Builder::new(control))?, control)?
            }
            samples => match self.directory.package.read_statement(&control.cancel)? {
                Some(statement) => spec::of_statement(&statement, samples, &control.cancel)?,
                None => spec::of_samples(samples, &control.cancel)?,
            },
        };
        let (text, advice): (_, Option<String>) = match text {
            SpecText::Own(text) => (text, None),
            SpecText::Learnt(text) => (text, Some(commands::check_the_learnt_spec().into())),
            SpecText::Draft(text) => (text, Some(commands::edit_the_draft().into())),
            SpecText::OfStatement(text, drafted) => (text, Some(commands::check_the_draft(&drafted))),
        };
        output::raw(text.as_bytes())?;
        if let Some(advice) = advice {
            output::aside(&advice);
        }
        Ok(Exit::Fine)
    }
}
