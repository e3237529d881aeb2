//! What can change during play, other than where the pieces stand: a string of bits.
//!
//! ```text
//! axes   gems    keys   doors   gates   cracked ice   pits
//!  ..   ......    ..     ..      ...     .. .. ..      ...
//! ```
//!
//! A bit is set once its tile has changed. Only a block fills a pit, so only with blocks do pits have a bit, and cracked
//! ice a second one. The keys in hand need none: they are the keys taken less the doors opened.

use std::ops::Range;

use crate::board::{Board, Cell, Dir, Size, Terrain, Terrains};
use crate::memory;

#[derive(Clone, Debug)]
pub(super) struct Changeables {
    size: Size,
    /// For each cell whose tile can change, its first bit. Empty if there is no such cell.
    first_bit: Vec<u32>,
    /// The cell of each bit after those of the axes.
    cells: Vec<Cell>,
    axes: Range<usize>,
    gems: Range<usize>,
    keys: Range<usize>,
    doors: Range<usize>,
    pits_can_fill: bool,
}

#[inline(always)]
fn is_set(bits: &[u64], bit: usize) -> bool {
    bits[bit / 64] >> (bit % 64) & 1 != 0
}

#[inline(always)]
fn set(bits: &mut [u64], bit: usize) {
    bits[bit / 64] |= 1 << (bit % 64);
}

/// The words that hold `range`, each with the mask of its share.
#[inline(always)]
fn shares<'a>(bits: &'a [u64], range: &Range<usize>) -> impl Iterator<Item = (u64, u64)> + 'a {
    let Range { start, end } = *range;
    let below = |bit: usize, word: usize| u64::MAX.unbounded_shr(64 - bit.saturating_sub(word * 64).min(64) as u32);
    bits.iter().enumerate().map(move |(index, &word)| (word, below(end, index) & !below(start, index)))
}

#[inline(always)]
fn count(bits: &[u64], range: &Range<usize>) -> u32 {
    shares(bits, range).map(|(word, mask)| (word & mask).count_ones()).sum()
}

impl Changeables {
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        let pits_can_fill = !board.pieces().blocks.is_empty();
        let axes = 0..if board.setup.must_turn { 2 } else { 0 };
        let mut cells = Vec::new();
        let mut number = |terrain, bits_each| {
            let start = axes.end + cells.len();
            let found = grid.special_cells(Terrains::default().with(terrain));
            cells.extend(found.flat_map(|cell| std::iter::repeat_n(cell, bits_each)));
            start..axes.end + cells.len()
        };
        let gems = number(Terrain::Gem, 1);
        let keys = number(Terrain::Key, 1);
        let doors = number(Terrain::Door, 1);
        number(Terrain::Gate, 1);
        number(Terrain::Cracked, if pits_can_fill { 2 } else { 1 });
        if pits_can_fill {
            cells.extend(board.size().cells().filter(|&cell| grid[cell].is(Terrain::Pit)));
        }

        let mut first_bit = memory::table(0, if cells.is_empty() { 0 } else { board.size().count() });
        for (index, &cell) in cells.iter().enumerate().rev() {
            first_bit[board.size().index(cell)] = (axes.end + index) as u32;
        }
        Self { size: board.size(), first_bit, cells, axes, gems, keys, doors, pits_can_fill }
    }

    pub fn bits(&self) -> usize {
        self.axes.end + self.cells.len()
    }

    pub fn has_axes(&self) -> bool {
        !self.axes.is_empty()
    }

    pub fn has_tiles(&self) -> bool {
        !self.cells.is_empty()
    }

    #[inline(always)]
    fn first_bit(&self, cell: Cell) -> usize {
        self.first_bit[self.size.index(cell)] as usize
    }

    /// What the tile on `cell`, which began as `original`, is by now.
    #[inline(always)]
    pub fn terrain_now(&self, cell: Cell, original: Terrain, bits: &[u64]) -> Terrain {
        let has_changed = |times: usize| is_set(bits, self.first_bit(cell) + times - 1);
        match original {
            Terrain::Gem | Terrain::Key | Terrain::Door if has_changed(1) => Terrain::Floor,
            Terrain::Gate if has_changed(1) => Terrain::Obstacle,
            Terrain::Cracked if self.pits_can_fill && has_changed(2) => Terrain::Floor,
            Terrain::Cracked if has_changed(1) => Terrain::Pit,
            Terrain::Pit if self.pits_can_fill && has_changed(1) => Terrain::Floor,
            _ => original,
        }
    }

    /// Takes the tile on `cell` one change further.
    #[inline(always)]
    pub fn advance(&self, cell: Cell, bits: &mut [u64]) {
        let first = self.first_bit(cell);
        set(bits, first + usize::from(is_set(bits, first)));
    }

    /// Each cell whose tile has changed, once or twice.
    pub fn changed_cells<'a>(&'a self, bits: &'a [u64]) -> impl Iterator<Item = Cell> + 'a {
        (self.axes.end..).zip(&self.cells).filter(|&(bit, _)| is_set(bits, bit)).map(|(_, &cell)| cell)
    }

    /// Whether a step of the robot in this direction is its first along that axis, where that matters.
    #[inline(always)]
    pub fn is_new_axis(&self, dir: Dir, bits: &[u64]) -> bool {
        !self.axes.is_empty() && !is_set(bits, dir.is_vertical().into())
    }

    #[inline(always)]
    pub fn note_axis(&self, dir: Dir, bits: &mut [u64]) {
        set(bits, dir.is_vertical().into());
    }

    #[inline(always)]
    pub fn keys_held(&self, bits: &[u64]) -> u32 {
        count(bits, &self.keys) - count(bits, &self.doors)
    }

    pub fn gems_left(&self, bits: &[u64]) -> usize {
        self.gems.len() - count(bits, &self.gems) as usize
    }

    pub fn must_still_turn(&self, bits: &[u64]) -> bool {
        (count(bits, &self.axes) as usize) < self.axes.len()
    }

    /// The axes, gems, keys and doors that the robot has not got to.
    pub fn left_to_do(&self, bits: &[u64]) -> usize {
        self.doors.end - count(bits, &(0..self.doors.end)) as usize
    }

    /// Whether every gem is taken, and the robot has turned if it must.
    #[inline(always)]
    pub fn is_all_done(&self, bits: &[u64]) -> bool {
        shares(bits, &(0..self.gems.end)).all(|(word, mask)| word & mask == mask)
    }
}
