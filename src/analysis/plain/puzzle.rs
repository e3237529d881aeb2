//! A board that has been searched once.

use std::sync::Arc;

use crate::board::{Board, Cell, Draft};
use crate::rules::Rules;
use crate::search::{Budget, Halt, Path, Stops};

/// A board for one robot, with its stops and its best path: what every analysis starts from.
#[derive(Debug)]
pub struct Puzzle {
    pub board: Board,
    pub rules: Arc<Rules>,
    pub start: Cell,
    pub goal: Cell,
    pub stops: Arc<Stops>,
    pub path: Option<Arc<Path>>,
}

impl Puzzle {
    /// Searches a board as if it had no helpers.
    pub fn new(board: &Board, budget: &Budget) -> Result<Result<Self, Halt>, Draft> {
        let (start, goal) = board.ends()?;
        let rules = Arc::new(Rules::new(board));
        Ok(Stops::find(&rules, start, budget)
            .and_then(|stops| Self::of(board, rules, Arc::new(stops), (start, goal), budget)))
    }

    /// A puzzle from the stops that have been found for it.
    pub fn of(
        board: &Board,
        rules: Arc<Rules>,
        stops: Arc<Stops>,
        (start, goal): (Cell, Cell),
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let path = stops.path_to(&rules, goal, budget)?.map(Arc::new);
        Ok(Self { board: board.clone(), rules, start, goal, stops, path })
    }

    pub fn moves(&self) -> Option<u32> {
        self.path.as_deref().map(Path::move_count)
    }
}
