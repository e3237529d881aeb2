//! Working a board out for a pack's JSON.

use crate::analysis::{Findings, Topic};
use crate::board::Board;
use crate::format::json::{Counts, Figures};
use crate::search::{Budget, Halt, Outcome, Path};

/// A board's answer and figures, as far as they were found.
pub struct Rated {
    /// `None` for a draft.
    pub outcome: Option<Outcome>,
    pub figures: Figures,
    pub halt: Option<Halt>,
}

impl Rated {
    pub fn of(board: &Board, budget: &Budget) -> Self {
        if board.lack().is_some() {
            return Self { outcome: None, figures: Figures::default(), halt: None };
        }
        let findings = Findings::new(board.clone(), None);
        let topics = [Topic::Solution, Topic::Figures, Topic::Stops, Topic::Traps];
        let halt = topics.into_iter().try_for_each(|topic| findings.work_out(topic, budget)).err();
        let outcome = findings.outcome(halt.unwrap_or(Halt::Cancelled));
        let figures = Figures {
            moves: outcome.move_count(),
            cells: outcome.path().map(Path::cell_count),
            counts: Counts::of(&findings),
        };
        Self { outcome: Some(outcome), figures, halt }
    }
}
