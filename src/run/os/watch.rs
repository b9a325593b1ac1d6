//! Holds one running program to its limits.

use super::job::{Ended, Job, POLL, STDERR_LIMIT};
use super::memory_file;
use crate::model::{End, MIB};
use std::fs::File;
use std::io;
use std::time::{Duration, Instant};

/// No machine is so busy that it makes a program this many times slower.
const STUCK: u32 = 30;
/// A runner waits for most of its life, and each look at it takes from the programs that are at work. So after this
/// many looks that showed no change, there is one only at the longer interval.
const IDLE_LOOKS: u32 = 3;
const IDLE_POLL: Duration = POLL.saturating_mul(5);
/// More processes than this count as running out of memory.
pub const MOST_PROCESSES: usize = 128;

/// Of a program and all that it has started.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Used {
    pub time: Duration,
    pub memory: u64,
    pub processes: usize,
}

impl Used {
    /// From the processor time and the resident memory of each process.
    pub fn of(processes: impl IntoIterator<Item = (Duration, u64)>) -> Self {
        let (mut all, mut largest) = (Self::default(), 0);
        for (time, memory) in processes {
            all = Self { time: all.time + time, memory: all.memory + memory, processes: all.processes + 1 };
            largest = memory.max(largest);
        }
        // A child that has just been forked shows its parent's pages, so one share is left out.
        Self { memory: largest.max(all.memory - largest), ..all }
    }
}

pub trait Running {
    /// Waits for at most this long, or until it ends. Says whether it is to be stopped.
    fn wait(&mut self, most: Duration) -> bool;

    fn reap(&mut self, block: bool) -> io::Result<Option<Ended>>;

    fn usage(&mut self) -> Used;

    /// Whether it is running, or waiting for a core or for the disk.
    fn is_awake(&mut self) -> bool;

    fn kill(&mut self);
}

/// Waits for the program, and kills it if it passes a limit or is to be stopped.
pub fn watch(child: &mut dyn Running, job: &Job, [stdout, stderr]: [&File; 2]) -> io::Result<Ended> {
    let overflowed = || memory_file::size(stdout) > job.output_limit || memory_file::size(stderr) > STDERR_LIMIT;
    let mut stopwatch = Stopwatch::new();
    let (mut stopped, mut peak) = (None, 0);
    let (mut last, mut unchanged) = (Used::default(), 0);

    let ended = loop {
        let is_idle = job.cutoff.is_none() && unchanged >= IDLE_LOOKS;
        let ordered = child.wait(if is_idle { IDLE_POLL } else { POLL });
        if let Some(ended) = child.reap(false)? {
            break ended;
        }
        let usage = child.usage();
        (last, unchanged) = (usage, if usage == last { unchanged + 1 } else { 0 });
        stopwatch.observe(usage.time, || !job.launch.talks && !child.is_awake());
        peak = usage.memory.max(peak);
        stopped = if ordered {
            Some(End::TimeUp { asleep: false })
        } else if overflowed() {
            Some(End::TooMuchOutput)
        } else if usage.memory > job.launch.memory || usage.processes > MOST_PROCESSES {
            Some(End::OutOfMemory)
        } else {
            job.cutoff.and_then(|cutoff| stopwatch.past(cutoff).or(stopwatch.stuck(cutoff)))
        };
        if stopped.is_some() {
            child.kill();
            break child.reap(true)?.ok_or(io::ErrorKind::NotFound)?;
        }
    };

    stopwatch.used = stopwatch.used.max(ended.time);
    let (time, memory) = (stopwatch.time(), ended.memory.max(peak));
    let end = match stopped {
        _ if overflowed() => End::TooMuchOutput,
        _ if memory > job.launch.memory => End::OutOfMemory,
        // Printing to standard error without end is too slow to reach that stream's own limit.
        Some(End::TimeUp { .. }) if memory_file::size(stderr) > MIB => End::TooMuchOutput,
        Some(end) => end,
        None => job.cutoff.and_then(|cutoff| stopwatch.past(cutoff)).unwrap_or(ended.end),
    };
    Ok(Ended { end, time, memory })
}

/// Counts processor time and sleep, but not time spent waiting for a free core or for the disk.
///
/// A program sleeps only while all of its threads do, so one that waits for another adds nothing.
struct Stopwatch {
    started: Instant,
    observed: Instant,
    used: Duration,
    slept: Duration,
}

impl Stopwatch {
    fn new() -> Self {
        let now = Instant::now();
        Self { started: now, observed: now, used: Duration::ZERO, slept: Duration::ZERO }
    }

    fn observe(&mut self, used: Duration, is_asleep: impl FnOnce() -> bool) {
        if used <= self.used && is_asleep() {
            // A long gap means that the warden itself had to wait, and says nothing of the program.
            self.slept += self.observed.elapsed().min(5 * POLL);
        }
        (self.used, self.observed) = (self.used.max(used), Instant::now());
    }

    fn time(&self) -> Duration {
        self.used + self.slept
    }

    fn past(&self, cutoff: Duration) -> Option<End> {
        (self.time() > cutoff).then_some(self.time_up(cutoff))
    }

    /// A program that is stuck in the kernel neither computes nor sleeps.
    fn stuck(&self, cutoff: Duration) -> Option<End> {
        (self.started.elapsed() > STUCK * (cutoff + 50 * POLL)).then_some(self.time_up(cutoff))
    }

    fn time_up(&self, cutoff: Duration) -> End {
        End::TimeUp { asleep: self.used < cutoff / 2 }
    }
}
