//! Why a puzzle cannot be solved, and the single edits that mend it.

use std::fmt;

use crate::board::{Board, Cell, Dir, Edge, Side, Size, Terrain, Tile};
use crate::search::CellSet;

/// What stands in the way, from the plainest cause to the subtlest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    RobotStuck,
    GoalSealedOff,
    NothingHalts,
    NoWayToStart,
    TooManyPads,
    TooFewKeys,
    KeyOutOfReach,
    GemOutOfReach,
    PadNeverCovered,
    NeverOnGoal,
    CannotTurn,
    NotAllAtOnce,
}

impl Reason {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::RobotStuck => "The robot cannot move.",
            Self::GoalSealedOff => "The goal is sealed off from the robot.",
            Self::NothingHalts => "Nothing can halt the robot on the goal.",
            Self::NoWayToStart => "The robot can halt on the goal, but never gets to a cell where that slide starts.",
            Self::TooManyPads => "There are more pads than pieces to cover them.",
            Self::TooFewKeys => "There are more doors than keys.",
            Self::KeyOutOfReach => "The robot cannot get to a key that it needs.",
            Self::GemOutOfReach => "The robot cannot get to a gem.",
            Self::PadNeverCovered => "Nothing that could cover a pad can halt on it.",
            Self::NeverOnGoal => "No moves bring the robot to a halt on the goal.",
            Self::CannotTurn => "The robot must turn, and cannot.",
            Self::NotAllAtOnce => "Each aim can be met, but not all of them together.",
        }
    }
}

/// A reason, and the cells that show it.
#[derive(Debug)]
pub struct Diagnosis {
    pub reason: Reason,
    pub cells: CellSet,
}

impl Diagnosis {
    /// It marks a cell and its neighbours.
    pub(super) fn around(reason: Reason, cell: Cell, size: Size) -> Self {
        let neighbours = Dir::ALL.into_iter().filter_map(|dir| size.neighbour(cell, dir));
        Self { reason, cells: CellSet::of(size, neighbours.chain([cell])) }
    }
}

/// One changed tile that makes a puzzle solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    pub cell: Cell,
    pub before: Tile,
    pub after: Tile,
    pub moves: u32,
}

impl Repair {
    /// The tiles that are tried on a cell: an obstacle on bare floor, rough ground under the goal, floor for anything
    /// else, and each thin wall taken away. A locked cell and its walls stay.
    pub(super) fn candidates(board: &Board, cell: Cell) -> impl Iterator<Item = Tile> {
        let before = board.grid()[cell];
        let ground = match before.terrain() {
            Terrain::Floor if board.pieces().goal == Some(cell) => Some(Terrain::Rough),
            Terrain::Floor => board.switched(cell),
            _ => Some(Terrain::Floor),
        };
        let walls = Side::ALL.map(|side| {
            (before.has_wall(side) && !board.is_edge_locked(Edge { cell, side })).then(|| before.with_wall(side, false))
        });
        ground
            .filter(|_| !board.is_locked(cell))
            .map(|terrain| before.with_terrain(terrain))
            .into_iter()
            .chain(walls.into_iter().flatten())
    }

    pub fn apply(self, board: &mut Board) {
        board.edit_grid(|grid| grid.set(self.cell, self.after));
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, before, after, .. } = *self;
        match (before.terrain(), after.terrain()) {
            (old, new) if old == new && before.has_wall(Side::Right) != after.has_wall(Side::Right) => {
                write!(f, "Remove wall right of {cell}")
            }
            (old, new) if old == new => write!(f, "Remove wall below {cell}"),
            (old, Terrain::Floor) => write!(f, "Remove {} {cell}", old.name()),
            (_, new) => write!(f, "Add {} {cell}", new.name()),
        }
    }
}
