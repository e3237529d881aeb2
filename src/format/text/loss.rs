//! What is lost when a board is written as text.

use std::fmt;

use crate::board::{Cell, Movement, Piece, Rim, Terrain};

/// Something that can change the answer and that a spelling cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    ThinWalls(usize),
    Movement(Movement),
    Pass,
    Edge(Rim),
    MustTurn,
    HaltingPortals,
    /// So many cells of a terrain that has no letter, which are written as floor.
    Tiles(&'static str, usize),
    Blocks(usize),
    Targets(usize),
    Piece(Piece),
    GroundUnder(Terrain, Piece, Cell),
    GoalUnder(Piece),
    /// A maze has its robot top left, its goal bottom right, and no helpers.
    Place(Piece, Cell),
    BlockedCorner(Cell),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ThinWalls(1) => write!(f, "1 thin wall"),
            Self::ThinWalls(count) => write!(f, "{count} thin walls"),
            Self::Movement(Movement::Walk) => write!(f, "the Walk rule (letters are read as Slide)"),
            Self::Movement(Movement::Slide) => write!(f, "the Slide rule (a maze is read as Walk)"),
            Self::Pass => write!(f, "the Pass rule (letters are read as Stop)"),
            Self::Edge(edge) => write!(f, "the {edge:?} edge"),
            Self::HaltingPortals => write!(f, "the rule that portals halt"),
            Self::MustTurn => write!(f, "the rule that the robot must turn"),
            Self::Tiles(name, 1) => write!(f, "1 {name} tile"),
            Self::Tiles(name, count) => write!(f, "{count} {name} tiles"),
            Self::Blocks(1) => write!(f, "1 block"),
            Self::Blocks(count) => write!(f, "{count} blocks"),
            Self::Targets(1) => write!(f, "1 target"),
            Self::Targets(count) => write!(f, "{count} targets"),
            Self::GroundUnder(terrain, piece, cell) => write!(f, "the {} under {piece} at {cell}", terrain.name()),
            Self::Piece(piece) => write!(f, "{piece}, whose letter the legend gives to something else"),
            Self::GoalUnder(piece) => write!(f, "the goal, which {piece} stands on"),
            Self::Place(piece @ Piece::Helper(_), cell) => write!(f, "{piece} at {cell}"),
            Self::Place(piece, cell) => write!(f, "{piece}'s place at {cell} (a maze runs from corner to corner)"),
            Self::BlockedCorner(cell) => write!(f, "what blocks the corner {cell}"),
        }
    }
}
