//! The formats of inputs. A `spec` is the one model of a format: all inputs are made, mutated and shrunk from one.
//!
//! Where nobody has typed a spec, `learn` makes one from a problem's own inputs and its validator, and `derive` draws
//! from that. `undescribed` shrinks under a validator, by learnt specs and then by tokens. `statement` drafts a spec
//! from a problem's own words.

pub mod checktestdata;
pub mod derive;
pub mod dice;
mod graph;
pub mod learn;
pub mod shapes;
pub mod spec;
pub mod statement;
pub mod steer;
pub mod undescribed;
