//! The quarters that a player has kept. Each is a board file in a folder of the editor's own.

use std::io;
use std::path::{Path, PathBuf};

use crate::board::{Board, QuarterError, Size};
use crate::editor::notice::brief;
use crate::format::ron;
use crate::picture::Thumbnail;
use crate::storage::pack::Pack;
use crate::storage::{self, Replace};

#[derive(Debug)]
pub struct Quarter {
    pub file: PathBuf,
    pub name: String,
    pub board: Board,
    pub thumbnail: Thumbnail,
}

/// The files of the quarters that a board is built from, clockwise from the top left.
pub type Choice = [Option<PathBuf>; 4];

#[derive(Debug, Default)]
pub struct Shelf {
    pub quarters: Vec<Quarter>,
    /// The files that are no quarters, each with the cause.
    pub trouble: Vec<String>,
}

impl Shelf {
    pub(in crate::editor) fn read(folder: &Path) -> io::Result<Self> {
        let mut shelf = Self::default();
        if !folder.exists() {
            return Ok(shelf);
        }
        for level in Pack::read(folder)?.levels {
            match Quarter::read(&level.path) {
                Ok(quarter) => shelf.quarters.push(quarter),
                Err(cause) => shelf.trouble.push(format!("{}: {cause}", level.path.display())),
            }
        }
        Ok(shelf)
    }

    /// Adds a quarter. It never takes the place of another, whatever their names.
    pub(in crate::editor) fn keep(folder: &Path, quarter: &Board) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        let plain = folder.join(storage::stem_for(&quarter.setup.name) + ".ron");
        let file = if plain.exists() { storage::free_name(&plain) } else { plain };
        storage::save(&file, ron::write(quarter).as_bytes(), Replace::Never)
    }

    pub fn get(&self, file: &Path) -> Option<&Quarter> {
        self.quarters.iter().find(|quarter| quarter.file == file)
    }

    /// The board of those quarters, with bare floor where none is chosen yet.
    pub fn assemble(&self, choice: &Choice) -> Result<Board, QuarterError> {
        let chosen = choice.each_ref().map(|file| Some(&self.get(file.as_ref()?)?.board));
        let size = chosen.iter().flatten().next().map_or(Size::clamped(9, 9), |board| board.size());
        let bare = Board::empty(size);
        Board::of_quarters(chosen.map(|board| board.unwrap_or(&bare)))
    }
}

impl Quarter {
    fn read(file: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let board = storage::load(file)?.board;
        let thumbnail = Thumbnail::of(&board);
        board.quarter_area()?;
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = brief(if board.setup.name.trim().is_empty() { &stem } else { &board.setup.name }, 60);
        Ok(Self { file: file.to_owned(), name, board, thumbnail })
    }
}
