//! New boards from old ones: turned, resized, or with lines put in or taken out.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    Area, Board, Cell, Grid, Locks, Marks, Orientation, Portals, Side, Size, SizeError, Terrain, Terrains, Tile,
};

/// Which part of a board stays in place along one axis when it is resized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    #[default]
    Start,
    Middle,
    End,
}

impl Anchor {
    pub const ALL: [Self; 3] = [Self::Start, Self::Middle, Self::End];

    fn shift(self, old: u16, new: u16) -> i32 {
        (i32::from(new) - i32::from(old)) * self as i32 / 2
    }

    /// How far cells move down and right in a resize with these vertical and horizontal anchors.
    pub fn offset((vertical, horizontal): (Self, Self), old: Size, new: Size) -> (i32, i32) {
        (vertical.shift(old.height(), new.height()), horizontal.shift(old.width(), new.width()))
    }
}

/// Rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Board {
    /// The board turned or mirrored, with its thin walls, arrows, mirrors, pieces and marks.
    ///
    /// The walls go where [`Orientation::edge`] says, but a row at a time, which vectorises. A test holds the two equal.
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let locks = self.marks.locks.reshaped(|mask| Some(oriented(mask, orientation)));
        self.rebuilt(oriented(&self.grid, orientation), locks, |cell| Some(orientation.cell(cell, self.size())))
    }

    /// A number that a board shares with its turned and mirrored copies, whatever their names and marks, the order of
    /// their helpers and blocks, and the digits of their portals.
    pub fn likeness(&self) -> u64 {
        let hash = |mut board: Self| {
            board.pieces.helpers.sort();
            board.pieces.blocks.sort();
            let portals = Portals::of(&board.grid);
            let mut pairs: Vec<_> = portals.iter().map(|(_, cells)| cells).filter(|cells| !cells.is_empty()).collect();
            pairs.sort();
            for (digit, cells) in (1..).zip(pairs) {
                for &cell in cells {
                    board.grid.set(cell, board.grid[cell].with_terrain(Terrain::Portal(digit)));
                }
            }
            let mut hasher = DefaultHasher::new();
            (board.size(), &board.pieces, board.setup.rules()).hash(&mut hasher);
            for row in board.grid.rows() {
                hasher.write(&row.iter().map(|tile| tile.to_byte()).collect::<Vec<_>>());
            }
            hasher.finish()
        };
        // Only the orientations that put the pieces first in some fixed order need their tiles looked at.
        let rank = |turn: &Orientation| {
            let place = |cell: Option<Cell>| cell.map(|cell| turn.cell(cell, self.size()));
            (turn.size(self.size()), place(self.pieces.robot), place(self.pieces.goal))
        };
        let first = Orientation::all().map(|turn| rank(&turn)).min();
        let bare = self.unmarked();
        Orientation::all()
            .filter(|turn| Some(rank(turn)) == first)
            .map(|turn| hash(bare.oriented(turn)))
            .min()
            .unwrap_or(0)
    }

    /// A board of `size` that holds this one, moved down and right by `offset`. What falls outside is lost.
    pub fn reframed(&self, size: Size, offset: (i32, i32)) -> Self {
        let reframe = |old: &Grid| {
            let mut grid = Grid::new(size);
            copy_tiles(old, &mut grid, offset);
            grid
        };
        let locks = self.marks.locks.reshaped(|mask| Some(reframe(mask)));
        self.rebuilt(reframe(&self.grid), locks, |cell| {
            size.cell(i32::from(cell.row) + offset.0, i32::from(cell.col) + offset.1)
        })
    }

    /// The part of the board within `area`.
    pub fn cropped(&self, area: Area) -> Self {
        self.reframed(area.size(), (-i32::from(area.min.row), -i32::from(area.min.col)))
    }

    /// The board with `removed` lines from line `at` on replaced by `inserted` lines of floor.
    pub fn spliced(&self, axis: Axis, at: u16, removed: u16, inserted: u16) -> Result<Self, SizeError> {
        let resume = at + removed;
        let line = |line: u16| if line < at { Some(line) } else { Some(line.checked_sub(resume)? + at + inserted) };
        let splice = |grid: &Grid| spliced(grid, axis, at, removed, inserted);
        let grid = splice(&self.grid)?;
        Ok(self.rebuilt(grid, self.marks.locks.reshaped(|mask| splice(mask).ok()), |cell| match axis {
            Axis::Rows => Some(Cell::new(line(cell.row)?, cell.col)),
            Axis::Columns => Some(Cell::new(cell.row, line(cell.col)?)),
        }))
    }

    /// A board of these tiles and locks, with each piece and target where `place` says, or else left out.
    fn rebuilt(&self, grid: Grid, locks: Locks, place: impl Fn(Cell) -> Option<Cell>) -> Self {
        let mut marks = Marks { locks, ..Marks::clone(&self.marks) };
        marks.keep_colours(&self.pieces, |_, cell| place(cell).is_some());
        marks.move_targets(&place);
        Self { setup: self.setup.clone(), pieces: self.pieces.mapped(|_, cell| place(cell)), grid, marks: marks.into() }
    }
}

/// Copies all of `from` onto `to`, moved by `offset`, and returns the area that it covers there.
pub(super) fn copy_tiles(from: &Grid, to: &mut Grid, offset: (i32, i32)) -> Option<Area> {
    let target = from.size().area().shifted(offset, to.size())?;
    let source = target.shifted((-offset.0, -offset.1), from.size())?;
    for (old, new) in source.rows().zip(target.rows()) {
        to.edit_row(new, |tiles| tiles[target.cols()].copy_from_slice(&from.row(old)[source.cols()]));
    }
    Some(target)
}

fn oriented(grid: &Grid, orientation: Orientation) -> Grid {
    let mut grid = if orientation.transpose { transposed(grid) } else { grid.clone() };
    if orientation.flip_cols {
        grid = flipped_cols(&grid);
    }
    if orientation.flip_rows {
        grid = flipped_rows(&grid);
    }
    let turning = Terrains::such_that(|terrain| orientation.terrain(terrain) != terrain);
    if grid.specials().meets(turning) {
        let turned = Terrain::ALL.map(|terrain| orientation.terrain(terrain));
        for row in 0..grid.size().height() {
            grid.map_run(row, grid.size().area().cols(), |tile| {
                tile.with_terrain(turned[usize::from(tile.terrain().code())])
            });
        }
    }
    grid
}

fn spliced(grid: &Grid, axis: Axis, at: u16, removed: u16, inserted: u16) -> Result<Grid, SizeError> {
    let resume = at + removed;
    if axis == Axis::Rows {
        return grid.spliced(at, inserted, resume);
    }
    let width = grid.size().width() + inserted - removed;
    Ok(Grid::from_fn(Size::new(width.into(), grid.size().height().into())?, |row, tiles| {
        let old = grid.row(row);
        tiles[..at.into()].copy_from_slice(&old[..at.into()]);
        tiles[(at + inserted).into()..].copy_from_slice(&old[resume.into()..]);
    }))
}

fn transposed(grid: &Grid) -> Grid {
    // A band of columns at a time, so that each cache line of the source is fetched once.
    const BAND: usize = 64;
    let size = grid.size();
    // The padding keeps the band's rows out of each other's cache sets.
    let stride = usize::from(size.height()) + BAND;
    let mut band = vec![Tile::FLOOR; BAND.min(size.width().into()) * stride];
    Grid::from_fn(size.transposed(), |row, tiles| {
        let row = usize::from(row);
        if row % BAND == 0 {
            for (col, source) in grid.rows().enumerate() {
                for (line, &tile) in band.chunks_exact_mut(stride).zip(&source[row..]) {
                    line[col] = tile;
                }
            }
        }
        for (tile, &old) in tiles.iter_mut().zip(&band[row % BAND * stride..]) {
            let right = old.has_wall(Side::Below);
            let below = old.has_wall(Side::Right);
            *tile = old.with_wall(Side::Right, right).with_wall(Side::Below, below);
        }
    })
}

// In a mirror image, a wall passes to the cell on its other side.
fn flipped_cols(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |row, tiles| {
        tiles.copy_from_slice(grid.row(row));
        tiles.reverse();
        for col in 1..tiles.len() {
            tiles[col - 1] = tiles[col - 1].with_wall(Side::Right, tiles[col].has_wall(Side::Right));
        }
    })
}

fn flipped_rows(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |row, tiles| {
        let old = grid.size().height() - 1 - row;
        for ((tile, source), above) in tiles.iter_mut().zip(grid.row(old)).zip(grid.row(old.saturating_sub(1))) {
            *tile = source.with_wall(Side::Below, above.has_wall(Side::Below));
        }
    })
}
