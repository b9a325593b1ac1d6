//! What needs /proc, memory files, seccomp, namespaces or Landlock.

mod activity;
mod allocations;
mod confine;
mod prepare;
mod shared_memory;
mod tree;

pub use activity::below as activity_below;
pub use confine::to as confine;
pub use prepare::preparation;
pub use shared_memory::{make_private as make_shared_memory_private, may_be_private as may_have_private_shared_memory};
pub use tree::Family;

use super::job::Abilities;
use rustix::fs::{MemfdFlags, StatVfsMountFlags, memfd_create, statvfs};
use rustix::process::{getpid, set_child_subreaper};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// A libstdc++ built for an old glibc refers to these weakly, so a static link would leave them out.
const THREADS: &str = "-Wl,-u,pthread_create,-u,pthread_join,-u,pthread_detach,-u,pthread_once,-u,pthread_cond_wait,\
    -u,pthread_cond_signal,-u,pthread_cond_broadcast,-u,pthread_cond_destroy,-u,__pthread_key_create";

pub const ABILITIES: Abilities = Abilities {
    descriptor_folder: Some("/proc/self/fd"),
    can_fork: true,
    can_rewind: true,
    sees_reading: true,
    sees_mappings: true,
    has_sanitizers: true,
    has_precompiled_headers: true,
    has_wide_long: cfg!(target_pointer_width = "64"),
    lists_linked_files: true,
    compile_flags: &[],
    link_flags: &["-static", THREADS],
    stack_flag: None,
};

pub fn nameless_file() -> io::Result<File> {
    Ok(memfd_create("banrye", MemfdFlags::CLOEXEC)?.into())
}

/// This name holds even if the file has been replaced since.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

pub fn adopt_orphans() -> io::Result<()> {
    Ok(set_child_subreaper(Some(getpid()))?)
}

/// Whether the folder is on a file system that is mounted `noexec`.
pub fn forbids_running(folder: &Path) -> bool {
    statvfs(folder).is_ok_and(|system| system.f_flag.contains(StatVfsMountFlags::NOEXEC))
}
