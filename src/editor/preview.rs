//! What pointing at a cell tells: what a click would do there, and the best way to a stop.

use std::sync::Arc;
use std::time::Duration;

use super::Editor;
use super::job::Job;
use super::paint::{Brush, Ink, Tool, cell_at, edge_at};
use crate::analysis::{Findings, Route, Topic, plural};
use crate::board::{Board, Cell, Edge, Terrain};
use crate::picture::Point;
use crate::search::{self, Budget, Outcome};

/// How long a board with helpers is searched for the sake of a label.
const TIME: Duration = Duration::from_secs(2);

/// All that a preview depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Question {
    serial: u64,
    cell: Cell,
    edge: Option<Edge>,
    /// `None` where a click would not paint.
    click: Option<(Ink, Tool)>,
}

#[derive(Debug, Default)]
pub struct Preview {
    /// The board to show for a click, and what to say of it, such as "Obstacle here: 9 moves".
    pub click: Option<(Board, String)>,
    /// The best path after that click, where it is another one.
    pub new_path: Option<Route>,
    /// If the cell is a stop: the best way there.
    pub way_here: Option<Route>,
}

#[derive(Default)]
pub(super) struct Previews {
    question: Option<Question>,
    job: Option<Job<Preview>>,
    answer: Option<Preview>,
}

impl Previews {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

impl Editor {
    /// The point in question, in columns and rows: the cell cursor while it shows, or else the pointer.
    pub fn focus_point(&self) -> Option<Point> {
        let pointer = self.pointer.map(|pointer| self.camera.frame(self.board().size()).on_board(pointer));
        if self.shows_cursor { Some(Point::centre_of(self.cursor)) } else { pointer }
    }

    pub fn focus_cell(&self) -> Option<Cell> {
        cell_at(self.board().size(), self.focus_point()?)
    }

    /// The preview of the cell in focus on the present board.
    pub fn preview(&self) -> Option<&Preview> {
        self.previews.answer.as_ref().filter(|_| self.previews.question == self.question())
    }

    fn question(&self) -> Option<Question> {
        let is_free = self.play.is_none() && !self.is_dragging() && self.prompt().is_none() && self.task.is_none();
        let (cell, point, board) = (self.focus_cell().filter(|_| is_free)?, self.focus_point()?, self.board());
        let edge = edge_at(board.size(), point, 1.0);
        // Over what the brush paints, the question is what erasing it would do.
        let is_painted = match self.brush {
            Brush::Wall => edge.is_some_and(|edge| board.grid()[edge.cell].has_wall(edge.side)),
            brush => brush == Brush::Ground(board.terrain(cell)),
        };
        let ink = self.ink(is_painted);
        let means_edge = ink.brush == Brush::Wall || (ink.erases && Brush::at(board, point) == Some(Brush::Wall));
        let paints =
            !matches!(self.tool, Tool::Select | Tool::Pick) && (means_edge || board.pieces().at(cell).is_none());
        Some(Question {
            serial: self.live.serial(),
            cell,
            edge: edge.filter(|_| means_edge),
            click: paints.then_some((ink, self.tool)),
        })
    }

    pub(super) fn update_preview(&mut self) {
        let question = self.question().filter(|_| self.findings().is_settled(Topic::Stops));
        let mut patience = Duration::ZERO;
        if question != self.previews.question {
            let asked = question.zip(self.focus_point()).map(|(question, point)| {
                let findings = Arc::clone(self.findings());
                Job::start(&self.host.wake, Budget::default().within(TIME), move |budget| {
                    answer(&findings, question, point, budget)
                })
            });
            self.previews = Previews { question, job: asked, answer: None };
            patience = Duration::from_micros(if self.board().size().count() <= 100 * 100 { 1500 } else { 0 });
        }
        if let Some(result) = self.previews.job.as_ref().and_then(|job| job.wait(patience)) {
            self.previews.job = None;
            self.previews.answer = result.inspect_err(|crash| self.report_crash(crash)).ok();
        }
    }
}

fn answer(findings: &Findings, Question { cell, click, .. }: Question, point: Point, budget: &Budget) -> Preview {
    let size = findings.board.size();
    let way_here = findings
        .survey()
        .and_then(|survey| survey.stops.path_to(&survey.rules, cell))
        .map(|path| Route::new(path, size));
    let mut preview = Preview { way_here, ..Preview::default() };
    let (Some((ink, tool)), mut board) = (click, findings.board.clone()) else { return preview };
    let is_fill = tool == Tool::Fill && ink.piece(&board).is_none() && ink.terrain().is_some();
    let painted =
        if is_fill { ink.fill(&mut board, cell, budget).is_ok() } else { ink.click(&mut board, point).is_ok() };
    if !painted || board == findings.board || budget.check().is_err() {
        return preview;
    }

    let action = match ink.brush {
        _ if ink.erases && tool == Tool::Eraser => "Erased",
        _ if ink.erases => "Without it (right-click)",
        _ if is_fill => "Filled",
        Brush::Ground(Terrain::Obstacle) => "Obstacle here",
        Brush::Ground(Terrain::Pit) => "Pit here",
        Brush::Ground(_) => "Rough ground here",
        Brush::Wall => "Wall here",
        Brush::Robot => "Robot here",
        Brush::Goal => "Goal here",
        Brush::Helper => "Helper here",
    };
    let verdict = match search::solve(&board, budget) {
        Ok(Outcome::Solved(path)) => {
            let verdict = plural(path.move_count(), "move");
            preview.new_path = findings.route().is_none_or(|route| *route.path != path).then(|| Route::new(path, size));
            verdict
        }
        Ok(Outcome::Unsolvable) => "unsolvable".to_owned(),
        Ok(Outcome::GaveUp { at_least, .. }) => format!("at least {}", plural(at_least, "move")),
        Err(lack) => lack.to_string(),
    };
    // What has just been painted must not look erased.
    let shown = if ink.erases && tool != Tool::Eraser { findings.board.clone() } else { board };
    preview.click = Some((shown, format!("{action}: {verdict}")));
    preview
}
