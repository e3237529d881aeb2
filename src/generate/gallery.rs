//! The boards that a generator has found so far, for others to look at while it runs.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Request;
use crate::analysis::{Rating, Requirements};
use crate::board::Board;
use crate::search::Budget;

/// A board, with the figures that the solver gave it afresh.
#[derive(Clone, Debug)]
pub struct Found {
    pub board: Board,
    pub rating: Rating,
    likeness: u64,
}

impl Found {
    pub(super) fn check(board: Board, budget: &Budget) -> Self {
        Self::rated(Rating::of(&board, budget), board)
    }

    pub(super) fn rated(rating: Rating, board: Board) -> Self {
        Self { likeness: board.likeness(), board, rating }
    }
}

#[derive(Debug)]
pub struct Gallery {
    wanted: Requirements,
    count: usize,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// Boards that meet the request: in the order of their attempts, or the hardest first.
    met: Vec<Found>,
    likenesses: HashSet<u64>,
    closest: Option<Found>,
    /// Attempts that ended before an earlier one did.
    waiting: BTreeMap<u64, Option<Found>>,
    settled: u64,
}

impl Gallery {
    pub fn new(request: &Request) -> Self {
        Self { wanted: request.wanted, count: request.count, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The boards that meet the request, no two of them turned or mirrored copies.
    pub fn boards(&self) -> Vec<Found> {
        self.state().met.clone()
    }

    /// How many boards there are, and the rating of the first.
    pub fn standing(&self) -> (usize, Option<Rating>) {
        let state = self.state();
        (state.met.len(), state.met.first().or(state.closest.as_ref()).map(|found| found.rating))
    }

    /// The nearest miss.
    pub fn closest(&self) -> Option<Found> {
        self.state().closest.clone()
    }

    /// Whether a board of this many moves would be among the hardest.
    pub(super) fn wants(&self, moves: u32) -> bool {
        self.state().met.get(self.count - 1).is_none_or(|last| last.rating.moves() < Some(moves))
    }

    /// Shows a board that an attempt has found on its way: a near miss, or one of the hardest.
    pub(super) fn show(&self, found: Found) {
        let state = &mut *self.state();
        let distance = self.wanted.distance(found.rating);
        if distance > 0.0 {
            if found.rating.moves().is_some()
                && state.closest.as_ref().is_none_or(|old| distance < self.wanted.distance(old.rating))
            {
                state.closest = Some(found);
            }
        } else if self.wanted.moves.is_none() && state.likenesses.insert(found.likeness) {
            state.met.insert(state.met.partition_point(|other| other.rating.moves() >= found.rating.moves()), found);
            state.met.truncate(self.count);
        }
    }

    /// Takes the result of attempt `number`, and returns whether the request is now met for good.
    pub(super) fn settle(&self, number: u64, found: Option<Found>) -> bool {
        if let Some(found) = &found {
            self.show(found.clone());
        }
        if self.wanted.moves.is_none() {
            return false;
        }
        let state = &mut *self.state();
        state.waiting.insert(number, found.filter(|found| self.wanted.shortfalls(found.rating).is_empty()));
        while let Some(found) = state.waiting.remove(&state.settled).filter(|_| state.met.len() < self.count) {
            state.settled += 1;
            state.met.extend(found.filter(|found| state.likenesses.insert(found.likeness)));
        }
        state.met.len() == self.count
    }
}
