//! The answer to a board that differs a little from one whose answer is known.

use std::sync::atomic::{AtomicU32, Ordering};

use super::Verdict;
use crate::board::{Board, Draft};
use crate::search::{Budget, Halt, Outcome, Path, Solver};

pub struct Variant {
    pub solver: Solver,
    /// The other board's solution, if it still works. Then only a shorter one has to be ruled out.
    replayed: Option<Path>,
}

impl Variant {
    pub fn new(board: &Board, old_solution: Option<&Path>) -> Result<Self, Draft> {
        let solver = Solver::of(board)?;
        let replayed = old_solution.and_then(|path| Path::replay(solver.rules(), solver.start(), path.actions()));
        Ok(Self { solver, replayed })
    }

    /// A shortest solution, if one has at most `most_moves`.
    pub fn solve(
        &mut self,
        most_moves: u32,
        budget: &Budget,
        at_least: &(dyn Fn(u32) + Sync),
    ) -> Result<Option<Path>, Halt> {
        let known = self.replayed.as_ref().filter(|path| path.move_count() <= most_moves);
        let Some(limit) = known.map_or(Some(most_moves), |path| path.move_count().checked_sub(1)) else {
            return Ok(known.cloned());
        };
        Ok(self.solver.run(limit, budget, at_least)?.or(known.cloned()))
    }

    /// As much as can be told within the budget.
    pub fn outcome(mut self, budget: &Budget) -> Outcome {
        let proved = AtomicU32::new(1);
        let note = |moves| {
            proved.fetch_max(moves, Ordering::Relaxed);
        };
        match self.solve(u32::MAX, budget, &note) {
            Ok(path) => path.map_or(Outcome::Unsolvable, Outcome::Solved),
            Err(why) => Outcome::GaveUp { at_least: proved.into_inner(), why, best: self.replayed },
        }
    }

    /// A proved verdict.
    pub fn verdict(board: &Board, old_solution: Option<&Path>, budget: &Budget) -> Result<Verdict, Halt> {
        match Self::new(board, old_solution) {
            Ok(mut variant) => {
                Ok(Verdict::of_moves(variant.solve(u32::MAX, budget, &|_| ())?.map(|path| path.move_count())))
            }
            Err(lack) => Ok(Verdict::Draft(lack)),
        }
    }
}
