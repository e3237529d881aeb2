//! What a long computation may spend, and how it is stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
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

/// A deadline, a memory limit and a switch that another thread can throw. Clones share the switch, and draw on the
/// same memory.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Its own switch last, after those of the budgets that it is a part of.
    switches: Vec<Arc<AtomicBool>>,
    deadline: Option<Instant>,
    memory_limit: usize,
    /// The bytes that this budget's relatives have reserved between them.
    memory_used: Arc<AtomicUsize>,
}

impl Default for Budget {
    /// No deadline, and the usual memory limit.
    fn default() -> Self {
        Self {
            switches: vec![Arc::default()],
            deadline: None,
            memory_limit: Self::DEFAULT_MIB << 20,
            memory_used: Arc::default(),
        }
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
        Self { memory_limit: mib.saturating_mul(1 << 20), ..self }
    }

    /// This budget with `bytes` of its own, so that whether they run out does not depend on what other threads do.
    pub fn with_memory_apart(&self, bytes: usize) -> Self {
        Self { memory_limit: bytes, memory_used: Arc::default(), ..self.clone() }
    }

    /// The bytes that it and its relatives have reserved.
    pub fn memory_in_use(&self) -> usize {
        self.memory_used.load(Ordering::Relaxed)
    }

    /// This budget, leaving an eighth of its memory to its relatives.
    pub fn sparing_some_memory(&self) -> Self {
        Self { memory_limit: self.memory_limit / 8 * 7, ..self.clone() }
    }

    /// Sets memory aside for tables that are about to be made.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Halt> {
        let mut share = Reservation { bytes: 0, limit: self.memory_limit, used: Arc::clone(&self.memory_used) };
        share.resize(bytes)?;
        Ok(share)
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn cancel(&self) {
        if let Some(switch) = self.switches.last() {
            switch.store(true, Ordering::Relaxed);
        }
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

/// A share of a budget's memory, which goes back when it is dropped.
#[derive(Debug)]
pub struct Reservation {
    bytes: usize,
    limit: usize,
    used: Arc<AtomicUsize>,
}

impl Reservation {
    /// Makes the share `bytes`, unless all shares together would then pass the limit.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Halt> {
        let fitting = |used: usize| {
            let total = (used - self.bytes).checked_add(bytes)?;
            (total <= self.limit.max(used)).then_some(total)
        };
        self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, fitting).map_err(|_| Halt::OutOfMemory)?;
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.used.fetch_sub(self.bytes, Ordering::Relaxed);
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
