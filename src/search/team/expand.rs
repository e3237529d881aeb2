//! The moves from a state that are worth making.
//!
//! Two kinds are skipped, since the state that they lead to is reached as soon by another way. In the pictures a robot
//! starts on a small letter and ends on its capital, and `a` has just moved.
//!
//! **Turning back.** If `A` now slides left, it ends on `x`. From `a` it could have gone there in one move.
//!
//! ```text
//! D x . a > > A D
//! ```
//!
//! **The second order of two moves that do not meet.** Here `a` then `b` gives the same state as `b` then `a`.
//!
//! ```text
//! a > > A
//! B < < b
//! ```
//!
//! So each move has a rank, and only the order in which the rank rises is kept. The robot's moves rank lowest, and a
//! helper's by where they end. Both orders are kept if the moves meet, which they can in four ways:
//!
//! ```text
//! A stops b      b stopped a    a made way    B would be in a's way
//!
//! a > A B < b    a > A b > B    b > a > B     a > B > A
//!                                   v             ^
//!                                   A             b
//! ```

use super::bound::Bound;
use super::seen::{SHARDS, shard_of};
use super::state::{Item, Key, LastMove, Layout, Place};
use crate::board::{Cell, Dir};
use crate::rules::Rules;
use crate::search::FAR;

/// Boards with up to this many places have the ends of their slides tabulated.
const MOST_TABULATED: usize = 1 << 14;
const UP: usize = Dir::Up as usize;
const DOWN: usize = Dir::Down as usize;
const LEFT: usize = Dir::Left as usize;
const RIGHT: usize = Dir::Right as usize;

/// The rules and the bound, by place.
pub struct Mover<'a> {
    rules: &'a Rules,
    pub layout: Layout,
    pub bound: Bound,
    goal: Place,
    /// Where the four slides from each place end on an empty board: for the robot, and for a helper.
    ends: [Vec<[Place; 4]>; 2],
}

/// What came of expanding some states.
pub struct Harvest<K> {
    /// The successors that belong to this layer, by shard.
    pub shards: [Vec<Item<K>>; SHARDS],
    /// The least bound among the successors that belong to a later layer.
    pub next_bound: u32,
    /// The first successor that solves the board.
    pub solved: Option<Item<K>>,
}

impl<K> Default for Harvest<K> {
    fn default() -> Self {
        Self { shards: std::array::from_fn(|_| Vec::new()), next_bound: FAR, solved: None }
    }
}

impl<'a> Mover<'a> {
    pub fn new(rules: &'a Rules, layout: Layout, bound: Bound, goal: Cell) -> Self {
        let mut mover = Self { rules, layout, bound, goal: layout.place(goal), ends: Default::default() };
        if layout.places() <= MOST_TABULATED {
            mover.ends = [false, true].map(|is_helper| {
                let mut table = vec![[0; 4]; layout.places()];
                for cell in layout.size.cells() {
                    table[layout.place(cell) as usize] = mover.slide_ends(cell, is_helper);
                }
                table
            });
        }
        mover
    }

    #[inline(never)]
    fn slide_ends(&self, from: Cell, is_helper: bool) -> [Place; 4] {
        let run = |dir| if is_helper { self.rules.helper_run(from, dir) } else { self.rules.run(from, dir) };
        Dir::ALL.map(|dir| self.layout.place(from.ahead(dir, run(dir))))
    }

    /// Where each move of each robot ends: where it starts, if there is no such move.
    #[inline(always)]
    fn landings<const N: usize>(&self, places: [Place; N]) -> [[Place; 4]; N] {
        let mut ends = [[0; 4]; N];
        for robot in 0..N {
            ends[robot] = match self.ends[robot.min(1)].get(places[robot] as usize) {
                Some(&ends) => ends,
                None => self.slide_ends(self.layout.cell(places[robot]), robot > 0),
            };
        }
        // Few pairs of robots are in line with each other, so this asks by the pair and not by the move.
        let row = self.layout.row_step();
        for a in 0..N {
            for b in a + 1..N {
                let apart = places[a] ^ places[b];
                if (apart < row) | (apart & (row - 1) == 0) {
                    let (near, far) = if places[a] < places[b] { (a, b) } else { (b, a) };
                    let (back, forth, step) = if apart < row { (LEFT, RIGHT, 1) } else { (UP, DOWN, row) };
                    ends[near][forth] = ends[near][forth].min(places[far] - step);
                    ends[far][back] = ends[far][back].max(places[near] + step);
                }
            }
        }
        if self.rules.may_have_pits() {
            for (ends, from) in ends.iter_mut().zip(places) {
                for end in ends.iter_mut().filter(|end| self.rules.is_pit(self.layout.cell(**end))) {
                    *end = from;
                }
            }
        }
        ends
    }

    /// Gathers the successors of `items` whose bound is exactly `wanted`.
    pub fn expand<K: Key, const N: usize>(&self, items: &[Item<K>], wanted: u32, harvest: &mut Harvest<K>) {
        let layout = self.layout;
        let mut least_excess = u32::MAX;
        for shard in &mut harvest.shards {
            shard.clear();
        }
        harvest.solved = None;
        for &Item { key, last } in items {
            let places: [Place; N] = layout.places_of(key);
            let ends = self.landings(places);
            let bounds = self.bound.after(places, &ends);
            let mut due = 0_u32;
            for robot in 0..N {
                for dir in 0..4 {
                    let bound = bounds[robot][dir];
                    due |= u32::from((bound == wanted) & (ends[robot][dir] != places[robot])) << (robot * 4 + dir);
                    least_excess = least_excess.min(bound.wrapping_sub(wanted + 1));
                }
            }
            // Going back the way it came leads where the parent state could go at once.
            due &= !(1 << (last.slot() * 4 + (last.dir() ^ 1)));

            let earlier = Slide::new(layout, last.slot(), last.dir(), last.from(), places[last.slot().min(N - 1)]);
            while due != 0 {
                let robot = (due.trailing_zeros() as usize / 4).min(N - 1);
                let dir = due.trailing_zeros() as usize % 4;
                due &= due - 1;
                let from = places[robot];
                let to = ends[robot][dir];
                if (last.slot() < N) & Slide::new(layout, robot, dir, from, to).could_precede(&earlier) {
                    continue;
                }
                let moved: [Place; N] = std::array::from_fn(|other| if other == robot { to } else { places[other] });
                let slot =
                    if robot == 0 { 0 } else { moved[1..].iter().map(|&helper| usize::from(helper <= to)).sum() };
                let item = Item { key: layout.key::<K, N>(moved), last: LastMove::new(slot, dir, from) };
                if moved[0] == self.goal {
                    harvest.solved = Some(item);
                    return;
                }
                harvest.shards[shard_of({ item.key }.hash())].push(item);
            }
        }
        harvest.next_bound = least_excess.saturating_add(wanted + 1).min(FAR);
    }
}

/// A move, as far as its order among others goes.
struct Slide {
    robot: usize,
    from: Place,
    to: Place,
    /// The place that it would have entered next.
    beyond: Place,
    /// The bits that all places along it share, other than those which their range implies.
    line: Place,
}

impl Slide {
    #[inline(always)]
    fn new(layout: Layout, robot: usize, dir: usize, from: Place, to: Place) -> Self {
        let line = if dir < LEFT { layout.row_step() - 1 } else { 0 };
        Self { robot, from, to, beyond: to.wrapping_add(layout.step(dir)), line }
    }

    #[inline(always)]
    fn covers(&self, place: Place) -> bool {
        (self.from.min(self.to) <= place) & (place <= self.from.max(self.to)) & ((place ^ self.from) & self.line == 0)
    }

    /// Whether making this move before `earlier` gives the same state, and is the order that the search keeps.
    ///
    /// No state is lost by this. Of all the last moves of the shortest ways to a state, take the one of highest rank.
    /// To be skipped, it would have to swap with an `earlier` move of higher rank. But then that one would be a last
    /// move too.
    #[inline(always)]
    fn could_precede(&self, earlier: &Self) -> bool {
        let rank = |slide: &Self| if slide.robot == 0 { 0 } else { slide.to + 1 };
        let blocked = (self.beyond == earlier.to) | (earlier.beyond == self.from);
        let in_the_way = self.covers(earlier.from) | earlier.covers(self.to);
        (self.robot != earlier.robot) & (rank(self) < rank(earlier)) & !blocked & !in_the_way
    }
}
