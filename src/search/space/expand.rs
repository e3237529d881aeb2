//! All moves from a run of packed positions.

use std::sync::Arc;

use super::numbering::width;
use super::packing::{MOST_PIECES, Packing};
use crate::board::{Cell, Dir};
use crate::rules::{Action, Moved, Rules, Standing};

/// Which moves a search makes, and what it keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    pub helpers_move: bool,
    /// Whether play goes on from a position that solves the board.
    pub goes_past_solutions: bool,
    /// Whether it remembers where each move leads.
    pub keeps_moves: bool,
}

impl Scope {
    /// The game itself.
    pub const PLAY: Self = Self { helpers_move: true, goes_past_solutions: false, keeps_moves: false };
}

#[derive(Debug)]
pub struct Expander {
    pub rules: Arc<Rules>,
    pub packing: Packing,
    pub scope: Scope,
}

/// What came of expanding some positions.
#[derive(Debug, Default)]
pub struct Successors {
    /// One after another.
    pub keys: Vec<u64>,
    /// For each, the index of the position that it came from.
    pub parents: Vec<u32>,
    /// For each of those positions, how many successors there are up to its last.
    pub ends: Vec<u32>,
}

impl Expander {
    pub fn movers(&self) -> usize {
        if self.scope.helpers_move { self.packing.robots } else { 1 }
    }

    #[inline(always)]
    fn standing<'a>(&self, key: &[u64], cells: &'a mut [Cell; MOST_PIECES]) -> Standing<'a> {
        let cells = &mut cells[..self.packing.pieces()];
        for (piece, cell) in cells.iter_mut().enumerate() {
            *cell = self.packing.cell(key, piece);
        }
        Standing { cells, robots: self.packing.robots }
    }

    #[inline(always)]
    pub fn is_solved(&self, key: &[u64]) -> bool {
        let robot = self.packing.cell(key, 0);
        self.rules.may_be_solved_by(robot, key)
            && self.rules.is_solved_by(robot, self.standing(key, &mut [robot; MOST_PIECES]), key)
    }

    pub fn remoteness(&self, key: &[u64]) -> u64 {
        self.rules.remoteness(self.standing(key, &mut [Cell::default(); MOST_PIECES]), key)
    }

    /// Each position's moves, robot by robot, in the order up, down, left, right.
    pub fn expand<const W: usize>(&self, keys: &[u64], out: &mut Successors) {
        out.keys.clear();
        out.parents.clear();
        out.ends.clear();
        let words = width::<W>(self.packing.words);
        let most = keys.len() * self.movers() * Dir::ALL.len();
        out.keys.reserve(most);
        out.parents.reserve(most / words);
        out.ends.reserve(keys.len() / words);
        let mut narrow = [0; W];
        let mut wide = vec![0; words - W];
        let next: &mut [u64] = if W == 0 { &mut wide } else { &mut narrow };
        let mut cells = [Cell::default(); MOST_PIECES];
        for (parent, key) in (0..).zip(keys.chunks_exact(words)) {
            let is_over = !self.scope.goes_past_solutions && self.is_solved(key);
            let standing = self.standing(key, &mut cells);
            for robot in 0..if is_over { 0 } else { self.movers() as u8 } {
                for dir in Dir::ALL {
                    next.copy_from_slice(key);
                    // The rules' bits come first in a key, and they touch no others.
                    let played = self.rules.play_in_place(standing, next, Action { robot, dir }, &mut ());
                    if let Ok(Moved { piece, to }) = played {
                        self.packing.move_piece(next, standing.cells, piece, to);
                        out.keys.extend_from_slice(next);
                        out.parents.push(parent);
                    }
                }
            }
            out.ends.push(out.parents.len() as u32);
        }
    }
}
