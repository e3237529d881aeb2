//! The tiles of a board.

use std::ops::{Index, Range};
use std::sync::Arc;

use super::{Cell, Dir, Side, Size, SizeError, Terrains, Tile};

/// Rows of tiles that are shared until they are written to.
///
/// A copy costs a pointer a row, so every edit can hand the board to another thread, and comparing
/// two versions looks only at the rows that were touched in between.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    size: Size,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    tiles: Arc<[Tile]>,
    /// The special terrains among them, so that nobody has to look through a plain board to learn that it is plain.
    specials: Terrains,
}

impl Row {
    fn floor(size: Size) -> Self {
        Self { tiles: vec![Tile::FLOOR; size.width().into()].into(), specials: Terrains::default() }
    }
}

fn specials_among(tiles: &[Tile]) -> Terrains {
    // A block at a time, because that test vectorises.
    let has_any = |block: &&[Tile]| block.iter().fold(false, |any, tile| any | tile.is_special());
    if !has_any(&tiles) {
        return Terrains::default();
    }
    let special = tiles.chunks(32).filter(has_any).flatten().filter(|tile| tile.is_special());
    special.fold(Terrains::default(), |all, tile| all.with(tile.terrain()))
}

/// The place of a thin wall: one side of the cell that owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub cell: Cell,
    pub side: Side,
}

impl Edge {
    /// The edge that a robot on `cell` crosses going `dir`; `None` at the rim of the board.
    #[inline]
    pub fn toward(cell: Cell, dir: Dir, size: Size) -> Option<Self> {
        let side = if dir.is_vertical() { Side::Below } else { Side::Right };
        let next = size.neighbour(cell, dir).filter(|_| size.contains(cell))?;
        Some(Self { cell: cell.min(next), side })
    }
}

impl Grid {
    /// All floor.
    pub fn new(size: Size) -> Self {
        Self { size, rows: vec![Row::floor(size); size.height().into()] }
    }

    /// Builds the grid a row at a time; `fill` is given floor. Thin walls on the rim are dropped.
    pub fn try_from_fn<E>(size: Size, mut fill: impl FnMut(u16, &mut [Tile]) -> Result<(), E>) -> Result<Self, E> {
        let mut grid = Self::new(size);
        for row in 0..size.height() {
            grid.edit_row(row, |tiles| fill(row, tiles))?;
        }
        Ok(grid)
    }

    /// [`Self::try_from_fn`] for a `fill` that cannot fail.
    pub fn from_fn(size: Size, mut fill: impl FnMut(u16, &mut [Tile])) -> Self {
        let mut grid = Self::new(size);
        for row in 0..size.height() {
            grid.edit_row(row, |tiles| fill(row, tiles));
        }
        grid
    }

    /// The first `keep` rows, then `inserted` rows of floor, then the rows from `resume` on.
    pub(super) fn spliced(&self, keep: u16, inserted: u16, resume: u16) -> Result<Self, SizeError> {
        let mut rows = self.rows.clone();
        rows.splice(usize::from(keep)..resume.into(), vec![Row::floor(self.size); inserted.into()]);
        let mut grid = Self { size: Size::new(self.size.width().into(), rows.len())?, rows };
        grid.edit_row(grid.size.height() - 1, |_| ());
        Ok(grid)
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn row(&self, row: u16) -> &[Tile] {
        &self.rows[usize::from(row)].tiles
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Tile]> {
        self.rows.iter().map(|row| &*row.tiles)
    }

    /// Changes one row. Thin walls on the rim mean nothing, and are dropped afterwards.
    pub fn edit_row<T>(&mut self, row: u16, edit: impl FnOnce(&mut [Tile]) -> T) -> T {
        let Row { tiles, specials } = &mut self.rows[usize::from(row)];
        let tiles = Arc::make_mut(tiles);
        let result = edit(tiles);
        *specials = specials_among(tiles);
        if let Some(last) = tiles.last_mut() {
            *last = last.with_wall(Side::Right, false);
        }
        if row + 1 == self.size.height() {
            for tile in tiles.iter_mut() {
                *tile = tile.with_wall(Side::Below, false);
            }
        }
        result
    }

    /// Replaces each tile in some columns of a row. `paint` must add no thin wall on the rim.
    #[inline]
    pub fn map_run(&mut self, row: u16, cols: Range<usize>, paint: impl Fn(Tile) -> Tile) {
        let Row { tiles, specials } = &mut self.rows[usize::from(row)];
        let tiles = Arc::make_mut(tiles);
        let mut loses_special = false;
        for tile in &mut tiles[cols.clone()] {
            loses_special |= tile.is_special();
            *tile = paint(*tile);
        }
        *specials = if loses_special { specials_among(tiles) } else { specials.union(specials_among(&tiles[cols])) };
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self[cell] != tile {
            let inner = |side: Side| tile.has_wall(side) && self.size.contains(cell.ahead(side.dir(), 1));
            let tile = tile.with_wall(Side::Right, inner(Side::Right)).with_wall(Side::Below, inner(Side::Below));
            self.map_run(cell.row, usize::from(cell.col)..usize::from(cell.col) + 1, |_| tile);
        }
    }

    /// Whether a thin wall stands on the `dir` side of `cell`.
    #[inline]
    pub fn has_wall(&self, cell: Cell, dir: Dir) -> bool {
        Edge::toward(cell, dir, self.size).is_some_and(|edge| self[edge.cell].has_wall(edge.side))
    }

    pub fn set_wall(&mut self, edge: Edge, present: bool) {
        self.set(edge.cell, self[edge.cell].with_wall(edge.side, present));
    }

    /// The special terrains that it has.
    pub fn specials(&self) -> Terrains {
        self.rows.iter().fold(Terrains::default(), |all, row| all.union(row.specials))
    }

    /// The cells that have one of these special terrains, row by row.
    pub fn special_cells(&self, wanted: Terrains) -> impl Iterator<Item = Cell> + '_ {
        let rows = (0..).zip(&self.rows).filter(move |(_, row)| row.specials.meets(wanted));
        rows.flat_map(move |(row, Row { tiles, .. })| {
            let found =
                (0..).zip(&tiles[..]).filter(move |(_, tile)| tile.is_special() && wanted.contains(tile.terrain()));
            found.map(move |(col, _)| Cell::new(row, col))
        })
    }

    /// The number of tiles that pass `test`.
    pub fn count(&self, test: impl Fn(Tile) -> bool) -> usize {
        let in_row = |row: &[Tile]| row.iter().map(|&tile| u16::from(test(tile))).sum::<u16>();
        self.rows().map(|row| usize::from(in_row(row))).sum()
    }

    /// The number of thin walls.
    pub fn wall_count(&self) -> usize {
        Side::ALL.into_iter().map(|side| self.count(|tile| tile.has_wall(side))).sum()
    }

    /// For each row that differs from `other`, a grid of the same size, the columns from its first difference to
    /// its last.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (u16, Range<usize>)> + 'a {
        (0..).zip(self.rows.iter().zip(&other.rows)).filter_map(
            |(row, (Row { tiles: ours, .. }, Row { tiles: theirs, .. }))| {
                if Arc::ptr_eq(ours, theirs) {
                    return None;
                }
                // Whole blocks are compared first, because that vectorises.
                const BLOCK: usize = 64;
                let blocks = || ours.chunks(BLOCK).zip(theirs.chunks(BLOCK));
                let differ = |(a, b): (&[Tile], &[Tile])| a.iter().zip(b).fold(false, |any, (a, b)| any | (a != b));
                let from = blocks().position(differ)? * BLOCK;
                let to = ours.len().min((blocks().rposition(differ)? + 1) * BLOCK);
                let mut changed = (from..to).filter(|&col| ours[col] != theirs[col]);
                let first = changed.next()?;
                Some((row, first..changed.next_back().unwrap_or(first) + 1))
            },
        )
    }
}

impl Index<Cell> for Grid {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: Cell) -> &Tile {
        &self.row(cell.row)[usize::from(cell.col)]
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.differences(other).next().is_none()
    }
}
