//! Every cell where the robot can come to rest.

use std::sync::{Arc, OnceLock};

use super::bending::Bending;
use super::graphs::Cells;
use super::space::{Id, Space};
use super::{Bfs, Budget, CellSet, Distances, Flood, Forward, Graph, Halt, Node, Outcome, Path};
use crate::board::{Cell, Pieces, Size};
use crate::rules::{Position, Rules};

/// The stops of one robot, each with its distance from the start.
#[derive(Debug)]
pub struct Stops {
    size: Size,
    found: Found,
    table: OnceLock<Distances>,
    /// Where a position is more than the robot's cell: all positions, and the first on each stop, in the waves' order.
    positions: Option<(Arc<Space>, Vec<Id>)>,
}

#[derive(Debug)]
enum Found {
    ByCell(Bfs),
    /// With its waves cell by cell, once they are asked for.
    ByBlock(Flood, OnceLock<Bfs>),
}

impl Stops {
    /// For one robot, on a board that has only a goal.
    pub fn find(rules: &Rules, start: Cell, budget: &Budget) -> Result<Self, Halt> {
        let found = if Flood::suits_all_waves(rules) {
            Found::ByBlock(Flood::new(rules, start, budget)?, OnceLock::new())
        } else {
            let (waves, ended) = search_cells(rules, start, None, budget);
            ended?;
            Found::ByCell(waves)
        };
        Ok(Self { size: rules.size(), found, table: OnceLock::new(), positions: None })
    }

    /// For any board, from the positions that the robot can bring about.
    pub fn among(space: Arc<Space>) -> Self {
        let size = space.rules().size();
        let mut seen = CellSet::new(size);
        let firsts: Vec<Id> = (0..space.len() as Id).filter(|&id| seen.insert(space.robot(id))).collect();
        let by_depth = firsts.iter().map(|&id| (space.depth(id), space.robot(id).pack()));
        let waves = Bfs::of_waves(&Forward(space.rules()), by_depth);
        Self { size, found: Found::ByCell(waves), table: OnceLock::new(), positions: Some((space, firsts)) }
    }

    pub fn count(&self) -> usize {
        match &self.found {
            Found::ByCell(waves) => waves.nodes().len(),
            Found::ByBlock(flood, _) => flood.count(),
        }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        match &self.found {
            Found::ByCell(waves) => waves.has_seen(self.size.index(cell)),
            Found::ByBlock(flood, _) => flood.contains(cell),
        }
    }

    /// The stops as packed cells, by distance, in no particular order within a wave.
    #[inline]
    pub fn waves(&self) -> &Bfs {
        match &self.found {
            Found::ByCell(waves) => waves,
            Found::ByBlock(flood, waves) => waves.get_or_init(|| flood.to_waves(&Cells(self.size))),
        }
    }

    /// The stops, nearest first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.waves().nodes().iter().map(|&node| Cell::unpack(node))
    }

    /// The distances by cell. The table is made at the first call.
    pub fn distances(&self) -> &Distances {
        self.table.get_or_init(|| Distances::of(self.waves(), self.size))
    }

    /// Where a position is more than the robot's cell: all positions, and the first on each stop.
    pub(super) fn positions(&self) -> Option<(&Space, &[Id])> {
        self.positions.as_ref().map(|(space, firsts)| (&**space, &firsts[..]))
    }

    /// The first shortest way to a stop.
    pub fn path_to(&self, rules: &Rules, cell: Cell, budget: &Budget) -> Result<Option<Path>, Halt> {
        if !self.contains(cell) {
            return Ok(None);
        }
        if let Some((space, firsts)) = &self.positions {
            return Ok(firsts.iter().find(|&&id| space.robot(id) == cell).and_then(|&id| space.path_to(id)));
        }
        match &self.found {
            Found::ByCell(waves) => {
                let depth = match self.table.get() {
                    Some(table) => table.get(cell),
                    None => waves.depth_of(&Forward(rules), cell.pack()),
                };
                Ok(depth.and_then(|depth| trace_cells(rules, waves, cell, depth)))
            }
            Found::ByBlock(flood, _) => Flood::solve(rules, flood.source(), cell, budget).into_result(),
        }
    }
}

/// Solves for one robot on a board that has only a goal, and looks no further than that.
pub fn solve_alone(rules: &Rules, start: Cell, goal: Cell, budget: &Budget) -> Outcome {
    if Flood::suits(rules) {
        return Flood::solve(rules, start, goal, budget);
    }
    match search_cells(rules, start, Some(goal.pack()), budget) {
        (waves, Ok(depth)) => {
            depth.and_then(|depth| trace_cells(rules, &waves, goal, depth)).map_or(Outcome::Unsolvable, Outcome::Solved)
        }
        (waves, Err(why)) => Outcome::GaveUp { at_least: waves.depth(), why, best: None },
    }
}

/// The waves from `start`, and the distance of `target`.
fn search_cells(rules: &Rules, start: Cell, target: Option<Node>, budget: &Budget) -> (Bfs, Result<Option<u32>, Halt>) {
    fn run(graph: &impl Graph, start: Cell, target: Option<Node>, budget: &Budget) -> (Bfs, Result<Option<u32>, Halt>) {
        let mut waves = Bfs::new(graph, [start.pack()]);
        let ended = waves.spread(graph, target, budget);
        (waves, ended)
    }
    if rules.is_plain() {
        run(&Forward(rules), start, target, budget)
    } else {
        run(&Bending(rules), start, target, budget)
    }
}

fn trace_cells(rules: &Rules, waves: &Bfs, cell: Cell, depth: u32) -> Option<Path> {
    if rules.is_plain() {
        return Some(Path::through(&waves.trace(&Forward(rules), cell.pack(), depth)));
    }
    let cells: Vec<_> = waves.trace(&Bending(rules), cell.pack(), depth).into_iter().map(Cell::unpack).collect();
    let start = rules.start(&Pieces { robot: Some(cells[0]), ..Pieces::default() })?;
    Path::following(rules, &start, depth as usize, |index, next: &Position| next.robots()[0] == cells[index + 1])
}
