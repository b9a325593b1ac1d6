//! A program that has been built, and which engine may be trusted with it.

use super::cache::Entry;
use super::libraries::Libraries;
use super::static_data;
use crate::base::control::Control;
use crate::model::{End, Fallback, Idle, Limits, Result, Warning};
use crate::run::Launch;
use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

/// How many false alarms the fast engine may raise before it is given up.
const FALSE_ALARMS: u32 = 3;

pub struct Program {
    /// The user's own name for the file.
    pub name: String,
    pub limits: Limits,
    pub plain: Launch,
    /// That of its builder.
    pub control: Control,
    /// Whether it uses C's `long`, and that has fewer bits here than on its judge.
    pub has_narrower_long: bool,
    /// Whether its judge lets contestants add tests that are made against it.
    pub can_be_hacked: bool,
    /// What its build showed.
    pub warnings: Vec<Warning>,
    /// How to start it under a resident runner, if it can have one.
    pub(super) resident: Option<Launch>,
    /// What the source file is called in the cache.
    pub(super) cached_name: Option<String>,
    /// Holding these keeps another run from evicting them.
    pub(super) entries: Vec<Entry>,
    pub(super) source: Option<Box<dyn BuiltFrom>>,
    /// Whether its runtime is known to start.
    pub(super) has_started: AtomicBool,
    /// A program of its language that does nothing, or `None` if there is no such program to build.
    pub(super) empty: OnceLock<Result<Option<Arc<Program>>>>,
    /// Whether it has been seen to read its input.
    pub(super) has_read: AtomicBool,
    fallback: OnceLock<Fallback>,
    false_alarms: AtomicU32,
}

/// What a program's source is needed for once it is built: experiments with its language.
pub(super) trait BuiltFrom: Send + Sync {
    fn may_vary(&self) -> bool;

    /// Changes the command so that a full heap ends the program in a way of its own, and returns that way.
    fn expose_full_heap(&self, argv: &mut Vec<OsString>) -> Option<End>;

    fn uncalled(&self) -> Option<Idle>;

    fn libraries(&self) -> Option<Libraries>;

    /// Whether a module of this name is one of the user's own, in the source's folder.
    fn has_beside_it(&self, module: &str) -> bool;

    fn build_empty(&self, limits: Limits, control: &Control) -> Option<Result<Arc<Program>>>;
}

impl Program {
    pub(super) fn new(name: String, argv: Vec<OsString>, limits: Limits, control: &Control) -> Self {
        let cancel = control.cancel.clone();
        Self {
            name,
            limits,
            plain: Launch { argv, memory: limits.memory, stack: Some(limits.memory), cancel, ..Launch::default() },
            control: control.clone(),
            has_narrower_long: false,
            can_be_hacked: false,
            warnings: Vec::new(),
            resident: None,
            cached_name: None,
            entries: Vec::new(),
            source: None,
            has_started: AtomicBool::new(false),
            empty: OnceLock::new(),
            has_read: AtomicBool::new(false),
            fallback: OnceLock::new(),
            false_alarms: AtomicU32::new(0),
        }
    }

    pub fn runs_resident(&self) -> bool {
        self.resident.is_some() && self.fallback.get().is_none()
    }

    /// Whether its executable was made by this build, and is no interpreter or file of the user's.
    pub fn is_compiled_here(&self) -> bool {
        self.entries.iter().any(|entry| Path::new(&self.plain.argv[0]).starts_with(entry.path()))
    }

    /// Whether its executable takes more than this many bytes before it starts.
    pub fn has_static_data_over(&self, bytes: u64) -> bool {
        static_data::over_the_limit(Path::new(&self.plain.argv[0]), bytes).is_some()
    }

    /// Whether two processes may give different results for one input.
    pub fn may_vary(&self) -> bool {
        self.source.as_ref().is_none_or(|source| source.may_vary())
    }

    /// Gives up the resident runner. The first cause is the one that is reported.
    pub fn fall_back(&self, cause: Fallback) {
        self.fallback.get_or_init(|| cause);
    }

    /// Gives up the resident runner, which has given a result that a fresh process did not.
    pub fn distrust_runner(&self) {
        self.fall_back(Fallback::Differed);
    }

    /// Counts a run that ended badly only in the resident runner, and gives that up after a few.
    pub fn note_false_alarm(&self) {
        if self.false_alarms.fetch_add(1, Ordering::Relaxed) + 1 >= FALSE_ALARMS {
            self.fall_back(Fallback::FalseAlarms);
        }
    }

    pub fn engine_warning(&self) -> Option<Warning> {
        Some(Warning::EngineFallback { program: self.name.clone(), cause: self.fallback.get()?.clone() })
    }

    /// What the program wrote to standard error, with the user's own file name in it.
    pub fn in_users_terms(&self, stderr: &[u8]) -> String {
        let mut text = String::from_utf8_lossy(stderr).into_owned();
        for entry in &self.entries {
            text = text.replace(&format!("{}/", entry.path().display()), "");
        }
        match &self.cached_name {
            Some(cached) => text.replace(cached, &self.name),
            None => text,
        }
    }
}
