//! The fewest switches between floor and obstacle that reach an aim.
//!
//! All single switches are tried, then as many pairs as there is time for, and so on, the most promising first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::aim::{Aim, NoProposal, Proposal};
use crate::analysis::plain::{ChangeBounds, Puzzle, map_what_if};
use crate::analysis::{Rating, Requirements, WhatIf};
use crate::board::{Board, Cell, Dir};
use crate::generate::rate::{COUNTED_POSITIONS, Limits, solve_and_rate};
use crate::rules::{Action, Event, Rules};
use crate::search::{Budget, CellSet, Halt, Path};

/// About how many cells are searched through for each further cell that is changed.
const WORK: usize = 12_000_000;
const MOST_CHANGES: usize = 24;
/// Traps are removed among up to this many positions.
const POSITIONS_WITHOUT_TRAPS: usize = 200_000;
/// One variant may take this share of the time that is left. Some of those with helpers would take it all.
const SHARES_OF_TIME: u32 = 6;

/// The solution is made shorter only to add difficulty, or if nothing else is found.
pub(super) fn propose(
    board: &Board,
    aim: Aim,
    allowed: &(dyn Fn(Cell) -> bool + Sync),
    budget: &Budget,
) -> Result<Proposal, NoProposal> {
    let positions = if aim == Aim::NoTraps { POSITIONS_WITHOUT_TRAPS } else { COUNTED_POSITIONS };
    let (before, solution) =
        solve_and_rate(board, Limits::counting(positions), budget).map_err(|_| NoProposal::TooSlow)?;
    let moves = before.moves().ok_or(NoProposal::Unsolvable)?;
    if aim == Aim::NoTraps && before.traps.is_none() {
        return Err(NoProposal::TooManyPositions);
    }
    // Traps are costly to count, and only a side effect of the other aims.
    let is_worth_counting = aim == Aim::NoTraps || before.traps.is_some();
    let limits =
        Limits { moves: moves.saturating_mul(3).max(30), positions: positions * usize::from(is_worth_counting) };
    let search = Search { board, before, aim, limits, allowed, budget };
    let best = search.run(search.variant(Vec::new(), before, solution))?;
    Ok(Proposal { board: switched(board, &best.cells), changed: best.cells, before, after: best.rating })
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
    before: Rating,
    aim: Aim,
    limits: Limits,
    allowed: &'a (dyn Fn(Cell) -> bool + Sync),
    budget: &'a Budget,
}

/// Some switches, and how the board stands after them.
#[derive(Clone)]
struct Variant {
    cells: Vec<Cell>,
    rating: Rating,
    /// Not kept for a simple board, on which it may be long, and is quickly found again.
    solution: Option<Path>,
    /// How far the aim is.
    miss: f64,
    /// Moves lost.
    shortening: u32,
    /// What is otherwise lost, less what is gained.
    side_effects: f64,
}

impl Search<'_> {
    fn run(&self, unchanged: Variant) -> Result<Variant, NoProposal> {
        if unchanged.miss == 0.0 {
            return Err(NoProposal::Already);
        }
        let mut level = vec![unchanged];
        let mut shorter = None;
        for _ in 0..MOST_CHANGES {
            level = self.next_level(&level);
            let reaching = level.iter().filter(|variant| variant.miss == 0.0);
            let merit = |variant: &Variant| (variant.shortening, variant.side_effects);
            match reaching.reduce(|best, other| if merit(other) < merit(best) { other } else { best }) {
                Some(best) if best.shortening == 0 || self.aim == Aim::Harder => return Ok(best.clone()),
                best => shorter = shorter.or(best.cloned()),
            }
            let promise = |variant: &Variant| variant.miss + f64::from(variant.shortening);
            level.sort_by(|a, b| promise(a).total_cmp(&promise(b)).then(a.side_effects.total_cmp(&b.side_effects)));
        }
        shorter.ok_or(if self.budget.check().is_ok() { NoProposal::NotFound } else { NoProposal::OutOfTime })
    }

    /// The variants with one more switch, as far as there is time to rate them.
    fn next_level(&self, level: &[Variant]) -> Vec<Variant> {
        let most = (WORK / self.board.size().count().max(self.before.positions.unwrap_or(0))).max(16);
        let mut known = HashSet::new();
        let mut trials = Vec::new();
        for parent in level {
            let Ok(more) = self.switches_after(parent) else { break };
            let sets = more.into_iter().filter(|cell| !parent.cells.contains(cell)).map(|cell| {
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
            self.budget.check().ok()?;
            let share = self.budget.time_left().filter(|_| !self.board.is_simple());
            let budget = share.map_or_else(|| self.budget.clone(), |left| self.budget.within(left / SHARES_OF_TIME));
            let (rating, solution) = solve_and_rate(&switched(self.board, &cells), self.limits, &budget).ok()?;
            Some(self.variant(cells, rating, solution))
        };
        // Taken in order, so that the likeliest are rated if not all are.
        let mut rated: Vec<_> = trials.into_iter().par_bridge().filter_map(rate).collect();
        rated.sort_by(|a, b| a.cells.cmp(&b.cells));
        rated
    }

    /// The cells worth switching after those of `parent`, the likeliest first.
    fn switches_after(&self, parent: &Variant) -> Result<Vec<Cell>, Halt> {
        self.budget.check()?;
        let board = switched(self.board, &parent.cells);
        let may_switch =
            |&cell: &Cell| (self.allowed)(cell) && board.switched(cell).is_some() && board.target_at(cell).is_none();
        if !board.is_simple() {
            let near = parent.solution.as_ref().map(|path| cells_near(&board, path)).unwrap_or_default();
            let mut seen = CellSet::new(board.size());
            let all = near.into_iter().chain(board.size().cells()).filter(|&cell| seen.insert(cell));
            return Ok(all.filter(may_switch).take(WORK / 1000).collect());
        }
        let Ok(puzzle) = Puzzle::new(&board, self.budget) else { return Ok(Vec::new()) };
        let bounds = ChangeBounds::new(Arc::new(puzzle?), self.budget)?;
        let mut found: Vec<_> = bounds.cells_that_matter().filter(may_switch).collect();
        if matches!(self.aim, Aim::Harder | Aim::Longer) && parent.cells.is_empty() {
            let map = WhatIf::new(board.size());
            map_what_if(&map, &bounds, self.budget)?;
            found.sort_by_key(|&cell| Reverse(map.figure(&board, bounds.puzzle.moves(), cell)));
        }
        Ok(found)
    }

    fn variant(&self, cells: Vec<Cell>, rating: Rating, solution: Option<Path>) -> Variant {
        let solution = solution.filter(|_| !self.board.is_simple());
        let Some((moves, old_moves)) = rating.moves().zip(self.before.moves()) else {
            // An unsolvable board may still be the first half of a good pair.
            return Variant { cells, rating, solution, miss: 1e6, shortening: 0, side_effects: 0.0 };
        };
        let bits = |rating: Rating| rating.difficulty.unwrap_or(0.0);
        let forced = f64::from(moves - rating.choices.unwrap_or(moves));
        let has_failed = |is_reached: bool| f64::from(u8::from(!is_reached));
        let (miss, change) = match self.aim {
            Aim::Harder => (has_failed(bits(rating) > bits(self.before)), 0.5 * forced - bits(rating)),
            Aim::Longer => (has_failed(moves > old_moves), -f64::from(moves)),
            aim => {
                let wanted = Requirements {
                    unique: aim == Aim::Unique,
                    no_traps: aim == Aim::NoTraps,
                    ..Requirements::default()
                };
                (wanted.distance(rating), f64::from(moves.abs_diff(old_moves)))
            }
        };
        let blemishes = f64::from(u8::from(rating.has_several_solutions()) + u8::from(rating.has_traps()));
        let shortening = old_moves.saturating_sub(moves);
        Variant { cells, rating, solution, miss, shortening, side_effects: 3.0 * change + blemishes }
    }
}

/// The cells that the moves of `solution` enter or bump, and then those of the other moves on its way.
fn cells_near(board: &Board, solution: &Path) -> Vec<Cell> {
    let rules = Rules::new(board);
    let mut events: Vec<_> = (0..solution.moves.len()).flat_map(|index| solution.events_of(index)).collect();
    let mut position = rules.start(board.pieces());
    for made in solution.actions() {
        let Some(here) = position else { break };
        for action in Action::all(here.robots().len()) {
            let mut of_move = Vec::new();
            let _ = rules.play(&here, action, &mut of_move);
            events.append(&mut of_move);
        }
        position = rules.play(&here, made, &mut ()).ok();
    }
    let mut cells = Vec::new();
    for event in events {
        if let Event::Slide { from, to, .. } = event {
            cells.extend(from.through(to));
        }
        cells.extend(Dir::ALL.into_iter().filter_map(|dir| board.size().neighbour(event.ends().1, dir)));
    }
    cells
}
