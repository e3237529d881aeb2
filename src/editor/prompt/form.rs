//! What the user is filling in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::board::{Anchor, Size};
use crate::editor::import::LegendForm;
use crate::editor::{DocumentId, Score};
use crate::export::Target;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// For a system that has no file dialog.
    Path {
        title: &'static str,
        text: String,
    },
    New {
        size: Size,
    },
    Resize {
        document: DocumentId,
        size: Size,
        anchors: (Anchor, Anchor),
    },
    /// What is typed goes straight to the board. These are what Cancel puts back.
    NameAndNotes {
        document: DocumentId,
        old_name: Arc<str>,
        old_notes: Arc<str>,
    },
    /// What is chosen goes straight to the board.
    Robots {
        document: DocumentId,
    },
    Rename {
        file: PathBuf,
        name: String,
    },
    RenameLevel {
        file: PathBuf,
        name: String,
    },
    NamePack {
        name: String,
    },
    /// How playing the pack went.
    Summary(Vec<Score>),
    Export {
        document: DocumentId,
        choices: ExportForm,
    },
    /// Its buttons are the other tabs.
    Compare {
        document: DocumentId,
    },
    Legend(LegendForm),
    Generate,
    Palette {
        query: String,
        highlighted: usize,
    },
    Shortcuts,
}

impl Form {
    pub fn rename(file: &Path) -> Self {
        Self::Rename {
            file: file.to_owned(),
            name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

/// What a picture shows besides the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Puzzle,
    Solution,
    AsShown,
}

/// The choices of an export. They are kept for the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportForm {
    pub target: Target,
    pub content: Content,
    pub for_print: bool,
    pub pixels: Option<u32>,
    /// Which of the known legends text is written in.
    pub legend: Option<usize>,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self { target: Target::Png, content: Content::AsShown, for_print: false, pixels: None, legend: None }
    }
}
