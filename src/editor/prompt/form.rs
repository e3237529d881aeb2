//! What the user is filling in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::board::{Anchor, Corner, Size};
use crate::editor::game::Choice;
use crate::editor::import::LegendForm;
use crate::editor::{DocumentId, Score};
use crate::export::{PackTarget, Target};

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
    KeepQuarter {
        document: DocumentId,
        corner: Corner,
        name: String,
    },
    /// `corner` is the place that the next quarter goes to.
    Assemble {
        choice: Choice,
        corner: Corner,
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
    ExportPack(PackForm),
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

/// The choices of a pack's export. They are kept for the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackForm {
    /// `None` makes a file for each level.
    pub whole: Option<PackTarget>,
    pub each: ExportForm,
    /// A level is written even if the format cannot hold all of it.
    pub is_lossy: bool,
}

impl Default for PackForm {
    fn default() -> Self {
        let each = ExportForm { content: Content::Puzzle, ..ExportForm::default() };
        Self { whole: Some(PackTarget::Page), each, is_lossy: false }
    }
}
