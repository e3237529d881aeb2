//! The robot, the goal and the helpers.

use std::fmt;

use super::Cell;

/// The most helper robots that a board can have.
pub const MAX_HELPERS: usize = 9;

/// One of the things that stand on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Robot,
    Goal,
    /// Counted from 0, in the file's order.
    Helper(usize),
}

impl Piece {
    /// The robot that a path calls `number`: 0 is the robot, 1 to 4 the helpers.
    pub fn robot(number: u8) -> Self {
        usize::from(number).checked_sub(1).map_or(Self::Robot, Self::Helper)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Robot => f.write_str("the robot"),
            Self::Goal => f.write_str("the goal"),
            Self::Helper(index) => write!(f, "helper {}", index + 1),
        }
    }
}

/// Where the pieces stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub robot: Option<Cell>,
    pub goal: Option<Cell>,
    pub helpers: Vec<Cell>,
}

impl Pieces {
    /// The robot, the helpers, then the goal, which a robot may cover.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Piece, Cell)> + '_ {
        let helpers = self.helpers.iter().enumerate().map(|(index, &cell)| (Piece::Helper(index), cell));
        let single = |piece, cell: Option<Cell>| cell.map(|cell| (piece, cell)).into_iter();
        single(Piece::Robot, self.robot).chain(helpers).chain(single(Piece::Goal, self.goal))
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
    pub fn mapped(&self, mut place: impl FnMut(Piece, Cell) -> Option<Cell>) -> Self {
        let helpers = self.helpers.iter().enumerate();
        Self {
            robot: self.robot.and_then(|cell| place(Piece::Robot, cell)),
            goal: self.goal.and_then(|cell| place(Piece::Goal, cell)),
            helpers: helpers.filter_map(|(index, &cell)| place(Piece::Helper(index), cell)).collect(),
        }
    }
}

/// What a draft lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Draft {
    #[error("no robot")]
    NoRobot,
    #[error("no goal")]
    NoGoal,
    #[error("no robot or goal")]
    NoPieces,
}
