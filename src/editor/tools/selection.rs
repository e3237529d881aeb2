//! A selected rectangle, and one that has been lifted off the board.

use crate::board::{Anchor, Area, Board, Cell, Clip, Orientation};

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

    /// An inverted selection is no rectangle.
    pub fn rectangle(self) -> Option<Area> {
        (!self.is_inverted).then_some(self.area)
    }
}

/// A selection that floats over the board, so that moving it on uncovers what it had covered.
#[derive(Clone, Debug)]
pub struct Floating {
    pub under: Board,
    clip: Clip,
    /// The row and column of its top left corner, which may lie off the board.
    corner: (i32, i32),
}

impl Floating {
    pub fn lift(board: &Board, area: Area) -> Self {
        let mut under = board.clone();
        under.clear(area);
        Self::over(under, board.copy(area), area.min)
    }

    pub fn over(under: Board, clip: Clip, corner: Cell) -> Self {
        Self { under, clip, corner: (corner.row.into(), corner.col.into()) }.moved((0, 0))
    }

    /// Moved by as many of these rows and columns as keep it on the board.
    pub fn moved(self, (rows, cols): (i32, i32)) -> Self {
        let room = self.under.size();
        let own = self.clip.board.size();
        let within = |at: i32, side: u16, own: u16| {
            let slack = i32::from(side) - i32::from(own);
            at.clamp(slack.min(0), slack.max(0))
        };
        let row = within(self.corner.0 + rows, room.height(), own.height());
        let col = within(self.corner.1 + cols, room.width(), own.width());
        Self { corner: (row, col), ..self }
    }

    /// Turned or mirrored about its middle.
    pub fn oriented(self, turn: Orientation) -> Self {
        let clip = self.clip.oriented(turn);
        let shift = Anchor::offset((Anchor::Middle, Anchor::Middle), clip.board.size(), self.clip.board.size());
        Self { clip, ..self }.moved(shift)
    }

    /// The cells that it covers.
    pub fn area(&self) -> Option<Area> {
        self.clip.board.size().area().shifted(self.corner, self.under.size())
    }

    /// The board with it laid down.
    pub fn board(&self) -> Board {
        let mut board = self.under.clone();
        board.paste(&self.clip, self.corner);
        board
    }
}
