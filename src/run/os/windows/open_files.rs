//! Open files and pipes. Windows cannot wait for an anonymous pipe, so they are looked at again and again.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle};
use std::ptr::{null, null_mut};
use std::thread;
use std::time::{Duration, Instant};
use windows_sys::Win32::System::Pipes::{PIPE_NOWAIT, PeekNamedPipe, SetNamedPipeHandleState};

/// An answer mostly comes sooner than the shortest sleep ends.
const WITHOUT_SLEEP: Duration = Duration::from_micros(300);
/// Between looks after that. A shorter one answers sooner, and keeps a core busier.
const NAP: Duration = Duration::from_micros(500);

pub type Descriptor<'a> = BorrowedHandle<'a>;

pub fn lend(stream: &impl AsHandle) -> Descriptor<'_> {
    stream.as_handle()
}

pub fn nameless_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn null_device() -> io::Result<File> {
    File::options().write(true).open("NUL")
}

pub fn readable<const N: usize>(pipes: [Descriptor; N], timeout: Duration) -> [bool; N] {
    let ready = ready(&pipes.map(Some), &[], timeout);
    std::array::from_fn(|at| ready[at])
}

/// Nothing shows whether a writer has room, so the wait is short where there is one.
pub fn ready(readers: &[Option<Descriptor>], writers: &[Option<Descriptor>], timeout: Duration) -> Vec<bool> {
    let (started, timeout) = (Instant::now(), if writers.iter().any(Option::is_some) { NAP } else { timeout });
    loop {
        let found = Vec::from_iter(readers.iter().map(|pipe| pipe.is_some_and(has_news)));
        if found.contains(&true) || started.elapsed() >= timeout {
            return [found, vec![false; writers.len()]].concat();
        }
        if started.elapsed() < WITHOUT_SLEEP { thread::yield_now() } else { thread::sleep(NAP) }
    }
}

/// Whether it can be read, or has closed.
fn has_news(pipe: Descriptor) -> bool {
    let mut waiting = 0;
    // SAFETY: the handle is open, and the one pointer that is not null is to a live local.
    let is_open = unsafe { PeekNamedPipe(pipe.as_raw_handle(), null_mut(), 0, null_mut(), &mut waiting, null_mut()) };
    is_open == 0 || waiting > 0
}

/// Then a write takes only what there is room for, and a read of an empty pipe gives nothing.
pub fn never_wait(end: Descriptor) -> io::Result<()> {
    // SAFETY: the handle is open, and the mode outlives the call.
    let is_set = unsafe { SetNamedPipeHandleState(end.as_raw_handle(), &PIPE_NOWAIT, null(), null()) };
    if is_set == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Only a resident runner that talks needs one.
pub enum Courier {}

impl Courier {
    pub fn new() -> io::Result<(Self, File)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn send(&self, _: &[Descriptor]) -> io::Result<()> {
        match *self {}
    }
}
