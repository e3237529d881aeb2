//! A board's figures within limits that are counted and not timed, so that they are the same on any machine.

use std::sync::Arc;

use crate::analysis::plain::Puzzle;
use crate::analysis::{Figures, PositionTraps, Rating, Verdict};
use crate::board::Board;
use crate::search::space::{Scope, Space};
use crate::search::{Budget, Halt, Path, Solver, Stops};

/// A board's traps are worth reporting if it has no more positions than this.
pub(super) const COUNTED_POSITIONS: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// A board that is not simple passes for unsolvable if it takes more.
    pub moves: u32,
    /// See [`rate`].
    pub positions: usize,
}

impl Limits {
    pub const fn counting(positions: usize) -> Self {
        Self { moves: u32::MAX, positions }
    }
}

/// The figures of `board`, which `solver` is for, and of which `path` is a shortest solution. Traps are counted on a
/// simple board, and on another only among up to `most_positions`.
pub(super) fn rate(
    board: &Board,
    solver: &mut Solver,
    path: &Path,
    most_positions: usize,
    budget: &Budget,
) -> Result<Rating, Halt> {
    let rules = Arc::clone(solver.rules());
    if let Ok(ends) = board.ends()
        && board.is_simple()
    {
        let stops = Arc::new(Stops::find(&rules, ends.0, budget)?);
        return Rating::of_puzzle(&Arc::new(Puzzle::of(board, rules, stops, ends, budget)?), budget);
    }

    let figures = Figures::of_space(Arc::new(solver.shortest(path.move_count(), budget)?), path, budget)?;
    let mut rating = Rating {
        solutions: Some(figures.solutions.tally()),
        choices: Some(figures.choices),
        difficulty: figures.difficulty,
        ..Rating::bare(Verdict::Moves(path.move_count()))
    };
    if most_positions > 0 {
        let mut space = Space::new(rules, solver.start().clone(), Scope { keeps_moves: true, ..Scope::PLAY });
        space.explore(budget, |space| space.len() > most_positions)?;
        if space.is_complete() {
            let traps = PositionTraps::of(Arc::new(space), budget)?;
            rating.positions = Some(traps.positions);
            rating.traps = Some(traps.count);
        }
    }
    Ok(rating)
}

/// [`rate`] for a board of which nothing is known, and its solution.
pub(super) fn solve_and_rate(board: &Board, limits: Limits, budget: &Budget) -> Result<(Rating, Option<Path>), Halt> {
    if board.is_simple()
        && let Ok(puzzle) = Puzzle::new(board, budget)
    {
        let puzzle = Arc::new(puzzle?);
        return Ok((Rating::of_puzzle(&puzzle, budget)?, puzzle.path.as_deref().cloned()));
    }
    let mut solver = match Solver::of(board) {
        Ok(solver) => solver,
        Err(lack) => return Ok((Rating::bare(Verdict::Draft(lack)), None)),
    };
    match solver.run(limits.moves, budget, &|_| ())? {
        Some(path) => Ok((rate(board, &mut solver, &path, limits.positions, budget)?, Some(path))),
        None => Ok((Rating::bare(Verdict::of_moves(None)), None)),
    }
}
