//! Taking away the obstacles that nothing ever meets.

use crate::analysis::{Findings, Topic, Traps, is_idle};
use crate::board::{Board, Cell, Terrain};
use crate::search::{Budget, CellSet, Halt};

/// The board without its idle obstacles, but for locked ones. It has the same positions and solutions.
/// `findings` are those of its puzzle.
///
/// Where the positions are too many to list, only obstacles that nothing can get next to are known to be idle.
pub fn remove_idle(board: &Board, findings: &Findings, budget: &Budget) -> Result<Board, Halt> {
    findings.work_out(if findings.is_simple() { Topic::Stops } else { Topic::Traps }, budget)?;
    let stops = findings.puzzle().map(|puzzle| &puzzle.stops);
    let resting: Option<CellSet> = match findings.traps() {
        Some(Traps::ByPosition(traps)) => Some(traps.resting_cells()),
        _ => None,
    };
    let is_rested_on = |cell: Cell| match (stops, &resting) {
        (Some(stops), _) => stops.contains(cell),
        (None, Some(resting)) => resting.contains(cell),
        (None, None) => board.terrain(cell) != Terrain::Obstacle,
    };
    let old = board.grid();
    let is_doomed =
        |&cell: &Cell| old[cell].is(Terrain::Obstacle) && !board.is_locked(cell) && is_idle(board, cell, is_rested_on);
    let mut swept = board.clone();
    swept.edit_grid(|grid| {
        // `for_each` runs the rows and their cells as two plain loops.
        old.size().cells().filter(is_doomed).for_each(|cell| grid.set(cell, old[cell].with_terrain(Terrain::Floor)));
    });
    Ok(swept)
}
