//! The board itself, and the edits that keep every piece where a piece may stand.

use std::sync::Arc;

use super::{
    Cell, Dir, Draft, Edge, Grid, MAX_BLOCKS, MAX_HELPERS, Marks, Piece, Pieces, Portals, Rim, Setup, Size, Terrain,
    Terrains,
};

/// A rule of the board that a piece or a portal breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{0} at {1} is outside the {2} board")]
    Outside(Piece, Cell, Size),
    #[error("{0} at {1} stands on {ground}", ground = .2.with_article())]
    BadGround(Piece, Cell, Terrain),
    #[error("{0} at {1} shares its cell with {2}")]
    Shared(Piece, Cell, Piece),
    #[error("a board has at most {MAX_HELPERS} helpers")]
    TooManyHelpers,
    #[error("a board has at most {MAX_BLOCKS} blocks")]
    TooManyBlocks,
    #[error("a third portal {0} at {1}; a digit stands on at most two cells")]
    ThirdPortal(u8, Cell),
}

/// A puzzle, or the draft of one. Copies are cheap: see [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub setup: Setup,
    pub(super) pieces: Pieces,
    pub(super) grid: Grid,
    pub(super) marks: Arc<Marks>,
}

impl Board {
    /// All floor, with no pieces.
    pub fn empty(size: Size) -> Self {
        Self { setup: Setup::default(), pieces: Pieces::default(), grid: Grid::new(size), marks: Arc::default() }
    }

    /// Checks that every piece stands where it may, and that no portal has two twins.
    pub fn new(grid: Grid, pieces: Pieces, setup: Setup) -> Result<Self, BoardError> {
        if pieces.helpers.len() > MAX_HELPERS {
            return Err(BoardError::TooManyHelpers);
        }
        if pieces.blocks.len() > MAX_BLOCKS {
            return Err(BoardError::TooManyBlocks);
        }
        if let Some((digit, cell)) = Portals::of(&grid).third() {
            return Err(BoardError::ThirdPortal(digit, cell));
        }
        for (piece, cell) in pieces.iter() {
            if !grid.size().contains(cell) {
                return Err(BoardError::Outside(piece, cell, grid.size()));
            }
            if !piece.can_stand_on(grid[cell].terrain()) {
                return Err(BoardError::BadGround(piece, cell, grid[cell].terrain()));
            }
            if let Some(other) = pieces.at(cell).filter(|&other| other != piece && piece != Piece::Goal) {
                return Err(BoardError::Shared(piece, cell, other));
            }
        }
        Ok(Self { setup, pieces, grid, marks: Arc::default() })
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

    /// The next cell in a direction, over a wrapping edge too.
    #[inline]
    pub fn beside(&self, cell: Cell, dir: Dir) -> Option<Cell> {
        match self.setup.edge {
            Rim::Wrap => Some(self.size().wrapping_neighbour(cell, dir)),
            Rim::Wall | Rim::Fall => self.size().neighbour(cell, dir),
        }
    }

    /// Whether a thin wall there belongs to a locked cell.
    pub fn is_edge_locked(&self, Edge { cell, side }: Edge) -> bool {
        let is_locked = |cell| self.marks.locks.contains(cell);
        is_locked(cell) || self.size().neighbour(cell, side.dir()).is_some_and(is_locked)
    }

    pub fn has_helpers(&self) -> bool {
        !self.pieces.helpers.is_empty()
    }

    /// Whether it has only what the tuned searches know: rocks, rough ground, pits and walls, and any helpers.
    pub fn is_plain(&self) -> bool {
        !self.setup.must_turn && self.is_plain_but_for_turning()
    }

    /// Whether it is plain, or would be if the robot did not have to turn. The search with helpers knows that rule too.
    pub fn is_plain_but_for_turning(&self) -> bool {
        self.setup.edge == Rim::Wall && self.pieces.blocks.is_empty() && self.grid.specials().is_empty()
    }

    /// Whether it is one robot on a plain board, which has shortcuts to every answer and no long search.
    pub fn is_simple(&self) -> bool {
        self.is_plain() && !self.has_helpers()
    }

    pub fn has_portals(&self) -> bool {
        self.grid.specials().iter().any(|terrain| matches!(terrain, Terrain::Portal(_)))
    }

    /// Whether it has a goal, a gem or a pad.
    pub fn has_aim(&self) -> bool {
        self.pieces.goal.is_some()
            || self.grid.specials().meets(Terrains::default().with(Terrain::Gem).with(Terrain::Pad))
    }

    /// What it lacks, if it is a draft.
    pub fn lack(&self) -> Option<Draft> {
        match (self.pieces.robot, self.has_aim()) {
            (Some(_), true) => None,
            (None, true) => Some(Draft::NoRobot),
            (Some(_), false) => Some(Draft::NoGoal),
            (None, false) => Some(Draft::NoPieces),
        }
    }

    /// The cells of the robot and of the goal. A board that is not plain can be whole without a goal: see [`Self::lack`].
    pub fn ends(&self) -> Result<(Cell, Cell), Draft> {
        self.pieces.robot.zip(self.pieces.goal).ok_or_else(|| self.lack().unwrap_or(Draft::NoGoal))
    }

    /// Whether both have the same answers, those of their targets too, whatever their names, notes and locks.
    pub fn same_puzzle(&self, other: &Self) -> bool {
        let same_targets = self.marks.colours == other.marks.colours && self.marks.targets == other.marks.targets;
        self.same_rules(other) && self.pieces == other.pieces && same_targets && self.grid == other.grid
    }

    pub fn same_rules(&self, other: &Self) -> bool {
        self.setup.rules() == other.setup.rules()
    }

    pub fn take_name_and_notes(&mut self, other: &Self) {
        self.setup.name = Arc::clone(&other.setup.name);
        self.setup.notes = Arc::clone(&other.setup.notes);
    }

    /// [`Self::switched_in_thought`] for an edit that is to be made, which a target too stands in the way of.
    pub fn switched(&self, cell: Cell) -> Option<Terrain> {
        self.switched_in_thought(cell).filter(|_| self.target_at(cell).is_none())
    }

    /// What a what-if would turn `cell` into; `None` under a piece, and on all but floor and obstacles.
    pub fn switched_in_thought(&self, cell: Cell) -> Option<Terrain> {
        self.terrain(cell).switched().filter(|_| self.pieces.at(cell).is_none())
    }

    /// Changes tiles freely. Under a piece or a target, ground that cannot bear it goes back to what it was, and a
    /// portal that would be a third gets another digit.
    pub fn edit_grid(&mut self, edit: impl FnOnce(&mut Grid)) {
        let ground: Vec<_> = self.standing().map(|(piece, cell)| (piece, cell, self.terrain(cell))).collect();
        let portals = Portals::of(&self.grid);
        edit(&mut self.grid);
        for (piece, cell, terrain) in ground {
            if !piece.can_stand_on(self.terrain(cell)) {
                self.grid.set(cell, self.grid[cell].with_terrain(terrain));
            }
        }
        Portals::renumber(&mut self.grid, &portals);
    }

    /// All that needs ground to stand on. A target needs what the goal does.
    fn standing(&self) -> impl Iterator<Item = (Piece, Cell)> + '_ {
        self.pieces.iter().chain(self.marks.targets.iter().map(|target| (Piece::Goal, target.cell)))
    }

    /// Sets the terrain of a cell, unless a piece or a target there could not stand on it.
    pub fn paint(&mut self, cell: Cell, terrain: Terrain) {
        let tile = self.grid[cell].with_terrain(terrain);
        if let Terrain::Portal(_) = terrain {
            self.edit_grid(|grid| grid.set(cell, tile));
        } else if self.standing().all(|(piece, at)| at != cell || piece.can_stand_on(terrain)) {
            self.grid.set(cell, tile);
        }
    }

    pub fn set_wall(&mut self, edge: Edge, present: bool) {
        self.grid.set_wall(edge, present);
    }

    /// Puts a piece on a cell, and clears ground there that cannot bear it. A helper or a block past the last is a new one.
    pub fn place(&mut self, piece: Piece, cell: Cell) -> Result<(), BoardError> {
        if !self.size().contains(cell) {
            return Err(BoardError::Outside(piece, cell, self.size()));
        }
        let in_the_way = self.pieces.at(cell).filter(|&other| other != piece && other != Piece::Goal);
        let Pieces { robot, goal, helpers, blocks } = &mut self.pieces;
        match (piece, in_the_way) {
            (Piece::Goal, _) => *goal = Some(cell),
            (_, Some(other)) => return Err(BoardError::Shared(piece, cell, other)),
            (Piece::Robot, None) => *robot = Some(cell),
            (Piece::Helper(index), None) if index < helpers.len() => helpers[index] = cell,
            (Piece::Helper(_), None) if helpers.len() < MAX_HELPERS => helpers.push(cell),
            (Piece::Helper(_), None) => return Err(BoardError::TooManyHelpers),
            (Piece::Block(index), None) if index < blocks.len() => blocks[index] = cell,
            (Piece::Block(_), None) if blocks.len() < MAX_BLOCKS => blocks.push(cell),
            (Piece::Block(_), None) => return Err(BoardError::TooManyBlocks),
        }
        if !piece.can_stand_on(self.terrain(cell)) {
            self.paint(cell, Terrain::Floor);
        }
        Ok(())
    }

    /// [`Self::place`], but a robot or a block that is in the way takes the cell that `piece` leaves.
    pub fn place_or_swap(&mut self, piece: Piece, cell: Cell) -> Result<(), BoardError> {
        let placed = self.place(piece, cell);
        let (Err(BoardError::Shared(.., other)), Some(left)) = (placed, self.pieces.cell_of(piece)) else {
            return placed;
        };
        self.pieces = self.pieces.mapped(|which, at| match which {
            _ if which == piece => Some(cell),
            _ if which == other => Some(left),
            _ => Some(at),
        });
        Ok(())
    }

    /// The board at some moment of play, only to be looked at: a helper may then rest on a gem, as in no file.
    pub fn during_play(&self, pieces: Pieces, changed: impl IntoIterator<Item = (Cell, Terrain)>) -> Self {
        let mut grid = self.grid.clone();
        for (cell, terrain) in changed {
            grid.set(cell, grid[cell].with_terrain(terrain));
        }
        Self { setup: self.setup.clone(), pieces, grid, marks: self.marks.clone() }
    }

    /// Takes off the board each piece that `doomed` names. The robots that stay keep their colours.
    pub fn remove_pieces(&mut self, doomed: impl Fn(Piece, Cell) -> bool) {
        Arc::make_mut(&mut self.marks).keep_colours(&self.pieces, |piece, cell| !doomed(piece, cell));
        self.pieces = self.pieces.mapped(|piece, cell| (!doomed(piece, cell)).then_some(cell));
    }

    /// The parts, for a history that puts back a state which was a board before.
    pub(crate) fn parts_mut(&mut self) -> (&mut Grid, &mut Pieces, &mut Setup, &mut Marks) {
        (&mut self.grid, &mut self.pieces, &mut self.setup, Arc::make_mut(&mut self.marks))
    }
}
