//! A board in miniature.

use super::{Detail, Frame, Overlays, Palette, Pen, Rect, Scene};
use crate::board::{Board, Cell, Grid, Size};

/// The most cells along a side.
const SIDE: u16 = 36;

/// A board with few enough cells to draw in a list.
#[derive(Clone, Debug)]
pub struct Thumbnail(Board);

impl Thumbnail {
    /// A large board is sampled.
    pub fn of(board: &Board) -> Self {
        let width = board.size().width();
        let height = board.size().height();
        let step = width.max(height).div_ceil(SIDE);
        if step == 1 {
            return Self(board.clone());
        }
        let mut small = Board::empty(Size::clamped(width.div_ceil(step), height.div_ceil(step)));
        let sampled = Grid::from_fn(small.size(), |row, tiles| {
            for (tile, &old) in tiles.iter_mut().zip(board.grid().row(row * step).iter().step_by(step.into())) {
                *tile = old;
            }
        });
        small.setup.edge = board.setup.edge;
        small.edit_grid(|grid| *grid = sampled);
        for (piece, cell) in board.pieces().iter() {
            // Of robots that fall on one cell, the first is shown.
            small.place(piece, Cell::new(cell.row / step, cell.col / step)).unwrap_or_default();
        }
        Self(small)
    }

    pub fn draw(&self, pen: &mut Pen, palette: &Palette, room: Rect) {
        let board = &self.0;
        let visible = self.0.size().area();
        let frame = Frame::fitting(board.size(), room.grown(-2.0), 16.0);
        Scene { board, overlays: Overlays::default(), palette, frame, visible, detail: Detail::Plain }.draw(pen);
    }
}
