//! Verifying each of some submissions and printing the results, for `verify`, `stress` and `shrink`.

use super::flags::option;
use super::{Exit, output};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::problem::builtin::Known;
use crate::program::Builder;
use crate::program::language::Dialect;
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
    /// A file that cannot be tested does not stop the rest.
    pub fn run(&self, paths: &[PathBuf]) -> Result<(Exit, Vec<Report>)> {
        self.check_page_name()?;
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

    /// Without this, `--report a.py b.py` would replace a.py with a web page.
    fn check_page_name(&self) -> Result<()> {
        let is_page = |path: &Path| {
            path.extension().is_some_and(|end| ["html", "htm"].iter().any(|html| end.eq_ignore_ascii_case(html)))
        };
        match &self.page {
            Some(path) if !is_page(path) => {
                Err(Error::Usage(format!("--report needs a name that ends in .html, not {}", path.display())))
            }
            _ => Ok(()),
        }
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

/// The files named, with each folder replaced by the source files in it and below it.
pub fn submissions(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for path in named {
        let before = paths.len();
        if path.is_dir() {
            sources_in(path, &mut paths)?;
        } else {
            paths.push(path.clone());
        }
        if paths.len() == before && named.len() == 1 {
            return Err(Error::Usage(format!("{} holds no source files", path.display())));
        }
    }
    Ok(paths)
}

fn sources_in(folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for path in files::list(folder)?.into_iter().filter(|path| !files::name_of(path).starts_with('.')) {
        if path.is_dir() && !path.is_symlink() {
            sources_in(&path, found)?;
        } else if Dialect::of_file(&path).is_some() {
            found.push(path);
        }
    }
    Ok(())
}
