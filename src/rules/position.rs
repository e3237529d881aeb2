//! All that can differ during play, and when it solves the board.

use super::{Axes, Rules};
use crate::board::{Board, Cell, Dir, Pieces, Terrain};

/// Where a block is once it has fallen. It is in nothing's way, and sorts last.
pub const OFF_BOARD: Cell = Cell::new(u16::MAX, u16::MAX);

/// Where the robots and the blocks stand, borrowed from wherever a search keeps that.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    /// The robot, the helpers, then the blocks.
    pub cells: &'a [Cell],
    pub robots: usize,
}

impl<'a> Standing<'a> {
    #[inline(always)]
    pub fn blocks(self) -> &'a [Cell] {
        &self.cells[self.robots..]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The robot, the helpers, then the blocks.
    pub(crate) cells: Vec<Cell>,
    pub(crate) robots: usize,
    /// See `changes`.
    pub(crate) changes: Vec<u64>,
}

impl Position {
    pub fn standing(&self) -> Standing<'_> {
        Standing { cells: &self.cells, robots: self.robots }
    }

    /// The robot and then the helpers, as a path numbers them.
    pub fn robots(&self) -> &[Cell] {
        &self.cells[..self.robots]
    }

    /// The blocks that have not fallen.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> + '_ {
        self.standing().blocks().iter().copied().filter(|&cell| cell != OFF_BOARD)
    }
}

impl Rules {
    /// The position before the first move; `None` if there is no robot.
    pub fn start(&self, pieces: &Pieces) -> Option<Position> {
        pieces.robot?;
        let cells = [pieces.robots(), pieces.blocks.clone()].concat();
        Some(Position { cells, robots: 1 + pieces.helpers.len(), changes: vec![0; self.change_bits().div_ceil(64)] })
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        self.is_solved_by(position.cells[0], position.standing(), &position.changes)
    }

    /// [`Self::is_solved`], with the robot on `robot` whatever `standing` says of it.
    #[inline(always)]
    pub fn is_solved_by(&self, robot: Cell, standing: Standing, changes: &[u64]) -> bool {
        self.may_be_solved_by(robot, changes) && self.pads.iter().all(|&pad| Self::covers(pad, robot, standing))
    }

    /// As much of that as can be told without the other pieces.
    #[inline(always)]
    pub fn may_be_solved_by(&self, robot: Cell, changes: &[u64]) -> bool {
        self.goal.map_or(self.has_aim(), |goal| goal == robot) && self.changeables.is_all_done(changes)
    }

    /// A pad needs a block, or any robot on a board that starts with no blocks.
    #[inline(always)]
    fn covers(pad: Cell, robot: Cell, standing: Standing) -> bool {
        match standing.blocks() {
            [] => pad == robot || standing.cells[1..].contains(&pad),
            blocks => blocks.contains(&pad),
        }
    }

    /// A rough measure of how far a position is from solving the board, for a search that must leave some out. What is
    /// left to do counts before distance does.
    pub fn remoteness(&self, standing: Standing, changes: &[u64]) -> u64 {
        let robot = standing.cells[0];
        let open_pads = self.pads.iter().filter(|&&pad| !Self::covers(pad, robot, standing)).count();
        let to_do = self.changeables.left_to_do(changes) + open_pads;
        (to_do as u64) << 16 | u64::from(self.goal.map_or(0, |goal| goal.distance(robot)))
    }

    pub fn open_pads<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Cell> + 'a {
        self.pads.iter().copied().filter(|&pad| !Self::covers(pad, position.cells[0], position.standing()))
    }

    pub fn gems_left(&self, position: &Position) -> usize {
        self.changeables.gems_left(&position.changes)
    }

    pub fn keys_held(&self, position: &Position) -> u32 {
        self.changeables.keys_held(&position.changes)
    }

    /// Whether the robot must turn, and has not yet.
    pub fn must_still_turn(&self, position: &Position) -> bool {
        self.changeables.must_still_turn(&position.changes)
    }

    /// The axes that the robot must travel along, from the start.
    pub fn axes_asked(&self) -> Axes {
        if self.changeables.has_axes() { Axes::BOTH } else { Axes::NONE }
    }

    /// Those that it has not travelled along yet.
    pub fn axes_left(&self, position: &Position) -> Axes {
        let is_done = |&dir: &Dir| !self.changeables.is_new_axis(dir, &position.changes);
        Dir::ALL.into_iter().filter(is_done).fold(Axes::BOTH, Axes::after)
    }

    /// What the tile on `cell` is by then.
    pub fn terrain_in(&self, position: &Position, cell: Cell) -> Terrain {
        self.changeables.terrain_now(cell, self.grid()[cell].terrain(), &position.changes)
    }

    /// `board` as it looks by then.
    pub fn board_in(&self, position: &Position, board: &Board) -> Board {
        let pieces = Pieces {
            robot: Some(position.cells[0]),
            goal: self.goal,
            helpers: position.robots()[1..].to_vec(),
            blocks: position.blocks().collect(),
        };
        let changed = self.changeables.changed_cells(&position.changes);
        board.during_play(pieces, changed.map(|cell| (cell, self.terrain_in(position, cell))))
    }
}
