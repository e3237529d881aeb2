//! Between the cells of a board and the points of a surface.

use super::{Point, Rect};
use crate::board::{Area, Cell, Size};

/// Where a board lies on a surface, in the surface's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The top left corner of the top left cell.
    pub origin: Point,
    /// The side of a cell.
    pub cell: f32,
}

impl Frame {
    /// The frame that centres a board in `room`, with cells no larger than `largest`.
    pub fn fitting(size: Size, room: Rect, largest: f32) -> Self {
        let width = f32::from(size.width());
        let height = f32::from(size.height());
        let cell = (room.width() / width).min(room.height() / height).clamp(0.01, largest);
        Self { origin: room.centre() - Point::new(width, height) * (cell / 2.0), cell }
    }

    /// The point that lies so many columns and rows from the board's corner.
    pub fn point(self, on_board: Point) -> Point {
        self.origin + on_board * self.cell
    }

    /// The inverse of [`Self::point`].
    pub fn on_board(self, point: Point) -> Point {
        (point - self.origin) * self.cell.recip()
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.point(Point::centre_of(cell))
    }

    pub fn rect(self, area: Area) -> Rect {
        let half = Point::new(0.5, 0.5);
        Rect { min: self.point(Point::centre_of(area.min) - half), max: self.point(Point::centre_of(area.max) + half) }
    }

    pub fn cell_rect(self, cell: Cell) -> Rect {
        self.rect(Area { min: cell, max: cell })
    }

    /// The cells of a board of `size` that show in `window`.
    pub fn visible(self, size: Size, window: Rect) -> Option<Area> {
        let min = self.on_board(window.min).row_col();
        let max = self.on_board(window.max).row_col();
        let shows = max.0 >= 0 && max.1 >= 0 && min.0 < size.height().into() && min.1 < size.width().into();
        shows.then(|| Area::between(size.nearest(min.0, min.1), size.nearest(max.0, max.1)))
    }
}
