//! What the relay needs of an engine, to make a program one side of a dialogue.

use super::launch::Launch;
use super::os::{Activity, Descriptor, Ended};
use crate::model::{End, Result};
use std::time::Duration;

/// How a run ends when a fast engine gives it up halfway. It says nothing of the program.
pub const BROKEN_OFF: End = End::Exit(256);

pub trait Party {
    fn launch(&self) -> &Launch;

    /// Starts a run with these as its descriptors 0, 1, 2 and so on. Each `begin` needs one `end`.
    ///
    /// Only a fresh process is held to the `cutoff`, which is one of processor time.
    fn begin(&mut self, args: &[String], streams: &[Descriptor], cutoff: Duration) -> Result<()>;

    /// Becomes readable when the run has ended.
    fn ending(&mut self) -> Result<Descriptor<'_>>;

    /// Stops the run, unless it has ended already.
    fn end(&mut self) -> Result<Ended>;

    fn activity(&self) -> Activity;

    fn is_fresh(&self) -> bool;
}
