//! What a board looks like, once, for the canvas, thumbnails, SVG and PNG.
//!
//! A [`Scene`] is drawn as [`Shape`]s. Where cells are too small for shapes, its ground and its marks are images
//! instead (see [`raster`]), and only paths and pieces are shapes.

mod ground;
mod layers;
pub mod marks;
mod palette;
pub mod pieces;
pub mod raster;
mod route;
mod rulers;
mod shape;
pub mod svg;
mod thumbnail;

pub use ground::draw_tile;
pub use layers::{Layer, Layers, Overlays, Wave};
pub use palette::{Color, Palette};
pub use route::{draw_chevron, draw_node};
pub use rulers::draw_rulers;
pub use shape::{Pen, Point, Rect, Shape};
pub use thumbnail::Thumbnail;

use crate::board::{Area, Board, Cell, Size};

/// The typeface of all text, in its two weights.
pub const FONT_REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const FONT_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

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
        let (width, height) = (f32::from(size.width()), f32::from(size.height()));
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
        let (min, max) = (self.on_board(window.min).row_col(), self.on_board(window.max).row_col());
        let shows = max.0 >= 0 && max.1 >= 0 && min.0 < size.height().into() && min.1 < size.width().into();
        shows.then(|| Area::between(size.nearest(min.0, min.1), size.nearest(max.0, max.1)))
    }
}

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
    /// The rim and the floor, which lie under the images at [`Detail::Far`].
    pub fn draw_base(&self, pen: &mut Pen) {
        let (board, rim) = (self.frame.rect(self.board.size().area()), self.rim());
        pen.rect(board.grown(rim), rim * 1.4, self.palette.rim);
        pen.rect(board, 0.0, self.palette.floor);
    }

    /// The width of the rim.
    pub fn rim(&self) -> f32 {
        (self.frame.cell * 0.1).clamp(2.0, 6.0)
    }

    /// All that lies on the floor, short of the robots.
    pub fn draw_ground(&self, pen: &mut Pen) {
        if self.detail > Detail::Far {
            ground::draw(self, pen);
            marks::draw_tints(self, pen);
        }
        route::draw_lines(self, pen);
        if self.detail > Detail::Far {
            marks::draw(self, pen);
        }
        if let Some(goal) = self.board.pieces().goal {
            pieces::draw_goal(pen, self.palette, self.frame.centre(goal), self.piece_size());
        }
        route::draw_nodes(self, pen);
    }

    /// The robots where the board has them. A play-test draws its own.
    pub fn draw_robots(&self, pen: &mut Pen) {
        let pieces = self.board.pieces();
        for (number, cell) in (0..).zip([pieces.robot].into_iter().chain(pieces.helpers.iter().copied().map(Some))) {
            // A robot on the goal leaves the goal's ring showing.
            let size = self.piece_size() * if cell == pieces.goal { 0.75 } else { 1.0 };
            cell.into_iter()
                .for_each(|cell| pieces::draw_robot(pen, self.palette, number, self.frame.centre(cell), size));
        }
    }

    /// Pieces stay large enough to find, however far away.
    pub fn piece_size(&self) -> f32 {
        self.frame.cell.max(if self.detail == Detail::Far { 15.0 } else { 7.0 })
    }

    /// Everything in order, for a surface that has no images.
    pub fn draw(&self, pen: &mut Pen) {
        self.draw_base(pen);
        self.draw_ground(pen);
        self.draw_robots(pen);
    }
}
