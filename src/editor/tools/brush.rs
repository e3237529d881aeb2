//! The tools, and what they paint with.

use super::hit::{NEAR_EDGE, cell_at, edge_at};
use crate::board::{Board, Piece, Terrain};
use crate::picture::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Select,
    Pick,
}

/// What the tools paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Ground(Terrain),
    Wall,
    Robot,
    Goal,
    Helper,
}

impl Brush {
    /// The piece that it would place on `board`.
    pub fn piece(self, board: &Board) -> Option<Piece> {
        match self {
            Self::Robot => Some(Piece::Robot),
            Self::Goal => Some(Piece::Goal),
            Self::Helper => Some(Piece::Helper(board.pieces().helpers.len())),
            Self::Ground(_) | Self::Wall => None,
        }
    }

    /// The brush that would paint what is at `point`.
    pub fn at(board: &Board, point: Point) -> Option<Self> {
        let cell = cell_at(board.size(), point)?;
        let on_wall =
            edge_at(board.size(), point, NEAR_EDGE).is_some_and(|edge| board.grid()[edge.cell].has_wall(edge.side));
        match (board.pieces().at(cell), board.terrain(cell)) {
            _ if on_wall => Some(Self::Wall),
            (Some(Piece::Robot), _) => Some(Self::Robot),
            (Some(Piece::Goal), _) => Some(Self::Goal),
            (Some(Piece::Helper(_) | Piece::Block(_)), _) => Some(Self::Helper),
            (None, Terrain::Floor) => None,
            (None, terrain) => Some(Self::Ground(terrain)),
        }
    }
}
