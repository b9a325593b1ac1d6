//! `banrye crosscheck`

use super::exit::Exit;
use super::flags::{Engine, SearchFlags, SubmissionFlags};
use super::target::{DirectoryFlags, Target};
use super::{output, values};
use crate::base::control::Control;
use crate::jobs::corpus::{Added, Folder};
use crate::jobs::crosscheck::checked::{Checked, Role, Standing};
use crate::jobs::crosscheck::implementations::{exhaust, sample};
use crate::jobs::crosscheck::mutants::Measured;
use crate::jobs::crosscheck::package::Crosscheck;
use crate::jobs::crosscheck::{invalid, mutants, table};
use crate::jobs::jury::{Jury, Unfit};
use crate::jobs::settings::Settings;
use crate::jobs::test_set::Dropped;
use crate::lang::Builder;
use crate::model::{Case, Error, Lack, Result, ShownPath, Usage};
use crate::problem::package::{self, Package, Setup};
use crate::problem::{Problem, builtin};
use crate::report::crosscheck::{self as report, PackageRow};
use crate::report::{commands, corpus, test_set};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Unless the user gives a budget, a package's accepted solutions share this much, as far as the usual one goes.
const SHARED_TIME: Duration = Duration::from_secs(8);
/// How often the mutants run again under `--add-tests`. The second time seldom finds a hole.
const MORE_ROUNDS: usize = 4;
/// More solutions have more kinds of slip, and each takes its builds.
const MOST_MUTATED: usize = 3;

/// Check a problem: do its solutions agree, and are its tests strong?
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye crosscheck my-problem/
  banrye crosscheck my-problem/ --mutants --add-tests
  banrye crosscheck my-contest/
  banrye crosscheck --tests 100000
  banrye crosscheck election --exhaustive

In a directory or a Kattis package, the accepted solutions must agree and each rejected one must be caught.
For a built-in problem, its two implementations must agree.")]
pub struct Args {
    /// gears, disk or election, a problem directory, or a folder of them [default: all three built-ins]
    problem: Option<PathBuf>,
    /// Compare every case of a class, in place of a sample. For gears this takes minutes
    #[arg(long)]
    exhaustive: bool,
    /// Measure the tests by small edits of this right solution [default: the fastest accepted ones]
    #[arg(long, value_name = "FILE", num_args = 0..=1, requires = "problem", conflicts_with = "exhaustive")]
    mutants: Option<Option<PathBuf>>,
    /// Write the inputs that the tests lack into the package, with their answers
    #[arg(long)]
    add_tests: bool,
    /// Run every rejected solution on every test, and print which catches which
    #[arg(long)]
    table: bool,
    /// The time limit, in place of the package's
    #[arg(long, value_name = "SECONDS", value_parser = values::positive_seconds)]
    time_limit: Option<Duration>,
    /// What runs the solutions in Python [default: python, and pypy for one that is too slow there]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = ["python", "pypy"])]
    lang: Option<String>,
    /// How a problem directory's programs are run
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(mut self, control: &Control) -> Result<Exit> {
        let Some(name) = self.problem.clone() else { return self.implementations(builtin::all(), control) };
        let inner =
            if name.to_str().and_then(builtin::find).is_some() { Vec::new() } else { package::packages_in(&name) };
        if !inner.is_empty() {
            return self.each_package(&name, &inner, control);
        }
        match self.directory.find(&name, &control.cancel)? {
            Target::BuiltIn(problem) if self.mutants.is_some() => self.mutants_of_built_in(&problem, control),
            Target::BuiltIn(problem) => self.implementations(&[problem], control),
            Target::Package(package) => {
                let mut row = PackageRow::default();
                self.package(&name, *package, &mut row, control)?;
                Ok(exit_of(row.standing))
            }
        }
    }

    fn implementations(&mut self, problems: &[Arc<Problem>], control: &Control) -> Result<Exit> {
        let (mut exit, jobs) = (Exit::Fine, self.search.jobs());
        for problem in problems.iter().take_while(|_| !control.cancel.is_requested()) {
            let compared = if self.exhaustive {
                exhaust(problem, jobs, control)?
            } else {
                sample(&self.search.schedule(problem), jobs, control)?
            };
            output::either(self.search.json, &compared, report::compared_json, report::compared_text)?;
            exit = exit.unless(compared.divergence.is_none(), Exit::JudgeAtFault);
        }
        Ok(exit)
    }

    /// A package that cannot be checked does not stop the rest.
    fn each_package(&mut self, folder: &Path, packages: &[PathBuf], control: &Control) -> Result<Exit> {
        let (mut exit, mut rows) = (Exit::Fine, Vec::new());
        for path in packages.iter().take_while(|_| !control.cancel.is_requested()) {
            let (mut row, started) = (
                PackageRow { name: path.strip_prefix(folder).unwrap_or(path).shown(), ..PackageRow::default() },
                Instant::now(),
            );
            self.say(&report::package_heading(&row.name))?;
            let checked = self.directory.find(path, &control.cancel).and_then(|target| match target {
                Target::Package(package) => self.package(path, *package, &mut row, control),
                Target::BuiltIn(_) => Ok(()),
            });
            exit = exit.max(checked.as_ref().map_or_else(output::error, |()| exit_of(row.standing)));
            if matches!(checked, Err(Error::Judge { .. })) {
                row.standing = Some(Standing::Faulty);
            }
            rows.push(PackageRow { time: started.elapsed(), ..row });
        }
        self.say(&report::packages_text(&rows))?;
        Ok(exit)
    }

    fn say(&self, text: &str) -> Result<()> {
        if self.search.json { Ok(()) } else { output::print(text) }
    }

    fn settings(&mut self, includes: Vec<PathBuf>) -> Result<Settings> {
        let settings = SubmissionFlags::with_engine(self.engine).settings(&mut self.search, includes)?;
        Ok(Settings { time_limit: self.time_limit, names_groups: true, ..settings })
    }

    /// New tests teach more of what the inputs may be like, and that can open more holes. So the mutants run again
    /// after any is added. `row` is of the package as it was.
    fn package(&mut self, path: &Path, package: Package, row: &mut PackageRow, control: &Control) -> Result<()> {
        let mut has_written = self.check(package, row, control)?;
        for _ in 0..MORE_ROUNDS {
            if !has_written || self.mutants.is_none() {
                break;
            }
            let Target::Package(package) = self.directory.find(path, &control.cancel)? else { break };
            has_written = self.check(*package, &mut PackageRow::default(), control)?;
        }
        Ok(())
    }

    /// `row` gets its standing once the checks are done. Returns whether a test was written.
    fn check(&mut self, mut package: Package, row: &mut PackageRow, control: &Control) -> Result<bool> {
        if self.exhaustive {
            return Err(
                Usage::Lacks { problem: package.name, lack: Lack::TwoImplementations, oversights: Vec::new() }.into()
            );
        }
        if self.lang.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("pypy")) {
            for path in [package.references.clone(), package.rejected.clone()].concat() {
                package.languages.run_in_pypy(&path);
            }
        }
        package.limits.time = self.time_limit.unwrap_or(package.limits.time);
        let setup = self.directory.package.setup(Some(&package), self.engine == Engine::Auto, self.search.jobs());
        let mut settings = self.settings(setup.includes.clone())?;
        if !self.search.has_budget() {
            settings.budget.time =
                settings.budget.time.map(|usual| usual.min(SHARED_TIME / package.references.len().max(1) as u32));
        }
        let (builder, setup) = (
            Builder::new(control),
            Setup { time_limit: self.time_limit, is_timed: settings.budget.time.is_some(), ..setup },
        );
        let mut crosscheck = Crosscheck::open(package, &setup, settings, &builder, self.table)?;
        crosscheck.may_turn_to_pypy = self.lang.is_none();
        if !self.search.json {
            crosscheck.problem.warnings.iter().for_each(|warning| output::aside(&commands::warning(warning)));
        }

        let mut standing = Standing::AsExpected;
        if let Some(invalid) = invalid::check(&crosscheck.package, &crosscheck.problem)? {
            output::either(self.search.json, &invalid, report::invalid_json, report::invalid_text)?;
            standing = if invalid.accepted.is_empty() { standing } else { Standing::Faulty };
        }
        let mut lacking = Vec::new();
        if self.mutants.is_some() {
            standing = standing.max(self.mutants(&mut crosscheck, &builder, row, &mut lacking)?);
        } else {
            standing = standing.max(self.solutions(&mut crosscheck, row, &mut lacking)?);
        }
        row.standing = Some(standing);
        match Folder::of_package(&crosscheck.package, &crosscheck.problem).filter(|_| !lacking.is_empty()) {
            Some(folder) => self.offer(lacking, folder, &crosscheck.jury()?, crosscheck.settings.seed, control),
            None => Ok(false),
        }
    }

    /// Each solution has slips of its own, so where one shows no hole, the next has its turn.
    fn mutants(
        &self,
        crosscheck: &mut Crosscheck,
        builder: &Builder,
        row: &mut PackageRow,
        lacking: &mut Vec<(String, Case)>,
    ) -> Result<Standing> {
        let paths = self.mutants.clone().flatten().map_or_else(|| crosscheck.editable(), |chosen| vec![chosen]);
        let (mut standing, deadline) = (None, mutants::deadline(&crosscheck.settings));
        for path in paths.iter().take(MOST_MUTATED) {
            crosscheck.choose_oracle(path)?;
            let measured = match self.measure(&crosscheck.problem, path, &crosscheck.settings, builder, lacking) {
                Err(Error::Usage(usage)) if matches!(*usage, Usage::Lacks { lack: Lack::Mutants, .. }) => continue,
                measured => measured?,
            };
            (row.holes, standing) = (Some(measured.holes.len()), standing.max(Some(measured.standing())));
            if !measured.holes.is_empty() || deadline.is_some_and(|end| Instant::now() > end) {
                break;
            }
        }
        standing.ok_or_else(|| crosscheck.problem.lacks(Lack::Mutants))
    }

    fn solutions(
        &self,
        crosscheck: &mut Crosscheck,
        row: &mut PackageRow,
        lacking: &mut Vec<(String, Case)>,
    ) -> Result<Standing> {
        let mut all = Vec::new();
        for path in crosscheck.solutions() {
            let checked = crosscheck.check(&path)?;
            output::either(self.search.json, &checked, report::checked_json, report::checked_text)?;
            row.solutions.push((checked.role, checked.standing()));
            row.missed_by_tests += usize::from(checked.slips_through);
            let found =
                checked.report.shown().filter(|_| checked.slips_through).map(|found| found.finding.case.clone());
            lacking.extend(found.map(|case| (name_of_catch(&path), case)));
            all.push(checked);
        }
        // A Kattis package has too many tests for a table that nobody has asked for.
        if !self.search.json && (self.table || !crosscheck.package.has_judges_answers()) {
            let rejected: Vec<_> = all.iter().filter(|checked| checked.role == Role::Rejected).collect();
            output::print(&report::catches_text(&rejected, &table::rows(&crosscheck.problem, &rejected)?))?;
        }
        Ok(all.iter().map(Checked::standing).max().unwrap_or(Standing::AsExpected))
    }

    /// Its corpus is its tests.
    fn mutants_of_built_in(&mut self, problem: &Problem, control: &Control) -> Result<Exit> {
        let path = self.mutants.clone().flatten().ok_or_else(|| problem.lacks(Lack::Mutants))?;
        let (settings, mut lacking) = (self.settings(Vec::new())?, Vec::new());
        let measured = self.measure(problem, &path, &settings, &Builder::new(control), &mut lacking)?;
        self.offer(lacking, Folder::of("corpus".as_ref(), problem), &Jury::default(), settings.seed, control)?;
        Ok(exit_of(Some(measured.standing())))
    }

    fn measure(
        &self,
        problem: &Problem,
        path: &Path,
        settings: &Settings,
        builder: &Builder,
        lacking: &mut Vec<(String, Case)>,
    ) -> Result<Measured> {
        let measured = mutants::measure(problem, path, settings, builder)?;
        output::either(self.search.json, &measured, report::measured_json, report::measured_text)?;
        lacking.extend(measured.closing.iter().map(|case| ("mutants".to_owned(), case.clone())));
        Ok(measured)
    }

    /// Writes the tests that are lacking, each under its name, or says how to. Returns whether it has written any.
    fn offer(
        &self,
        lacking: Vec<(String, Case)>,
        folder: Folder,
        jury: &Jury,
        seed: u64,
        control: &Control,
    ) -> Result<bool> {
        let (mut fit, mut has_written) = (Vec::new(), false);
        for (name, case) in lacking {
            match Unfit::of(folder.problem, &case, jury)? {
                Some(unfit) => output::aside(test_set::left_out(&case, &Dropped::Unfit(unfit)).trim_end()),
                None => fit.push((name, case)),
            }
        }
        if !self.add_tests && !fit.is_empty() {
            self.say(&report::how_to_add(fit.len(), seed))?;
        }
        for (name, case) in fit.iter().filter(|_| self.add_tests) {
            let added = folder.add(case, Some(name), &control.cancel)?;
            has_written |= matches!(added, Added::New(_));
            output::aside(corpus::added(&added).trim_end());
        }
        Ok(has_written)
    }
}

/// The Kattis format allows few signs in a test's name.
fn name_of_catch(solution: &Path) -> String {
    let stem = solution.file_stem().unwrap_or_default().to_string_lossy();
    let plain: String =
        stem.chars().filter(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter)).collect();
    format!("catches-{plain}").trim_end_matches(['-', '_']).into()
}

fn exit_of(standing: Option<Standing>) -> Exit {
    match standing {
        Some(Standing::AsExpected) => Exit::Fine,
        Some(Standing::Suspect) => Exit::Suspect,
        Some(Standing::Faulty) => Exit::JudgeAtFault,
        None => Exit::NotDone,
    }
}
