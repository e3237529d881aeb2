//! What is to be drawn.

use super::{Frame, Overlays, Palette, RobotLook};
use crate::board::{Area, Board, Cell};

/// How much is drawn of each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// A colour in an image.
    Far,
    /// Flat shapes.
    Plain,
    /// Shaded shapes and numbers.
    Full,
}

impl Detail {
    /// The most that can be read at this size, on a surface that can afford `most_cells` cells in full.
    pub fn of(cell: f32, visible: Area, most_cells: usize) -> Self {
        match visible.size().count() {
            cells if cell >= 17.0 && cells <= most_cells => Self::Full,
            cells if cell >= 6.0 && cells <= 4 * most_cells => Self::Plain,
            _ => Self::Far,
        }
    }
}

/// A board with what is shown on it, and the part of it to draw.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub overlays: Overlays<'a>,
    pub palette: &'a Palette,
    pub frame: Frame,
    pub visible: Area,
    pub detail: Detail,
}

impl Scene<'_> {
    /// The look of the robot that a path calls `number`.
    pub fn robot(&self, number: u8) -> RobotLook {
        RobotLook::of(self.board, self.palette, number)
    }

    /// The width of the rim.
    pub fn rim(&self) -> f32 {
        (self.frame.cell * 0.1).clamp(2.0, 6.0)
    }

    /// The size of a piece that rests on `cell`. It leaves the goal, a target or a tile that does something, showing.
    pub fn size_on(&self, cell: Cell) -> f32 {
        let covers = self.board.pieces().goal == Some(cell)
            || self.board.target_at(cell).is_some()
            || self.board.terrain(cell).is_special();
        self.piece_size() * if covers { 0.75 } else { 1.0 }
    }

    /// Pieces stay large enough to find, however far away.
    pub fn piece_size(&self) -> f32 {
        self.frame.cell.max(if self.detail == Detail::Far { 15.0 } else { 7.0 })
    }
}
