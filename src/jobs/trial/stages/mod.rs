//! The searches of a trial, a file for each, and the order in which they run.

mod derived;
mod fuzzing;
pub(super) mod own;
mod sanitizers;
mod shares;
mod smaller;
mod unanswered;
mod worst_cases;

use super::round::Stage::{self, Improve, Seek};

/// The cheapest and most credible inputs come first.
pub const ALL: &[Stage] = &[
    Seek(own::run_for_its_share),
    // The problem's own inputs have their largest near the start, so a failure among them may be needlessly large.
    Improve(smaller::run),
    Seek(derived::run),
    Seek(worst_cases::run),
    Seek(sanitizers::run),
    Seek(own::run_for_the_rest),
    Seek(unanswered::run),
    Seek(fuzzing::run),
];

/// For `compare`, which looks only for a difference between solutions, and tests none of them against the limits.
pub const FOR_DIFFERENCES: &[Stage] = &[Seek(own::run), Seek(fuzzing::run)];
