//! Results go to standard output, and errors to standard error. A closed pipe is no error.

use super::exit::Exit;
use crate::base::files;
use crate::model::{Action, Context, Error, Result};
use crate::report::{commands, locale, progress};
use serde_json::Value;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// Where every command keeps the inputs that it saves, below the current folder.
pub const SAVED_FOLDER: &str = ".banrye";

/// Styled text.
pub fn print(text: &str) -> Result<()> {
    write(anstream::stdout(), text.as_bytes())
}

/// Bytes that must come out exactly as they are.
pub fn raw(bytes: &[u8]) -> Result<()> {
    write(io::stdout(), bytes)
}

pub fn json(make: impl FnOnce() -> Value) -> Result<()> {
    raw(format!("{}\n", locale::for_scripts(make)).as_bytes())
}

/// Styled text that a script may read, and so is translated only for a terminal.
pub fn print_stable(make: impl FnOnce() -> String) -> Result<()> {
    print(&if io::stdout().is_terminal() { make() } else { locale::for_scripts(make) })
}

/// A result in the form that was asked for.
pub fn either<T>(as_json: bool, result: &T, to_json: fn(&T) -> Value, to_text: fn(&T) -> String) -> Result<()> {
    if as_json { json(|| to_json(result)) } else { print(&to_text(result)) }
}

fn write(mut stream: impl Write, bytes: &[u8]) -> Result<()> {
    progress::clear();
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written.doing(Action::WriteStandardOutput)?),
    }
}

/// A remark that is not a result.
pub fn aside(text: &str) {
    _ = write(anstream::stderr(), format!("{text}\n").as_bytes());
}

/// Prints an error, and returns the exit code that goes with it.
pub fn error(error: &Error) -> Exit {
    aside(&commands::error(error, |input| {
        let path = Path::new(SAVED_FOLDER).join(format!("judge-fault-{}.txt", files::fingerprint(input)));
        files::write(&path, input).ok().map(|()| path)
    }));
    Exit::of(error)
}
