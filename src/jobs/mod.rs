//! What each command does, from checked settings to a result. Nothing is printed or worded here.

pub mod compare;
pub mod contestant;
pub mod corpus;
pub mod counterexample;
pub mod crosscheck;
pub mod edited;
pub mod function;
pub mod fuzz;
pub mod generate;
pub mod input;
pub mod jury;
pub mod listen;
#[cfg(feature = "cli")]
pub mod pair_crate;
pub mod saved;
pub mod settings;
pub mod spec;
pub mod submissions;
pub mod test_set;
pub mod trial;
pub mod verify;
