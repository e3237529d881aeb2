//! Changes that other programs make to an open file.

use std::path::Path;

use super::arrival::Fetched;
use super::save::Belief;
use crate::editor::DocumentId;
use crate::editor::import::{Import, KnownLegends};
use crate::editor::prompt::{Action, Question};
use crate::editor::workspace::Workspace;
use crate::format::{Reading, Refusal};
use crate::storage::Fingerprint;

#[derive(Debug)]
pub(super) struct Reload {
    pub document: DocumentId,
    /// The user has agreed that the file takes the place of unsaved changes.
    pub is_agreed: bool,
}

pub(super) enum OnDisk {
    Same,
    Gone,
    Unreadable(Refusal),
    Changed(Box<Changed>),
}

pub(super) struct Changed {
    fetched: Fetched,
    reading: Reading,
    import: Option<Import>,
}

impl Changed {
    /// An import is read under the legend and the rules that it had.
    fn read(path: &Path, before: Option<Import>, known: &KnownLegends) -> Result<Self, Refusal> {
        let part = before.as_ref().and_then(|import| import.part);
        let was_dismissed = before.as_ref().is_some_and(|import| !import.is_shown);
        let fetched = Fetched::file(path, before.map(|import| import.options), known)?;
        let (reading, import) = fetched.attempt.board(part)?;
        Ok(Self { fetched, reading, import: import.map(|import| Import { is_shown: !was_dismissed, ..import }) })
    }
}

impl Reload {
    pub fn run(belief: Belief, import: Option<Import>, known: &KnownLegends) -> OnDisk {
        let Some(origin) = belief.origin else { return OnDisk::Same };
        match Fingerprint::of_file(&origin.path) {
            Ok(None) => OnDisk::Gone,
            Ok(now) if now == origin.fingerprint => OnDisk::Same,
            _ => Changed::read(&origin.path, import, known)
                .map_or_else(OnDisk::Unreadable, |changed| OnDisk::Changed(changed.into())),
        }
    }

    /// Gives itself back if the board cannot be replaced just now.
    pub fn finish(self, on_disk: OnDisk, workspace: &mut Workspace) -> Option<Self> {
        let document = workspace.tabs.get_mut(self.document)?;
        let name = document.title();
        let warning = match on_disk {
            OnDisk::Same => return None,
            OnDisk::Gone => format!("the file {name} was deleted. The board is still open, and unsaved"),
            OnDisk::Unreadable(refusal) => format!("the file {name} has changed and cannot be read ({refusal})"),
            OnDisk::Changed(_) if document.editing.is_dragging() || !document.queue.is_idle() => return Some(self),
            OnDisk::Changed(changed) => {
                let Changed { fetched, reading, import } = *changed;
                if document.is_unsaved() && !self.is_agreed && reading.board != *document.board() {
                    let text = "You have unsaved changes too. After a reload, Undo brings them back.";
                    let question = Question::new(format_args!("{name} has changed on disk"), text)
                        .answer("Reload", Action::Reload(self.document))
                        .answer("Keep mine", Action::KeepMine(self.document));
                    workspace.prompts.ask(question);
                    return None;
                }
                document.editing.replace("reload", reading.board.clone());
                document.editing.set_saved(Some(reading.board));
                fetched.attach(document, import, &workspace.watcher);
                workspace.notices.tell(format_args!("Reloaded {name}"));
                workspace.library.refresh();
                return None;
            }
        };
        document.editing.set_saved(None);
        workspace.notices.warn(warning);
        workspace.library.refresh();
        None
    }
}
