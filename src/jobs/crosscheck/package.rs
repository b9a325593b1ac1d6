//! Holding each solution in a problem directory to what its name says: right, or wrong.

use crate::jobs::corpus::Catalogue;
use crate::jobs::settings::Settings;
use crate::jobs::verify::{Report, verify};
use crate::lang::Builder;
use crate::model::{Case, Doubt, Error, Failure, Lack, Origin, Result, Usage, Verdict, Warning};
use crate::problem::Problem;
use crate::problem::package::{self, Package, Setup};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// The first reference is the oracle, and every other solution is a submission. Where the problem can judge without
/// one, they all are.
pub struct Crosscheck<'a> {
    problem: Problem,
    oracle: Option<String>,
    solutions: Vec<(PathBuf, Role)>,
    builder: &'a Builder,
    package: Package,
    setup: Setup,
    for_references: Settings,
    for_rejected: Settings,
    /// `None` if a rejected solution cannot be built, which its own result says.
    on_fixed: OnceLock<Result<Option<Vec<Row>>>>,
}

/// An input, and the verdict that it gives each rejected solution.
#[derive(Clone)]
pub struct Row {
    pub test: Test,
    pub verdicts: Vec<Option<Verdict>>,
}

#[derive(Clone)]
pub enum Test {
    Fixed(String),
    /// The counterexample of the rejected solution at this position, which no fixed input catches.
    FoundFor(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It faces itself, for want of another.
    OnlyReference,
    Reference,
    Rejected,
}

pub struct Checked {
    pub name: String,
    /// `None` for the problem's answer files or its interactor.
    pub oracle: Option<String>,
    pub role: Role,
    pub report: Report,
    /// The fixed inputs on which a rejected solution fails.
    pub caught_by: Vec<String>,
    /// The verdicts of which it is said to earn one. With none, any failure will do.
    pub declared: &'static [Verdict],
    /// A failure with such a verdict: the one that was shrunk, or else one on a fixed input.
    pub earned: Option<(Verdict, Origin)>,
}

impl Checked {
    pub fn is_as_expected(&self) -> bool {
        match self.role {
            // A reference is never submitted, so the form that the judge demands of a file does not bind it.
            Role::OnlyReference | Role::Reference => {
                self.report.verdict() == Verdict::Passed || self.report.suspected() == Some(Verdict::NeedsRepair)
            }
            Role::Rejected => self.earned.is_some() || self.only_just_too_slow().is_some(),
        }
    }

    /// Its time, if it is to be too slow, and is so by less than the margin that banrye leaves.
    pub fn only_just_too_slow(&self) -> Option<Duration> {
        let is_slow = |failure: &&Failure| failure.doubt == Some(Doubt::WithinMargin);
        let slow = self.report.suspects.iter().map(|suspect| &suspect.finding.failure).find(is_slow);
        slow.map(|failure| failure.time).filter(|_| self.declared.contains(&Verdict::TimeLimit))
    }
}

impl<'a> Crosscheck<'a> {
    pub fn open(mut package: Package, setup: &Setup, settings: Settings, builder: &'a Builder) -> Result<Self> {
        let whole = package.clone();
        for paths in [&mut package.references, &mut package.rejected] {
            paths.retain(|path| whole.obstacle(path, builder).map(|why| package.oversights.push(why)).is_none());
        }
        let needs_no_oracle = package.has_judges_answers() || package.interactor.is_some();
        let mut solutions: Vec<_> = match &package.references[..] {
            all if needs_no_oracle => all.iter().map(|path| (path.clone(), Role::Reference)).collect(),
            [only] => vec![(only.clone(), Role::OnlyReference)],
            several => several.iter().skip(1).map(|path| (path.clone(), Role::Reference)).collect(),
        };
        solutions.extend(package.rejected.iter().map(|path| (path.clone(), Role::Rejected)));
        // Those that stand behind a failure must not be the ones on trial.
        package.references.truncate(usize::from(package.interactor.is_none() || !package.checkers.is_empty()));
        let lacks = Usage::Lacks {
            problem: package.name.clone(),
            lack: Lack::Reference,
            oversights: package.oversights.clone(),
        };
        let oracle = package.references.first().filter(|_| !needs_no_oracle).map(|path| package.name_of(path));
        if oracle.is_none() && (!needs_no_oracle || solutions.is_empty()) {
            return Err(lacks.into());
        }
        let problem = package::open(&package, setup, builder)?;

        // What another submission has failed on is no test of a Kattis package.
        let saved = settings.saved && !package.has_judges_answers();
        let for_rejected = Settings { sanitize: false, hints: false, saved, ..settings };
        // A Kattis package says of its references that they keep to the limits.
        let generous = (!package.has_judges_answers()).then(|| package.generous_limits());
        let for_references = Settings {
            derived: false,
            time_limit: generous.map(|limits| limits.time),
            memory_limit: generous.map(|limits| limits.memory),
            ..for_rejected.clone()
        };
        Ok(Self {
            problem,
            oracle,
            solutions,
            builder,
            package,
            setup: setup.clone(),
            for_references,
            for_rejected,
            on_fixed: OnceLock::new(),
        })
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.problem.warnings
    }

    /// A spec's largest inputs are not held against a brute force.
    fn for_reference(&self, path: &Path) -> Result<Settings> {
        let own = || {
            package::open(&Package { references: vec![path.into()], ..self.package.clone() }, &self.setup, self.builder)
        };
        let within_reach_of =
            self.package.spec.as_ref().filter(|_| self.oracle.is_some()).map(|_| own().map(Arc::new)).transpose()?;
        Ok(Settings { within_reach_of, ..self.for_references.clone() })
    }

    /// Each solution is verified as its result is asked for.
    pub fn results(&self) -> impl Iterator<Item = Result<Checked>> {
        self.solutions.iter().map(|(path, role)| {
            self.builder.control().cancel.check()?;
            let settings = if *role == Role::Rejected { self.for_rejected.clone() } else { self.for_reference(path)? };
            let report = verify(&self.problem, path, self.builder, &settings)?;
            // Half a search shows neither that a solution is right, nor that nothing catches it.
            if report.verdict() == Verdict::Interrupted {
                return Err(Error::Interrupted);
            }
            let mut on_fixed = Vec::new();
            if let Some(column) = self.package.rejected.iter().position(|rejected| rejected == path) {
                on_fixed.extend(self.on_fixed()?.into_iter().flatten().filter_map(|row| match row.test {
                    Test::Fixed(name) => Some((row.verdicts[column]?, name)),
                    Test::FoundFor(_) => None,
                }));
            }
            let declared = self.package.declared.get(path).copied().unwrap_or_default();
            // A run within the margin of the time limit is reported as just that.
            let shown = report.shown().filter(|found| declared.is_empty() || found.doubt != Some(Doubt::WithinMargin));
            let shown = shown.map(|found| (found.finding.failure.verdict, found.origin.clone()));
            let others = on_fixed.iter().map(|(verdict, name)| (*verdict, Origin::Fixed(name.clone())));
            let earned = match declared {
                [] => shown,
                _ => shown.into_iter().chain(others).find(|(verdict, _)| declared.contains(verdict)),
            };
            Ok(Checked {
                name: self.package.name_of(path),
                oracle: self.oracle.clone(),
                role: *role,
                report,
                caught_by: on_fixed.into_iter().map(|(_, name)| name).collect(),
                declared,
                earned,
            })
        })
    }

    /// Which test catches which of the `rejected` solutions, given all their results.
    pub fn table(&self, rejected: &[Checked]) -> Result<Vec<Row>> {
        let Some(mut rows) = self.on_fixed()? else { return Ok(Vec::new()) };
        let catalogue = Catalogue::of(&self.problem)?;
        for (column, checked) in rejected.iter().enumerate() {
            if let Some(found) =
                checked.report.shown().filter(|_| rows.iter().all(|row| row.verdicts[column].is_none()))
            {
                let case = Case { origin: Origin::Given, ..found.finding.case.clone() };
                let own = |other: usize| (other == column).then_some(found.finding.failure.verdict);
                rows.push(row(&catalogue, Test::FoundFor(column), &case, own)?);
            }
        }
        Ok(rows)
    }

    fn on_fixed(&self) -> Result<Option<Vec<Row>>> {
        let make = || {
            let catalogue = match Catalogue::of(&self.problem) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(_) => return Ok(None),
                Ok(catalogue) => catalogue,
            };
            let fixed = self
                .problem
                .fixed
                .iter()
                .enumerate()
                .filter(|_| self.for_rejected.corpus && !catalogue.variants.is_empty());
            let rows = fixed.map(|(index, fixed)| {
                row(&catalogue, Test::Fixed(fixed.name.clone()), &self.problem.fixed_case(index)?, |_| None)
            });
            rows.collect::<Result<_>>().map(Some)
        };
        self.on_fixed.get_or_init(make).clone()
    }
}

/// A verdict that is `known` is not sought again.
fn row(catalogue: &Catalogue, test: Test, case: &Case, known: impl Fn(usize) -> Option<Verdict>) -> Result<Row> {
    let verdict = |variant| known(variant).map_or_else(|| catalogue.catches(case, variant), |known| Ok(Some(known)));
    Ok(Row { test, verdicts: (0..catalogue.variants.len()).map(verdict).collect::<Result<_>>()? })
}
