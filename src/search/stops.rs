//! Every cell where the robot can come to rest.

use std::sync::OnceLock;

use super::{Bfs, Budget, Distances, Forward, Halt, Outcome, Path};
use crate::board::{Cell, Size};
use crate::rules::Rules;

/// The stops of one robot, each with its distance from the start.
#[derive(Debug)]
pub struct Stops {
    size: Size,
    waves: Bfs,
    table: OnceLock<Distances>,
}

impl Stops {
    pub fn find(rules: &Rules, start: Cell, budget: &Budget) -> Result<Self, Halt> {
        let mut waves = Bfs::new(&Forward(rules), [start.pack()]);
        waves.spread(&Forward(rules), None, budget)?;
        Ok(Self { size: rules.size(), waves, table: OnceLock::new() })
    }

    pub fn count(&self) -> usize {
        self.waves.nodes().len()
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.waves.has_seen(self.size.index(cell))
    }

    /// The stops as packed cells, by distance.
    pub fn waves(&self) -> &Bfs {
        &self.waves
    }

    /// The stops, nearest first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.waves.nodes().iter().map(|&node| Cell::unpack(node))
    }

    /// The distances by cell. The table is made at the first call.
    pub fn distances(&self) -> &Distances {
        self.table.get_or_init(|| Distances::of(&self.waves, self.size))
    }

    /// The first shortest way to a stop.
    pub fn path_to(&self, rules: &Rules, cell: Cell) -> Option<Path> {
        let depth = match self.table.get() {
            Some(table) => table.get(cell),
            None => self.contains(cell).then(|| self.waves.depth_of(&Forward(rules), cell.pack()))?,
        };
        Some(Path::through(&self.waves.trace(&Forward(rules), cell.pack(), depth?)))
    }
}

/// Solves for one robot, and looks no further than the goal.
pub fn solve_alone(rules: &Rules, start: Cell, goal: Cell, budget: &Budget) -> Outcome {
    let graph = Forward(rules);
    let mut waves = Bfs::new(&graph, [start.pack()]);
    match waves.spread(&graph, Some(goal.pack()), budget) {
        Ok(Some(depth)) => Outcome::Solved(Path::through(&waves.trace(&graph, goal.pack(), depth))),
        Ok(None) => Outcome::Unsolvable,
        Err(why) => Outcome::GaveUp { at_least: waves.depth(), why },
    }
}
