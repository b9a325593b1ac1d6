//! Checking a problem against itself: a built-in one's two implementations, or a package's solutions and tests.

pub mod checked;
pub mod implementations;
pub mod invalid;
pub mod mutants;
pub mod package;
pub mod table;
