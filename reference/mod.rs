//! The oracles: for each problem, its input type and two independent implementations.
//!
//! The two implementations of a problem share the input type and nothing else.
//! Nothing here does I/O or uses the rest of the crate.

pub mod disk;
pub mod election;
pub mod gears;
