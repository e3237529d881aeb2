//! What the rule that the robot must turn still asks of it.

use crate::board::{Cell, Dir};

/// The axes that the robot has yet to travel along. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Axes(u8);

impl Axes {
    pub const NONE: Self = Self(0);
    pub const BOTH: Self = Self(0b11);

    /// What is left after a move of the robot in this direction.
    #[inline(always)]
    pub fn after(self, dir: Dir) -> Self {
        Self(self.0 & !(1 << u8::from(dir.is_vertical())))
    }

    /// Less those that any way from one cell to the other takes in any case, on a board without portals.
    pub fn beyond_the_way(mut self, from: Cell, to: Cell) -> Self {
        if from.row != to.row {
            self = self.after(Dir::Down);
        }
        if from.col != to.col {
            self = self.after(Dir::Right);
        }
        self
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Its place in a table. What is left of it after any moves has no later one.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Those with the indices up to its own.
    pub fn up_to_here(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self)
    }
}
