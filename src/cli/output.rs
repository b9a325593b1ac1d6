//! Results go to standard output, and errors to standard error. A closed pipe is no error.

use super::Exit;
use crate::error::{Context, Error, Result};
use crate::report::excerpt;
use crate::report::style::{BAD, LABEL};
use crate::text::printable;
use crate::{files, progress};
use std::io::{self, Write};
use std::path::Path;

/// An input that is longer than this is shown in part, and saved whole.
const SHOWN_LINES: usize = 22;

/// Styled text.
pub fn print(text: &str) -> Result<()> {
    write(anstream::stdout(), text.as_bytes())
}

/// Bytes that must come out exactly as they are.
pub fn raw(bytes: &[u8]) -> Result<()> {
    write(io::stdout(), bytes)
}

pub fn json(value: &serde_json::Value) -> Result<()> {
    raw(format!("{value}\n").as_bytes())
}

fn write(mut stream: impl Write, bytes: &[u8]) -> Result<()> {
    progress::clear();
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.doing("write to standard output"),
    }
}

/// A remark that is not a result.
pub fn aside(text: &str) {
    _ = write(anstream::stderr(), format!("{text}\n").as_bytes());
}

/// Prints an error, and returns the exit code that goes with it.
pub fn error(error: &Error) -> Exit {
    let label = if matches!(error, Error::Judge { .. }) { "error on the judge's side" } else { "error" };
    aside(&format!("{BAD}{label}{BAD:#}: {}", printable(&error.to_string())));
    if let Error::Judge { input: Some(input), .. } = error {
        let shown = excerpt::head(input, SHOWN_LINES);
        aside(&format!("{LABEL}input{LABEL:#}\n{shown}"));
        let path = Path::new(".banrye").join(format!("judge-fault-{}.txt", files::fingerprint(input)));
        if shown.as_bytes() != input.trim_ascii_end() && files::write(&path, input).is_ok() {
            aside(&format!("The whole input is in {}", path.display()));
        }
    }
    Exit::of(error)
}
