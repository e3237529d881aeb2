//! How an export went.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::board::Draft;
use crate::picture::svg::Undrawable;
use crate::search::Halt;
use crate::storage;

/// Why nothing was written.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", storage::explain(.0))]
    Disk(#[from] io::Error),
    #[error("the board was not worked out: {0}")]
    Halted(#[from] Halt),
    #[error(transparent)]
    Picture(#[from] Undrawable),
    #[error("a board with {0} cannot be played")]
    Draft(Draft),
    #[error("there is no level to put in it")]
    NoLevels,
    #[error("that is one of the levels; choose another name")]
    OwnLevel,
}

/// How much a remark matters, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    /// All is as it should be for such a board.
    Note,
    /// With more time or memory there would be more to write.
    GaveUp,
    /// The board is left out.
    LeftOut,
}

/// Something that the user should hear about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub file: PathBuf,
    pub concern: Concern,
    /// It starts in lower case, and has no full stop.
    pub text: String,
}

impl Remark {
    pub fn new(file: &Path, concern: Concern, text: impl Display) -> Self {
        Self { file: file.to_owned(), concern, text: text.to_string() }
    }
}
