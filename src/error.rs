//! Why a job could not be finished. A failing submission is a result, not an error.

use std::io;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Bad usage, invalid input, or a missing file or toolchain.
    #[error("{0}")]
    Usage(String),
    #[error("cannot {action}: {source}")]
    Io { action: String, source: io::Error },
    /// The compiler's words. Whose fault this is depends on whose file it was.
    #[error("{0}")]
    Compile(String),
    /// A reference, generator, validator or checker is at fault.
    #[error("{message}")]
    Judge { message: String, input: Option<Vec<u8>> },
    /// A fast engine gave a result that a fresh process did not, so the job must start again.
    #[error("{0} behaves differently in the fast engine")]
    EnginesDiffer(String),
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub fn judge(message: impl Into<String>, input: &[u8]) -> Self {
        Self::Judge { message: message.into(), input: Some(input.to_vec()) }
    }
}

/// Says what was being done when I/O failed.
pub trait Context<T>: Sized {
    fn doing(self, action: impl Into<String>) -> Result<T>;

    fn on(self, verb: &str, path: &Path) -> Result<T> {
        self.doing(format!("{verb} {}", path.display()))
    }
}

impl<T, E: Into<io::Error>> Context<T> for std::result::Result<T, E> {
    fn doing(self, action: impl Into<String>) -> Result<T> {
        self.map_err(|source| Error::Io { action: action.into(), source: source.into() })
    }
}
