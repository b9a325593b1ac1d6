//! Independent pieces of work on several cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The results of `work(0)` to `work(count - 1)`, in order. After an error no new piece is started.
pub fn try_map<T: Send, E: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let take_pieces = || {
        let pieces = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&piece| piece < count);
        let stop = |_: &E| _ = next.fetch_max(count, Ordering::Relaxed);
        Vec::from_iter(pieces.map(|piece| (piece, work(piece).inspect_err(stop))))
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.min(count)).map(|_| scope.spawn(take_pieces)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|&(piece, _)| piece);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
