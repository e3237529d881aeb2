//! The robot, the goal, the helpers and the blocks.

use std::fmt;

use super::{Cell, Terrain};

pub const MAX_HELPERS: usize = 9;
pub const MAX_BLOCKS: usize = 16;

/// One of the things that stand on a board. Helpers and blocks are counted from 0, in the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Robot,
    Goal,
    Helper(usize),
    Block(usize),
}

impl Piece {
    /// The robot that a path calls `number`: 0 is the robot, 1 to 9 the helpers.
    pub fn robot(number: u8) -> Self {
        usize::from(number).checked_sub(1).map_or(Self::Robot, Self::Helper)
    }

    /// The inverse of [`Self::robot`].
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Robot => Some(0),
            Self::Helper(index) => Some(index as u8 + 1),
            Self::Goal | Self::Block(_) => None,
        }
    }

    /// The first piece of the same kind.
    pub fn first_of_its_kind(self) -> Self {
        match self {
            Self::Robot | Self::Goal => self,
            Self::Helper(_) => Self::Helper(0),
            Self::Block(_) => Self::Block(0),
        }
    }

    pub fn can_stand_on(self, terrain: Terrain) -> bool {
        if self == Self::Goal { terrain.bears_goal() } else { terrain.bears_piece() }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Robot => f.write_str("the robot"),
            Self::Goal => f.write_str("the goal"),
            Self::Helper(index) => write!(f, "helper {}", index + 1),
            Self::Block(index) => write!(f, "block {}", index + 1),
        }
    }
}

/// Where the pieces stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub robot: Option<Cell>,
    pub goal: Option<Cell>,
    pub helpers: Vec<Cell>,
    pub blocks: Vec<Cell>,
}

impl Pieces {
    /// The robot, the helpers, the blocks, then the goal, which any of them may cover.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Piece, Cell)> + '_ {
        let helpers = self.helpers.iter().enumerate().map(|(index, &cell)| (Piece::Helper(index), cell));
        let blocks = self.blocks.iter().enumerate().map(|(index, &cell)| (Piece::Block(index), cell));
        let single = |piece, cell: Option<Cell>| cell.map(|cell| (piece, cell)).into_iter();
        single(Piece::Robot, self.robot).chain(helpers).chain(blocks).chain(single(Piece::Goal, self.goal))
    }

    /// The cells of the robot and then of the helpers, as a path numbers them.
    pub fn robots(&self) -> Vec<Cell> {
        self.robot.iter().chain(&self.helpers).copied().collect()
    }

    pub fn cell_of(&self, piece: Piece) -> Option<Cell> {
        self.iter().find(|&(which, _)| which == piece).map(|(_, cell)| cell)
    }

    /// The topmost piece on `cell`.
    pub fn at(&self, cell: Cell) -> Option<Piece> {
        self.iter().find(|&(_, at)| at == cell).map(|(piece, _)| piece)
    }

    /// The pieces after each has gone where `place` says; `None` takes it off the board.
    pub fn mapped(&self, place: impl Fn(Piece, Cell) -> Option<Cell>) -> Self {
        let all = |cells: &[Cell], piece: fn(usize) -> Piece| {
            cells.iter().enumerate().filter_map(|(index, &cell)| place(piece(index), cell)).collect()
        };
        Self {
            robot: self.robot.and_then(|cell| place(Piece::Robot, cell)),
            goal: self.goal.and_then(|cell| place(Piece::Goal, cell)),
            helpers: all(&self.helpers, Piece::Helper),
            blocks: all(&self.blocks, Piece::Block),
        }
    }
}

/// What a draft lacks. A gem or a pad will do for a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Draft {
    #[error("no robot")]
    NoRobot,
    #[error("no goal")]
    NoGoal,
    #[error("no robot or goal")]
    NoPieces,
}
