//! The part of a board that the generator may fill, and the outline around it.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::board::{Area, Board, Cell, Dir, Edge, Grid, Piece, Setup, Side, Size, Terrain, Tile};
use crate::search::CellSet;

pub(super) fn random_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::new(rng.u16(..size.height()), rng.u16(..size.width()))
}

pub(super) struct Room {
    /// The board with nothing but what is locked.
    pub blank: Board,
    /// The least area that holds all open cells.
    pub bounds: Area,
    /// The cells that are not locked, and not shut off by locked ones. `None` stands for all.
    open: Option<(CellSet, Vec<Cell>)>,
}

impl Room {
    /// `None` if no cell is open.
    pub fn of(base: &Board) -> Option<Self> {
        let size = base.size();
        let blank = only_the_locked(base);
        if base.locks().is_empty() {
            return Some(Self { blank, bounds: size.area(), open: None });
        }
        let mut cells = inside(&blank, base.pieces().robot);
        cells.retain(|&cell| !base.is_locked(cell));
        let bounds = cells.iter().map(|&cell| Area::between(cell, cell)).reduce(Area::joined)?;
        Some(Self { blank, bounds, open: Some((CellSet::of(size, cells.iter().copied()), cells)) })
    }

    pub fn size(&self) -> Size {
        self.blank.size()
    }

    /// The number of open cells.
    pub fn count(&self) -> usize {
        self.open.as_ref().map_or(self.size().count(), |(_, cells)| cells.len())
    }

    /// The side of a square of as many cells.
    pub fn side(&self) -> f64 {
        (self.count() as f64).sqrt()
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.as_ref().is_none_or(|(open, _)| open.contains(cell))
    }

    pub fn random_cell(&self, rng: &mut Rng) -> Cell {
        match &self.open {
            Some((_, cells)) => cells[rng.u32(..cells.len() as u32) as usize],
            None => random_cell(self.size(), rng),
        }
    }

    /// A board that was made in this room, with its locks and all else that was kept.
    pub fn furnished(&self, made: &Board) -> Board {
        let mut board = self.blank.clone();
        board.edit_grid(|grid| *grid = made.grid().clone());
        for (piece, cell) in made.pieces().iter().filter(|&(_, cell)| !self.blank.is_locked(cell)) {
            let new = match piece {
                Piece::Robot | Piece::Goal => piece,
                Piece::Helper(_) => Piece::Helper(board.pieces().helpers.len()),
                Piece::Block(_) => Piece::Block(board.pieces().blocks.len()),
            };
            board.place(new, cell).unwrap_or_default();
        }
        board
    }
}

fn only_the_locked(base: &Board) -> Board {
    let mut blank = base.clone();
    blank.setup = Setup { name: "".into(), notes: "".into(), ..blank.setup };
    blank.remove_pieces(|_, cell| !base.is_locked(cell));
    blank.remove_targets(|cell| !base.is_locked(cell));
    let locked_part = |cell: Cell| {
        let old = base.grid()[cell];
        let mut tile = if base.is_locked(cell) { Tile::of(old.terrain()) } else { Tile::FLOOR };
        for side in Side::ALL {
            tile = tile.with_wall(side, old.has_wall(side) && base.is_edge_locked(Edge { cell, side }));
        }
        tile
    };
    let grid = if base.locks().is_empty() {
        Grid::new(base.size())
    } else {
        Grid::from_fn(base.size(), |row, tiles| {
            for (col, tile) in (0..).zip(tiles) {
                *tile = locked_part(Cell::new(row, col));
            }
        })
    };
    blank.edit_grid(|old| *old = grid);
    blank
}

/// The cells that are joined to a locked piece or portal. Without those, the ones joined to `robot`, or else the most
/// that are joined to each other.
fn inside(blank: &Board, robot: Option<Cell>) -> Vec<Cell> {
    let size = blank.size();
    let is_passable = |cell: Cell| blank.terrain(cell) != Terrain::Obstacle;
    let beside = |cell: Cell| {
        let open_sides = Dir::ALL.into_iter().filter(move |&dir| !blank.grid().has_wall(cell, dir));
        open_sides.filter_map(move |dir| blank.beside(cell, dir)).filter(|&next| is_passable(next))
    };
    let mut seen = CellSet::new(size);
    let mut seeds: Vec<_> = blank.pieces().iter().map(|(_, cell)| cell).collect();
    if seeds.is_empty() {
        seeds.extend(robot);
    }
    seeds.extend(blank.grid().special_cells(blank.grid().specials()));
    if !seeds.is_empty() {
        return flood(seeds, &mut seen, beside);
    }
    let regions = size.cells().filter(|&cell| is_passable(cell)).map(|cell| flood([cell], &mut seen, beside));
    regions.min_by_key(|region| Reverse(region.len())).unwrap_or_default()
}

/// The obstacles that are joined to the rim, by a side or by a corner.
pub fn outline(board: &Board) -> CellSet {
    let size = board.size();
    let is_obstacle = |cell: &Cell| board.terrain(*cell) == Terrain::Obstacle;
    let around = |cell: Cell| {
        let (row, col) = (i32::from(cell.row), i32::from(cell.col));
        Area::between(size.nearest(row - 1, col - 1), size.nearest(row + 1, col + 1)).cells().filter(is_obstacle)
    };
    let mut seen = CellSet::new(size);
    flood(size.area().rim().map(|(cell, _)| cell).filter(is_obstacle), &mut seen, around);
    seen
}

/// The cells not yet `seen` that steps to `next` ones lead to from `seeds`.
fn flood<I: Iterator<Item = Cell>>(
    seeds: impl IntoIterator<Item = Cell>,
    seen: &mut CellSet,
    next: impl Fn(Cell) -> I,
) -> Vec<Cell> {
    let mut found: Vec<_> = seeds.into_iter().filter(|&cell| seen.insert(cell)).collect();
    let mut done = 0;
    while let Some(&cell) = found.get(done) {
        found.extend(next(cell).filter(|&cell| seen.insert(cell)));
        done += 1;
    }
    found
}
