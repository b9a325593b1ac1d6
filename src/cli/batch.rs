//! Verifying each of some submissions and printing the results, for `verify`, `stress` and `shrink`.

use super::flags::{Judging, Search, option};
use super::target::{Opened, Own, Target, Tools};
use super::{Exit, output};
use crate::error::Result;
use crate::problem::builtin::Known;
use crate::program::Builder;
use crate::report::page::{self, Section};
use crate::report::{json, table, terminal, working};
use crate::text::printable_line;
use crate::verdict::Verdict;
use crate::verify::{Report, Settings, verify};
use crate::{files, interrupt};
use std::path::{Path, PathBuf};

/// The flags of every command that verifies.
#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    judging: Judging,
}

pub struct Batch {
    pub problem: Opened,
    pub settings: Settings,
    pub page: Option<PathBuf>,
    json: bool,
    /// The command that repeats a run: the words before the submission, and those after it.
    command: [Vec<String>; 2],
    builder: Builder,
}

impl Batch {
    /// For a PROBLEM that is given by name.
    pub fn named(problem: &Path, own: &Own, flags: Flags) -> Result<Self> {
        let target = own.find(problem)?;
        let command = [vec!["verify".to_owned(), problem.display().to_string()], own.words(&target)];
        Self::open(target, &own.tools, flags, command)
    }

    pub fn open(target: Target, tools: &Tools, flags: Flags, mut command: [Vec<String>; 2]) -> Result<Self> {
        let Flags { mut search, judging } = flags;
        command[1].extend(judging.words());
        let settings = judging.settings(&mut search, tools.includes(&target))?;
        let builder = Builder::new();
        let problem = tools.open(target, &builder, settings.resident, settings.jobs)?;
        Ok(Self { problem, settings, page: judging.report, json: search.json, command, builder })
    }

    /// A file that cannot be tested does not stop the rest, but a fault on the judge's side does.
    pub fn run(&self, paths: &[PathBuf]) -> Result<(Exit, Vec<Report>)> {
        let mut sections = Vec::new();
        let (mut exit, mut reports, mut rows) = (Exit::Fine, Vec::new(), vec![table::header()]);
        for path in paths.iter().take_while(|_| !interrupt::requested()) {
            match verify(&*self.problem, path, &self.builder, &self.settings) {
                Ok(report) => {
                    let again = self.again(&report, path);
                    self.print(&report, &again, paths.len() > 1)?;
                    sections.extend(self.page.is_some().then(|| Section::new(&report, self.drawn(), &again)));
                    exit =
                        exit.max(if report.verdict == Verdict::Passed { Exit::Fine } else { Exit::SubmissionFailed });
                    rows.push(table::row(&report));
                    reports.push(report);
                }
                Err(error) => {
                    exit = exit.max(output::error(&error));
                    let name = path.display().to_string();
                    rows.push(table::untested_row(&name));
                    sections.push(Section::untested(&name, &error));
                    if exit == Exit::JudgeAtFault {
                        break;
                    }
                }
            }
        }
        if paths.len() > 1 && !self.json {
            output::print(&table::aligned(&rows, 0))?;
        }
        if let Some(path) = self.page.as_ref().filter(|_| !sections.is_empty()) {
            files::write(path, page::render(self.problem.name(), sections)?.as_bytes())?;
            output::aside(&format!("The report is in {}", printable_line(&path.display().to_string())));
        }
        Ok((exit, reports))
    }

    /// The problem, if its working can be drawn and hints are wanted.
    fn drawn(&self) -> Option<&dyn Known> {
        self.problem.known().filter(|_| self.settings.hints)
    }

    fn print(&self, report: &Report, again: &str, more_follow: bool) -> Result<()> {
        if self.json {
            return output::json(&json::report(report));
        }
        let trace = self.drawn().and_then(|known| working::trace(known, report));
        let text = terminal::render(report, trace.as_deref(), Some(again));
        output::print(&if more_follow { text + "\n" } else { text })
    }

    /// The command that repeats a run.
    fn again(&self, report: &Report, path: &Path) -> String {
        let [before, after] = self.command.clone();
        let dash = if path.to_string_lossy().starts_with('-') { "./" } else { "" };
        let words =
            [before, vec![format!("{dash}{}", path.display())], after, option("--seed", [report.seed])].concat();
        let quoted: Vec<_> = words.iter().map(|word| shlex::try_quote(word).unwrap_or_default()).collect();
        format!("banrye {}", quoted.join(" "))
    }
}
