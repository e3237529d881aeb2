//! Solutions, and the other ways in which a search can end.

use super::{Halt, Node};
use crate::board::{Cell, Dir};
use crate::rules::{Rules, Step};

/// One move of one robot: 0 is the robot, 1 to 4 the helpers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub robot: u8,
    pub dir: Dir,
    pub from: Cell,
    pub to: Cell,
}

/// Moves in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub moves: Vec<Move>,
}

impl Path {
    /// The robot's moves from each of these packed cells to the next.
    pub fn through(stops: &[Node]) -> Self {
        let leg = |pair: &[Node]| {
            let from = Cell::unpack(pair[0]);
            let to = Cell::unpack(pair[1]);
            Move { robot: 0, dir: from.dir_to(to).unwrap_or(Dir::Up), from, to }
        };
        Self { moves: stops.windows(2).map(leg).collect() }
    }

    /// Plays `orders` from where `robots` stand, and returns the moves up to the first that ends on `goal`.
    pub fn replay(
        rules: &Rules,
        robots: &[Cell],
        goal: Cell,
        orders: impl IntoIterator<Item = (u8, Dir)>,
    ) -> Option<Self> {
        let mut robots = robots.to_vec();
        let mut moves = Vec::new();
        for (robot, dir) in orders {
            if robots[0] == goal {
                break;
            }
            let from = *robots.get(usize::from(robot))?;
            let Step::Halted(to) = rules.step(&robots, robot.into(), dir) else { return None };
            robots[usize::from(robot)] = to;
            moves.push(Move { robot, dir, from, to });
        }
        (robots[0] == goal).then_some(Self { moves })
    }

    pub fn move_count(&self) -> u32 {
        self.moves.len() as u32
    }

    /// 1 + the cells that all robots travel.
    pub fn cell_count(&self) -> u64 {
        1 + self.moves.iter().map(|step| u64::from(step.from.distance(step.to))).sum::<u64>()
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Path),
    /// Proved.
    Unsolvable,
    /// Cancelled, or at a limit. No solution has fewer than `at_least` moves.
    GaveUp {
        at_least: u32,
        why: Halt,
    },
}

impl Outcome {
    /// The path if there is one, or why the search did not find out.
    pub fn into_result(self) -> Result<Option<Path>, Halt> {
        match self {
            Self::Solved(path) => Ok(Some(path)),
            Self::Unsolvable => Ok(None),
            Self::GaveUp { why, .. } => Err(why),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Solved(path) => Some(path),
            Self::Unsolvable | Self::GaveUp { .. } => None,
        }
    }

    pub fn move_count(&self) -> Option<u32> {
        self.path().map(Path::move_count)
    }
}
