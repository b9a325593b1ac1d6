//! One run of a program, in the terms that every system shares.

use crate::base::files;
use crate::model::{End, MIB};
use crate::run::Launch;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// How often a wait looks up to check limits and Ctrl-C.
pub const POLL: Duration = Duration::from_millis(10);
/// Judges ignore standard error, so only an amount that no real solution prints is a failure.
pub const STDERR_LIMIT: u64 = 64 * MIB;

/// Settings of the user's shell that would make a program behave as it does not on the judge.
const UNSET: [&str; 13] = [
    "CLASSPATH",
    "FORCE_COLOR",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "PYTHONHASHSEED",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONUNBUFFERED",
    "PYTHONUTF8",
    "RUST_BACKTRACE",
];

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub launch: Launch,
    /// Processor time and sleep together. A resident runner has none.
    pub cutoff: Option<Duration>,
    pub output_limit: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Ended {
    pub end: End,
    /// Processor time and sleep together. In a dialogue, the relay counts the sleep.
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Running,
    /// Only more input will wake it.
    Reading,
    /// This is also the answer for a program that reads, where the kernel does not show its calls.
    Asleep,
}

/// What a system can do for the programs that are built and run on it.
pub struct Abilities {
    /// Where a process can open each of its descriptors afresh, by its number.
    pub descriptor_folder: Option<&'static str>,
    /// Whether a runner can fork, and be handed the streams of a dialogue.
    pub can_fork: bool,
    /// Whether a runner can clear and rewind a program's memory with Linux's calls.
    pub can_rewind: bool,
    /// Whether `Activity::Reading` can be told from sleep.
    pub sees_reading: bool,
    /// Whether a run can be ended when it asks for much memory at once.
    pub sees_mappings: bool,
    pub has_sanitizers: bool,
    pub has_precompiled_headers: bool,
    /// Whether C's `long` has 64 bits, as on the judge.
    pub has_wide_long: bool,
    /// Whether the linker can list the files that it read.
    pub lists_linked_files: bool,
    /// What brings a C or C++ program nearest to the judge's, as it is compiled and as it is linked.
    pub compile_flags: &'static [&'static str],
    pub link_flags: &'static [&'static str],
    /// What makes the linker give a program a large stack, where no limit can.
    pub stack_flag: Option<&'static str>,
}

impl Job {
    /// The size to which it may grow a file. That backs up the checks between polls, and bounds its scratch folder too.
    pub fn room_in_files(&self) -> u64 {
        super::within_file_size_limit(2 * self.output_limit.max(STDERR_LIMIT))
    }

    /// With its arguments, folder and environment, but no streams yet.
    pub(super) fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.launch.argv[0]);
        UNSET.iter().for_each(|name| _ = command.env_remove(name));
        command
            .args(&self.launch.argv[1..])
            .current_dir(self.launch.folder.as_deref().map_or(scratch, Path::new))
            .env("TMPDIR", scratch)
            .env("LC_ALL", "C.UTF-8")
            .envs(self.launch.env.iter().cloned());
        command
    }
}

/// No run may see what the one before it wrote.
pub fn empty(scratch: &Path) {
    for path in files::list(scratch).unwrap_or_default() {
        _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }
}
