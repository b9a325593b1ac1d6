//! The kinds of contestant: a user's program, its sanitizer build, and a function in this process.

mod confirm;
mod in_process;
mod observed;
mod record;
mod recur;
mod sanitized;
mod submission;

pub use in_process::InProcess;
pub use observed::Integers;
pub use record::{Cost, Measured, Record};
pub use sanitized::{Allowance, Sanitized};
pub use submission::Submission;
