//! From the PROBLEM on the command line to a problem, and from INPUT to a case of it.

use super::flags::option;
use super::loose::LooseFlags;
use super::output;
use super::package::PackageFlags;
use crate::base::cancel::Cancel;
use crate::base::parallel;
use crate::jobs::input;
use crate::lang::Builder;
use crate::model::{Case, Error, ProblemHint, Result, ShownPath, Usage};
use crate::problem::package::{self, Package, Setup};
use crate::problem::{Problem, builtin};
use crate::report::commands;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Flags for finding a problem directory and opening it.
#[derive(clap::Args)]
#[command(next_help_heading = "Your own problems")]
pub struct DirectoryFlags {
    /// A checkout of problem directories, in which PROBLEM is looked up by its number
    #[arg(long, value_name = "ROOT", env = "BANRYE_PROBLEMS")]
    problems: Option<PathBuf>,
    /// Use only this one of the directory's references. With no directory, the reference's file
    #[arg(long, short, value_name = "NAME")]
    reference: Option<String>,
    #[command(flatten)]
    pub package: PackageFlags,
}

/// A problem that has been found, but not yet built.
#[derive(Clone)]
pub enum Target {
    BuiltIn(Arc<Problem>),
    Package(Box<Package>),
}

impl Target {
    pub fn package(&self) -> Option<&Package> {
        if let Self::Package(package) = self { Some(package) } else { None }
    }

    /// The same directory, if this file is one of its several references, without that one.
    pub fn without_reference(&self, submission: &Path, builder: &Builder) -> Option<Self> {
        let mut package = self.package().filter(|package| package.folder.is_some())?.clone();
        package.drop_reference(submission, builder).then(|| Self::Package(Box::new(package)))
    }

    pub fn open(&self, setup: &Setup, builder: &Builder) -> Result<Arc<Problem>> {
        match self {
            Self::BuiltIn(problem) => Ok(Arc::clone(problem)),
            Self::Package(package) => package::open(package, setup, builder).map(Arc::new),
        }
    }
}

impl DirectoryFlags {
    /// A built-in name wins, then a directory, then a number under `--problems`.
    pub fn find(&self, name: &Path, cancel: &Cancel) -> Result<Target> {
        if let Some(problem) = name.to_str().and_then(builtin::find) {
            if self.reference.is_some() || self.package.changes_the_problem() {
                return Err(Usage::DirectoryFlagsOnBuiltIn { problem: problem.name.clone() }.into());
            }
            return Ok(Target::BuiltIn(Arc::clone(problem)));
        }
        let mut package = package::find(name, self.problems.as_deref())?.ok_or_else(|| self.not_found(name))?;
        package.languages.judge = self.package.judge.or(package.languages.judge);
        package.is_judge_assumed &= self.package.judge.is_none();
        // A directory's own statement is only for want of a spec.
        let own = package.statement.take().filter(|_| self.package.spec.is_none());
        package.statement = self.package.read_statement(cancel)?.or(own);
        package.spec_only_validates &= self.package.spec.is_none();
        package.spec = self.package.spec.clone().or(package.spec);
        package.interactor = self.package.interactor.clone().or(package.interactor);
        if let Some(reference) = &self.reference {
            package.choose_reference(reference)?;
        }
        package.use_statement();
        Ok(Target::Package(Box::new(package)))
    }

    /// For a command that takes either a problem or a file.
    pub fn may_name_a_problem(&self, name: &Path) -> bool {
        let is_known = |name: &str| builtin::find(name).is_some() || name.parse::<u32>().is_ok();
        name.is_dir() || (!name.exists() && name.to_str().is_some_and(is_known))
    }

    /// With no directory, `--reference` names a file.
    pub fn reference_files(&self) -> Vec<PathBuf> {
        self.reference.iter().map(PathBuf::from).collect()
    }

    /// With no name, the flags are all of it.
    pub fn target(&self, name: Option<&Path>, cancel: &Cancel) -> Result<Target> {
        if let Some(name) = name {
            return self.find(name, cancel);
        }
        let package = LooseFlags::default().package(&self.reference_files(), &self.package, cancel)?;
        Ok(Target::Package(Box::new(package)))
    }

    /// For a command that runs each of the problem's programs only a few times.
    pub fn open(&self, name: Option<&Path>, patience: Option<Duration>, builder: &Builder) -> Result<Arc<Problem>> {
        let target = self.target(name, &builder.control().cancel)?;
        let setup = self.package.setup(target.package(), false, parallel::cores());
        target.open(&Setup { reference_time: setup.reference_time.or(patience), ..setup }, builder)
    }

    fn not_found(&self, path: &Path) -> Error {
        let name = path.shown();
        let hint = match &self.problems {
            _ if path.is_file() => ProblemHint::ProblemComesFirst,
            _ if name.parse::<u32>().is_err() => ProblemHint::Suggestion(builtin::suggestion(&name)),
            Some(root) => ProblemHint::NotInCheckout(root.clone()),
            None => ProblemHint::NeedsCheckout,
        };
        Usage::UnknownProblem { name, hint }.into()
    }

    /// The flags that find the same problem again.
    pub fn words(&self, target: &Target) -> Vec<String> {
        let root = self.problems.iter().filter(|_| matches!(target, Target::Package(_))).map(|root| root.shown());
        [option("--problems", root), option("--reference", &self.reference), self.package.words()].concat()
    }
}

/// Reads and checks an INPUT. With none, or `-`, that is standard input.
pub fn read_case(problem: &Problem, path: Option<&Path>, cancel: &Cancel) -> Result<Case> {
    let path = path.filter(|&path| path != "-");
    if path.is_none() && io::stdin().is_terminal() {
        output::aside(&commands::type_the_input());
    }
    input::read_case(problem, path, cancel)
}
