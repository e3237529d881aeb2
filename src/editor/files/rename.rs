//! Giving a file another name in its folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::editor::file_name;
use crate::editor::library::Library;
use crate::editor::prompt::Question;
use crate::editor::workspace::Workspace;
use crate::storage;
use crate::storage::pack::Pack;
use crate::storage::recovery::Origin;

#[derive(Debug)]
pub(super) struct Rename {
    pub file: PathBuf,
    pub name: String,
}

impl Rename {
    /// The new path. A file keeps its extension, which says how it is read.
    pub fn run(&self) -> Result<PathBuf, String> {
        let name = self.name.trim();
        if name.is_empty() || name.starts_with('.') || name.contains(std::path::is_separator) {
            return Err("a name cannot be empty, start with a dot, or hold a folder".to_owned());
        }
        storage::check_name(name.as_ref()).map_err(|error| storage::explain(&error))?;
        let mut renamed = self.file.with_file_name(name);
        if let Some(extension) = self.file.extension()
            && !renamed.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
        {
            renamed.add_extension(extension);
        }
        if renamed != self.file {
            self.rename_to(&renamed).map_err(|error| storage::explain(&error))?;
        }
        Ok(renamed)
    }

    /// A level keeps its place in the pack, or else its old name.
    fn rename_to(&self, renamed: &Path) -> io::Result<()> {
        let pack = self.file.parent().and_then(|folder| Pack::read(folder).ok());
        let is_a_namesake = |other: &&PathBuf| {
            other.file_stem() == renamed.file_stem() && other.extension() != renamed.extension() && other.exists()
        };
        if let Some(other) = pack.iter().flat_map(Pack::files).find(is_a_namesake) {
            let cause =
                format!("the file {} has that name, and one would pass for the other's export", file_name(other));
            return Err(io::Error::other(cause));
        }
        storage::rename(&self.file, renamed)?;
        if let Some(mut pack) = pack.filter(Pack::has_an_order)
            && let Some(place) = pack.place_of(&self.file)
        {
            renamed.clone_into(&mut pack.levels[place].path);
            // A level that was missing under the new name has its file again, and is not listed twice.
            pack.levels.retain(|level| !(level.is_missing && level.path == renamed));
            if let Err(error) = pack.save() {
                storage::rename(renamed, &self.file)?;
                return Err(io::Error::other(format!("ricochet.pack was not written: {}", storage::explain(&error))));
            }
        }
        Ok(())
    }

    pub fn finish(self, renamed: Result<PathBuf, String>, workspace: &mut Workspace) {
        let path = match renamed {
            Ok(path) => path,
            Err(cause) => {
                let title = format!("Could not rename {}", file_name(&self.file));
                return workspace.prompts.ask(Question::failure(title, cause));
            }
        };
        for document in workspace.tabs.all_mut() {
            if let Some(origin) = document.origin().filter(|origin| origin.path == self.file) {
                let origin = Origin { path: path.clone(), ..origin.clone() };
                // As if there had been no file, so that the document has a look at it.
                document.set_file(origin, workspace.watcher.watch(&path, None));
            }
        }
        let aside = word_on_exports(&workspace.library, &self.file);
        if !aside.is_empty() && path != self.file {
            workspace.notices.warn(format_args!("renamed it{aside}"));
        }
        workspace.library.forget_history();
        workspace.library.refresh();
    }
}

/// What to add to the news that `file` has gone, if that makes a level of its export.
pub(super) fn word_on_exports(library: &Library, file: &Path) -> String {
    let mut exports = library.pack().into_iter().flat_map(|pack| &pack.exports);
    let export = exports.find(|export| export.with_extension("") == file.with_extension(""));
    export.map_or(String::new(), |export| format!(". Its export {} now counts as a level", file_name(export)))
}
