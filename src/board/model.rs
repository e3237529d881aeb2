//! The board itself, and the edits that keep every piece where a piece may stand.

use std::sync::Arc;

use super::{Cell, Draft, Edge, Grid, MAX_HELPERS, Piece, Pieces, Setup, Size, Terrain};

/// A rule of the board that a piece breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PieceError {
    #[error("{0} at {1} is outside the {2} board")]
    Outside(Piece, Cell, Size),
    #[error("{0} at {1} stands on {ground}", ground = if *.2 == Terrain::Pit { "a pit" } else { "an obstacle" })]
    BadGround(Piece, Cell, Terrain),
    #[error("{0} at {1} shares its cell with {2}")]
    Shared(Piece, Cell, Piece),
    #[error("a board has at most {MAX_HELPERS} helpers")]
    TooManyHelpers,
}

/// A puzzle, or the draft of one. Copies are cheap: see [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub setup: Setup,
    pub(super) pieces: Pieces,
    pub(super) grid: Grid,
}

impl Board {
    /// All floor, with no pieces.
    pub fn empty(size: Size) -> Self {
        Self { setup: Setup::default(), pieces: Pieces::default(), grid: Grid::new(size) }
    }

    /// Checks that every piece stands where a piece may.
    pub fn new(grid: Grid, pieces: Pieces, setup: Setup) -> Result<Self, PieceError> {
        if pieces.helpers.len() > MAX_HELPERS {
            return Err(PieceError::TooManyHelpers);
        }
        for (piece, cell) in pieces.iter() {
            if !grid.size().contains(cell) {
                return Err(PieceError::Outside(piece, cell, grid.size()));
            }
            if !grid[cell].terrain().bears_piece() {
                return Err(PieceError::BadGround(piece, cell, grid[cell].terrain()));
            }
            if let Some(other) = pieces.at(cell).filter(|&other| other != piece && piece != Piece::Goal) {
                return Err(PieceError::Shared(piece, cell, other));
            }
        }
        Ok(Self { setup, pieces, grid })
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.grid[cell].terrain()
    }

    pub fn has_helpers(&self) -> bool {
        !self.pieces.helpers.is_empty()
    }

    /// The cells of the robot and of the goal.
    pub fn ends(&self) -> Result<(Cell, Cell), Draft> {
        match (self.pieces.robot, self.pieces.goal) {
            (Some(robot), Some(goal)) => Ok((robot, goal)),
            (None, Some(_)) => Err(Draft::NoRobot),
            (Some(_), None) => Err(Draft::NoGoal),
            (None, None) => Err(Draft::NoPieces),
        }
    }

    /// Whether both have the same answers, whatever their names and notes.
    pub fn same_puzzle(&self, other: &Self) -> bool {
        self.same_rules(other) && self.pieces == other.pieces && self.grid == other.grid
    }

    pub fn same_rules(&self, other: &Self) -> bool {
        self.setup.movement == other.setup.movement && self.setup.finish == other.setup.finish
    }

    pub fn take_name_and_notes(&mut self, other: &Self) {
        self.setup.name = Arc::clone(&other.setup.name);
        self.setup.notes = Arc::clone(&other.setup.notes);
    }

    /// What a what-if would turn `cell` into; `None` under a piece, on rough ground and on a pit.
    pub fn switched(&self, cell: Cell) -> Option<Terrain> {
        self.terrain(cell).switched().filter(|_| self.pieces.at(cell).is_none())
    }

    /// Changes tiles freely. Under a piece, ground that cannot bear it goes back to what it was.
    pub fn edit_grid(&mut self, edit: impl FnOnce(&mut Grid)) {
        let ground: Vec<_> = self.pieces.iter().map(|(_, cell)| (cell, self.terrain(cell))).collect();
        edit(&mut self.grid);
        for (cell, terrain) in ground {
            if !self.terrain(cell).bears_piece() {
                self.grid.set(cell, self.grid[cell].with_terrain(terrain));
            }
        }
    }

    /// Sets the terrain of a cell, unless a piece there could not stand on it.
    pub fn paint(&mut self, cell: Cell, terrain: Terrain) {
        if terrain.bears_piece() || self.pieces.at(cell).is_none() {
            self.grid.set(cell, self.grid[cell].with_terrain(terrain));
        }
    }

    pub fn set_wall(&mut self, edge: Edge, present: bool) {
        self.grid.set_wall(edge, present);
    }

    /// Puts a piece on a cell, and clears an obstacle or a pit there. A helper past the last is a new one.
    pub fn place(&mut self, piece: Piece, cell: Cell) -> Result<(), PieceError> {
        if !self.size().contains(cell) {
            return Err(PieceError::Outside(piece, cell, self.size()));
        }
        let in_the_way = self.pieces.at(cell).filter(|&other| other != piece && other != Piece::Goal);
        let helpers = &mut self.pieces.helpers;
        match (piece, in_the_way) {
            (Piece::Goal, _) => self.pieces.goal = Some(cell),
            (_, Some(other)) => return Err(PieceError::Shared(piece, cell, other)),
            (Piece::Robot, None) => self.pieces.robot = Some(cell),
            (Piece::Helper(index), None) if index < helpers.len() => helpers[index] = cell,
            (Piece::Helper(_), None) if helpers.len() < MAX_HELPERS => helpers.push(cell),
            (Piece::Helper(_), None) => return Err(PieceError::TooManyHelpers),
        }
        if !self.terrain(cell).bears_piece() {
            self.paint(cell, Terrain::Floor);
        }
        Ok(())
    }

    /// [`Self::place`], but a robot that is in the way takes the cell that `piece` leaves.
    pub fn place_or_swap(&mut self, piece: Piece, cell: Cell) -> Result<(), PieceError> {
        let placed = self.place(piece, cell);
        let (Err(PieceError::Shared(.., other)), Some(left)) = (placed, self.pieces.cell_of(piece)) else {
            return placed;
        };
        self.pieces = self.pieces.mapped(|which, at| match which {
            _ if which == piece => Some(cell),
            _ if which == other => Some(left),
            _ => Some(at),
        });
        Ok(())
    }

    /// Takes off the board each piece that `doomed` names.
    pub fn remove_pieces(&mut self, doomed: impl Fn(Piece, Cell) -> bool) {
        self.pieces = self.pieces.mapped(|piece, cell| (!doomed(piece, cell)).then_some(cell));
    }

    /// The parts, for a history that puts back a state which was a board before.
    pub(crate) fn parts_mut(&mut self) -> (&mut Grid, &mut Pieces, &mut Setup) {
        (&mut self.grid, &mut self.pieces, &mut self.setup)
    }
}
