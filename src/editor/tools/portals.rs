//! Laying portals so that they pair up.

use crate::board::{Board, Cell, MAX_PORTALS, Portals, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has at most {MAX_PORTALS} pairs of portals; erase one first")]
pub struct NoPortalLeft;

/// Makes twins of `cells`, two by two. An odd one out becomes the twin of a portal that lacks one, or else waits for
/// its own. Pieces and portals are skipped, and if the digits run out nothing is laid.
pub(super) fn lay(board: &mut Board, cells: impl IntoIterator<Item = Cell>) -> Result<(), NoPortalLeft> {
    let mut free = Vec::new();
    for cell in cells {
        let is_taken = board.pieces().at(cell).is_some() || matches!(board.terrain(cell), Terrain::Portal(_));
        if !is_taken && !free.contains(&cell) {
            free.push(cell);
        }
    }
    let mut laid = board.clone();
    for twins in free.chunks(2) {
        let portals = Portals::of(laid.grid());
        let unused = portals.iter().find(|(_, cells)| cells.is_empty()).map(|(digit, _)| digit);
        let digit = if twins.len() == 2 { unused } else { portals.next_digit() }.ok_or(NoPortalLeft)?;
        for &cell in twins {
            laid.paint(cell, Terrain::Portal(digit));
        }
    }
    *board = laid;
    Ok(())
}
