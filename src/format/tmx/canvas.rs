//! The board that a map's layers are painted onto.

use std::collections::BTreeMap;

use super::Class;
use super::shape::Place;
use crate::board::{
    Cell, Dir, Edge, Grid, Locks, MAX_TARGETS, MarkError, Orientation, Piece, Pieces, Size, Target, TargetColour,
    Terrain, Tile,
};
use crate::format::ReadOptions;
use crate::format::legend::list_some;

/// What a tile or an object does to a cell, once it is turned.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Ground(Terrain),
    Walls([Option<Dir>; 2]),
    Piece(Piece),
    Lock,
    Target(TargetColour),
}

impl Mark {
    pub fn of(class: Class, turn: Orientation) -> Self {
        match class {
            Class::Ground(terrain) => Self::Ground(turn.terrain(terrain)),
            Class::Walls { right, below } => {
                Self::Walls([right.then(|| turn.dir(Dir::Right)), below.then(|| turn.dir(Dir::Down))])
            }
            Class::Piece(piece) => Self::Piece(piece),
            Class::Locked => Self::Lock,
            Class::Target(colour) => Self::Target(colour),
        }
    }
}

/// What a whole map comes to.
pub(super) struct Painted {
    pub grid: Grid,
    pub pieces: Pieces,
    pub locks: Locks,
    pub targets: Vec<Target>,
    /// What was left out.
    pub lost: Option<String>,
}

pub(super) struct Canvas<'a> {
    /// Where its top left cell is on the map.
    origin: Place,
    size: Size,
    tiles: Vec<Tile>,
    pieces: Pieces,
    /// For each cell; empty until one is locked.
    locked: Vec<bool>,
    targets: Vec<Target>,
    options: &'a ReadOptions,
    /// Why the first piece that could not be placed was not.
    fault: Option<String>,
    /// What was left out, and how often.
    lost: BTreeMap<String, usize>,
    beside: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(origin: Place, size: Size, options: &'a ReadOptions) -> Self {
        let tiles = vec![Tile::FLOOR; size.count()];
        Self {
            origin,
            size,
            tiles,
            pieces: Pieces::default(),
            locked: Vec::new(),
            targets: Vec::new(),
            options,
            fault: None,
            lost: BTreeMap::new(),
            beside: 0,
        }
    }

    /// The first and the last cell.
    pub fn bounds(&self) -> [Place; 2] {
        let [left, top] = self.origin;
        [self.origin, [left + i64::from(self.size.width()) - 1, top + i64::from(self.size.height()) - 1]]
    }

    #[inline]
    fn cell(&self, [col, row]: Place) -> Option<Cell> {
        let cell = Cell::new((row - self.origin[1]).try_into().ok()?, (col - self.origin[0]).try_into().ok()?);
        self.size.contains(cell).then_some(cell)
    }

    /// A higher layer's ground covers a lower one's. Walls and pieces add up.
    #[inline]
    pub fn paint(&mut self, mark: Mark, place: Place) {
        match (mark, self.cell(place)) {
            (Mark::Ground(terrain), Some(cell)) => {
                let tile = &mut self.tiles[self.size.index(cell)];
                *tile = tile.with_terrain(terrain);
            }
            (Mark::Walls(dirs), Some(cell)) => {
                for Edge { cell, side } in
                    dirs.into_iter().flatten().filter_map(|dir| Edge::toward(cell, dir, self.size))
                {
                    let tile = &mut self.tiles[self.size.index(cell)];
                    *tile = tile.with_wall(side, true);
                }
            }
            (Mark::Piece(piece), cell) => self.place(piece, cell, place),
            (Mark::Lock, Some(cell)) => {
                self.locked.resize(self.size.count(), false);
                self.locked[self.size.index(cell)] = true;
            }
            (Mark::Target(colour), cell) => self.place_target(colour, cell, place),
            (Mark::Ground(Terrain::Floor) | Mark::Lock, None) => {}
            (_, None) => self.beside += 1,
        }
    }

    #[cold]
    fn place(&mut self, piece: Piece, cell: Option<Cell>, [col, row]: Place) {
        let is_given = (piece == Piece::Robot && self.options.robot.is_some())
            || (piece == Piece::Goal && self.options.goal.is_some());
        if self.fault.is_none() && !is_given {
            let outside = || format!("a {} at ({row}, {col}) lies outside the map", Class::Piece(piece).name());
            self.fault =
                cell.ok_or_else(outside).and_then(|cell| self.options.place(&mut self.pieces, piece, cell)).err();
        }
    }

    #[cold]
    fn place_target(&mut self, colour: TargetColour, cell: Option<Cell>, [col, row]: Place) {
        match cell {
            _ if self.fault.is_some() => {}
            _ if self.targets.len() == MAX_TARGETS => self.fault = Some(MarkError::TooManyTargets.to_string()),
            Some(cell) => self.targets.push(Target { cell, colour }),
            None => self.fault = Some(format!("a target at ({row}, {col}) lies outside the map")),
        }
    }

    pub fn lose(&mut self, what: String, count: usize) {
        *self.lost.entry(what).or_default() += count;
    }

    pub fn finish(mut self) -> Result<Painted, String> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if self.beside > 0 {
            self.lose("terrain outside the map".to_owned(), self.beside);
        }
        let width = usize::from(self.size.width());
        let grid = Grid::from_fn(self.size, |row, tiles| {
            tiles.copy_from_slice(&self.tiles[usize::from(row) * width..][..width])
        });
        let locks = if self.locked.is_empty() {
            Locks::default()
        } else {
            Locks::from_fn(self.size, |cell| self.locked[self.size.index(cell)])
        };
        let counted = self
            .lost
            .into_iter()
            .map(|(what, count)| if count == 1 { what } else { format!("{what} ({count} times)") });
        let lost = Some(list_some(counted)).filter(|lost| !lost.is_empty());
        Ok(Painted { grid, pieces: self.pieces, locks, targets: self.targets, lost })
    }
}
