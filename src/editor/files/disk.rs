//! The one queue of work on board files. It goes strictly in order, so a save never meets another half way.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::arrange::Arrange;
use super::open::{Open, Opened};
use super::reload::{OnDisk, Reload};
use super::rename::Rename;
use super::save::{Belief, Save, Saved};
use super::shelve::Shelve;
use crate::editor::DocumentId;
use crate::editor::game::Shelf;
use crate::editor::import::{Import, KnownLegends};
use crate::editor::jobs::{Job, Lane, PATIENCE};
use crate::editor::workspace::Workspace;

pub(super) enum Errand {
    Open(Open),
    Save(Save),
    Reload(Reload),
    Rename(Rename),
    Arrange(Arrange),
    Shelve(Shelve),
}

/// An errand with what came of it.
enum Finished {
    Open(Open, Opened),
    Save(Save, Saved),
    Reload(Reload, OnDisk),
    Rename(Rename, Result<PathBuf, String>),
    Arrange(Arrange, Result<(), (String, std::io::Error)>),
    Shelve(Shelve, std::io::Result<Shelf>),
}

/// What is told of an errand while it runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    Opening,
    Saving(DocumentId),
    /// A pack, or the kept quarters.
    Arranging,
    Other,
}

impl Errand {
    fn activity(&self) -> Activity {
        match self {
            Self::Open(_) => Activity::Opening,
            Self::Save(save) => Activity::Saving(save.document),
            Self::Arrange(_) | Self::Shelve(_) => Activity::Arranging,
            Self::Reload(_) | Self::Rename(_) => Activity::Other,
        }
    }

    fn document(&self) -> Option<DocumentId> {
        match self {
            Self::Save(Save { document, .. }) | Self::Reload(Reload { document, .. }) => Some(*document),
            Self::Open(_) | Self::Rename(_) | Self::Arrange(_) | Self::Shelve(_) => None,
        }
    }

    fn run(self, belief: Belief, import: Option<Import>, known: &KnownLegends) -> Finished {
        match self {
            Self::Open(open) => {
                let opened = open.run(known);
                Finished::Open(open, opened)
            }
            Self::Save(save) => {
                let saved = save.run(belief);
                Finished::Save(save, saved)
            }
            Self::Reload(reload) => Finished::Reload(reload, Reload::run(belief, import, known)),
            Self::Rename(rename) => {
                let renamed = rename.run();
                Finished::Rename(rename, renamed)
            }
            Self::Arrange(arrange) => {
                let result = arrange.run();
                Finished::Arrange(arrange, result)
            }
            Self::Shelve(shelve) => {
                let result = shelve.run();
                Finished::Shelve(shelve, result)
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Disk {
    waiting: VecDeque<Errand>,
    running: Option<Job<Finished>>,
    activity: Option<Activity>,
    /// Reloads whose documents were busy.
    postponed: Vec<Reload>,
}

impl Disk {
    pub fn push(&mut self, errand: Errand) {
        self.waiting.push_back(errand);
    }

    /// What is under way, and then what waits.
    pub fn activities(&self) -> impl Iterator<Item = Activity> {
        self.activity.into_iter().chain(self.waiting.iter().map(Errand::activity))
    }

    pub fn is_idle(&self) -> bool {
        self.activities().next().is_none()
    }

    /// Goes through as many errands as end within the window's patience.
    pub fn advance(&mut self, workspace: &mut Workspace) {
        let is_ready = |reload: &mut Reload| {
            let document = workspace.tabs.get(reload.document);
            document.is_none_or(|document| document.queue.is_idle() && !document.editing.is_dragging())
        };
        self.waiting.extend(self.postponed.extract_if(.., is_ready).map(Errand::Reload));

        let began = Instant::now();
        loop {
            if self.running.is_none() {
                let Some(errand) = self.waiting.pop_front() else { return };
                // Only now, since the errand before may have been a save of the same document.
                let document = errand.document().and_then(|id| workspace.tabs.get(id));
                let belief = document.map(Belief::of).unwrap_or_default();
                let import = document.and_then(|document| document.import.clone());
                let known = workspace.prefs.legends.clone();
                self.activity = Some(errand.activity());
                self.running = Some(workspace.jobs.start(Lane::Disk, move |_| errand.run(belief, import, &known)));
            }
            // The list already shows a change of the pack, so there is nothing to wait for.
            let is_awaited = self.activity != Some(Activity::Arranging) && began.elapsed() < PATIENCE / 4;
            let patience = if is_awaited { PATIENCE } else { Duration::ZERO };
            let Some(result) = Job::finish(&mut self.running, patience) else { return };
            self.activity = None;
            match result {
                Ok(Finished::Open(open, opened)) => open.finish(opened, workspace),
                Ok(Finished::Save(save, saved)) => save.finish(saved, workspace),
                Ok(Finished::Reload(reload, on_disk)) => self.postponed.extend(reload.finish(on_disk, workspace)),
                Ok(Finished::Rename(rename, renamed)) => rename.finish(renamed, workspace),
                Ok(Finished::Arrange(arrange, result)) => arrange.finish(result, workspace),
                Ok(Finished::Shelve(shelve, result)) => shelve.finish(result, workspace),
                Err(crash) => workspace.report(&crash),
            }
        }
    }
}
