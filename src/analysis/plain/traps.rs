//! Stops from which the goal cannot be reached.

use std::sync::Arc;

use super::Puzzle;
use crate::board::Cell;
use crate::search::{Backward, Bfs, Budget, CellSet, Forward, Graph, Halt, Node, Path, Pruned};

/// The stops that the robot can reach before it finishes, and from which it cannot finish.
#[derive(Debug)]
pub struct CellTraps {
    /// All stops that it can reach before it finishes.
    pub positions: usize,
    pub count: usize,
    cells: CellSet,
    puzzle: Arc<Puzzle>,
}

impl CellTraps {
    pub fn of(puzzle: &Arc<Puzzle>, budget: &Budget) -> Result<Self, Halt> {
        let mut traps = match &puzzle.path {
            Some(_) if !puzzle.rules.is_reversible() => dead_ends(puzzle, budget)?,
            _ => Vec::new(),
        };
        let mut positions = puzzle.stops.count();
        if let Some(before_goal) = reachable_before_goal(puzzle, budget)? {
            positions = before_goal.nodes().len();
            traps.retain(|&node| before_goal.has_seen(Forward(&puzzle.rules).index(node)));
        }
        let cells = CellSet::of(puzzle.board.size(), traps.iter().copied().map(Cell::unpack));
        Ok(Self { positions, count: traps.len(), cells, puzzle: Arc::clone(puzzle) })
    }

    /// The distance of the stop on `cell`, if it is a trap.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.cells.contains(cell).then(|| self.puzzle.stops.distances().at(cell))
    }

    pub fn way_into(&self, cell: Cell, budget: &Budget) -> Option<(Path, usize)> {
        self.distance(cell)?;
        let graph = ending_at_the_goal(&self.puzzle);
        let mut waves = Bfs::new(&graph, [self.puzzle.start.pack()]);
        let depth = waves.spread(&graph, Some(cell.pack()), budget).ok()??;
        let path = Path::through(&waves.trace(&graph, cell.pack(), depth));
        let fatal = path.moves.iter().position(|step| self.cells.contains(step.to))?;
        Some((path, fatal))
    }
}

fn ending_at_the_goal(puzzle: &Puzzle) -> impl Graph + '_ {
    Pruned(Forward(&puzzle.rules), |cell| cell != puzzle.goal)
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

/// `None` if that is all stops: no stop can be reached only by way of the goal.
fn reachable_before_goal(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Bfs>, Halt> {
    let Some(moves) = puzzle.moves() else { return Ok(None) };
    // Once every move from the goal ends on a stop that has another way to it, the goal hides nothing.
    let exits = puzzle.rules.landings(puzzle.goal);
    if exits.iter().all(|&exit| puzzle.stops.distances().at(exit) <= moves) {
        return Ok(None);
    }
    let graph = ending_at_the_goal(puzzle);
    // Up to the goal's own wave, the search is the one that has been made.
    let mut before_goal = Bfs::resume(&graph, puzzle.stops.waves(), moves);
    let exits = exits.map(|cell| graph.index(cell.pack()));
    let hides_nothing =
        before_goal.spread_until(&graph, budget, |waves| exits.iter().all(|&exit| waves.has_seen(exit)))?;
    Ok((!hides_nothing).then_some(before_goal))
}
