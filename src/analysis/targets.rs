//! The fewest moves for each of a board's targets.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::{Verdict, turning};
use crate::board::{Board, NoRobot, Piece, Target};
use crate::search::{Budget, FAR, Halt, Outcome, Path, Solver};

/// How long a target may take at first, before the others have their turn.
const FIRST_TRY: Duration = Duration::from_millis(250);

/// What a search has found out about one target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetAnswer {
    /// The robot that goes there. Of several that need the fewest moves, it is the first.
    pub robot: u8,
    /// Its paths count the robots as the board does, like `robot`.
    pub outcome: Outcome,
    /// The fewest moves without the rule that the robot must turn, if those are fewer.
    pub without_turning: Option<u32>,
}

impl TargetAnswer {
    /// Runs to the end of the budget.
    pub fn of(board: &Board, target: Target, budget: &Budget) -> Result<Self, NoRobot> {
        let mut race = Race::new(board, target)?;
        let may_matter = race.runners.iter().any(|runner| turning::may_matter(&runner.board));
        let (robot, outcome) = race.outcome(budget);
        let mut answer =
            Self { robot, outcome: renumbered(outcome, &board.aimed(target, robot), board), without_turning: None };
        drop(race);
        if may_matter && let Some(most_moves) = turning::fewer_than(&answer.outcome) {
            // This is only a remark, so it is left out if there is no time for it.
            let shorter = Race::new(&turning::waived(board), target)?.run(most_moves, budget).ok().flatten();
            answer.without_turning = shorter.map(|(_, path)| path.move_count());
        }
        Ok(answer)
    }

    fn halt(&self) -> Option<Halt> {
        if let Outcome::GaveUp { why, .. } = self.outcome { Some(why) } else { None }
    }

    /// An answer that is short of a proof keeps what an `earlier` try had found out.
    fn joined(self, earlier: &Self) -> Self {
        let (Outcome::GaveUp { at_least, why, best }, Outcome::GaveUp { at_least: proved, best: known, .. }) =
            (&self.outcome, &earlier.outcome)
        else {
            return self;
        };
        let best = [best, known].into_iter().flatten().min_by_key(|path| path.move_count()).cloned();
        Self { outcome: Outcome::short_of_a_proof(*at_least.max(proved), *why, best), ..self }
    }
}

/// Whether no solution of `target` has fewer than `moves`, which also holds if there is none. It looks no deeper.
pub fn needs_at_least(
    board: &Board,
    target: Target,
    moves: u32,
    budget: &Budget,
) -> Result<Result<bool, Halt>, NoRobot> {
    let mut race = Race::new(board, target)?;
    Ok(moves.checked_sub(1).map_or(Ok(true), |fewer| Ok(race.run(fewer, budget)?.is_none())))
}

/// An outcome on `aimed`, with the robots counted as on `board`.
fn renumbered(mut outcome: Outcome, aimed: &Board, board: &Board) -> Outcome {
    if let Outcome::Solved(path) | Outcome::GaveUp { best: Some(path), .. } = &mut outcome {
        let starts = aimed.pieces().robots();
        for step in &mut path.moves {
            step.robot = board.pieces().at(starts[usize::from(step.robot)]).and_then(Piece::number).unwrap_or(0);
        }
    }
    outcome
}

/// The searches of all robots that may take a target. They go on in step, so one that has a long way holds up no other.
struct Race {
    runners: Vec<Runner>,
}

struct Runner {
    robot: u8,
    board: Board,
    solver: Solver,
}

impl Race {
    fn new(board: &Board, target: Target) -> Result<Self, NoRobot> {
        let runner = |robot| {
            let board = board.aimed(target, robot);
            Some(Runner { robot, solver: Solver::of(&board).ok()?, board })
        };
        Ok(Self { runners: board.robots_for(target.colour)?.into_iter().filter_map(runner).collect() })
    }

    fn at_least(&self) -> u32 {
        self.runners.iter().map(|runner| runner.solver.at_least()).min().unwrap_or(FAR)
    }

    /// The first robot that needs the fewest moves, if that is at most `most_moves`, and its path on its own board.
    fn run(&mut self, most_moves: u32, budget: &Budget) -> Result<Option<(u8, Path)>, Halt> {
        let is_alone = self.runners.len() == 1;
        while let Some(Runner { robot, solver, .. }) =
            self.runners.iter_mut().min_by_key(|runner| runner.solver.at_least())
            && solver.at_least() <= most_moves.min(FAR - 1)
        {
            let limit = if is_alone { most_moves } else { solver.at_least() };
            if let Some(path) = solver.run(limit, budget, &|_| ())? {
                return Ok(Some((*robot, path)));
            }
        }
        Ok(None)
    }

    fn outcome(&mut self, budget: &Budget) -> (u8, Outcome) {
        let first = self.runners.first().map_or(0, |runner| runner.robot);
        if self.runners.len() == 1 {
            return (first, self.runners.remove(0).solver.outcome(budget));
        }
        match self.run(u32::MAX, budget) {
            Ok(Some((robot, path))) => (robot, Outcome::Solved(path)),
            Ok(None) => (first, Outcome::Unsolvable),
            Err(why) => (first, Outcome::short_of_a_proof(self.at_least(), why, None)),
        }
    }
}

/// The answers for all targets, in the board's order. One thread fills them in while others read what is there.
#[derive(Debug)]
pub struct TargetAnswers(Vec<Result<Mutex<Option<Arc<TargetAnswer>>>, NoRobot>>);

impl TargetAnswers {
    pub fn new(board: &Board) -> Self {
        Self(board.targets().iter().map(|target| board.robots_for(target.colour).map(|_| Mutex::default())).collect())
    }

    /// `None` until the target with this index has been tried.
    pub fn get(&self, index: usize) -> Option<Result<Arc<TargetAnswer>, NoRobot>> {
        match self.0.get(index)? {
            Ok(slot) => slot.lock().unwrap_or_else(PoisonError::into_inner).clone().map(Ok),
            Err(lack) => Some(Err(*lack)),
        }
    }

    /// It is open while the search goes on, and `None` only if there is no such target.
    pub fn verdict(&self, index: usize) -> Option<Result<Verdict, NoRobot>> {
        let untried = (index < self.0.len()).then_some(Ok(Verdict::Open { at_least: 0, at_most: None }));
        self.get(index).map(|answer| answer.map(|answer| Verdict::of(&answer.outcome))).or(untried)
    }

    pub fn is_complete(&self) -> bool {
        self.open().next().is_none()
    }

    fn open(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.0.len()).filter(|&index| matches!(self.verdict(index), Some(Ok(Verdict::Open { .. }))))
    }

    /// Works on the open targets of `board`. One that takes long waits until the easier ones are done.
    pub fn fill(&self, board: &Board, budget: &Budget) -> Result<(), Halt> {
        let mut result = Ok(());
        let mut waiting: Vec<_> = self.open().collect();
        let mut time = FIRST_TRY;
        while !waiting.is_empty() {
            let round = std::mem::take(&mut waiting);
            for (done, &index) in round.iter().enumerate() {
                budget.check()?;
                let fair_share = budget.time_left().map_or(Duration::MAX, |left| left / (round.len() - done) as u32);
                let share = if round.len() == 1 { Duration::MAX } else { time.min(fair_share) };
                match self.try_one(board, index, &budget.within(share)) {
                    Some(Halt::OutOfTime) => waiting.push(index),
                    Some(why) => result = Err(why),
                    None => {}
                }
            }
            time = time.saturating_mul(8);
        }
        result
    }

    /// Returns what halted it, if it is still open.
    fn try_one(&self, board: &Board, index: usize, budget: &Budget) -> Option<Halt> {
        let mut answer = TargetAnswer::of(board, board.targets()[index], budget).ok()?;
        let mut slot = self.0[index].as_ref().ok()?.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(earlier) = &*slot {
            answer = answer.joined(earlier);
        }
        slot.insert(Arc::new(answer)).halt()
    }
}
