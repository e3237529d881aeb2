//! Making a board better by changing as few cells as possible.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::reach::Reach;
use crate::analysis::plain::{ChangeBounds, Puzzle, map_what_if};
use crate::analysis::{Rating, Requirements, WhatIf};
use crate::board::{Board, Cell, Piece};
use crate::rules::Rules;
use crate::search::{Budget, Halt};

/// What to make of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Harder,
    Unique,
    NoTraps,
    FarthestGoal,
}

/// A better board, for the designer to take or leave.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub board: Board,
    pub changed: Vec<Cell>,
    pub before: Rating,
    pub after: Rating,
}

/// Why nothing is proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoProposal {
    #[error("This needs a solvable board with one robot and no mechanics.")]
    Unfit,
    #[error("The board is that way already.")]
    Already,
    #[error("No small change does that.")]
    NotFound,
}

impl From<Halt> for NoProposal {
    fn from(_: Halt) -> Self {
        Self::NotFound
    }
}

/// About how many cells are searched through for each further cell that is changed.
const WORK: usize = 12_000_000;
const MOST_CHANGES: usize = 24;

/// Finds the fewest switches between floor and obstacle, among the cells that are `allowed`, that reach the aim
/// without making the solution shorter. All single switches are tried, then as many pairs as there is time for, and
/// so on, the most promising first. If only a shorter puzzle reaches the aim, that is proposed.
pub fn improve(
    board: &Board,
    aim: Aim,
    allowed: &(dyn Fn(Cell) -> bool + Sync),
    budget: &Budget,
) -> Result<Proposal, NoProposal> {
    let (robot, _) = board.ends().ok().filter(|_| board.is_simple()).ok_or(NoProposal::Unfit)?;
    let before = Rating::of(board, budget);
    let changed = match (aim, before.moves()) {
        (Aim::FarthestGoal, _) => return farthest_goal(board, robot, before, allowed, budget),
        (_, None) => return Err(NoProposal::Unfit),
        (_, Some(moves)) => Search { board, aim, moves, allowed, budget }.run(before)?,
    };
    let better = switched(board, &changed);
    Ok(Proposal { after: Rating::of(&better, &Budget::default()), board: better, changed, before })
}

fn farthest_goal(
    board: &Board,
    robot: Cell,
    before: Rating,
    allowed: &dyn Fn(Cell) -> bool,
    budget: &Budget,
) -> Result<Proposal, NoProposal> {
    let mut rules = Rules::new(board);
    rules.set_catch(None);
    let mut reach = Reach::new(&rules, board.setup.finish);
    reach.search(&rules, robot, budget)?;
    let (moves, goal) = reach.farthest(&rules, u32::MAX, allowed).ok_or(NoProposal::NotFound)?;
    if Some(moves) <= before.moves() {
        return Err(NoProposal::Already);
    }
    let mut better = board.clone();
    better.place(Piece::Goal, goal).map_err(|_| NoProposal::NotFound)?;
    Ok(Proposal { after: Rating::of(&better, budget), board: better, changed: vec![goal], before })
}

fn switched(board: &Board, cells: &[Cell]) -> Board {
    let mut board = board.clone();
    for &cell in cells {
        if let Some(terrain) = board.switched(cell) {
            board.paint(cell, terrain);
        }
    }
    board
}

struct Search<'a> {
    board: &'a Board,
    aim: Aim,
    moves: u32,
    allowed: &'a (dyn Fn(Cell) -> bool + Sync),
    budget: &'a Budget,
}

/// Some switches, and how the board stands after them. Less is better, field by field.
#[derive(Clone, PartialEq, PartialOrd)]
struct Variant {
    /// How far the aim is.
    miss: f64,
    /// Moves lost, as a cost among the other figures.
    shortening: u32,
    /// What is otherwise lost or gained.
    side_effects: i64,
    cells: Vec<Cell>,
}

impl Search<'_> {
    fn run(&self, before: Rating) -> Result<Vec<Cell>, NoProposal> {
        let mut level = vec![self.variant(Vec::new(), before)];
        if level[0].miss == 0.0 {
            return Err(NoProposal::Already);
        }
        let mut shorter = None;
        for _ in 0..MOST_CHANGES {
            let Ok(mut next) = self.next_level(&level) else { break };
            next.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
            match next.first().filter(|best| best.miss == 0.0) {
                Some(best) if best.shortening == 0 => return Ok(best.cells.clone()),
                best => shorter = shorter.or(best.cloned()),
            }
            let promise = |variant: &Variant| variant.miss + f64::from(variant.shortening);
            next.sort_by(|a, b| promise(a).total_cmp(&promise(b)));
            level = next;
        }
        shorter.map(|best| best.cells).ok_or(NoProposal::NotFound)
    }

    /// The variants with one more switch.
    fn next_level(&self, level: &[Variant]) -> Result<Vec<Variant>, Halt> {
        let most = (WORK / self.board.size().count()).max(16);
        let mut known = HashSet::new();
        let mut trials = Vec::new();
        for parent in level {
            self.budget.check()?;
            let more = self.switches_after(&parent.cells)?.into_iter().filter(|cell| !parent.cells.contains(cell));
            let sets = more.map(|cell| {
                let mut cells = [&parent.cells[..], &[cell]].concat();
                cells.sort();
                cells
            });
            trials.extend(sets.filter(|cells| known.insert(cells.clone())).take(most - trials.len()));
            if trials.len() == most {
                break;
            }
        }
        let rate = |cells: Vec<Cell>| {
            self.budget.check()?;
            let rating = Rating::of(&switched(self.board, &cells), self.budget);
            Ok(self.variant(cells, rating))
        };
        trials.into_par_iter().map(rate).collect()
    }

    /// The cells worth switching after `cells`, the likeliest first.
    fn switches_after(&self, cells: &[Cell]) -> Result<Vec<Cell>, Halt> {
        let board = switched(self.board, cells);
        let Ok(puzzle) = Puzzle::new(&board, self.budget) else { return Ok(Vec::new()) };
        let bounds = ChangeBounds::new(Arc::new(puzzle?), self.budget)?;
        let mut found: Vec<_> =
            bounds.cells_that_matter().filter(|&cell| (self.allowed)(cell) && board.switched(cell).is_some()).collect();
        if self.aim == Aim::Harder && cells.is_empty() {
            let map = WhatIf::new(board.size());
            map_what_if(&map, &bounds, self.budget)?;
            found.sort_by_key(|&cell| std::cmp::Reverse(map.figure(&board, bounds.puzzle.moves(), cell)));
        }
        Ok(found)
    }

    fn variant(&self, cells: Vec<Cell>, rating: Rating) -> Variant {
        let Some(moves) = rating.moves() else {
            // An unsolvable board may still be the first half of a good pair.
            return Variant { miss: 1e6, shortening: 0, side_effects: 0, cells };
        };
        let wanted = Requirements {
            unique: self.aim == Aim::Unique,
            no_traps: self.aim == Aim::NoTraps,
            ..Requirements::default()
        };
        let blemishes = i64::from(rating.has_several_solutions()) + i64::from(rating.has_traps());
        let (miss, change) = match self.aim {
            Aim::Harder => (f64::from(u8::from(moves <= self.moves)), -i64::from(moves)),
            _ => (wanted.distance(rating), moves.abs_diff(self.moves).into()),
        };
        Variant { miss, shortening: self.moves.saturating_sub(moves), side_effects: 3 * change + blemishes, cells }
    }
}
