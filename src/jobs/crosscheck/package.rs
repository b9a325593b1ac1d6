//! Holding each solution in a package to what its name says: right, or wrong.
//!
//! Each is verified as a submission, with one of the accepted ones as its reference. That is never the solution itself,
//! nor one that the others have outvoted.

use super::checked::{Checked, Role};
use crate::jobs::corpus::Catalogue;
use crate::jobs::jury::Jury;
use crate::jobs::settings::{Settings, Shrinking};
use crate::jobs::verify::{Counterexample, Report, verify};
use crate::lang::{Builder, Dialect, optional};
use crate::model::{Case, Doubt, Error, Lack, Origin, Result, Usage, Verdict};
use crate::problem::package::{self, Package, Setup};
use crate::problem::{Languages, Problem};
use crate::search::Budget;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Crosscheck<'a> {
    pub problem: Problem,
    /// With only the solutions that can be run here.
    pub package: Package,
    builder: &'a Builder,
    setup: Setup,
    pub settings: Settings,
    /// Whether a solution that is too slow or too deep in CPython gets another try in PyPy.
    pub may_turn_to_pypy: bool,
    /// How the solutions were run before any was given to PyPy for another's sake.
    languages_as_written: Languages,
    /// Whether every rejected solution runs on every test.
    fills_table: bool,
    /// The reference that the problem has now.
    oracle: Option<PathBuf>,
    outvoted: Vec<PathBuf>,
    /// The inputs on which accepted solutions have differed. The later ones get them first.
    disputed: Vec<Case>,
}

impl<'a> Crosscheck<'a> {
    pub fn open(
        mut package: Package,
        setup: &Setup,
        settings: Settings,
        builder: &'a Builder,
        fills_table: bool,
    ) -> Result<Self> {
        let whole = package.clone();
        for paths in [&mut package.references, &mut package.rejected] {
            paths.retain(|path| whole.obstacle(path, builder).map(|why| package.oversights.push(why)).is_none());
        }
        if package.references.is_empty() && (!judges_without_a_solution(&package) || package.rejected.is_empty()) {
            return Err(
                Usage::Lacks { problem: package.name, lack: Lack::Reference, oversights: package.oversights }.into()
            );
        }
        // Those that stand behind a failure must not be the ones on trial.
        let oracle = package
            .references
            .first()
            .filter(|_| package.interactor.is_none() || !package.checkers.is_empty())
            .cloned();
        let problem = package::open(
            &Package { references: oracle.iter().cloned().collect(), ..package.clone() },
            setup,
            builder,
        )?;
        // What another submission has failed on is no test of a Kattis package.
        let settings = Settings { hints: false, saved: settings.saved && !package.has_judges_answers(), ..settings };
        Ok(Self {
            problem,
            languages_as_written: package.languages.clone(),
            package,
            builder,
            setup: setup.clone(),
            settings,
            may_turn_to_pypy: true,
            fills_table,
            oracle,
            outvoted: Vec::new(),
            disputed: Vec::new(),
        })
    }

    /// The accepted ones first.
    pub fn solutions(&self) -> Vec<PathBuf> {
        [&self.package.references[..], &self.package.rejected].concat()
    }

    pub fn jury(&self) -> Result<Jury> {
        Jury::of(&self.package, &self.setup.includes, self.builder)
    }

    /// The accepted solutions that nothing speaks against, the fastest first.
    fn trusted(&self) -> impl Iterator<Item = &PathBuf> {
        self.package.references.iter().filter(|path| !self.outvoted.contains(path))
    }

    /// The accepted solutions that can be edited, the fastest first.
    pub fn editable(&self) -> Vec<PathBuf> {
        let can_be_edited = |path: &&PathBuf| {
            self.package.read_solution(path, &self.setup.includes).is_ok_and(|source| source.parsed().is_some())
        };
        self.trusted().filter(can_be_edited).cloned().collect()
    }

    pub fn check(&mut self, path: &Path) -> Result<Checked> {
        let mut checked = self.check_as_it_is(path)?;
        if let Some(in_cpython) = self.back_in_cpython(path, &checked)? {
            return Ok(in_cpython);
        }
        let is_meant_to_be = checked.role == Role::Rejected && checked.earned.is_some();
        let dialect = self.package.languages.of(path).ok().flatten().or_else(|| Dialect::of_file(path));
        let is_cpython = dialect.is_some_and(|dialect| dialect.language.driver.is_faster_in_pypy());
        // PyPy's limit on recursion is only rough, so a solution that sets it to just the depth that it needs passes there.
        let too_deep = dialect.and_then(|dialect| dialect.language.driver.stack_overflow());
        let may_pass_in_pypy = checked.report.shown().map(|found| &found.finding.failure).is_some_and(|failure| {
            failure.verdict == Verdict::TimeLimit || too_deep.is_some_and(|sign| failure.stderr.contains(sign))
        });
        // The judges that take this format run Python in PyPy, and a package's limit is set for that.
        if may_pass_in_pypy
            && !is_meant_to_be
            && is_cpython
            && self.package.has_judges_answers()
            && self.may_turn_to_pypy
        {
            if Dialect::named("pypy").is_some_and(|pypy| self.builder.toolchain(pypy.language).is_some()) {
                // The later ones would mostly be too slow as well, and each would take long to show it.
                for later in self.solutions().iter().skip_while(|other| *other != path) {
                    self.package.languages.run_in_pypy(later);
                    self.problem.languages.run_in_pypy(later);
                }
                checked = Checked { needed_pypy: true, ..self.check_as_it_is(path)? };
            } else {
                checked.lacks_pypy = true;
            }
        }
        Ok(checked)
    }

    /// An accepted solution that got PyPy for an earlier one's sake is not blamed for what only PyPy makes of it.
    fn back_in_cpython(&mut self, path: &Path, in_pypy: &Checked) -> Result<Option<Checked>> {
        let name_in = |languages: &Languages| languages.of(path).ok().flatten().map(|dialect| dialect.language.name);
        let was_turned = name_in(&self.package.languages) != name_in(&self.languages_as_written);
        let has_broken_down =
            in_pypy.report.shown().is_some_and(|found| found.finding.failure.verdict != Verdict::WrongAnswer);
        if !was_turned || !has_broken_down || in_pypy.role == Role::Rejected {
            return Ok(None);
        }
        let turned = std::mem::replace(&mut self.problem.languages, self.languages_as_written.clone());
        let checked = self.check_as_it_is(path);
        self.problem.languages = turned;
        Ok(Some(checked?).filter(|checked| checked.report.counterexample.is_none()))
    }

    fn check_as_it_is(&mut self, path: &Path) -> Result<Checked> {
        self.builder.control().cancel.check()?;
        self.choose_oracle(path)?;
        if !self.package.references.iter().any(|accepted| accepted == path) {
            return self.check_rejected(path);
        }
        let mut checked = self.verified(path, self.role_of_accepted(path), &self.for_accepted(path)?)?;
        let shown = checked.report.shown().filter(|found| found.finding.failure.verdict.rests_on_answer());
        let Some(found) = shown.cloned() else { return Ok(checked) };
        let case = Case { origin: found.origin.clone(), ..found.finding.case.clone() };
        if matches!(case.origin, Origin::Fixed(_)) && self.package.has_judges_answers() {
            self.outvoted.push(path.into());
        }
        if self.problem.is_interactive() || checked.oracle.is_none() || matches!(case.origin, Origin::Fixed(_)) {
            return Ok(checked);
        }
        checked.sides = self.jury()?.sides_on(&self.problem, &case)?;
        // An output validator may show by itself that it is wrong.
        let own = Case { expected: Some(found.finding.failure.output.clone()), ..case.clone() };
        if self.problem.judge.accepts_the_answer(&own).is_err() {
            self.outvoted.push(path.into());
        }
        let Some(majority) = checked.majority() else { return Ok(checked) };
        self.disputed.push(Case { expected: Some(majority.votes[0].outcome.stdout.clone()), ..case });
        if checked.outvotes(&checked.name) {
            self.outvoted.push(path.into());
            // Several stand behind the answer now, which is all that such a suspect lacked.
            let report = &mut checked.report;
            if report.counterexample.is_none() && report.suspects[0].doubt == Some(Doubt::OneReference) {
                report.counterexample = Some(Counterexample { doubt: None, ..report.suspects.remove(0) });
            }
        } else if let Some(oracle) = self.oracle.clone()
            && !self.outvoted.contains(&oracle)
            && checked.outvotes(&self.package.name_of(&oracle))
        {
            // It is the reference that is wrong, which its own turn shows.
            self.outvoted.push(oracle);
            return self.check_as_it_is(path);
        }
        Ok(checked)
    }

    fn role_of_accepted(&self, path: &Path) -> Role {
        let has_other_judge = judges_without_a_solution(&self.package);
        if self.oracle.as_deref() == Some(path) && !has_other_judge { Role::OnlyReference } else { Role::Reference }
    }

    /// Makes another solution than this one the problem's reference, if there is one.
    pub fn choose_oracle(&mut self, on_trial: &Path) -> Result<()> {
        let other = self.trusted().find(|path| *path != on_trial).cloned();
        if other.is_some() && other != self.oracle && !self.problem.is_interactive() && !self.problem.has_own_tests_only
        {
            self.oracle = other;
            let (references, limits) = (self.oracle.iter().cloned().collect(), self.problem.limits);
            // The generators are not needed for this, and a package may have some that do not work.
            let generators = if self.package.fixed.is_empty() { self.package.generators.clone() } else { Vec::new() };
            let package = Package { references, limits, generators, ..self.package.clone() };
            package::replace_references(&mut self.problem, &package, &self.setup, self.builder)?;
        }
        Ok(())
    }

    /// A Kattis package says of its accepted solutions that they keep to the limits. A directory's may be brute forces,
    /// which are not held to the inputs that are too large for them.
    fn for_accepted(&self, path: &Path) -> Result<Settings> {
        let settings = Settings { given: self.disputed.clone(), ..self.settings.clone() };
        if self.package.has_judges_answers() {
            return Ok(Settings { shrinking: Shrinking::NotTimeOutsOnTests, ..settings });
        }
        let generous = self.package.generous_limits();
        let mut within_reach_of = None;
        if self.package.interactor.is_none() {
            let own = Package { references: vec![path.into()], ..self.package.clone() };
            within_reach_of = Some(Arc::new(package::open(&own, &self.setup, self.builder)?));
        }
        let derived = settings.derived && within_reach_of.is_some();
        Ok(Settings {
            time_limit: Some(generous.time),
            memory_limit: Some(generous.memory),
            within_reach_of,
            derived,
            ..settings
        })
    }

    fn verified(&self, path: &Path, role: Role, settings: &Settings) -> Result<Checked> {
        let report = verify(&self.problem, path, self.builder, settings)?;
        // Half a search shows neither that a solution is right, nor that nothing catches it.
        if report.verdict() == Verdict::Interrupted {
            return Err(Error::Interrupted);
        }
        let is_only_judged_by_tests =
            self.package.has_judges_answers() && (self.oracle.as_deref() == Some(path) || fails_a_test(&report));
        let oracle = self
            .oracle
            .as_ref()
            .filter(|_| !is_only_judged_by_tests && !self.problem.is_interactive() && !self.problem.has_own_tests_only);
        Ok(Checked {
            name: self.package.name_of(path),
            oracle: oracle.map(|oracle| self.package.name_of(oracle)),
            role,
            report,
            needed_pypy: false,
            lacks_pypy: false,
            sides: Vec::new(),
            on_tests: Vec::new(),
            declared: self.package.declared.get(path).copied().unwrap_or_default(),
            earned: None,
            slips_through: false,
        })
    }

    fn check_rejected(&self, path: &Path) -> Result<Checked> {
        let settings = Settings { sanitize: false, ..self.settings.clone() };
        // That a test catches it is all there is to know, and shrinking that test would take longest of all.
        let only_tests = Settings { budget: Budget::tests(0), shrinking: Shrinking::NotTests, ..settings.clone() };
        let has_tests = self.package.has_judges_answers() && settings.corpus && !self.problem.fixed.is_empty();
        let mut checked = self.verified(path, Role::Rejected, if has_tests { &only_tests } else { &settings })?;
        if has_tests && checked.report.verdict() == Verdict::Passed {
            // It has passed the tests. The first runs again only so that the search has an input to start with.
            let beyond = Settings { corpus: false, given: vec![self.problem.first_case()?], ..settings.clone() };
            let on_tests = std::mem::replace(&mut checked, self.verified(path, Role::Rejected, &beyond)?).report;
            checked.report.tally.add(on_tests.tally);
            checked.report.groups = on_tests.groups;
        }
        let declared = checked.declared;
        let is_declared = |verdict: Verdict| declared.is_empty() || declared.contains(&verdict);
        // A run within the margin of the time limit is reported as just that.
        let shown =
            checked.report.shown().filter(|found| declared.is_empty() || found.doubt != Some(Doubt::WithinMargin));
        let shown = shown.map(|found| (found.finding.failure.verdict, found.origin.clone()));
        if checked.report.compile_error.is_none() && settings.corpus {
            checked.on_tests = self.on_tests(path, &checked.report, &is_declared)?;
        }
        let on_tests =
            checked.on_tests.iter().filter_map(|(name, verdict)| Some(((*verdict)?, Origin::Fixed(name.clone()))));
        checked.earned = shown.into_iter().chain(on_tests).find(|&(verdict, _)| is_declared(verdict));
        let is_caught_by_a_test =
            fails_a_test(&checked.report) || checked.on_tests.iter().any(|(_, verdict)| verdict.is_some());
        checked.slips_through = settings.corpus
            && !is_caught_by_a_test
            && checked.report.shown().is_some_and(|found| self.is_beyond_the_tests(&found.origin));
        Ok(checked)
    }

    /// A directory's generators are its tests. So are a package's, as long as they have not written any.
    fn is_beyond_the_tests(&self, origin: &Origin) -> bool {
        let has_secret_tests = self.problem.fixed.iter().any(|test| Path::new(&test.name).starts_with("data/secret"));
        origin.is_derived() || (self.package.has_judges_answers() && has_secret_tests)
    }

    /// It stops at a time-out, and in a Kattis package at any verdict that it is meant to get.
    fn on_tests(
        &self,
        path: &Path,
        report: &Report,
        is_declared: &dyn Fn(Verdict) -> bool,
    ) -> Result<Vec<(String, Option<Verdict>)>> {
        let name = self.package.name_of(path);
        let Some(catalogue) = optional(Catalogue::of_one(&self.problem, &name))?.filter(|one| !one.variants.is_empty())
        else {
            return Ok(Vec::new());
        };
        let known = report.shown().and_then(|found| match &found.origin {
            Origin::Fixed(name) => {
                Some((self.problem.fixed.iter().position(|test| test.name == *name)?, found.finding.failure.verdict))
            }
            _ => None,
        });
        let mut verdicts = Vec::new();
        for (index, test) in self.problem.fixed.iter().enumerate() {
            // The search ran them in this order, and nothing came before them.
            let verdict = match known {
                Some((at, verdict)) if at == index => Some(verdict),
                _ if self.package.has_judges_answers() && known.is_none_or(|(at, _)| index < at) => None,
                _ => catalogue.catches(&self.problem.fixed_case(index)?, 0)?,
            };
            verdicts.push((test.name.clone(), verdict));
            let is_enough =
                |verdict| verdict == Verdict::TimeLimit || (self.package.has_judges_answers() && is_declared(verdict));
            if !self.fills_table && verdict.is_some_and(is_enough) {
                break;
            }
        }
        Ok(verdicts)
    }
}

fn judges_without_a_solution(package: &Package) -> bool {
    package.has_judges_answers() || package.interactor.is_some()
}

fn fails_a_test(report: &Report) -> bool {
    report.counterexample.iter().chain(&report.suspects).any(|found| matches!(found.origin, Origin::Fixed(_)))
}
