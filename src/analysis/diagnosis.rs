//! Why a puzzle cannot be solved, and the single edits that mend it.

use std::cmp::Reverse;
use std::fmt;

use super::incremental::IncrementalSolver;
use super::{ChangeBounds, Puzzle};
use crate::board::{Board, Cell, Dir, Movement, Side, Terrain, Tile};
use crate::rules::Rules;
use crate::search::{Budget, CellSet, FAR, Halt, Stops};

/// What stands in the way, from the plainest cause to the subtlest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    RobotStuck,
    GoalSealedOff,
    NothingHalts,
    NoWayToStart,
}

impl Reason {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::RobotStuck => "The robot cannot move.",
            Self::GoalSealedOff => "The goal is sealed off from the robot.",
            Self::NothingHalts => "Nothing can halt the robot on the goal.",
            Self::NoWayToStart => "The robot can halt on the goal, but never gets to a cell where that slide starts.",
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
    /// For a puzzle that is unsolvable.
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let size = puzzle.board.size();
        let goal = puzzle.goal;
        let around =
            |cell| CellSet::of(size, Dir::ALL.into_iter().filter_map(|dir| size.neighbour(cell, dir)).chain([cell]));
        if puzzle.stops.count() == 1 {
            return Ok(Self { reason: Reason::RobotStuck, cells: around(puzzle.start) });
        }

        let mut on_foot = puzzle.board.clone();
        on_foot.setup.movement = Movement::Walk;
        let on_foot = Rules::new(&on_foot);
        let region = Stops::find(&on_foot, goal, budget)?;
        if !region.contains(puzzle.start) {
            // The smaller side is the one that looks shut in.
            let other = Stops::find(&on_foot, puzzle.start, budget)?;
            let shut_in = if other.count() < region.count() { other } else { region };
            return Ok(Self { reason: Reason::GoalSealedOff, cells: CellSet::of(size, shut_in.cells()) });
        }

        let starts = |dir: Dir| goal.through(goal.ahead(dir.opposite(), puzzle.rules.origins(goal, dir)));
        Ok(match Dir::ALL.into_iter().flat_map(starts).collect::<Vec<_>>() {
            starts if starts.is_empty() => Self { reason: Reason::NothingHalts, cells: around(goal) },
            starts => Self { reason: Reason::NoWayToStart, cells: CellSet::of(size, starts) },
        })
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

/// The single edits that mend an unsolvable puzzle, those that leave most moves first: an obstacle added, an
/// obstacle, pit, rough ground or thin wall removed, or rough ground under the goal.
pub fn repairs(bounds: &ChangeBounds, budget: &Budget) -> Result<Vec<Repair>, Halt> {
    let Puzzle { board, goal, .. } = &*bounds.puzzle;
    let mut solver = IncrementalSolver::new(bounds, budget);
    let mut found = Vec::new();
    for cell in board.size().cells() {
        if cell.col == 0 && cell.row % 16 == 15 {
            budget.check()?;
        }
        if bounds.touched.at(cell) == FAR {
            continue;
        }
        let before = board.grid()[cell];
        let ground = match before.terrain() {
            Terrain::Floor if cell == *goal => Some(Terrain::Rough),
            Terrain::Floor => board.switched(cell),
            _ => Some(Terrain::Floor),
        };
        let walls =
            Side::ALL.into_iter().filter(|&side| before.has_wall(side)).map(|side| before.with_wall(side, false));
        for after in ground.map(|terrain| before.with_terrain(terrain)).into_iter().chain(walls) {
            let moves = solver.moves_with(cell, after)?;
            if moves < FAR {
                found.push(Repair { cell, before, after, moves });
            }
        }
    }
    found.sort_by_key(|repair| Reverse(repair.moves));
    Ok(found)
}
