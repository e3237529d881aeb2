//! Picking the search that suits a board. Nothing else has to know which there are.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::space::{Scope, Space};
use super::{Budget, FAR, Halt, Listener, Outcome, Path, guess, solve_alone, team};
use crate::board::{Board, Cell, Draft};
use crate::rules::{Action, Position, Rules};

/// The kinds of board that have a search of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// One robot on a plain board.
    Plain,
    /// One robot, whose moves may bend but change nothing.
    Bending,
    /// Helpers on a plain board, where the robot may have to turn.
    Team,
    General,
}

impl Engine {
    pub fn of(rules: &Rules, start: &Position) -> Self {
        let pieces = start.standing().cells.len();
        match (rules.is_plain(), pieces) {
            (true, 1) => Self::Plain,
            _ if rules.is_plain_but_for_turning() && team::Search::fits(rules.size(), pieces) => Self::Team,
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

impl Progress {
    fn at_least(&self) -> u32 {
        match self {
            Self::None => 0,
            Self::Team(search) => search.at_least(),
            Self::General(space) => match space.solved().first() {
                Some(&solved) => space.depth(solved),
                None if space.is_complete() => FAR,
                None => space.known_depth() + 1,
            },
        }
    }
}

/// The search for a shortest solution from one position, as far as it has got.
pub struct Solver {
    rules: Arc<Rules>,
    start: Position,
    progress: Progress,
    at_least: u32,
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
            (Engine::Team, Some(goal)) => Progress::Team(
                team::Search::midway(Arc::clone(&rules), start.robots(), goal, rules.axes_left(&start)).into(),
            ),
            (Engine::General, _) => {
                Progress::General(Space::new(Arc::clone(&rules), start.clone(), Scope::PLAY).into())
            }
        };
        Self { rules, start, progress, at_least: 0 }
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

    /// No solution has fewer moves, as far as [`Self::run`] has found out. It is [`FAR`] once there is known to be none.
    pub fn at_least(&self) -> u32 {
        self.at_least.max(self.progress.at_least())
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
            (Progress::General(space), goal) => {
                // Too many helpers for the tuned search, which would try this first.
                if let Some(goal) = goal.filter(|_| self.rules.is_plain_but_for_turning() && space.len() == 1)
                    && team::is_plainly_unsolvable(Arc::clone(&self.rules), self.start.robots(), goal, budget)?
                {
                    self.at_least = FAR;
                    return Ok(None);
                }
                space.explore(budget, |space| {
                    let is_solved = !space.solved().is_empty();
                    if !is_solved {
                        at_least(space.known_depth() + 1);
                    }
                    is_solved || space.known_depth() >= most_moves
                })?;
                space.first_solution()
            }
        };
        match (&path, &self.progress) {
            (Some(path), _) => self.at_least = path.move_count(),
            (None, Progress::None) => self.at_least = FAR,
            (None, _) => {}
        }
        Ok(path.filter(|path| path.move_count() <= most_moves))
    }

    /// [`Self::run`] with no limit on the moves. If that takes long, `listener` hears of good solutions meanwhile.
    pub fn run_and_guess(&mut self, budget: &Budget, listener: &impl Listener) -> Result<Option<Path>, Halt> {
        let is_quick = matches!(self.progress, Progress::None);
        let rules = Arc::clone(&self.rules);
        let start = self.start.clone();
        let mut prove = |budget: &Budget| self.run(u32::MAX, budget, &|moves| listener.proved(moves));
        if is_quick { prove(budget) } else { guess::beside(&rules, &start, budget, listener, prove) }
    }

    /// For a board that takes `moves`: a space that has all positions on shortest solutions, with their moves.
    pub fn shortest(&mut self, moves: u32, budget: &Budget) -> Result<Space, Halt> {
        let rules = Arc::clone(&self.rules);
        if let Progress::Team(search) = &mut self.progress {
            search.run(moves, budget, &|_| ())?;
            let cells = search.positions_on_shortest_solutions(budget)?;
            let layers = if rules.must_still_turn(&self.start) {
                played_through(&rules, &self.start, cells, budget)?
            } else {
                let position = |cells| Position { cells, ..self.start.clone() };
                cells.into_iter().map(|layer| layer.into_iter().map(position).collect()).collect()
            };
            return Space::of_layers(rules, self.start.clone(), layers, budget);
        }
        // It has not kept its moves, and its memory is needed.
        *self = Self::new(Arc::clone(&rules), self.start.clone());
        let mut space = Space::new(rules, self.start.clone(), Scope { keeps_moves: true, ..Scope::PLAY });
        space.explore(budget, |space| space.known_depth() >= moves)?;
        Ok(space)
    }

    /// Runs to the end of the budget.
    pub fn outcome(mut self, budget: &Budget) -> Outcome {
        let notes = Notes::default();
        match self.run_and_guess(budget, &notes) {
            Ok(path) => path.map_or(Outcome::Unsolvable, Outcome::Solved),
            Err(why) => Outcome::short_of_a_proof(notes.at_least.load(Ordering::Relaxed), why, notes.best()),
        }
    }
}

/// The positions that play from `start` reaches with the robots on these cells, move by move. The same cells can be
/// several positions, by the axes that the robot has travelled along.
fn played_through(
    rules: &Rules,
    start: &Position,
    cells: Vec<Vec<Vec<Cell>>>,
    budget: &Budget,
) -> Result<Vec<Vec<Position>>, Halt> {
    let mut layers = vec![vec![start.clone()]];
    for wanted in cells.into_iter().skip(1) {
        let wanted: HashSet<_> = wanted.into_iter().collect();
        let mut seen = HashSet::new();
        let mut layer = Vec::new();
        for position in layers.last().into_iter().flatten() {
            budget.check()?;
            for action in Action::all(start.robots().len()) {
                let Ok(mut next) = rules.play(position, action, &mut ()) else { continue };
                next.cells[1..].sort_unstable();
                if wanted.contains(&next.cells) && seen.insert(next.clone()) {
                    layer.push(next);
                }
            }
        }
        layers.push(layer);
    }
    Ok(layers)
}

#[derive(Default)]
struct Notes {
    at_least: AtomicU32,
    best: Mutex<Option<Path>>,
}

impl Listener for Notes {
    fn proved(&self, at_least: u32) {
        self.at_least.fetch_max(at_least, Ordering::Relaxed);
    }

    fn found(&self, path: Path) {
        *self.best.lock().unwrap_or_else(PoisonError::into_inner) = Some(path);
    }

    fn best(&self) -> Option<Path> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Finds the fewest moves that solve a board.
pub fn solve(board: &Board, budget: &Budget) -> Result<Outcome, Draft> {
    Ok(Solver::of(board)?.outcome(budget))
}
