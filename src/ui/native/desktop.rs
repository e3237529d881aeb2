//! The system's file dialogs and its trash.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use rfd::FileDialog;

use crate::editor::files::dialog::{Dialog, Picked, Wanted};
use crate::storage::{self, EXTENSIONS};

/// No person cancels a dialog this fast, so an answer within it means that none was shown.
const TOO_FAST: Duration = Duration::from_millis(500);

pub fn pick(dialog: FileDialog, Dialog { title, wanted, folder }: &Dialog) -> Picked {
    let dialog = dialog.set_title(*title).set_directory(folder);
    let began = Instant::now();
    let path = match wanted {
        Wanted::Board => with_board_filters(dialog).pick_file(),
        Wanted::Folder | Wanted::NewFolder(_) => dialog.pick_folder(),
        Wanted::NewFile { extension, name } => {
            dialog.add_filter(*extension, &[extension]).set_file_name(name).save_file()
        }
    };
    path.map_or(if began.elapsed() < TOO_FAST { Picked::NoDialog } else { Picked::Cancelled }, Picked::Path)
}

/// A board may be in a file of any name.
fn with_board_filters(dialog: FileDialog) -> FileDialog {
    // macOS offers no choice of filters: it merges them, and takes `*` for an extension.
    if cfg!(target_os = "macos") {
        return dialog;
    }
    let mut extensions = EXTENSIONS.map(str::to_owned).to_vec();
    if cfg!(unix) {
        extensions.extend(EXTENSIONS.map(str::to_uppercase));
    }
    dialog.add_filter("Boards", &extensions).add_filter("All files", &["*"])
}

pub fn move_to_trash(file: &Path) -> io::Result<()> {
    let trash = trash::TrashContext::default();
    // By default it would script the Finder, which the user must first allow.
    #[cfg(target_os = "macos")]
    let trash = {
        use trash::macos::{DeleteMethod, TrashContextExtMacos};
        let mut trash = trash;
        trash.set_delete_method(DeleteMethod::NsFileManager);
        trash
    };
    // A network drive or a memory stick may have no trash.
    trash.delete(file).or_else(|_| storage::set_aside(file))
}
