//! What `stress` has found beside a submission.

use super::{StatedLimits, StreamFiles};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editor {
    Cph,
    /// CP Editor.
    Cp,
    Competitest,
    OnlineJudgeTools,
    /// A problem directory, such as `listen` writes.
    Directory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Discovery {
    Samples { editor: Editor, place: PathBuf, count: usize, limits: StatedLimits },
    StreamFiles(StreamFiles),
    Reference(PathBuf),
    Generator(PathBuf),
    Spec(PathBuf),
    Statement(PathBuf),
    Checker(PathBuf),
    Interactor(PathBuf),
}
