//! Tests through the real binary.

#[macro_use]
mod support;

mod browser;
mod corpus;
mod directories;
mod disputes;
mod engines;
mod faults;
mod inputs;
mod library;
mod page;
mod stress;
mod trace;
mod verify;
mod watch;
