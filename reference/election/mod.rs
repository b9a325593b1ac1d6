//! BOJ 17779: a diamond splits a city into five districts, as evenly as it can.

pub mod boundary_fill;
pub mod input;
pub mod nested_loop;
