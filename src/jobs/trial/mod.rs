//! Putting a subject through a list of searches: a submission for `verify`, or several solutions for `compare`.
//!
//! `rounds` has the loop. In a `round` each of the `stages` returns `evidence`, and the subject then concludes from
//! all of it: with a report, or by asking for another round.

mod coverage;
mod evidence;
mod round;
mod rounds;
mod sanitizer;
pub mod stages;
#[cfg(test)]
mod tests;
mod wraps;

pub use coverage::Coverage;
pub use evidence::Evidence;
pub use round::{Programs, Round, Trial};
pub use rounds::{Ending, Restart, Subject, run};
pub use sanitizer::Sanitizer;
pub use wraps::Wraps;
