//! How to verify, after the command line has been checked.

use crate::lang::Options;
use crate::model::{Case, Origin, Verdict};
use crate::problem::Problem;
use crate::search::{Budget, Finding, OnDoubt};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Settings {
    pub seed: u64,
    pub budget: Budget,
    /// The budget of a guided search, which follows the others.
    pub fuzz: Option<Budget>,
    pub jobs: usize,
    pub on_doubt: OnDoubt,
    /// Inputs that run before all others.
    pub given: Vec<Case>,
    /// The folder that failing inputs are saved in,
    pub saved_in: PathBuf,
    /// and whether those that are there already are run.
    pub saved: bool,
    pub corpus: bool,
    pub derived: bool,
    /// Entries of a corpus on disk.
    pub extra: Vec<Case>,
    /// Only inputs that this problem's references can answer are generated.
    pub within_reach_of: Option<Arc<Problem>>,
    pub build: Options,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub output_limit: Option<u64>,
    pub resident: bool,
    pub sanitize: bool,
    pub strict: bool,
    pub hints: bool,
    pub shrinking: Shrinking,
    /// Whether the report says which groups of tests pass, for which they all have to run.
    pub names_groups: bool,
    /// Under `--explain`, the budget of the search that an edit must pass.
    pub explain: Option<Budget>,
}

/// Which failures are made smaller. For a package's own test, its name may be all that is wanted.
#[derive(Clone, Copy)]
pub enum Shrinking {
    All,
    NotTimeOutsOnTests,
    NotTests,
}

impl Settings {
    pub fn shrinks(&self, Finding { case, failure }: &Finding) -> bool {
        let is_a_test = matches!(case.origin, Origin::Fixed(_));
        match self.shrinking {
            Shrinking::All => true,
            Shrinking::NotTimeOutsOnTests => !is_a_test || failure.verdict != Verdict::TimeLimit,
            Shrinking::NotTests => !is_a_test,
        }
    }
}
