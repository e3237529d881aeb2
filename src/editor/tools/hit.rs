//! What lies under a point, which is given in columns and rows.

use crate::board::{Cell, Corner, Dir, Edge, Side, Size};
use crate::picture::Point;

/// How near, in cells, a point must be to an edge to mean the edge and not the cell.
pub const NEAR_EDGE: f32 = 0.17;

pub fn cell_at(size: Size, point: Point) -> Option<Cell> {
    let (row, col) = point.row_col();
    size.cell(row, col)
}

pub fn nearest_cell(size: Size, point: Point) -> Cell {
    let (row, col) = point.row_col();
    size.nearest(row, col)
}

/// Whether a point is on what stands in its cell, and not beside that.
pub fn is_on_body(point: Point) -> bool {
    from_the_centre(point).length() < 0.33
}

/// The corner of its cell that a point is nearest to.
pub fn corner_at(point: Point) -> Corner {
    let away = from_the_centre(point);
    match (away.y > 0.0, away.x > 0.0) {
        (false, false) => Corner::TopLeft,
        (false, true) => Corner::TopRight,
        (true, true) => Corner::BottomRight,
        (true, false) => Corner::BottomLeft,
    }
}

fn from_the_centre(point: Point) -> Point {
    point - Point::new(point.x.floor() + 0.5, point.y.floor() + 0.5)
}

/// The nearest edge that can hold a wall, if it is within `reach`.
pub fn edge_at(size: Size, point: Point, reach: f32) -> Option<Edge> {
    let edges = Dir::ALL.into_iter().filter_map(|dir| Edge::toward(cell_at(size, point)?, dir, size));
    edges
        .map(|edge| (edge, offsets(edge, point).0))
        .filter(|&(_, away)| away <= reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(edge, _)| edge)
}

/// How far a point is from an edge's middle: across the edge, and along it.
pub fn offsets(edge: Edge, point: Point) -> (f32, f32) {
    let away = point - (Point::centre_of(edge.cell) + Point::toward(edge.side.dir()) * 0.5);
    if edge.side == Side::Right { (away.x.abs(), away.y.abs()) } else { (away.y.abs(), away.x.abs()) }
}
