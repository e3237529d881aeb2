//! A board that is changed in place, and changed back. No edit here touches a cell that is not open.

use std::sync::Arc;

use fastrand::Rng;

use super::ingredient::Ingredient;
use super::room::Room;
use crate::board::{Board, Cell, Dir, Edge, Finish, Grid, Piece, Pieces, Side, Symmetry, Terrain, Tile};
use crate::rules::Rules;
use crate::search::Solver;

/// What the generator has put on a board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stock {
    pub obstacles: usize,
    /// Of each ingredient but blocks: its tiles, or its thin walls.
    tiles: [usize; Ingredient::ALL.len()],
}

impl Stock {
    fn note(&mut self, tile: Tile, change: isize) {
        if tile.is(Terrain::Obstacle) {
            self.obstacles = self.obstacles.wrapping_add_signed(change);
        } else if let Some(ingredient) = Ingredient::of(tile.terrain()) {
            self.tiles[ingredient as usize] = self.tiles[ingredient as usize].wrapping_add_signed(change);
        }
        let walls = Side::ALL.into_iter().filter(|&side| tile.has_wall(side)).count() as isize;
        let all_walls = &mut self.tiles[Ingredient::Wall as usize];
        *all_walls = all_walls.wrapping_add_signed(change * walls);
    }
}

pub(super) struct Candidate<'a> {
    pub room: &'a Room,
    pub symmetry: Symmetry,
    rules: Arc<Rules>,
    /// Only plain tiles can be changed in an index. After any other change it has the right grid, and must be made anew.
    is_stale: bool,
    pub pieces: Pieces,
    stock: Stock,
    /// What the present change has replaced.
    old_tiles: Vec<(Cell, Tile)>,
    old_pieces: Pieces,
}

impl<'a> Candidate<'a> {
    /// `board` must have the room's locked cells.
    pub fn of(room: &'a Room, symmetry: Symmetry, board: &Board) -> Self {
        let mut stock = Stock::default();
        for (row, cols) in board.grid().differences(room.blank.grid()) {
            let pairs = board.grid().row(row)[cols.clone()].iter().zip(&room.blank.grid().row(row)[cols]);
            for (&tile, &blank) in pairs.filter(|(tile, blank)| tile != blank) {
                stock.note(tile, 1);
                stock.note(blank, -1);
            }
        }
        let pieces = board.pieces().clone();
        let rules = Arc::new(Rules::new(board));
        Self {
            room,
            symmetry,
            rules,
            is_stale: false,
            old_pieces: pieces.clone(),
            pieces,
            stock,
            old_tiles: Vec::new(),
        }
    }

    pub fn grid(&self) -> &Grid {
        self.rules.grid()
    }

    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.grid()[cell].terrain()
    }

    pub fn obstacles(&self) -> usize {
        self.stock.obstacles
    }

    /// Its tiles, thin walls or pieces of one kind that are not locked.
    pub fn count(&self, ingredient: Ingredient) -> usize {
        match ingredient {
            Ingredient::Block => self.pieces.blocks.len() - self.room.blank.pieces().blocks.len(),
            _ => self.stock.tiles[ingredient as usize],
        }
    }

    /// The board as it stands, with no marks; `None` if the goal's ground cannot bear it.
    pub fn board(&self) -> Option<Board> {
        Board::new(self.grid().clone(), self.pieces.clone(), self.room.blank.setup.clone()).ok()
    }

    /// The rules with the goal as it stands.
    pub fn rules(&mut self) -> &Arc<Rules> {
        self.rules_with(self.pieces.goal, self.room.blank.setup.finish)
    }

    /// The search for the goal as it stands.
    pub fn solver(&mut self) -> Option<Solver> {
        let rules = Arc::clone(self.rules());
        let start = rules.start(&self.pieces)?;
        Some(Solver::new(rules, start))
    }

    /// The rules with no goal, under which play shows where one could be.
    pub fn rules_without_goal(&mut self) -> &Arc<Rules> {
        self.rules_with(None, Finish::Stop)
    }

    fn rules_with(&mut self, goal: Option<Cell>, finish: Finish) -> &Arc<Rules> {
        if self.is_stale {
            let pieces = Pieces { goal: None, ..self.pieces.clone() };
            if let Ok(board) = Board::new(self.grid().clone(), pieces, self.room.blank.setup.clone()) {
                self.rules = Arc::new(Rules::new(&board));
                self.is_stale = false;
            }
        }
        if !self.rules.has_aim() || (self.rules.goal(), self.rules.finish()) != (goal, finish) {
            Arc::make_mut(&mut self.rules).set_goal(goal, finish);
        }
        &self.rules
    }

    /// Whether the next look at the rules will have to index the whole board.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// How far a slide goes before anything acts on it, on a board with no pieces.
    pub fn run(&self, from: Cell, dir: Dir) -> u16 {
        self.rules.run(from, dir)
    }

    /// Whether no robot and no block stands on `cell`. The goal is in nothing's way, since it can go elsewhere.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        let Pieces { robot, helpers, blocks, .. } = &self.pieces;
        *robot != Some(cell) && !helpers.contains(&cell) && !blocks.contains(&cell)
    }

    /// Whether something new can go on `cell`.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.room.is_open(cell) && self.grid()[cell].is(Terrain::Floor) && self.is_vacant(cell)
    }

    pub fn random_bare_cell(&self, rng: &mut Rng) -> Option<Cell> {
        let tries = 64 * self.room.count().min(1 << 14);
        (0..tries).map(|_| self.room.random_cell(rng)).find(|&cell| self.is_bare(cell))
    }

    // Each edit returns whether it could be made. If not, it may be half made, and the change must be undone.

    /// Lays `terrain` on a bare cell and its images.
    pub fn lay(&mut self, cell: Cell, terrain: Terrain) -> bool {
        let size = self.room.size();
        let turns = self.symmetry_of(terrain).orientations(size);
        if !turns.iter().all(|turn| self.is_bare(turn.cell(cell, size))) {
            return false;
        }
        for turn in turns {
            self.paint(turn.cell(cell, size), turn.terrain(terrain));
        }
        // An arrow on an axis is its own image, and may not look like it.
        turns.iter().all(|turn| self.terrain(turn.cell(cell, size)) == turn.terrain(terrain))
    }

    /// Leaves floor on a cell and its images.
    pub fn lift(&mut self, cell: Cell) -> bool {
        let mut images = self.symmetry_of(self.terrain(cell)).images(cell, self.room.size());
        images.all(|image| {
            let is_open = self.room.is_open(image);
            if is_open {
                self.paint(image, Terrain::Floor);
            }
            is_open
        })
    }

    /// Puts up a thin wall and its images, or takes them down.
    pub fn switch_wall(&mut self, edge: Edge) -> bool {
        let size = self.room.size();
        let present = !self.grid()[edge.cell].has_wall(edge.side);
        for image in self.symmetry.orientations(size).iter().filter_map(|turn| turn.edge(edge, size)) {
            if !self.room.is_open(image.cell) || !self.room.is_open(image.cell.ahead(image.side.dir(), 1)) {
                return false;
            }
            self.set(image.cell, self.grid()[image.cell].with_wall(image.side, present));
        }
        true
    }

    /// Moves a piece that is not locked to a bare cell. A helper or a block past the last is a new one.
    pub fn place(&mut self, piece: Piece, cell: Cell) -> bool {
        if !self.is_bare(cell) || self.pieces.cell_of(piece).is_some_and(|from| !self.room.is_open(from)) {
            return false;
        }
        let Pieces { robot, goal, helpers, blocks } = &mut self.pieces;
        match piece {
            Piece::Robot => *robot = Some(cell),
            Piece::Goal => *goal = Some(cell),
            Piece::Helper(index) if index < helpers.len() => helpers[index] = cell,
            Piece::Helper(_) => helpers.push(cell),
            Piece::Block(index) if index < blocks.len() => blocks[index] = cell,
            Piece::Block(_) => {
                self.is_stale |= blocks.is_empty();
                blocks.push(cell);
            }
        }
        true
    }

    pub fn remove_block(&mut self, index: usize) -> bool {
        if !self.pieces.blocks.get(index).is_some_and(|&cell| self.room.is_open(cell)) {
            return false;
        }
        self.pieces.blocks.remove(index);
        self.is_stale |= self.pieces.blocks.is_empty();
        true
    }

    /// The cells of the present change; `None` if it has moved the robot.
    pub fn changed_cells(&self) -> Option<impl Iterator<Item = Cell>> {
        (self.pieces.robot == self.old_pieces.robot).then(|| self.old_tiles.iter().map(|&(cell, _)| cell))
    }

    /// The rules as they were last asked for. Only their tiles are sure to be up to date.
    pub fn last_rules(&self) -> &Rules {
        &self.rules
    }

    /// Makes all edits so far for good. Those that follow are the next change.
    pub fn keep(&mut self) {
        self.old_tiles.clear();
        self.old_pieces = self.pieces.clone();
    }

    /// Takes back the present change.
    pub fn undo(&mut self) {
        while let Some((cell, tile)) = self.old_tiles.pop() {
            self.replace(cell, tile);
        }
        self.is_stale |= self.pieces.blocks.is_empty() != self.old_pieces.blocks.is_empty();
        self.pieces = self.old_pieces.clone();
    }

    fn symmetry_of(&self, terrain: Terrain) -> Symmetry {
        if Ingredient::of(terrain).is_some_and(Ingredient::comes_in_pairs) { Symmetry::Off } else { self.symmetry }
    }

    fn paint(&mut self, cell: Cell, terrain: Terrain) {
        self.set(cell, self.grid()[cell].with_terrain(terrain));
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        self.old_tiles.push((cell, self.grid()[cell]));
        self.replace(cell, tile);
    }

    fn replace(&mut self, cell: Cell, tile: Tile) {
        let old = self.grid()[cell];
        // A pit can change once there is a block to fill it.
        let is_indexed = |tile: Tile| tile.is_special() || (tile.is(Terrain::Pit) && !self.pieces.blocks.is_empty());
        self.is_stale |= is_indexed(old) || is_indexed(tile);
        self.stock.note(tile, 1);
        self.stock.note(old, -1);
        Arc::make_mut(&mut self.rules).set_tile(cell, tile);
    }
}
