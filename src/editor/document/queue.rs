//! A document's task, and the requests that wait their turn behind it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Done, Task};
use crate::analysis::Findings;
use crate::board::{Anchor, Board, Size};
use crate::editor::Command;
use crate::editor::jobs::{Crash, Job, Jobs, Lane, PATIENCE};
use crate::editor::prompt::ExportForm;
use crate::export::Target;

/// Something that is asked of one document.
#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Resize {
        size: Size,
        anchors: (Anchor, Anchor),
    },
    Paste {
        text: String,
        as_board: bool,
    },
    /// After any question about what the format loses.
    CopyAs(Target),
    Export(ExportForm),
}

impl Request {
    fn writes_a_file(&self) -> bool {
        matches!(self, Self::Export(_) | Self::Command(Command::Save | Command::SaveAs | Command::SaveAsTyped))
    }
}

/// While there is a task, nothing else changes the puzzle.
#[derive(Debug, Default)]
pub struct Queue {
    task: Option<Job<Done>>,
    label: &'static str,
    waiting: VecDeque<Request>,
}

impl Queue {
    /// What is being waited for.
    pub fn task_label(&self) -> Option<&'static str> {
        self.task.as_ref().map(|_| self.label)
    }

    pub fn is_idle(&self) -> bool {
        self.task.is_none() && self.waiting.is_empty()
    }

    pub fn push(&mut self, request: Request) {
        self.waiting.push_back(request);
    }

    /// The request whose turn it is.
    pub fn pop(&mut self) -> Option<Request> {
        self.waiting.pop_front_if(|_| self.task.is_none())
    }

    pub(super) fn start(&mut self, task: Task, board: Board, findings: Arc<Findings>, jobs: &Jobs) {
        self.label = task.label();
        self.task = Some(jobs.start(Lane::Task, move |budget| task.run(&board, &findings, budget)));
    }

    pub fn take_result(&mut self) -> Option<Result<Done, Crash>> {
        Job::finish(&mut self.task, PATIENCE)
    }

    /// Drops the task and what was to follow from it, but never a save.
    pub fn cancel(&mut self) {
        self.task = None;
        self.waiting.retain(Request::writes_a_file);
    }
}
