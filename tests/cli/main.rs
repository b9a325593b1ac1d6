//! Tests through the real binary.

#[macro_use]
mod support;
