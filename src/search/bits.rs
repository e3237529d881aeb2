//! Sets of small numbers, and of cells.

use crate::board::{Cell, Size};

/// A set of numbers below a fixed bound.
#[derive(Clone, Debug, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    /// Returns whether it is new, without a branch.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        self.insert_if(index, true)
    }

    #[inline(always)]
    pub fn insert_if(&mut self, index: usize, wanted: bool) -> bool {
        let word = &mut self.0[index / 64];
        let bit = u64::from(wanted) << (index % 64);
        let is_new = !*word & bit != 0;
        *word |= bit;
        is_new
    }
}

/// A set of cells of one board.
#[derive(Clone, Debug)]
pub struct CellSet {
    size: Size,
    bits: Bits,
}

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self { size, bits: Bits::new(size.count()) }
    }

    pub fn of(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::new(size);
        // The cells often come from nested iterators, which `for_each` runs as plain loops.
        cells.into_iter().for_each(|cell| set.insert_if(cell, true));
        set
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.bits.contains(self.size.index(cell))
    }

    /// Returns whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) -> bool {
        self.bits.insert(self.size.index(cell))
    }

    #[inline(always)]
    pub fn insert_if(&mut self, cell: Cell, wanted: bool) {
        self.bits.insert_if(self.size.index(cell), wanted);
    }
}
