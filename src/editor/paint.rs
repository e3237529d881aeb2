//! What the tools do to a board.

use std::ops::Range;

use crate::board::{Area, Board, Cell, Dir, Edge, Grid, Piece, PieceError, Side, Size, Symmetry, Terrain, Tile};
use crate::picture::Point;
use crate::search::{Budget, Halt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Line,
    Rectangle,
    /// A filled rectangle.
    Block,
    Fill,
    Select,
    Pick,
}

/// What the tools paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Ground(Terrain),
    Wall,
    Robot,
    Goal,
    Helper,
}

impl Brush {
    /// The piece that it would place on `board`.
    pub fn piece(self, board: &Board) -> Option<Piece> {
        match self {
            Self::Robot => Some(Piece::Robot),
            Self::Goal => Some(Piece::Goal),
            Self::Helper => Some(Piece::Helper(board.pieces().helpers.len())),
            Self::Ground(_) | Self::Wall => None,
        }
    }

    /// The brush that would paint what is at `point`.
    pub fn at(board: &Board, point: Point) -> Option<Self> {
        let cell = cell_at(board.size(), point)?;
        let on_wall =
            edge_at(board.size(), point, NEAR_EDGE).is_some_and(|edge| board.grid()[edge.cell].has_wall(edge.side));
        match (board.pieces().at(cell), board.terrain(cell)) {
            _ if on_wall => Some(Self::Wall),
            (Some(Piece::Robot), _) => Some(Self::Robot),
            (Some(Piece::Goal), _) => Some(Self::Goal),
            (Some(Piece::Helper(_)), _) => Some(Self::Helper),
            (None, Terrain::Floor) => None,
            (None, terrain) => Some(Self::Ground(terrain)),
        }
    }
}

/// How near, in cells, a point must be to an edge to mean the edge and not the cell.
const NEAR_EDGE: f32 = 0.17;

/// The cell under a point given in columns and rows.
pub fn cell_at(size: Size, point: Point) -> Option<Cell> {
    let (row, col) = point.row_col();
    size.cell(row, col)
}

pub fn nearest_cell(size: Size, point: Point) -> Cell {
    let (row, col) = point.row_col();
    size.nearest(row, col)
}

/// The nearest edge that can hold a wall, if it is within `reach`.
pub fn edge_at(size: Size, point: Point, reach: f32) -> Option<Edge> {
    let edges = Dir::ALL.into_iter().filter_map(|dir| Edge::toward(cell_at(size, point)?, dir, size));
    edges
        .map(|edge| (edge, offsets(edge, point).0))
        .filter(|&(_, away)| away <= reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(edge, _)| edge)
}

/// How far a point is from an edge's middle: across the edge, and along it.
fn offsets(edge: Edge, point: Point) -> (f32, f32) {
    let away = point - (Point::centre_of(edge.cell) + Point::toward(edge.side.dir()) * 0.5);
    if edge.side == Side::Right { (away.x.abs(), away.y.abs()) } else { (away.y.abs(), away.x.abs()) }
}

/// The cells of a straight line, with no gaps. Its ends may lie off the board.
fn line(size: Size, from: Point, to: Point) -> impl Iterator<Item = Cell> {
    let ((row, col), (end_row, end_col)) = (from.row_col(), to.row_col());
    let steps = (end_row - row).abs().max((end_col - col).abs());
    let along = move |start: i32, end: i32, step: i32| {
        start + (f64::from(end - start) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    (0..=steps).filter_map(move |step| size.cell(along(row, end_row, step), along(col, end_col, step)))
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

    /// What it makes of a cell; `None` if it only touches walls.
    pub fn terrain(self) -> Option<Terrain> {
        match self.brush {
            Brush::Wall => None,
            Brush::Ground(terrain) if !self.erases => Some(terrain),
            _ => Some(Terrain::Floor),
        }
    }

    /// What a click does.
    pub fn click(self, board: &mut Board, point: Point) -> Result<(), PieceError> {
        let Some(cell) = cell_at(board.size(), point) else { return Ok(()) };
        if let Some(piece) = self.piece(board) {
            return board.place(piece, cell);
        }
        let is_wall = self.brush == Brush::Wall || (self.erases && Brush::at(board, point) == Some(Brush::Wall));
        match edge_at(board.size(), point, 1.0).filter(|_| is_wall) {
            Some(edge) => self.edges(board, [edge]),
            None => self.cells(board, [cell]),
        }
        Ok(())
    }

    /// What dragging from one point to the next does.
    pub fn drag(self, board: &mut Board, from: Point, to: Point) {
        let size = board.size();
        if from.row_col() != to.row_col() {
            self.cells(board, line(size, from, to));
        }
        if self.brush == Brush::Wall || self.erases {
            // A drag along a line between cells passes the middle of its edges, and of no edge across it.
            let (steps, reach) =
                (((to - from).length() * 8.0).clamp(1.0, 1e5), if self.brush == Brush::Wall { 0.3 } else { NEAR_EDGE });
            let points = (1..=steps as u32).map(|step| from + (to - from) * (step as f32 / steps));
            let is_along =
                |edge: Edge| self.erases || (to - from).main_dir().is_vertical() == (edge.side == Side::Right);
            self.edges(
                board,
                points.filter_map(|point| {
                    edge_at(size, point, reach).filter(|&edge| offsets(edge, point).1 < 0.35 && is_along(edge))
                }),
            );
        }
    }

    /// A straight line of cells, or of walls along the nearest line between cells.
    pub fn line(self, board: &mut Board, from: Point, to: Point) {
        let size = board.size();
        self.cells(board, line(size, from, to));
        if self.brush == Brush::Wall && from.row_col() == to.row_col() {
            self.edges(board, edge_at(size, from, 1.0));
        } else if self.brush == Brush::Wall {
            let (first, aside) = (nearest_cell(size, from), from - Point::centre_of(nearest_cell(size, from)));
            let (last, side) = match (to - from).main_dir().is_vertical() {
                true => (Cell::new(nearest_cell(size, to).row, first.col), Point::new(aside.x + f32::EPSILON, 0.0)),
                false => (Cell::new(first.row, nearest_cell(size, to).col), Point::new(0.0, aside.y)),
            };
            self.edges(
                board,
                Area::between(first, last).cells().filter_map(|cell| Edge::toward(cell, side.main_dir(), size)),
            );
        }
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
        for turn in self.symmetry.orientations(size) {
            let area = Area::between(turn.cell(area.min, size), turn.cell(area.max, size));
            let terrain = self.terrain();
            let paint = |tile: Tile| {
                if self.erases {
                    Tile::of(terrain.unwrap_or(tile.terrain()))
                } else {
                    tile.with_terrain(terrain.unwrap_or(tile.terrain()))
                }
            };
            around_pieces(board, |grid| area.rows().for_each(|row| paint_run(grid, row, area.cols(), paint)));
        }
    }

    /// Paints the cells of one terrain that are connected to `start`. Thin walls bound them.
    pub fn fill(self, board: &mut Board, start: Cell, budget: &Budget) -> Result<(), Halt> {
        let (size, old) = (board.size(), board.terrain(start));
        let Some(new) = self.terrain().filter(|&new| new != old) else { return Ok(()) };
        let mut result = Ok(());
        around_pieces(board, |grid| {
            let seeds = self.symmetry.images(start, size).collect();
            result = flood(grid, seeds, old, new, budget);
        });
        result
    }

    fn cells(self, board: &mut Board, cells: impl IntoIterator<Item = Cell>) {
        let (size, Some(terrain)) = (board.size(), self.terrain()) else { return };
        let images = cells.into_iter().flat_map(|cell| self.symmetry.images(cell, size));
        around_pieces(board, |grid| images.for_each(|cell| grid.set(cell, grid[cell].with_terrain(terrain))));
    }

    pub fn edges(self, board: &mut Board, edges: impl IntoIterator<Item = Edge>) {
        let size = board.size();
        let images = |edge| self.symmetry.orientations(size).iter().filter_map(move |turn| turn.edge(edge, size));
        edges.into_iter().flat_map(images).for_each(|edge| board.set_wall(edge, !self.erases));
    }
}

/// Strokes skip pieces: whatever `paint` does, the ground under them stays.
fn around_pieces(board: &mut Board, paint: impl FnOnce(&mut Grid)) {
    let ground: Vec<_> = board.pieces().iter().map(|(_, cell)| (cell, board.terrain(cell))).collect();
    board.edit_grid(paint);
    ground.into_iter().for_each(|(cell, terrain)| board.paint(cell, terrain));
}

fn paint_run(grid: &mut Grid, row: u16, cols: Range<usize>, paint: impl Fn(Tile) -> Tile) {
    grid.edit_row(row, |tiles| tiles[cols].iter_mut().for_each(|tile| *tile = paint(*tile)));
}

/// A run of a row at a time.
fn flood(grid: &mut Grid, mut seeds: Vec<Cell>, old: Terrain, new: Terrain, budget: &Budget) -> Result<(), Halt> {
    let mut runs = 0_u32;
    while let Some(seed) = seeds.pop() {
        if !grid[seed].is(old) {
            continue;
        }
        runs += 1;
        if runs.is_multiple_of(1024) {
            budget.check()?;
        }
        let (tiles, col) = (grid.row(seed.row), usize::from(seed.col));
        let is_joined = |pair: &[Tile]| pair[0].is(old) && pair[1].is(old) && !pair[0].has_wall(Side::Right);
        let first = col - tiles[..=col].windows(2).rev().take_while(|pair| is_joined(pair)).count();
        let cols = first..col + 1 + tiles[col..].windows(2).take_while(|pair| is_joined(pair)).count();
        for next in [Dir::Up, Dir::Down].into_iter().filter_map(|dir| grid.size().neighbour(seed, dir)) {
            let (beside, upper) = (grid.row(next.row), grid.row(next.row.min(seed.row)));
            let mut is_covered = false;
            for col in cols.clone() {
                if beside[col].is(old) && !is_covered && !upper[col].has_wall(Side::Below) {
                    seeds.push(Cell::new(next.row, col as u16));
                    is_covered = true;
                }
                is_covered &= beside[col].is(old) && !beside[col].has_wall(Side::Right);
            }
        }
        paint_run(grid, seed.row, cols, |tile| tile.with_terrain(new));
    }
    Ok(())
}
