//! Keeping a quarter of the board game, dropping one, and reading them all.

use std::io;
use std::path::PathBuf;

use super::Trash;
use crate::board::Board;
use crate::editor::game::Shelf;
use crate::editor::notice::brief;
use crate::editor::prompt::Question;
use crate::editor::workspace::Workspace;
use crate::storage;

pub enum ShelfChange {
    /// The shelf is only read.
    None,
    Keep(Box<Board>),
    Drop(PathBuf),
}

pub(super) struct Shelve {
    pub folder: Option<PathBuf>,
    pub change: ShelfChange,
    pub trash: Trash,
}

impl Shelve {
    pub fn run(&self) -> io::Result<Shelf> {
        let folder = self.folder.as_ref().ok_or_else(|| io::Error::other("this system has no folder for them"))?;
        match &self.change {
            ShelfChange::None => {}
            ShelfChange::Keep(quarter) => Shelf::keep(folder, quarter)?,
            ShelfChange::Drop(file) => (self.trash)(file)?,
        }
        Shelf::read(folder)
    }

    pub fn finish(self, result: io::Result<Shelf>, workspace: &mut Workspace) {
        match (result, self.change) {
            (Ok(shelf), change) => {
                workspace.shelf = shelf;
                if let ShelfChange::Keep(quarter) = change {
                    workspace.notices.tell(format_args!("Kept the quarter {}", brief(&quarter.setup.name, 60)));
                }
            }
            (Err(error), change) => {
                let title = match change {
                    ShelfChange::None => "Could not read the kept quarters",
                    ShelfChange::Keep(_) => "Could not keep the quarter",
                    ShelfChange::Drop(_) => "Could not move the quarter to the trash",
                };
                workspace.prompts.ask_first(Question::failure(title, storage::explain(&error)));
            }
        }
    }
}
