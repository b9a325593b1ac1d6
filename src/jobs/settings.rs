//! How to verify, after the command line has been checked.

use crate::jobs::fuzz::Campaign;
use crate::lang::{Builder, Options, Source};
use crate::model::{Case, Limits};
use crate::problem::Problem;
use crate::search::{Budget, OnDoubt};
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
}

impl Settings {
    /// A guided search of these programs, if one is wanted.
    pub fn campaign<'a>(
        &'a self,
        sources: &'a [&'a Source],
        limits: Limits,
        builder: &'a Builder,
    ) -> Option<Campaign<'a>> {
        let (budget, resumes, with_derived) = (self.fuzz?, self.saved, self.derived);
        Some(Campaign {
            sources,
            limits,
            builder,
            budget,
            saved_in: &self.saved_in,
            resumes,
            with_derived,
            with_fixed: self.corpus,
            passed: &[],
        })
    }
}
