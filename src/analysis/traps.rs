//! Stops from which the goal cannot be reached.

use super::Puzzle;
use crate::board::Cell;
use crate::search::{Backward, Budget, CellSet, Forward, Graph, Halt, Node, Path, Pruned, Waves};

/// The stops that the robot can reach before it finishes, and from which it cannot finish.
#[derive(Debug)]
pub struct Traps {
    count: usize,
    cells: CellSet,
}

impl Traps {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let mut traps = match &puzzle.path {
            Some(path) if !puzzle.rules.is_reversible() => dead_ends(puzzle, path, budget)?,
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
fn dead_ends(puzzle: &Puzzle, path: &Path, budget: &Budget) -> Result<Vec<Node>, Halt> {
    let rules = &*puzzle.rules;
    let mut alive = CellSet::of(rules.size(), path.moves.iter().map(|step| step.from).chain([puzzle.goal]));
    let leads_on = |alive: &CellSet, cell: Cell| {
        rules.landings(cell).iter().fold(alive.contains(cell), |any, &next| any | alive.contains(next))
    };

    // A search backwards pays for every cell of every slide. Sweeps over the stops cost a bit scan a move, and
    // settle nearly all of them, so they go on while they pay.
    let mut unsettled = puzzle.stops.waves().nodes().to_vec();
    for sweep in 0.. {
        let (before, mut kept) = (unsettled.len(), 0);
        for at in 0..before {
            if at % 0x1_0000 == 0xFFFF {
                budget.check()?;
            }
            let cell = Cell::unpack(unsettled[at]);
            let is_alive = leads_on(&alive, cell);
            alive.insert_if(cell, is_alive);
            unsettled[kept] = cell.pack();
            kept += usize::from(!is_alive);
        }
        unsettled.truncate(kept);
        unsettled.reverse();
        if kept == 0 || (kept == before && sweep > 0) {
            return Ok(unsettled);
        }
        if sweep > 0 && kept * 8 > before * 7 {
            break;
        }
    }

    let graph = Pruned(Backward(rules), |cell| puzzle.stops.contains(cell) && !alive.contains(cell));
    let mut rescued =
        Waves::new(&graph, unsettled.iter().copied().filter(|&node| leads_on(&alive, Cell::unpack(node))));
    rescued.spread(&graph, None, budget)?;
    unsettled.retain(|&node| !rescued.has_seen(graph.index(node)));
    Ok(unsettled)
}

/// Drops the stops that can be reached only by way of the goal.
fn keep_reachable_before_goal(puzzle: &Puzzle, stops: &mut Vec<Node>, budget: &Budget) -> Result<(), Halt> {
    let graph = Pruned(Forward(&puzzle.rules), |cell| cell != puzzle.goal);
    let (waves, moves) = (puzzle.stops.waves(), puzzle.moves().unwrap_or(0));
    // Up to the goal's own wave, the search is the one that has been made.
    let mut before_goal = Waves::resume(&graph, waves, moves);
    // Once every move from the goal ends on a stop that has another way to it, the goal hides nothing.
    let exits = puzzle.rules.landings(puzzle.goal).map(|cell| graph.index(cell.pack()));
    if !before_goal.spread_until(&graph, budget, |waves| exits.iter().all(|&exit| waves.has_seen(exit)))? {
        stops.retain(|&node| before_goal.has_seen(graph.index(node)));
    }
    Ok(())
}
