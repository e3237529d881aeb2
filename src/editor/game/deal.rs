//! Drawing the next target for a practice.

use std::time::Duration;

use fastrand::Rng;

use crate::analysis::{TargetAnswer, needs_at_least};
use crate::board::{Board, Cell, Target};
use crate::search::Budget;

const TIME: Duration = Duration::from_secs(20);
/// A target whose best solution takes longer to prove is passed over.
const TIME_EACH: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub struct Deal {
    /// With the robots where the last round left them.
    pub board: Board,
    /// These come only if none of the others will do.
    pub played: Vec<Target>,
    pub least_moves: u32,
    pub seed: u64,
}

#[derive(Debug)]
pub struct Dealt {
    /// Aimed at the target.
    pub board: Board,
    pub target: Target,
    /// No target took enough moves from where the robots were.
    pub has_moved_the_robots: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("no target was found that takes {0} or more moves")]
pub struct NoDeal(u32);

impl Deal {
    pub fn run(mut self, budget: &Budget) -> Result<Dealt, NoDeal> {
        let budget = &budget.within(TIME);
        let rng = &mut Rng::with_seed(self.seed);
        let least_moves = self.least_moves.max(1);
        let mut targets = self.board.targets().to_vec();
        targets.retain(|target| self.board.robots_for(target.colour).is_ok());
        let mut has_moved_the_robots = false;
        while budget.check().is_ok() && !targets.is_empty() {
            rng.shuffle(&mut targets);
            targets.sort_by_key(|target| self.played.contains(target));
            for &target in &targets {
                if let Some(robot) = quickest_robot(&self.board, target, least_moves, &budget.within(TIME_EACH)) {
                    return Ok(Dealt { board: self.board.aimed(target, robot), target, has_moved_the_robots });
                }
            }
            self.board = scattered(self.board, rng);
            has_moved_the_robots = true;
        }
        Err(NoDeal(least_moves))
    }
}

/// `None` unless the target is proved to take `least_moves` or more, and can be reached.
fn quickest_robot(board: &Board, target: Target, least_moves: u32, budget: &Budget) -> Option<u8> {
    if needs_at_least(board, target, least_moves, budget) != Ok(Ok(true)) {
        return None;
    }
    let answer = TargetAnswer::of(board, target, budget).ok()?;
    answer.outcome.path().map(|_| answer.robot)
}

/// With each robot on another cell, if the one that is drawn for it is free.
fn scattered(board: Board, rng: &mut Rng) -> Board {
    let size = board.size();
    let mut robots = board.pieces().robots();
    for index in 0..robots.len() {
        let cell = Cell::new(rng.u16(..size.height()), rng.u16(..size.width()));
        if board.terrain(cell).bears_piece() && board.target_at(cell).is_none() && !robots.contains(&cell) {
            robots[index] = cell;
        }
    }
    board.next_round(&robots).unwrap_or(board)
}
