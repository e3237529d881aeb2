//! Stops from which the goal cannot be reached.

use super::Puzzle;
use crate::board::Cell;
use crate::search::{Backward, Bfs, Budget, CellSet, Forward, Graph, Halt, Node, Pruned};

/// The stops that the robot can reach before it finishes, and from which it cannot finish.
#[derive(Debug)]
pub struct Traps {
    count: usize,
    cells: CellSet,
}

impl Traps {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let mut traps = match &puzzle.path {
            Some(_) if !puzzle.rules.is_reversible() => dead_ends(puzzle, budget)?,
            _ => Vec::new(),
        };
        if !traps.is_empty() {
            keep_reachable_before_goal(puzzle, &mut traps, budget)?;
        }
        Ok(Self { count: traps.len(), cells: CellSet::of(puzzle.board.size(), traps.into_iter().map(Cell::unpack)) })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }
}

/// The stops with no way to the goal.
fn dead_ends(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Node>, Halt> {
    let graph = Backward(&puzzle.rules);
    let stops = puzzle.stops.waves();
    let mut alive = Bfs::within(&graph, stops, puzzle.goal.pack());
    alive.spread(&graph, None, budget)?;
    let dead = stops.nodes().iter().copied().filter(|&node| !alive.has_seen(graph.index(node)));
    Ok(dead.take(stops.nodes().len() - alive.nodes().len()).collect())
}

/// Drops the stops that can be reached only by way of the goal.
fn keep_reachable_before_goal(puzzle: &Puzzle, stops: &mut Vec<Node>, budget: &Budget) -> Result<(), Halt> {
    let graph = Pruned(Forward(&puzzle.rules), |cell| cell != puzzle.goal);
    let waves = puzzle.stops.waves();
    let moves = puzzle.moves().unwrap_or(0);
    // Up to the goal's own wave, the search is the one that has been made.
    let mut before_goal = Bfs::resume(&graph, waves, moves);
    // Once every move from the goal ends on a stop that has another way to it, the goal hides nothing.
    let exits = puzzle.rules.landings(puzzle.goal).map(|cell| graph.index(cell.pack()));
    if !before_goal.spread_until(&graph, budget, |waves| exits.iter().all(|&exit| waves.has_seen(exit)))? {
        stops.retain(|&node| before_goal.has_seen(graph.index(node)));
    }
    Ok(())
}
