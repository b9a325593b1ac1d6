//! What a long job is handed by whoever waits for it.

use super::cancel::Cancel;
use super::progress::Progress;

/// The default is never cancelled, and nobody hears its progress.
#[derive(Clone, Default)]
pub struct Control {
    pub cancel: Cancel,
    pub progress: Progress,
}
