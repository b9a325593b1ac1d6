//! From the PROBLEM on the command line to a problem, and from INPUT to a case of it.

use super::flags::option;
use super::output;
use crate::error::{Error, Result};
use crate::problem::builtin::Known;
use crate::problem::directory::{Directory, Layout, Setup};
use crate::problem::{Case, Problem, registry};
use crate::program::Builder;
use crate::{files, interrupt};
use std::io::{self, IsTerminal};
use std::ops::Deref;
use std::path::{Path, PathBuf};

/// Flags for problems that are not built in.
#[derive(clap::Args)]
#[command(next_help_heading = "Your own problems")]
pub struct Own {
    /// A checkout of problem directories, in which PROBLEM is looked up by its number
    #[arg(long, value_name = "ROOT", env = "BANRYE_PROBLEMS")]
    problems: Option<PathBuf>,
    /// Use only this one of the directory's references
    #[arg(long, value_name = "NAME")]
    reference: Option<String>,
    #[command(flatten)]
    pub tools: Tools,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Your own problems")]
pub struct Tools {
    /// Where to look for testlib.h and other headers
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "E", value_parser = tolerance)]
    tolerance: Option<f64>,
}

/// A problem that has been found, but not yet built.
pub enum Target {
    BuiltIn(&'static dyn Known),
    Own(Box<Layout>),
}

pub enum Opened {
    BuiltIn(&'static dyn Known),
    Own(Box<Directory>),
}

impl Deref for Opened {
    type Target = dyn Problem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::BuiltIn(known) => *known,
            Self::Own(directory) => &**directory,
        }
    }
}

impl Own {
    /// A built-in name wins, then a directory, then a number under `--problems`.
    pub fn find(&self, name: &Path) -> Result<Target> {
        if let Some(known) = name.to_str().and_then(registry::find) {
            if self.reference.is_some() || self.tools.tolerance.is_some() {
                return Err(Error::Usage(format!(
                    "--reference and --tolerance are for problem directories, and {} is built in",
                    known.name()
                )));
            }
            return Ok(Target::BuiltIn(known));
        }
        let shelves = self
            .problems
            .iter()
            .flat_map(|root| ["testcase/boj", "boj", "testcase", ""].map(|shelf| root.join(shelf).join(name)));
        let folder = [name.to_owned()].into_iter().chain(shelves).find(|folder| folder.is_dir());
        let mut layout = Layout::read(&folder.ok_or_else(|| self.not_found(name))?)?;
        if let Some(reference) = &self.reference {
            layout.choose_reference(reference)?;
        }
        Ok(Target::Own(Box::new(layout)))
    }

    fn not_found(&self, path: &Path) -> Error {
        let name = path.to_string_lossy();
        let hint = match &self.problems {
            _ if path.is_file() => {
                "The problem comes first, then the file, as in `banrye verify disk a.py`.".to_owned()
            }
            _ if name.parse::<u32>().is_err() => registry::hint(&name),
            Some(root) => format!("There is no problem {name} under {}.", root.display()),
            None => {
                "To find a problem by its number, name a checkout of testcase-ac with --problems or BANRYE_PROBLEMS."
                    .to_owned()
            }
        };
        Error::Usage(format!("'{name}' is neither a built-in problem nor a directory. {hint}"))
    }

    /// The flags that find the same problem again.
    pub fn words(&self, target: &Target) -> Vec<String> {
        let root = self.problems.iter().filter(|_| matches!(target, Target::Own(_))).map(|root| root.display());
        [option("--problems", root), option("--reference", &self.reference), self.tools.words()].concat()
    }
}

impl Tools {
    pub fn includes(&self, target: &Target) -> Vec<PathBuf> {
        let of_problem = if let Target::Own(layout) = target { layout.include_folders() } else { Vec::new() };
        [of_problem, self.include.clone()].concat()
    }

    pub fn open(&self, target: Target, builder: &Builder, resident: bool, jobs: usize) -> Result<Opened> {
        let setup = Setup { includes: self.includes(&target), tolerance: self.tolerance, resident, jobs };
        Ok(match target {
            Target::BuiltIn(known) => Opened::BuiltIn(known),
            Target::Own(layout) => Opened::Own(Box::new(Directory::open(*layout, &setup, builder)?)),
        })
    }

    pub fn words(&self) -> Vec<String> {
        [option("--include", self.include.iter().map(|folder| folder.display())), option("--tolerance", self.tolerance)]
            .concat()
    }
}

/// Reads and checks an INPUT. With none, or `-`, that is standard input.
pub fn read_case(problem: &dyn Problem, path: Option<&Path>) -> Result<Case> {
    let (name, file) = match path.filter(|&path| path != "-") {
        Some(path) => (path.display().to_string(), interrupt::fatal(|| files::read(path, problem.largest_file()))?),
        None => {
            if io::stdin().is_terminal() {
                output::aside("Type or paste the input, then press Ctrl-D.");
            }
            let name = "standard input";
            (name.to_owned(), interrupt::fatal(|| files::read_from(io::stdin(), name, problem.largest_file()))?)
        }
    };
    let mut oracle = problem.oracle();
    let case = oracle
        .admit(&file)?
        .map_err(|why| Error::Usage(format!("{name} is not a valid input for {}: {why}", problem.name())))?;
    oracle.vouch(&case).map(|()| case)
}

fn tolerance(text: &str) -> std::result::Result<f64, String> {
    text.parse()
        .ok()
        .filter(|error: &f64| error.is_finite() && *error >= 0.0)
        .ok_or_else(|| "expected a number such as 1e-6".to_owned())
}
