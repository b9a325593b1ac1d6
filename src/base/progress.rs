//! Where jobs say how far they are.

use crate::model::{Case, Failure, Hang, Phase};
use std::sync::Arc;

pub trait Listener: Send + Sync {
    fn begin(&self, phase: Phase);

    fn advance(&self, by: u64);

    fn seems_to_hang(&self, hang: Hang);

    /// The problem has yet to vouch for it.
    fn seems_to_fail(&self, _: &Case, _: &Failure) {}
}

/// A handle on a listener. The default has none.
#[derive(Clone, Default)]
pub struct Progress(Option<Arc<dyn Listener>>);

impl Progress {
    pub fn heard_by(listener: Arc<dyn Listener>) -> Self {
        Self(Some(listener))
    }

    pub fn begin(&self, phase: Phase) {
        if let Some(listener) = &self.0 {
            listener.begin(phase);
        }
    }

    /// Counts runs, or parts, of the present phase.
    pub fn advance(&self, by: u64) {
        if let Some(listener) = &self.0 {
            listener.advance(by);
        }
    }

    pub fn seems_to_fail(&self, case: &Case, failure: &Failure) {
        if let Some(listener) = &self.0 {
            listener.seems_to_fail(case, failure);
        }
    }

    pub fn seems_to_hang(&self, hang: Hang) {
        if let Some(listener) = &self.0 {
            listener.seems_to_hang(hang);
        }
    }
}
