//! The system calls that have no safe wrapper.

#![allow(unsafe_code)]

use crate::model::End;
use crate::run::Launch;
use crate::run::os::job::Ended;
use crate::run::os::system;
use crate::run::os::unix::signals::crash_of_signal;
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use std::fs;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

/// The first descriptor after the standard three.
const FIRST_EXTRA: i32 = 3;

/// A file that the user's shell has left open is neither there on the judge nor the program's to write to.
pub fn withhold_inherited_descriptors() {
    let listed = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let numbers = listed.filter_map(|entry| entry.file_name().to_str()?.parse::<i32>().ok());
    for number in numbers.filter(|&number| number >= FIRST_EXTRA) {
        // SAFETY: it only sets a flag, and fails if nothing is open under that number.
        unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// Starts a program with `extra` as its descriptors from 3 on.
pub fn spawn(mut command: Command, extra: Vec<OwnedFd>, launch: &Launch, file_size: Option<u64>) -> io::Result<Child> {
    // Copying from high numbers cannot overwrite a descriptor that is still to be copied. The
    // originals stay open, so that the pipe by which `spawn` reports errors does not take their place.
    let above = FIRST_EXTRA + extra.len() as i32;
    let moved = extra.iter().map(|descriptor| rustix::io::fcntl_dupfd_cloexec(descriptor, above));
    let moved = moved.collect::<Result<Vec<_>, _>>()?;
    let limits = [(Resource::Core, Some(0)), (Resource::Stack, launch.stack), (Resource::Fsize, file_size)];
    let mut prepare_further = system::preparation(launch)?;

    let prepare = move || {
        for (resource, wanted) in limits {
            let Some(wanted) = wanted else { continue };
            let maximum = getrlimit(resource).maximum;
            // macOS refuses some stack limits that its own maximum allows.
            _ = setrlimit(resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum });
        }
        for (descriptor, number) in moved.iter().zip(FIRST_EXTRA..) {
            // SAFETY: the source is open, and whatever had the target number is not used before exec.
            if unsafe { libc::dup2(descriptor.as_raw_fd(), number) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        prepare_further()
    };
    // SAFETY: `prepare` runs between fork and exec, and only makes system calls: no lock, no allocation.
    unsafe { command.pre_exec(prepare) }.spawn()
}

/// Collects a child with its resource usage, which the standard library does not expose.
pub fn reap(child: Pid, block: bool) -> io::Result<Option<Ended>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    let options = if block { 0 } else { libc::WNOHANG };
    // SAFETY: both pointers are to live locals of the right types.
    match unsafe { libc::wait4(child.as_raw_pid(), &mut status, options, &mut usage) } {
        0 => return Ok(None),
        ..0 => return Err(io::Error::last_os_error()),
        _ => {}
    }
    let status = ExitStatus::from_raw(status);
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Some(Ended {
        end: status.code().map_or(End::Crash(crash_of_signal(status.signal().unwrap_or(0))), End::Exit),
        time: duration(usage.ru_utime) + duration(usage.ru_stime),
        memory: usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 },
    }))
}
