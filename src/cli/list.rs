//! `banrye list`

use super::exit::Exit;
use super::output;
use super::target::{DirectoryFlags, Target};
use crate::base::control::Control;
use crate::lang::Builder;
use crate::model::Result;
use crate::problem::{builtin, package};
use crate::report::{commands, list};
use std::path::PathBuf;
use std::sync::Arc;

/// List the problems, their shapes and mistakes, the judges, and the toolchains that were found
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  banrye list\n  banrye list disk\n  banrye list my-problem/")]
pub struct Args {
    /// Describe each shape and mistake of this problem, and a directory's files
    problem: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let target = self.problem.as_deref().map(|name| self.directory.find(name, &control.cancel)).transpose()?;
        let problems = match &target {
            None => builtin::all().to_vec(),
            Some(Target::BuiltIn(problem)) => vec![Arc::clone(problem)],
            Some(Target::Package(package)) => vec![Arc::new(package::outline(package, control)?)],
        };
        problems
            .iter()
            .flat_map(|problem| &problem.warnings)
            .for_each(|warning| output::aside(&commands::warning(warning)));
        let package = target.as_ref().and_then(Target::package);
        match &problems[..] {
            problems if self.json => output::json(|| list::json(problems, package, &Builder::new(control)))?,
            [problem] => output::print(&list::details(problem, package))?,
            problems => output::print(&list::overview(problems, &Builder::new(control)))?,
        }
        Ok(Exit::Fine)
    }
}
