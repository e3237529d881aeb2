//! Work that the user waits for, such as opening or turning a board, done off the window's thread.

use std::time::Duration;

use super::Editor;
use super::job::{Crash, Job};
use crate::search::Budget;

/// How long a task may keep the window waiting. Most end within it, and so never show.
const PATIENCE: Duration = Duration::from_millis(25);

/// What the editor does once a task has ended.
pub(super) type Sequel = Box<dyn FnOnce(&mut Editor) + Send>;

pub(super) fn then(sequel: impl FnOnce(&mut Editor) + Send + 'static) -> Sequel {
    Box::new(sequel)
}

/// There is one at a time. Commands wait for it, in order.
pub(super) struct Task {
    pub label: &'static str,
    /// Its result replaces the board, which must not be painted on meanwhile. Only such a task can be cancelled.
    pub holds_the_board: bool,
    job: Job<Sequel>,
}

impl Editor {
    /// What is being waited for, and whether it can be cancelled.
    pub fn busy(&self) -> Option<(&'static str, bool)> {
        self.task.as_ref().map(|task| (task.label, task.holds_the_board))
    }

    pub(super) fn start_task(&mut self, label: &'static str, work: impl FnOnce(&Budget) -> Sequel + Send + 'static) {
        self.launch(label, true, work);
    }

    /// A task that runs to its end, while painting goes on.
    pub(super) fn start_errand(&mut self, label: &'static str, work: impl FnOnce(&Budget) -> Sequel + Send + 'static) {
        self.launch(label, false, work);
    }

    fn launch(
        &mut self,
        label: &'static str,
        holds_the_board: bool,
        work: impl FnOnce(&Budget) -> Sequel + Send + 'static,
    ) {
        self.task = Some(Task { label, holds_the_board, job: Job::start(&self.host.wake, Budget::default(), work) });
        self.finish_task(PATIENCE);
    }

    /// Does `action` now, or after the task that is under way.
    pub(super) fn when_free(&mut self, action: impl FnOnce(&mut Self) + Send + 'static) {
        if self.task.is_some() { self.waiting.push_back(then(action)) } else { action(self) }
    }

    pub(super) fn finish_task(&mut self, patience: Duration) {
        if let Some(result) = self.task.as_ref().and_then(|task| task.job.wait(patience)) {
            self.task = None;
            match result {
                Ok(sequel) => sequel(self),
                Err(crash) => self.report_crash(&crash),
            }
        }
    }

    /// Ends the task if it is done, and starts what has been waiting.
    pub(super) fn run_tasks(&mut self) {
        self.finish_task(Duration::ZERO);
        while let Some(action) = self.task.is_none().then(|| self.waiting.pop_front()).flatten() {
            action(self);
        }
    }

    /// Returns whether there was a task to cancel.
    pub(super) fn cancel_task(&mut self) -> bool {
        let cancelled = self.task.take_if(|task| task.holds_the_board).is_some();
        if cancelled {
            self.waiting.clear();
        }
        cancelled
    }

    pub(super) fn report_crash(&mut self, crash: &Crash) {
        self.fail(
            "Something went wrong",
            format_args!("Some background work failed: {crash}.\nYour board is unharmed, and can be saved."),
        );
    }
}
