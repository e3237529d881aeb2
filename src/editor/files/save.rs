//! Saving a board, without ever costing the user something that is in the file.

use std::io;
use std::path::{Path, PathBuf};

use crate::board::Board;
use crate::editor::notice::sentence;
use crate::editor::prompt::{Action, PathPurpose, Question};
use crate::editor::workspace::Workspace;
use crate::editor::{Document, DocumentId, file_name};
use crate::format::{MAX_BYTES, Refusal, ron};
use crate::storage::recovery::Origin;
use crate::storage::{self, Fingerprint, Replace, Stamp};

#[derive(Debug)]
pub(super) struct Save {
    pub document: DocumentId,
    /// The board as it was when the save was asked for.
    pub board: Board,
    pub to: Destination,
}

#[derive(Debug)]
pub(super) enum Destination {
    /// The file that the document has when the save's turn comes.
    OwnFile {
        /// Content that the user has agreed to lose.
        agreed: Option<Fingerprint>,
    },
    NewFile(PathBuf, Replace),
}

/// What a document takes its file to hold.
#[derive(Debug, Default)]
pub(super) struct Belief {
    pub origin: Option<Origin>,
    saved: Option<Board>,
}

impl Belief {
    pub fn of(document: &Document) -> Self {
        Self { origin: document.origin().cloned(), saved: document.editing.buffer().saved().cloned() }
    }
}

pub(super) enum Saved {
    Written(Origin, Stamp),
    NoChanges,
    /// The file has this content, which is not what the document knows.
    Newer(Fingerprint),
    HasComments(Fingerprint),
    Failed(PathBuf, io::Error),
}

impl Save {
    pub fn run(&self, belief: Belief) -> Saved {
        let (path, result) = match (&self.to, &belief.origin) {
            (Destination::NewFile(path, replace), _) => (path, self.write(path, *replace)),
            (Destination::OwnFile { agreed }, Some(origin)) => {
                (&origin.path, self.write_own(origin, belief.saved.as_ref(), *agreed))
            }
            (Destination::OwnFile { .. }, None) => return Saved::NoChanges,
        };
        result.unwrap_or_else(|error| Saved::Failed(path.clone(), error))
    }

    fn write_own(&self, origin: &Origin, saved: Option<&Board>, agreed: Option<Fingerprint>) -> io::Result<Saved> {
        let replace = match Fingerprint::of_file(&origin.path)? {
            None => Replace::Never,
            Some(now) if Some(now) == agreed => Replace::Only(now),
            Some(now) if Some(now) != origin.fingerprint => return Ok(Saved::Newer(now)),
            Some(_) if saved == Some(&self.board) => return Ok(Saved::NoChanges),
            Some(now) if origin.has_comments => return Ok(Saved::HasComments(now)),
            Some(now) => Replace::Only(now),
        };
        match self.write(&origin.path, replace) {
            Err(error) if storage::is_conflict(&error) => {
                Fingerprint::of_file(&origin.path)?.map(Saved::Newer).ok_or(error)
            }
            result => result,
        }
    }

    fn write(&self, path: &Path, replace: Replace) -> io::Result<Saved> {
        let text = ron::write(&self.board);
        // It could never be opened again.
        if text.len() > MAX_BYTES {
            return Err(io::Error::other(Refusal::too_large()));
        }
        storage::save(path, text.as_bytes(), replace)?;
        let stamp = storage::stamp(path);
        let fingerprint = Some(Fingerprint::of(text.as_bytes()));
        Ok(Saved::Written(Origin { path: path.to_owned(), fingerprint, has_comments: false }, stamp))
    }

    pub fn finish(self, saved: Saved, workspace: &mut Workspace) {
        let Some(document) = workspace.tabs.get_mut(self.document) else { return };
        let name = document.title();
        let ask = |title: &str, text: &str| {
            Question::new(title, text).answer("Save as…", Action::AskForPath(PathPurpose::SaveAs(self.document)))
        };
        let question = match saved {
            Saved::Written(origin, stamp) => {
                workspace.notices.tell(format_args!("Saved {}", file_name(&origin.path)));
                workspace.prefs.remember(&origin.path);
                workspace.library.refresh();
                let watch = workspace.watcher.watch(&origin.path, stamp);
                document.set_file(origin, watch);
                document.import = None;
                return document.editing.set_saved(Some(self.board));
            }
            Saved::NoChanges => return workspace.notices.tell("No changes to save"),
            Saved::Newer(now) => {
                let text = format!("{name} has changed on disk since it was read. Saving replaces those changes.");
                ask("Replace the newer file?", &text).answer("Replace it", Action::SaveOver(self.document, now))
            }
            Saved::HasComments(now) => {
                ask("Drop the comments?", &format!("{name} has comments, which saving removes."))
                    .answer("Save without them", Action::SaveOver(self.document, now))
            }
            Saved::Failed(path, error) => {
                let cause = sentence(storage::explain(&error));
                let text = format!("{cause} Nothing on disk was changed, and the board is still unsaved.");
                ask(&format!("Could not save {}", file_name(&path)), &text)
            }
        };
        workspace.prompts.ask(question.or_cancel());
    }
}
