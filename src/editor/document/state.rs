//! A document: its parts, and how each is kept up with the board.

use std::path::Path;
use std::sync::Arc;

use super::insight::Insight;
use super::live::Live;
use super::preview::{Preview, Previewer};
use super::queue::Queue;
use super::{Buffer, Camera, DocumentId, Edited, Editing, Task};
use crate::analysis::{Findings, Route, Topic};
use crate::board::{Board, Cell, Movement};
use crate::editor::Source;
use crate::editor::import::Import;
use crate::editor::jobs::{Crash, Jobs};
use crate::editor::notice::{Notices, brief};
use crate::editor::source::file_name;
use crate::editor::tools::Toolbox;
use crate::editor::tools::hit::cell_at;
use crate::generate::improve::Proposal;
use crate::picture::{Layers, Overlays, Point, Wave};
use crate::storage::Watch;
use crate::storage::recovery::Origin;

pub struct Document {
    id: DocumentId,
    pub editing: Editing,
    pub camera: Camera,
    pub live: Live,
    pub insight: Insight,
    pub queue: Queue,
    previewer: Previewer,
    /// In the window's points, while it is on the canvas.
    pointer: Option<Point>,
    /// The improvement that made the present board.
    pub improvement: Option<Proposal>,
    /// How its board was read, until it is saved as a board file.
    pub import: Option<Import>,
    home: Home,
    /// The revision that the other parts have been brought up to.
    followed: u64,
    is_shown: bool,
}

/// Where a board can be had again.
enum Home {
    Nowhere,
    Sample(usize),
    File(Origin, Watch),
}

impl Document {
    pub fn new(buffer: Buffer) -> Self {
        Self {
            id: DocumentId::new(),
            live: Live::new(buffer.board()),
            followed: buffer.revision(),
            editing: Editing::new(buffer),
            camera: Camera::default(),
            insight: Insight::default(),
            queue: Queue::default(),
            previewer: Previewer::default(),
            pointer: None,
            improvement: None,
            import: None,
            home: Home::Nowhere,
            is_shown: false,
        }
    }

    pub fn sample(index: usize, board: Board) -> Self {
        Self { home: Home::Sample(index), ..Self::new(Buffer::new(board)) }
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    pub fn board(&self) -> &Board {
        self.editing.board()
    }

    pub fn is_unsaved(&self) -> bool {
        self.editing.buffer().is_unsaved()
    }

    pub fn revision(&self) -> u64 {
        self.editing.buffer().revision()
    }

    /// Whether closing it would lose nothing, not even a history.
    pub fn is_untouched(&self) -> bool {
        self.revision() == 0 && !self.is_unsaved() && self.queue.is_idle()
    }

    /// The file's name, or else the board's, or "Untitled".
    pub fn title(&self) -> String {
        let name = match (self.path(), brief(&self.board().setup.name, 60)) {
            (Some(path), _) => file_name(path),
            (None, name) if name.trim().is_empty() => "Untitled".to_owned(),
            (None, name) => name,
        };
        match self.import.as_ref().and_then(|import| import.part) {
            Some(part) => format!("{name} ({})", part + 1),
            None => name,
        }
    }

    /// Which board of its file it is, from 0.
    pub fn part(&self) -> usize {
        self.import.as_ref().and_then(|import| import.part).unwrap_or(0)
    }

    /// The file, as it was when it was last read or written.
    pub fn origin(&self) -> Option<&Origin> {
        if let Home::File(origin, _) = &self.home { Some(origin) } else { None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin().map(|origin| &*origin.path)
    }

    /// Its place in the list of boards. Of several boards in one file, the first has it.
    pub fn source(&self) -> Option<Source> {
        match &self.home {
            Home::Nowhere => None,
            Home::Sample(index) => Some(Source::Sample(*index)),
            Home::File(origin, _) => (self.part() == 0).then(|| Source::File(origin.path.clone())),
        }
    }

    pub fn set_file(&mut self, origin: Origin, watch: Watch) {
        self.home = Home::File(origin, watch);
    }

    /// Whether the file has changed on disk since this was last asked.
    pub fn take_file_change(&mut self) -> bool {
        matches!(&self.home, Home::File(_, watch) if watch.take_change())
    }

    /// What is known of the present board.
    pub fn findings(&self) -> &Arc<Findings> {
        self.live.findings()
    }

    /// The solution on show.
    pub fn route(&self) -> Option<&Arc<Route>> {
        self.insight.other.as_ref().map(|(_, route)| route).or(self.findings().route())
    }

    /// Steps one move on or back in the solution on show. Before the first lies the board as it is edited.
    pub fn step_through_moves(&mut self, forwards: bool) {
        let Some(route) = self.route().cloned() else { return };
        let made = self.insight.stepped_to.map_or(0, |index| index + 1);
        let made = if forwards { made + 1 } else { made.saturating_sub(1) };
        self.insight.stepped_to = made.min(route.path.moves.len()).checked_sub(1);
        if let Some(index) = self.insight.stepped_to {
            self.bring_into_view(route.path.moves[index].to);
        }
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.previewer.preview()
    }

    /// What is drawn over the board.
    pub fn overlays(&self, layers: Layers) -> Overlays<'_> {
        let mut overlays = Overlays::of(self.findings(), layers, self.wave());
        overlays.route = overlays.route.and(self.route().map(|route| &**route));
        overlays.shows_locks = true;
        overlays.lit_move = self.insight.lit_move();
        overlays.ghost = self.preview().and_then(|preview| preview.new_path.as_ref());
        overlays.way = self.preview().and_then(|preview| preview.way_here.as_ref());
        if let Some(doom) = overlays.traps.and(self.preview()).and_then(|preview| preview.doom.as_ref()) {
            overlays.way = Some(&doom.way);
            overlays.fatal_move = Some(doom.fatal_move);
        }
        overlays
    }

    /// How the stops are shown.
    pub fn wave(&self) -> Wave {
        let is_maze = self.board().setup.movement == Movement::Walk;
        Wave { in_cells: self.insight.wave.in_cells && is_maze, ..self.insight.wave }
    }

    /// Where the pointer is, in the window's points. Moving it puts the cell cursor away.
    pub fn point_at(&mut self, pointer: Option<Point>) {
        if pointer != self.pointer && pointer.is_some() && !self.editing.is_dragging() {
            self.editing.hide_cursor();
        }
        self.pointer = pointer;
    }

    /// The point in question, in columns and rows: the cell cursor while it shows, or else the pointer.
    pub fn focus_point(&self) -> Option<Point> {
        let pointer = self.pointer.map(|pointer| self.camera.frame(self.board().size()).on_board(pointer));
        self.editing.shown_cursor().map(Point::centre_of).or(pointer)
    }

    pub fn focus_cell(&self) -> Option<Cell> {
        cell_at(self.board().size(), self.focus_point()?)
    }

    /// Zooms on the point in question, or else on the middle of the canvas.
    pub fn zoom(&mut self, factor: f32) {
        let size = self.board().size();
        let focus = self.focus_point().map(|point| self.camera.frame(size).point(point));
        self.camera.zoom(size, factor, focus.unwrap_or(self.camera.window.centre()));
    }

    /// Pans as little as will bring `cell` into view.
    pub fn bring_into_view(&mut self, cell: Cell) {
        self.camera.follow(self.board().size(), cell);
    }

    /// Leaves nothing of an earlier board on show.
    pub fn follow_board(&mut self, jobs: &Jobs) {
        if self.followed == self.revision() {
            return;
        }
        self.followed = self.revision();
        self.improvement = None;
        if self.board().size() != self.findings().board.size() {
            self.camera.fit();
        }
        if self.live.follow(self.editing.board(), jobs) {
            self.insight.reset();
        }
        self.previewer = Previewer::default();
    }

    pub fn start(&mut self, task: Task, jobs: &Jobs) {
        self.follow_board(jobs);
        self.queue.start(task, self.board().clone(), Arc::clone(self.live.findings()), jobs);
    }

    /// Makes the change that a task has worked out. Only the name and the notes can have changed meanwhile.
    pub fn take_edit(&mut self, edited: Edited, jobs: &Jobs, notices: &mut Notices) {
        let before = self.board().clone();
        let mut replace = |label, mut board: Board| {
            board.take_name_and_notes(&before);
            self.editing.replace(label, board);
        };
        match edited {
            Edited::Board { label, board, news } => {
                replace(label, board);
                if let Some(news) = news {
                    notices.tell(news);
                }
                self.editing.mention_lost_pieces(before.pieces(), notices);
            }
            Edited::Selection { label, floating } => self.editing.put_down(label, floating, notices),
            Edited::Improvement(proposal) => {
                replace("improvement", proposal.board.clone());
                self.follow_board(jobs);
                if let Some(&cell) = proposal.changed.first() {
                    self.bring_into_view(cell);
                }
                self.improvement = Some(proposal);
                notices.clear();
            }
        }
    }

    /// Works out what is on screen. `layers` is `None` during a play-test or a lesson.
    pub fn show(&mut self, layers: Option<Layers>, jobs: &Jobs) -> Result<(), Crash> {
        self.is_shown = true;
        self.live.pursue(&self.wanted_topics(layers), jobs)?;
        let findings = self.live.findings();
        self.insight.follow_lit_move(self.route().cloned(), findings);
        if let Some(visible) = self.camera.visible(self.board().size()) {
            if let Some(map) = findings.what_if() {
                map.focus(visible);
            }
            if let Some(map) = findings.roles() {
                map.focus(visible);
            }
            if let Some(map) = findings.parts() {
                map.focus(visible);
            }
        }
        Ok(())
    }

    fn wanted_topics(&self, layers: Option<Layers>) -> Vec<Topic> {
        let mut topics = vec![Topic::Stops, Topic::Solution, Topic::Turning];
        let is_dragging = self.editing.is_dragging();
        // On a large board, the rest would only take cores from the stroke that is about to outdate it.
        if let Some(layers) = layers.filter(|_| !(is_dragging && self.board().size().count() > 300 * 300)) {
            let is_stop = |cell| self.findings().survey().is_some_and(|survey| survey.stops.contains(cell));
            topics.extend([Topic::Figures, Topic::Traps, Topic::Needs, Topic::Reason, Topic::Repairs]);
            topics.extend([Topic::Targets]);
            topics.extend((!is_dragging && self.focus_cell().is_some_and(is_stop)).then_some(Topic::MovesLeft));
            topics.extend(layers.topics());
        }
        topics
    }

    /// Previews a click with `toolbox` on the cell in focus, if the board `takes_clicks`.
    pub fn preview_click(&mut self, toolbox: Toolbox, takes_clicks: bool, jobs: &Jobs) -> Result<(), Crash> {
        let is_free = takes_clicks
            && self.insight.wave.front.is_none()
            && !self.editing.is_dragging()
            && self.queue.is_idle()
            && self.insight.lit_move().is_none();
        self.previewer.follow(
            self.focus_point().filter(|_| is_free),
            self.editing.board(),
            self.live.findings(),
            toolbox,
            jobs,
        )
    }

    /// A hidden document does no work of its own accord, and holds no large tables.
    pub fn hide(&mut self, jobs: &Jobs) {
        self.editing.release(&mut Notices::default());
        if std::mem::take(&mut self.is_shown) {
            self.live.rest(jobs);
            self.previewer = Previewer::default();
            self.pointer = None;
        }
    }

    pub fn is_working(&self) -> bool {
        !self.queue.is_idle() || self.live.is_working() || self.previewer.is_working()
    }
}
