//! The moves of many positions at once.
//!
//! Each array has one value for each position, and the loops over them have no branch, so they vectorise. One position
//! at a time, most of the time went into branches that cannot be predicted.

use std::ops::{BitAnd, BitXor};

use super::slides::Slides;
use super::state::Place;
use crate::board::Dir;
use crate::rules::Axes;

pub const MOST_ROBOTS: usize = 10;
/// The positions in a block: a bit of a word for each.
pub const BLOCK: usize = u64::BITS as usize;

/// A place in a type that may be narrower, so that more fit a vector.
pub trait Narrow: Copy + Default + Ord + BitAnd<Output = Self> + BitXor<Output = Self> {
    /// The lower bits of `place`.
    fn of(place: Place) -> Self;
    fn place(self) -> Place;
    /// Wraps.
    fn plus(self, other: Self) -> Self;

    /// Itself or 0. An `if` in its place may become a branch.
    #[inline(always)]
    fn only_if(self, wanted: bool) -> Self {
        self & Self::of(Place::from(wanted).wrapping_neg())
    }
}

macro_rules! narrow {
    ($($width:ty),*) => {$(
        impl Narrow for $width {
            #[inline(always)]
            fn of(place: Place) -> Self {
                place as Self
            }

            #[inline(always)]
            fn place(self) -> Place {
                self as Place
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}

// The wider ones are signed, as those are what every x86-64 processor can compare in vectors.
narrow!(u8, i16, i32);

pub struct Block<T> {
    pub robots: usize,
    /// By robot: the robot, then the helpers.
    pub places: [[T; BLOCK]; MOST_ROBOTS],
    /// By robot and direction, where the move ends: where it starts, if there is no such move.
    pub ends: [[[T; BLOCK]; 4]; MOST_ROBOTS],
}

impl<T: Narrow> Block<T> {
    pub fn new(robots: usize) -> Self {
        let row = [T::default(); BLOCK];
        Self { robots: robots.min(MOST_ROBOTS), places: [row; MOST_ROBOTS], ends: [[row; 4]; MOST_ROBOTS] }
    }

    /// Works out `ends` from `places`, for a robot that has `axes` left to travel along.
    pub fn slide(&mut self, slides: &Slides, axes: Axes) {
        let places = &self.places[..self.robots];
        for (robot, (from, ends)) in places.iter().zip(&mut self.ends).enumerate() {
            slide_unhindered(slides, robot > 0, from, ends);
            if robot == 0 && !axes.is_empty() {
                pass_the_goal(slides, axes, from, ends);
            }
            for (_, blocker) in places.iter().enumerate().filter(|&(other, _)| other != robot) {
                halt_before(slides.layout.row_step(), from, blocker, ends);
            }
            if slides.rules.may_have_pits() {
                for (end, &from) in ends.iter_mut().flat_map(|ends| ends.iter_mut().zip(from)) {
                    *end = if slides.is_pit(end.place()) { from } else { *end };
                }
            }
        }
    }
}

#[inline(never)]
fn slide_unhindered<T: Narrow>(slides: &Slides, is_helper: bool, from: &[T; BLOCK], ends: &mut [[T; BLOCK]; 4]) {
    if let Some(table) = slides.packed(is_helper) {
        let packed = from.map(|from| table[usize::from(from.place() as u8)]);
        let [up, down, left, right] = ends;
        for at in 0..BLOCK {
            let end = |dir: u32| T::of(packed[at] >> (8 * dir) & 0xFF);
            up[at] = end(0);
            down[at] = end(1);
            left[at] = end(2);
            right[at] = end(3);
        }
        return;
    }
    for at in 0..BLOCK {
        for (ends, end) in ends.iter_mut().zip(slides.unhindered(from[at].place(), is_helper)) {
            ends[at] = T::of(end);
        }
    }
}

/// Under `Pass` the goal halts the robot only in a move that solves the board. In the others it slides as a helper does.
#[inline(never)]
fn pass_the_goal<T: Narrow>(slides: &Slides, axes: Axes, from: &[T; BLOCK], ends: &mut [[T; BLOCK]; 4]) {
    let mut unhalted = *ends;
    slide_unhindered(slides, true, from, &mut unhalted);
    for dir in Dir::ALL.into_iter().filter(|&dir| !axes.after(dir).is_empty()) {
        ends[dir as usize] = unhalted[dir as usize];
    }
}

/// Cuts short the slides that would run into `blocker`.
#[inline(never)]
fn halt_before<T: Narrow>(row_step: Place, from: &[T; BLOCK], blocker: &[T; BLOCK], ends: &mut [[T; BLOCK]; 4]) {
    let [up, down, left, right] = ends;
    for at in 0..BLOCK {
        let beside = |step: Place| blocker[at].plus(T::of(step));
        let in_column = (from[at] ^ blocker[at]) & T::of(row_step - 1) == T::default();
        let is_before = blocker[at] < from[at];
        // A blocker in another row lies beyond the end of a slide along the row.
        let if_before = |end: T, halt: T, in_line: bool| end.max(if is_before & in_line { halt } else { end });
        let if_after = |end: T, halt: T, in_line: bool| end.min(if !is_before & in_line { halt } else { end });
        up[at] = if_before(up[at], beside(row_step), in_column);
        down[at] = if_after(down[at], beside(row_step.wrapping_neg()), in_column);
        left[at] = if_before(left[at], beside(1), true);
        right[at] = if_after(right[at], beside(Place::MAX), true);
    }
}

/// Packs bytes that are 0 or 1 into bits.
#[inline(always)]
pub fn bits_of(flags: &[u8; BLOCK]) -> u64 {
    // The product's top byte has the lowest bit of each of the eight.
    let pack = |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | pack(eight))
}
