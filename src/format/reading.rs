//! The formats, and what comes of reading one.

use std::path::Path;

use super::Found;
use crate::board::Board;

/// The ways in which a board is written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Json,
    /// A Tiled map, as XML or as JSON.
    Tmx,
    Text,
}

impl Format {
    /// What a file's extension promises, in any letter case.
    pub fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("ron") => Self::Ron,
            Some("json") => Self::Json,
            Some("tmx" | "tmj") => Self::Tmx,
            _ => Self::Text,
        }
    }
}

/// A board, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub board: Board,
    pub format: Format,
    /// Such as "letters, Slide, Stop; # obstacle, S robot, E goal".
    pub read_as: String,
    /// The same without the rules, which the user may go on to change.
    pub summary: String,
    /// The distinct cells of a text or a map.
    pub found: Vec<Found>,
    /// What a map shows that the board does not have.
    pub lost: Option<String>,
    /// Whether it is a board file with comments, which a save would drop.
    pub has_comments: bool,
}

impl Reading {
    pub(super) fn new(board: Board, format: Format, read_as: &str) -> Self {
        Self {
            board,
            format,
            read_as: read_as.to_owned(),
            summary: read_as.to_owned(),
            found: Vec::new(),
            lost: None,
            has_comments: false,
        }
    }

    /// What to tell the user: how plain text was read, since that decides the rules, and what a map has lost.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let read_as = (self.format == Format::Text).then(|| format!("read as {}", self.read_as));
        read_as.into_iter().chain(self.lost.as_ref().map(|lost| format!("left out: {lost}")))
    }

    /// Says what the cells were taken for.
    pub(super) fn add_key(&mut self, key: &str) {
        if !key.is_empty() {
            self.read_as.extend(["; ", key]);
            self.summary.extend(["; ", key]);
        }
    }
}
