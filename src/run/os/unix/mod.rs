//! What is the same on every Unix.

mod files;
mod open_files;
mod shell_limits;
mod signals;
mod warden;

pub use super::system::{ABILITIES, forbids_running};
pub use files::*;
pub use open_files::*;
pub use shell_limits::{limit_behind, raise_open_file_limit, shell_limits, within_file_size_limit};
pub use signals::{crash_of_signal, name_of_crash};
pub use warden::{Courier, Warden, containment_gap, serve_if_asked};

/// Between the items of a list of paths.
pub const LIST_SEPARATOR: &str = ":";
/// What ends the input on a terminal.
pub const END_OF_INPUT: &str = "Ctrl-D";
/// The most that is written to a pipe at once.
pub const PIPE_BYTES: usize = 1 << 20;

/// A word as it must be typed in the user's shell.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// The words of a command. `None` if it has an unclosed quote.
pub fn words(command: &str) -> Option<Vec<String>> {
    shlex::split(command)
}

/// The shell has no `pause` or `cls`, just as on the judge.
pub fn without_pauses(text: String) -> String {
    text
}

/// What a program printed, as the judge would have got it, is left at the start. Returns its length.
pub fn with_plain_line_ends(printed: &mut [u8]) -> usize {
    printed.len()
}
