//! Running a program on an input: engines, limits and containment.
//!
//! All OS-specific and unsafe code is in this module.

mod memory_file;
mod process;
mod resident;
pub mod warden;

pub use process::Process;
pub use resident::Resident;

use crate::error::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Resident bytes. The stack may grow to this too.
    pub memory: u64,
}

/// How to start a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Launch {
    pub argv: Vec<OsString>,
    pub env: Vec<(String, String)>,
    /// The working folder, if it is not an empty scratch folder.
    pub folder: Option<OsString>,
    pub memory: u64,
    /// The stack limit, if it is not the usual one.
    pub stack: Option<u64>,
    /// Turns address randomisation off, which older sanitizer runtimes need on newer kernels.
    pub fixed_addresses: bool,
}

/// One run of a program.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub input: &'a [u8],
    pub args: &'a [String],
    /// The most bytes it may print.
    pub output_limit: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exit(i32),
    Signal(i32),
    TimeUp { asleep: bool },
    OutOfMemory,
    TooMuchOutput,
}

impl End {
    pub const CLEAN: Self = Self::Exit(0);

    /// Completes "the program ...".
    pub fn describe(self) -> String {
        match self {
            Self::Exit(code) => format!("exited with code {code}"),
            Self::Signal(libc::SIGSEGV | libc::SIGBUS) => "made an invalid memory access (SIGSEGV)".into(),
            Self::Signal(libc::SIGFPE) => "divided by zero (SIGFPE)".into(),
            Self::Signal(libc::SIGABRT) => "aborted (SIGABRT)".into(),
            Self::Signal(libc::SIGILL) => "reached an illegal instruction (SIGILL)".into(),
            Self::Signal(signal) => format!("was killed by signal {signal}"),
            Self::TimeUp { asleep: false } => "ran out of time".into(),
            Self::TimeUp { asleep: true } => "slept or waited until its time was up".into(),
            Self::OutOfMemory => "ran out of memory".into(),
            Self::TooMuchOutput => "printed too much".into(),
        }
    }
}

/// What a run came to. A resident engine leaves `stderr`, `time` and `memory` empty.
#[derive(Debug)]
pub struct Outcome {
    pub end: End,
    /// All of standard output, or only its start if there was too much.
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    pub time: Duration,
    pub memory: u64,
    /// Whether it ran in a fresh process.
    pub fresh: bool,
}

/// How much of an overlong output is kept.
const SAMPLE: u64 = 16 << 10;

pub trait Engine: Send {
    /// Runs the first one or more requests, giving each at most `cutoff`.
    ///
    /// Returns nothing only if this engine cannot run the program at all.
    fn run(&mut self, requests: &[Request], cutoff: Duration) -> Result<Vec<Outcome>>;
}
