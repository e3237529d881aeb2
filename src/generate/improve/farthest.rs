//! The place for the goal that takes most moves.

use std::sync::Arc;

use rayon::prelude::*;

use super::aim::{NoProposal, Proposal};
use crate::analysis::{Rating, Variant, Verdict};
use crate::board::{Board, Cell, Finish, Piece};
use crate::generate::goals::Goals;
use crate::generate::rate::{COUNTED_POSITIONS, Limits, solve_and_rate};
use crate::generate::reach::Reach;
use crate::rules::Rules;
use crate::search::{Budget, CellSet, Halt};

/// With more positions, each place for the goal gets a search of its own.
const MOST_POSITIONS: usize = 2_000_000;

pub(super) fn propose(
    board: &Board,
    allowed: &(dyn Fn(Cell) -> bool + Sync),
    budget: &Budget,
) -> Result<Proposal, NoProposal> {
    if board.pieces().goal.is_some_and(|goal| board.is_locked(goal)) {
        return Err(NoProposal::LockedGoal);
    }
    board.pieces().robot.ok_or(NoProposal::NoRobot)?;
    let rating = |board: &Board| solve_and_rate(board, Limits::counting(COUNTED_POSITIONS), budget);
    let (before, _) = rating(board).map_err(|_| NoProposal::TooSlow)?;
    let allowed = |cell| allowed(cell) && board.terrain(cell).bears_goal();
    let (moves, goal) =
        farthest(board, &allowed, budget).map_err(|_| NoProposal::TooSlow)?.ok_or(NoProposal::NotFound)?;
    if Some(moves) <= before.moves() {
        return Err(NoProposal::Already);
    }
    let better = with_goal(board, goal);
    let after = rating(&better).map_or(Rating::bare(Verdict::Moves(moves)), |(after, _)| after);
    Ok(Proposal { board: better, changed: vec![goal], before, after })
}

fn with_goal(board: &Board, goal: Cell) -> Board {
    let mut moved = board.clone();
    moved.place(Piece::Goal, goal).unwrap_or_default();
    moved
}

/// With its moves.
fn farthest(
    board: &Board,
    allowed: &(dyn Fn(Cell) -> bool + Sync),
    budget: &Budget,
) -> Result<Option<(u32, Cell)>, Halt> {
    let finish = board.setup.finish;
    let mut rules = Rules::new(board);
    rules.set_goal(None, Finish::Stop);
    let Some(start) = rules.start(board.pieces()) else { return Ok(None) };
    if board.is_simple() {
        let mut reach = Reach::new(&rules, finish);
        reach.search(&rules, start.robots()[0], budget)?;
        return Ok(reach.farthest(&rules, u32::MAX, |cell| allowed(cell).then_some(0)));
    }

    let goals = Goals::find(&Arc::new(rules), start, finish, u32::MAX, MOST_POSITIONS, budget)?;
    let mut known = goals.all.iter().rev().filter(|goal| allowed(goal.cell));
    if finish == Finish::Stop && goals.space.is_complete() {
        return Ok(known.next().map(|goal| (goal.moves, goal.cell)));
    }
    // Those that the positions have not shown lie beyond them, if they can be reached at all.
    let shown = CellSet::of(board.size(), goals.all.iter().map(|goal| goal.cell));
    let unshown = board.size().cells().filter(|&cell| !shown.contains(cell) && allowed(cell));
    let places = known.next().into_iter().map(|goal| goal.cell).chain(unshown).chain(known.map(|goal| goal.cell));
    // Some time is left for the figures of the best.
    let budget = &budget.time_left().map_or_else(|| budget.clone(), |left| budget.within(left * 3 / 4));
    let solve = |cell| {
        let share = budget.time_left().map_or_else(|| budget.clone(), |left| budget.within(left / 4));
        Some((Variant::verdict(&with_goal(board, cell), None, &share).ok()?.moves()?, cell))
    };
    Ok(places.take_while(|_| budget.check().is_ok()).par_bridge().filter_map(solve).max())
}
