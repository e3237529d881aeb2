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
        let shrunk = |cell: Cell| Cell::new(cell.row / step, cell.col / step);
        for target in board.targets() {
            small.place_target(shrunk(target.cell), target.colour).unwrap_or_default();
        }
        for (piece, cell) in board.pieces().iter() {
            // Of robots that fall on one cell, the first is shown.
            if small.place(piece, shrunk(cell)).is_ok()
                && let Some(number) = piece.number()
            {
                small.set_colour(number.min(small.pieces().helpers.len() as u8), board.colour_of(number));
            }
        }
        Self(small)
    }

    pub fn draw(&self, pen: &mut Pen, palette: &Palette, room: Rect) {
        let board = &self.0;
        let visible = self.0.size().area();
        let frame = Frame::fitting(board.size(), room.grown(-2.0), 32.0);
        let detail = Detail::of(frame.cell, visible, usize::from(SIDE * SIDE)).max(Detail::Plain);
        Scene { board, overlays: Overlays::default(), palette, frame, visible, detail }.draw(pen);
    }
}
