//! Saving the board, without ever costing the user something that is in the file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::file_name;
use super::library::Source;
use super::picker::{PathRequest, Wanted};
use super::prompt::Choice;
use super::{Editor, task};
use crate::format::{Format, ron};
use crate::storage::recovery::Origin;
use crate::storage::{self, Fingerprint, Replace};

/// What was waiting for the board to be saved, such as quitting.
pub(super) type Afterwards = Arc<dyn Fn(&mut Editor) + Send + Sync>;

impl Editor {
    pub(super) fn save(&mut self, next: Option<Afterwards>) {
        // A file in another format is never written over.
        let Some(origin) = self.document.file.clone().filter(|origin| Format::of(&origin.path) == Format::Ron) else {
            return self.ask_for_path(self.save_as_request(next));
        };
        self.start_errand("Saving", move |_| {
            let on_disk = Fingerprint::of_file(&origin.path);
            task::then(move |editor| match on_disk {
                Err(error) => editor.fail_to_save(&origin.path, &error),
                Ok(Some(now)) if Some(now) != origin.fingerprint => {
                    let text = format!(
                        "{} has changed on disk since it was read. Saving replaces those changes.",
                        file_name(&origin.path)
                    );
                    editor.ask_before_writing("Replace the newer file?", &text, "Replace it", origin.path, next);
                }
                Ok(Some(_)) if !editor.document.is_unsaved() => {
                    editor.tell("No changes to save");
                    next.into_iter().for_each(|next| next(editor));
                }
                Ok(Some(_)) if origin.has_comments => {
                    let text = format!("{} has comments, which saving removes.", file_name(&origin.path));
                    editor.ask_before_writing("Drop the comments?", &text, "Save without them", origin.path, next);
                }
                Ok(_) => editor.write(origin.path, Replace::Allowed, next),
            })
        });
    }

    fn ask_before_writing(
        &mut self,
        title: &str,
        text: &str,
        label: &'static str,
        path: PathBuf,
        next: Option<Afterwards>,
    ) {
        let elsewhere = self.save_as_request(next.clone());
        let choices = vec![
            Choice::new("Save as…", move |editor| editor.ask_for_path(elsewhere)),
            Choice::new(label, move |editor| editor.write(path, Replace::Allowed, next)),
            Choice::nothing("Cancel"),
        ];
        self.ask(title, text, choices);
    }

    pub(super) fn save_as_request(&self, next: Option<Afterwards>) -> PathRequest {
        self.request("Save as", self.new_file("ron"), move |editor, path, replace| {
            match editor.document.path() == Some(&path) {
                true => editor.save(next.clone()),
                false => editor.write(path, replace, next.clone()),
            }
        })
    }

    /// A file named after the present one, or after the board.
    pub(super) fn new_file(&self, extension: &'static str) -> Wanted {
        let name = self.board().setup.name.to_lowercase();
        let words: Vec<_> =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
        let stem = match self.document.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None if words.is_empty() => "board".to_owned(),
            None => words.join("-"),
        };
        Wanted::NewFile { extension, name: format!("{stem}.{extension}") }
    }

    fn write(&mut self, path: PathBuf, replace: Replace, next: Option<Afterwards>) {
        let board = self.board().clone();
        self.start_errand("Saving", move |_| {
            let text = ron::write(&board);
            let saved = storage::save(&path, text.as_bytes(), replace).map(|()| Fingerprint::of(text.as_bytes()));
            task::then(move |editor| {
                let fingerprint = match saved {
                    Ok(fingerprint) => Some(fingerprint),
                    Err(error) => return editor.fail_to_save(&path, &error),
                };
                editor.tell(format_args!("Saved {}", file_name(&path)));
                editor.prefs.remember(&path);
                editor.source = Some(Source::File(path.clone()));
                editor.document.file = Some(Origin { path, fingerprint, has_comments: false });
                editor.document.set_saved(Some(board));
                editor.watch_file();
                editor.library.refresh();
                // Painting may have gone on meanwhile, so the guard looks again.
                next.into_iter().for_each(|next| editor.guard_shared(next));
            })
        });
    }

    fn fail_to_save(&mut self, path: &Path, error: &std::io::Error) {
        let elsewhere = self.save_as_request(None);
        let text = format!(
            "{} Nothing on disk was changed, and the board is still unsaved.",
            super::prompt::sentence(storage::explain(error))
        );
        let choices =
            vec![Choice::new("Save as…", move |editor| editor.ask_for_path(elsewhere)), Choice::nothing("Cancel")];
        self.ask(format_args!("Could not save {}", file_name(path)), text, choices);
    }
}
