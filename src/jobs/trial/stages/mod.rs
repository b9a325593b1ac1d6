//! The searches of a trial, a file for each, and the order in which they run.

mod derived;
mod fuzzing;
mod own;
mod sanitizers;
mod smaller;

use super::round::Stage::{self, Improve, Seek};

/// The cheapest and most credible inputs come first.
pub const ALL: &[Stage] = &[
    Seek(own::run),
    // The problem's own inputs have their largest near the start, so a failure among them may be needlessly large.
    Improve(smaller::run),
    Seek(derived::run),
    Seek(sanitizers::run),
    Seek(fuzzing::run),
];

/// For `compare`, which looks only for a difference between solutions, and tests none of them against the limits.
pub const FOR_DIFFERENCES: &[Stage] = &[Seek(own::run), Seek(fuzzing::run)];
