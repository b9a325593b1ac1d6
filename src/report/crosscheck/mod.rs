//! What `crosscheck` prints.

mod implementations;
mod mutants;
mod solutions;
mod tables;

pub use implementations::{compared_json, compared_text};
pub use mutants::{measured_json, measured_text};
pub use solutions::{checked_json, checked_text, how_to_add, invalid_json, invalid_text};
pub use tables::{PackageRow, catches_text, package_heading, packages_text};
