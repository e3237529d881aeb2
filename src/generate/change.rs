//! The small random changes that annealing tries.

use fastrand::Rng;

use super::candidate::Candidate;
use super::ingredient::{Ingredient, random_dir};
use super::request::Request;
use crate::board::{Cell, Dir, Edge, MAX_BLOCKS, Piece, Portals, Terrain, Terrains};
use crate::rules::Event;
use crate::search::{Node, Path};

/// How often a random cell is picked in the hope that it has some quality.
const TRIES: usize = 48;

/// Most changes are made where the robot gets to, since elsewhere they do nothing.
pub(super) struct Change<'a, 'r> {
    pub candidate: &'a mut Candidate<'r>,
    pub request: &'a Request,
    pub stops: &'a [Node],
    pub solution: Option<&'a Path>,
    /// Whether the goal has to be moved like any piece, since nothing picks its place afterwards.
    pub moves_goal: bool,
    pub rng: &'a mut Rng,
}

impl Change<'_, '_> {
    /// Makes one, and returns whether that could be done. If not, the candidate must be undone.
    pub fn make(mut self) -> bool {
        let Request { obstacles, with, .. } = *self.request;
        let pieces = self.candidate.pieces.helpers.len() + self.candidate.pieces.blocks.len();
        let has_terrain = !self.request.is_board_game() && (obstacles != Some(0) || !with.is_empty());
        let is_made = if !has_terrain || self.rng.u8(..32) <= (4 * pieces).min(14) as u8 {
            self.move_piece()
        } else if !with.is_empty() && self.rng.u8(..5) < 2 {
            let ingredient = with.iter().nth(self.rng.u8(..with.len() as u8).into());
            ingredient.is_some_and(|ingredient| self.vary(ingredient))
        } else if obstacles.is_some() || (self.solution.is_some() && self.rng.u8(..3) == 0) {
            self.move_tile(|terrain| terrain != Terrain::Floor)
        } else {
            self.switch_some()
        };
        is_made && obstacles.is_none_or(|wanted| wanted == self.candidate.obstacles())
    }

    /// A cell that a slide crosses or bumps, with the way of that slide; or any cell.
    fn pick_with_dir(&mut self) -> (Cell, Dir) {
        let Self { candidate, stops, solution, rng, .. } = self;
        let mut dir = random_dir(rng);
        let slide = match (rng.u8(..6), solution.filter(|path| path.move_count() > 0)) {
            (0..2, Some(path)) => {
                let index = rng.u32(..path.move_count()) as usize;
                let event = path.events_of(index).nth(rng.u32(..path.events_of(index).count() as u32) as usize);
                if let Some(Event::Slide { dir: its_dir, .. }) = event {
                    dir = its_dir;
                }
                event.map(|event| (event.ends().0, event.steps()))
            }
            (2..4, Some(path)) => {
                let stop = path.moves[rng.u32(..path.move_count()) as usize].from;
                Some((stop, candidate.run(stop, dir)))
            }
            (4, Some(_)) | (0..3, None) if !stops.is_empty() => {
                let stop = Cell::unpack(stops[rng.u32(..stops.len() as u32) as usize]);
                Some((stop, candidate.run(stop, dir)))
            }
            _ => None,
        };
        let on_slide = slide.map(|(from, cells)| from.ahead(dir, rng.u16(1..=cells + 1)));
        let on_board = on_slide.filter(|&cell| candidate.room.size().contains(cell));
        (on_board.unwrap_or_else(|| candidate.room.random_cell(rng)), dir)
    }

    fn pick(&mut self) -> Cell {
        self.pick_with_dir().0
    }

    fn pick_where(&mut self, test: impl Fn(&Candidate, Cell) -> bool) -> Option<Cell> {
        for _ in 0..TRIES {
            let cell = self.pick();
            if self.candidate.room.is_open(cell) && test(self.candidate, cell) {
                return Some(cell);
            }
        }
        None
    }

    fn pick_bare(&mut self) -> Option<Cell> {
        self.pick_where(|candidate, cell| candidate.is_bare(cell))
    }

    /// One of the nine cells around `cell`.
    fn near(&mut self, cell: Cell) -> Cell {
        let row = i32::from(cell.row) + self.rng.i32(-1..=1);
        let col = i32::from(cell.col) + self.rng.i32(-1..=1);
        self.candidate.room.size().nearest(row, col)
    }

    /// Where something on `from` might go: a step, along a line, or anywhere.
    fn destination(&mut self, from: Cell) -> Option<Cell> {
        let to = match self.rng.u8(..4) {
            0 | 1 => self.near(from),
            2 => from.ahead(random_dir(self.rng), self.rng.u16(1..=4)),
            _ => self.pick_bare()?,
        };
        Some(to).filter(|&to| to != from && self.candidate.room.size().contains(to))
    }

    fn move_piece(&mut self) -> bool {
        let pieces = &self.candidate.pieces;
        let goals = usize::from(self.moves_goal);
        let index = self.rng.u8(..(1 + pieces.helpers.len() + pieces.blocks.len() + goals) as u8);
        let Some((piece, from)) = pieces.iter().nth(index.into()) else { return false };
        let to = match piece {
            Piece::Goal if self.request.is_board_game() => self.pick_where(is_in_a_corner),
            _ if self.rng.bool() => self.pick_bare(),
            _ => self.destination(from),
        };
        to.is_some_and(|to| self.candidate.place(piece, to))
    }

    fn move_tile(&mut self, is_wanted: impl Fn(Terrain) -> bool) -> bool {
        let Some(from) = self.pick_where(|candidate, cell| is_wanted(candidate.terrain(cell))) else { return false };
        let terrain = self.candidate.terrain(from);
        self.destination(from).is_some_and(|to| self.candidate.lift(from) && self.candidate.lay(to, terrain))
    }

    /// A cell, and perhaps some next to it. A packed board seldom survives the change of one alone.
    fn switch_some(&mut self) -> bool {
        let (mut goes_on, later) = if self.request.hardest { (0.85, 0.4) } else { (0.45, 0.0) };
        let mut cell = self.pick();
        while self.switch(cell) {
            if self.rng.f64() >= goes_on {
                return true;
            }
            goes_on = later;
            let before = cell;
            cell = self.near(before);
            if cell == before {
                return true;
            }
        }
        false
    }

    /// Puts an obstacle on floor, and floor in place of anything else.
    fn switch(&mut self, cell: Cell) -> bool {
        match self.candidate.terrain(cell) {
            Terrain::Floor => self.candidate.lay(cell, Terrain::Obstacle),
            _ => remove(self.candidate, cell),
        }
    }

    fn vary(&mut self, ingredient: Ingredient) -> bool {
        let is_its = |terrain| Ingredient::of(terrain) == Some(ingredient);
        let count = self.candidate.count(ingredient);
        match (ingredient, self.rng.u8(..8)) {
            (Ingredient::Wall, roll) => self.switch_wall() && (roll > 1 || self.switch_wall()),
            (_, roll) if count == 0 || (roll < 3 && count < ingredient.most()) => self.add(ingredient),
            (Ingredient::Block, 3) => {
                let index = self.rng.u8(..self.candidate.pieces.blocks.len() as u8);
                self.candidate.remove_block(index.into())
            }
            (Ingredient::Block, _) => self.move_piece(),
            (_, roll @ (3 | 4)) => {
                let Some(cell) = self.pick_where(|candidate, cell| is_its(candidate.terrain(cell))) else {
                    return false;
                };
                remove(self.candidate, cell) && (roll == 3 || self.add(ingredient))
            }
            _ => self.move_tile(is_its),
        }
    }

    fn switch_wall(&mut self) -> bool {
        let (cell, dir) = self.pick_with_dir();
        let behind = Edge::toward(cell, dir.opposite(), self.candidate.room.size());
        behind.is_some_and(|edge| self.candidate.switch_wall(edge))
    }

    fn add(&mut self, ingredient: Ingredient) -> bool {
        match ingredient {
            Ingredient::Key => self.lay_somewhere(Terrain::Key) && self.lay_somewhere(Terrain::Door),
            Ingredient::Portal => {
                let portals = Portals::of(self.candidate.grid());
                let unused = portals.iter().find(|(_, cells)| cells.is_empty());
                unused.is_some_and(|(digit, _)| (0..2).all(|_| self.lay_somewhere(Terrain::Portal(digit))))
            }
            Ingredient::Block => {
                let index = self.candidate.pieces.blocks.len();
                index < MAX_BLOCKS
                    && self.pick_bare().is_some_and(|cell| self.candidate.place(Piece::Block(index), cell))
            }
            _ => ingredient.random_tile(self.rng).is_some_and(|terrain| self.lay_somewhere(terrain)),
        }
    }

    fn lay_somewhere(&mut self, terrain: Terrain) -> bool {
        self.pick_bare().is_some_and(|cell| self.candidate.lay(cell, terrain))
    }
}

/// Takes away the tile on `cell`, and with a portal its twin, with a key a door, and with a door a key.
pub(super) fn remove(candidate: &mut Candidate, cell: Cell) -> bool {
    let partner = match candidate.terrain(cell) {
        Terrain::Key => Terrain::Door,
        Terrain::Door => Terrain::Key,
        portal @ Terrain::Portal(_) => portal,
        _ => return candidate.lift(cell),
    };
    let others = candidate.grid().special_cells(Terrains::default().with(partner)).filter(|&other| other != cell);
    let nearest = others.min_by_key(|&other| (!candidate.room.is_open(other), other.distance(cell)));
    candidate.lift(cell) && nearest.is_none_or(|other| candidate.lift(other))
}

/// Whether `cell` has thin walls on two sides, as the board game's goals have.
pub(super) fn is_in_a_corner(candidate: &Candidate, cell: Cell) -> bool {
    Dir::ALL.into_iter().filter(|&dir| candidate.grid().has_wall(cell, dir)).count() >= 2
}
