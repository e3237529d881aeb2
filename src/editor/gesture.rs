//! Pressing, dragging and letting go on the board. Points are in columns and rows.

use super::paint::{Brush, Ink, Tool, cell_at, nearest_cell};
use super::selection::{Lifted, Selection};
use super::{Command, Editor, task};
use crate::board::{Area, Board, Cell, Dir, Edge, Piece, Terrain};
use crate::picture::Point;

/// A drag under way.
#[derive(Debug)]
pub(super) struct Gesture {
    kind: Kind,
    /// The board as it was at the press.
    base: Board,
    start: Point,
    last: Point,
    has_left_its_cell: bool,
    /// Begun with Enter, so the cell cursor drags it.
    by_keyboard: bool,
}

#[derive(Debug)]
enum Kind {
    Freehand(Ink),
    Shape(Ink, Tool),
    Carry(Piece),
    Marquee,
    /// The selection, and where its corner was.
    Shift(Box<Lifted>, (i32, i32)),
}

impl Editor {
    /// What the tools paint with now.
    pub(super) fn ink(&self, erases: bool) -> Ink {
        let brush = if self.tool == Tool::Eraser { Brush::Ground(Terrain::Floor) } else { self.brush };
        Ink { brush, erases: erases || self.tool == Tool::Eraser, symmetry: self.symmetry }
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// A button goes down: the secondary one `erases`.
    pub fn press(&mut self, point: Point, erases: bool) {
        self.release();
        if self.prompt().is_some() || self.task.as_ref().is_some_and(|task| task.holds_the_board) {
            return;
        }
        if let Some(play) = self.play.as_mut().filter(|_| !erases) {
            play.click(point);
        }
        let (size, ink) = (self.board().size(), self.ink(erases));
        let under = cell_at(size, point).filter(|_| self.play.is_none());
        if self.play.is_some()
            || (under.is_none() && (ink.piece(self.board()).is_some() || matches!(self.tool, Tool::Fill | Tool::Pick)))
        {
            return;
        }
        self.document.close_edit();
        (self.cursor, self.shows_cursor) = (nearest_cell(size, point), false);

        let is_in_selection = under.is_some_and(|cell| {
            self.selection.is_some_and(|selection| !selection.is_inverted && selection.area.contains(cell))
        });
        // A wall can be drawn right beside a piece.
        let on_body = |&cell: &Cell| ink.brush != Brush::Wall || (point - Point::centre_of(cell)).length() < 0.33;
        let held = under.filter(on_body).and_then(|cell| self.board().pieces().at(cell)).filter(|_| !erases);
        let kind = match (self.tool, held) {
            (Tool::Select, _) if is_in_selection && !erases => match self.lift() {
                Some((lifted, corner)) => Kind::Shift(Box::new(lifted), corner),
                None => return,
            },
            (Tool::Pick, Some(piece)) => {
                self.pick(point);
                Kind::Carry(piece)
            }
            (_, Some(piece)) => Kind::Carry(piece),
            (Tool::Pick, None) if !erases => return self.pick(point),
            (Tool::Select, None) if !erases => Kind::Marquee,
            _ if ink.piece(self.board()).is_some() => Kind::Carry(ink.piece(self.board()).unwrap_or(Piece::Robot)),
            (Tool::Fill, None) if ink.terrain().is_some() => return self.fill(ink, self.cursor),
            (Tool::Line | Tool::Rectangle | Tool::Block, None) => Kind::Shape(ink, self.tool),
            _ => Kind::Freehand(ink),
        };

        let mut board = self.board().clone();
        let (is_new_piece, base) = (matches!(kind, Kind::Carry(_)) && held.is_none(), board.clone());
        if matches!(kind, Kind::Freehand(_)) || is_new_piece {
            if let Err(refusal) = ink.click(&mut board, point) {
                return self.warn(refusal);
            }
            self.show_edit(if is_new_piece { "move piece" } else { "stroke" }, board);
        }
        self.gesture =
            Some(Gesture { kind, base, start: point, last: point, has_left_its_cell: false, by_keyboard: false });
        self.follow(point);
    }

    /// Where the pointer is, in the window's points. Moving it puts the cell cursor away.
    pub fn point_at(&mut self, point: Option<Point>) {
        if self.pointer != point {
            self.pointer = point;
            self.shows_cursor &= point.is_none() || self.is_dragging();
        }
    }

    /// The pointer moves with a button down.
    pub fn drag(&mut self, point: Point) {
        let moved =
            |gesture: &Gesture| matches!(gesture.kind, Kind::Freehand(_)) || gesture.last.row_col() != point.row_col();
        if self.gesture.as_ref().is_some_and(|gesture| !gesture.by_keyboard && gesture.last != point && moved(gesture))
        {
            self.follow(point);
        }
    }

    fn follow(&mut self, point: Point) {
        let Some(mut gesture) = self.gesture.take() else { return };
        let (size, (from, to)) = (gesture.base.size(), (gesture.start.row_col(), point.row_col()));
        let area = Area::between(nearest_cell(size, gesture.start), nearest_cell(size, point));
        gesture.has_left_its_cell |= from != to;
        let mut board = gesture.base.clone();
        match &gesture.kind {
            Kind::Freehand(_) if point == gesture.last => {}
            Kind::Freehand(ink) => {
                board = self.board().clone();
                ink.drag(&mut board, gesture.last, point);
                self.show_edit("stroke", board);
            }
            Kind::Shape(ink, tool) => {
                if *tool == Tool::Line {
                    ink.line(&mut board, gesture.start, point)
                } else {
                    ink.rectangle(&mut board, area, *tool == Tool::Block)
                }
                self.show_edit("shape", board);
            }
            // Over another robot, a piece stays where it last could stand.
            Kind::Carry(piece) => {
                if board.place(*piece, nearest_cell(size, point)).is_ok() {
                    self.show_edit("move piece", board);
                }
            }
            Kind::Marquee => self.select(gesture.has_left_its_cell.then_some(Selection::of(area))),
            Kind::Shift(lifted, corner) if gesture.has_left_its_cell => {
                self.put_down(Lifted::clone(lifted), (corner.0 + to.0 - from.0, corner.1 + to.1 - from.1), "move");
            }
            Kind::Shift(..) => {}
        }
        (self.cursor, gesture.last) = (nearest_cell(size, point), point);
        self.gesture = Some(gesture);
    }

    /// The button comes up.
    pub fn release(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        // Strokes skip pieces, but a click that erases takes the one under it.
        let erases = match gesture.kind {
            Kind::Freehand(ink) | Kind::Shape(ink, _) => ink.erases && *self.board() == gesture.base,
            Kind::Carry(_) => self.tool == Tool::Eraser,
            Kind::Marquee | Kind::Shift(..) => false,
        };
        if let Some(cell) = cell_at(gesture.base.size(), gesture.start).filter(|_| erases && !gesture.has_left_its_cell)
        {
            self.remove_piece_at(cell);
        }
        self.document.close_edit();
        self.mention_lost_pieces(gesture.base.pieces(), matches!(gesture.kind, Kind::Shift(..)));
    }

    /// Puts the board back as it was at the press. Returns whether there was a gesture.
    pub(super) fn cancel_gesture(&mut self) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        self.document.revert_edit();
        self.board_changed();
        if let Kind::Shift(lifted, corner) = gesture.kind {
            self.select(lifted.clip.board.size().area().shifted(corner, gesture.base.size()).map(Selection::of));
        }
        true
    }

    pub(super) fn remove_piece_at(&mut self, cell: Cell) {
        let top = self.board().pieces().at(cell);
        self.change("remove piece", |board| board.remove_pieces(|piece, _| Some(piece) == top));
    }

    /// Takes up what is under `point` as the brush; on bare floor, the eraser.
    pub fn pick(&mut self, point: Point) {
        let command = Brush::at(self.board(), point).map_or(Command::UseTool(Tool::Eraser), Command::UseBrush);
        self.run(command);
    }

    fn fill(&mut self, ink: Ink, start: Cell) {
        let mut board = self.board().clone();
        self.start_task("Filling", move |budget| {
            let filled = ink.fill(&mut board, start, budget);
            task::then(move |editor| filled.map_or((), |()| editor.replace_board("fill", board)))
        });
    }

    pub(super) fn move_cursor(&mut self, dir: Dir) {
        // The first press only shows where the cursor is.
        if std::mem::replace(&mut self.shows_cursor, true) {
            self.cursor = self.board().size().neighbour(self.cursor, dir).unwrap_or(self.cursor);
        }
        self.camera.follow(self.board().size(), self.cursor);
        if self.gesture.as_ref().is_some_and(|gesture| gesture.by_keyboard) {
            self.follow(Point::centre_of(self.cursor));
        }
    }

    /// Enter: a click, or with tools that drag, first the press and then the release.
    pub(super) fn apply_at_cursor(&mut self) {
        if self.is_dragging() {
            return self.release();
        }
        let is_on_piece = self.board().pieces().at(self.cursor).is_some() && self.tool != Tool::Eraser;
        self.press(Point::centre_of(self.cursor), false);
        self.shows_cursor = true;
        match &mut self.gesture {
            Some(Gesture { kind: Kind::Freehand(_), .. }) | None => self.release(),
            Some(Gesture { kind: Kind::Carry(_), .. }) if !is_on_piece => self.release(),
            Some(gesture) => gesture.by_keyboard = true,
        }
    }

    pub(super) fn toggle_wall(&mut self, dir: Dir) {
        let (cursor, symmetry) = (self.cursor, self.symmetry);
        self.shows_cursor = true;
        self.change("thin wall", |board| {
            let ink = Ink { brush: Brush::Wall, erases: board.grid().has_wall(cursor, dir), symmetry };
            ink.edges(board, Edge::toward(cursor, dir, board.size()));
        });
    }
}
