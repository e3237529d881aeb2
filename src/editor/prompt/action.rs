//! What an answer does.

use std::path::PathBuf;

use super::PackForm;
use crate::board::Board;
use crate::editor::document::Request;
use crate::editor::{DocumentId, Source};
use crate::export::{Look, Target};
use crate::storage::Fingerprint;

#[derive(Clone, Debug)]
pub enum Action {
    /// Leaves things as they are, and calls off any closing that was waiting for this.
    Nothing,
    Request(DocumentId, Request),
    /// Saves to the document's file, though it has this content. If it has another by then, that is asked about.
    SaveOver(DocumentId, Fingerprint),
    AskForPath(PathPurpose),
    /// Writes over the file that is there.
    Replace(PathPurpose, PathBuf),
    SaveAndLeave(Leaving),
    /// Gives up these documents' changes, as far as these revisions.
    Abandon(Leaving, Vec<(DocumentId, u64)>),
    Reload(DocumentId),
    KeepMine(DocumentId),
    RestoreCopies,
    DiscardCopies,
    LeaveCopies,
}

/// What would lose unsaved changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    CloseTab(DocumentId),
    Quit,
}

impl Leaving {
    pub fn concerns(self, document: DocumentId) -> bool {
        self == Self::Quit || self == Self::CloseTab(document)
    }
}

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum PathPurpose {
    OpenBoard,
    OpenFolder,
    NewPack,
    SaveAs(DocumentId),
    /// It holds the board as it was on screen, so the document may change or close meanwhile.
    Export {
        document: DocumentId,
        board: Box<Board>,
        target: Target,
        look: Look,
    },
    ExportPack(Box<PackOrder>),
}

/// A pack to export, as it was on screen.
#[derive(Clone, Debug)]
pub struct PackOrder {
    pub name: String,
    /// Each with its board, if that is not as it was saved.
    pub levels: Vec<(Source, Option<Board>)>,
    pub choices: PackForm,
    pub look: Look,
}
