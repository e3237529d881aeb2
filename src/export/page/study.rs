//! Working a level out for the page.

use std::sync::Arc;

use super::drawing::MOST_CELLS;
use super::table::{Table, Unplayable};
use crate::analysis::{Findings, Topic, Verdict};
use crate::board::Board;
use crate::search::{Budget, Halt, Outcome};

pub struct Study {
    /// See [`Table::packed`].
    pub table: Result<Vec<u8>, Unplayable>,
    pub outcome: Outcome,
}

impl Study {
    /// For a board that is no draft. A solution that is `known` is not searched for again, even if it lacks its proof.
    pub fn of(board: &Board, known: Option<&Arc<Findings>>, budget: &Budget) -> Self {
        let findings = Findings::new(board.clone(), None);
        let game = if board.size().count() <= MOST_CELLS { findings.game() } else { None };
        match game.ok_or(Unplayable::TooManyCells).and_then(|game| Table::of(game, budget)) {
            Ok(Table { packed, solution }) => {
                Self { table: Ok(packed), outcome: solution.map_or(Outcome::Unsolvable, Outcome::Solved) }
            }
            Err(why) => {
                let outcome = match known.filter(|known| known.solution().is_some() || known.route().is_some()) {
                    Some(known) => known.outcome(Halt::OutOfTime),
                    None => {
                        findings.outcome(findings.work_out(Topic::Solution, budget).err().unwrap_or(Halt::OutOfTime))
                    }
                };
                Self { table: Err(why), outcome }
            }
        }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.outcome)
    }

    pub fn ran_out_of_memory(&self) -> bool {
        matches!(self.table, Err(Unplayable::Halted(Halt::OutOfMemory)))
            || matches!(self.outcome, Outcome::GaveUp { why: Halt::OutOfMemory, .. })
    }
}
