//! An editor with no window, and a file dialog that is scripted.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex};

use ricochet::board::Cell;
use ricochet::editor::picker::{Picked, Picker};
use ricochet::editor::{Command, Editor, Host, Prefs, Prompt};
use ricochet::picture::Point;

use super::eventually;
use super::program::Folder;

/// What the next file dialog answers. With no answer, the system has no dialog.
#[derive(Clone, Default)]
pub struct Dialogs(Arc<Mutex<Option<Picked>>>);

impl Dialogs {
    pub fn will_pick(&self, path: std::path::PathBuf) {
        *self.0.lock().unwrap() = Some(Picked::Path(path));
    }

    pub fn picker(&self) -> Picker {
        let next = self.clone();
        Arc::new(move |_| next.0.lock().unwrap().take().unwrap_or(Picked::NoDialog))
    }
}

pub struct Headless {
    editor: Editor,
    pub dialogs: Dialogs,
}

impl Deref for Headless {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        &self.editor
    }
}

impl DerefMut for Headless {
    fn deref_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }
}

pub fn at(row: u16, col: u16) -> Point {
    Point::centre_of(Cell::new(row, col))
}

impl Headless {
    /// Its recovery copies go to `recovery` in the folder.
    pub fn start(folder: &Folder) -> Self {
        let dialogs = Dialogs::default();
        Self::with_picker(folder, dialogs.picker(), dialogs)
    }

    pub fn with_picker(folder: &Folder, picker: Picker, dialogs: Dialogs) -> Self {
        let host = Host { wake: Arc::new(|| ()), picker, recovery_folder: Some(folder.path("recovery")) };
        let mut desk = Self { editor: Editor::new(host, Prefs::default()), dialogs };
        desk.settle();
        desk
    }

    pub fn opening(folder: &Folder, file: &str) -> Self {
        let mut desk = Self::start(folder);
        desk.open_path(&folder.path(file));
        desk.settle();
        desk
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, has_happened: impl Fn(&Editor) -> bool) {
        eventually(what, || {
            self.editor.tick(0.0);
            has_happened(&self.editor)
        });
    }

    pub fn settle(&mut self) {
        self.until("all work ends", |editor| !editor.is_working());
    }

    pub fn command(&mut self, command: Command) {
        self.editor.run(command);
        self.settle();
    }

    pub fn stroke(&mut self, from: Point, to: Point, erases: bool) {
        self.press(from, erases);
        self.drag(to);
        self.release();
        self.settle();
    }

    pub fn click(&mut self, row: u16, col: u16) {
        self.stroke(at(row, col), at(row, col), false);
    }

    /// The title and the text of the question on show.
    pub fn question(&self) -> String {
        match self.prompt() {
            Some(Prompt::Question(question)) => format!("{}\n{}", question.title, question.text),
            _ => String::new(),
        }
    }

    #[track_caller]
    pub fn answer(&mut self, label: &str) {
        let Some(Prompt::Question(question)) = self.take_prompt() else { panic!("nothing is asked") };
        let choice = question.choices.into_iter().find(|choice| choice.label == label);
        self.choose(choice.unwrap_or_else(|| panic!("{} has no answer {label}", question.title)));
        self.settle();
    }
}
