//! Where jobs say how far they are. Nobody hears it until a listener is set.

use crate::model::{Hang, Phase};
use std::sync::OnceLock;

pub trait Listener: Send + Sync {
    fn begin(&self, phase: Phase);

    fn advance(&self, by: u64);

    fn seems_to_hang(&self, hang: Hang);
}

static LISTENER: OnceLock<&dyn Listener> = OnceLock::new();

pub fn report_to(listener: &'static dyn Listener) {
    LISTENER.get_or_init(|| listener);
}

pub fn begin(phase: Phase) {
    if let Some(listener) = LISTENER.get() {
        listener.begin(phase);
    }
}

/// Counts runs, or parts, of the present phase.
pub fn advance(by: u64) {
    if let Some(listener) = LISTENER.get() {
        listener.advance(by);
    }
}

pub fn seems_to_hang(hang: Hang) {
    if let Some(listener) = LISTENER.get() {
        listener.seems_to_hang(hang);
    }
}
