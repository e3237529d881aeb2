//! Which part of the board is on screen.

use crate::board::{Area, Cell, Size};
use crate::picture::{Frame, Point, Rect};

/// Room around a fitted board, for its row and column numbers.
const MARGIN: f32 = 40.0;
/// On a small canvas the numbers have only what they need.
const LEAST_MARGIN: f32 = 28.0;
const LARGEST_FITTED_CELL: f32 = 96.0;
const LARGEST_CELL: f32 = 240.0;
/// The side at which a cell's marks and numbers can be read.
const READABLE_CELL: f32 = 24.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// The canvas, in the window's points.
    pub window: Rect,
    /// `None` while the board is fitted to the window, whatever becomes of either.
    chosen: Option<Frame>,
}

impl Camera {
    fn fitted(&self, size: Size) -> Frame {
        Frame::fitting(size, self.window.grown(-self.margin()), LARGEST_FITTED_CELL)
    }

    fn margin(&self) -> f32 {
        (self.window.width().min(self.window.height()) / 16.0).clamp(LEAST_MARGIN, MARGIN)
    }

    pub fn frame(&self, size: Size) -> Frame {
        let Some(mut frame) = self.chosen else { return self.fitted(size) };
        // Some of the board always stays in sight.
        let board = frame.rect(size.area());
        let sight = self.window.grown(-self.margin());
        frame.origin.x += (sight.min.x - board.max.x).max(0.0) + (sight.max.x - board.min.x).min(0.0);
        frame.origin.y += (sight.min.y - board.max.y).max(0.0) + (sight.max.y - board.min.y).min(0.0);
        frame
    }

    pub fn visible(&self, size: Size) -> Option<Area> {
        self.frame(size).visible(size, self.window)
    }

    /// The same view in another window.
    pub fn moved_to(self, window: Rect) -> Self {
        let chosen = self.chosen.map(|frame| Frame { origin: frame.origin + (window.min - self.window.min), ..frame });
        Self { window, chosen }
    }

    pub fn fit(&mut self) {
        self.chosen = None;
    }

    /// Zooms so that what lies under `anchor` stays there.
    pub fn zoom(&mut self, size: Size, factor: f32, anchor: Point) {
        let old = self.frame(size);
        let cell = (old.cell * factor).clamp(self.fitted(size).cell / 2.0, LARGEST_CELL);
        self.chosen = Some(Frame { origin: anchor - old.on_board(anchor) * cell, cell });
    }

    pub fn pan(&mut self, size: Size, by: Point) {
        let old = self.frame(size);
        self.chosen = Some(Frame { origin: old.origin + by, ..old });
    }

    /// Pans as little as will bring `cell` into view.
    pub fn follow(&mut self, size: Size, cell: Cell) {
        let rect = self.frame(size).cell_rect(cell);
        let sight = self.window.grown(2.0 - self.margin());
        let shortfall = |min: f32, max: f32, from: f32, to: f32| (from - min).max(0.0) + (to - max).min(0.0);
        let by = Point::new(
            shortfall(rect.min.x, rect.max.x, sight.min.x, sight.max.x),
            shortfall(rect.min.y, rect.max.y, sight.min.y, sight.max.y),
        );
        if by != Point::default() {
            self.pan(size, by);
        }
    }

    /// Brings `cell` into view, zooming in on it if cells are too small to read.
    pub fn show(&mut self, size: Size, cell: Cell) {
        if self.frame(size).cell < READABLE_CELL / 2.0 {
            self.chosen = Some(Frame {
                origin: self.window.centre() - Point::centre_of(cell) * READABLE_CELL,
                cell: READABLE_CELL,
            });
        }
        self.follow(size, cell);
    }
}
