//! The bound after each move of each position in a block.

use super::block::{BLOCK, Block, MOST_ROBOTS, Narrow};
use super::bound::Bound;
use super::pairs::{Pairs, lower};
use crate::search::FAR;

/// Bounds as bytes, which are exact near the bound that is wanted and otherwise err toward it.
pub struct BlockBounds<'a> {
    bound: &'a Bound,
    /// What a byte of 0 stands for.
    base: u32,
    wanted: u8,
    /// By robot and direction.
    after: [[[u8; BLOCK]; 4]; MOST_ROBOTS],
    /// By helper, its pair with the robot: as they stand, and after each of the robot's moves.
    standing: [[u8; BLOCK]; MOST_ROBOTS],
    beside: [[[u8; BLOCK]; 4]; MOST_ROBOTS],
    /// The least of all bytes so far, counted from the one above `wanted` and wrapping.
    least_excess: [u8; BLOCK],
}

impl<'a> BlockBounds<'a> {
    pub fn new(bound: &'a Bound, wanted: u32) -> Self {
        let base = if bound.pairs().is_some() { 0 } else { wanted.saturating_sub(1) };
        let after = [[[0; BLOCK]; 4]; MOST_ROBOTS];
        Self {
            bound,
            base,
            wanted: (wanted - base) as u8,
            after,
            standing: [[0; BLOCK]; MOST_ROBOTS],
            beside: after,
            least_excess: [u8::MAX; BLOCK],
        }
    }

    #[inline(never)]
    pub fn look_up<T: Narrow>(&mut self, block: &Block<T>) {
        match self.bound.pairs() {
            Some(pairs) => self.look_up_pairs(pairs, block),
            None => self.look_up_robot(block),
        }
        let above = self.wanted.wrapping_add(1);
        for after in self.after[..block.robots].as_flattened() {
            for (least, byte) in self.least_excess.iter_mut().zip(after) {
                *least = byte.wrapping_sub(above).min(*least);
            }
        }
    }

    /// Only [`FAR`] gets the highest byte.
    fn look_up_robot<T: Narrow>(&mut self, block: &Block<T>) {
        let byte = |robot: T| {
            let bound = self.bound.own(robot.place());
            bound.saturating_sub(self.base).min(254) as u8 + u8::from(bound == FAR)
        };
        self.after[0] = block.ends[0].each_ref().map(|ends| ends.map(byte));
        self.after[1..block.robots].fill([block.places[0].map(byte); 4]);
    }

    fn look_up_pairs<T: Narrow>(&mut self, pairs: &Pairs, block: &Block<T>) {
        let robot = &block.places[0];
        self.after[0] = [[u8::MAX; BLOCK]; 4];
        for helper in 1..block.robots {
            pairs.gather(robot, &block.places[helper], &mut self.standing[helper]);
            // Reading bytes as a vector right after they were written would stall, so they wait for the next loop.
            for dir in 0..4 {
                pairs.gather(&block.ends[0][dir], &block.places[helper], &mut self.beside[helper][dir]);
                pairs.gather(robot, &block.ends[helper][dir], &mut self.after[helper][dir]);
            }
        }
        for helper in 1..block.robots {
            let mut others = [u8::MAX; BLOCK];
            for other in (1..block.robots).filter(|&other| other != helper) {
                lower(&mut others, &self.standing[other], 0);
            }
            for dir in 0..4 {
                lower(&mut self.after[0][dir], &self.beside[helper][dir], 0);
                lower(&mut self.after[helper][dir], &others, 0);
            }
        }
    }

    /// Flags with 1, by direction and position, the moves of `robot` that lead to the wanted bound, and the rest with 0.
    #[inline(never)]
    pub fn flag_wanted(&self, robot: usize, flags: &mut [[u8; BLOCK]; 4]) {
        for (flag, &byte) in flags.as_flattened_mut().iter_mut().zip(self.after[robot].as_flattened()) {
            *flag = u8::from(byte == self.wanted);
        }
    }

    /// No move of the blocks so far leads to a bound between the wanted one and this.
    pub fn least_above_wanted(&self) -> u32 {
        let excess = self.least_excess.into_iter().fold(u8::MAX, u8::min);
        let least = u32::from(self.wanted) + 1 + u32::from(excess);
        let highest = if self.bound.pairs().is_some() { 255 } else { 254 };
        if least <= highest { self.base + least } else { FAR }
    }
}
