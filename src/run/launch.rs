//! What goes into a run of a program, and what comes out.

use crate::base::cancel::Cancel;
use crate::model::End;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::time::Duration;

/// How much of an overlong output is kept.
pub const SAMPLE: u64 = 16 << 10;

/// How to start a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Launch {
    pub argv: Vec<OsString>,
    pub env: Vec<(String, OsString)>,
    /// The working folder, if it is not an empty scratch folder.
    pub folder: Option<OsString>,
    /// Names in the scratch folder, each with the descriptor that it leads to.
    pub links: Vec<(String, usize)>,
    /// Whether it is one side of a dialogue. The time that it waits is then for the relay to count.
    pub talks: bool,
    /// Whether it may need named semaphores or shared memory.
    pub shares_memory: bool,
    pub memory: u64,
    /// The stack limit, if it is not the usual one.
    pub stack: Option<u64>,
    /// Turns address randomisation off, which older sanitizer runtimes need on newer kernels.
    pub fixed_addresses: bool,
    /// Makes a request for more memory than the machine has end the run, as out of memory.
    pub ends_at_refused_memory: bool,
    /// The same for a request for more address space than this, whether or not it could be written to.
    pub ends_at_mapping_over: Option<u64>,
    /// Stops any run of it. A warden is not sent this, but told to stop by the side that waits for it.
    #[serde(skip)]
    pub cancel: Cancel,
}

/// One run of a program.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub input: &'a [u8],
    pub args: &'a [String],
    /// The most bytes it may print.
    pub output_limit: u64,
}

/// What a run came to. A resident engine does not measure `stderr`, `printed`, `time` and `memory`.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub end: End,
    /// All of standard output, or only its start if there was too much.
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    /// How many bytes it wrote to standard output and to standard error.
    pub printed: [u64; 2],
    /// Processor time and sleep together.
    pub time: Duration,
    pub memory: u64,
    /// Whether it ran in a fresh process.
    pub fresh: bool,
}
