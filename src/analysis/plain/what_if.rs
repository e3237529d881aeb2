//! The what-if map of a plain board.

use super::detours::detours;
use super::incremental::IncrementalSolver;
use super::{ChangeBounds, Puzzle};
use crate::analysis::{Impact, WhatIf};
use crate::board::{Cell, Dir, Movement, Terrain};
use crate::search::{Budget, FAR, Halt};

/// Fills in a map that others may be reading.
pub fn map_what_if(map: &WhatIf, bounds: &ChangeBounds, budget: &Budget) -> Result<(), Halt> {
    let Puzzle { board, path, .. } = &*bounds.puzzle;
    let before = bounds.puzzle.moves();
    let impact = |after: u32| Impact::between(before, (after < FAR).then_some(after));
    if board.setup.movement == Movement::Walk {
        let detours = &path.as_ref().map_or(Ok(Vec::new()), |path| detours(bounds, path, budget))?;
        return map.fill(budget, || |cell| Ok(on_foot(bounds, detours, cell).and_then(impact)));
    }
    map.fill(budget, || {
        let mut solver = IncrementalSolver::new(bounds, budget);
        move |cell| {
            let Some(terrain) = board.switched_in_thought(cell) else { return Ok(None) };
            Ok(impact(solver.moves_with(cell, board.grid()[cell].with_terrain(terrain))?))
        }
    })
}

/// Under Walk: the fewest moves with `cell` switched, if that can matter.
fn on_foot(bounds: &ChangeBounds, detours: &[u32], cell: Cell) -> Option<u32> {
    let Puzzle { board, stops, path, .. } = &*bounds.puzzle;
    let reached = stops.distances();
    if board.switched_in_thought(cell)? == Terrain::Obstacle {
        let place = reached.at(cell) as usize;
        return (path.as_ref()?.moves.get(place)?.from == cell).then(|| detours[place]);
    }
    // A way through the gap comes from one neighbour, and goes on to another.
    let mut to_gap = FAR;
    let mut from_gap = FAR;
    for dir in Dir::ALL {
        if let Some(beside) = board.size().neighbour(cell, dir).filter(|_| !board.grid().has_wall(cell, dir)) {
            to_gap = to_gap.min(reached.at(beside) + 1);
            from_gap = from_gap.min(bounds.left.at(beside) + 1);
        }
    }
    Some((to_gap + from_gap).min(bounds.puzzle.moves().unwrap_or(FAR)))
}
