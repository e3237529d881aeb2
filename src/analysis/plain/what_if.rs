//! The what-if map of a plain board.

use super::ChangeBounds;
use super::incremental::IncrementalSolver;
use crate::analysis::{Impact, WhatIf};
use crate::search::{Budget, FAR, Halt};

/// Fills in a map that others may be reading.
pub fn map_what_if(map: &WhatIf, bounds: &ChangeBounds, budget: &Budget) -> Result<(), Halt> {
    let board = &bounds.puzzle.board;
    let before = bounds.puzzle.moves();
    map.fill(budget, || {
        let mut solver = IncrementalSolver::new(bounds, budget);
        move |cell| {
            let Some(terrain) = board.switched_in_thought(cell) else { return Ok(None) };
            let after = solver.moves_with(cell, board.grid()[cell].with_terrain(terrain))?;
            Ok(Impact::between(before, (after < FAR).then_some(after)))
        }
    })
}
