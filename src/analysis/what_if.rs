//! The what-if map: the fewest moves with each cell switched between floor and obstacle.

use std::cmp::Reverse;

use super::CellMap;
use crate::board::{Board, Cell};

/// What switching a cell does, where it does anything. The numbers are the moves afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Longer(u32),
    Shorter(u32),
    Breaks,
    Mends(u32),
}

impl Impact {
    /// `None` stands for unsolvable.
    pub(super) fn between(before: Option<u32>, after: Option<u32>) -> Option<Self> {
        match (before, after) {
            _ if before == after => None,
            (_, None) => Some(Self::Breaks),
            (None, Some(after)) => Some(Self::Mends(after)),
            (Some(before), Some(after)) if after > before => Some(Self::Longer(after)),
            (Some(_), Some(after)) => Some(Self::Shorter(after)),
        }
    }

    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Longer(moves) | Self::Shorter(moves) | Self::Mends(moves) => Some(moves),
            Self::Breaks => None,
        }
    }
}

/// The cells whose switch changes the number of moves.
pub type WhatIf = CellMap<Impact>;

impl WhatIf {
    /// The `what_if` figure of a cell of a board that takes `moves`: -1 if then unsolvable, and `None` where there is
    /// nothing to switch.
    pub fn figure(&self, board: &Board, moves: Option<u32>, cell: Cell) -> Option<i64> {
        board.switched_in_thought(cell)?;
        Some(self.get(cell).map_or(moves, Impact::moves).map_or(-1, i64::from))
    }

    /// The switch that adds most moves, with the moves afterwards.
    pub fn hardest(&self) -> Option<(Cell, u32)> {
        let gains = self.values().filter_map(|(cell, impact)| match impact {
            Impact::Longer(moves) | Impact::Mends(moves) => Some((cell, moves)),
            Impact::Shorter(_) | Impact::Breaks => None,
        });
        gains.max_by_key(|&(cell, moves)| (moves, Reverse(cell)))
    }
}
