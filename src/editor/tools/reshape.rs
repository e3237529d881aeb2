//! Changes to a whole board, which may leave it another size.

use crate::analysis::plural;
use crate::board::{Anchor, Area, Axis, Board, Dir, Orientation, Piece, Pieces, Size, SizeError};

#[derive(Clone, Copy, Debug)]
pub enum Reshape {
    Orient(Orientation),
    Resize {
        size: Size,
        anchors: (Anchor, Anchor),
    },
    Crop(Area),
    /// A row or a column on one side of an area.
    Insert {
        beside: Area,
        side: Dir,
    },
    /// The rows or the columns that go through an area.
    Delete {
        through: Area,
        axis: Axis,
    },
}

impl Reshape {
    /// Its name in the history.
    pub fn label(self) -> &'static str {
        match self {
            Self::Orient(turn) if turn.size(Size::clamped(1, 2)).width() == 1 => "flip",
            Self::Orient(_) => "rotate",
            Self::Resize { .. } => "resize",
            Self::Crop(_) => "crop",
            Self::Insert { .. } => "insert",
            Self::Delete { .. } => "delete lines",
        }
    }

    pub fn apply(self, board: &Board) -> Result<Board, SizeError> {
        match self {
            Self::Orient(turn) => Ok(board.oriented(turn)),
            Self::Resize { size, anchors } => Ok(board.reframed(size, Anchor::offset(anchors, board.size(), size))),
            Self::Crop(area) => Ok(board.cropped(area)),
            Self::Insert { beside: Area { min, max }, side } => match side {
                Dir::Up => board.spliced(Axis::Rows, min.row, 0, 1),
                Dir::Down => board.spliced(Axis::Rows, max.row + 1, 0, 1),
                Dir::Left => board.spliced(Axis::Columns, min.col, 0, 1),
                Dir::Right => board.spliced(Axis::Columns, max.col + 1, 0, 1),
            },
            Self::Delete { through, axis } => match axis {
                Axis::Rows => board.spliced(axis, through.min.row, through.size().height(), 0),
                Axis::Columns => board.spliced(axis, through.min.col, through.size().width(), 0),
            },
        }
    }
}

/// Such as "the goal and 2 helpers"; empty if nothing is lost.
pub fn lost_pieces(before: &Pieces, after: &Pieces) -> String {
    let mut lost = Vec::new();
    for piece in [Piece::Robot, Piece::Goal] {
        if before.cell_of(piece).is_some() && after.cell_of(piece).is_none() {
            lost.push(piece.to_string());
        }
    }
    for (noun, before, after) in [("helper", &before.helpers, &after.helpers), ("block", &before.blocks, &after.blocks)]
    {
        if after.len() < before.len() {
            lost.push(plural(before.len() - after.len(), noun));
        }
    }
    lost.join(" and ")
}
