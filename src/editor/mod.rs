//! The editor without its window: the document, the tools, the commands, and the work in the background.
//!
//! An edit travels one way: input, command, document, findings, picture. The window feeds input in, calls
//! [`Editor::tick`] once a frame, and draws what it reads.

mod camera;
pub mod command;
mod dispatch;
mod document;
mod gesture;
pub mod history;
mod insight;
pub mod job;
pub mod library;
mod live;
mod opening;
pub mod paint;
pub mod picker;
mod play;
mod prefs;
mod preview;
pub mod prompt;
mod safety;
mod samples;
mod saving;
mod selection;
mod sharing;
mod task;
mod workshop;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

pub use camera::Camera;
pub use command::Command;
pub use document::{Document, file_name};
pub use paint::{Brush, Tool};
pub use play::Play;
pub use prefs::{Prefs, Theme};
pub use prompt::Prompt;
pub use samples::SAMPLES;
pub use selection::{Selection, lost_pieces};
pub use sharing::{Content, ExportForm};
pub use workshop::Workshop;

use crate::analysis::Findings;
use crate::board::{Board, Cell, Clip, Size, Symmetry, Terrain};
use crate::generate::improve::Proposal;
use crate::picture::Point;
use crate::storage::Fingerprint;
use library::{Library, Source};

/// Seconds for which a notice shows.
const NOTICE_TIME: f64 = 6.0;

/// What the editor needs of its surroundings.
#[derive(Clone)]
pub struct Host {
    pub wake: job::Wake,
    pub picker: picker::Picker,
    /// Where recovery copies are kept.
    pub recovery_folder: Option<PathBuf>,
}

/// What the editor asks of its window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    CopyText(String),
    /// Width and height, and premultiplied RGBA.
    CopyImage([usize; 2], Vec<u8>),
    /// The window answers with [`Editor::paste`].
    AskForPaste,
    Quit,
}

pub struct Editor {
    host: Host,
    pub prefs: Prefs,
    pub document: Document,
    /// The document's place in the list of boards.
    pub source: Option<Source>,
    pub live: live::Live,
    pub insight: insight::Insight,
    pub camera: Camera,
    pub library: Library,
    pub workshop: Workshop,
    pub play: Option<Play>,

    pub tool: Tool,
    pub brush: Brush,
    pub symmetry: Symmetry,
    /// In the window's points, while it is on the canvas.
    pointer: Option<Point>,
    /// The cell that keys act on. It follows clicks, and shows once the keyboard is used.
    pub cursor: Cell,
    pub shows_cursor: bool,
    gesture: Option<gesture::Gesture>,
    pub selection: Option<Selection>,
    /// The selection while it floats, with its corner.
    lifted: Option<(selection::Lifted, (i32, i32))>,
    /// The last part that was copied, and the text that it went to the clipboard as.
    clipboard: Option<(Fingerprint, Clip)>,
    /// Whether the paste that is on its way replaces the board, whatever it holds.
    pub pastes_as_board: bool,
    previews: preview::Previews,
    /// The improvement that made the present board.
    pub improvement: Option<Proposal>,
    export_form: ExportForm,

    prompts: Vec<Prompt>,
    pub notice: Option<prompt::Notice>,
    task: Option<task::Task>,
    waiting: VecDeque<task::Sequel>,
    opens_first_listed: bool,
    safety: safety::Safety,
    effects: Vec<Effect>,
    /// The time of the last tick, in seconds.
    clock: f64,
}

impl Editor {
    /// An editor on a sample board.
    pub fn new(host: Host, prefs: Prefs) -> Self {
        let source = Source::Sample(samples::FIRST_SHOWN);
        let board = source.read().map_or_else(|_| Board::empty(Size::ONE), |sample| sample.board);
        Self {
            live: live::Live::new(&board),
            library: Library::new(None, &host.wake),
            safety: safety::Safety::new(host.recovery_folder.as_deref(), &host.wake),
            document: Document::new(board, None),
            source: Some(source),
            host,
            prefs,
            insight: insight::Insight::default(),
            camera: Camera::default(),
            workshop: Workshop::default(),
            play: None,
            tool: Tool::Brush,
            brush: Brush::Ground(Terrain::Obstacle),
            symmetry: Symmetry::Off,
            pointer: None,
            cursor: Cell::default(),
            shows_cursor: false,
            gesture: None,
            selection: None,
            lifted: None,
            clipboard: None,
            pastes_as_board: false,
            previews: preview::Previews::default(),
            improvement: None,
            export_form: ExportForm::default(),
            prompts: Vec::new(),
            notice: None,
            task: None,
            waiting: VecDeque::new(),
            opens_first_listed: false,
            effects: Vec::new(),
            clock: 0.0,
        }
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    /// What is known of the present board.
    pub fn findings(&self) -> &Arc<Findings> {
        self.live.findings()
    }

    /// Takes in what has finished, and starts what is now needed. `now` is in seconds, from any start.
    pub fn tick(&mut self, now: f64) {
        // After a pause, an animation starts from its beginning.
        let seconds = (now - std::mem::replace(&mut self.clock, now)).clamp(0.0, 1.0 / 30.0);
        self.run_tasks();
        let ticks = [
            self.library.tick(),
            self.workshop.tick(),
            self.play.as_mut().map_or(Ok(()), |play| play.tick(seconds, &self.host.wake)),
        ];
        self.open_first_listed();
        self.keep_safe();
        let pursued = self.live.pursue(&self.wanted_topics(), &self.host.wake);
        ticks.into_iter().chain([pursued]).filter_map(Result::err).for_each(|crash| self.report_crash(&crash));
        self.update_preview();
        self.insight.advance_waves(seconds, self.live.findings());
        if let Some(visible) = self.camera.visible(self.board().size()) {
            self.findings().what_if().inspect(|map| map.focus(visible));
            self.findings().roles().inspect(|map| map.focus(visible));
        }
        self.notice.take_if(|notice| *notice.until.get_or_insert(now + NOTICE_TIME) <= now);
    }

    /// Whether something moves on screen, so that every frame is needed.
    pub fn is_animating(&self) -> bool {
        self.insight.playing.is_some() || self.play.as_ref().is_some_and(Play::is_animating)
    }

    /// Whether any work is under way, whose progress may show.
    pub fn is_working(&self) -> bool {
        self.task.is_some()
            || !self.waiting.is_empty()
            || self.live.is_working()
            || self.library.is_working()
            || self.previews.is_working()
            || self.safety.is_working()
            || self.workshop.progress().is_some()
            || self.play.as_ref().is_some_and(Play::is_thinking)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn set_name_and_notes(&mut self, name: String, notes: String) {
        self.change("name and notes", |board| (board.setup.name, board.setup.notes) = (name.into(), notes.into()));
    }

    /// Changes the board, as one step of the history.
    fn change(&mut self, label: &'static str, change: impl FnOnce(&mut Board)) {
        let mut board = self.board().clone();
        change(&mut board);
        self.replace_board(label, board);
    }

    fn replace_board(&mut self, label: &'static str, board: Board) {
        self.document.close_edit();
        self.show_edit(label, board);
        self.document.close_edit();
    }

    /// Changes the board, as part of an edit that is still open.
    fn show_edit(&mut self, label: &'static str, board: Board) {
        let revision = self.document.revision();
        self.document.edit(label, board);
        if self.document.revision() != revision {
            self.board_changed();
        }
    }

    /// Every change of the board ends here, so that nothing of the old one is left on show.
    fn board_changed(&mut self) {
        let (size, old_size) = (self.board().size(), self.findings().board.size());
        if self.live.follow(self.document.board()) {
            self.insight.reset();
        }
        if size != old_size {
            (self.selection, self.cursor) = (None, size.nearest(self.cursor.row.into(), self.cursor.col.into()));
            self.camera.fit();
        }
        (self.lifted, self.improvement, self.safety.is_up_to_date) = (None, None, false);
    }
}
