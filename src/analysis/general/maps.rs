//! What a change to each cell would do, on any board: every change that can matter is solved for itself.

use std::sync::Arc;

use super::{PositionSolutions, Touched};
use crate::analysis::{CellMap, Impact, Repair, Role, Variant, WhatIf, Without, is_idle};
use crate::board::{Board, Cell, Piece, Terrain};
use crate::search::space::Space;
use crate::search::{Budget, Halt, Path};

/// The repairs of one cell: of its ground, and of each of its thin walls.
pub type Mends = [Option<Repair>; 3];

fn with_terrain(board: &Board, cell: Cell, terrain: Terrain) -> Board {
    let mut changed = board.unmarked();
    changed.paint(cell, terrain);
    changed
}

pub fn map_what_if(
    map: &WhatIf,
    board: &Board,
    solution: Option<&Path>,
    touched: &Touched,
    budget: &Budget,
) -> Result<(), Halt> {
    map.fill_easiest_first(budget, |cell, budget| {
        let Some(terrain) = board.switched_in_thought(cell) else { return Ok(None) };
        let can_matter = if terrain == Terrain::Obstacle { touched.contains(cell) } else { touched.is_near(cell) };
        if !can_matter {
            return Ok(None);
        }
        let after = Variant::verdict(&with_terrain(board, cell, terrain), solution, budget)?;
        Ok(Impact::between(solution.map(Path::move_count), after.moves()))
    })
}

pub fn map_parts(map: &CellMap<Without>, board: &Board, solution: Option<&Path>, budget: &Budget) -> Result<(), Halt> {
    map.fill_easiest_first(budget, |cell, budget| {
        let mut without = Without { tile: None, piece: None, impact: None };
        if board.terrain(cell).is_special() {
            without.tile = Some(Variant::verdict(&with_terrain(board, cell, Terrain::Floor), solution, budget)?);
        }
        if let Some(piece @ (Piece::Helper(_) | Piece::Block(_))) = board.pieces().at(cell) {
            let mut changed = board.clone();
            changed.remove_pieces(|other, _| other == piece);
            without.piece = Some(Variant::verdict(&changed, solution, budget)?);
        }
        let Some(after) = without.piece.or(without.tile) else { return Ok(None) };
        Ok(Some(Without { impact: Impact::between(solution.map(Path::move_count), after.moves()), ..without }))
    })
}

pub fn map_repairs(map: &CellMap<Mends>, board: &Board, touched: &Touched, budget: &Budget) -> Result<(), Halt> {
    map.fill_easiest_first(budget, |cell, budget| {
        // A gem or a pad matters most where no move gets to it.
        if !touched.is_near(cell) && !board.terrain(cell).is_special() {
            return Ok(None);
        }
        let mut mends = Mends::default();
        for (mend, after) in mends.iter_mut().zip(Repair::candidates(board, cell)) {
            let repair = Repair { cell, before: board.grid()[cell], after, moves: 0 };
            let mut mended = board.clone();
            repair.apply(&mut mended);
            *mend = Variant::verdict(&mended, None, budget)?.moves().map(|moves| Repair { moves, ..repair });
        }
        Ok(mends.iter().any(Option::is_some).then_some(mends))
    })
}

/// The role of each obstacle on a board that has this `solution` and so many `solutions`. Only with `all` its positions
/// can one be told to be idle.
pub fn map_roles(
    map: &CellMap<Role>,
    board: &Board,
    solution: Option<&Path>,
    solutions: u32,
    all: Option<&Space>,
    budget: &Budget,
) -> Result<(), Halt> {
    let resting = all.map(Space::resting_cells);
    map.fill_easiest_first(budget, |cell: Cell, budget| {
        if board.terrain(cell) != Terrain::Obstacle {
            return Ok(None);
        }
        if resting.as_ref().is_some_and(|resting| is_idle(board, cell, |at| resting.contains(at))) {
            return Ok(Some(Role::Idle));
        }
        let Ok(mut without) = Variant::new(&with_terrain(board, cell, Terrain::Floor), None) else { return Ok(None) };
        let path = without.solve(solution.map_or(u32::MAX, Path::move_count), budget, &|_| ())?;
        let is_same = path.as_ref().map(Path::move_count) == solution.map(Path::move_count);
        let is_decoy = match path.filter(|_| is_same) {
            Some(path) => {
                let shortest = Arc::new(without.solver.shortest(path.move_count(), budget)?);
                PositionSolutions::of(shortest, &path, budget)?.tally().count == solutions
            }
            None => is_same,
        };
        Ok(Some(if is_decoy { Role::Decoy } else { Role::Essential }))
    })
}
