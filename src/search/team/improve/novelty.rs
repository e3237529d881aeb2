//! Which positions a pass keeps: novelty pruning, as in Lipovetzky and Geffner's IW(2).
//!
//! A move is kept if it takes the mover to a new place, or to a place that is new beside one robot on an anchor. So
//! each blocker is tried with each place of one other robot, and never with all places of all the others.
//!
//! The first position to show a pair may be one in which a third robot has run into a dead end. So some passes count
//! apart the positions whose robots have different fates.

use super::fates::Fates;
use super::focus::Focus;
use crate::memory;
use crate::search::Bits;
use crate::search::team::state::{Key, Place};

/// What is counted apart for each mix of the other robots' fates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    None,
    /// The mover's place.
    Places,
    /// That, and its pairs with anchors.
    Pairs,
}

impl Context {
    pub const ALL: [Self; 3] = [Self::None, Self::Places, Self::Pairs];
}

/// Both tables are hashed with no check for collisions, which only lose a position.
pub struct Novelty {
    /// How often each place and each pair has been kept. The places beside one anchor lie in a row.
    counts: Vec<u8>,
    kept: Bits,
    /// How often one may be kept.
    repeats: u8,
    context: Context,
    fates: Fates,
    /// The robots of the position whose moves are being judged.
    robots: Vec<Standing>,
    /// The sums of their hashes and of their fates.
    hash: u32,
    fate: u32,
}

#[derive(Clone, Copy)]
struct Standing {
    hash: u32,
    fate: u32,
    is_anchor: bool,
}

/// A place with the robot on it, or with any helper.
#[inline(always)]
fn piece(robot: usize, place: Place) -> u32 {
    place << 1 | u32::from(robot == 0)
}

#[inline(always)]
fn hash_of(robot: usize, place: Place) -> u32 {
    // A product alone would give the same sum to all positions whose places have the same sum.
    let product = (piece(robot, place) + 1).hash();
    ((product ^ product >> 29).hash() >> 32) as u32
}

impl Novelty {
    const COUNTS_PER_POSITION: usize = 8;
    pub const BYTES_PER_POSITION: usize = 2 * Self::COUNTS_PER_POSITION;

    /// With room for a number of `positions` that is a power of two.
    pub fn new(positions: usize, repeats: u8, context: Context, fates: Fates) -> Self {
        let counts = memory::table(0, positions * Self::COUNTS_PER_POSITION);
        let kept = Bits::new(counts.len() * 8);
        Self { counts, kept, repeats, context, fates, robots: Vec::new(), hash: 0, fate: 0 }
    }

    /// Takes up the position from which the next moves start.
    #[inline(always)]
    pub fn stand_at(&mut self, places: &[Place], focus: &Focus) {
        self.robots.clear();
        self.robots.extend(places.iter().enumerate().map(|(robot, &place)| Standing {
            hash: hash_of(robot, place),
            fate: self.fates.at(place).rotate_left(u32::from(robot == 0)),
            is_anchor: focus.is_anchor(place),
        }));
        self.hash = self.robots.iter().map(|robot| robot.hash).fold(0, u32::wrapping_add);
        self.fate = self.robots.iter().map(|robot| robot.fate).fold(0, u32::wrapping_add);
    }

    /// Whether to keep a move. If so, it is counted.
    #[inline(always)]
    pub fn admits(&mut self, mover: usize, to: Place) -> bool {
        let before = self.robots[mover];
        let alone = piece(mover, to).wrapping_add(self.fate).wrapping_sub(before.fate);
        let paired = if self.context == Context::Pairs { alone } else { piece(mover, to) };
        let anchors = self.robots.iter().enumerate().filter(|&(robot, other)| robot != mover && other.is_anchor);
        let mask = self.counts.len() - 1;
        let slots = anchors.map(|(_, other)| other.hash.wrapping_add(paired)).chain([alone]);
        let slots = slots.map(|slot| slot as usize & mask);
        if slots.clone().fold(u8::MAX, |least, slot| least.min(self.counts[slot])) >= self.repeats {
            return false;
        }
        let hash = self.hash.wrapping_sub(before.hash).wrapping_add(hash_of(mover, to));
        let is_new = self.kept.insert(hash as usize & (self.counts.len() * 8 - 1));
        if is_new {
            for slot in slots {
                self.counts[slot] = self.counts[slot].saturating_add(1);
            }
        }
        is_new
    }
}
