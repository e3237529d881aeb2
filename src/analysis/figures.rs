//! The figures that describe a puzzle's shortest solutions.

use std::sync::Arc;

use super::general::{self, PositionSolutions};
use super::plain::{self, CellSolutions, Puzzle};
use super::{MAX_SOLUTIONS, SolutionCount};
use crate::search::space::Space;
use crate::search::{Budget, Halt, Path};

#[derive(Debug)]
pub struct Figures {
    pub solutions: Solutions,
    pub choices: u32,
    /// In bits; `None` if the board is unsolvable.
    pub difficulty: Option<f64>,
}

/// All shortest solutions.
#[derive(Debug)]
pub enum Solutions {
    None,
    ByCell(Arc<Puzzle>, CellSolutions),
    ByPosition(PositionSolutions),
}

impl Figures {
    pub const UNSOLVABLE: Self = Self { solutions: Solutions::None, choices: 0, difficulty: None };

    pub fn of_puzzle(puzzle: &Arc<Puzzle>, budget: &Budget) -> Result<Self, Halt> {
        let Some(path) = &puzzle.path else { return Ok(Self::UNSOLVABLE) };
        let all = CellSolutions::of(puzzle, budget)?;
        let difficulty = all.difficulty();
        Ok(Self {
            solutions: Solutions::ByCell(Arc::clone(puzzle), all),
            choices: plain::choices(&puzzle.rules, path),
            difficulty,
        })
    }

    /// `space` has the moves of all positions on shortest solutions, of which `path` is one.
    pub fn of_space(space: Arc<Space>, path: &Path, budget: &Budget) -> Result<Self, Halt> {
        let choices = general::choices(&space, path);
        let all = PositionSolutions::of(space, path, budget)?;
        Ok(Self { difficulty: Some(all.difficulty), solutions: Solutions::ByPosition(all), choices })
    }
}

impl Solutions {
    pub fn count(&self) -> u32 {
        self.tally().count
    }

    pub fn tally(&self) -> SolutionCount {
        match self {
            Self::None => SolutionCount { count: 0, or_more: false },
            Self::ByCell(_, all) => SolutionCount { count: all.count(), or_more: all.count() == MAX_SOLUTIONS },
            Self::ByPosition(all) => all.tally(),
        }
    }

    /// The solution with this index, of which 0 is the board's `path`.
    pub fn nth(&self, index: u32) -> Option<Path> {
        match self {
            Self::None => None,
            Self::ByCell(puzzle, all) => all.nth(puzzle, index),
            Self::ByPosition(all) => all.nth(index),
        }
    }
}
