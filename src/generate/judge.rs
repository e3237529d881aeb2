//! What a candidate costs. The cheap questions come first, since most changes fail them.

use fastrand::Rng;

use super::appraisal::{Appraisal, MOVE, UNSOLVED};
use super::candidate::Candidate;
use super::ingredient::Ingredient;
use super::matters::{Part, takes_just};
use super::rate::rate;
use super::request::Request;
use super::scout::{Brief, Scout, Sighting};
use super::taste::Taste;
use crate::analysis::{MoveRange, Requirements};
use crate::board::{Board, Cell, Symmetry, Terrain};
use crate::rules::Rules;
use crate::search::{Budget, Path, Solver};

/// The miss of a part that does not matter, and of a variation with the old solution.
const NEEDLESS: f64 = 2.5;
const SAME_SOLUTION: f64 = 4.0;
/// The most that the figures can miss by, as when they cannot be counted.
const MOST_FOR_FIGURES: f64 = 60.0;
/// The flaw of a tile that makes no difference. It outweighs what the taste gives for meeting one.
const ORNAMENT: f64 = 1.0;
/// The cells that a variation should change, for each obstacle.
const VARIATION: f64 = 0.45;

/// The positions that one search of the first attempts may look at, and the memory that any may take.
const POSITIONS: usize = 1500;
const MEMORY: usize = 6 << 20;

pub(super) struct Judge<'a> {
    pub request: &'a Request,
    pub wanted: Requirements,
    /// The moves that it likes best.
    pub aim: u32,
    /// Without one, a level has no flaw but lack of length. With one, its flaws count this much.
    pub taste: Option<(Taste, f64)>,
    /// Whether it overlooks all but the number of moves.
    pub only_length: bool,
    /// What a miss costs, in flaws.
    pub strictness: f64,
    /// For a variation: the solution that it must not have.
    pub old_solution: Option<Path>,
    pub scout: Scout,
}

impl<'a> Judge<'a> {
    /// With more `effort`, it follows larger searches to their end.
    pub fn new(request: &'a Request, wanted: Requirements, rules: &Rules, effort: u64, budget: &Budget) -> Self {
        let effort = effort.min(64) as usize;
        let budget = budget.with_memory_apart(MEMORY * effort + 32 * rules.size().count());
        Self {
            request,
            wanted,
            aim: wanted.moves.map_or(u32::MAX, |range| range.max),
            taste: None,
            only_length: false,
            strictness: 1.0,
            old_solution: None,
            scout: Scout::new(rules, request.base.setup.finish, POSITIONS * effort, budget),
        }
    }

    pub fn cost(&self, appraisal: &Appraisal) -> f64 {
        self.strictness * appraisal.miss + appraisal.flaws
    }

    /// Gives the candidate its goal. `None` if it then costs over `limit`, or if that could not be told.
    pub fn appraise(&mut self, candidate: &mut Candidate, limit: f64, rng: &mut Rng) -> Option<Appraisal> {
        let taste = self.taste.as_ref().filter(|_| !self.only_length);
        let clutter = taste.map_or(0.0, |(taste, weight)| weight * taste.clutter(candidate));
        let Self { aim, strictness, .. } = *self;
        let range = self.wanted.moves;
        let is_hopeless = |at_most: Option<u32>| {
            let (miss, flaws) = at_most.map_or((UNSOLVED, 0.0), |moves| cost_of_length(moves.min(aim), aim, range));
            strictness * miss + flaws + clutter > limit
        };
        let brief = Brief { aim, most: self.most_moves(candidate), is_hopeless };
        let (moves, solver, path) = match self.scout.search(candidate, brief, rng)? {
            Sighting::Goal { moves, solver, path } => (moves, solver, path),
            Sighting::Nothing { left_to_do } => return self.within(limit, Appraisal::unsolved(left_to_do, clutter)),
        };
        let appraisal = self.within(limit, self.by_length(moves, clutter))?;
        let needs_figures = self.taste.is_some() || self.wanted.topics().count() > 1;
        if self.only_length || (self.scout.is_trial_simple() && !needs_figures && self.request.with.is_empty()) {
            return Some(appraisal);
        }

        let mut solver = solver.map(|solver| *solver).or_else(|| candidate.solver())?;
        self.scout.count_search(candidate);
        let path = match path {
            Some(path) => path,
            None => solver.run(moves.saturating_add(2), &self.scout.budget, &|_| ()).ok()??,
        };
        let mut appraisal = self.by_length(path.move_count(), clutter);
        self.weigh_route(&mut appraisal, candidate, &path);
        appraisal = self.within(limit, appraisal)?;

        let board = candidate.board()?;
        if needs_figures {
            self.scout.count_search(candidate);
            self.weigh_figures(&mut appraisal, &board, &mut solver, &path)?;
        }
        let has_helpers = self.request.helpers > 0 && board.has_helpers();
        for part in self.request.with.iter().map(Part::Ingredient).chain(has_helpers.then_some(Part::Helpers)) {
            appraisal = self.within(limit, appraisal)?;
            self.scout.count_search(candidate);
            let needlessness = part.needlessness(&board, &path, &self.scout.budget);
            appraisal.miss += NEEDLESS * needlessness.sqrt();
            appraisal.needless.extend((needlessness > 0.0).then_some(part));
        }
        for cell in self.possible_ornaments(candidate) {
            appraisal = self.within(limit, appraisal)?;
            self.weigh_ornament(&mut appraisal, candidate, &board, cell);
        }
        self.within(limit, Appraisal { solution: Some(path), ..appraisal })
    }

    fn within(&self, limit: f64, appraisal: Appraisal) -> Option<Appraisal> {
        (self.cost(&appraisal) <= limit).then_some(appraisal)
    }

    /// How far a search for a goal that cannot move goes. With helpers, each further move costs several times as much.
    fn most_moves(&self, candidate: &Candidate) -> u32 {
        match self.wanted.moves {
            _ if !Scout::leaves_goal(candidate) => self.aim.saturating_mul(3) / 2 + 2,
            Some(range) => range.max.min(self.aim.saturating_add(2)),
            None => self.aim,
        }
    }

    fn by_length(&self, moves: u32, clutter: f64) -> Appraisal {
        let (miss, flaws) = cost_of_length(moves, self.aim, self.wanted.moves);
        Appraisal::of_length(Some(moves), miss, flaws + clutter)
    }

    fn weigh_route(&self, appraisal: &mut Appraisal, candidate: &Candidate, path: &Path) {
        if let Some((taste, weight)) = &self.taste {
            appraisal.flaws += weight * taste.route(candidate, path);
        }
        if self.request.varies && !self.request.hardest {
            appraisal.flaws += unlikeness(candidate, &self.request.base);
            if self.old_solution.as_ref() == Some(path) {
                appraisal.miss += SAME_SOLUTION;
            }
        }
    }

    fn weigh_figures(
        &mut self,
        appraisal: &mut Appraisal,
        board: &Board,
        solver: &mut Solver,
        path: &Path,
    ) -> Option<()> {
        let most_positions = if self.wanted.no_traps { self.scout.most_positions } else { 0 };
        appraisal.rating = rate(board, solver, path, most_positions, &self.scout.budget).ok()?;
        self.scout.work += appraisal.rating.positions.unwrap_or(most_positions) as u64;
        let besides_length = Requirements { moves: None, ..self.wanted };
        appraisal.miss += besides_length.distance(appraisal.rating).min(MOST_FOR_FIGURES);
        if let Some((taste, weight)) = &self.taste {
            appraisal.flaws += weight * taste.figures(appraisal.rating);
        }
        Some(())
    }

    /// The tiles that a solution can cross or pass by with no effect. The only one of its kind is known to matter, and
    /// under a symmetry most are there for the look.
    fn possible_ornaments(&mut self, candidate: &Candidate) -> Vec<Cell> {
        let is_in_doubt = |kind: Ingredient| {
            let is_passive = matches!(kind, Ingredient::Pit | Ingredient::Gem | Ingredient::Cracked | Ingredient::Gate);
            is_passive && self.request.with.contains(kind) && candidate.count(kind) > 1
        };
        if self.taste.is_none() || self.request.symmetry != Symmetry::Off || !self.request.with.iter().any(is_in_doubt)
        {
            return Vec::new();
        }
        let room = candidate.room;
        self.scout.work += room.size().count() as u64 / 32;
        let is_doubtful = |&cell: &Cell| Ingredient::of(candidate.terrain(cell)).is_some_and(is_in_doubt);
        room.bounds.cells().filter(is_doubtful).filter(|&cell| room.is_open(cell)).collect()
    }

    fn weigh_ornament(&mut self, appraisal: &mut Appraisal, candidate: &Candidate, board: &Board, cell: Cell) {
        let mut without = board.clone();
        without.paint(cell, Terrain::Floor);
        self.scout.count_search(candidate);
        if let (Some((_, weight)), Some(moves)) = (&self.taste, appraisal.rating.moves())
            && takes_just(moves, &without, &self.scout.budget)
        {
            appraisal.flaws += weight * ORNAMENT;
        }
    }
}

/// The miss for being outside the `range`, and the flaws for being short of the `aim` within it.
fn cost_of_length(moves: u32, aim: u32, range: Option<MoveRange>) -> (f64, f64) {
    let miss = range.map_or(0, |range| range.miss(moves));
    (MOVE * f64::from(miss), MOVE * f64::from(aim.saturating_sub(moves).saturating_sub(miss)))
}

/// The flaws of a variation that changes too little of `original` to be worth a look, or too much to be like it.
fn unlikeness(candidate: &Candidate, original: &Board) -> f64 {
    let grid = candidate.grid();
    let differing = |(row, cols): (u16, std::ops::Range<usize>)| {
        cols.filter(|&col| grid.row(row)[col] != original.grid().row(row)[col]).count()
    };
    let changed: usize = grid.differences(original.grid()).map(differing).sum();
    let liked = (VARIATION * candidate.obstacles() as f64).max(3.0);
    0.6 * (changed as f64 - liked).abs()
}
