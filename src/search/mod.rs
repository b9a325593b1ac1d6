//! Looking for the first input on which a contestant fails, and shrinking it.
//!
//! Nothing here knows a particular problem or language.

mod contestant;
mod find;
mod hangs;
mod inputs;
mod minimise;
mod plan;
mod schedule;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

pub use contestant::{Confirmation, Contestant, Finding, crew};
pub use find::{Searched, search, search_and_minimise, search_holding};
pub use inputs::Inputs;
pub use minimise::{Minimised, minimise, minimise_briefly};
pub use plan::{OnDoubt, Plan};
pub use schedule::{Answering, Budget, Schedule};
pub use tally::Tally;
