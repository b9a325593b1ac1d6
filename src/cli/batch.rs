//! Verifying each of some submissions and printing the results, for `verify`, `stress` and `shrink`.

use super::flags::option;
use super::{Exit, output};
use crate::error::Result;
use crate::problem::Problem;
use crate::problem::builtin::Known;
use crate::program::Builder;
use crate::report::page::{self, Section};
use crate::report::{json, table, terminal, working};
use crate::text::printable_line;
use crate::verdict::Verdict;
use crate::verify::{Report, Settings, verify};
use crate::{files, interrupt};
use std::path::{Path, PathBuf};

pub struct Batch<'a> {
    pub problem: &'a dyn Problem,
    pub builder: &'a Builder,
    pub settings: Settings,
    pub json: bool,
    pub page: Option<PathBuf>,
    /// The command that repeats a run: the words before the submission, and those after it.
    pub command: [Vec<String>; 2],
}

impl Batch<'_> {
    /// A file that cannot be tested does not stop the rest, but a fault on the judge's side does.
    pub fn run(&self, paths: &[PathBuf]) -> Result<(Exit, Vec<Report>)> {
        let mut sections = Vec::new();
        let (mut exit, mut reports, mut rows) = (Exit::Fine, Vec::new(), vec![table::header()]);
        for path in paths.iter().take_while(|_| !interrupt::requested()) {
            match verify(self.problem, path, self.builder, &self.settings) {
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
