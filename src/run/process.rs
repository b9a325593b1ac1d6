//! The plain engine: a fresh, ordinary process for each run. Its word is final.

use super::launch::{Launch, Outcome, Request, SAMPLE};
use super::os::{self, Activity, Descriptor, Ended, Job, Warden, lend, memory_file};
use super::party::Party;
use crate::model::{Action, Context, End, MIB, Result, Stream};
use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

/// Enough for the 1,024 frames of a Java stack overflow, and the line above them.
pub const STDERR_KEPT: u64 = 96 << 10;
/// What one side of a dialogue may write to files.
const FILES_IN_DIALOGUE: u64 = 64 * MIB;

pub struct Process {
    launch: Launch,
    warden: Warden,
    /// Whether standard error goes to standard output.
    one_stream: bool,
}

impl Process {
    pub fn new(launch: Launch) -> Self {
        Self { warden: Warden::confined(&launch), launch, one_stream: false }
    }

    /// A compiler writes where it likes. All that it says is its output, since its first errors matter most.
    pub fn of_compiler(launch: Launch) -> Self {
        Self { warden: Warden::unconfined(&launch), launch, one_stream: true }
    }

    pub fn run(&mut self, request: Request, cutoff: Duration) -> Result<Outcome> {
        let input = memory_file::holding(request.input).doing(Action::ConnectStreams)?;
        self.run_on(&input, request, cutoff)
    }

    /// Also says whether the program read its standard input.
    pub fn run_watching_input(&mut self, request: Request, cutoff: Duration) -> Result<(Outcome, bool)> {
        let input = memory_file::Watched::holding(request.input).doing(Action::ConnectStreams)?;
        let outcome = self.run_on(input.file(), request, cutoff)?;
        let mut was_read = input.was_read().doing(Action::ConnectStreams)?;
        // Where it has only a copy of its input by that name, nothing but its behaviour shows that it read it.
        if !was_read && self.launch.links.iter().any(|(name, _)| name == os::stream_path(Stream::Input)) {
            let without = self.run(Request { input: &[], ..request }, cutoff)?;
            was_read = (without.end, &without.stdout) != (outcome.end, &outcome.stdout);
        }
        Ok((outcome, was_read))
    }

    /// A folder for files that a program is to read. It is removed however this process ends.
    pub fn spare_folder(&mut self) -> Result<PathBuf> {
        self.warden.spare_folder()
    }

    fn job(&self, args: &[String], cutoff: Duration, output_limit: u64) -> Job {
        let mut launch = self.launch.clone();
        launch.argv.extend(args.iter().map(Into::into));
        Job { launch, cutoff: Some(cutoff), output_limit }
    }

    fn run_on(&mut self, input: &File, request: Request, cutoff: Duration) -> Result<Outcome> {
        let stdout = memory_file::empty().doing(Action::ConnectStreams)?;
        let stderr = memory_file::empty().doing(Action::ConnectStreams)?;
        let job = self.job(request.args, cutoff, request.output_limit);
        let errors = if self.one_stream { &stdout } else { &stderr };
        self.warden.start(job, &[lend(input), lend(&stdout), lend(errors)])?;
        let ended = self.warden.finish()?;

        let kept = if ended.end == End::TooMuchOutput { SAMPLE } else { request.output_limit };
        Ok(Outcome {
            end: ended.end,
            stdout: as_on_the_judge(memory_file::head(&stdout, kept).doing(Action::ConnectStreams)?),
            stderr: as_on_the_judge(memory_file::tail(&stderr, STDERR_KEPT).doing(Action::ConnectStreams)?),
            printed: [&stdout, &stderr].map(memory_file::size),
            time: ended.time,
            memory: ended.memory,
            fresh: true,
        })
    }
}

/// What a program printed, with the line ends that it would have there.
pub(super) fn as_on_the_judge(mut printed: Vec<u8>) -> Vec<u8> {
    let length = os::with_plain_line_ends(&mut printed);
    printed.truncate(length);
    printed
}

impl Party for Process {
    fn launch(&self) -> &Launch {
        &self.launch
    }

    fn begin(&mut self, args: &[String], streams: &[Descriptor], cutoff: Duration) -> Result<()> {
        self.warden.start(self.job(args, cutoff, FILES_IN_DIALOGUE), streams)
    }

    fn ending(&mut self) -> Result<Descriptor<'_>> {
        self.warden.descriptor()
    }

    fn end(&mut self) -> Result<Ended> {
        self.warden.stop()
    }

    fn activity(&self) -> Activity {
        self.warden.activity()
    }

    fn is_fresh(&self) -> bool {
        true
    }
}
