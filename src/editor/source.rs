//! Where a board comes from: a file, or the samples that come with the editor.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::import::{Attempt, Import, KnownLegends};
use super::notice::brief;
use crate::format::{self, Reading, Refusal, printable};
use crate::storage::Content;

/// The text of each, from a first lesson to hard; then one for each further mechanic, and three that mix them.
pub const SAMPLES: [&str; 28] = [
    include_str!("../../boards/01-first-slide.ron"),
    include_str!("../../boards/02-around-the-back.ron"),
    include_str!("../../boards/03-gravel.ron"),
    include_str!("../../boards/04-mind-the-gap.ron"),
    include_str!("../../boards/05-thin-ice.ron"),
    include_str!("../../boards/06-fences.ron"),
    include_str!("../../boards/07-fly-by.ron"),
    include_str!("../../boards/08-hedge-maze.ron"),
    include_str!("../../boards/09-sealed-in.ron"),
    include_str!("../../boards/10-pinwheel.ron"),
    include_str!("../../boards/11-long-way-home.ron"),
    include_str!("../../boards/12-a-friend-in-need.ron"),
    include_str!("../../boards/13-board-game.ron"),
    include_str!("../../boards/14-deep-freeze.ron"),
    include_str!("../../boards/15-one-way.ron"),
    include_str!("../../boards/16-looking-glass.ron"),
    include_str!("../../boards/17-here-and-there.ron"),
    include_str!("../../boards/18-magpie.ron"),
    include_str!("../../boards/19-under-the-mat.ron"),
    include_str!("../../boards/20-no-way-back.ron"),
    include_str!("../../boards/21-shut-behind-you.ron"),
    include_str!("../../boards/22-curling.ron"),
    include_str!("../../boards/23-ice-floe.ron"),
    include_str!("../../boards/24-round-the-world.ron"),
    include_str!("../../boards/25-not-so-fast.ron"),
    include_str!("../../boards/26-pinball.ron"),
    include_str!("../../boards/27-the-vault.ron"),
    include_str!("../../boards/28-bank-shot.ron"),
];

/// The one that a new window shows.
pub(super) const FIRST_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    Sample(usize),
    File(PathBuf),
}

impl Source {
    /// Its first board.
    pub(super) fn read(&self, known: &KnownLegends) -> Result<Reading, Refusal> {
        match self {
            Self::Sample(index) => format::read_str(SAMPLES.get(*index).unwrap_or(&"")),
            Self::File(path) => Ok(Attempt::recalling(Content::of_file(path)?, known).result?.swap_remove(0)),
        }
    }

    /// The board that a document has from it, as it is now.
    pub(super) fn read_again(&self, import: Option<&Import>) -> Result<Reading, Refusal> {
        let (Self::File(path), Some(import)) = (self, import) else { return self.read(&KnownLegends::default()) };
        let attempt = Attempt::new(Content::of_file(path)?.into(), import.options.clone());
        Ok(attempt.board(import.part)?.0)
    }

    /// What its board is called: `name`, or if that is blank, its own.
    pub fn title(&self, name: &str) -> String {
        if name.trim().is_empty() { self.name() } else { brief(name, 200) }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Sample(index) => format!("Sample {}", index.saturating_add(1)),
            Self::File(path) => file_name(path),
        }
    }
}

/// The last part of a path, fit to show.
pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
