//! Portals come in pairs: a digit stands on at most two cells.

use super::{Cell, Grid, MAX_PORTALS, Terrain, Terrains};

/// The cells of each digit, row by row.
#[derive(Clone, Debug, Default)]
pub struct Portals([Vec<Cell>; MAX_PORTALS as usize]);

impl Portals {
    pub fn of(grid: &Grid) -> Self {
        let mut all = Self::default();
        for cell in grid.special_cells(Terrains::such_that(|terrain| matches!(terrain, Terrain::Portal(_)))) {
            if let Terrain::Portal(digit) = grid[cell].terrain() {
                all.0[usize::from(digit - 1)].push(cell);
            }
        }
        all
    }

    /// Each digit with its cells.
    pub fn iter(&self) -> impl Iterator<Item = (u8, &[Cell])> {
        (1..).zip(self.0.iter().map(Vec::as_slice))
    }

    /// The other cell with the digit that stands on `cell`.
    #[inline]
    pub fn twin(&self, digit: u8, cell: Cell) -> Option<Cell> {
        self.0[usize::from(digit - 1)].iter().copied().find(|&other| other != cell)
    }

    /// The digit for one more portal: that of one which lacks a twin, or else an unused one.
    pub fn next_digit(&self) -> Option<u8> {
        let with = |count| self.iter().find(|(_, cells)| cells.len() == count).map(|(digit, _)| digit);
        with(1).or(with(0))
    }

    /// The first cell that is a digit's third.
    pub(super) fn third(&self) -> Option<(u8, Cell)> {
        self.iter().find_map(|(digit, cells)| Some((digit, *cells.get(2)?)))
    }

    /// Where an edit has left a digit on three cells, those that were not there `before` get unused digits, two by two.
    /// With none left they become floor.
    pub(super) fn renumber(grid: &mut Grid, before: &Self) {
        let now = Self::of(grid);
        let mut unused = now.iter().filter(|(_, cells)| cells.is_empty()).map(|(digit, _)| Terrain::Portal(digit));
        for ((_, cells), (_, old)) in now.iter().zip(before.iter()).filter(|((_, cells), _)| cells.len() > 2) {
            let mut new: Vec<_> = cells.iter().copied().filter(|cell| !old.contains(cell)).collect();
            if new.len() == cells.len() {
                new.drain(..2);
            }
            for pair in new.chunks(2) {
                let terrain = unused.next().unwrap_or(Terrain::Floor);
                for &cell in pair {
                    grid.set(cell, grid[cell].with_terrain(terrain));
                }
            }
        }
    }
}
