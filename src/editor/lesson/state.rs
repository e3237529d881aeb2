//! A lesson under way: its search, and the clock that plays it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{LessonCommand, Progress, Search, Stride, Subject, Sum};
use crate::editor::jobs::{Crash, Job, Jobs, Lane, PATIENCE};
use crate::editor::{Document, DocumentId};

/// Steps a second.
const PACES: RangeInclusive<f64> = 0.25..=1_048_576.0;
const USUAL_PACE: f64 = 2.0;
/// Until a pace is chosen, a large search plays in about this many seconds.
const USUAL_SECONDS: f64 = 8.0;

pub struct Lesson {
    subject: Subject,
    /// The one on show when it began.
    document: DocumentId,
    job: Option<Job<Result<Search, String>>>,
    /// `None` while the search is being made.
    progress: Option<Result<Progress, String>>,
    pub is_running: bool,
    pace: Option<f64>,
    /// The part of a step that the clock has run up.
    due: f64,
}

impl Lesson {
    pub(in crate::editor) fn of_board(document: &Document, is_running: bool, jobs: &Jobs) -> Self {
        let findings = document.findings();
        let subject = Subject::Board(findings.serial());
        let findings = Arc::clone(findings);
        let job =
            jobs.start(Lane::Hint, move |budget| Search::of_board(&findings, budget).map_err(|why| why.to_string()));
        Self { subject, document: document.id(), job: Some(job), progress: None, is_running, pace: None, due: 0.0 }
    }

    pub(in crate::editor) fn of_sum(sum: Sum, document: DocumentId, jobs: &Jobs) -> Self {
        let job = jobs.start(Lane::Hint, move |budget| Search::of_sum(sum, budget).map_err(|why| why.to_string()));
        Self {
            subject: Subject::Numbers(sum),
            document,
            job: Some(job),
            progress: None,
            is_running: false,
            pace: None,
            due: 0.0,
        }
    }

    /// The lesson to go on with when `shown` is: the numbers give way to another board, and a board's search starts again.
    pub(in crate::editor) fn following(self, shown: &Document, jobs: &Jobs) -> Option<Self> {
        match self.subject {
            Subject::Numbers(_) => (shown.id() == self.document).then_some(self),
            Subject::Board(serial) if serial == shown.findings().serial() => Some(self),
            Subject::Board(_) => Some(Self::of_board(shown, false, jobs)),
        }
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.progress.as_ref()?.as_ref().ok()
    }

    /// Why there is nothing to show.
    pub fn failure(&self) -> Option<&str> {
        self.progress.as_ref()?.as_ref().err().map(String::as_str)
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// Steps a second.
    pub fn pace(&self) -> f64 {
        let steps = self.progress().map_or(0, |progress| {
            let tree = &progress.search.tree;
            let last = tree.nodes().len() - 1;
            if progress.stride == Stride::Wave { tree.depth(last) as usize } else { last }
        });
        let is_large = steps as f64 > 10.0 * USUAL_SECONDS;
        self.pace.unwrap_or(if is_large { (steps as f64 / USUAL_SECONDS).log2().round().exp2() } else { USUAL_PACE })
    }

    pub(in crate::editor) fn perform(&mut self, command: LessonCommand) {
        let pace = self.pace();
        let Some(Ok(progress)) = &mut self.progress else { return };
        let was_running = std::mem::take(&mut self.is_running);
        match command {
            LessonCommand::Forward(stride) => drop(progress.forward(stride)),
            LessonCommand::Back(stride) => progress.back(stride),
            LessonCommand::Restart => progress.restart(),
            LessonCommand::Run => {
                if progress.is_over() {
                    progress.restart();
                }
                self.is_running = !was_running;
            }
            LessonCommand::Faster | LessonCommand::Slower => {
                let factor = if command == LessonCommand::Faster { 2.0 } else { 0.5 };
                self.pace = Some((pace * factor).clamp(*PACES.start(), *PACES.end()));
                self.is_running = was_running;
            }
        }
    }

    /// Lets `seconds` pass.
    pub(in crate::editor) fn tick(&mut self, seconds: f64) -> Result<(), Crash> {
        if let Some(result) = Job::finish(&mut self.job, PATIENCE) {
            let search = result.inspect_err(|_| self.is_running = false)?;
            self.is_running &= search.is_ok();
            self.progress = Some(search.map(Progress::new));
        }
        self.due = if self.is_running && self.job.is_none() { self.due + seconds * self.pace() } else { 0.0 };
        while self.due >= 1.0 && self.is_running {
            self.due -= 1.0;
            self.is_running = self.progress.iter_mut().flatten().any(|progress| progress.forward(progress.stride));
        }
        Ok(())
    }
}
