//! What a brush does to a board.

use super::Brush;
use super::flood::flood;
use super::hit::{NEAR_EDGE, cell_at, corner_at, edge_at, nearest_cell, offsets};
use super::portals::{self, NoPortalLeft};
use crate::board::{
    Area, Board, BoardError, Cell, Corner, Edge, Grid, MarkError, Piece, Side, Size, Symmetry, Terrain, Tile,
};
use crate::picture::Point;
use crate::search::{Budget, Halt};

/// The cells of a straight line, with no gaps. Its ends may lie off the board.
fn line(size: Size, from: Point, to: Point) -> impl Iterator<Item = Cell> {
    let (row, col) = from.row_col();
    let (end_row, end_col) = to.row_col();
    let steps = (end_row - row).abs().max((end_col - col).abs());
    let along = move |start: i32, end: i32, step: i32| {
        start + (f64::from(end - start) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    (0..=steps).filter_map(move |step| size.cell(along(row, end_row, step), along(col, end_col, step)))
}

/// Why a brush does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaintError {
    #[error(transparent)]
    Piece(#[from] BoardError),
    #[error(transparent)]
    Portal(#[from] NoPortalLeft),
    #[error(transparent)]
    Target(#[from] MarkError),
}

/// A brush, as it is being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub brush: Brush,
    pub erases: bool,
    pub symmetry: Symmetry,
}

impl Ink {
    /// The piece that it places, which no shape applies to.
    pub fn piece(self, board: &Board) -> Option<Piece> {
        self.brush.piece(board).filter(|_| !self.erases)
    }

    /// What it makes of a cell; `None` if it only touches walls or locks.
    pub fn terrain(self) -> Option<Terrain> {
        match self.brush {
            Brush::Wall | Brush::Lock => None,
            Brush::Ground(terrain) if !self.erases => Some(terrain),
            _ => Some(Terrain::Floor),
        }
    }

    /// Whether it locks cells or frees them, and leaves all that is on them alone.
    pub fn locks(self) -> bool {
        self.brush == Brush::Lock
    }

    /// Whether it takes thin walls away with the cells that it erases.
    fn erases_walls(self) -> bool {
        self.erases && !self.locks()
    }

    /// Whether a click at `point` is meant for a thin wall and not for the cell.
    pub fn means_edge(self, board: &Board, point: Point) -> bool {
        self.brush == Brush::Wall || (self.erases_walls() && Brush::at(board, point) == Some(Brush::Wall))
    }

    pub fn lays_portals(self) -> bool {
        self.brush.is_portal() && !self.erases
    }

    pub fn lays_targets(self) -> bool {
        self.brush.colour().is_some() && !self.erases
    }

    /// A corner that is already as it was asked for turns, so that the keyboard can reach all four.
    fn target(self, board: &mut Board, cell: Cell, corner: Corner) -> Result<(), PaintError> {
        let Some(colour) = self.brush.colour() else { return Ok(()) };
        let before = board.clone();
        match self.brush {
            Brush::Corner(_) => board.place_corner(cell, corner, colour)?,
            _ => return Ok(board.place_target(cell, colour)?),
        }
        if *board == before {
            board.place_corner(cell, Corner::ALL[(corner as usize + 1) % 4], colour)?;
        }
        Ok(())
    }

    /// The ink that turns the arrow or the mirror on `cell`, if that is of the brush's kind.
    pub fn turning(self, board: &Board, cell: Cell) -> Option<Self> {
        let there = Brush::Ground(board.terrain(cell));
        let brush = there.turned().filter(|_| !self.erases && there.kind() == self.brush.kind())?;
        Some(Self { brush, ..self })
    }

    /// Twin portals on two cells, or one where both are the same.
    pub fn portals(self, board: &mut Board, from: Cell, to: Cell) -> Result<(), PaintError> {
        let size = board.size();
        let images =
            self.symmetry.orientations(size).iter().flat_map(|turn| [from, to].map(|end| turn.cell(end, size)));
        Ok(portals::lay(board, images)?)
    }

    /// What a click does.
    pub fn click(self, board: &mut Board, point: Point) -> Result<(), PaintError> {
        let Some(cell) = cell_at(board.size(), point) else { return Ok(()) };
        if let Some(piece) = self.piece(board) {
            return Ok(board.place(piece, cell)?);
        }
        if self.lays_portals() {
            return self.portals(board, cell, cell);
        }
        if self.lays_targets() {
            return self.target(board, cell, corner_at(point));
        }
        match edge_at(board.size(), point, 1.0).filter(|_| self.means_edge(board, point)) {
            Some(edge) => self.edges(board, [edge]),
            None => self.turning(board, cell).unwrap_or(self).cells(board, [cell]),
        }
        Ok(())
    }

    /// What dragging from one point to the next does.
    pub fn drag(self, board: &mut Board, from: Point, to: Point) {
        let size = board.size();
        if from.row_col() != to.row_col() {
            self.cells(board, line(size, from, to));
        }
        if self.brush == Brush::Wall || self.erases_walls() {
            // A drag along a line between cells passes the middle of its edges, and of no edge across it.
            let steps = ((to - from).length() * 8.0).clamp(1.0, 1e5);
            let reach = if self.brush == Brush::Wall { 0.3 } else { NEAR_EDGE };
            let points = (1..=steps as u32).map(|step| from + (to - from) * (step as f32 / steps));
            let is_along =
                |edge: Edge| self.erases || (to - from).main_dir().is_vertical() == (edge.side == Side::Right);
            let passed =
                |point| edge_at(size, point, reach).filter(|&edge| offsets(edge, point).1 < 0.35 && is_along(edge));
            self.edges(board, points.filter_map(passed));
        }
    }

    /// A straight line of cells, or of walls along the nearest line between cells.
    pub fn line(self, board: &mut Board, from: Point, to: Point) {
        let size = board.size();
        if self.brush != Brush::Wall {
            return self.cells(board, line(size, from, to));
        }
        if from.row_col() == to.row_col() {
            return self.edges(board, edge_at(size, from, 1.0));
        }
        let first = nearest_cell(size, from);
        let aside = from - Point::centre_of(first);
        let (last, side) = match (to - from).main_dir().is_vertical() {
            true => (Cell::new(nearest_cell(size, to).row, first.col), Point::new(aside.x + f32::EPSILON, 0.0)),
            false => (Cell::new(first.row, nearest_cell(size, to).col), Point::new(0.0, aside.y)),
        };
        let cells = Area::between(first, last).cells();
        self.edges(board, cells.filter_map(|cell| Edge::toward(cell, side.main_dir(), size)));
    }

    /// A rectangle of cells, or walls around it. Erasing a filled one takes the walls inside it too.
    pub fn rectangle(self, board: &mut Board, area: Area, is_filled: bool) {
        let size = board.size();
        if self.brush == Brush::Wall {
            self.edges(board, area.rim().filter_map(|(cell, dir)| Edge::toward(cell, dir, size)));
        }
        if !is_filled {
            return self.cells(board, area.rim().map(|(cell, _)| cell));
        }
        // Where an image overlaps what was drawn, that comes last and stays.
        for turn in self.symmetry.orientations(size).iter().rev() {
            let area = Area::between(turn.cell(area.min, size), turn.cell(area.max, size));
            if self.locks() {
                board.set_area_locked(area, !self.erases);
                continue;
            }
            let terrain = self.terrain().map(|terrain| turn.terrain(terrain));
            let paint = |tile: Tile| {
                let terrain = terrain.unwrap_or(tile.terrain());
                if self.erases { Tile::of(terrain) } else { tile.with_terrain(terrain) }
            };
            around_pieces(board, |grid| {
                for row in area.rows() {
                    grid.map_run(row, area.cols(), paint);
                }
            });
        }
    }

    /// Paints the cells of one terrain that are connected to `start`. Thin walls bound them. Portals do not spread.
    pub fn fill(self, board: &mut Board, start: Cell, budget: &Budget) -> Result<(), Halt> {
        if self.lays_portals() {
            self.portals(board, start, start).unwrap_or_default();
            return Ok(());
        }
        if self.locks() {
            return self.fill_with_locks(board, start, budget);
        }
        let old = board.terrain(start);
        let ink = self.turning(board, start).unwrap_or(self);
        let Some(new) = ink.terrain().filter(|&new| new != old) else { return Ok(()) };
        let before = board.clone();
        for turn in self.symmetry.orientations(board.size()) {
            let seed = turn.cell(start, board.size());
            // An image in a region that has just been filled must not turn it again.
            if board.terrain(seed) == before.terrain(seed) {
                let mut result = Ok(());
                around_pieces(board, |grid| result = flood(grid, seed, turn.terrain(old), turn.terrain(new), budget));
                result?;
            }
        }
        Ok(())
    }

    /// Locks or frees the cells that a fill with any other terrain would change.
    fn fill_with_locks(self, board: &mut Board, start: Cell, budget: &Budget) -> Result<(), Halt> {
        let before = board.clone();
        let mut flooded = before.grid().clone();
        for seed in self.symmetry.images(start, board.size()) {
            let old = before.terrain(seed);
            flood(&mut flooded, seed, old, old.switched().unwrap_or(Terrain::Floor), budget)?;
        }
        board
            .set_locks(|cell| if flooded[cell] == before.grid()[cell] { before.is_locked(cell) } else { !self.erases });
        Ok(())
    }

    fn cells(self, board: &mut Board, cells: impl IntoIterator<Item = Cell>) {
        let size = board.size();
        if self.locks() {
            for image in cells.into_iter().flat_map(|cell| self.symmetry.images(cell, size)) {
                board.set_locked(image, !self.erases);
            }
            return;
        }
        let Some(terrain) = self.terrain() else { return };
        let cells: Vec<_> = cells.into_iter().collect();
        around_pieces(board, |grid| {
            for turn in self.symmetry.orientations(size).iter().rev() {
                for cell in cells.iter().map(|&cell| turn.cell(cell, size)) {
                    grid.set(cell, grid[cell].with_terrain(turn.terrain(terrain)));
                }
            }
        });
    }

    pub fn edges(self, board: &mut Board, edges: impl IntoIterator<Item = Edge>) {
        let size = board.size();
        let images = |edge| self.symmetry.orientations(size).iter().filter_map(move |turn| turn.edge(edge, size));
        for edge in edges.into_iter().flat_map(images) {
            board.set_wall(edge, !self.erases);
        }
    }
}

/// Strokes skip pieces: whatever `paint` does, the ground under them stays.
fn around_pieces(board: &mut Board, paint: impl FnOnce(&mut Grid)) {
    let ground: Vec<_> = board.pieces().iter().map(|(_, cell)| (cell, board.terrain(cell))).collect();
    board.edit_grid(paint);
    for (cell, terrain) in ground {
        board.paint(cell, terrain);
    }
}
