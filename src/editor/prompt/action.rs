//! What an answer does.

use std::path::PathBuf;

use crate::board::Board;
use crate::editor::DocumentId;
use crate::editor::document::Request;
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
    SaveAs(DocumentId),
    /// It holds the board as it was on screen, so the document may change or close meanwhile.
    Export {
        document: DocumentId,
        board: Box<Board>,
        target: Target,
        look: Look,
    },
}
