//! Positions from which a board cannot be solved, and the cells on which the robot stands in them.

use super::general::PositionTraps;
use super::plain::CellTraps;
use crate::board::Cell;
use crate::search::{Budget, Path};

#[derive(Debug)]
pub enum Traps {
    ByCell(CellTraps),
    ByPosition(PositionTraps),
}

/// A cell on which the robot can be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// It is lost in every position that has it there, and not only in some.
    pub is_certain: bool,
    /// The number that the cell shows: the moves to the first such position, or on a simple board to the stop.
    pub distance: u32,
}

impl Traps {
    /// All positions that can be reached, lost or not.
    pub fn positions(&self) -> usize {
        match self {
            Self::ByCell(traps) => traps.positions,
            Self::ByPosition(traps) => traps.positions,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::ByCell(traps) => traps.count,
            Self::ByPosition(traps) => traps.count,
        }
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Trap> {
        match self {
            Self::ByCell(traps) => traps.distance(cell).map(|distance| Trap { is_certain: true, distance }),
            Self::ByPosition(traps) => {
                traps.at(cell).map(|lost| Trap { is_certain: lost.is_certain, distance: lost.distance })
            }
        }
    }

    /// The shortest way to be lost on `cell`, and the index of the move after which the board cannot be solved.
    pub fn way_into(&self, cell: Cell, budget: &Budget) -> Option<(Path, usize)> {
        match self {
            Self::ByCell(traps) => traps.way_into(cell, budget),
            Self::ByPosition(traps) => traps.way_into(cell),
        }
    }
}
