//! Asking for a path: by the system's dialog, or where there is none, by typing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::file_name;
use super::prompt::{Choice, Prompt};
use super::{Editor, task};
use crate::storage::Replace;

/// What kind of path is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Board,
    Folder,
    /// A file to write, with its extension and a name to start from.
    NewFile {
        extension: &'static str,
        name: String,
    },
}

/// What a system's dialog is asked.
#[derive(Clone, Debug)]
pub struct Dialog {
    pub title: &'static str,
    pub wanted: Wanted,
    pub folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    NoDialog,
}

/// Shows a dialog and waits for it. It is called on a thread of its own.
pub type Picker = Arc<dyn Fn(&Dialog) -> Picked + Send + Sync>;

type Use = Arc<dyn Fn(&mut Editor, PathBuf, Replace) + Send + Sync>;

/// A dialog, and what is done with its answer.
#[derive(Clone)]
pub struct PathRequest {
    pub dialog: Dialog,
    then: Use,
}

impl Editor {
    pub(super) fn request(
        &self,
        title: &'static str,
        wanted: Wanted,
        then: impl Fn(&mut Self, PathBuf, Replace) + Send + Sync + 'static,
    ) -> PathRequest {
        let beside = self.document.path().and_then(Path::parent).or(self.library.folder.as_deref());
        let folder = beside.map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
        PathRequest { dialog: Dialog { title, wanted, folder }, then: Arc::new(then) }
    }

    pub(super) fn ask_for_path(&mut self, request: PathRequest) {
        let picker = Arc::clone(&self.host.picker);
        self.start_task("Waiting for the file dialog", move |_| {
            let picked = picker(&request.dialog);
            task::then(move |editor| match picked {
                Picked::Path(path) => editor.use_path(request, path, true),
                Picked::NoDialog => editor.ask_for_typed_path(request),
                Picked::Cancelled if matches!(request.dialog.wanted, Wanted::NewFile { .. }) => {
                    editor.warn("nothing was written. If no dialog came up, use File > Save to a typed path");
                }
                Picked::Cancelled => {}
            })
        });
    }

    pub(super) fn ask_for_typed_path(&mut self, request: PathRequest) {
        let name = if let Wanted::NewFile { name, .. } = &request.dialog.wanted { name } else { "" };
        let text = request.dialog.folder.join(name).to_string_lossy().into_owned();
        self.open_prompt(Prompt::Path { request, text });
    }

    /// Takes a path as people type or paste it: in quotes, from `~`, or from the dialog's folder.
    pub fn use_typed_path(&mut self, request: PathRequest, text: &str) {
        let typed = Path::new(text.trim().trim_matches(['"', '\'']));
        let from_home = typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = from_home.unwrap_or_else(|| request.dialog.folder.join(typed));
        if path.is_dir() && matches!(request.dialog.wanted, Wanted::NewFile { .. }) {
            self.open_prompt(Prompt::Path { request, text: text.to_owned() });
            return self.fail("A file needs a name", format_args!("{} is a folder", path.display()));
        }
        self.when_free(move |editor| editor.use_path(request, path, false));
    }

    /// A system's dialog has asked about replacing the name that it gives, but not one with an extension added.
    fn use_path(&mut self, request: PathRequest, mut path: PathBuf, mut was_asked: bool) {
        let Wanted::NewFile { extension, .. } = request.dialog.wanted else {
            return (request.then)(self, path, Replace::Never);
        };
        if !path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
            path.as_mut_os_string().push(format!(".{extension}"));
            was_asked = false;
        }
        match path.exists() {
            true if !was_asked => {
                let (title, again, then) = (format!("Replace {}?", file_name(&path)), request.clone(), request.then);
                let choices = vec![
                    Choice::new("Choose another name", move |editor| editor.ask_for_path(again)),
                    Choice::new("Replace", move |editor| then(editor, path, Replace::Allowed)),
                    Choice::nothing("Cancel"),
                ];
                self.ask(title, "A file of that name exists.", choices);
            }
            exists => (request.then)(self, path, if exists { Replace::Allowed } else { Replace::Never }),
        }
    }
}
