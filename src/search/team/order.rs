//! Which moves from a state are worth making, given the move that led to it.
//!
//! Two kinds are skipped, since the state that they lead to is reached as soon by another way. In the pictures a robot
//! starts on a small letter and ends on its capital, and `a` has just moved.
//!
//! **Turning back.** If `A` now slides left, it ends on `x`. From `a` it could have gone there in one move. That fails
//! only for a robot that must turn: going out and back to `a` counts as travel along the row.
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

use super::block::{BLOCK, Block, MOST_ROBOTS, Narrow};
use super::state::{LastMove, Layout, Place};
use crate::board::Dir;

/// The moves that led to the states of a block.
pub struct Earlier<T> {
    /// The robot and direction that would undo the move, as [`LastMove::code`] has them.
    undoing: [T; BLOCK],
    from: [T; BLOCK],
    to: [T; BLOCK],
    /// The same two in order.
    low: [T; BLOCK],
    high: [T; BLOCK],
    /// The place that it would have entered next.
    beyond: [T; BLOCK],
    /// The bits that all places along it share, other than those which their range implies.
    line: [T; BLOCK],
    /// The robot's moves have rank 0, and a helper's the place where they end.
    rank: [T; BLOCK],
}

#[inline(always)]
fn line_of(layout: Layout, dir: usize) -> Place {
    if dir < Dir::Left as usize { layout.row_step() - 1 } else { 0 }
}

#[inline(always)]
fn covers<T: Narrow>(low: T, high: T, line: T, place: T) -> bool {
    (place.max(low).min(high) == place) & ((place ^ low) & line == T::default())
}

impl<T: Narrow> Earlier<T> {
    #[inline(never)]
    pub fn new(layout: Layout, moves: &[LastMove; BLOCK], block: &Block<T>) -> Self {
        let undoing = moves.map(|last| T::of(LastMove::code(last.slot(), last.dir() ^ 1)));
        let from = moves.map(|last| T::of(last.from()));
        let zeroes = [T::default(); BLOCK];
        let mut earlier =
            Self { undoing, from, to: zeroes, low: zeroes, high: zeroes, beyond: zeroes, line: zeroes, rank: zeroes };
        for (robot, places) in block.places[..block.robots].iter().enumerate() {
            for at in 0..BLOCK {
                let has_moved = undoing[at] & T::of(!3) == T::of(LastMove::code(robot, 0));
                earlier.to[at] = earlier.to[at].plus(places[at].only_if(has_moved));
            }
        }
        for dir in 0..4 {
            let step = T::of(layout.step(dir));
            let line = T::of(line_of(layout, dir));
            for (at, &code) in undoing.iter().enumerate() {
                let went_this_way = code & T::of(3) == T::of(dir as Place ^ 1);
                earlier.beyond[at] = earlier.beyond[at].plus(step.only_if(went_this_way));
                earlier.line[at] = earlier.line[at].plus(line.only_if(went_this_way));
            }
        }
        for at in 0..BLOCK {
            earlier.beyond[at] = earlier.beyond[at].plus(earlier.to[at]);
            earlier.low[at] = from[at].min(earlier.to[at]);
            earlier.high[at] = from[at].max(earlier.to[at]);
            earlier.rank[at] = earlier.to[at].only_if(undoing[at] >= T::of(4));
        }
        earlier
    }

    /// Forgets which way the robot has just come, so that it may turn back.
    pub fn let_the_robot_turn_back(&mut self) {
        let never = T::of(LastMove::code(MOST_ROBOTS, 0));
        for code in &mut self.undoing {
            *code = if *code < T::of(LastMove::code(1, 0)) { never } else { *code };
        }
    }

    /// Clears the flags, by direction and state, of the moves of `robot` that do not exist or are not worth making.
    pub fn keep_worthwhile(&self, layout: Layout, block: &Block<T>, robot: usize, flags: &mut [[u8; BLOCK]; 4]) {
        self.keep_toward::<0>(layout, block, robot, &mut flags[0]);
        self.keep_toward::<1>(layout, block, robot, &mut flags[1]);
        self.keep_toward::<2>(layout, block, robot, &mut flags[2]);
        self.keep_toward::<3>(layout, block, robot, &mut flags[3]);
    }

    /// No state is lost by the ranks. Of all the last moves of the shortest ways to a state, take one of highest rank.
    /// To be skipped, it would have to swap with an earlier move of higher rank. But then that one would be a last
    /// move too.
    #[inline(never)]
    fn keep_toward<const DIR: usize>(&self, layout: Layout, block: &Block<T>, robot: usize, flags: &mut [u8; BLOCK]) {
        let code = T::of(LastMove::code(robot, DIR));
        let step = T::of(layout.step(DIR));
        let line = T::of(line_of(layout, DIR));
        let ranked = T::of(if robot == 0 { 0 } else { Place::MAX });
        let starts = &block.places[robot];
        let ends = &block.ends[robot][DIR];
        for at in 0..BLOCK {
            let from = starts[at];
            let to = ends[at];
            let blocked = (to.plus(step) == self.to[at]) | (self.beyond[at] == from);
            let (low, high) = if DIR.is_multiple_of(2) { (to, from) } else { (from, to) };
            let in_the_way =
                covers(low, high, line, self.from[at]) | covers(self.low[at], self.high[at], self.line[at], to);
            let could_precede = (from != self.to[at]) & (to & ranked < self.rank[at]) & !blocked & !in_the_way;
            flags[at] &= u8::from((to != from) & (code != self.undoing[at]) & !could_precede);
        }
    }
}
