//! BOJ 14891: four gears in a row pass their motion on where unlike teeth touch.

pub mod bitmask;
pub mod deque;
pub mod input;
