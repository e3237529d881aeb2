//! A path, indexed by place, so that the visible part of one with millions of moves is found at once.

use std::sync::Arc;

use crate::board::{Area, Cell, Size};
use crate::search::{CellSet, Move, Path};

/// Moves under one bounding box.
const STRETCH: usize = 128;

#[derive(Debug)]
pub struct Route {
    pub path: Arc<Path>,
    /// [`Path::cell_count`], worked out once.
    pub cells: u64,
    bounds: Vec<Area>,
    /// The cells that it crosses, if it is long enough ever to be drawn as cells.
    crossed: Option<CellSet>,
}

impl Route {
    /// A route with no more moves than this is always drawn as lines.
    pub const FEW_MOVES: usize = 3000;

    pub fn new(path: impl Into<Arc<Path>>, size: Size) -> Self {
        let path: Arc<Path> = path.into();
        let bound = |moves: &[Move]| moves.iter().map(|step| Area::between(step.from, step.to)).reduce(Area::joined);
        let crossed = || CellSet::of(size, path.moves.iter().flat_map(|step| step.from.through(step.to)));
        Self {
            cells: path.cell_count(),
            bounds: path.moves.chunks(STRETCH).filter_map(bound).collect(),
            crossed: (path.moves.len() > Self::FEW_MOVES).then(crossed),
            path,
        }
    }

    pub fn move_count(&self) -> u32 {
        self.path.move_count()
    }

    /// The moves that touch `area`, each with its index.
    pub fn within(&self, area: Area) -> impl Iterator<Item = (usize, Move)> + '_ {
        let near = self.bounds.iter().enumerate().filter(move |(_, bound)| bound.overlap(area).is_some());
        let indices =
            near.flat_map(|(stretch, _)| stretch * STRETCH..self.path.moves.len().min((stretch + 1) * STRETCH));
        indices
            .map(|index| (index, self.path.moves[index]))
            .filter(move |(_, step)| Area::between(step.from, step.to).overlap(area).is_some())
    }

    /// Whether a route of more than [`Self::FEW_MOVES`] enters `cell`.
    #[inline]
    pub fn long_way_crosses(&self, cell: Cell) -> bool {
        self.crossed.as_ref().is_some_and(|crossed| crossed.contains(cell))
    }
}
