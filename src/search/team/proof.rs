//! A search for a shortest solution that can be stopped and taken up again.

use std::sync::Arc;

use super::alone::Alone;
use super::block::MOST_ROBOTS;
use super::bound::{self, Bound};
use super::engine::{Engine, Layers, name_the_movers};
use super::expand::Expander;
use super::frontier::Frontier;
use super::slides::Slides;
use super::state::Layout;
use crate::board::{Cell, Size};
use crate::rules::{Axes, Rules};
use crate::search::{Budget, Halt, Move};

/// The search for the robot and its helpers on plain terrain, whether or not the robot must turn.
pub struct Search {
    rules: Arc<Rules>,
    robots: Vec<Cell>,
    goal: Cell,
    /// See [`Expander::axes`].
    axes: Axes,
    /// Made by the first run.
    engine: Option<Box<dyn Engine>>,
    /// The helpers that can never meet the robot, and of which the engine knows nothing.
    shut_off: Vec<Cell>,
    /// No solution has fewer moves.
    proved: u32,
    solution: Option<Vec<Move>>,
}

impl Search {
    /// Whether a position of this many robots fits a state. Otherwise a run may end as if out of memory.
    pub fn fits(size: Size, robots: usize) -> bool {
        (2..=MOST_ROBOTS).contains(&robots) && Layout::of(size).bits() * robots as u32 <= u128::BITS
    }

    /// `robots` are the robot, then the helpers.
    pub fn new(rules: Arc<Rules>, robots: &[Cell], goal: Cell) -> Self {
        let axes = rules.axes_asked();
        Self::midway(rules, robots, goal, axes)
    }

    /// From a position in which the robot has `axes` left to travel along.
    pub fn midway(rules: Arc<Rules>, robots: &[Cell], goal: Cell, axes: Axes) -> Self {
        let axes = robots.first().map_or(axes, |&robot| axes.beyond_the_way(robot, goal));
        let solution = (robots.first() == Some(&goal) && axes.is_empty()).then(Vec::new);
        Self { rules, robots: robots.to_vec(), goal, axes, engine: None, shut_off: Vec::new(), proved: 1, solution }
    }

    /// A shortest solution, or `None` if none has at most `most_moves`. `at_least` hears of each bound as it is proved.
    ///
    /// After a halt, or with a larger limit, another call goes on from there, and ends with the path of an unbroken run.
    /// Only a table of the bound that was half built is begun again.
    pub fn run(
        &mut self,
        most_moves: u32,
        budget: &Budget,
        at_least: &(dyn Fn(u32) + Sync),
    ) -> Result<Option<Vec<Move>>, Halt> {
        if self.solution.is_none() && self.proved <= most_moves && !self.robots.is_empty() {
            let engine = match self.engine.take() {
                Some(engine) => engine,
                None => self.start(budget)?,
            };
            if self.proved > 1 {
                at_least(self.proved);
            }
            let mut report = |moves| {
                if moves > self.proved {
                    self.proved = moves;
                    at_least(moves);
                }
            };
            let legs = self.engine.insert(engine).solve(most_moves, budget, &mut report)?;
            self.solution = legs.map(|legs| name_the_movers(&self.robots, &legs));
        }
        Ok(self.solution.clone().filter(|moves| moves.len() <= most_moves as usize))
    }

    /// No solution has fewer moves. It is `FAR` once there is known to be none.
    pub fn at_least(&self) -> u32 {
        match &self.solution {
            Some(moves) => moves.len() as u32,
            None => self.engine.as_ref().map_or(0, |engine| engine.at_least()).max(self.proved),
        }
    }

    /// For each number of moves made, every position on some shortest solution: the robot, then the helpers in order.
    /// For a robot that must turn, there may be a few more.
    ///
    /// It is empty until [`Self::run`] has found a solution. After a halt, another call goes on with the search.
    pub fn positions_on_shortest_solutions(&mut self, budget: &Budget) -> Result<Layers, Halt> {
        let mut layers = match (&self.solution, &mut self.engine) {
            (None, _) => Vec::new(),
            (Some(_), None) => vec![vec![self.robots.clone()]],
            (Some(moves), Some(engine)) => engine.positions(moves.len() as u32, budget)?,
        };
        for position in layers.iter_mut().flatten() {
            position.extend(&self.shut_off);
            position[1..].sort_unstable();
        }
        Ok(layers)
    }

    /// Makes the engine with the narrowest state that holds the robots which matter.
    fn start(&mut self, budget: &Budget) -> Result<Box<dyn Engine>, Halt> {
        let layout = Layout::of(self.rules.size());
        let scaffolding = budget.reserve(Bound::bytes_to_build(layout))?;
        let mut team = bound::within_reach(&self.rules, &self.robots, budget)?;
        let movers = team.len();
        if movers == 1 && !self.axes.is_empty() {
            // Only the frontier knows of turning, and its states need a helper. This one never moves.
            team.extend(self.robots.get(1));
        }
        self.shut_off = self.robots.iter().copied().filter(|robot| !team.contains(robot)).collect();
        if let [robot] = team[..]
            && self.axes.is_empty()
        {
            drop(scaffolding);
            return Ok(Box::new(Alone::new(Arc::clone(&self.rules), robot, self.goal, budget)?));
        }
        if !Self::fits(layout.size, team.len()) {
            return Err(Halt::OutOfMemory);
        }
        let bound = Bound::new(&self.rules, layout, self.goal, budget)?;
        drop(scaffolding);
        let slides = Slides::new(Arc::clone(&self.rules), self.goal);
        let expander = Expander { slides, bound, robots: team.len(), movers, axes: self.axes };
        Ok(match layout.bits() * team.len() as u32 {
            ..=32 => Box::new(Frontier::<u32>::new(expander, &team, budget)?),
            33..=64 => Box::new(Frontier::<u64>::new(expander, &team, budget)?),
            _ => Box::new(Frontier::<u128>::new(expander, &team, budget)?),
        })
    }
}
