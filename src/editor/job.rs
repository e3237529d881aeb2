//! Work on another thread, whose result is dropped if nobody waits for it any more.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::search::Budget;

/// Tells the window that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A job's panic, which harms nothing but the job.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Crash(pub String);

/// Dropping a job cancels it.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<Result<T, Crash>>,
    budget: Budget,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Wake, budget: Budget, work: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        let ((send, result), wake, its_budget) = (mpsc::channel(), Arc::clone(wake), budget.clone());
        let unstarted = send.clone();
        let started = std::thread::Builder::new().spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&its_budget))).map_err(|panic| {
                let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
                Crash(text.unwrap_or("unknown cause").to_owned())
            });
            if send.send(outcome).is_ok() {
                wake();
            }
        });
        if let Err(error) = started {
            let _ = unstarted.send(Err(Crash(format!("no thread could be started: {error}"))));
        }
        Self { result, budget }
    }

    /// The result, once, if it comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, Crash>> {
        self.result.recv_timeout(patience).ok()
    }

    pub fn poll(&self) -> Option<Result<T, Crash>> {
        self.result.try_recv().ok()
    }

    /// Asks the work to stop, while still waiting for what it has.
    pub fn cancel(&self) {
        self.budget.cancel();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
