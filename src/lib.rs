//! banrye finds the smallest input on which a competitive-programming solution is wrong.
//!
//! Most of it is used through the `banrye` command. The library has one entry point, [`Check`],
//! which tests a Rust function against a built-in problem from `cargo test`.

#![warn(missing_docs)]

#[cfg(not(target_os = "linux"))]
compile_error!("banrye runs on Linux only. On Windows use WSL 2, and on macOS a Linux container.");

#[path = "../reference/mod.rs"]
mod reference;

mod catalogue;
mod check;
mod cli;
mod contestant;
mod corpus;
mod crosscheck;
mod error;
mod files;
#[doc(hidden)]
pub mod fuzzing;
mod interrupt;
mod parallel;
mod problem;
mod program;
mod progress;
mod report;
mod run;
mod saved;
mod search;
mod shrink;
mod text;
mod verdict;
mod verify;

pub use check::{Check, CheckError, Counterexample};
#[doc(hidden)]
pub use cli::main as run_command_line;
