//! `banrye corpus`

use super::target::read_case;
use super::{Exit, output};
use crate::corpus::{Added, Folder, check, minimize};
use crate::error::{Error, Result};
use crate::problem::builtin::Known;
use crate::problem::registry::{self, BUILT_IN};
use crate::report::style::{BAD, GOOD};
use crate::text::{grouped, printable_line};
use crate::{files, progress};
use std::path::{Path, PathBuf};

/// Keep a corpus true and small
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye corpus check
  banrye corpus add disk failing.txt --corpus my-corpus")]
pub struct Args {
    /// The corpus, which holds a folder for each problem
    #[arg(long, global = true, value_name = "DIR", default_value = "corpus")]
    corpus: PathBuf,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Fail on an invalid entry, a wrong answer, or a mistake that nothing catches
    #[command(after_help = "Examples:\n  banrye corpus check\n  banrye corpus check disk --corpus my-corpus")]
    Check {
        /// gears, disk or election [default: all three]
        problem: Option<String>,
    },
    /// Add inputs or fuzz artifacts, with the oracle's answers
    #[command(after_help = "Examples:\n  banrye corpus add disk failing.txt --name seam-of-three")]
    Add {
        /// gears, disk or election
        problem: String,
        /// The input files [default: standard input]
        #[arg(value_name = "INPUT")]
        inputs: Vec<PathBuf>,
        /// What the entry is for. Only one named after a known mistake is ever minimized
        #[arg(long, value_parser = entry_name)]
        name: Option<String>,
    },
    /// Shrink and drop entries while everything that was caught is still caught
    #[command(alias = "minimise", after_help = "Examples:\n  banrye corpus minimize election")]
    Minimize {
        /// gears, disk or election [default: all three]
        problem: Option<String>,
    },
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut exit = Exit::Fine;
        match &self.action {
            Action::Check { problem } => {
                for known in self.problems(problem.as_deref())? {
                    exit = exit.max(self.check(known)?);
                }
            }
            Action::Minimize { problem } => {
                self.problems(problem.as_deref())?.into_iter().try_for_each(|known| self.minimize(known))?;
            }
            Action::Add { problem, inputs, name } => {
                let known = registry::require(problem)?;
                for input in if inputs.is_empty() { vec!["-".into()] } else { inputs.clone() } {
                    exit = exit
                        .max(self.add(known, &input, name.as_deref()).unwrap_or_else(|error| output::error(&error)));
                }
            }
        }
        Ok(exit)
    }

    fn problems(&self, name: Option<&str>) -> Result<Vec<&'static dyn Known>> {
        if !self.corpus.is_dir() {
            return Err(Error::Usage(format!(
                "there is no corpus at {}. Name one with --corpus.",
                self.corpus.display()
            )));
        }
        name.map_or(Ok(BUILT_IN.to_vec()), |name| Ok(vec![registry::require(name)?]))
    }

    fn check(&self, known: &'static dyn Known) -> Result<Exit> {
        let (name, checked) = (known.name(), check(known, &Folder::of(&self.corpus, known))?);
        for fault in &checked.faults {
            output::print(&format!("{BAD}{name}{BAD:#}: {}\n", printable_line(fault)))?;
        }
        if !checked.faults.is_empty() {
            return Ok(Exit::JudgeAtFault);
        }
        let (entries, mistakes, variants) =
            (grouped(checked.entries as u64), known.mistakes().len(), known.variants().len());
        output::print(&format!(
            "{GOOD}{name}{GOOD:#}: {entries} entries are right, and catch all {mistakes} mistakes in their {variants} variants\n"
        ))?;
        Ok(Exit::Fine)
    }

    fn minimize(&self, known: &'static dyn Known) -> Result<()> {
        let folder = Folder::of(&self.corpus, known);
        progress::stage(&format!("minimizing {}", known.name()));
        let mut changes = if folder.path.is_dir() { minimize(known, &folder)? } else { Vec::new() };
        if changes.is_empty() {
            changes.push(format!("{}: nothing to change", known.name()));
        }
        changes.iter().try_for_each(|change| output::print(&(printable_line(change) + "\n")))
    }

    fn add(&self, known: &'static dyn Known, input: &Path, name: Option<&str>) -> Result<Exit> {
        let case = read_case(known, Some(input))?;
        let name = name.map_or_else(|| format!("added-{}", files::fingerprint(&case.input)), str::to_owned);
        let line = match Folder::of(&self.corpus, known).add(&case, &name)? {
            Added::New(path) => format!("added {}", path.display()),
            Added::Duplicate(path) => format!("skipped a duplicate of {}", path.display()),
        };
        output::print(&(printable_line(&line) + "\n")).map(|()| Exit::Fine)
    }
}

fn entry_name(name: &str) -> std::result::Result<String, String> {
    let plain = !name.is_empty() && !name.starts_with('.') && !name.contains(|c: char| c == '/' || c.is_control());
    plain.then(|| name.to_owned()).ok_or_else(|| "expected a file name without a folder".to_owned())
}
