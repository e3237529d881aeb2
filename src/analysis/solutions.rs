//! All shortest solutions: how many, which moves they use, and the nth of them.

use super::Puzzle;
use crate::board::{Cell, Size};
use crate::memory;
use crate::search::{Backward, Budget, CellSet, Graph, Halt, Path};

/// Counting ends here: this many means "or more".
pub const MAX_SOLUTIONS: u32 = 1_000_000;

/// The stops that lie on some shortest solution, each with its number of ways on to the goal.
#[derive(Debug)]
pub struct Solutions {
    size: Size,
    count: u32,
    /// Asked before `ways`: it is 32 times smaller, and most stops are on no solution.
    used: CellSet,
    ways: Vec<u32>,
}

impl Solutions {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let size = puzzle.board.size();
        let mut all = Self { size, count: 0, used: CellSet::new(size), ways: memory::table(0, size.count()) };
        let Some(moves) = puzzle.moves() else { return Ok(all) };
        let graph = Backward(&puzzle.rules);
        let distances = puzzle.stops.distances();
        let mut wave = vec![puzzle.goal];
        let mut before = Vec::new();
        all.used.insert_if(puzzle.goal, true);
        all.ways[size.index(puzzle.goal)] = 1;
        // Backwards from the goal, a wave at a time, which meets no stop that is on no solution.
        for depth in (0..moves).rev() {
            if depth % 64 == 63 {
                budget.check()?;
            }
            for cell in wave.drain(..) {
                let onward = all.ways[size.index(cell)];
                graph.successors(cell.pack(), |node, index| {
                    if puzzle.stops.waves().has_seen(index) && distances.by_index(index) == depth {
                        before.extend((all.ways[index] == 0).then_some(Cell::unpack(node)));
                        all.ways[index] = (all.ways[index] + onward).min(MAX_SOLUTIONS);
                    }
                });
            }
            for &cell in before.iter() {
                all.used.insert_if(cell, true);
            }
            std::mem::swap(&mut wave, &mut before);
        }
        all.count = all.ways[size.index(puzzle.start)];
        Ok(all)
    }

    /// Up to [`MAX_SOLUTIONS`].
    pub fn count(&self) -> u32 {
        self.count
    }

    /// Whether some shortest solution rests on `cell`.
    #[inline]
    pub fn rests_on(&self, cell: Cell) -> bool {
        self.used.contains(cell)
    }

    /// The cells to which shortest solutions go on from `cell`, in the order up, down, left, right.
    pub fn next_stops<'a>(&'a self, puzzle: &'a Puzzle, cell: Cell) -> impl Iterator<Item = Cell> + 'a {
        let distances = puzzle.stops.distances();
        let onward = move |&next: &Cell| self.rests_on(next) && distances.at(next) == distances.at(cell) + 1;
        self.rests_on(cell).then(|| puzzle.rules.landings(cell)).into_iter().flatten().filter(onward)
    }

    /// Solution number `index`, counted from 0 in the order up, down, left, right.
    pub fn nth(&self, puzzle: &Puzzle, mut index: u32) -> Option<Path> {
        let mut at = puzzle.start;
        let mut stops = vec![puzzle.start.pack()];
        while at != puzzle.goal {
            at = self.next_stops(puzzle, at).find(|&next| {
                let rest = index.checked_sub(self.ways[self.size.index(next)]);
                index = rest.unwrap_or(index);
                rest.is_none()
            })?;
            stops.push(at.pack());
        }
        (index == 0).then(|| Path::through(&stops))
    }
}
