//! Makes a failing input as small as it can be.
//!
//! The result is a local minimum. Shrinking takes up to about 8 times the input's size in memory.

mod order;
pub mod passes;
mod shrinker;

pub use order::Weight;
pub use shrinker::{Bounds, Shrinker, Trial};
