//! The problem of each file that `stress` is given. In a contest's folder, every file has its own.

use super::output;
use crate::base::control::Control;
use crate::lang::Builder;
use crate::model::{Action, Context, Discovery, Oversight, Result, Usage};
use crate::problem::Problem;
use crate::problem::package::{self, EditorTests, Package, Setup};
use crate::report::editors;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Discovered {
    /// What the flags give.
    given: Package,
    submissions: Vec<PathBuf>,
    add_test: bool,
    control: Control,
    files: RefCell<BTreeMap<PathBuf, Result<OfFile>>>,
    opened: RefCell<Vec<(Identity, Result<Arc<Problem>>)>>,
}

#[derive(Clone)]
struct OfFile {
    package: Package,
    identity: Identity,
    editors: Vec<EditorTests>,
}

/// Files for which the same was found, and the same passed over, share a problem.
type Identity = (Vec<Discovery>, Vec<Oversight>);

impl Discovered {
    pub fn new(given: Package, submissions: &[PathBuf], add_test: bool, control: &Control) -> Self {
        let (submissions, control) = (submissions.to_vec(), control.clone());
        Self { given, submissions, add_test, control, files: RefCell::default(), opened: RefCell::default() }
    }

    /// The problem that a batch starts with. A fault in that one stops the batch, so one that lacks nothing is preferred.
    pub fn first_package(&self) -> Result<Package> {
        self.first().map(|file| file.package)
    }

    fn first(&self) -> Result<OfFile> {
        let mut all: Vec<_> = self.submissions.iter().map(|path| self.of(path)).collect();
        let is_plain = |file: &OfFile| !file.package.is_interactive && !file.package.special_judge;
        let plain = all.iter().position(|file| file.as_ref().is_ok_and(is_plain));
        let usable = plain.or(all.iter().position(Result::is_ok));
        all.swap_remove(usable.unwrap_or(0))
    }

    /// Builds every problem anew, but for the `first`, which has been. A fault in one is kept for its files.
    pub fn open_all(&self, first: &Arc<Problem>, setup: &Setup, builder: &Builder) {
        let Ok(OfFile { identity, .. }) = self.first() else { return };
        self.opened.replace(vec![(identity, Ok(Arc::clone(first)))]);
        for path in &self.submissions {
            _ = self.problem_of(path, setup, builder);
        }
    }

    pub fn problem_of(&self, path: &Path, setup: &Setup, builder: &Builder) -> Result<Arc<Problem>> {
        let OfFile { package, identity, .. } = self.of(path)?;
        if let Some((_, problem)) = self.opened.borrow().iter().find(|(known, _)| *known == identity) {
            return problem.clone();
        }
        let includes = [package.include_folders(), setup.includes.clone()].concat();
        let problem = package::open(&package, &Setup { includes, ..setup.clone() }, builder).map(Arc::new);
        self.opened.borrow_mut().push((identity, problem.clone()));
        problem
    }

    pub fn is_one_problem(&self) -> bool {
        self.opened.borrow().len() == 1
    }

    /// Where this file's counterexample goes.
    pub fn tests_to_add_to(&self, path: &Path) -> Vec<EditorTests> {
        match self.of(path) {
            // A hidden input is no test that an editor could run.
            Ok(file) if self.add_test && file.package.interactor.is_none() => file.editors,
            _ => Vec::new(),
        }
    }

    /// Under `--watch` a file may appear at any time, so each is looked into when it is first asked for.
    fn of(&self, path: &Path) -> Result<OfFile> {
        if let Some(known) = self.files.borrow().get(path) {
            return known.clone();
        }
        let file = self.discover(path);
        self.files.borrow_mut().insert(path.into(), file.clone());
        file
    }

    fn discover(&self, path: &Path) -> Result<OfFile> {
        let mut package = self.given.clone();
        let (found, editors) = package::discover(&mut package, path, &self.submissions, &self.control)?;
        if !package.has_inputs() && !package.is_interactive {
            path.metadata().on(Action::Read, path)?;
            return Err(Usage::NothingFound { path: path.into(), oversights: package.oversights }.into());
        }
        if self.add_test && editors.is_empty() {
            return Err(Usage::NoEditor(path.into()).into());
        }
        for discovery in &found {
            let is_said = self.files.borrow().values().flatten().any(|file| file.identity.0.contains(discovery));
            if !is_said {
                output::aside(&editors::discovery(discovery));
            }
        }
        Ok(OfFile { identity: (found, package.oversights.clone()), package, editors })
    }
}
