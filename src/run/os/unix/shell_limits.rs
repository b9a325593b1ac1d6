//! The resource limits that banrye inherits, and passes on to every program.

use crate::model::ShellLimit;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Every system limits these two. Only a count this low gets in a program's way.
const FEW_PROCESSES: u64 = 1024;
const FEW_FILES: u64 = 256;

/// A job holds about 22 files open, and the usual soft limit is 1,024.
pub fn raise_open_file_limit() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    // If it stays as it is, the error that follows names it.
    _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}

pub fn within_file_size_limit(bytes: u64) -> u64 {
    bytes.min(getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX))
}

/// Those that could make a right program fail.
pub fn shell_limits() -> Vec<ShellLimit> {
    let limits = [
        soft(Resource::As).map(ShellLimit::AddressSpace),
        soft(Resource::Data).map(ShellLimit::Data),
        soft(Resource::Cpu).map(ShellLimit::Seconds),
        soft(Resource::Nproc).filter(|&most| most < FEW_PROCESSES).map(ShellLimit::Processes),
        soft(Resource::Nofile).filter(|&most| most < FEW_FILES).map(ShellLimit::OpenFiles),
        // Each program gets its own soft limit on these two.
        getrlimit(Resource::Stack).maximum.map(ShellLimit::Stack),
        getrlimit(Resource::Fsize).maximum.map(ShellLimit::FileSize),
    ];
    limits.into_iter().flatten().collect()
}

/// The limit that a system call with this error number has run into.
pub fn limit_behind(code: i32) -> Option<ShellLimit> {
    match code {
        // Descriptors that are on their way to a warden count against the same limit.
        libc::EMFILE | libc::ETOOMANYREFS => soft(Resource::Nofile).map(ShellLimit::OpenFiles),
        libc::EAGAIN | libc::ENOMEM => shell_limits().into_iter().find(|limit| {
            matches!(limit, ShellLimit::AddressSpace(_) | ShellLimit::Data(_) | ShellLimit::Processes(_))
        }),
        _ => None,
    }
}

fn soft(resource: Resource) -> Option<u64> {
    getrlimit(resource).current
}
