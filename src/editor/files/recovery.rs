//! A recovery copy for each unsaved board, and offering back those that a crash has left.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::analysis::plural;
use crate::editor::document::Buffer;
use crate::editor::jobs::{Job, Jobs, Lane};
use crate::editor::notice::brief;
use crate::editor::prompt::{Action, Question};
use crate::editor::workspace::Workspace;
use crate::editor::{Document, DocumentId, Source, file_name};
use crate::storage;
use crate::storage::recovery::{self, Keeper, Origin, Orphan};

#[derive(Default)]
pub(in crate::editor) struct Recovery {
    keeper: Option<Keeper>,
    /// What the keeper was last told of each document that has a copy: its revision, and its file.
    kept: BTreeMap<DocumentId, (u64, Option<Origin>)>,
    search: Option<Job<(Vec<Orphan>, Vec<PathBuf>)>>,
    offered: Vec<Orphan>,
}

impl Recovery {
    pub fn new(folder: Option<PathBuf>, jobs: &Jobs) -> Self {
        let Some(folder) = folder else { return Self::default() };
        let wake = jobs.waker();
        Self {
            keeper: Some(Keeper::new(folder.clone(), move || wake())),
            search: Some(jobs.start(Lane::Cleanup, move |_| recovery::orphans(&folder))),
            ..Self::default()
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Brings the copies up to date with the tabs.
    pub fn keep_up(&mut self, workspace: &mut Workspace) {
        let Some(keeper) = &self.keeper else { return };
        let is_safe = |id: &DocumentId, _: &mut _| !workspace.tabs.get(*id).is_some_and(Document::is_unsaved);
        for (id, _) in self.kept.extract_if(.., is_safe) {
            keeper.forget(id.number());
        }
        for document in workspace.tabs.all().iter().filter(|document| document.is_unsaved()) {
            let told = self.kept.get(&document.id()).map(|(revision, origin)| (*revision, origin.as_ref()));
            if told != Some((document.revision(), document.origin())) {
                self.kept.insert(document.id(), (document.revision(), document.origin().cloned()));
                keeper.keep(document.id().number(), document.board().clone(), document.origin().cloned());
            }
        }
        if let Some(failure) = keeper.take_failure() {
            workspace.notices.warn(failure);
        }
    }

    /// The user has saved every board, or given it up.
    pub fn end(&mut self) {
        let Some(keeper) = self.keeper.take() else { return };
        for id in self.kept.keys() {
            keeper.forget(id.number());
        }
    }

    /// Asks about the copies that were found, once the search for them has ended.
    pub fn offer(&mut self, workspace: &mut Workspace) {
        let Some(found) = Job::finish(&mut self.search, Duration::ZERO) else { return };
        let (orphans, damaged) = found.unwrap_or_default();
        for file in damaged {
            workspace.notices.warn(format_args!("a damaged recovery copy was set aside as {}", file.display()));
        }
        if !orphans.is_empty() {
            let list: String = orphans.iter().map(|orphan| format!("\n•  {}", describe(orphan))).collect();
            let question =
                Question::new("Restore unsaved work?", format_args!("Ricochet ended with unsaved changes to:{list}"))
                    .answer("Restore", Action::RestoreCopies)
                    .answer("Discard", Action::DiscardCopies)
                    .answer("Later", Action::LeaveCopies);
            workspace.prompts.ask(question);
            self.offered = orphans;
        }
    }

    pub fn restore(&mut self, workspace: &mut Workspace) {
        for orphan in self.offered.drain(..) {
            let mut document = Document::new(Buffer::unsaved(orphan.board.clone()));
            let mut twin = None;
            if let Some(origin) = &orphan.origin {
                twin = workspace.tabs.showing(&Source::File(origin.path.clone())).map(Document::id);
                document.set_file(origin.clone(), workspace.watcher.watch(&origin.path, storage::stamp(&origin.path)));
            }
            if let Some(keeper) = &self.keeper {
                self.kept.insert(document.id(), (document.revision(), orphan.origin.clone()));
                keeper.adopt(document.id().number(), orphan);
            }
            workspace.tabs.add_in_place_of(twin, document);
        }
    }

    pub fn discard(&mut self) {
        for orphan in self.offered.drain(..) {
            orphan.discard();
        }
    }

    /// They are offered again at the next start.
    pub fn leave(&mut self) {
        self.offered.clear();
    }
}

fn describe(orphan: &Orphan) -> String {
    let name = match (&orphan.origin, &*orphan.board.setup.name) {
        (Some(origin), _) => file_name(&origin.path),
        (None, "") => "an untitled board".to_owned(),
        (None, name) => brief(name, 60),
    };
    let minutes = orphan.written.elapsed().unwrap_or_default().as_secs() / 60;
    let age = match minutes {
        0..120 => plural(minutes, "minute"),
        120..2880 => format!("{} hours", minutes / 60),
        _ => format!("{} days", minutes / 1440),
    };
    format!("{name} ({}), {age} ago", orphan.board.size())
}
