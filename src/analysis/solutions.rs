//! All shortest solutions: how many, which moves they use, and the nth of them.

use super::Puzzle;
use crate::board::{Cell, Size};
use crate::search::{Budget, CellSet, Halt, Path};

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
        let mut all = Self { size, count: 0, used: CellSet::new(size), ways: vec![0; size.count()] };
        let Some(moves) = puzzle.moves() else { return Ok(all) };
        let mut counted = vec![(puzzle.goal, 1)];
        // A wave is entered only once it is done, so the ways that a stop sees all start one move further on.
        for depth in (0..=moves).rev() {
            for (cell, ways) in counted.drain(..) {
                all.used.insert_if(cell, true);
                all.ways[size.index(cell)] = ways;
            }
            if depth % 64 == 63 {
                budget.check()?;
            }
            for &node in depth.checked_sub(1).map_or(&[][..], |depth| puzzle.stops.waves().wave(depth)) {
                let landings = puzzle.rules.landings(Cell::unpack(node));
                if landings.iter().fold(false, |any, &next| any | all.used.contains(next)) {
                    let ways: u32 = landings.iter().map(|&next| all.ways[size.index(next)]).sum();
                    counted.push((Cell::unpack(node), ways.min(MAX_SOLUTIONS)));
                }
            }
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
        let (mut at, mut stops) = (puzzle.start, vec![puzzle.start.pack()]);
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
