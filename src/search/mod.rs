//! Finding shortest solutions: the breadth-first core, the search with helpers, and the number puzzle.

mod bfs;
mod bits;
mod budget;
mod distances;
mod graphs;
pub mod numbers;
mod path;
mod stops;
pub mod team;

pub use bfs::{Bfs, Graph, Node};
pub use bits::{Bits, CellSet};
pub use budget::{Budget, Halt, Reservation, on_all_cores};
pub use distances::{Distances, FAR};
pub use graphs::{Backward, Forward, Pruned};
pub use path::{Move, Outcome, Path};
pub use stops::{Stops, solve_alone};

use crate::board::{Board, Cell, Draft};
use crate::rules::Rules;

/// Finds the fewest moves that solve a board.
pub fn solve(board: &Board, budget: &Budget) -> Result<Outcome, Draft> {
    let (_, goal) = board.ends()?;
    Ok(solve_from(&Rules::new(board), &board.pieces().robots(), goal, budget, &|_| ()))
}

/// Solves a position: the robot, then the helpers. A long search tells `at_least` each bound as it proves it.
pub fn solve_from(
    rules: &Rules,
    robots: &[Cell],
    goal: Cell,
    budget: &Budget,
    at_least: &(dyn Fn(u32) + Sync),
) -> Outcome {
    match *robots {
        [robot] => solve_alone(rules, robot, goal, budget),
        _ => team::solve(rules, robots, goal, budget, at_least),
    }
}
