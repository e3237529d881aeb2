//! Picking the search that suits a board. Nothing else has to know which there are.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::space::{Scope, Space};
use super::{Budget, Halt, Outcome, Path, solve_alone, team};
use crate::board::{Board, Draft};
use crate::rules::{Position, Rules};

/// The kinds of board that have a search of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// One robot on a plain board.
    Plain,
    /// One robot, whose moves may bend but change nothing.
    Bending,
    /// Helpers on a plain board.
    Team,
    General,
}

impl Engine {
    pub fn of(rules: &Rules, start: &Position) -> Self {
        let pieces = start.standing().cells.len();
        match (rules.is_plain(), pieces) {
            (true, 1) => Self::Plain,
            (true, _) if team::Search::fits(rules.size(), pieces) => Self::Team,
            (false, 1) if rules.has_only_a_goal() => Self::Bending,
            _ => Self::General,
        }
    }
}

enum Progress {
    /// A search over cells is too quick to be worth keeping.
    None,
    Team(Box<team::Search>),
    General(Box<Space>),
}

/// The search for a shortest solution from one position, as far as it has got.
pub struct Solver {
    rules: Arc<Rules>,
    start: Position,
    progress: Progress,
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("start", &self.start).finish_non_exhaustive()
    }
}

impl Solver {
    pub fn new(rules: Arc<Rules>, start: Position) -> Self {
        let progress = match (Engine::of(&rules, &start), rules.goal()) {
            (Engine::Plain | Engine::Bending, _) | (Engine::Team, None) => Progress::None,
            (Engine::Team, Some(goal)) => {
                Progress::Team(team::Search::new(Arc::clone(&rules), start.robots(), goal).into())
            }
            (Engine::General, _) => {
                Progress::General(Space::new(Arc::clone(&rules), start.clone(), Scope::PLAY).into())
            }
        };
        Self { rules, start, progress }
    }

    pub fn of(board: &Board) -> Result<Self, Draft> {
        if let Some(lack) = board.lack() {
            return Err(lack);
        }
        let rules = Arc::new(Rules::new(board));
        let start = rules.start(board.pieces()).ok_or(Draft::NoRobot)?;
        Ok(Self::new(rules, start))
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// A shortest solution, or `None` if none has at most `most_moves`. `at_least` hears of each bound as it is proved.
    ///
    /// After a halt, or with more moves, another call carries on.
    pub fn run(
        &mut self,
        most_moves: u32,
        budget: &Budget,
        at_least: &(dyn Fn(u32) + Sync),
    ) -> Result<Option<Path>, Halt> {
        let path = match (&mut self.progress, self.rules.goal()) {
            (Progress::None, None) => None,
            (Progress::None, Some(goal)) => {
                let outcome = solve_alone(&self.rules, self.start.robots()[0], goal, budget);
                if let Outcome::GaveUp { at_least: proved, .. } = outcome {
                    at_least(proved);
                }
                outcome.into_result()?
            }
            (Progress::Team(search), _) => search.run(most_moves, budget, at_least)?.map(Path::straight),
            (Progress::General(space), _) => {
                space.explore(budget, |space| {
                    let is_solved = !space.solved().is_empty();
                    if !is_solved {
                        at_least(space.known_depth() + 1);
                    }
                    is_solved || space.known_depth() >= most_moves
                })?;
                space.solved().first().and_then(|&id| space.path_to(id))
            }
        };
        Ok(path.filter(|path| path.move_count() <= most_moves))
    }

    /// Once `run` has found a solution of `moves` moves: a space that has all shortest solutions, with their moves.
    pub fn into_shortest(self, moves: u32, budget: &Budget) -> Result<Space, Halt> {
        let Self { rules, start, progress } = self;
        if let Progress::Team(mut search) = progress {
            let layers = search.positions_on_shortest_solutions(budget)?;
            drop(search);
            let position = |cells| Position { cells, ..start.clone() };
            let layers = layers.into_iter().map(|layer| layer.into_iter().map(position).collect());
            return Space::of_layers(rules, start.clone(), layers, budget);
        }
        drop(progress);
        let mut space = Space::new(rules, start, Scope { keeps_moves: true, ..Scope::PLAY });
        space.explore(budget, |space| space.known_depth() >= moves)?;
        Ok(space)
    }

    /// Runs to the end of the budget.
    pub fn outcome(mut self, budget: &Budget) -> Outcome {
        let proved = AtomicU32::new(0);
        let result = self.run(u32::MAX, budget, &|moves| {
            proved.fetch_max(moves, Ordering::Relaxed);
        });
        match result {
            Ok(path) => path.map_or(Outcome::Unsolvable, Outcome::Solved),
            Err(why) => Outcome::GaveUp { at_least: proved.into_inner().max(1), why },
        }
    }
}

/// Finds the fewest moves that solve a board.
pub fn solve(board: &Board, budget: &Budget) -> Result<Outcome, Draft> {
    Ok(Solver::of(board)?.outcome(budget))
}
