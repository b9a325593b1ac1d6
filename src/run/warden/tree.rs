//! The processes below this warden, as /proc shows them.
//!
//! A warden runs one job at a time and adopts orphans, so all its descendants belong to that job.

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, wait};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// Rounds of killing, a millisecond apart, before a process that cannot be killed is left.
const PATIENCE: usize = 2000;

pub struct Usage {
    pub time: Duration,
    pub memory: u64,
    pub processes: Vec<Pid>,
}

impl Usage {
    /// Whether any thread is running, or waiting for a core or for the disk.
    pub fn is_awake(&self) -> bool {
        let mut threads = self.processes.iter().flat_map(|&pid| threads(pid));
        threads.any(|thread| status(&thread).starts_with(['R', 'D']))
    }
}

/// The fields of a `stat` file from the third on. The second is a name in brackets, which may hold anything.
fn status(folder: &Path) -> String {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().to_owned()
}

pub fn usage(leader: Pid) -> Usage {
    let mut processes = descendants();
    // Not every kernel lists children.
    if processes.is_empty() {
        processes.push(leader);
    }
    let (mut ticks, mut total, mut largest) = (0, 0, 0);
    for pid in &processes {
        let status = status(format!("/proc/{pid}").as_ref());
        let fields: Vec<_> = status.split(' ').collect();
        let field = |number: usize| fields.get(number - 3).and_then(|field| field.parse().ok()).unwrap_or(0_u64);
        ticks += (14..=17).map(field).sum::<u64>();
        let resident = field(24) * page_size() as u64;
        (total, largest) = (total + resident, largest.max(resident));
    }
    Usage {
        time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        // A child that has just been forked shows its parent's pages, so one share is left out.
        memory: largest.max(total - largest),
        processes,
    }
}

pub fn kill(leader: Pid) {
    _ = kill_process_group(leader, Signal::KILL);
    _ = kill_process(leader, Signal::KILL);
}

/// Kills and reaps whatever `leader` left behind, even if it has left the process group.
pub fn end_all(leader: Pid) {
    for _ in 0..PATIENCE {
        loop {
            match wait(WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                Ok(None) => break,
                Err(_) => return,
            }
        }
        _ = kill_process_group(leader, Signal::KILL);
        descendants().into_iter().for_each(|pid| _ = kill_process(pid, Signal::KILL));
        thread::sleep(Duration::from_millis(1));
    }
}

fn descendants() -> Vec<Pid> {
    let mut found = children(getpid());
    let mut next = 0;
    while let Some(&pid) = found.get(next) {
        found.extend(children(pid));
        next += 1;
    }
    found
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

fn children(parent: Pid) -> Vec<Pid> {
    let lists: String = threads(parent).filter_map(|thread| fs::read_to_string(thread.join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}
