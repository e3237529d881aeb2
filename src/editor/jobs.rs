//! The window's threads: a few for each kind of work, and one memory limit for them all.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::analysis::Topic;
use crate::search::Budget;

/// How long the window may wait for something that the user has asked for. Most of it ends sooner, and never shows.
pub const PATIENCE: Duration = Duration::from_millis(25);

/// Tells the window that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A job's panic, which harms nothing but the job.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Crash(pub String);

/// A kind of work. Each has its own queue, so a long job holds up only its own kind, and a burst of edits adds no
/// threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    Analysis(Topic),
    Preview,
    Hint,
    Comparison,
    Library,
    Generator,
    Task,
    Export,
    Disk,
    Dialog,
    Cleanup,
}

impl Lane {
    pub fn threads(self) -> usize {
        match self {
            // Several tabs can each be waiting for one.
            Self::Task | Self::Export => 3,
            Self::Comparison => 2,
            _ => 1,
        }
    }
}

type Work = Box<dyn FnOnce() + Send>;

/// Clones share the threads, which start when they are first needed and end with the last clone.
#[derive(Clone)]
pub struct Jobs {
    wake: Wake,
    /// Every job's budget descends from this one, and so draws on the same memory.
    root: Budget,
    lanes: Arc<Mutex<BTreeMap<Lane, Sender<Work>>>>,
}

impl Jobs {
    pub fn new(wake: Wake) -> Self {
        Self { wake, root: Budget::default(), lanes: Arc::default() }
    }

    pub fn waker(&self) -> Wake {
        Arc::clone(&self.wake)
    }

    /// A budget with no deadline, within the window's memory limit.
    pub fn budget(&self) -> Budget {
        self.root.child()
    }

    pub fn start<T: Send + 'static>(&self, lane: Lane, work: impl FnOnce(&Budget) -> T + Send + 'static) -> Job<T> {
        self.start_with(lane, self.budget(), work)
    }

    pub fn start_with<T: Send + 'static>(
        &self,
        lane: Lane,
        budget: Budget,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let job = Job { result, budget: Arc::new(budget), started: Instant::now() };
        let wanted = Arc::downgrade(&job.budget);
        let wake = Arc::clone(&self.wake);
        let run = move || {
            // A job that was dropped while it queued is never begun.
            let Some(budget) = wanted.upgrade() else { return };
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&budget))).map_err(|panic| {
                let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
                Crash(text.unwrap_or("unknown cause").to_owned())
            });
            if sender.send(outcome).is_ok() {
                wake();
            }
        };
        self.enqueue(lane, Box::new(run));
        job
    }

    /// Drops a value elsewhere. Freeing the tables of a large board takes longer than a frame.
    pub fn discard(&self, value: impl Send + 'static) {
        self.enqueue(Lane::Cleanup, Box::new(move || drop(value)));
    }

    fn enqueue(&self, lane: Lane, work: Work) {
        let mut lanes = self.lanes.lock().unwrap_or_else(PoisonError::into_inner);
        let queue = lanes.entry(lane).or_insert_with(|| start_threads(lane.threads()));
        // With no thread to be had, slow is better than never.
        if let Err(mpsc::SendError(work)) = queue.send(work) {
            work();
        }
    }
}

fn start_threads(count: usize) -> Sender<Work> {
    let (sender, queue) = mpsc::channel::<Work>();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..count {
        let queue = Arc::clone(&queue);
        let next = move || queue.lock().ok()?.recv().ok();
        let _ = std::thread::Builder::new().spawn(move || {
            while let Some(work) = next() {
                work();
            }
        });
    }
    sender
}

/// Work on another thread. Dropping it cancels it.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<Result<T, Crash>>,
    budget: Arc<Budget>,
    started: Instant,
}

impl<T> Job<T> {
    /// Takes the result of the job in `slot`, and with it the job. It waits until the job is `patience` old.
    pub fn finish(slot: &mut Option<Self>, patience: Duration) -> Option<Result<T, Crash>> {
        let job = slot.as_ref()?;
        let result = job.wait_until(job.started + patience)?;
        *slot = None;
        Some(result)
    }

    /// The result, once, if it comes in time.
    pub fn wait_until(&self, deadline: Instant) -> Option<Result<T, Crash>> {
        self.result.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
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
