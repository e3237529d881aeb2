//! Going on from one round to the next.

use super::{Document, DocumentId, Editor};
use crate::board::Cell;

impl Editor {
    /// Leaves the robots where the player's own solution ended, or else the one on show.
    pub(super) fn next_round(&mut self, id: DocumentId) {
        let own = self.play().filter(|play| play.is_won()).map(|play| play.robots().to_vec());
        let Some(document) = self.workspace.tabs.get_mut(id) else { return };
        let Some(robots) = own.or_else(|| after_the_solution(document)) else { return };
        match document.board().next_round(&robots) {
            Ok(board) => document.editing.replace("next round", board),
            Err(why) => self.workspace.notices.warn(why),
        }
        // The next target is picked on the board.
        self.play = None;
    }
}

/// The robots' cells at the end of the solution on show.
fn after_the_solution(document: &Document) -> Option<Vec<Cell>> {
    let mut robots = document.board().pieces().robots();
    for step in &document.route()?.path.moves {
        robots[usize::from(step.robot)] = step.to;
    }
    Some(robots)
}
