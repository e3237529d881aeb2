//! What the things on a board are for.

use super::{Impact, Verdict};
use crate::board::{Board, Cell, Dir};

/// An obstacle's part in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Removing it changes the moves or the number of solutions.
    Essential,
    /// No shortest solution depends on it.
    Decoy,
    /// Nothing ever comes to rest beside it, so it ends no move and blocks none.
    Idle,
}

/// Whether the obstacle at `cell` is idle. A move that it ends or blocks leaves something at rest beside it.
#[inline]
pub fn is_idle(board: &Board, cell: Cell, is_rested_on: impl Fn(Cell) -> bool) -> bool {
    !Dir::ALL
        .into_iter()
        .any(|dir| board.beside(cell, dir).is_some_and(&is_rested_on) && !board.grid().has_wall(cell, dir))
}

/// What the answer would be without the special tile on a cell, and without the block or the helper there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Without {
    pub tile: Option<Verdict>,
    pub piece: Option<Verdict>,
    /// Of taking away the piece, or else the tile. `None` if that changes nothing.
    pub impact: Option<Impact>,
}

impl Without {
    /// Such as "Without this key: 7 moves".
    pub fn sentences(self, board: &Board, cell: Cell) -> impl Iterator<Item = String> {
        let piece = if board.pieces().blocks.contains(&cell) { "block" } else { "helper" };
        let parts = [(piece, self.piece), (board.terrain(cell).name(), self.tile)];
        parts.into_iter().filter_map(|(name, verdict)| Some(format!("Without this {name}: {:#}", verdict?)))
    }
}
