//! An editor with no window, a file dialog that is scripted, and ways to hold its work half way.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use ricochet::board::{Board, Cell};
use ricochet::editor::files::Trash;
use ricochet::editor::files::dialog::{Picked, Picker};
use ricochet::editor::jobs::{Job, Jobs, Lane};
use ricochet::editor::{Command, Editor, Form, Host, Input, Pointer, Prefs, Prompt, Reply};
use ricochet::format::ron;
use ricochet::picture::Point;

use super::eventually;
use super::program::Folder;

/// What the next file dialogs answer. With no answer left, the system has no dialog.
#[derive(Clone, Default)]
pub struct Dialogs(Arc<Mutex<VecDeque<Picked>>>);

impl Dialogs {
    pub fn will_answer(&self, picked: Picked) {
        self.0.lock().unwrap().push_back(picked);
    }

    pub fn will_pick(&self, path: PathBuf) {
        self.will_answer(Picked::Path(path));
    }

    pub fn picker(&self) -> Picker {
        let next = self.clone();
        Arc::new(move |_| next.0.lock().unwrap().pop_front().unwrap_or(Picked::NoDialog))
    }
}

/// A trash that is `.trash` in the folder.
pub fn trash_in(folder: &Folder) -> Trash {
    let trash = folder.path(".trash");
    Arc::new(move |file| {
        std::fs::create_dir_all(&trash)?;
        std::fs::rename(file, trash.join(file.file_name().unwrap()))
    })
}

/// Keeps all threads of a lane busy until it is dropped, so that the editor's work there stays unfinished.
pub struct Hold {
    _blockers: Vec<(Sender<()>, Job<()>)>,
}

impl Hold {
    pub fn new(jobs: &Jobs, lane: Lane) -> Self {
        let block = |_| {
            let (release, released) = mpsc::channel();
            (release, jobs.start(lane, move |_| released.recv().unwrap_or_default()))
        };
        Self { _blockers: (0..lane.threads()).map(block).collect() }
    }
}

pub struct Headless {
    editor: Editor,
    pub dialogs: Dialogs,
    pub jobs: Jobs,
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
        Self::with(folder, None, Prefs::default(), None)
    }

    pub fn opening(folder: &Folder, file: &str) -> Self {
        Self::with(folder, None, Prefs::default(), Some(folder.path(file)))
    }

    /// With this board open as `a.ron`.
    pub fn showing(board: &Board) -> (Self, Folder) {
        let folder = Folder::with(&[("a.ron", &ron::write(board))]);
        (Self::opening(&folder, "a.ron"), folder)
    }

    pub fn with(folder: &Folder, picker: Option<Picker>, prefs: Prefs, path: Option<PathBuf>) -> Self {
        let dialogs = Dialogs::default();
        let jobs = Jobs::new(Arc::new(|| ()));
        let picker = picker.unwrap_or(dialogs.picker());
        let host = Host { jobs: jobs.clone(), picker, trash: trash_in(folder), data_folder: Some(folder.path("")) };
        let mut desk = Self { editor: Editor::new(host, prefs, path.as_deref()), dialogs, jobs };
        desk.settle();
        desk
    }

    pub fn hold(&self, lane: Lane) -> Hold {
        Hold::new(&self.jobs, lane)
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, has_happened: impl Fn(&Editor) -> bool) {
        eventually(what, || {
            self.editor.tick(0.0);
            has_happened(&self.editor)
        });
    }

    pub fn settle(&mut self) {
        self.until("all work ends", |editor| !editor.is_working() && editor.busy().is_none());
    }

    /// Sends input, and waits for all that it leads to.
    pub fn input(&mut self, input: impl Into<Input>) {
        self.editor.send(input);
        self.settle();
    }

    pub fn commands(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.input(command);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.input(Input::Paste { text: text.to_owned(), as_board: false });
    }

    /// Opens a form with `command`, changes it, and accepts it.
    pub fn fill_in(&mut self, command: Command, change: impl FnOnce(&mut Form)) {
        self.send(command);
        self.accept_form(change);
    }

    #[track_caller]
    pub fn accept_form(&mut self, change: impl FnOnce(&mut Form)) {
        let Some(Prompt::Form(mut form)) = self.prompt().cloned() else { panic!("no form is open") };
        change(&mut form);
        self.send(Input::FillIn(form));
        self.input(Reply::ACCEPT);
    }

    /// A stroke, without waiting for what follows.
    pub fn draw(&mut self, from: Point, to: Point, erases: bool) {
        for pointer in [Pointer::Press { point: from, erases }, Pointer::Drag(to), Pointer::Release] {
            self.send(pointer);
        }
    }

    pub fn stroke(&mut self, from: Point, to: Point, erases: bool) {
        self.draw(from, to, erases);
        self.settle();
    }

    pub fn click(&mut self, row: u16, col: u16) {
        self.stroke(at(row, col), at(row, col), false);
    }

    pub fn is_unsaved(&self) -> bool {
        self.document().is_unsaved()
    }

    /// The tabs' titles, with a star on those that are unsaved and brackets around the one that is shown.
    pub fn tabs(&self) -> String {
        let tabs = self.documents().iter().map(|document| {
            let title = document.title() + if document.is_unsaved() { "*" } else { "" };
            if document.id() == self.document().id() { format!("[{title}]") } else { title }
        });
        tabs.collect::<Vec<_>>().join(" ")
    }

    pub fn news(&self) -> &str {
        self.notice().map_or("", |notice| &notice.text)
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
        let Some(Prompt::Question(question)) = self.prompt() else { panic!("nothing is asked") };
        let index = question.labels().iter().position(|&other| other == label);
        let index = index.unwrap_or_else(|| panic!("{} has no answer {label}", question.title));
        self.input(Reply::Button(index));
    }
}
