//! What is known of every cell of a puzzle, from which the effect of one edit follows quickly.

use std::sync::Arc;

use super::Puzzle;
use crate::board::{Cell, Dir};
use crate::search::{Bits, Budget, CellSet, Distances, FAR, Halt};

/// One search forward from the robot and one backward from the goal.
#[derive(Debug)]
pub struct ChangeBounds {
    pub puzzle: Arc<Puzzle>,
    /// Moves from each cell to the goal.
    pub left: Arc<Distances>,
    /// The distance of the nearest stop that has a move which starts on, enters or bumps each cell.
    pub(super) touched: Distances,
    /// The cells that the best path rests on, crosses or bumps.
    pub(super) on_path: CellSet,
}

impl ChangeBounds {
    pub fn new(puzzle: Arc<Puzzle>, budget: &Budget) -> Result<Self, Halt> {
        let left = Distances::to_goal(&puzzle.rules, puzzle.goal, budget)?;
        Self::with_left(puzzle, Arc::new(left), budget)
    }

    /// The cells where a change can alter a move that the robot makes: first those that the best path meets.
    pub fn cells_that_matter(&self) -> impl Iterator<Item = Cell> + '_ {
        let cells = || self.puzzle.board.size().cells();
        let others = cells().filter(|&cell| self.touched.get(cell).is_some() && !self.on_path.contains(cell));
        cells().filter(|&cell| self.on_path.contains(cell)).chain(others)
    }

    /// For a caller that has already searched backwards.
    pub fn with_left(puzzle: Arc<Puzzle>, left: Arc<Distances>, budget: &Budget) -> Result<Self, Halt> {
        let size = puzzle.board.size();
        let legs = puzzle.path.iter().flat_map(|path| &path.moves);
        let met =
            legs.flat_map(|leg| leg.from.through(leg.to).chain([leg.from]).chain(size.neighbour(leg.to, leg.dir)));
        Ok(Self { on_path: CellSet::of(size, met), touched: touched(&puzzle, budget)?, left, puzzle })
    }
}

fn touched(puzzle: &Puzzle, budget: &Budget) -> Result<Distances, Halt> {
    let size = puzzle.board.size();
    let waves = puzzle.stops.waves();
    let mut table = Distances::new(size);
    let mut entered = Bits::new(size.count() * 4);
    let mut touch = |cell: Cell, depth| {
        if table.at(cell) == FAR {
            table.lower(cell, depth);
        }
    };
    touch(puzzle.start, 0);
    for depth in 0..=waves.depth() {
        if depth % 16 == 15 {
            budget.check()?;
        }
        for from in waves.wave(depth).iter().map(|&node| Cell::unpack(node)) {
            for dir in Dir::ALL {
                let end = from.ahead(dir, puzzle.rules.run(from, dir));
                // From where an earlier slide has been, this one is the same.
                let fresh = from.through(end).take_while(|&cell| entered.insert(size.index(cell) * 4 + dir as usize));
                // `for_each` runs the two parts of a chain as two plain loops.
                fresh.chain(size.neighbour(end, dir)).for_each(|cell| touch(cell, depth));
            }
        }
    }
    Ok(table)
}
