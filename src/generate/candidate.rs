//! A board that is changed at random, in place, and changed back.

use fastrand::Rng;

use super::Request;
use crate::board::{Board, Cell, Dir, Edge, Grid, Pieces, Setup, Size, Symmetry, Terrain, Tile};
use crate::rules::Rules;
use crate::search::{Budget, Node};

pub(super) fn random_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::new(rng.u16(..size.height()), rng.u16(..size.width()))
}

fn random_dir(rng: &mut Rng) -> Dir {
    Dir::ALL[rng.u8(..4) as usize]
}

/// Terrain and a robot. The goal is chosen afterwards, from where the robot gets to.
#[derive(Clone)]
pub(super) struct Candidate<'a> {
    request: &'a Request,
    pub rules: Rules,
    pub robot: Cell,
    obstacles: usize,
    /// What the last change replaced.
    undo: (Vec<(Cell, Tile)>, Cell),
}

impl<'a> Candidate<'a> {
    /// A random board with the requested number of obstacles, or else with this share of them.
    pub fn random(request: &'a Request, density: f64, rng: &mut Rng, budget: &Budget) -> Option<Self> {
        let size = request.size;
        let robot = random_cell(size, rng);
        let mut board = Board::empty(size);
        let mut wanted = request.obstacles.unwrap_or((density * size.count() as f64) as usize);
        if size.count() > 1 << 16 && request.obstacles.is_none() && request.symmetry == Symmetry::Off {
            // One cell at a time takes seconds on the largest boards.
            let mut tile = || Tile::of(if rng.f64() < density { Terrain::Obstacle } else { Terrain::Floor });
            let strewn = Grid::from_fn(size, |_, tiles| tiles.fill_with(&mut tile));
            board.edit_grid(|grid| *grid = strewn);
            board.paint(robot, Terrain::Floor);
            wanted = 0;
        }
        let obstacles = board.grid().count(|tile| tile.is(Terrain::Obstacle));
        let mut candidate = Self { request, rules: Rules::new(&board), robot, obstacles, undo: (Vec::new(), robot) };
        for tries in 0..if request.obstacles.is_some() { 64 * size.count() } else { 2 * wanted } {
            if candidate.obstacles == wanted || (tries % 4096 == 4095 && budget.check().is_err()) {
                break;
            }
            let cell = random_cell(size, rng);
            candidate.undo.0.clear();
            if candidate.terrain(cell) == Terrain::Floor {
                if rng.u8(..4) == 0 { candidate.decorate(cell, rng) } else { candidate.paint(cell, Terrain::Obstacle) }
            }
            if candidate.obstacles > wanted || !candidate.terrain(robot).bears_piece() {
                candidate.undo();
            }
        }
        candidate.is_allowed().then_some(candidate)
    }

    pub fn board(&self, goal: Cell) -> Option<Board> {
        let pieces = Pieces { robot: Some(self.robot), goal: Some(goal), ..Pieces::default() };
        Board::new(self.rules.grid().clone(), pieces, Setup { finish: self.request.finish, ..Setup::default() }).ok()
    }

    fn terrain(&self, cell: Cell) -> Terrain {
        self.rules.grid()[cell].terrain()
    }

    fn is_allowed(&self) -> bool {
        self.terrain(self.robot).bears_piece() && self.request.obstacles.is_none_or(|wanted| wanted == self.obstacles)
    }

    fn replace(&mut self, cell: Cell, tile: Tile) -> Tile {
        let old = self.rules.grid()[cell];
        self.obstacles =
            self.obstacles + usize::from(tile.is(Terrain::Obstacle)) - usize::from(old.is(Terrain::Obstacle));
        self.rules.set_tile(cell, tile);
        old
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        let old = self.replace(cell, tile);
        self.undo.0.push((cell, old));
    }

    fn paint(&mut self, cell: Cell, terrain: Terrain) {
        for image in self.request.symmetry.images(cell, self.request.size) {
            self.set(image, self.rules.grid()[image].with_terrain(terrain));
        }
    }

    fn switch(&mut self, cell: Cell) {
        self.paint(cell, self.terrain(cell).switched().unwrap_or(Terrain::Floor));
    }

    /// Adds or removes one of the materials besides obstacles, if any is allowed.
    fn decorate(&mut self, cell: Cell, rng: &mut Rng) {
        let Request { materials, symmetry, size, .. } = *self.request;
        match rng.u8(..3) {
            0 if materials.rough => {
                self.paint(cell, if self.terrain(cell) == Terrain::Rough { Terrain::Floor } else { Terrain::Rough })
            }
            1 if materials.pits => {
                self.paint(cell, if self.terrain(cell) == Terrain::Pit { Terrain::Floor } else { Terrain::Pit })
            }
            2 if materials.walls => {
                let Some(edge) = Edge::toward(cell, random_dir(rng), size) else { return };
                let present = !self.rules.grid()[edge.cell].has_wall(edge.side);
                for image in symmetry.orientations(size).iter().filter_map(|turn| turn.edge(edge, size)) {
                    self.set(image.cell, self.rules.grid()[image.cell].with_wall(image.side, present));
                }
            }
            _ => {}
        }
    }

    /// A cell that a slide from one of `stops` crosses or bumps, or now and then any cell.
    fn pick(&self, stops: &[Node], rng: &mut Rng) -> Cell {
        let size = self.request.size;
        if rng.bool() {
            return random_cell(size, rng);
        }
        let stop = Cell::unpack(stops[rng.u32(..stops.len() as u32) as usize]);
        let dir = random_dir(rng);
        Some(stop.ahead(dir, rng.u16(1..=self.rules.run(stop, dir) + 1)))
            .filter(|&cell| size.contains(cell))
            .unwrap_or(stop)
    }

    /// Makes a small random change near `stops`, and returns whether there is one.
    pub fn change(&mut self, stops: &[Node], rng: &mut Rng) -> bool {
        let size = self.request.size;
        let is_counted = self.request.obstacles.is_some();
        self.undo.0.clear();
        self.undo.1 = self.robot;
        let cell = self.pick(stops, rng);
        match rng.u8(..32) {
            0 => self.robot = cell,
            1..8 if self.request.materials != Default::default() => self.decorate(cell, rng),
            kind if is_counted => {
                // An obstacle moves: a step, or to anywhere.
                let some_obstacle =
                    (0..64).map(|_| self.pick(stops, rng)).find(|&cell| self.terrain(cell) == Terrain::Obstacle);
                let Some(from) = some_obstacle else { return false };
                let to = size.neighbour(from, random_dir(rng)).filter(|_| kind % 2 == 0).unwrap_or(cell);
                self.switch(from);
                self.switch(to);
            }
            kind => {
                self.switch(cell);
                let other = size.cell(i32::from(cell.row) + rng.i32(-1..=1), i32::from(cell.col) + rng.i32(-1..=1));
                if let Some(other) = other
                    && kind % 2 == 0
                    && other != cell
                {
                    self.switch(other);
                }
            }
        }
        if !self.is_allowed() {
            self.undo();
        }
        !self.undo.0.is_empty() || self.undo.1 != self.robot
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.robot = self.undo.1;
        while let Some((cell, tile)) = self.undo.0.pop() {
            self.replace(cell, tile);
        }
    }
}
