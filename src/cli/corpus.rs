//! `banrye corpus`

use super::exit::Exit;
use super::target::{DirectoryFlags, Target, read_case};
use super::{output, values};
use crate::base::cancel::Cancel;
use crate::base::control::Control;
use crate::base::parallel;
use crate::jobs::corpus::{Folder, check, minimize};
use crate::lang::Builder;
use crate::model::{Result, Usage};
use crate::problem::builtin;
use crate::report;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Keep a corpus true and small
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye corpus check
  banrye corpus add disk failing.txt --corpus my-corpus
  banrye corpus add my-problem/ failing.txt --name rejected_greedy")]
pub struct Args {
    /// The corpus, which holds a folder for each problem [default: corpus, or a problem directory itself]
    #[arg(long, global = true, value_name = "DIR")]
    corpus: Option<PathBuf>,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Fail on an invalid entry, a wrong answer, or a mistake that nothing catches
    #[command(after_help = "Examples:\n  banrye corpus check\n  banrye corpus check disk --corpus my-corpus")]
    Check {
        /// gears, disk or election, or a problem directory [default: all three built-ins]
        problem: Option<PathBuf>,
        #[command(flatten)]
        directory: DirectoryFlags,
    },
    /// Add inputs or fuzz artifacts, with the oracle's answers
    #[command(after_help = "Examples:\n  banrye corpus add disk failing.txt --name seam-of-three")]
    Add {
        /// gears, disk or election, or a problem directory
        problem: PathBuf,
        /// The input files [default: standard input]
        #[arg(value_name = "INPUT")]
        inputs: Vec<PathBuf>,
        /// What the entry is for. Only one named after a known mistake is ever minimized
        #[arg(long, value_parser = values::entry_name)]
        name: Option<String>,
        #[command(flatten)]
        directory: DirectoryFlags,
    },
    /// Shrink and drop entries while everything that was caught is still caught
    #[command(alias = "minimise", after_help = "Examples:\n  banrye corpus minimize election")]
    Minimize {
        /// gears, disk or election, or a problem directory [default: all three built-ins]
        problem: Option<PathBuf>,
        #[command(flatten)]
        directory: DirectoryFlags,
    },
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let (name, directory) = match &self.action {
            Action::Check { problem, directory } | Action::Minimize { problem, directory } => {
                (problem.as_ref(), directory)
            }
            Action::Add { problem, directory, .. } => (Some(problem), directory),
        };
        let targets = match name {
            Some(name) => vec![directory.find(name, &control.cancel)?],
            None => builtin::all().iter().map(Arc::clone).map(Target::BuiltIn).collect(),
        };
        let (mut exit, builder) = (Exit::Fine, Builder::new(control));
        for target in targets {
            let own = target.package().and_then(|package| package.folder.clone());
            let corpus = self.corpus.clone().or(own).unwrap_or_else(|| "corpus".into());
            if !corpus.is_dir() && !matches!(self.action, Action::Add { .. }) {
                return Err(Usage::NoCorpus(corpus).into());
            }
            let problem = target.open(&directory.package.setup(target.package(), true, parallel::cores()), &builder)?;
            let folder = match (target.package(), &self.corpus) {
                (Some(package), None) => Folder::of_package(package, &problem).ok_or(Usage::NoCorpus(corpus))?,
                (Some(_), Some(_)) => Folder::shared(corpus.join(&problem.name), &problem),
                (None, _) => Folder::of(&corpus, &problem),
            };
            exit = exit.max(self.action.run(&folder, control)?);
        }
        Ok(exit)
    }
}

impl Action {
    fn run(&self, folder: &Folder, control: &Control) -> Result<Exit> {
        let mut exit = Exit::Fine;
        match self {
            Self::Check { .. } => {
                let checked = check(folder)?;
                output::print(&report::corpus::checked(&checked))?;
                exit = exit.unless(checked.is_sound(), Exit::JudgeAtFault);
            }
            Self::Minimize { .. } => {
                output::print(&report::corpus::minimized(&folder.problem.name, &minimize(folder, control)?))?
            }
            Self::Add { inputs, name, .. } => {
                for input in if inputs.is_empty() { vec!["-".into()] } else { inputs.clone() } {
                    if let Err(error) = add(folder, &input, name.as_deref(), &control.cancel) {
                        exit = exit.max(output::error(&error));
                    }
                }
            }
        }
        Ok(exit)
    }
}

fn add(folder: &Folder, input: &Path, name: Option<&str>, cancel: &Cancel) -> Result<()> {
    let added = folder.add(&read_case(folder.problem, Some(input), cancel)?, name, cancel)?;
    output::print(&report::corpus::added(&added))
}
