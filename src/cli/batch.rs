//! Verifying each of some submissions and printing the results, for `verify`, `stress` and `shrink`.

use super::discovered::Discovered;
use super::exit::Exit;
use super::flags::{FuzzFlag, SearchFlags, SubmissionFlags, option};
use super::output;
use super::package::PackageFlags;
use super::target::{DirectoryFlags, Target};
use super::values;
use crate::base::control::Control;
use crate::base::files;
use crate::jobs::corpus::Folder;
use crate::jobs::settings::Settings;
use crate::jobs::verify::{Report, build_ahead, verify};
use crate::lang::Builder;
use crate::model::{Oversight, Result, ShownPath, Warning};
use crate::problem::package::{Package, Setup};
use crate::problem::{Drawing, Problem};
use crate::report::page::{self, Section};
use crate::report::summary::Summary;
use crate::report::{commands, draw, editors, json, terminal};
use crate::search::Finding;
use clap::builder::{OsStringValueParser, TypedValueParser};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The flags of every command that verifies.
#[derive(clap::Args)]
pub struct BatchFlags {
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    fuzz: FuzzFlag,
    #[command(flatten)]
    submission: SubmissionFlags,
    #[command(flatten)]
    tables: TableFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Many submissions")]
struct TableFlags {
    /// Print only the table, with a row for each submission
    #[arg(long, conflicts_with = "json")]
    summary: bool,
    /// Write the table for a spreadsheet. With no file it is printed, in place of all else
    #[arg(long, value_name = "FILE.csv", num_args = 0..=1, default_missing_value = "-")]
    #[arg(value_parser = OsStringValueParser::new().try_map(values::table_name))]
    csv: Option<PathBuf>,
}

impl BatchFlags {
    /// Where the page and the table are to be written.
    pub fn requested_files(&self) -> Vec<PathBuf> {
        let table = self.tables.csv.iter().filter(|path| *path != "-");
        self.submission.report.iter().chain(table).cloned().collect()
    }
}

/// What goes to standard output.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Reports,
    Json,
    Summary,
    Csv,
}

/// The command that repeats a run, in two parts: the submission goes between them.
struct Again {
    before: Vec<String>,
    after: Vec<String>,
}

pub struct Batch {
    pub problem: Arc<Problem>,
    pub settings: Settings,
    pub page: Option<PathBuf>,
    form: Form,
    is_verbose: bool,
    spreadsheet: Option<PathBuf>,
    again: Again,
    pub builder: Builder,
    origin: (Target, Setup),
    /// How long the problem took to build, until a report has counted it.
    opening: Cell<Duration>,
    left_out: Vec<PathBuf>,
    corpus: Option<PathBuf>,
    /// Under `stress`, what was found for each file. They need not all be solutions to `problem`.
    pub discovered: Option<Discovered>,
}

impl Batch {
    /// For a PROBLEM that is given by name. The `first` submission is built meanwhile.
    pub fn named(
        problem: &Path,
        directory: &DirectoryFlags,
        flags: BatchFlags,
        first: &Path,
        control: &Control,
    ) -> Result<Self> {
        let target = directory.find(problem, &control.cancel)?;
        let again = Again { before: vec!["verify".into(), problem.shown()], after: directory.words(&target) };
        Self::open(&target, &directory.package, flags, again, first, control)
    }

    /// `words` are the flags that give the same problem again.
    pub fn loose(
        problem: Package,
        words: Vec<String>,
        package: &PackageFlags,
        flags: BatchFlags,
        first: &Path,
        control: &Control,
    ) -> Result<Self> {
        let again = Again { before: vec!["stress".into()], after: words };
        Self::open(&Target::Package(Box::new(problem)), package, flags, again, first, control)
    }

    fn open(
        target: &Target,
        package: &PackageFlags,
        flags: BatchFlags,
        mut again: Again,
        first: &Path,
        control: &Control,
    ) -> Result<Self> {
        let BatchFlags { mut search, fuzz, submission, tables } = flags;
        let form = match tables.csv.as_ref().is_some_and(|path| path == "-") {
            true => Form::Csv,
            false if search.json => Form::Json,
            false if tables.summary => Form::Summary,
            false => Form::Reports,
        };
        again.after.extend([submission.words(), fuzz.words()].concat());
        let setup = package.setup(target.package(), submission.resident(), search.jobs());
        let mut settings = submission.settings(&mut search, setup.includes.clone())?;
        // A package has been told already, but a built-in problem has not.
        settings.build.judge = package.judge;
        let settings = fuzz.apply(&search, settings);
        let (setup, builder) = (
            Setup {
                time_limit: settings.time_limit,
                is_timed: settings.budget.time.is_some(),
                judges_submissions: true,
                submissions: settings.build.clone(),
                ..setup
            },
            Builder::new(control),
        );
        let started = Instant::now();
        let open = || target.open(&setup, &builder);
        let problem = match target.package().filter(|_| settings.jobs > 1 && first.is_file()) {
            Some(package) => build_ahead(package, first, &builder, &settings, open)?,
            None => open()?,
        };
        Ok(Self {
            problem,
            settings,
            is_verbose: submission.verbose,
            page: submission.report,
            form,
            spreadsheet: tables.csv.filter(|_| form != Form::Csv),
            again,
            builder,
            origin: (target.clone(), setup),
            opening: Cell::new(started.elapsed()),
            left_out: Vec::new(),
            corpus: None,
            discovered: None,
        })
    }

    /// Builds the problem's programs again, from today's files.
    pub fn reopen(&mut self) -> Result<()> {
        let ((target, setup), started) = (&self.origin, Instant::now());
        self.problem = target.open(setup, &self.builder)?;
        self.open_discovered();
        self.opening.set(started.elapsed());
        self.use_corpus(self.corpus.clone())
    }

    /// Builds the problems of the files that do not solve `problem`.
    pub fn open_discovered(&self) {
        if let Some(discovered) = &self.discovered {
            discovered.open_all(&self.problem, &self.origin.1, &self.builder);
        }
    }

    fn verify(&self, path: &Path, names_groups: bool) -> Result<Report> {
        let (target, setup) = &self.origin;
        let problem = match (&self.discovered, target.without_reference(path, &self.builder)) {
            (Some(discovered), _) => discovered.problem_of(path, setup, &self.builder)?,
            (None, Some(others)) => others.open(setup, &self.builder)?,
            (None, None) => Arc::clone(&self.problem),
        };
        verify(&problem, path, &self.builder, &Settings { names_groups, ..self.settings.clone() })
    }

    /// Its entries are answered by the problem as it stands.
    pub fn use_corpus(&mut self, folder: Option<PathBuf>) -> Result<()> {
        self.settings.extra = folder.as_ref().map_or(Ok(Vec::new()), |folder| Folder::cases(folder, &self.problem))?;
        self.corpus = folder;
        Ok(())
    }

    /// Warns of files that will not be tested, and gives each a row in the table.
    pub fn leave_out(&mut self, files: Vec<(PathBuf, Oversight)>) {
        for (path, why) in files {
            output::aside(&commands::warning(&Warning::LeftOut(why)));
            self.left_out.push(path);
        }
    }

    /// A file that cannot be tested does not stop the rest, but a fault on the judge's side does.
    pub fn run(&self, paths: &[PathBuf]) -> Result<(Exit, Vec<Report>)> {
        let (mut exit, mut summary, mut sections) = (Exit::Fine, Summary::default(), Vec::new());
        let is_batch = paths.len() + self.left_out.len() > 1;
        let has_table = is_batch || self.spreadsheet.is_some() || matches!(self.form, Form::Summary | Form::Csv);
        for path in paths.iter().take_while(|_| !self.builder.control().cancel.is_requested()) {
            let report = match self.verify(path, has_table) {
                Ok(mut report) => {
                    report.elapsed += self.opening.take();
                    match self.form {
                        Form::Json => output::json(|| json::report(&report))?,
                        // Failures wait for the others on their input.
                        Form::Reports if !is_batch || report.shown().is_none() => {
                            self.print(&report, path, is_batch)?
                        }
                        _ => {}
                    }
                    let section = || Section::new(&report, self.drawing(), &self.again(&report, path));
                    sections.extend(self.page.is_some().then(section));
                    exit = exit.max(Exit::of_verdict(report.verdict()));
                    if let Err(error) = self.add_test(path, &report) {
                        exit = exit.max(output::error(&error));
                    }
                    Some(report)
                }
                Err(error) => {
                    exit = exit.max(output::error(&error));
                    sections.push(Section::untested(&path.shown(), &error));
                    None
                }
            };
            summary.files.push((path.clone(), report));
            if exit == Exit::JudgeAtFault {
                break;
            }
        }
        let unreached = paths[summary.files.len()..].iter().chain(&self.left_out);
        summary.files.extend(unreached.map(|path| (path.clone(), None)));
        // A table that cannot be written is no reason to go without the page.
        if let Err(error) = self.finish(&summary, is_batch) {
            exit = exit.max(output::error(&error));
        }
        if let Some(path) = self.page.as_ref().filter(|_| !sections.is_empty()) {
            files::replace(path, page::render(&self.problem.name, sections)?.as_bytes())?;
            output::aside(&commands::page_written(path));
        }
        Ok((exit, summary.files.into_iter().filter_map(|(_, report)| report).collect()))
    }

    fn add_test(&self, path: &Path, report: &Report) -> Result<()> {
        let Some(Finding { case, .. }) = report.failed_on().map(|found| &found.finding) else {
            return Ok(());
        };
        self.discovered.iter().flat_map(|discovered| discovered.tests_to_add_to(path)).try_for_each(|kept| {
            let written = kept.add(&case.input, case.expected.as_deref(), &self.builder.control().cancel)?;
            output::aside(&editors::test_added(kept.editor, written.as_deref()));
            Ok(())
        })
    }

    fn finish(&self, summary: &Summary, is_batch: bool) -> Result<()> {
        match self.form {
            Form::Reports if is_batch => {
                for group in summary.groups() {
                    let reports: Vec<_> = group.iter().map(|&(_, report)| report).collect();
                    self.print(reports[0], group[0].0, true)?;
                    for at in 1..reports.len() {
                        output::print(&(terminal::render_briefly(reports[at], &reports[..at]) + "\n"))?;
                    }
                }
                output::print(&summary.table(false))?;
            }
            Form::Summary => output::print(&summary.table(true))?,
            Form::Csv => output::raw(&summary.csv())?,
            Form::Reports | Form::Json => {}
        }
        if let Some(path) = &self.spreadsheet {
            // Without the mark, Excel takes Korean names for its own code page.
            files::replace(path, &["\u{feff}".as_bytes(), &summary.csv()].concat())?;
            output::aside(&commands::table_written(path));
        }
        Ok(())
    }

    fn drawing(&self) -> Option<Drawing> {
        self.problem.drawing.filter(|_| self.settings.hints)
    }

    fn print(&self, report: &Report, path: &Path, more_follow: bool) -> Result<()> {
        let trace = self.drawing().and_then(|drawing| draw::trace_of_failure(drawing, report));
        let text = terminal::render(report, trace.as_deref(), Some(&self.again(report, path)), self.is_verbose);
        output::print(&if more_follow { text + "\n" } else { text })
    }

    fn again(&self, report: &Report, path: &Path) -> String {
        let dash = if path.to_string_lossy().starts_with('-') { "./" } else { "" };
        let (file, seed) = ([format!("{dash}{}", path.shown())], option("--seed", [report.seed]));
        commands::command_line(&[&self.again.before[..], &file, &self.again.after, &seed].concat())
    }
}
