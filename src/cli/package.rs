//! Flags for any problem that is not built in, whether it is a directory or loose files.

use super::flags::option;
use super::{output, values};
use crate::base::cancel::Cancel;
use crate::judge::{Tokens, Tolerance};
use crate::model::{OnlineJudge, Result, ShownPath};
use crate::problem::package::{Package, Setup, SpecSource, Statement};
use crate::report::commands;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Your own problems")]
pub struct PackageFlags {
    /// Whose rules to build, limit and compare by [default: as the problem's metadata, address or kind says]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::judges())]
    pub judge: Option<&'static OnlineJudge>,
    /// The input's format, such as 'n:1..2e5; a[n]:-1e9..1e9', or a file of it that ends in .spec
    #[arg(long, short, value_name = "SPEC", allow_hyphen_values = true, value_parser = values::spec)]
    pub spec: Option<SpecSource>,
    /// The problem's page, as HTML, Markdown, LaTeX or copied text; - is standard input. It gives a draft of a spec,
    /// the samples and the limits
    #[arg(long, value_name = "FILE")]
    pub statement: Option<PathBuf>,
    /// Talks to a solution, which is not given the input. It gets the files INPUT OUTPUT, and exits as a checker does
    #[arg(long, value_name = "FILE")]
    pub interactor: Option<PathBuf>,
    /// How long a reference may take on every input [default: 1.5 or more, and less once it has proved slow]
    #[arg(long, value_name = "SECONDS", value_parser = values::positive_seconds)]
    pub reference_time: Option<Duration>,
    /// Where to look for testlib.h and other headers
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "E", value_parser = values::tolerance)]
    tolerance: Option<f64>,
    /// Accept `Yes` for `YES`, and the like
    #[arg(long)]
    ignore_case: bool,
}

impl PackageFlags {
    pub fn changes_the_problem(&self) -> bool {
        self.tolerance.is_some() || self.ignore_case || self.describes_inputs() || self.interactor.is_some()
    }

    pub fn describes_inputs(&self) -> bool {
        self.spec.is_some() || self.statement.is_some()
    }

    pub fn read_statement(&self, cancel: &Cancel) -> Result<Option<Statement>> {
        let Some(path) = &self.statement else { return Ok(None) };
        if path == "-" && io::stdin().is_terminal() {
            output::aside(&commands::paste_the_statement());
        }
        cancel.fatal(|| Statement::read(path)).map(Some)
    }

    pub fn setup(&self, package: Option<&Package>, resident: bool, jobs: usize) -> Setup {
        let of_problem = package.map(Package::include_folders).unwrap_or_default();
        let comparison = Tokens {
            tolerance: self.tolerance.map(Tolerance::either),
            ignore_case: self.ignore_case,
            ..Tokens::default()
        };
        Setup {
            includes: [of_problem, self.include.clone()].concat(),
            submissions: Default::default(),
            comparison,
            reference_time: self.reference_time,
            time_limit: None,
            is_timed: false,
            judges_submissions: false,
            resident,
            jobs,
        }
    }

    pub fn words(&self) -> Vec<String> {
        let spec = self.spec.as_ref().map(|spec| match spec {
            SpecSource::Text(text) if text.contains('#') => text.clone(),
            SpecSource::Text(text) => text.trim().replace('\n', "; "),
            SpecSource::File(path) => path.shown(),
        });
        let words = [
            option("--spec", spec),
            option("--statement", self.statement.iter().map(|path| path.shown())),
            option("--judge", self.judge.map(|judge| judge.name)),
            option("--interactor", self.interactor.iter().map(|path| path.shown())),
            option("--include", self.include.iter().map(|folder| folder.shown())),
            option("--tolerance", self.tolerance),
            option("--reference-time", self.reference_time.map(|time| time.as_secs_f64())),
            Vec::from_iter(self.ignore_case.then(|| "--ignore-case".into())),
        ];
        words.concat()
    }
}
