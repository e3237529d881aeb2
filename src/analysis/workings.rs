//! How each finding is worked out: by a shortcut on a simple board, and otherwise over positions.

use std::sync::atomic::Ordering;
use std::sync::{Arc, MutexGuard, PoisonError};

use super::general::{self, PositionTraps, Touched};
use super::plain::{self, CellTraps, ChangeBounds, Puzzle, Replanner};
use super::{
    CellMap, Figures, Findings, Game, Needs, Route, Solutions, Survey, TargetAnswers, Topic, Traps,
    moves_without_turning,
};
use crate::board::Terrain;
use crate::search::space::{Scope, Space, surely_has_over};
use crate::search::{Budget, Distances, Engine, Halt, Listener, Path, Solver, Stops, solve_alone};

/// Beyond these, positions are not counted: with helpers, and with blocks or changing tiles alone.
const MOST_WITH_HELPERS: usize = 200_000;
const MOST_ALONE: usize = 5_000_000;
/// Replanning is given up after a look at one cell in so many, which takes a fraction of the time of a new search.
const CELLS_FOR_ONE_REPLANNED: usize = 128;

impl Findings {
    /// Works a topic out. If that is cut short, another call carries on.
    pub fn work_out(&self, topic: Topic, budget: &Budget) -> Result<(), Halt> {
        if self.is_settled(topic) {
            return Ok(());
        }
        self.check_if_large(budget)?;
        if topic == Topic::Targets {
            return self.known.targets.get_or_init(|| TargetAnswers::new(&self.board).into()).fill(&self.board, budget);
        }
        let Some(game) = self.game() else { return Ok(()) };
        if topic == Topic::Stops || self.is_simple() {
            self.known.survey.get_or(|| self.take_survey(game, budget))?;
        }
        match self.puzzle() {
            _ if topic == Topic::Stops => Ok(()),
            Some(puzzle) => self.work_out_by_cell(topic, puzzle, budget),
            None => self.work_out_by_position(topic, game, budget),
        }
    }

    /// Works out [`Topic::Solution`] of a simple board without waiting for all its stops, and if it can, by mending what
    /// was known of an `earlier` board.
    pub fn hurry_solution(&self, earlier: Option<&Replanner>, budget: &Budget) -> Result<(), Halt> {
        let (Some(game), Ok((start, goal))) = (self.game().filter(|_| self.is_simple()), self.board.ends()) else {
            return self.work_out(Topic::Solution, budget);
        };
        let solve = || {
            let effort = self.board.size().count() / CELLS_FOR_ONE_REPLANNED;
            let replanned = earlier.and_then(|earlier| earlier.solve(&self.board, &game.rules, effort));
            let outcome = replanned.unwrap_or_else(|| solve_alone(&game.rules, start, goal, budget));
            Ok(outcome.into_result()?.map(|path| self.route_of(path)))
        };
        self.known.solution.get_or(solve).map(drop)
    }

    /// A small board takes no time worth stopping for.
    fn check_if_large(&self, budget: &Budget) -> Result<(), Halt> {
        if self.board.size().count() > 1 << 16 { budget.check() } else { Ok(()) }
    }

    fn route_of(&self, path: impl Into<Arc<Path>>) -> Arc<Route> {
        Arc::new(Route::new(path, self.board.size()))
    }

    fn take_survey(&self, game: &Game, budget: &Budget) -> Result<Option<Survey>, Halt> {
        let board = &self.board;
        let robot = game.start.robots()[0];
        let mut rules = Arc::clone(&game.rules);
        let stops = if board.is_plain() || Engine::of(&rules, &game.start) == Engine::Bending {
            for &helper in &board.pieces().helpers {
                Arc::make_mut(&mut rules).set_terrain(helper, Terrain::Obstacle);
            }
            Stops::find(&rules, robot, budget)?
        } else {
            let Some(space) = self.own_space(game, budget)? else { return Ok(None) };
            Stops::among(Arc::clone(space))
        };
        let stops = Arc::new(stops);
        match board.pieces().goal.filter(|_| board.is_plain()) {
            Some(goal) if self.is_simple() => {
                let puzzle = Puzzle::of(board, Arc::clone(&rules), Arc::clone(&stops), (robot, goal), budget)?;
                self.known.puzzle.get_or_init(|| Arc::new(puzzle));
            }
            Some(goal) => self.offer(stops.path_to(&rules, goal, budget)?),
            None => {}
        }
        self.offer_earlier(game);
        self.check_if_large(budget)?;
        // Made here, so that no reader has to wait for it.
        stops.distances();
        Ok(Some(Survey { rules, stops }))
    }

    fn work_out_by_cell(&self, topic: Topic, puzzle: &Arc<Puzzle>, budget: &Budget) -> Result<(), Halt> {
        let known = &self.known;
        let size = self.board.size();
        known.solution.get_or(|| Ok(puzzle.path.clone().map(|path| self.route_of(path))))?;
        let figures = || known.figures.get_or(|| Figures::of_puzzle(puzzle, budget));
        let left = || known.left.get_or(|| Distances::to_goal(&puzzle.rules, puzzle.goal, budget).map(Arc::new));
        let bounds =
            || known.bounds.get_or(|| ChangeBounds::with_left(Arc::clone(puzzle), Arc::clone(left()?), budget));
        match topic {
            _ if self.is_settled(topic) => Ok(()),
            Topic::Stops | Topic::Solution | Topic::Needs | Topic::Parts | Topic::Turning | Topic::Targets => Ok(()),
            Topic::Figures | Topic::OtherPaths => figures().map(drop),
            Topic::Traps => known.traps.get_or(|| Ok(Some(Traps::ByCell(CellTraps::of(puzzle, budget)?)))).map(drop),
            Topic::Reason => known.diagnosis.get_or(|| plain::diagnose(puzzle, budget)).map(drop),
            Topic::Repairs => known.repairs.get_or(|| plain::repairs(bounds()?, budget)).map(drop),
            Topic::MovesLeft => left().map(drop),
            Topic::WhatIf => plain::map_what_if(known.what_if.get_or_init(|| CellMap::new(size)), bounds()?, budget),
            Topic::Roles => {
                let solutions = if let Solutions::ByCell(_, all) = &figures()?.solutions { Some(all) } else { None };
                plain::map_roles(known.roles.get_or_init(|| CellMap::new(size)), bounds()?, solutions, budget)
            }
        }
    }

    fn work_out_by_position(&self, topic: Topic, game: &Game, budget: &Budget) -> Result<(), Halt> {
        let Self { board, known, .. } = self;
        if topic == Topic::Traps {
            let traps = |space: &Arc<Space>| PositionTraps::of(Arc::clone(space), budget).map(Traps::ByPosition);
            return known.traps.get_or(|| self.whole_space(game, budget)?.map(traps).transpose()).map(drop);
        }
        let solution = known.solution.get_or(|| self.solve(game, budget))?.as_ref().map(|route| &*route.path);
        let figures = || known.figures.get_or(|| self.figures_by_position(game, solution, budget));
        let size = board.size();
        match (topic, solution) {
            _ if self.is_settled(topic) => Ok(()),
            (Topic::Stops | Topic::Solution | Topic::Traps | Topic::MovesLeft | Topic::Targets, _)
            | (Topic::Needs, None) => Ok(()),
            (Topic::Figures, _) => figures().map(drop),
            (Topic::Needs, Some(path)) => known.needs.get_or(|| Needs::of(board, path, budget)).map(drop),
            (Topic::Turning, _) => {
                let outcome = self.outcome(Halt::Cancelled);
                known.without_turning.get_or(|| moves_without_turning(board, &outcome, budget)).map(drop)
            }
            (Topic::Reason, _) => {
                known.diagnosis.get_or(|| general::diagnose(board, &game.rules, &game.start, budget)).map(drop)
            }
            (Topic::Repairs, _) => {
                let mends = known.mends.get_or_init(|| CellMap::fine(size));
                general::map_repairs(mends, board, &Touched::of(&game.rules, &game.start, None, budget), budget)?;
                if mends.is_complete() {
                    known.repairs.set(self.repairs().into_owned());
                }
                Ok(())
            }
            (Topic::OtherPaths, _) => {
                let events =
                    if let Solutions::ByPosition(all) = &figures()?.solutions { all.events() } else { Vec::new() };
                known.other_paths.set(events);
                Ok(())
            }
            (Topic::WhatIf, _) => {
                let map = known.what_if.get_or_init(|| CellMap::fine(size));
                general::map_what_if(
                    map,
                    board,
                    solution,
                    &Touched::of(&game.rules, &game.start, solution, budget),
                    budget,
                )
            }
            (Topic::Parts, _) => {
                general::map_parts(known.parts.get_or_init(|| CellMap::fine(size)), board, solution, budget)
            }
            (Topic::Roles, _) => {
                let map = known.roles.get_or_init(|| CellMap::fine(size));
                let all = self.whole_space(game, budget)?.map(|space| &**space);
                general::map_roles(map, board, solution, figures()?.solutions.count(), all, budget)
            }
        }
    }

    /// The search for a solution, where it was left.
    fn solver(&self, game: &Game) -> MutexGuard<'_, Option<Solver>> {
        let mut solver = self.known.solver.lock().unwrap_or_else(PoisonError::into_inner);
        solver.get_or_insert_with(|| Solver::new(Arc::clone(&game.rules), game.start.clone()));
        solver
    }

    fn solve(&self, game: &Game, budget: &Budget) -> Result<Option<Arc<Route>>, Halt> {
        if let Some(Some(space)) = self.known.own_space.get().filter(|_| !self.board.has_helpers()) {
            return Ok(space.first_solution().map(|path| self.route_of(path)));
        }
        self.offer_earlier(game);
        let mut slot = self.solver(game);
        let path = slot.as_mut().map_or(Ok(None), |solver| solver.run_and_guess(budget, self))?;
        // Only with helpers are the figures had from this search.
        slot.take_if(|_| path.is_none() || !self.board.has_helpers());
        Ok(path.map(|path| self.route_of(path)))
    }

    fn figures_by_position(&self, game: &Game, solution: Option<&Path>, budget: &Budget) -> Result<Figures, Halt> {
        let Some(path) = solution else { return Ok(Figures::UNSOLVABLE) };
        if !self.board.has_helpers()
            && let Some(space) = self.own_space(game, budget)?
        {
            return Figures::of_space(Arc::clone(space), path, budget);
        }
        let mut slot = self.solver(game);
        let shortest = slot.as_mut().map(|solver| solver.shortest(path.move_count(), budget)).transpose()?;
        *slot = None;
        shortest.map_or(Ok(Figures::UNSOLVABLE), |space| Figures::of_space(Arc::new(space), path, budget))
    }

    fn own_space(&self, game: &Game, budget: &Budget) -> Result<Option<&Arc<Space>>, Halt> {
        let goes_past_solutions = game.rules.goal().is_some();
        let scope = Scope { helpers_move: false, goes_past_solutions, keeps_moves: !self.board.has_helpers() };
        let space = self.known.own_space.get_or(|| {
            let mut is_solved = false;
            explore(game, scope, self.most_alone(game), budget, |space| is_solved = is_solved || self.learn_from(space))
        });
        space.map(Option::as_ref)
    }

    /// Takes what the robot's own positions tell so far of the solution, and returns whether they hold one. With helpers
    /// that one need not be a shortest, and their depth is no bound.
    fn learn_from(&self, space: &Space) -> bool {
        let solution = space.first_solution();
        let is_solved = solution.is_some();
        match solution {
            solution if self.board.has_helpers() => self.offer(solution),
            Some(path) => self.known.solution.set(Some(self.route_of(path))),
            None if space.is_complete() => {}
            None => self.proved(space.known_depth() + 1),
        }
        is_solved
    }

    fn whole_space(&self, game: &Game, budget: &Budget) -> Result<Option<&Arc<Space>>, Halt> {
        let scope = Scope { keeps_moves: true, ..Scope::PLAY };
        let space = self.known.whole_space.get_or(|| match self.board.has_helpers() {
            true if surely_has_over(MOST_WITH_HELPERS, &game.rules, &game.start, budget)? => Ok(None),
            true => explore(game, scope, MOST_WITH_HELPERS, budget, |_| ()),
            false => match self.own_space(game, budget)? {
                // Without those that lie beyond a solution, they may be few enough.
                None if game.rules.goal().is_some() => explore(game, scope, self.most_alone(game), budget, |_| ()),
                space => Ok(space.cloned()),
            },
        });
        space.map(Option::as_ref)
    }

    fn most_alone(&self, game: &Game) -> usize {
        if game.rules.has_changing_tiles() || !self.board.pieces().blocks.is_empty() { MOST_ALONE } else { usize::MAX }
    }

    /// Takes note of a solution that is not known to be a shortest one.
    fn offer(&self, path: Option<Path>) {
        if let Some(path) = path.filter(|_| !self.is_settled(Topic::Solution)) {
            self.known.at_most.offer(self.route_of(path));
        }
    }

    fn offer_earlier(&self, game: &Game) {
        let earlier = self.earlier.as_ref().filter(|_| !self.is_simple());
        self.offer(earlier.and_then(|path| Path::replay(&game.rules, &game.start, path.actions())));
    }
}

impl Listener for Findings {
    fn proved(&self, at_least: u32) {
        self.known.at_least.fetch_max(at_least, Ordering::Relaxed);
    }

    fn found(&self, path: Path) {
        self.offer(Some(path));
    }

    fn best(&self) -> Option<Path> {
        self.route().map(|route| Path::clone(&route.path))
    }
}

/// Every position, unless there are over `most`. `watch` sees them grow.
fn explore(
    game: &Game,
    scope: Scope,
    most: usize,
    budget: &Budget,
    mut watch: impl FnMut(&Space),
) -> Result<Option<Arc<Space>>, Halt> {
    let mut space = Space::new(Arc::clone(&game.rules), game.start.clone(), scope);
    space.explore(budget, |space| {
        watch(space);
        space.len() > most
    })?;
    watch(&space);
    Ok((space.len() <= most).then(|| Arc::new(space)))
}
