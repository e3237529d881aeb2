//! The what-if map: the fewest moves with each cell switched between floor and obstacle.

use std::cmp::Reverse;

use super::incremental::IncrementalSolver;
use super::{CellMap, ChangeBounds, Puzzle};
use crate::board::Cell;
use crate::search::{Budget, FAR, Halt};

/// What switching a cell does, where it does anything. The numbers are the moves afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Longer(u32),
    Shorter(u32),
    Breaks,
    Mends(u32),
}

impl Impact {
    fn between(before: u32, after: u32) -> Option<Self> {
        match (before, after) {
            _ if before == after => None,
            (FAR, _) => Some(Self::Mends(after)),
            (_, FAR) => Some(Self::Breaks),
            _ if after > before => Some(Self::Longer(after)),
            _ => Some(Self::Shorter(after)),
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
    /// The whole map of a puzzle.
    pub fn of(bounds: &ChangeBounds, budget: &Budget) -> Result<Self, Halt> {
        let map = Self::new(bounds.puzzle.board.size());
        map.work_out(bounds, budget).map(|()| map)
    }

    /// Fills in a map that others may be reading.
    pub fn work_out(&self, bounds: &ChangeBounds, budget: &Budget) -> Result<(), Halt> {
        let board = &bounds.puzzle.board;
        let before = bounds.puzzle.moves().unwrap_or(FAR);
        self.fill(budget, || {
            let mut solver = IncrementalSolver::new(bounds, budget);
            move |cell| {
                let Some(terrain) = board.switched(cell) else { return Ok(None) };
                Ok(Impact::between(before, solver.moves_with(cell, board.grid()[cell].with_terrain(terrain))?))
            }
        })
    }

    /// The `what_if` figure of a cell: -1 if then unsolvable, and `None` where there is nothing to switch.
    pub fn figure(&self, puzzle: &Puzzle, cell: Cell) -> Option<i64> {
        puzzle.board.switched(cell)?;
        Some(self.get(cell).map_or(puzzle.moves(), Impact::moves).map_or(-1, i64::from))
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
