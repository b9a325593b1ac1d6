//! The processes below this warden, as /proc shows them.
//!
//! A warden runs one job at a time and adopts orphans, so all its descendants belong to that job.

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, wait};
use std::fs;
use std::thread;
use std::time::Duration;

/// Rounds of killing, a millisecond apart, before a process that cannot be killed is left.
const PATIENCE: usize = 2000;

#[derive(Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
    pub processes: usize,
}

pub fn usage(leader: Pid) -> Usage {
    let mut processes = descendants();
    // Not every kernel lists children.
    if processes.is_empty() {
        processes.push(leader);
    }
    let (mut ticks, mut total, mut largest) = (0, 0, 0);
    for pid in &processes {
        let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        // Field 2 is the name in brackets, which may hold anything. Field 3 follows it.
        let fields: Vec<_> = stat.rsplit(") ").next().unwrap_or_default().split(' ').collect();
        let field = |number: usize| fields.get(number - 3).and_then(|field| field.parse().ok()).unwrap_or(0_u64);
        ticks += (14..=17).map(field).sum::<u64>();
        let resident = field(24) * page_size() as u64;
        (total, largest) = (total + resident, largest.max(resident));
    }
    Usage {
        time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        // A child that has just been forked shows its parent's pages, so one share is left out.
        memory: largest.max(total - largest),
        processes: processes.len(),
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

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}
