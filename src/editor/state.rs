//! The editor's parts, and what views may read of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::command::Mode;
use super::compare::Comparison;
use super::document::Buffer;
use super::files::dialog::Picker;
use super::files::{Files, Open, Trash};
use super::game::{Practice, Shelf};
use super::generator::Generator;
use super::import::Trial;
use super::jobs::Jobs;
use super::lesson::{Lesson, Subject};
use super::library::Library;
use super::notice::{Notice, Notices};
use super::prompt::{ExportForm, PackForm, Prompts};
use super::source::FIRST_SHOWN;
use super::tabs::Tabs;
use super::tools::{Clipboard, Toolbox};
use super::workspace::Workspace;
use super::{Document, DocumentId, Effect, Play, Prefs, Prompt, Screen, SidePanel, Source, Tour};
use crate::analysis::Findings;
use crate::board::{Board, Size};
use crate::picture::{Layers, Overlays, Wave};
use crate::storage::Watcher;

/// What the editor needs of its surroundings.
#[derive(Clone)]
pub struct Host {
    pub jobs: Jobs,
    pub picker: Picker,
    pub trash: Trash,
    /// Where recovery copies and the board game's quarters are kept.
    pub data_folder: Option<PathBuf>,
}

pub struct Editor {
    pub(super) workspace: Workspace,
    pub(super) files: Files,
    pub(super) toolbox: Toolbox,
    pub(super) clipboard: Clipboard,
    pub(super) generator: Generator,
    /// It goes on with whichever board is shown.
    pub(super) play: Option<Play>,
    /// While the pack is being played.
    pub(super) tour: Option<Tour>,
    pub(super) practice: Option<Practice>,
    pub(super) lesson: Option<Lesson>,
    /// The whole pack takes the place of the board.
    pub(super) shows_overview: bool,
    pub(super) comparison: Option<Comparison>,
    pub(super) trial: Trial,
    pub(super) last_export: ExportForm,
    pub(super) last_pack_export: PackForm,
    pub(super) screen: Screen,
    /// The time of the last tick, in seconds.
    pub(super) clock: f64,
}

impl Editor {
    /// An editor on a file or a folder; with none, on what was open the last time, or else on a sample.
    pub fn new(host: Host, prefs: Prefs, path: Option<&Path>) -> Self {
        let sample = match Source::Sample(FIRST_SHOWN).read(&prefs.legends) {
            Ok(sample) => Document::sample(FIRST_SHOWN, sample.board),
            Err(_) => Document::new(Buffer::new(Board::empty(Size::ONE))),
        };
        let Host { jobs, picker, trash, data_folder } = host;
        let wake = jobs.waker();
        let mut files = Files::new(picker, trash, data_folder.as_deref(), &jobs);
        let watcher = Watcher::new(move || wake());
        let last_time = prefs.arrangement.clone();
        let mut workspace = Workspace {
            tabs: Tabs::new(sample),
            library: Library::new(None, &watcher),
            shelf: Shelf::default(),
            prefs,
            prompts: Prompts::default(),
            notices: Notices::default(),
            effects: Vec::new(),
            jobs,
            watcher,
        };
        match path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned())) {
            Some(folder) if folder.is_dir() => files.open_path(&folder, &mut workspace),
            Some(file) => files.open(Open::First(file), &mut workspace),
            None => {
                workspace.list(last_time.folder.as_deref().filter(|folder| folder.is_dir()));
                files.open(Open::AtStart(last_time), &mut workspace);
            }
        }
        Self {
            workspace,
            files,
            toolbox: Toolbox::default(),
            clipboard: Clipboard::default(),
            generator: Generator::default(),
            play: None,
            tour: None,
            lesson: None,
            practice: None,
            shows_overview: false,
            comparison: None,
            trial: Trial::default(),
            last_export: ExportForm::default(),
            last_pack_export: PackForm::default(),
            screen: Screen::default(),
            clock: 0.0,
        }
    }

    /// The open documents, in the order of their tabs.
    pub fn documents(&self) -> &[Document] {
        self.workspace.tabs.all()
    }

    /// The one that is shown.
    pub fn document(&self) -> &Document {
        self.workspace.tabs.active()
    }

    pub fn document_by_id(&self, id: DocumentId) -> Option<&Document> {
        self.workspace.tabs.get(id)
    }

    /// The one whose tab the next board from the list would take.
    pub fn browsed(&self) -> Option<&Document> {
        self.workspace.tabs.browsing()
    }

    pub fn board(&self) -> &Board {
        self.document().board()
    }

    /// What the canvas shows: the board, or what play or the lit move has made of it.
    pub fn shown_board(&self) -> &Board {
        self.play().map(Play::shown_board).or(self.document().insight.board_by_then()).unwrap_or(self.board())
    }

    /// What is known of the board that is shown.
    pub fn findings(&self) -> &Arc<Findings> {
        self.document().findings()
    }

    /// What is drawn over the board now. A play-test gives nothing away, and a lesson only what it has come to.
    pub fn overlays(&self) -> Overlays<'_> {
        let document = self.document();
        match (self.mode(), self.lesson().and_then(Lesson::progress)) {
            (Mode::Teaching, Some(progress)) => {
                let wave = Wave { front: Some(progress.depth()), ..document.wave() };
                let stops = Overlays::of(document.findings(), Layers::default(), wave);
                let is_traced = progress.is_over() && !document.board().has_helpers();
                Overlays { route: document.findings().route().filter(|_| is_traced).map(|route| &**route), ..stops }
            }
            (Mode::Editing, _) => document.overlays(self.prefs().layers),
            _ => Overlays::default(),
        }
    }

    pub fn toolbox(&self) -> Toolbox {
        self.toolbox
    }

    pub fn library(&self) -> &Library {
        &self.workspace.library
    }

    /// The kept quarters, as they were when a form last asked for them.
    pub fn shelf(&self) -> &Shelf {
        &self.workspace.shelf
    }

    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// Neither the overview nor the number puzzle takes its place.
    pub fn shows_board(&self) -> bool {
        !self.shows_overview && !self.lesson().is_some_and(|lesson| matches!(lesson.subject(), Subject::Numbers(_)))
    }

    pub fn shows_overview(&self) -> bool {
        self.shows_overview
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    /// What comes of the legend that is being filled in.
    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn prefs(&self) -> &Prefs {
        &self.workspace.prefs
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn is_folded(&self, panel: SidePanel) -> bool {
        self.prefs().layout.is_folded(panel, self.screen) && !(panel == SidePanel::Right && self.needs_the_panel())
    }

    /// Whether what is going on cannot be done without the right panel.
    pub fn needs_the_panel(&self) -> bool {
        self.practice.is_some() || self.lesson.is_some()
    }

    /// The prompt on show.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.workspace.prompts.shown()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.workspace.notices.current()
    }

    /// What is being waited for, and whether it can be cancelled.
    pub fn busy(&self) -> Option<(&'static str, bool)> {
        self.document().queue.task_label().map(|label| (label, true)).or(self.files.busy())
    }

    /// Whether something moves on screen, so that every frame is needed.
    pub fn is_animating(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.is_running) || self.play().is_some_and(Play::is_animating)
    }

    /// Whether any work is under way, whose progress may show.
    pub fn is_working(&self) -> bool {
        self.documents().iter().any(Document::is_working)
            || self.files.is_working()
            || self.trial.is_working()
            || self.lesson().is_some_and(Lesson::is_working)
            || self.tour().is_some_and(|tour| tour.is_arriving)
            || self.library().is_working()
            || self.generator.progress().is_some()
            || self.play().is_some_and(Play::is_thinking)
            || self.comparison().is_some_and(Comparison::is_working)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.workspace.effects)
    }
}
