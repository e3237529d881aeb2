//! What can be made of a board, and what comes of trying.

use crate::analysis::Rating;
use crate::board::{Board, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// More difficulty.
    Harder,
    /// More moves.
    Longer,
    Unique,
    NoTraps,
    FarthestGoal,
}

/// A better board, for the designer to take or leave.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub board: Board,
    pub changed: Vec<Cell>,
    pub before: Rating,
    pub after: Rating,
}

/// Why nothing is proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoProposal {
    #[error("This needs a board that can be solved.")]
    Unsolvable,
    #[error("This needs a robot.")]
    NoRobot,
    #[error("The goal is locked.")]
    LockedGoal,
    #[error("This board takes too long to solve for that.")]
    TooSlow,
    #[error("No change that does that was found in time.")]
    OutOfTime,
    #[error("This board has too many positions to count its traps.")]
    TooManyPositions,
    #[error("The board is that way already.")]
    Already,
    #[error("No small change does that.")]
    NotFound,
}
