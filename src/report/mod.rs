//! Results as people and scripts read them: on a terminal, as JSON, and as a web page.
//!
//! Every sentence, colour and drawing is made here, from the plain data that the jobs return.

#[cfg(feature = "cli")]
pub mod arguments;
pub mod commands;
pub mod compare;
pub mod corpus;
pub mod counterexample;
mod coverage;
pub mod crosscheck;
mod dialogue;
pub mod draw;
pub mod editors;
mod excerpt;
mod fuzzing;
pub mod json;
mod judges;
pub mod list;
pub mod locale;
mod outputs;
#[cfg(feature = "cli")]
pub mod page;
pub mod progress;
mod style;
#[cfg(feature = "cli")]
pub mod summary;
mod table;
pub mod terminal;
pub mod test_set;
mod text;
mod why;
pub mod words;
