//! All that is known of one board. Some threads fill it in, topic by topic, while others read what is there.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{CellMap, ChangeBounds, Diagnosis, Figures, Puzzle, Repair, Role, Route, WhatIf, map_roles, repairs};
use crate::board::{Board, Cell, Terrain};
use crate::rules::{Position, Rules};
use crate::search::space::{Scope, Space};
use crate::search::{Budget, Distances, Engine, Halt, Path, Solver, Stops};

/// What can be asked about a board. A topic brings along whatever it builds on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Stops,
    Solution,
    /// For a board that is unsolvable, also the reason.
    Figures,
    MovesLeft,
    Repairs,
    WhatIf,
    Roles,
}

/// A board's rules and its first position.
#[derive(Debug)]
pub struct Game {
    pub rules: Arc<Rules>,
    pub start: Position,
}

/// The robot's stops, with the helpers standing still.
#[derive(Debug)]
pub struct Survey {
    /// The rules with each helper as an obstacle.
    pub rules: Arc<Rules>,
    pub stops: Arc<Stops>,
    /// `None` if there is no goal.
    pub puzzle: Option<Arc<Puzzle>>,
    /// With helpers: the best solution that is known without a search.
    pub at_most: Option<Arc<Route>>,
}

/// A value that is worked out once, unless that is cut short.
#[derive(Debug)]
struct Lazy<T> {
    value: OnceLock<T>,
    working: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self { value: OnceLock::new(), working: Mutex::new(()) }
    }
}

impl<T> Lazy<T> {
    fn get_or(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<&T, Halt> {
        let _one_at_a_time = self.working.lock().unwrap_or_else(PoisonError::into_inner);
        match self.value.get() {
            Some(value) => Ok(value),
            None => work().map(|value| self.value.get_or_init(|| value)),
        }
    }
}

#[derive(Debug)]
pub struct Findings {
    pub board: Board,
    serial: u64,
    /// A solution of an earlier board, which may still work.
    earlier: Option<Arc<Path>>,
    game: OnceLock<Option<Game>>,
    /// `None` where there are too many positions to tell.
    survey: Lazy<Option<Survey>>,
    solution: Lazy<Option<Arc<Route>>>,
    at_least: AtomicU32,
    figures: Lazy<Figures>,
    diagnosis: Lazy<Diagnosis>,
    left: Lazy<Arc<Distances>>,
    bounds: Lazy<ChangeBounds>,
    repairs: Lazy<Vec<Repair>>,
    what_if: OnceLock<WhatIf>,
    roles: OnceLock<CellMap<Role>>,
}

impl Findings {
    pub fn new(board: Board, earlier: Option<Arc<Path>>) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            board,
            serial: MADE.fetch_add(1, Ordering::Relaxed),
            earlier,
            game: OnceLock::new(),
            survey: Lazy::default(),
            solution: Lazy::default(),
            at_least: AtomicU32::new(0),
            figures: Lazy::default(),
            diagnosis: Lazy::default(),
            left: Lazy::default(),
            bounds: Lazy::default(),
            repairs: Lazy::default(),
            what_if: OnceLock::new(),
            roles: OnceLock::new(),
        }
    }

    /// Findings of the same board with only what is small and was hard to come by.
    pub fn without_tables(&self) -> Self {
        let kept = Self::new(self.board.clone(), self.earlier.clone());
        kept.at_least.store(self.at_least(), Ordering::Relaxed);
        if let Some(solution) = self.solution().filter(|_| !self.is_simple()) {
            kept.solution.value.get_or_init(|| solution.cloned());
        }
        kept
    }

    /// Tells these findings from all others, for those who cache what they draw.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.survey.value.get()?.as_ref()
    }

    /// `None` if there is no robot. The first call indexes the board.
    pub fn game(&self) -> Option<&Game> {
        let game = || {
            let rules = Arc::new(Rules::new(&self.board));
            Some(Game { start: rules.start(self.board.pieces())?, rules })
        };
        self.game.get_or_init(game).as_ref()
    }

    /// Whether it is one robot on a plain board, whose answers come with its stops.
    pub fn is_simple(&self) -> bool {
        self.board.is_plain() && !self.board.has_helpers()
    }

    /// The puzzle, unless the board has helpers.
    pub fn puzzle(&self) -> Option<&Arc<Puzzle>> {
        self.survey()?.puzzle.as_ref().filter(|_| !self.board.has_helpers())
    }

    /// `Some(None)` once the board is proved unsolvable.
    pub fn solution(&self) -> Option<Option<&Arc<Route>>> {
        self.solution.value.get().map(Option::as_ref)
    }

    /// The best solution so far: the shortest, or one that is known to work.
    pub fn route(&self) -> Option<&Arc<Route>> {
        self.solution().unwrap_or_else(|| self.survey()?.at_most.as_ref())
    }

    /// What the search with helpers has proved so far.
    pub fn at_least(&self) -> u32 {
        self.at_least.load(Ordering::Relaxed)
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.figures.value.get()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.value.get()
    }

    pub fn moves_left(&self) -> Option<&Distances> {
        self.left.value.get().map(|left| &**left)
    }

    pub fn repairs(&self) -> Option<&[Repair]> {
        self.repairs.value.get().map(Vec::as_slice)
    }

    /// The map, as far as it has got.
    pub fn what_if(&self) -> Option<&WhatIf> {
        self.what_if.get()
    }

    /// The roles, as far as they have got.
    pub fn roles(&self) -> Option<&CellMap<Role>> {
        self.roles.get()
    }

    /// Whether there is nothing more to find out about a topic.
    pub fn is_settled(&self, topic: Topic) -> bool {
        let is_solved = matches!(self.solution(), Some(Some(_)));
        match topic {
            Topic::Stops => self.board.pieces().robot.is_none() || self.survey.value.get().is_some(),
            _ if self.board.lack().is_some() => true,
            Topic::Solution => self.solution().is_some(),
            _ if !self.is_simple() => true,
            Topic::Figures => self.figures().is_some() && (is_solved || self.diagnosis().is_some()),
            Topic::MovesLeft => self.moves_left().is_some(),
            Topic::Repairs => is_solved || self.repairs().is_some(),
            Topic::WhatIf => self.what_if().is_some_and(|map| map.progress() == 1.0),
            Topic::Roles => self.roles().is_some_and(|map| map.progress() == 1.0),
        }
    }

    /// Works a topic out. If that is cut short, another call carries on.
    pub fn work_out(&self, topic: Topic, budget: &Budget) -> Result<(), Halt> {
        let Some(robot) = self.board.pieces().robot.filter(|_| !self.is_settled(topic)) else { return Ok(()) };
        if !self.is_simple() && topic == Topic::Solution {
            return self.solution.get_or(|| self.solve(budget)).map(drop);
        }
        let Some(survey) = self.survey.get_or(|| self.take_survey(robot, budget))? else { return Ok(()) };
        let Some(puzzle) = survey.puzzle.as_ref().filter(|_| topic != Topic::Stops) else { return Ok(()) };
        let solution = self
            .solution
            .get_or(|| Ok(puzzle.path.clone().map(|path| Arc::new(Route::new(path, self.board.size())))))?;

        let figures = || self.figures.get_or(|| Figures::of(puzzle, budget));
        let left = || self.left.get_or(|| Distances::to_goal(&puzzle.rules, puzzle.goal, budget).map(Arc::new));
        let bounds = || self.bounds.get_or(|| ChangeBounds::with_left(Arc::clone(puzzle), Arc::clone(left()?), budget));
        let size = self.board.size();
        match topic {
            Topic::Figures if solution.is_none() => {
                figures().and(self.diagnosis.get_or(|| Diagnosis::of(puzzle, budget))).map(drop)
            }
            Topic::Figures => figures().map(drop),
            Topic::MovesLeft => left().map(drop),
            Topic::Repairs if solution.is_none() => self.repairs.get_or(|| repairs(bounds()?, budget)).map(drop),
            Topic::WhatIf => self.what_if.get_or_init(|| CellMap::new(size)).work_out(bounds()?, budget),
            Topic::Roles => {
                map_roles(self.roles.get_or_init(|| CellMap::new(size)), bounds()?, &figures()?.solutions, budget)
            }
            Topic::Stops | Topic::Solution | Topic::Repairs => Ok(()),
        }
    }

    fn take_survey(&self, robot: Cell, budget: &Budget) -> Result<Option<Survey>, Halt> {
        let board = &self.board;
        // A small board takes no time worth stopping for.
        let check = || if board.size().count() > 1 << 16 { budget.check() } else { Ok(()) };
        check()?;
        let Some(Game { rules, start }) = self.game() else { return Ok(None) };
        let replayed = self
            .earlier
            .as_ref()
            .filter(|_| !self.is_simple() && board.lack().is_none())
            .and_then(|path| Path::replay(rules, start, path.actions()));
        let mut rules = Arc::clone(rules);
        let stops = if board.is_plain() || Engine::of(&rules, start) == Engine::Bending {
            for &helper in &board.pieces().helpers {
                Arc::make_mut(&mut rules).set_terrain(helper, Terrain::Obstacle);
            }
            Stops::find(&rules, robot, budget)?
        } else {
            let scope = Scope {
                helpers_move: false,
                goes_past_solutions: rules.goal().is_some() || board.lack().is_some(),
                keeps_moves: false,
            };
            let mut space = Space::new(Arc::clone(&rules), start.clone(), scope);
            space.explore(budget, |space| space.len() > 5_000_000)?;
            if space.len() > 5_000_000 {
                return Ok(None);
            }
            Stops::among(Arc::new(space))
        };
        let stops = Arc::new(stops);
        let goal = board.pieces().goal.filter(|_| board.is_plain());
        let puzzle =
            goal.map(|goal| Arc::new(Puzzle::of(board, Arc::clone(&rules), Arc::clone(&stops), (robot, goal))));
        let still = puzzle.as_ref().and_then(|puzzle| puzzle.path.clone()).filter(|_| board.has_helpers());
        let at_most = still.into_iter().chain(replayed.map(Arc::new)).min_by_key(|path| path.move_count());
        check()?;
        // Made here, so that no reader has to wait for it.
        stops.distances();
        Ok(Some(Survey { rules, stops, puzzle, at_most: at_most.map(|path| Arc::new(Route::new(path, board.size()))) }))
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Arc<Route>>, Halt> {
        let Some(Game { rules, start }) = self.game() else { return Ok(None) };
        let proved = |moves| {
            self.at_least.fetch_max(moves, Ordering::Relaxed);
        };
        let path = Solver::new(Arc::clone(rules), start.clone()).run(u32::MAX, budget, &proved)?;
        Ok(path.map(|path| Arc::new(Route::new(path, self.board.size()))))
    }
}
