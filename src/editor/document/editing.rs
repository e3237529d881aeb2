//! A board as it is being edited: with its cell cursor, its selection and the drag under way, which are kept true to it.

use std::sync::Arc;

use super::Buffer;
use crate::board::{Area, Board, Cell, Clip, Dir, Edge, Pieces, Symmetry};
use crate::editor::notice::Notices;
use crate::editor::tools::hit::nearest_cell;
use crate::editor::tools::{
    Brush, Change, Deferred, Floating, Gesture, Ink, Press, Selection, Tool, Toolbox, lost_pieces,
};
use crate::picture::Point;

#[derive(Debug)]
pub struct Editing {
    buffer: Buffer,
    /// The cell that keys act on. It follows clicks, and shows once the keyboard is used.
    cursor: Cell,
    shows_cursor: bool,
    selection: Option<Selection>,
    /// The selection, from when it is moved or pasted until anything else changes.
    floating: Option<Floating>,
    gesture: Option<Box<Gesture>>,
}

impl Editing {
    pub(super) fn new(buffer: Buffer) -> Self {
        Self { buffer, cursor: Cell::default(), shows_cursor: false, selection: None, floating: None, gesture: None }
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn board(&self) -> &Board {
        self.buffer.board()
    }

    pub fn set_saved(&mut self, saved: Option<Board>) {
        self.buffer.set_saved(saved);
    }

    // The board.

    /// Changes the board, as one step of the history.
    pub fn change(&mut self, label: &'static str, change: impl FnOnce(&mut Board)) {
        let mut board = self.board().clone();
        change(&mut board);
        self.replace(label, board);
    }

    pub fn replace(&mut self, label: &'static str, board: Board) {
        self.buffer.close_edit();
        self.amend(label, board);
        self.buffer.close_edit();
    }

    /// Changes the board, as part of a step that is still open.
    fn amend(&mut self, label: &'static str, board: Board) {
        self.alter(|buffer| buffer.edit(label, board));
    }

    /// Takes what is being typed. A run of it is one step of the history.
    pub fn retitle(&mut self, name: Option<Arc<str>>, notes: Option<Arc<str>>) {
        let mut board = self.board().clone();
        board.setup.name = name.unwrap_or(board.setup.name);
        board.setup.notes = notes.unwrap_or(board.setup.notes);
        self.amend("name and notes", board);
    }

    pub fn make_the_robot(&mut self, number: u8) {
        self.change("choice of the robot", |board| board.make_the_robot(number));
    }

    pub fn undo(&mut self) {
        self.alter(Buffer::undo);
    }

    pub fn redo(&mut self) {
        self.alter(Buffer::redo);
    }

    /// Every change of the board goes through here.
    fn alter<T>(&mut self, change: impl FnOnce(&mut Buffer) -> T) {
        let old_size = self.board().size();
        let old_revision = self.buffer.revision();
        change(&mut self.buffer);
        if self.buffer.revision() != old_revision {
            self.floating = None;
        }
        let size = self.board().size();
        if size != old_size {
            self.selection = None;
            self.cursor = size.nearest(self.cursor.row.into(), self.cursor.col.into());
        }
    }

    /// Says so if there are fewer pieces than `before`.
    pub fn mention_lost_pieces(&self, before: &Pieces, notices: &mut Notices) {
        let lost = lost_pieces(before, self.board().pieces());
        if !lost.is_empty() {
            notices.warn(format_args!("that cut off {lost}; Undo brings it back"));
        }
    }

    // The cell cursor.

    /// The cursor's cell, while it shows.
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.shows_cursor.then_some(self.cursor)
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn show_cursor_at(&mut self, cell: Cell) {
        self.cursor = cell;
        self.shows_cursor = true;
    }

    pub fn hide_cursor(&mut self) {
        self.shows_cursor = false;
    }

    pub fn move_cursor(&mut self, dir: Dir) {
        // The first press only shows where the cursor is.
        let next = self.shown_cursor().and_then(|cursor| self.board().size().neighbour(cursor, dir));
        self.show_cursor_at(next.unwrap_or(self.cursor));
        if self.gesture.as_ref().is_some_and(|gesture| gesture.by_keyboard) {
            self.follow(Point::centre_of(self.cursor));
        }
    }

    pub fn toggle_wall(&mut self, dir: Dir, symmetry: Symmetry) {
        let cursor = self.cursor;
        self.shows_cursor = true;
        self.change("thin wall", |board| {
            let ink = Ink { brush: Brush::Wall, erases: board.grid().has_wall(cursor, dir), symmetry };
            ink.edges(board, Edge::toward(cursor, dir, board.size()));
        });
    }

    // The selection.

    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    pub fn selected_area(&self) -> Option<Area> {
        self.selection?.rectangle()
    }

    /// The selected rectangle, or else the cursor's cell.
    pub fn selected_area_or_cursor(&self) -> Area {
        self.selected_area().unwrap_or(Area::between(self.cursor, self.cursor))
    }

    /// The selection as a board of its own, or else the whole board.
    pub fn selected_clip(&self) -> Clip {
        self.selected_area().map_or_else(|| self.board().clone().into(), |area| self.board().copy(area))
    }

    pub fn select(&mut self, selection: Option<Selection>) {
        self.selection = selection;
        self.floating = None;
    }

    pub fn invert_selection(&mut self) {
        self.select(self.selection.map(|old| Selection { is_inverted: !old.is_inverted, ..old }));
    }

    pub fn extend_selection(&mut self, dir: Dir) {
        let cursor = self.cursor;
        let opposite_corner = |Area { min, max }| {
            let row = if cursor.row == min.row { max.row } else { min.row };
            let col = if cursor.col == min.col { max.col } else { min.col };
            Cell::new(row, col)
        };
        let anchor = self.selected_area().filter(|area| area.contains(cursor)).map_or(cursor, opposite_corner);
        self.shows_cursor = true;
        self.move_cursor(dir);
        self.select(Some(Selection::of(Area::between(anchor, self.cursor))));
    }

    /// The selection as it floats.
    pub fn lift(&self) -> Option<Floating> {
        let area = self.selected_area()?;
        Some(self.floating.clone().unwrap_or_else(|| Floating::lift(self.board(), area)))
    }

    fn float(&mut self, label: &'static str, floating: Floating) {
        let mut board = floating.board();
        board.take_name_and_notes(self.board());
        self.amend(label, board);
        self.selection = floating.area().map(Selection::of);
        self.floating = Some(floating);
    }

    /// Lays a floating selection down, as one step of the history.
    pub fn put_down(&mut self, label: &'static str, floating: Floating, notices: &mut Notices) {
        let before = self.board().pieces().clone();
        self.float(label, floating);
        self.buffer.close_edit();
        self.mention_lost_pieces(&before, notices);
    }

    pub fn move_selection(&mut self, dir: Dir, notices: &mut Notices) {
        if let Some(floating) = self.lift() {
            self.put_down("move", floating.moved(dir.offset()), notices);
        }
    }

    /// Clears the selection, or else the cell under the cursor.
    pub fn delete(&mut self) {
        let cursor = self.cursor;
        // A selection that floats gives back what it covered.
        let covered = self.floating.take().map(|floating| floating.under).filter(|under| under != self.board());
        match (covered, self.selection) {
            (Some(covered), _) => self.replace("delete", covered),
            (_, Some(Selection { area, is_inverted: false })) => self.change("delete", |board| board.clear(area)),
            (_, Some(Selection { area, is_inverted: true })) => self.change("delete", |board| {
                let kept = board.copy(area);
                board.clear(board.size().area());
                board.paste(&kept, (area.min.row.into(), area.min.col.into()));
            }),
            (_, None) if self.board().pieces().at(cursor).is_some() => self.remove_piece_at(cursor),
            (_, None) => self.change("delete", |board| board.clear(Area::between(cursor, cursor))),
        }
    }

    /// The topmost piece, or else the target.
    fn remove_piece_at(&mut self, cell: Cell) {
        match self.board().pieces().at(cell) {
            Some(top) => self.change("remove piece", |board| board.remove_pieces(|piece, _| piece == top)),
            None if self.board().target_at(cell).is_some() => {
                self.change("remove target", |board| board.remove_targets(|other| other == cell));
            }
            None => {}
        }
    }

    // Gestures.

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// A button goes down. What may take long is returned for a task to make.
    pub fn press(
        &mut self,
        toolbox: &mut Toolbox,
        point: Point,
        erases: bool,
        notices: &mut Notices,
    ) -> Option<Deferred> {
        self.release(notices);
        self.cursor = nearest_cell(self.board().size(), point);
        self.shows_cursor = false;
        let selected = |cell| self.selected_area().filter(|area| area.contains(cell)).and_then(|_| self.lift());
        let press = Gesture::press(self.board(), *toolbox, point, erases, selected);
        if toolbox.tool == Tool::Pick && !erases {
            toolbox.pick(self.board(), point);
        }
        match press {
            Press::Nothing => {}
            Press::Refused(refusal) => notices.warn(refusal),
            Press::Later(deferred) => return Some(deferred),
            Press::Drag(gesture, change) => {
                self.gesture = Some(gesture);
                self.apply(change.map(|change| *change));
            }
        }
        None
    }

    /// Enter: a click, or with tools that drag, first the press and then the release.
    pub fn press_at_cursor(&mut self, toolbox: &mut Toolbox, notices: &mut Notices) -> Option<Deferred> {
        let mut deferred = None;
        if self.is_dragging() {
            self.release(notices);
        } else if self.shows_cursor {
            deferred = self.press(toolbox, Point::centre_of(self.cursor), false, notices);
            match &mut self.gesture {
                Some(gesture) if !gesture.is_a_click() => gesture.by_keyboard = true,
                _ => self.release(notices),
            }
        }
        self.shows_cursor = true;
        deferred
    }

    /// The pointer moves with a button down.
    pub fn drag(&mut self, point: Point) {
        if self.gesture.as_ref().is_some_and(|gesture| !gesture.by_keyboard && gesture.heeds(point)) {
            self.follow(point);
        }
    }

    fn follow(&mut self, point: Point) {
        let change = self.gesture.as_mut().and_then(|gesture| gesture.follow(self.buffer.board(), point));
        self.apply(change);
        self.cursor = nearest_cell(self.board().size(), point);
    }

    fn apply(&mut self, change: Option<Change>) {
        match change {
            Some(Change::Board(label, board)) => self.amend(label, board),
            Some(Change::Select(selection)) => self.select(selection),
            Some(Change::Float(floating)) => self.float("move", floating),
            None => {}
        }
    }

    /// Ends the drag, if there is one, and with it any step that is still open.
    pub fn release(&mut self, notices: &mut Notices) {
        if let Some(gesture) = self.gesture.take() {
            if let Some(cell) = gesture.erased_cell(self.board()) {
                self.remove_piece_at(cell);
            }
            if let Some(refusal) = gesture.refusal {
                notices.warn(refusal);
            }
            if gesture.floating().is_some() {
                self.mention_lost_pieces(gesture.base.pieces(), notices);
            }
        }
        self.buffer.close_edit();
    }

    /// Puts the board back as it was at the press.
    pub fn cancel_drag(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        self.alter(Buffer::revert_edit);
        if let Some(floating) = gesture.floating() {
            self.select(floating.area().map(Selection::of));
        }
    }
}
