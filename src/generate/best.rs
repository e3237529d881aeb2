//! The best board that an attempt has come by.

use std::sync::Arc;

use super::anneal::Annealer;
use super::appraisal::Appraisal;
use super::found::Found;
use super::room::Room;
use crate::board::Board;

/// The one of least miss, and among those of fewest flaws.
#[derive(Default)]
pub(super) struct Best(pub Option<(Board, Appraisal)>);

impl Best {
    pub fn consider(&mut self, annealer: &Annealer) {
        let now = &annealer.now;
        let is_better = self.0.as_ref().is_none_or(|(_, best)| (now.miss, now.flaws) < (best.miss, best.flaws));
        if is_better && now.rating.moves().is_some() {
            self.0 = annealer.candidate.board().map(|board| (board, now.clone()));
        }
    }

    pub fn is_met(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, appraisal)| appraisal.miss == 0.0)
    }

    /// With its miss, and with the figures that the judge gave it.
    pub fn found(&self, room: &Room) -> Option<(f64, Found)> {
        let (board, appraisal) = self.0.as_ref()?;
        let Appraisal { miss, rating, solution, needless, .. } = appraisal.clone();
        Some((miss, Found { board: room.furnished(board), rating, solution: solution.map(Arc::new), needless }))
    }
}
