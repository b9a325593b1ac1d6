//! How many of the inputs that were drawn could not be used as they were, and why.

use super::draw::Drawn;
use crate::model::{Obstacle, Warning};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

/// A smaller share than one in this many leaves plenty of inputs as they were drawn.
const WORTH_SAYING: u64 = 3;
/// Fewer may be rejected by chance.
const ENOUGH: u64 = 6;

#[derive(Debug, Default)]
pub struct Rejections {
    drawn: AtomicU64,
    by_obstacle: Mutex<BTreeMap<Obstacle, u64>>,
}

impl Rejections {
    pub fn note(&self, drawn: &Drawn) {
        self.drawn.fetch_add(1, Ordering::Relaxed);
        if let Some(obstacle) = &drawn.obstacle {
            *self.by_obstacle.lock().unwrap_or_else(PoisonError::into_inner).entry(obstacle.clone()).or_insert(0) += 1;
        }
    }

    pub fn warning(&self) -> Option<Warning> {
        let by_obstacle = self.by_obstacle.lock().unwrap_or_else(PoisonError::into_inner);
        let (rejected, drawn) = (by_obstacle.values().sum::<u64>(), self.drawn.load(Ordering::Relaxed));
        let mut by: Vec<_> = by_obstacle.iter().map(|(obstacle, &times)| (obstacle.clone(), times)).collect();
        by.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        (rejected >= ENOUGH && WORTH_SAYING * rejected >= drawn).then_some(Warning::DrawsRejected { drawn, by })
    }
}
