//! What a long computation may spend, and how it is stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Why a computation ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("cancelled")]
    Cancelled,
    #[error("the time limit was reached")]
    OutOfTime,
    #[error("the memory limit was reached")]
    OutOfMemory,
}

/// A deadline, a memory limit and a switch that another thread can throw. Clones share the switch.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Its own switch last, after those of the budgets that it is a part of.
    switches: Vec<Arc<AtomicBool>>,
    deadline: Option<Instant>,
    memory: usize,
}

impl Default for Budget {
    /// No deadline, and the usual memory limit.
    fn default() -> Self {
        Self { switches: vec![Arc::default()], deadline: None, memory: Self::DEFAULT_MIB << 20 }
    }
}

impl Budget {
    pub const DEFAULT_MIB: usize = 2048;

    /// This budget, ending `time` from now at the latest.
    pub fn within(&self, time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time).into_iter().chain(self.deadline).min();
        Self { deadline, ..self.clone() }
    }

    /// A budget that ends with this one, and can also be cancelled alone.
    pub fn child(&self) -> Self {
        let mut child = self.clone();
        child.switches.push(Arc::default());
        child
    }

    pub fn with_memory_mib(self, mib: usize) -> Self {
        Self { memory: mib.saturating_mul(1 << 20), ..self }
    }

    /// The memory limit in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn cancel(&self) {
        self.switches.last().into_iter().for_each(|switch| switch.store(true, Ordering::Relaxed));
    }

    /// Reads the clock, so hot loops call it only now and then.
    pub fn check(&self) -> Result<(), Halt> {
        if self.switches.iter().any(|switch| switch.load(Ordering::Relaxed)) {
            Err(Halt::Cancelled)
        } else if self.time_left().is_some_and(|left| left.is_zero()) {
            Err(Halt::OutOfTime)
        } else {
            Ok(())
        }
    }
}

/// Runs `work` once on every core, this thread included, and gathers the results.
///
/// Long jobs get threads of their own, since in a shared pool one would starve the others.
/// `RAYON_NUM_THREADS` sets how many.
pub fn on_all_cores<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..rayon::current_num_threads()).map(|_| scope.spawn(&work)).collect();
        let mut results = vec![work()];
        results.extend(others.into_iter().map(|thread| thread.join().unwrap_or_else(|p| std::panic::resume_unwind(p))));
        results
    })
}
