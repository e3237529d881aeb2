//! Where every move is one cell, the four moves from a cell fit in a byte, and need no scan.

use super::lanes::{BARRIER, Marks};
use crate::board::{Cell, Dir, Grid, Side, Size, Terrain, Tile};
use crate::memory;

/// For each cell, a bit for each direction in which there is a move, and [`BESIDE_SPECIAL`].
#[derive(Clone, Debug, Default)]
pub(super) struct Exits {
    cells: Vec<u8>,
    /// For each set of exits, what each move adds to a cell's index.
    offsets: [[i16; 4]; 16],
}

/// Set if one of the moves enters a special tile.
const BESIDE_SPECIAL: u8 = 1 << 4;

/// The bit for `dir`, if an edge with these marks can be crossed that way onto `target`.
#[inline(always)]
fn exit(marks: Marks, target: Tile, dir: Dir) -> u8 {
    u8::from((marks & BARRIER == 0) & !target.is(Terrain::Pit))
        * ((1 << dir as u8) | (u8::from(target.is_special()) * BESIDE_SPECIAL))
}

impl Exits {
    /// With no exits yet.
    pub fn new(size: Size) -> Self {
        let offset = |dir: Dir| (dir.offset().0 * i32::from(size.width()) + dir.offset().1) as i16;
        let offsets =
            std::array::from_fn(|exits| Dir::ALL.map(|dir| if exits >> dir as u8 & 1 != 0 { offset(dir) } else { 0 }));
        Self { cells: memory::table(0, size.count()), offsets }
    }

    #[inline(always)]
    pub fn offsets(&self, index: usize) -> [isize; 4] {
        let [up, down, left, right] = self.offsets[usize::from(self.cells[index] % 16)];
        [up.into(), down.into(), left.into(), right.into()]
    }

    /// Whether there is no table.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn of_row(&self, size: Size, row: u16) -> &[u8] {
        &self.cells[size.index(Cell::new(row, 0))..][..size.width().into()]
    }

    #[inline(always)]
    pub fn is_beside_special(&self, index: usize) -> bool {
        self.cells[index] & BESIDE_SPECIAL != 0
    }

    /// Adds the moves, both ways, across the edges on one side of a row's cells.
    pub fn add_row(&mut self, grid: &Grid, row: u16, side: Side, marks: &[Marks]) {
        let size = grid.size();
        let first = Cell::new(row, 0);
        let Some(next) = size.neighbour(first, side.dir()).filter(|_| !self.cells.is_empty()) else { return };
        let near = grid.row(row);
        let far = &grid.row(next.row)[next.col.into()..];
        for (from, targets, dir) in [(first, far, side.dir()), (next, &near[..far.len()], side.dir().opposite())] {
            let cells = self.cells[size.index(from)..].iter_mut();
            for ((exits, &marks), &target) in cells.zip(marks).zip(targets) {
                *exits |= exit(marks, target, dir);
            }
        }
    }

    /// Sets the moves, both ways, across the edge on one side of `cell`. There must be a table.
    #[inline]
    pub fn set(&mut self, grid: &Grid, cell: Cell, side: Side, marks: Marks) {
        let Some(next) = grid.size().neighbour(cell, side.dir()) else { return };
        for (from, to, dir) in [(cell, next, side.dir()), (next, cell, side.dir().opposite())] {
            let exits = &mut self.cells[grid.size().index(from)];
            *exits = *exits & !(1 << dir as u8) | exit(marks, grid[to], dir);
        }
    }
}
