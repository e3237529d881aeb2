//! All work on files that is under way, and what follows from what.

use std::path::{Path, PathBuf};

use super::arrange::{Arrange, Trash};
use super::dialog::{Choice, PathAsker, Picker};
use super::disk::{Activity, Disk, Errand};
use super::export::Export;
use super::recovery::Recovery;
use super::reload::Reload;
use super::rename::Rename;
use super::save::{Destination, Save};
use super::shelve::{ShelfChange, Shelve};
use super::{Open, guard, pack_export};
use crate::editor::jobs::Jobs;
use crate::editor::library::Change;
use crate::editor::prompt::{Action, Leaving, PathPurpose, Question};
use crate::editor::tabs::Placement;
use crate::editor::workspace::{Effect, Workspace};
use crate::editor::{Document, DocumentId, Source};
use crate::format::Format;
use crate::search::Budget;
use crate::storage::pack::Pack;
use crate::storage::{self, Fingerprint, Replace};

pub struct Files {
    disk: Disk,
    asker: PathAsker,
    trash: Trash,
    quarters_folder: Option<PathBuf>,
    exports: Vec<Export>,
    last_asked_for: Option<Source>,
    pub recovery: Recovery,
    /// What has been asked for, and goes ahead once the files that it waits for are written.
    leaving: Vec<Leaving>,
}

impl Files {
    pub fn new(picker: Picker, trash: Trash, data_folder: Option<&Path>, jobs: &Jobs) -> Self {
        Self {
            disk: Disk::default(),
            asker: PathAsker::new(picker),
            trash,
            quarters_folder: data_folder.map(|folder| folder.join("quarters")),
            exports: Vec::new(),
            last_asked_for: None,
            recovery: Recovery::new(data_folder.map(|folder| folder.join("recovery")), jobs),
            leaving: Vec::new(),
        }
    }

    /// What is being waited for, and whether it can be cancelled.
    pub fn busy(&self) -> Option<(&'static str, bool)> {
        match self.disk.activities().find(|&activity| !matches!(activity, Activity::Arranging | Activity::Other)) {
            Some(Activity::Saving(_)) => Some(("Saving", false)),
            Some(_) => Some(("Opening", false)),
            None if !self.exports.is_empty() => Some(("Exporting", true)),
            None => self.asker.has_dialog_open().then_some(("Waiting for the file dialog", false)),
        }
    }

    /// A system's dialog does not count: it is the user who is being waited for.
    pub fn is_working(&self) -> bool {
        !self.disk.is_idle() || !self.exports.is_empty() || self.recovery.is_searching()
    }

    pub fn is_opening(&self) -> bool {
        self.disk.activities().any(|activity| activity == Activity::Opening)
    }

    /// The board that is about to be shown.
    pub fn last_to_open(&self) -> Option<Source> {
        self.last_asked_for.clone().filter(|_| self.is_opening())
    }

    /// Returns whether there was one.
    pub fn cancel_export(&mut self) -> bool {
        let Some(export) = self.exports.first() else { return false };
        export.cancel();
        true
    }

    pub fn open(&mut self, open: Open, workspace: &mut Workspace) {
        if let Open::One(source, placement) = &open
            && !self.is_opening()
            && workspace.tabs.go_to(source, *placement)
        {
            return;
        }
        self.last_asked_for = open.source().or(self.last_asked_for.take());
        self.disk.push(Errand::Open(open));
    }

    /// Opens a file in any format, or lists a folder and shows its first board.
    pub fn open_path(&mut self, path: &Path, workspace: &mut Workspace) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if path.is_dir() {
            workspace.prefs.remember(&path);
            workspace.list(Some(&path));
            if workspace.tabs.active().path().and_then(Path::parent) != Some(&path) {
                workspace.library.offer_first();
            }
        } else if let Some(folder) = path.parent().filter(|&folder| Pack::index_path(folder) == path && folder.is_dir())
        {
            self.open_path(folder, workspace);
        } else {
            self.open(Open::One(Source::File(path), Placement::OwnTab), workspace);
        }
    }

    pub fn duplicate(&mut self, file: PathBuf, workspace: &mut Workspace) {
        let original = workspace.tabs.showing(&Source::File(file.clone()));
        let changed = original.filter(|document| document.is_unsaved()).map(|document| document.board().clone().into());
        self.disk.push(Errand::Open(Open::Copy { file, changed }));
    }

    pub fn rename(&mut self, file: PathBuf, name: String) {
        self.disk.push(Errand::Rename(Rename { file, name }));
    }

    pub fn arrange(&mut self, folder: PathBuf, change: Change) {
        self.disk.push(Errand::Arrange(Arrange { folder, change, trash: self.trash.clone() }));
    }

    pub fn shelve(&mut self, change: ShelfChange) {
        self.disk.push(Errand::Shelve(Shelve {
            folder: self.quarters_folder.clone(),
            change,
            trash: self.trash.clone(),
        }));
    }

    pub fn reload(&mut self, document: DocumentId, is_agreed: bool) {
        self.disk.push(Errand::Reload(Reload { document, is_agreed }));
    }

    /// `agreed` is content of the file that the user has agreed to lose.
    pub fn save(&mut self, id: DocumentId, agreed: Option<Fingerprint>, workspace: &mut Workspace) {
        let Some(document) = workspace.tabs.get(id) else { return };
        // A file in another format is never written over.
        if document.path().is_some_and(|path| Format::of(path) == Format::Ron) {
            self.write(document, Destination::OwnFile { agreed });
        } else {
            self.ask_for_path(PathPurpose::SaveAs(id), workspace);
        }
    }

    fn write(&mut self, document: &Document, to: Destination) {
        self.disk.push(Errand::Save(Save { document: document.id(), board: document.board().clone(), to }));
    }

    pub fn ask_for_path(&mut self, purpose: PathPurpose, workspace: &mut Workspace) {
        if let PathPurpose::SaveAs(document) = purpose {
            workspace.tabs.pin(document);
        }
        self.asker.ask(purpose);
    }

    pub fn save_to_typed_path(&mut self, document: DocumentId, workspace: &mut Workspace) {
        workspace.tabs.pin(document);
        self.asker.ask_by_typing(PathPurpose::SaveAs(document), workspace);
    }

    /// The answer to the form that stands in for a dialog; `None` if it was dismissed.
    pub fn take_typed_path(&mut self, text: Option<String>, workspace: &mut Workspace) {
        let choice = match text {
            Some(text) => self.asker.take_typed(text, workspace),
            None => Some(self.asker.cancel()),
        };
        self.take_choice(choice, workspace);
    }

    fn take_choice(&mut self, choice: Option<Choice>, workspace: &mut Workspace) {
        match choice {
            Some(Choice::Path(purpose, path, replace)) => self.use_path(purpose, path, replace, workspace),
            Some(Choice::Cancelled) => self.stay(),
            None => {}
        }
    }

    pub fn use_path(&mut self, purpose: PathPurpose, path: PathBuf, replace: Replace, workspace: &mut Workspace) {
        match purpose {
            PathPurpose::OpenBoard | PathPurpose::OpenFolder => self.open_path(&path, workspace),
            PathPurpose::NewPack => match std::fs::create_dir_all(&path) {
                Ok(()) => {
                    self.open_path(&path, workspace);
                    workspace.library.wants_a_level = true;
                }
                Err(error) => {
                    workspace.prompts.ask(Question::failure("Could not make the folder", storage::explain(&error)))
                }
            },
            PathPurpose::SaveAs(id) => match workspace.tabs.get(id) {
                Some(document) if document.path() == Some(&path) => self.save(id, None, workspace),
                Some(document) => self.write(document, Destination::NewFile(path, replace)),
                None => workspace.notices.warn("nothing was written, as the board's tab has been closed"),
            },
            PathPurpose::Export { board, target, look, .. } => {
                let write = move |path: &Path, budget: &Budget| target.write(&board, &look, path, replace, budget);
                self.exports.push(Export::start(path, write, &workspace.jobs));
            }
            PathPurpose::ExportPack(order) => {
                if let Some(question) =
                    pack_export::question_of_replacing(&order, &path).filter(|_| replace == Replace::Never)
                {
                    return workspace.prompts.ask(question);
                }
                let known = workspace.prefs.legends.clone();
                let write =
                    move |path: &Path, budget: &Budget| pack_export::write(&order, &known, path, replace, budget);
                self.exports.push(Export::start(path, write, &workspace.jobs));
            }
        }
    }

    /// Closes a tab or the window, once the user has saved any changes or given them up. Asking twice asks once.
    pub fn leave(&mut self, leaving: Leaving, workspace: &mut Workspace) {
        let is_outdated = |action: &Action| matches!(*action, Action::SaveAndLeave(asked) if asked == leaving || leaving == Leaving::Quit);
        workspace.prompts.withdraw(is_outdated);
        self.leaving.retain(|&other| other != leaving);
        // A dialog that never answers must not keep the window from closing.
        let awaits_path = leaving != Leaving::Quit && self.asker.saving().any(|id| leaving.concerns(id));
        if awaits_path || self.is_writing(leaving, workspace) {
            self.leaving.push(leaving);
        } else {
            self.go_ahead(leaving, &[], workspace);
        }
    }

    pub fn save_and_leave(&mut self, leaving: Leaving, workspace: &mut Workspace) {
        for id in guard::unsaved(leaving, &workspace.tabs).map(Document::id).collect::<Vec<_>>() {
            self.save(id, None, workspace);
        }
        self.leaving.push(leaving);
    }

    /// Calls off all closing.
    pub fn stay(&mut self) {
        self.leaving.clear();
    }

    fn is_writing(&self, leaving: Leaving, workspace: &Workspace) -> bool {
        let is_saving = |activity| match activity {
            Activity::Saving(id) => leaving.concerns(id),
            Activity::Arranging => leaving == Leaving::Quit,
            Activity::Opening | Activity::Other => false,
        };
        let has_requests = |document: &Document| leaving.concerns(document.id()) && !document.queue.is_idle();
        self.disk.activities().any(is_saving)
            || workspace.tabs.all().iter().any(has_requests)
            || (leaving == Leaving::Quit && !self.exports.is_empty())
    }

    /// Leaves, unless that would lose changes other than those that are `given_up`.
    pub fn go_ahead(&mut self, leaving: Leaving, given_up: &[(DocumentId, u64)], workspace: &mut Workspace) {
        if let Some(question) = guard::question(leaving, &workspace.tabs, given_up) {
            return workspace.prompts.ask_first(question);
        }
        match leaving {
            Leaving::CloseTab(id) => {
                if let Some(document) = workspace.tabs.close(id) {
                    document.hide(&workspace.jobs);
                }
            }
            Leaving::Quit => {
                self.recovery.end();
                workspace.effects.push(Effect::Quit);
            }
        }
    }

    /// Takes in what has ended, and starts what comes next.
    pub fn advance(&mut self, workspace: &mut Workspace) {
        while let Some(choice) = self.asker.advance(workspace) {
            self.take_choice(Some(choice), workspace);
        }
        // A hidden tab's change keeps until it is shown.
        if workspace.prompts.is_empty() && workspace.tabs.active_mut().take_file_change() {
            self.reload(workspace.tabs.active().id(), false);
        }
        self.disk.advance(workspace);
        self.exports.retain_mut(|export| export.advance(workspace));
        if !self.is_opening() {
            self.recovery.offer(workspace);
        }
        for leaving in std::mem::take(&mut self.leaving) {
            let awaits_user = !workspace.prompts.is_empty() || self.asker.saving().any(|id| leaving.concerns(id));
            if awaits_user || self.is_writing(leaving, workspace) {
                self.leaving.push(leaving);
            } else {
                self.go_ahead(leaving, &[], workspace);
            }
        }
        self.recovery.keep_up(workspace);
    }
}
