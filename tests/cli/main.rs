//! Tests through the real binary.

#[macro_use]
mod support;

mod corpus;
mod directories;
mod disputes;
mod engines;
mod faults;
mod inputs;
mod library;
mod stress;
mod verify;
mod watch;
