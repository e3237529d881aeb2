//! Why a plain board cannot be solved, and the single edits that mend it.

use std::cmp::Reverse;

use super::incremental::IncrementalSolver;
use super::{ChangeBounds, Puzzle};
use crate::analysis::{Diagnosis, Reason, Repair};
use crate::board::{Board, Dir, Grid, Movement, Pieces, Rim, Setup, Terrain};
use crate::rules::Rules;
use crate::search::{Budget, CellSet, FAR, Halt, Stops};

/// The first reason that applies to a puzzle that is unsolvable.
pub fn diagnose(puzzle: &Puzzle, budget: &Budget) -> Result<Diagnosis, Halt> {
    let Puzzle { board, rules, start, goal, .. } = puzzle;
    if puzzle.stops.count() == 1 {
        return Ok(Diagnosis::around(Reason::RobotStuck, *start, board.size()));
    }
    if let Some(diagnosis) = sealed_off(board, budget)? {
        return Ok(diagnosis);
    }
    let starts = |dir: Dir| goal.through(goal.ahead(dir.opposite(), rules.origins(*goal, dir)));
    Ok(match Dir::ALL.into_iter().flat_map(starts).collect::<Vec<_>>() {
        starts if starts.is_empty() => Diagnosis::around(Reason::NothingHalts, *goal, board.size()),
        starts => Diagnosis { reason: Reason::NoWayToStart, cells: CellSet::of(board.size(), starts) },
    })
}

/// The diagnosis if not even walking leads to the goal, with every special tile taken for floor.
pub fn sealed_off(board: &Board, budget: &Budget) -> Result<Option<Diagnosis>, Halt> {
    let has_other_ways = board.has_portals() || board.setup.edge == Rim::Wrap || !board.pieces().blocks.is_empty();
    let Some((start, goal)) = board.ends().ok().filter(|_| !has_other_ways) else { return Ok(None) };
    let grid = Grid::from_fn(board.size(), |row, tiles| {
        for (tile, &old) in tiles.iter_mut().zip(board.grid().row(row)) {
            *tile = if old.is_special() { old.with_terrain(Terrain::Floor) } else { old };
        }
    });
    let Ok(on_foot) = Board::new(grid, Pieces::default(), Setup { movement: Movement::Walk, ..Setup::default() })
    else {
        return Ok(None);
    };
    let on_foot = Rules::new(&on_foot);
    let region = Stops::find(&on_foot, goal, budget)?;
    if region.contains(start) {
        return Ok(None);
    }
    // The smaller side is the one that looks shut in.
    let other = Stops::find(&on_foot, start, budget)?;
    let shut_in = if other.count() < region.count() { other } else { region };
    Ok(Some(Diagnosis { reason: Reason::GoalSealedOff, cells: CellSet::of(board.size(), shut_in.cells()) }))
}

/// The single edits that mend an unsolvable puzzle, those that leave most moves first.
pub fn repairs(bounds: &ChangeBounds, budget: &Budget) -> Result<Vec<Repair>, Halt> {
    let board = &bounds.puzzle.board;
    let mut solver = IncrementalSolver::new(bounds, budget);
    let mut found = Vec::new();
    for cell in board.size().cells() {
        if cell.col == 0 && cell.row % 16 == 15 {
            budget.check()?;
        }
        if bounds.touched.at(cell) == FAR {
            continue;
        }
        for after in Repair::candidates(board, cell) {
            let moves = solver.moves_with(cell, after)?;
            if moves < FAR {
                found.push(Repair { cell, before: board.grid()[cell], after, moves });
            }
        }
    }
    found.sort_by_key(|repair| Reverse(repair.moves));
    Ok(found)
}
