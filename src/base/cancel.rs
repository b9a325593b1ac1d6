//! Cancellation as a flag that long jobs poll, so that they can still report what they found.

use crate::model::{Action, Context, Error, IoFault, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

/// A handle on one flag, which its clones share. A new one has nothing to do with any other.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    // The signal handler holds these two as well.
    is_requested: Arc<AtomicBool>,
    is_fatal: Arc<AtomicBool>,
    /// The threads that are inside `deferred`, once for each call.
    deferring: Mutex<Vec<ThreadId>>,
}

impl Cancel {
    /// From here on, Ctrl-C and SIGTERM only set this flag.
    pub fn on_signals(&self) -> std::result::Result<(), IoFault> {
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_shutdown(signal, 130, Arc::clone(&self.0.is_fatal))
                .doing(Action::HandleInterrupt)?;
            signal_hook::flag::register(signal, Arc::clone(&self.0.is_requested)).doing(Action::HandleInterrupt)?;
        }
        Ok(())
    }

    /// Does what a signal would.
    #[cfg(test)]
    pub fn request(&self) {
        self.0.is_requested.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.is_requested.load(Ordering::Relaxed) && !self.deferring().contains(&thread::current().id())
    }

    pub fn check(&self) -> Result<()> {
        if self.is_requested() {
            return Err(Error::Interrupted);
        }
        Ok(())
    }

    /// Lets a short piece of work on this thread finish in spite of a request.
    pub fn deferred<T>(&self, work: impl FnOnce() -> T) -> T {
        let own = thread::current().id();
        self.deferring().push(own);
        let result = work();
        let mut deferring = self.deferring();
        if let Some(at) = deferring.iter().position(|&thread| thread == own) {
            deferring.swap_remove(at);
        }
        result
    }

    /// Lets a signal end the process at once, during a read that the flag would not wake.
    pub fn fatal<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.is_fatal.store(true, Ordering::SeqCst);
        let result = work();
        self.0.is_fatal.store(false, Ordering::SeqCst);
        result
    }

    fn deferring(&self) -> MutexGuard<'_, Vec<ThreadId>> {
        self.0.deferring.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For work that may be given up: cancellation gives `None`, and any other error stays one.
pub fn unless_cancelled<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Interrupted) => Ok(None),
        result => result.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_is_put_off_only_on_the_thread_that_defers_it_and_only_meanwhile() {
        let cancel = Cancel::default();
        cancel.clone().request();
        cancel.deferred(|| {
            cancel.deferred(|| assert!(!cancel.is_requested()));
            assert!(!cancel.is_requested());
            assert!(thread::scope(|scope| scope.spawn(|| cancel.is_requested()).join().unwrap()));
        });
        assert!(cancel.is_requested());
    }
}
