//! The plain engine: a fresh, ordinary process for each run. Its word is final.

use super::warden::{Job, Warden};
use super::{End, Engine, Launch, Outcome, Request, SAMPLE, memory_file};
use crate::error::{Context, Result};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::PathBuf;
use std::time::Duration;

/// Enough for the 1,024 frames of a Java stack overflow, and the line above them.
const STDERR_KEPT: u64 = 96 << 10;

pub struct Process {
    launch: Launch,
    warden: Warden,
}

impl Process {
    pub fn new(launch: Launch) -> Self {
        Self { launch, warden: Warden::confined() }
    }

    /// For compilers, which write where they like.
    pub fn unconfined(launch: Launch) -> Self {
        Self { launch, warden: Warden::unconfined() }
    }

    pub fn run_one(&mut self, request: Request, cutoff: Duration) -> Result<Outcome> {
        let input = memory_file::holding(request.input)?;
        self.run_on(input.as_fd(), request, cutoff)
    }

    /// Also says whether the program read its standard input.
    pub fn run_watching_input(&mut self, request: Request, cutoff: Duration) -> Result<(Outcome, bool)> {
        let input = memory_file::Watched::holding(request.input)?;
        let outcome = self.run_on(input.as_fd(), request, cutoff)?;
        Ok((outcome, input.was_read().doing("look at a file in memory")?))
    }

    /// A folder for files that a program is to read. It is removed however this process ends.
    pub fn spare_folder(&mut self) -> Result<PathBuf> {
        self.warden.spare_folder()
    }

    fn run_on(&mut self, input: BorrowedFd, request: Request, cutoff: Duration) -> Result<Outcome> {
        let (stdout, stderr) = (memory_file::empty()?, memory_file::empty()?);
        let mut launch = self.launch.clone();
        launch.argv.extend(request.args.iter().map(Into::into));
        let job = Job { launch, cutoff: Some(cutoff), output_limit: request.output_limit };
        self.warden.start(job, &[input, stdout.as_fd(), stderr.as_fd()])?;
        let report = self.warden.finish()?;

        let kept = if report.end == End::TooMuchOutput { SAMPLE } else { request.output_limit };
        Ok(Outcome {
            end: report.end,
            stdout: memory_file::head(&stdout, kept).doing("read a program's output")?,
            stderr: memory_file::tail(&stderr, STDERR_KEPT).doing("read a program's output")?,
            time: report.time,
            memory: report.memory,
            fresh: true,
        })
    }
}

impl Engine for Process {
    fn run(&mut self, requests: &[Request], cutoff: Duration) -> Result<Vec<Outcome>> {
        Ok(vec![self.run_one(requests[0], cutoff)?])
    }
}
