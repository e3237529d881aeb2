//! The search with helper robots: A* over the positions of all robots.
//!
//! - `bound` never overestimates and drops by at most 1 a move, so the first way found to a state is a shortest one.
//! - `frontier` works through the states in layers of equal moves plus bound. It stores no state before that
//!   state's layer comes up; instead it goes back to the parents.
//! - `expand` makes the moves, but only one order of two that commute. Helpers are interchangeable.
//! - The work is cut into the same rounds and shards on any number of cores, so the path is always the same.

mod alone;
mod bound;
mod engine;
mod expand;
mod frontier;
mod pairs;
mod proof;
mod retrace;
mod seen;
mod sift;
mod slides;
mod state;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Budget, Outcome, Path};
use crate::board::Cell;
use crate::rules::Rules;
pub use proof::Search;

/// Solves for the robot and at least one helper. `at_least` hears of each bound as it is proved.
pub fn solve(rules: &Rules, robots: &[Cell], goal: Cell, budget: &Budget, at_least: &(dyn Fn(u32) + Sync)) -> Outcome {
    let proved = AtomicU32::new(1);
    let report = |moves| {
        proved.store(moves, Ordering::Relaxed);
        at_least(moves);
    };
    match Search::new(Arc::new(rules.clone()), robots, goal).run(u32::MAX, budget, &report) {
        Ok(Some(moves)) => Outcome::Solved(Path { moves }),
        Ok(None) => Outcome::Unsolvable,
        Err(why) => Outcome::GaveUp { at_least: proved.into_inner(), why },
    }
}
