//! The fewest moves after one tile is changed, found by searching only where the change can matter.
//!
//! A tile affects only the moves that start on its *cross*: the cells from which a slide reaches it. Here the robot
//! goes to `a`, `b` and `G` in 3 moves, and an obstacle is tried at `X`. Its cross is `a`, `b` and each `+`.
//!
//! ```text
//! R D . + . G
//! . . . + . .
//! a + + X + b
//! ```
//!
//! Call a move *new* if the change alters it. Three facts, one for each number in a [`Band`], save most of a search.
//!
//! 1. `first`: no move is new until the robot rests on the cross. So the old waves hold up to the first one that meets
//!    it, and the search restarts there. Here that is wave 1, with `a`.
//! 2. `shortcut`: after its last new move, a way makes only old ones, and their count is known for every cell. Here a
//!    new move ends beside `X`, which is 2 old moves from the goal, so a way with a new move has at least 3 to go. Any
//!    other way has at least its old count. A cell is dropped if neither could beat the best answer so far, and there
//!    is no search at all if `first + shortcut`, here 4, could not.
//! 3. `clear`: each move of an old shortest way leads nearer to the goal. From a cell that is nearer than the whole
//!    cross is, that way never rests on the cross, so it still works and gives an answer without being followed.

use super::ChangeBounds;
use crate::board::{Cell, Dir, Terrain, Tile};
use crate::rules::Rules;
use crate::search::{Bfs, Budget, Distances, FAR, Forward, Graph, Halt, Node};

/// One thread's means of trying changes.
pub(super) struct IncrementalSolver<'a> {
    pub bounds: &'a ChangeBounds,
    budget: &'a Budget,
    rules: Rules,
    waves: Bfs,
}

/// The part of the search that one change can alter.
pub(super) struct Band<'a> {
    /// The rules with the change made.
    pub rules: &'a Rules,
    reached: &'a Distances,
    left: &'a Distances,
    /// The distance of the first wave that meets the cross.
    pub first: u32,
    /// A way that begins with its last new move takes at least this many moves.
    pub shortcut: u32,
    /// From a cell with fewer moves left than this, the old way to the goal still holds.
    pub clear: u32,
}

impl Band<'_> {
    /// No way from `cell` to the goal is shorter than this.
    #[inline(always)]
    pub fn at_least(&self, cell: Cell) -> u32 {
        self.left.at(cell).min(self.shortcut)
    }

    /// Whether the search had not reached `cell` by the band's first wave.
    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.reached.at(cell) > self.first
    }
}

/// The moves within a band, from the cells that have fewer than `allowance` moves to go.
struct Promising<'a> {
    band: &'a Band<'a>,
    allowance: u32,
}

impl Graph for Promising<'_> {
    fn bound(&self) -> usize {
        Forward(self.band.rules).bound()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        Forward(self.band.rules).index(node)
    }

    #[inline(always)]
    fn successors(&self, node: Node, mut visit: impl FnMut(Node, usize)) {
        if self.band.at_least(Cell::unpack(node)) < self.allowance {
            // A cell that the old waves had reached is passed off as this one, which the search has seen already.
            let own = self.index(node);
            let Band { reached, first, .. } = self.band;
            Forward(self.band.rules).successors(node, |next, index| {
                visit(next, if reached.by_index(index) > *first { index } else { own })
            });
        }
    }
}

impl<'a> IncrementalSolver<'a> {
    pub fn new(bounds: &'a ChangeBounds, budget: &'a Budget) -> Self {
        let rules = Rules::clone(&bounds.puzzle.rules);
        Self { waves: Bfs::new(&Forward(&rules), []), bounds, budget, rules }
    }

    /// The fewest moves with `tile` at `cell`, or [`FAR`].
    pub fn moves_with(&mut self, cell: Cell, tile: Tile) -> Result<u32, Halt> {
        let bounds = self.bounds;
        let budget = self.budget;
        let before = bounds.puzzle.moves().unwrap_or(FAR);
        let path_holds = !bounds.on_path.contains(cell);
        let worth_a_look = if path_holds { before } else { FAR * 2 + 1 };
        let found = self.within_band(cell, tile, worth_a_look, |band, waves| {
            if path_holds {
                return Ok(shortest(bounds, band, waves, before, budget)?.0);
            }
            // Nothing bounds the answer, but it is seldom far above the old one.
            let mut margin = 1;
            loop {
                let limit = (before + margin).min(FAR);
                match shortest(bounds, band, waves, limit, budget)? {
                    (moves, _) if moves < limit => return Ok(moves),
                    (_, false) => return Ok(FAR),
                    _ => margin = margin.saturating_mul(4).min(FAR),
                }
            }
        });
        found.unwrap_or(Ok(before))
    }

    /// Asks `question` of the band of a change, unless no way that uses a new move can take under `limit` moves.
    pub fn within_band<T>(
        &mut self,
        cell: Cell,
        tile: Tile,
        limit: u32,
        question: impl FnOnce(&Band, &mut Bfs) -> T,
    ) -> Option<T> {
        let ChangeBounds { puzzle, left, touched, .. } = self.bounds;
        let first = touched.at(cell);
        if first >= puzzle.moves().unwrap_or(FAR) {
            return None;
        }
        // An obstacle's new moves end beside it, which the old rules can tell. That settles most cells.
        let beside = |dir: Dir| (puzzle.rules.approach(cell, dir) > 1).then(|| left.at(cell.ahead(dir.opposite(), 1)));
        let blocked = tile.is(Terrain::Obstacle).then(|| Dir::ALL.into_iter().filter_map(beside).fold(FAR, u32::min));
        if blocked.is_some_and(|rest| first + 1 + rest >= limit) {
            return None;
        }
        self.rules.suppose(cell, tile, |rules| {
            let ends = || rules.landings(cell).iter().map(|&end| left.at(end)).fold(left.at(cell), u32::min);
            let shortcut = (blocked.unwrap_or_else(ends) + 1).min(FAR);
            if first + shortcut >= limit {
                return None;
            }
            let open = if blocked.is_some() { &*puzzle.rules } else { rules };
            let arm = |dir: Dir| cell.through(cell.ahead(dir.opposite(), open.approach(cell, dir)));
            let nearest = Dir::ALL.into_iter().flat_map(arm).map(|at| left.at(at)).fold(left.at(cell), u32::min);
            let band = Band { rules, reached: puzzle.stops.distances(), left, first, shortcut, clear: nearest.max(1) };
            Some(question(&band, &mut self.waves))
        })
    }
}

/// The fewest moves if under `limit`, else `limit`; and whether the limit cut off any way.
fn shortest(
    bounds: &ChangeBounds,
    band: &Band,
    waves: &mut Bfs,
    limit: u32,
    budget: &Budget,
) -> Result<(u32, bool), Halt> {
    let mut best = limit;
    let mut was_cut = false;
    let mut unchecked = 0;
    let mut graph = Promising { band, allowance: 0 };
    waves.restart(&graph, bounds.puzzle.stops.waves().wave(band.first).iter().copied());
    loop {
        let depth = band.first + waves.depth();
        let wave = waves.wave(waves.depth());
        for &node in wave {
            let left = band.left.at(Cell::unpack(node));
            best = if left < band.clear { best.min(depth + left) } else { best };
            let at_least = left.min(band.shortcut);
            was_cut |= (at_least < FAR) & (depth + at_least >= limit);
        }
        unchecked += wave.len();
        if unchecked > 1 << 16 {
            unchecked = 0;
            budget.check()?;
        }
        graph.allowance = best.saturating_sub(depth);
        if !waves.advance(&graph) {
            return Ok((best, was_cut && limit < FAR));
        }
    }
}
