//! Holds one running program to its limits.

use super::wire::{self, Job, Order, Report, readable};
use super::{POLL, sys, tree};
use crate::files::MIB;
use crate::run::{End, memory_file};
use rustix::process::{Pid, PidfdFlags, pidfd_open};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

/// Judges ignore standard error, so only an amount that no real solution prints is a failure.
pub const STDERR_LIMIT: u64 = 64 * MIB;
/// A program counts as asleep once it has used no processor time for this long.
/// A busy machine slows a program down, but never stops it for so long.
const NAP: Duration = Duration::from_millis(250);
/// More processes than this count as running out of memory.
const MOST_PROCESSES: usize = 128;

/// Waits for `child`, and kills it if it passes a limit or if `socket` has anything to say.
pub fn watch(child: Pid, job: &Job, socket: BorrowedFd, [stdout, stderr]: [&File; 2]) -> io::Result<Report> {
    let exited = pidfd_open(child, PidfdFlags::empty()).ok();
    let overflowed = || memory_file::size(stdout) > job.output_limit || memory_file::size(stderr) > STDERR_LIMIT;
    let mut clock = Clock::new();
    let mut stopped = None;

    let ended = loop {
        let ordered = match &exited {
            Some(exited) => readable([socket, exited.as_fd()], POLL)[0],
            None => readable([socket], POLL / 20)[0],
        };
        if let Some(ended) = sys::reap(child, false)? {
            break ended;
        }
        let usage = tree::usage(child);
        clock.observe(usage.time);
        stopped = if ordered {
            _ = wire::receive::<Order>(socket);
            Some(End::TimeUp { asleep: false })
        } else if overflowed() {
            Some(End::TooMuchOutput)
        } else if usage.memory > job.launch.memory || usage.processes > MOST_PROCESSES {
            Some(End::OutOfMemory)
        } else {
            job.cutoff.and_then(|cutoff| clock.past(cutoff))
        };
        if stopped.is_some() {
            tree::kill(child);
            break sys::reap(child, true)?.ok_or(io::ErrorKind::NotFound)?;
        }
    };

    let time = ended.time.max(clock.used);
    let end = match stopped {
        _ if overflowed() => End::TooMuchOutput,
        _ if ended.memory > job.launch.memory => End::OutOfMemory,
        // Printing to standard error without end is too slow to reach that stream's own limit.
        Some(End::TimeUp { .. }) if memory_file::size(stderr) > MIB => End::TooMuchOutput,
        Some(end) => end,
        None if job.cutoff.is_some_and(|cutoff| time > cutoff) => End::TimeUp { asleep: false },
        None => ended.end,
    };
    Ok(Report { end, time, memory: ended.memory })
}

/// Counts processor time and sleep, but not time spent waiting for a free core.
struct Clock {
    started: Instant,
    used: Duration,
    slept: Duration,
    last_progress: Instant,
}

impl Clock {
    fn new() -> Self {
        let now = Instant::now();
        Self { started: now, used: Duration::ZERO, slept: Duration::ZERO, last_progress: now }
    }

    fn observe(&mut self, used: Duration) {
        if used > self.used {
            self.slept += self.nap();
            (self.used, self.last_progress) = (used, Instant::now());
        }
    }

    fn nap(&self) -> Duration {
        Some(self.last_progress.elapsed()).filter(|&idle| idle > NAP).unwrap_or_default()
    }

    fn past(&self, cutoff: Duration) -> Option<End> {
        // The last bound is for a program that sleeps in naps too short to be seen.
        let asleep = self.used + self.slept + self.nap() > cutoff || self.started.elapsed() > 10 * (cutoff + NAP);
        asleep.then_some(End::TimeUp { asleep: self.used < cutoff / 2 })
    }
}
