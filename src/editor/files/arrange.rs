//! A change of a pack on its way to the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::rename::word_on_exports;
use crate::editor::library::Change;
use crate::editor::prompt::Question;
use crate::editor::workspace::Workspace;
use crate::editor::{Source, file_name};
use crate::storage::pack::{Index, Pack};
use crate::storage::{self, Replace};

/// Moves a file to the system's trash. It is called on a thread of its own.
pub type Trash = Arc<dyn Fn(&Path) -> io::Result<()> + Send + Sync>;

pub(super) struct Arrange {
    pub folder: PathBuf,
    pub change: Change,
    pub trash: Trash,
}

impl Arrange {
    /// An error comes with what could not be done.
    pub fn run(&self) -> Result<(), (String, io::Error)> {
        match &self.change {
            Change::Add { file, content, .. } => {
                if let Some(bytes) = content.take() {
                    let saved = storage::save(file, &bytes, Replace::Never);
                    saved.map_err(|error| (format!("Could not write {}", file_name(file)), error))?;
                }
            }
            Change::Remove { file, content } if file.symlink_metadata().is_ok() => {
                content.set(storage::read_file(file).ok());
                let trashed = (self.trash)(file);
                trashed.map_err(|error| (format!("Could not move {} to the trash", file_name(file)), error))?;
            }
            Change::Remove { .. } | Change::Move { .. } | Change::SetName(_) => {}
        }
        self.write_order().map_err(|error| ("Could not write ricochet.pack".to_owned(), error))
    }

    /// The pack is read afresh, so that what others have made of it meanwhile stays.
    fn write_order(&self) -> io::Result<()> {
        let mut pack = Pack::read(&self.folder)?;
        let before = pack.clone();
        self.change.apply(&mut pack);
        let is_of_a_file = matches!(self.change, Change::Add { .. } | Change::Remove { .. });
        let needs_writing = match pack.index {
            // While the file names give the order, the folder needs no further file.
            Index::Absent => pack != before,
            Index::Read(_) => true,
            Index::Damaged(_) => !is_of_a_file,
        };
        if needs_writing { pack.save() } else { Ok(()) }
    }

    pub fn finish(self, result: Result<(), (String, io::Error)>, workspace: &mut Workspace) {
        let Workspace { library, tabs, prompts, notices, jobs, .. } = workspace;
        if library.folder() == Some(&self.folder) {
            library.change_is_written();
        }
        if let Err((title, error)) = result {
            library.forget_history();
            notices.clear();
            return prompts.ask(Question::failure(title, storage::explain(&error)));
        }
        // A tab with changes of its own stays open, and is found to have lost its file.
        if let Change::Remove { file, content } = self.change {
            let fate = if content.is_empty() { "is out of the pack" } else { "is in the trash" };
            notices.tell(format_args!("{} {fate}{}", file_name(&file), word_on_exports(library, &file)));
            let open = tabs.showing(&Source::File(file)).filter(|open| !open.is_unsaved() && open.queue.is_idle());
            if let Some(closed) = open.map(|open| open.id()).and_then(|id| tabs.close(id)) {
                closed.hide(jobs);
            }
        }
    }
}
