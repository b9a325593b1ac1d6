//! Plumbing that knows nothing of contests, and is the same on every system.

pub mod cancel;
pub mod clock;
pub mod control;
pub mod files;
pub mod parallel;
pub mod progress;
pub mod suggest;
pub mod text;
