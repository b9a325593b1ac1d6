//! Windows: a job object for each program, no fork, and PowerShell as the shell.

mod files;
mod group;
pub(super) mod open_files;
mod stack;
mod stand_ins;
mod warden;

pub use files::*;
pub use group::name_of_crash;
pub use open_files::{Courier, Descriptor, lend, never_wait, null_device, readable, ready};
pub use stack::widen_stack;
pub use stand_ins::{descriptor_path, stream_path, with_own_stream_paths, without_pauses};
pub use warden::{Warden, containment_gap};

use super::job::Abilities;
use crate::model::{Crash, ShellLimit};

pub const ABILITIES: Abilities = Abilities {
    descriptor_folder: None,
    can_fork: false,
    can_rewind: false,
    sees_reading: false,
    sees_mappings: false,
    has_sanitizers: false,
    // Many builds of MinGW crash on one as large as <bits/stdc++.h>.
    has_precompiled_headers: false,
    has_wide_long: false,
    lists_linked_files: false,
    // Without it, a testlib validator demands CRLF.
    compile_flags: &["-DFOR_LINUX"],
    link_flags: &["-static", "-s"],
    stack_flag: None,
};

pub const LIST_SEPARATOR: &str = ";";
pub const END_OF_INPUT: &str = "Ctrl-Z, Enter";
/// A pipe that does not wait may take nothing of a write that is larger than its room.
pub const PIPE_BYTES: usize = 1024;

/// For PowerShell, in which curly quotes are quotes too.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || r"_-+=./\:".contains(letter)) {
        return word.into();
    }
    let doubled = word.chars().flat_map(|letter| vec![letter; 1 + usize::from("'‘’‚‛".contains(letter))]);
    format!("'{}'", String::from_iter(doubled))
}

/// A backslash is part of a path here.
pub fn words(command: &str) -> Option<Vec<String>> {
    let words = shlex::split(&command.replace('\\', "\u{1}"))?;
    Some(words.iter().map(|word| word.replace('\u{1}', "\\")).collect())
}

/// A carriage return at the very end goes too, since its line feed may be in the next piece of a dialogue.
pub fn with_plain_line_ends(printed: &mut [u8]) -> usize {
    let mut kept = 0;
    for at in 0..printed.len() {
        if printed[at] != b'\r' || printed.get(at + 1).is_some_and(|next| !b"\r\n".contains(next)) {
            printed[kept] = printed[at];
            kept += 1;
        }
    }
    kept
}

/// Only a resident runner reports a signal.
pub fn crash_of_signal(signal: i32) -> Crash {
    Crash::Signal(signal)
}

/// A warden is a thread here, and no process of its own.
pub fn serve_if_asked() -> bool {
    false
}

pub fn raise_open_file_limit() {}

pub fn within_file_size_limit(bytes: u64) -> u64 {
    bytes
}

pub fn shell_limits() -> Vec<ShellLimit> {
    Vec::new()
}

pub fn limit_behind(_code: i32) -> Option<ShellLimit> {
    None
}
