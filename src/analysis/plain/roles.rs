//! What each obstacle is for.

use super::incremental::{Band, IncrementalSolver};
use super::{CellSolutions, ChangeBounds, Puzzle};
use crate::analysis::{CellMap, MAX_SOLUTIONS, Role, is_idle};
use crate::board::{Cell, Size, Terrain};
use crate::memory;
use crate::search::{Backward, Bfs, Budget, Distances, FAR, Forward, Graph, Halt};

/// Fills in the role of every obstacle.
pub fn map_roles(
    map: &CellMap<Role>,
    bounds: &ChangeBounds,
    solutions: Option<&CellSolutions>,
    budget: &Budget,
) -> Result<(), Halt> {
    let puzzle = &*bounds.puzzle;
    let grid = puzzle.board.grid();
    let moves = puzzle.moves().unwrap_or(FAR);
    let ways = &Ways::of(bounds, budget)?;
    map.fill(budget, || {
        let mut solver = IncrementalSolver::new(bounds, budget);
        move |cell| {
            if !grid[cell].is(Terrain::Obstacle) {
                return Ok(None);
            }
            if is_idle(&puzzle.board, cell, |at| puzzle.stops.contains(at)) {
                return Ok(Some(Role::Idle));
            }
            let floor = grid[cell].with_terrain(Terrain::Floor);
            let essential = solver.moves_with(cell, floor)? != moves || {
                // An obstacle that no solution rests beside can only add solutions, by way of a new move.
                let limit = if is_idle(&puzzle.board, cell, |at| solutions.is_some_and(|all| all.rests_on(at))) {
                    moves + 1
                } else {
                    u32::MAX
                };
                let count = (moves < FAR)
                    .then(|| solver.within_band(cell, floor, limit, |band, _| ways.through(bounds, band, moves)));
                count.flatten().is_some_and(|count| count != solutions.map_or(0, CellSolutions::count))
            };
            Ok(Some(if essential { Role::Essential } else { Role::Decoy }))
        }
    })
}

/// For each cell, its number of shortest ways from the start and to the goal, up to [`MAX_SOLUTIONS`].
struct Ways {
    size: Size,
    from_start: Vec<u32>,
    to_goal: Vec<u32>,
}

impl Ways {
    fn of(bounds: &ChangeBounds, budget: &Budget) -> Result<Self, Halt> {
        let Puzzle { rules, stops, goal, .. } = &*bounds.puzzle;
        let mut backward = Bfs::new(&Backward(rules), [goal.pack()]);
        backward.spread(&Backward(rules), None, budget)?;
        Ok(Self {
            size: rules.size(),
            from_start: count_ways(&Forward(rules), stops.waves(), stops.distances(), budget)?,
            to_goal: count_ways(&Backward(rules), &backward, &bounds.left, budget)?,
        })
    }

    /// The solutions of a changed board whose fewest moves are still `moves`.
    fn through(&self, bounds: &ChangeBounds, band: &Band, moves: u32) -> u32 {
        let promising = |cell: Cell, depth: u32| depth + band.at_least(cell) <= moves;
        let first = bounds.puzzle.stops.waves().wave(band.first).iter().map(|&node| Cell::unpack(node));
        let with_ways = |cell| (cell, self.from_start[self.size.index(cell)]);
        let mut wave: Vec<_> = first.filter(|&cell| promising(cell, band.first)).map(with_ways).collect();
        let mut total = 0;
        let mut depth = band.first;
        while !wave.is_empty() {
            depth += 1;
            let mut next = Vec::new();
            for (cell, ways) in wave {
                if bounds.left.at(cell) < band.clear.min(band.shortcut) {
                    total += u64::from(ways) * u64::from(self.to_goal[self.size.index(cell)]);
                } else {
                    let onward = |&to: &Cell| to != cell && band.is_open(to) && promising(to, depth);
                    next.extend(band.rules.landings(cell).into_iter().filter(onward).map(|to| (to, ways)));
                }
            }
            if total >= MAX_SOLUTIONS.into() {
                return MAX_SOLUTIONS;
            }
            next.sort_unstable();
            next.dedup_by(|(cell, ways), (kept, sum)| {
                *sum = if cell == kept { (*sum + *ways).min(MAX_SOLUTIONS) } else { *sum };
                cell == kept
            });
            wave = next;
        }
        total as u32
    }
}

fn count_ways(graph: &impl Graph, waves: &Bfs, distances: &Distances, budget: &Budget) -> Result<Vec<u32>, Halt> {
    let mut ways = memory::table(0, graph.bound());
    for &source in waves.wave(0).iter() {
        ways[graph.index(source)] = 1;
    }
    for depth in 0..waves.depth() {
        if depth % 16 == 15 {
            budget.check()?;
        }
        for &node in waves.wave(depth) {
            let here = ways[graph.index(node)];
            graph.successors(node, |_, next| {
                if distances.by_index(next) == depth + 1 {
                    ways[next] = (ways[next] + here).min(MAX_SOLUTIONS);
                }
            });
        }
    }
    Ok(ways)
}
