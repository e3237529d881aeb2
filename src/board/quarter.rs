//! The four quarters that a board game's board is put together from.
//!
//! A quarter is kept as a board of its own, turned to stand as the top left one. It has one more row and column than it
//! covers, because a board cannot hold a thin wall on its rim:
//!
//! ```text
//! . . . .   .
//! . . . T | .     The wall right of T lies on the seam with the next quarter.
//! . . . .   .
//! . . . D   .     D is its share of the centre.
//!
//! . . . .   .
//! ```

use super::{Area, Board, Cell, Corner, Dir, Edge, MAX_SIDE, Orientation, Size};

/// Why a board cannot be cut into quarters, or made of some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QuarterError {
    #[error("only a square board with an even side has quarters, and this one is {0}")]
    Uneven(Size),
    #[error("a {0} board is no quarter")]
    NoQuarter(Size),
    #[error("the four quarters are not of one size")]
    Unequal,
}

impl Corner {
    /// The turn that brings the top left corner here.
    fn turn_from_top_left(self) -> Orientation {
        [Orientation::SAME, Orientation::CLOCKWISE, Orientation::HALF_TURN, Orientation::ANTICLOCKWISE][self as usize]
    }

    fn turn_to_top_left(self) -> Orientation {
        Self::ALL[(4 - self as usize) % 4].turn_from_top_left()
    }
}

impl Board {
    /// The tiles, thin walls and targets of the quarter in `corner`.
    ///
    /// A wall on a seam goes with both its quarters, unless it is part of a target's corner in only one.
    pub fn quarter(&self, corner: Corner) -> Result<Self, QuarterError> {
        let size = self.size();
        if size.width() != size.height() || !size.width().is_multiple_of(2) {
            return Err(QuarterError::Uneven(size));
        }
        let side = size.width() / 2;
        let area = Size::clamped(side, side).area();
        let mut turned = self.oriented(corner.turn_to_top_left());
        turned.remove_pieces(|_, _| true);
        turned.set_area_locked(size.area(), false);
        for (cell, dir) in area.rim().filter(|&(_, dir)| matches!(dir, Dir::Right | Dir::Down)) {
            let is_the_neighbours = turned.target_at(cell).is_none() && turned.target_at(cell.ahead(dir, 1)).is_some();
            if let Some(edge) = Edge::toward(cell, dir, size).filter(|_| is_the_neighbours) {
                turned.set_wall(edge, false);
            }
        }
        let mut quarter = Self::empty(Size::clamped(side + 1, side + 1));
        quarter.paste(&turned.copy(area), (0, 0));
        Ok(quarter)
    }

    /// The part of a [`Self::quarter`] that it covers on a board.
    pub fn quarter_area(&self) -> Result<Area, QuarterError> {
        let size = self.size();
        let side = size.width() - 1;
        if size.width() != size.height() || !(1..=MAX_SIDE / 2).contains(&side) {
            return Err(QuarterError::NoQuarter(size));
        }
        Ok(Size::clamped(side, side).area())
    }

    /// A board of four [`Self::quarter`]s, in the order of [`Corner::ALL`], each turned into place. It has no pieces.
    pub fn of_quarters(quarters: [&Self; 4]) -> Result<Self, QuarterError> {
        let area = quarters[0].quarter_area()?;
        if quarters.iter().any(|quarter| quarter.size() != quarters[0].size()) {
            return Err(QuarterError::Unequal);
        }
        let side = 2 * area.size().width();
        let mut board = Self::empty(Size::clamped(side, side));
        for (corner, quarter) in Corner::ALL.into_iter().zip(quarters) {
            let turn = corner.turn_from_top_left();
            let Cell { row, col } =
                Area::between(turn.cell(area.min, board.size()), turn.cell(area.max, board.size())).min;
            let mut clip = quarter.copy(area).oriented(turn);
            clip.board.remove_pieces(|_, _| true);
            board.paste(&clip, (row.into(), col.into()));
        }
        Ok(board)
    }
}
