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
use super::slides::Slides;
use super::state::{Item, Key, LastMove, Layout, Place};
use crate::board::Dir;
use crate::search::FAR;

pub const MOST_ROBOTS: usize = 10;

/// [`expand`] for one number of robots. Nothing else is compiled once for each.
pub type Expand<K> = fn(&Slides, &Bound, &[Item<K>], u32, &mut Harvest<K>);

/// The [`Expand`] for the few robots that are worth a state of 32 bits.
pub fn narrow(robots: usize) -> Option<Expand<u32>> {
    let all: [Expand<u32>; 3] = [expand::<_, 2>, expand::<_, 3>, expand::<_, 4>];
    all.get(robots.checked_sub(2)?).copied()
}

pub fn any<K: Key>(robots: usize) -> Option<Expand<K>> {
    let all: [Expand<K>; MOST_ROBOTS - 1] = [
        expand::<_, 2>,
        expand::<_, 3>,
        expand::<_, 4>,
        expand::<_, 5>,
        expand::<_, 6>,
        expand::<_, 7>,
        expand::<_, 8>,
        expand::<_, 9>,
        expand::<_, 10>,
    ];
    all.get(robots.checked_sub(2)?).copied()
}

/// What came of expanding some states.
pub struct Harvest<K> {
    /// The successors that belong to this layer, by shard.
    pub shards: [Vec<Item<K>>; SHARDS],
    /// The least bound among the successors that belong to a later layer.
    pub next_bound: u32,
    /// The successors that solve the board.
    pub solved: Vec<Item<K>>,
}

impl<K> Default for Harvest<K> {
    fn default() -> Self {
        Self { shards: std::array::from_fn(|_| Vec::new()), next_bound: FAR, solved: Vec::new() }
    }
}

/// Gathers the successors of `items` whose bound is exactly `wanted`.
fn expand<K: Key, const N: usize>(
    slides: &Slides,
    bound: &Bound,
    items: &[Item<K>],
    wanted: u32,
    harvest: &mut Harvest<K>,
) {
    let layout = slides.layout;
    let mut least_excess = u32::MAX;
    for shard in &mut harvest.shards {
        shard.clear();
    }
    harvest.solved.clear();
    for &Item { key, last } in items {
        let mut places = [0; N];
        layout.unpack(key, &mut places);
        let mut ends = [[0; 4]; N];
        slides.landings(&places, &mut ends);
        let bounds = bound.after(places, &ends);
        let mut due = 0_u64;
        for robot in 0..N {
            for dir in 0..4 {
                let bound = bounds[robot][dir];
                due |= u64::from((bound == wanted) & (ends[robot][dir] != places[robot])) << (robot * 4 + dir);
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
            let mut moved: [Place; N] = std::array::from_fn(|other| if other == robot { to } else { places[other] });
            let slot = if robot == 0 { 0 } else { moved[1..].iter().map(|&helper| usize::from(helper <= to)).sum() };
            let item = Item { key: layout.key::<K>(&mut moved), last: LastMove::new(slot, dir, from) };
            if moved[0] == slides.goal {
                harvest.solved.push(item);
            } else {
                harvest.shards[shard_of({ item.key }.hash())].push(item);
            }
        }
    }
    harvest.next_bound = least_excess.saturating_add(wanted + 1).min(FAR);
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
        let line = if dir < Dir::Left as usize { layout.row_step() - 1 } else { 0 };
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
