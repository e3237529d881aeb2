//! How many moves a goal would take on each cell of any board, from one search of its positions with no goal.

use std::sync::Arc;

use crate::board::{Cell, Finish, Terrain};
use crate::rules::{Action, Event, Position, Rules, Trace};
use crate::search::space::{Id, Scope, Space};
use crate::search::{Budget, CellSet, Halt, Path};

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub cell: Cell,
    /// Exact under `Stop`. Under `Pass` it is nearly always right, and a search with the goal in place has to tell.
    pub moves: u32,
    /// Under `Stop`, the position that solves the board.
    end: Option<Id>,
}

pub(super) struct Goals {
    /// The nearest first.
    pub all: Vec<Goal>,
    pub space: Space,
}

impl Goals {
    /// The goals of up to `most_moves`, as far as about `most_positions` show them. `rules` have none, and are `Stop`.
    pub fn find(
        rules: &Arc<Rules>,
        start: Position,
        finish: Finish,
        most_moves: u32,
        most_positions: usize,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let mut space = Space::new(Arc::clone(rules), start, Scope { goes_past_solutions: true, ..Scope::PLAY });
        space.explore(budget, |space| space.known_depth() >= most_moves || space.len() > most_positions)?;
        let mut seen = CellSet::new(rules.size());
        let mut all = Vec::new();
        if finish == Finish::Stop {
            // With no goal, a position counts as solved once all else is done.
            for &id in space.solved().iter().filter(|&&id| seen.insert(space.robot(id))) {
                all.push(Goal { cell: space.robot(id), moves: space.depth(id), end: Some(id) });
            }
            return Ok(Self { all, space });
        }

        if space.solved().first() == Some(&0) && seen.insert(space.robot(0)) {
            all.push(Goal { cell: space.robot(0), moves: 0, end: None });
        }
        for id in (0..space.len() as Id).take_while(|&id| space.depth(id) < most_moves) {
            if id % 4096 == 4095 {
                budget.check()?;
            }
            let position = space.position(id);
            let moves = space.depth(id) + 1;
            if (moves == 1 && rules.must_still_turn(&position)) || rules.open_pads(&position).next().is_some() {
                continue;
            }
            let gems_left = rules.gems_left(&position);
            for action in Action::all(1) {
                let mut crossing = Crossing { gems_left, is_kick: false, moves, seen: &mut seen, goals: &mut all };
                // A move that ends in a pit may cross the goal first.
                let _ = rules.play(&position, action, &mut crossing);
            }
        }
        Ok(Self { all, space })
    }

    /// The first shortest way to a goal under `Stop`.
    pub fn path_to(&self, goal: Goal) -> Option<Path> {
        self.space.path_to(goal.end?)
    }

    /// The fewest gems and pads that any position leaves to do.
    pub fn least_left_to_do(&self) -> usize {
        let rules = self.space.rules();
        let positions = (0..self.space.len() as Id).map(|id| self.space.position(id));
        positions.map(|position| rules.gems_left(&position) + rules.open_pads(&position).count()).min().unwrap_or(0)
    }
}

/// Notes the cells that the robot enters in one move, once it has all gems.
struct Crossing<'a> {
    gems_left: usize,
    is_kick: bool,
    moves: u32,
    seen: &'a mut CellSet,
    goals: &'a mut Vec<Goal>,
}

impl Trace for Crossing<'_> {
    fn record(&mut self, event: Event) {
        let entered = match event {
            Event::Kick { .. } => return self.is_kick = true,
            Event::Change { before: Terrain::Gem, .. } => return self.gems_left -= 1,
            _ if self.is_kick || self.gems_left > 0 => return,
            Event::Slide { from, to, .. } => from.through(to).chain(None),
            Event::Wrap { to, .. } => to.through(to).chain(Some(to)),
            Event::Jump { .. } | Event::Change { .. } | Event::Fall { .. } => return,
        };
        for cell in entered.filter(|&cell| self.seen.insert(cell)) {
            self.goals.push(Goal { cell, moves: self.moves, end: None });
        }
    }
}
