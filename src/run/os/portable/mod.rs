//! What macOS, or any other Unix, has in place of Linux's own means.

mod listing;

use super::confinement::Confinement;
use super::job::{Abilities, Activity};
use super::watch::Used;
use crate::model::ContainmentGap;
use crate::run::Launch;
use listing::Listed;
use rustix::process::{Pid, Signal, kill_process_group};
use std::fs::File;
use std::io;
use std::os::fd::BorrowedFd;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A look at the processes takes a process, so most runs are to be over before the first.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// On a Mac a limit can give no more than 64 MiB of stack, and the linker no more than 512 MiB.
const APPLE_STACK: &str = "-Wl,-stack_size,0x20000000";

pub const ABILITIES: Abilities = Abilities {
    descriptor_folder: None,
    can_fork: true,
    can_rewind: false,
    sees_reading: false,
    sees_mappings: false,
    has_sanitizers: true,
    has_precompiled_headers: true,
    has_wide_long: cfg!(target_pointer_width = "64"),
    lists_linked_files: false,
    compile_flags: &[],
    link_flags: if cfg!(target_vendor = "apple") { &[APPLE_STACK] } else { &[] },
    stack_flag: if cfg!(target_vendor = "apple") { Some(APPLE_STACK) } else { None },
};

pub fn nameless_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// Only Linux can, so a process that leaves its group is lost here.
pub fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

/// No flag for that is common to all, so a run that fails will show it.
pub fn forbids_running(_folder: &Path) -> bool {
    false
}

/// That takes a mount namespace.
pub fn may_have_private_shared_memory(_: &Launch) -> bool {
    false
}

pub fn make_shared_memory_private() -> io::Result<&'static Path> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn confine(_scratch: &Path, _: Confinement) -> Option<ContainmentGap> {
    Some(ContainmentGap::NoSandbox)
}

pub fn preparation(_: &Launch) -> io::Result<impl FnMut() -> io::Result<()> + use<>> {
    Ok(|| Ok(()))
}

/// Of the group that a warden has started.
pub fn activity_below(warden: Pid) -> Activity {
    let all = listing::all();
    // The warden's own `ps` is in the warden's group.
    let leaders = all.iter().filter(|process| process.parent == warden.as_raw_pid() && process.group != process.parent);
    let groups = Vec::from_iter(leaders.map(|leader| leader.group));
    let is_running = all.iter().any(|process| process.is_awake && groups.contains(&process.group));
    if is_running { Activity::Running } else { Activity::Asleep }
}

/// A program, and all in its process group.
pub struct Family {
    leader: Pid,
    looked: Instant,
    /// As last seen.
    processes: Vec<Listed>,
}

impl Family {
    pub fn of(leader: Pid) -> Self {
        Self { leader, looked: Instant::now(), processes: Vec::new() }
    }

    pub fn ending(&self) -> Option<BorrowedFd<'_>> {
        None
    }

    pub fn usage(&mut self) -> Used {
        if self.looked.elapsed() > BETWEEN_LOOKS {
            self.processes = listing::all();
            self.processes.retain(|process| process.group == self.leader.as_raw_pid());
            self.looked = Instant::now();
        }
        Used::of(self.processes.iter().map(|process| (process.time, process.memory)))
    }

    /// One that has not been seen gets the benefit of the doubt.
    pub fn is_awake(&self) -> bool {
        self.processes.is_empty() || self.processes.iter().any(|process| process.is_awake)
    }

    pub fn end_all(&self) {
        _ = kill_process_group(self.leader, Signal::KILL);
    }
}
