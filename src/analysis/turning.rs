//! Where the rule that the robot must turn changes the answer, which looks like a fault to those who forget the rule.

use super::plural;
use crate::board::{Board, Cell};
use crate::search::{Budget, Halt, Outcome, Solver};

/// False only if the rule cannot change the answer: without a jump, the way to another row and column has a turn.
pub(super) fn may_matter(board: &Board) -> bool {
    let is_in_line = |(robot, goal): (Cell, Cell)| robot.row == goal.row || robot.col == goal.col;
    board.setup.must_turn && (board.ends().ok().is_none_or(is_in_line) || board.has_portals())
}

/// The board without the rule.
pub(super) fn waived(board: &Board) -> Board {
    let mut without = board.clone();
    without.setup.must_turn = false;
    without
}

/// The most moves that would beat a proved outcome.
pub(super) fn fewer_than(outcome: &Outcome) -> Option<u32> {
    match outcome {
        Outcome::Solved(path) => path.move_count().checked_sub(1),
        Outcome::Unsolvable => Some(u32::MAX),
        Outcome::GaveUp { .. } => None,
    }
}

/// The fewest moves without the rule, if they are fewer than the proved `outcome` with it.
pub fn moves_without_turning(board: &Board, outcome: &Outcome, budget: &Budget) -> Result<Option<u32>, Halt> {
    let Some(most_moves) = fewer_than(outcome).filter(|_| may_matter(board)) else { return Ok(None) };
    let Ok(mut solver) = Solver::of(&waived(board)) else { return Ok(None) };
    Ok(solver.run(most_moves, budget, &|_| ())?.map(|path| path.move_count()))
}

/// Such as "1 move without the rule that the robot must turn".
pub fn turning_remark(moves_without: u32) -> String {
    format!("{} without the rule that the robot must turn", plural(moves_without, "move"))
}
