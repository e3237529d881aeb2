//! What the designer is looking at among the findings: which solution, which move, which wave.

use std::sync::Arc;

use crate::analysis::{Findings, Repair, Route};
use crate::board::{Board, Cell};
use crate::picture::Wave;

/// What is pointed at in the panel, and so is lit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Move(usize),
    Repair(Repair),
    Target(Cell),
}

/// The board after one move of a solution.
#[derive(Debug)]
struct Moment {
    route: Arc<Route>,
    index: usize,
    board: Board,
}

#[derive(Debug, Default)]
pub struct Insight {
    /// A solution other than the first, with its index.
    pub other: Option<(u32, Arc<Route>)>,
    pub highlight: Option<Highlight>,
    /// The move that the keys have stepped to.
    pub stepped_to: Option<usize>,
    moment: Option<Moment>,
    pub wave: Wave,
}

impl Insight {
    pub fn solution_index(&self) -> u32 {
        self.other.as_ref().map_or(0, |&(index, _)| index)
    }

    /// The move that is pointed at, or else stepped to.
    pub fn lit_move(&self) -> Option<usize> {
        if let Some(Highlight::Move(index)) = self.highlight { Some(index) } else { self.stepped_to }
    }

    /// The board as it is after the lit move.
    pub fn board_by_then(&self) -> Option<&Board> {
        self.moment.as_ref().filter(|moment| Some(moment.index) == self.lit_move()).map(|moment| &moment.board)
    }

    /// Plays `route` up to the lit move, unless that has been done.
    pub(super) fn follow_lit_move(&mut self, route: Option<Arc<Route>>, findings: &Findings) {
        let Some((route, index)) = route.zip(self.lit_move()) else {
            self.moment = None;
            return;
        };
        if self.moment.as_ref().is_none_or(|moment| moment.index != index || !Arc::ptr_eq(&moment.route, &route)) {
            self.moment = findings.game().map(|game| {
                let position = route.path.position_after(index + 1, &game.rules, &game.start);
                Moment { route, index, board: game.rules.board_in(&position, &findings.board) }
            });
        }
    }

    /// Forgets what belonged to the last board.
    pub(super) fn reset(&mut self) {
        *self = Self { wave: Wave { front: None, ..self.wave }, ..Self::default() };
    }
}
