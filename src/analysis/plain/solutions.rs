//! All shortest solutions: how many, which moves they use, and the nth of them.

use super::Puzzle;
use crate::analysis::MAX_SOLUTIONS;
use crate::analysis::chance::Chance;
use crate::board::{Cell, Size};
use crate::memory;
use crate::rules::Rules;
use crate::search::{Backward, Bits, Budget, CellSet, Forward, Graph, Halt, Path};

/// The stops that lie on some shortest solution, each with its number of ways on to the goal.
#[derive(Debug)]
pub struct CellSolutions {
    size: Size,
    count: u32,
    /// Asked before `ways`: it is 32 times smaller, and most stops are on no solution.
    used: CellSet,
    ways: Vec<u32>,
    difficulty: Option<f64>,
}

/// A stop of one wave, with what lies between it and the goal. For `sum`, see `chance`.
struct Onward {
    cell: Cell,
    ways: u32,
    sum: Chance,
}

impl CellSolutions {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let size = puzzle.board.size();
        let ways = memory::table(0, size.count());
        let mut all = Self { size, count: 0, used: CellSet::new(size), ways, difficulty: None };
        let Some(moves) = puzzle.moves() else { return Ok(all) };
        let graph = Backward(&puzzle.rules);
        let stops = puzzle.stops.waves();
        let distances = puzzle.stops.distances();
        let options = |cell: Cell| puzzle.rules.landings(cell).iter().filter(|&&to| to != cell).count();
        let mut wave = vec![Onward { cell: puzzle.goal, ways: 1, sum: Chance::CERTAIN }];
        let mut before: Vec<Onward> = Vec::new();
        // Backwards from the goal, a wave at a time, which meets no stop that is on no solution.
        for depth in (0..moves).rev() {
            if depth % 64 == 63 {
                budget.check()?;
            }
            for Onward { cell, ways, sum } in wave.drain(..) {
                all.used.insert_if(cell, true);
                all.ways[size.index(cell)] = ways;
                // A walk has one way back from wherever it came, so all that lead here get the same share.
                let landings = (!puzzle.rules.is_reversible()).then(|| puzzle.rules.landings(cell));
                let share = match landings {
                    None if cell != puzzle.goal => sum.one_in(puzzle.rules.walk_count(size.index(cell)) - 1),
                    _ => sum,
                };
                graph.successors(
                    cell.pack(),
                    #[inline(always)]
                    |node, index| {
                        // Most cells that a slide can start from are no stops, which the smaller table tells.
                        if (landings.is_some() && !stops.has_seen(index)) || distances.by_index(index) != depth {
                            return;
                        }
                        // Until its wave is done, a stop's entry in `ways` is its place in that wave, counted from 1.
                        let from = Cell::unpack(node);
                        if all.ways[index] == 0 {
                            before.push(Onward { cell: from, ways: 0, sum: Chance::NONE });
                            all.ways[index] = before.len() as u32;
                        }
                        let earlier = &mut before[all.ways[index] as usize - 1];
                        earlier.ways = (earlier.ways + ways).min(MAX_SOLUTIONS);
                        earlier.sum += match landings.filter(|_| cell != puzzle.goal) {
                            Some(landings) => {
                                sum.one_in(landings.iter().filter(|&&to| to != cell && to != from).count())
                            }
                            None => share,
                        };
                    },
                );
            }
            std::mem::swap(&mut wave, &mut before);
        }
        let Onward { cell: start, ways, sum } = wave[0];
        all.used.insert_if(start, true);
        all.ways[size.index(start)] = ways;
        all.count = ways;
        all.difficulty = Some(if moves == 0 { 0.0 } else { sum.one_in(options(start)).bits() });
        Ok(all)
    }

    pub fn difficulty(&self) -> Option<f64> {
        self.difficulty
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

/// The steps of `path` at which some other move leads to a cell that it has not yet rested on.
pub fn choices(rules: &Rules, path: &Path) -> u32 {
    let graph = Forward(rules);
    let mut rested = Bits::new(graph.bound());
    let mut choices = 0;
    for step in &path.moves {
        rested.insert(graph.index(step.from.pack()));
        let taken = graph.index(step.to.pack());
        let mut has_other = false;
        graph.successors(step.from.pack(), |_, index| has_other |= (index != taken) & !rested.contains(index));
        choices += u32::from(has_other);
    }
    choices
}
