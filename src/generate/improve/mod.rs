//! Making a board better by changing as little as possible, and never a locked cell or the piece on it.

mod aim;
mod farthest;
mod idle;
mod switches;

pub use aim::{Aim, NoProposal, Proposal};
pub use idle::remove_idle;

use crate::board::{Board, Cell};
use crate::search::Budget;

/// The board with the fewest changes, among the cells that are `allowed`, that reach the aim.
pub fn improve(
    board: &Board,
    aim: Aim,
    allowed: &(dyn Fn(Cell) -> bool + Sync),
    budget: &Budget,
) -> Result<Proposal, NoProposal> {
    let allowed = &|cell| allowed(cell) && !board.is_locked(cell);
    match aim {
        Aim::FarthestGoal => farthest::propose(board, allowed, budget),
        Aim::Harder | Aim::Longer | Aim::Unique | Aim::NoTraps => switches::propose(board, aim, allowed, budget),
    }
}
