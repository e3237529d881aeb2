//! What lies under a point, which is given in columns and rows.

use crate::board::{Cell, Dir, Edge, Side, Size};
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
