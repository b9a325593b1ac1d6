//! The message for each verdict, warning and error.

mod derived;
mod diagnosis;
mod engine;
mod error;
mod failure;
mod fuzzing;
mod idle;
mod invalid;
mod judge_fault;
mod limits;
mod machine_fault;
mod outcome;
mod spec;
mod statement;
mod usage;
mod warning;
mod why;

pub use derived::{reach, value_of};
pub use diagnosis::{behaves_like, explanation, explanations, mistakes};
pub use error::error;
pub use failure::{compile_error, detail, ended, origin, provenance, verdict};
pub use invalid::disagreement;
pub use limits::seems_to_hang;
pub use machine_fault::toolchain;
pub use outcome::{doubt, groups, headline, strayed, suspect_in_brief};
pub use statement::check_the_draft;
pub use usage::bad_value;
pub use warning::warning;
pub use why::{cause, cause_in_brief, lead, mending, rule};
