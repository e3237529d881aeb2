//! The selection, and the commands that reshape it or the whole board.

use super::{Editor, task};
use crate::analysis::plural;
use crate::board::{Anchor, Area, Axis, Board, Cell, Clip, Dir, Orientation, Piece, Pieces, Size, SizeError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub area: Area,
    /// All but the area is selected.
    pub is_inverted: bool,
}

impl Selection {
    pub fn of(area: Area) -> Self {
        Self { area, is_inverted: false }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.area.contains(cell) != self.is_inverted
    }
}

/// A selection that floats over the board, so that moving it on uncovers what it had covered.
#[derive(Clone, Debug)]
pub(super) struct Lifted {
    pub under: Board,
    pub clip: Clip,
}

impl Editor {
    pub(super) fn select(&mut self, selection: Option<Selection>) {
        (self.selection, self.lifted) = (selection, None);
    }

    /// The selected rectangle. An inverted selection is not one.
    pub fn selected_area(&self) -> Option<Area> {
        self.selection.filter(|selection| !selection.is_inverted).map(|selection| selection.area)
    }

    pub(super) fn extend_selection(&mut self, dir: Dir) {
        let opposite = |Area { min, max }, cursor: Cell| {
            Cell::new(
                if cursor.row == min.row { max.row } else { min.row },
                if cursor.col == min.col { max.col } else { min.col },
            )
        };
        let anchor = self
            .selected_area()
            .filter(|area| area.contains(self.cursor))
            .map_or(self.cursor, |area| opposite(area, self.cursor));
        self.shows_cursor = true;
        self.move_cursor(dir);
        self.select(Some(Selection::of(Area::between(anchor, self.cursor))));
    }

    /// The selection as it floats, and where its corner is.
    pub(super) fn lift(&self) -> Option<(Lifted, (i32, i32))> {
        let area = self.selected_area()?;
        Some(self.lifted.clone().unwrap_or_else(|| {
            let mut under = self.board().clone();
            under.clear(area);
            (Lifted { under, clip: self.board().copy(area) }, (area.min.row.into(), area.min.col.into()))
        }))
    }

    /// Lays a floating selection down as an open edit, as near to `corner` as keeps it on the board.
    pub(super) fn put_down(&mut self, lifted: Lifted, corner: (i32, i32), label: &'static str) {
        let (size, own) = (lifted.under.size(), lifted.clip.board.size());
        let within = |at: i32, side: u16, own: u16| {
            let slack = i32::from(side) - i32::from(own);
            at.clamp(slack.min(0), slack.max(0))
        };
        let corner = (within(corner.0, size.height(), own.height()), within(corner.1, size.width(), own.width()));
        let mut board = lifted.under.clone();
        let area = board.paste(&lifted.clip, corner);
        self.show_edit(label, board);
        (self.selection, self.lifted) = (area.map(Selection::of), Some((lifted, corner)));
    }

    /// [`Self::put_down`] as a step of its own.
    pub(super) fn drop_selection(&mut self, lifted: Lifted, corner: (i32, i32), label: &'static str) {
        let before = self.board().pieces().clone();
        self.put_down(lifted, corner, label);
        self.document.close_edit();
        self.mention_lost_pieces(&before, true);
    }

    pub(super) fn move_selection(&mut self, dir: Dir) {
        if let Some((lifted, (row, col))) = self.lift() {
            self.drop_selection(lifted, (row + dir.offset().0, col + dir.offset().1), "move");
        }
    }

    /// Turns or mirrors the selection about its middle, or else the whole board.
    pub(super) fn orient(&mut self, turn: Orientation) {
        let label = if turn.size(Size::clamped(1, 2)).width() == 1 { "flip" } else { "rotate" };
        let Some((Lifted { under, clip }, (row, col))) =
            self.lift().filter(|_| self.selected_area() != Some(self.board().size().area()))
        else {
            return self.reshape(label, move |board| Ok(board.oriented(turn)));
        };
        self.start_task("Turning", move |_| {
            let (old, clip) = (clip.board.size(), clip.oriented(turn));
            let shift = Anchor::offset((Anchor::Middle, Anchor::Middle), clip.board.size(), old);
            task::then(move |editor| {
                editor.drop_selection(Lifted { under, clip }, (row + shift.0, col + shift.1), label)
            })
        });
    }

    /// Clears the selection, or else the cell under the cursor.
    pub(super) fn delete(&mut self) {
        let cursor = self.cursor;
        match self.selection {
            Some(Selection { area, is_inverted: false }) => {
                // A selection that floats gives back what it covered.
                let mut board = self.lifted.take().map_or_else(|| self.board().clone(), |(lifted, _)| lifted.under);
                if board == *self.board() {
                    board.clear(area);
                }
                self.replace_board("delete", board);
            }
            Some(Selection { area, is_inverted: true }) => self.change("delete", |board| {
                let kept = board.copy(area);
                board.clear(board.size().area());
                board.paste(&kept, (area.min.row.into(), area.min.col.into()));
            }),
            None if self.board().pieces().at(cursor).is_some() => self.remove_piece_at(cursor),
            None => self.change("delete", |board| board.clear(Area::between(cursor, cursor))),
        }
    }

    pub(super) fn crop(&mut self) {
        if let Some(area) = self.selected_area() {
            self.reshape("crop", move |board| Ok(board.cropped(area)));
        }
    }

    /// The selection, or else the cursor's cell.
    fn focus(&self) -> Area {
        self.selected_area().unwrap_or(Area::between(self.cursor, self.cursor))
    }

    pub(super) fn insert_line(&mut self, side: Dir) {
        let Area { min, max } = self.focus();
        let at = [min.row, max.row + 1, min.col, max.col + 1][side as usize];
        let axis = if side.is_vertical() { Axis::Rows } else { Axis::Columns };
        self.reshape("insert", move |board| board.spliced(axis, at, 0, 1));
    }

    pub(super) fn delete_lines(&mut self, axis: Axis) {
        let (Area { min, .. }, size) = (self.focus(), self.focus().size());
        let (at, count) = if axis == Axis::Rows { (min.row, size.height()) } else { (min.col, size.width()) };
        self.reshape("delete lines", move |board| board.spliced(axis, at, count, 0));
    }

    pub fn resize(&mut self, size: Size, anchors: (Anchor, Anchor)) {
        self.reshape("resize", move |board| Ok(board.reframed(size, Anchor::offset(anchors, board.size(), size))));
    }

    /// Replaces the board by one that may have another size, and says which pieces did not survive.
    fn reshape(&mut self, label: &'static str, make: impl FnOnce(&Board) -> Result<Board, SizeError> + Send + 'static) {
        let old = self.board().clone();
        self.start_task("Working", move |_| {
            let made = make(&old);
            task::then(move |editor| match made {
                Ok(board) => {
                    editor.replace_board(label, board);
                    editor.mention_lost_pieces(old.pieces(), true);
                }
                Err(refusal) => editor.warn(refusal),
            })
        });
    }

    /// Says so if there are fewer pieces than `before`, where that is `unexpected`.
    pub(super) fn mention_lost_pieces(&mut self, before: &Pieces, unexpected: bool) {
        let now = self.board().pieces();
        let lost = lost_pieces(before, now);
        if unexpected && !lost.is_empty() {
            self.warn(format_args!("that cut off {lost}; Undo brings it back"));
        }
    }
}

/// Such as "the goal and 2 helpers"; empty if nothing is lost.
pub fn lost_pieces(before: &Pieces, after: &Pieces) -> String {
    let singles = [(Piece::Robot, before.robot, after.robot), (Piece::Goal, before.goal, after.goal)];
    let singles =
        singles.into_iter().filter(|(_, old, new)| old.is_some() && new.is_none()).map(|(piece, ..)| piece.to_string());
    let helpers = before.helpers.len().checked_sub(after.helpers.len()).filter(|&count| count > 0);
    singles.chain(helpers.map(|count| plural(count, "helper"))).collect::<Vec<_>>().join(" and ")
}
