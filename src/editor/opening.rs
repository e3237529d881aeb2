//! Bringing another board into the window, past the one guard for unsaved changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::{Document, file_name};
use super::library::{Library, Source};
use super::picker::Wanted;
use super::play::Play;
use super::prompt::Choice;
use super::saving::Afterwards;
use super::{Command, Editor, Prompt, task};
use crate::board::{Board, Cell, Size};
use crate::format::Format;
use crate::storage::recovery::Origin;
use crate::storage::{self, Loaded};

impl Editor {
    /// Does `next`, which drops the board, once the user has saved any changes or given them up.
    pub(super) fn guard(&mut self, next: impl Fn(&mut Self) + Send + Sync + 'static) {
        self.guard_shared(Arc::new(next));
    }

    pub(super) fn guard_shared(&mut self, next: Afterwards) {
        self.release();
        if !self.document.is_unsaved() {
            return next(self);
        }
        let after_saving = Arc::clone(&next);
        let choices = vec![
            Choice::new("Save", move |editor| editor.save(Some(after_saving))),
            Choice::new("Don't save", move |editor| next(editor)),
            Choice::nothing("Cancel"),
        ];
        self.ask(self.guard_question(), "Otherwise they are lost.", choices);
    }

    /// The window is asked to close. Whatever can be cancelled is, and asking twice asks the user once.
    pub fn close(&mut self) {
        self.cancel_task();
        let question = self.guard_question();
        self.prompts.retain(|prompt| !matches!(prompt, Prompt::Question(asked) if asked.title == question));
        self.run(Command::Quit);
    }

    fn guard_question(&self) -> String {
        format!("Save changes to {}?", self.document.title())
    }

    /// Replaces the document without asking. A play-test goes on with the new board.
    pub(super) fn install(&mut self, document: Document, source: Option<Source>) {
        (self.gesture, self.document, self.source, self.cursor) = (None, document, source, Cell::default());
        self.select(None);
        self.camera.fit();
        self.board_changed();
        self.play = self.play.take().and_then(|_| Play::new(self.board()).ok());
        self.watch_file();
    }

    /// Opens a board that exists nowhere else, and then says `news`.
    pub(super) fn open_unsaved(&mut self, board: Board, news: String) {
        self.guard(move |editor| {
            editor.install(Document::unsaved(board.clone(), None), None);
            editor.tell(&news);
        });
    }

    pub fn new_board(&mut self, size: Size) {
        self.guard(move |editor| editor.install(Document::new(Board::empty(size), None), None));
    }

    pub(super) fn choose_and_open(&mut self, wanted: Wanted) {
        let title = if wanted == Wanted::Folder { "Open folder" } else { "Open" };
        self.ask_for_path(self.request(title, wanted, |editor, path, _| editor.open_path(&path)));
    }

    /// Opens a file in any format, or lists a folder.
    pub fn open_path(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if path.is_dir() {
            self.prefs.remember(&path);
            self.library = Library::new(Some(path), &self.host.wake);
            self.opens_first_listed = true;
        } else {
            self.open(Source::File(path));
        }
    }

    /// A sample opens as an untitled board.
    pub fn open(&mut self, source: Source) {
        self.when_free(move |editor| match source {
            Source::File(path) => editor.open_file(path),
            Source::Sample(_) => editor.guard(move |editor| {
                source
                    .read()
                    .into_iter()
                    .for_each(|sample| editor.install(Document::new(sample.board, None), Some(source.clone())));
            }),
        });
    }

    fn open_file(&mut self, path: PathBuf) {
        // The guard comes first: saving may change the very file that is to be opened.
        self.guard(move |editor| {
            let path = path.clone();
            editor.start_task("Opening", move |_| {
                let loaded = Loaded::read(&path);
                task::then(move |editor| match loaded {
                    Ok(loaded) => editor.show_loaded(path, loaded),
                    Err(refusal) => editor.refuse(format_args!("Could not open {}", file_name(&path)), refusal),
                })
            });
        });
    }

    fn show_loaded(&mut self, path: PathBuf, Loaded { reading, fingerprint }: Loaded) {
        self.prefs.remember(&path);
        let origin = Origin { path: path.clone(), fingerprint: Some(fingerprint), has_comments: reading.has_comments };
        self.install(Document::new(reading.board, Some(origin)), Some(Source::File(path)));
        self.notice = None;
        if reading.format != Format::Ron {
            self.tell(format_args!("Read as {}", reading.read_as));
        }
    }

    /// Shows the first board of a folder that has just been listed, unless there is work on screen.
    pub(super) fn open_first_listed(&mut self) {
        if self.opens_first_listed && !self.library.is_listing() {
            let is_known = self
                .library
                .shown()
                .iter()
                .find(|listing| !matches!(listing.card(), Some(Err(_))))
                .is_none_or(|first| first.card().is_some());
            self.opens_first_listed = !is_known;
            let is_idle = !self.document.is_unsaved()
                && self.document.path().and_then(Path::parent) != self.library.folder.as_deref();
            self.library
                .neighbour(None, 0)
                .filter(|_| is_known && is_idle)
                .into_iter()
                .for_each(|first| self.open(first));
        }
    }

    pub fn duplicate(&mut self, file: &Path) {
        match storage::duplicate(file) {
            Ok(copy) => self.tell(format_args!("Copied to {}", file_name(&copy))),
            Err(error) => self.fail(format_args!("Could not duplicate {}", file_name(file)), storage::explain(&error)),
        }
        self.library.refresh();
    }

    /// Gives a file another name in its folder. It keeps its extension, which says how it is read.
    pub fn rename(&mut self, file: &Path, name: &str) {
        let (name, title) = (name.trim(), format!("Could not rename {}", file_name(file)));
        if name.is_empty() || name.starts_with('.') || name.contains(std::path::is_separator) {
            return self.fail(title, "a name cannot be empty, start with a dot, or hold a folder");
        }
        let mut renamed = file.with_file_name(name);
        if renamed.extension() != file.extension() {
            renamed.as_mut_os_string().push(format!(".{}", file.extension().unwrap_or_default().display()));
        }
        if let Some(error) = (renamed != file).then(|| storage::rename(file, &renamed).err()).flatten() {
            return self.fail(title, storage::explain(&error));
        }
        if let Some(origin) = self.document.file.as_mut().filter(|origin| origin.path == file) {
            origin.path.clone_from(&renamed);
            self.source = Some(Source::File(renamed));
            self.watch_file();
        }
        self.library.refresh();
    }
}
