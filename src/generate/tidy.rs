//! Taking off a finished level all that it does as well without.

use super::anneal::Annealer;
use super::candidate::Candidate;
use super::change::remove;
use crate::analysis::is_idle;
use crate::analysis::plain::Puzzle;
use crate::board::{Cell, Edge, Portals, Side, Terrain, Tile};
use crate::search::Budget;

/// Tries the level without each of its things, for about so much `work`. It still meets every demand afterwards.
pub(super) fn tidy(annealer: &mut Annealer, work: u64, budget: &Budget) {
    // So that no lack of flaws makes up for a miss.
    annealer.judge.strictness = 1e6;
    annealer.judge.scout.roams = false;
    sweep(annealer, budget);
    remove_one_by_one(annealer, work, budget);
    // What has gone may have left more idle.
    sweep(annealer, budget);
    try_edit(annealer, renumber_portals);
}

fn sweep(annealer: &mut Annealer, budget: &Budget) {
    if annealer.judge.request.obstacles.is_none() {
        try_edit(annealer, |candidate| remove_idle_obstacles(candidate, budget).is_some());
    }
}

fn remove_one_by_one(annealer: &mut Annealer, work: u64, budget: &Budget) {
    let keeps_obstacles = annealer.judge.request.obstacles.is_some();
    let end = annealer.judge.scout.work + work;
    for cell in annealer.candidate.room.bounds.cells() {
        let tile = annealer.candidate.grid()[cell];
        if tile == Tile::FLOOR || !annealer.candidate.room.is_open(cell) {
            continue;
        }
        if annealer.judge.scout.work > end || budget.check().is_err() {
            return;
        }
        if !(tile.is(Terrain::Floor) || (keeps_obstacles && tile.is(Terrain::Obstacle))) {
            try_edit(annealer, |candidate| remove(candidate, cell));
        }
        for side in Side::ALL {
            if annealer.candidate.grid()[cell].has_wall(side) {
                try_edit(annealer, |candidate| candidate.switch_wall(Edge { cell, side }));
            }
        }
    }
}

fn try_edit(annealer: &mut Annealer, edit: impl FnOnce(&mut Candidate) -> bool) {
    if edit(&mut annealer.candidate) {
        annealer.settle(annealer.judge.cost(&annealer.now));
    } else {
        annealer.candidate.undo();
    }
}

/// Gives the portals that are not locked the lowest digits, and returns whether there were any.
fn renumber_portals(candidate: &mut Candidate) -> bool {
    let portals = Portals::of(candidate.grid());
    let is_free = |cell: &Cell| candidate.room.is_open(*cell) && candidate.is_vacant(*cell);
    let free: Vec<_> = portals.iter().filter(|(_, cells)| cells.iter().all(is_free)).collect();
    let pairs = free.iter().filter(|(_, cells)| !cells.is_empty());
    let mut has_any = false;
    for (&(digit, _), &(_, cells)) in free.iter().zip(pairs) {
        for &cell in cells {
            has_any |= candidate.lift(cell) && candidate.lay(cell, Terrain::Portal(digit));
        }
    }
    has_any
}

/// All at once, which only a simple board can tell cheaply. A large one has too many to try them one by one.
fn remove_idle_obstacles(candidate: &mut Candidate, budget: &Budget) -> Option<()> {
    let board = candidate.board().filter(|board| board.is_simple())?;
    let puzzle = Puzzle::new(&board, budget).ok()?.ok()?;
    let symmetry = candidate.symmetry;
    let is_unmet = |cell| is_idle(&board, cell, |at| puzzle.stops.contains(at));
    for cell in candidate.room.bounds.cells().filter(|&cell| board.grid()[cell].is(Terrain::Obstacle)) {
        if symmetry.images(cell, board.size()).all(|image| candidate.room.is_open(image) && is_unmet(image)) {
            candidate.lift(cell);
        }
    }
    Some(())
}
