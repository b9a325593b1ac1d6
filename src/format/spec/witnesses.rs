//! The hidden values behind the inputs that were built lately.
//!
//! `n:p*q` does not show its p and q. Only they prove that an input is valid, and shrinking must lower them to lower n.

use super::print::Input;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Room for some of the largest inputs, or for hundreds of thousands of small ones. An input that has been forgotten
/// can still be replaced by a smaller one, but no longer be cut.
const MOST_BYTES: usize = 256 << 20;
/// About what an input's tables take, however short it is.
const OVERHEAD: usize = 400;

/// Its copies share what they keep.
#[derive(Clone, Debug, Default)]
pub struct Witnesses(Arc<Mutex<Kept>>);

#[derive(Debug, Default)]
struct Kept {
    by_text: HashMap<blake3::Hash, Arc<Input>>,
    oldest_first: VecDeque<blake3::Hash>,
    bytes: usize,
}

impl Witnesses {
    pub fn keep(&self, input: &Input) {
        let (key, mut kept) = (blake3::hash(input.text()), self.lock());
        if kept.by_text.contains_key(&key) {
            return;
        }
        kept.by_text.insert(key, Arc::new(input.clone()));
        kept.oldest_first.push_back(key);
        kept.bytes += bytes(input);
        while kept.bytes > MOST_BYTES
            && let Some(oldest) = kept.oldest_first.pop_front()
            && let Some(forgotten) = kept.by_text.remove(&oldest)
        {
            kept.bytes -= bytes(&forgotten);
        }
    }

    /// The input with this text, hidden values and all.
    pub fn find(&self, text: &[u8]) -> Option<Input> {
        let found = self.lock().by_text.get(&blake3::hash(text)).cloned();
        found.map(Arc::unwrap_or_clone)
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Its values take about twice as much as its text.
fn bytes(input: &Input) -> usize {
    3 * input.text().len() + OVERHEAD
}
